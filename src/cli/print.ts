import { stat } from "node:fs/promises";
import { basename, extname } from "node:path";
import { nodePress } from "../host/press.ts";
import { replaceFile } from "../host/replace-file.ts";
import { MM } from "../present/drawing/marks.ts";
import {
  type Changes,
  changesSince,
  chosen,
  type Item,
  type Job,
  openJob,
  type PrintOptions,
  pagesOf,
  pdfOf,
  someOf,
} from "../print/index.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import type { LoadedGame } from "./shared/load.ts";
import { counted, printable, printMessage } from "./shared/output.ts";
import { type BoxFlags, describeItems, jobOptionsOf, loadForPrint, reportingPrintErrors } from "./shared/printing.ts";
import { ProgressBar } from "./study/progress.ts";

interface PrintFlags extends BoxFlags, Pick<PrintOptions, "paper" | "saveInk" | "guides"> {
  backs?: boolean;
  fold?: boolean;
  shiftBacks?: [number, number];
  since?: string;
}

const MOST_NAMED = 20;

export function run(file: string, flags: PrintFlags): Promise<void> {
  return reportingPrintErrors(print(file, flags));
}

async function print(file: string, flags: PrintFlags): Promise<void> {
  const game = await loadForPrint(file, flags);
  const out = flags.out ?? `${basename(game.source.file, extname(game.source.file))}.pdf`;
  await checkReplaceable(out);
  const [x, y] = (flags.shiftBacks ?? [0, 0]).map((length) => length * MM);
  const options: PrintOptions = {
    ...(await jobOptionsOf(flags)),
    ...{ paper: flags.paper, saveInk: flags.saveInk, guides: flags.guides, shift: { x, y } },
    backs: flags.fold ? "fold" : flags.backs || flags.shiftBacks ? "duplex" : undefined,
  };

  const job = await openJob(game, nodePress, options);
  if (job.items.length === 0) throw new Failure("This game has no cards, pieces, boards or rules to print.");
  const wanted = chosen(job.items, flags);
  if (wanted.length === 0) throw new UsageError("--only and --except leave nothing to print.");
  const changes = flags.since === undefined ? undefined : await compare(flags.since, game, wanted, flags, options);
  const items = changes?.added ?? wanted;
  const pages = pagesOf(job, items, options);

  const bar = new ProgressBar();
  const pdf = pdfOf(job, pages, (done, total) => bar.show("Printing pages", done, total));
  if (pages.length > 0) await replaceFile(out, pdf).finally(() => bar.clear());
  for (const warning of job.warnings()) printMessage("warning", warning);
  const lines =
    pages.length > 0
      ? summary(out, job, items, pages.length, options)
      : [`Nothing is new since ${flags.since}, so no PDF was written.`];
  if (changes?.removed.length)
    lines.push(`Take out of the old set: ${someOf(changes.removed.map(withCopies), MOST_NAMED)}.`);
  console.log(lines.map(printable).join("\n"));
}

/** A slip such as `--out my-game.yaml` must not cost the game. */
async function checkReplaceable(out: string): Promise<void> {
  if (/\.pdf$/i.test(out)) return;
  const existing = await stat(out).catch(() => undefined);
  if (existing) throw new UsageError(`"${out}" exists, and is not a PDF.`, "Give --out a name that ends in .pdf.");
}

/** The old version gets those of the settings that it has. */
async function compare(
  file: string,
  game: LoadedGame,
  wanted: Item[],
  flags: PrintFlags,
  options: PrintOptions,
): Promise<Changes> {
  const usual = await loadForPrint(file, {});
  const { players: range, options: known } = usual.rules;
  const set = Object.entries(flags.set ?? {}).filter(([name]) => known.some((option) => option.name === name));
  const players = flags.players && Math.min(range.max, Math.max(range.min, flags.players));
  const old = players || set.length > 0 ? await loadForPrint(file, { players, set: Object.fromEntries(set) }) : usual;

  const shared = old.paths.slice(1).find((path) => game.paths.includes(path));
  if (shared && old.paths[0] !== game.paths[0]) {
    const message = `Both versions read "${shared}", so no change to it can be seen.`;
    printMessage("warning", {
      message,
      hint: "Keep a copy of the game's whole folder, and give --since the game file there.",
    });
  }
  // Jobs of their own keep the warnings of what is not printed out of sight.
  const [then, now] = await Promise.all([old, game].map((each) => openJob(each, nodePress, options)));
  const changes = await changesSince(then, now, options.backs !== undefined);
  if (changes.assumed.length > 0) {
    const message = `The old version has no ${someOf(
      changes.assumed.map((path) => `"${path}"`),
      3,
    )} beside it. That is taken to be unchanged.`;
    printMessage("warning", {
      message,
      hint: "Keep a copy of the game's whole folder, and give --since the game file there.",
    });
  }
  const added = new Map(changes.added.map((item) => [`${item.is} ${item.name}`, item.copies]));
  const isChosen = flags.only !== undefined || flags.except !== undefined;
  return {
    ...changes,
    added: wanted.flatMap((item) => {
      const copies = added.get(`${item.is} ${item.name}`);
      return copies ? { ...item, copies: flags.copies === undefined ? copies : item.copies } : [];
    }),
    removed: changes.removed.filter(
      ({ is, name }) => is !== "rules" && (!isChosen || wanted.some((item) => item.name === name)),
    ),
  };
}

function withCopies({ name, copies }: Item): string {
  return copies > 1 ? `${name} (${copies} copies)` : name;
}

/** "5 dice with 6 sides and 1 die with 20 sides". */
function diceNeeded(dice: Job["dice"]): string {
  const counts = new Map<number, number>();
  for (const { sides, copies } of dice) counts.set(sides, (counts.get(sides) ?? 0) + copies);
  return Array.from(counts, ([sides, count]) => `${count} ${count > 1 ? "dice" : "die"} with ${sides} sides`).join(
    " and ",
  );
}

function summary(
  out: string,
  { rules, dice }: Job,
  items: Item[],
  pages: number,
  { paper, backs }: PrintOptions,
): string[] {
  const sheets = counted(pages, `${paper === "letter" ? "Letter" : "A4"} page`);
  const ways = {
    duplex: ", on both sides, turning on the long edge",
    fold: ", then fold on the dashed line, glue and cut",
  };
  return [
    `Wrote ${out}: ${describeItems(items)} for ${counted(rules.seats.length, "player")}, on ${sheets}.`,
    ...(dice.length > 0 ? [`You also need ${diceNeeded(dice)}.`] : []),
    `Print it at actual size${backs ? ways[backs] : ""}.`,
  ];
}
