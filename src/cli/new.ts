import { basename } from "node:path";
import { likelyMeant } from "../files/problem.ts";
import { readGame } from "../host/files.ts";
import { bundledGames } from "../host/package.ts";
import { checkFree, copyGame, plainStem, TEMPLATES, templatePath } from "../host/starter.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import { colorsFor, printable, shellWord } from "./shared/output.ts";

interface Flags {
  from?: string;
  encoding?: string;
}

export async function run(name: string | undefined, { from, encoding }: Flags): Promise<void> {
  const canAsk = process.stdin.isTTY && process.stdout.isTTY;
  const title = name === undefined && canAsk ? await askTitle() : undefined;
  const file = fileFor(name ?? plainStem(title ?? "").toLowerCase());
  await checkFree(file).catch(({ message, hint }) => {
    throw new UsageError(message, hint);
  });
  const start = from ?? (canAsk ? await askStart() : "card");
  const isSheet = /\.(csv|tsv|tab|txt|xls[xm]?|ods|numbers)(#.*)?$/i.test(start);
  const { written, choices } = isSheet
    ? await startFromSheet(start, file, { title, encoding })
    : { written: await copyGame(originalOf(start), file, title), choices: [] };

  const { bold } = colorsFor(process.stdout);
  const game = shellWord(file.startsWith("-") ? `./${file}` : file);
  const steps = [
    [`tt play ${game} --watch`, "play it, while you edit it"],
    [`tt check ${game}`, "find slips after an edit"],
    [`tt serve ${game}`, "play with friends in a browser"],
    ...(isSheet ? [[`tt print ${game}`, "make the cards to cut out"]] : []),
  ];
  const wrote =
    written.length > 2 ? `${written[0]} and the ${written.length - 1} files that it names` : written.join(" and ");
  const told = choices.length > 0 ? `\n\n${choices.map((choice) => `  ${printable(choice)}\n`).join("")}\n` : " ";
  const first = written.length > 1 ? "the first" : isSheet ? printable(file) : "it";
  console.log(`Wrote ${printable(wrote)}.${told}Open ${first} in any text editor, and try:\n`);
  for (const [command, purpose] of steps) console.log(`  ${bold(command.padEnd(steps[0][0].length))}   ${purpose}`);
}

/** Also says what is still doubtful in the spreadsheet. */
async function startFromSheet(sheet: string, file: string, options: { title?: string; encoding?: string }) {
  const started = await (await import("../host/sheet-starter.ts")).writeGameAround(sheet, file, options);
  const { source, warnings } = await readGame(file);
  if (warnings.length > 0) (await import("./shared/diagnostics.ts")).printDiagnostics(warnings, source);
  return started;
}

function fileFor(name: string): string {
  const stem = basename(name).replace(/\.ya?ml$/i, "");
  // What Windows forbids is refused everywhere, because games get sent around.
  if (/^[.\s]*$|[<>:"|?*\p{Cc}]|^(con|prn|aux|nul|com\d|lpt\d)$/iu.test(stem) || /[\\/]$|\p{Cc}/u.test(name)) {
    const message = name === "" ? "The game needs a name." : `"${name}" cannot be the name of a file.`;
    throw new UsageError(message, "Use letters, digits and dashes, as in `tt new my-game`.");
  }
  return /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
}

function originalOf(start: string): string {
  const templates = Object.keys(TEMPLATES).map((name) => ({ name, path: templatePath(name) }));
  const originals = [...templates, ...bundledGames()];
  const original = originals.find(({ name }) => name === start.toLowerCase());
  if (original) return original.path;
  const meant = likelyMeant(
    start,
    originals.map(({ name }) => name),
  );
  const hint = meant
    ? `Did you mean "${meant}"?`
    : `Use ${Object.keys(TEMPLATES).join(", ")}, a game from \`tt list\`, or your own CSV, TSV or xlsx file.`;
  throw new UsageError(`There is nothing called "${start}" to start from.`, hint);
}

async function askTitle(): Promise<string> {
  const { text } = await import("@clack/prompts");
  const validate = (typed = ""): string | undefined => (typed && !plainStem(typed) ? "Use some letters." : undefined);
  return answered(
    await text({ message: "What is the game called?", placeholder: "My Game", defaultValue: "My Game", validate }),
  );
}

async function askStart(): Promise<string> {
  const { select } = await import("@clack/prompts");
  const templates = Object.entries(TEMPLATES).map(([value, label]) => ({ value, label }));
  const options = [...templates, { value: "", label: "a copy of a bundled game" }];
  const template = answered(await select({ message: "Start from", options }));
  if (template) return template;
  const games = bundledGames().map(({ name }) => ({ value: name }));
  return answered(await select({ message: "Which game?", options: games, maxItems: 12 }));
}

function answered(answer: string | symbol): string {
  if (typeof answer === "symbol") throw new Failure("Stopped, and nothing was written.");
  return answer.trim();
}
