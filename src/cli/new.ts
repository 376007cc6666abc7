import { basename } from "node:path";
import { likelyMeant } from "../files/problem.ts";
import { bundledGames } from "../host/package.ts";
import { checkFree, copyGame, plainStem, TEMPLATES, templatePath } from "../host/starter.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import { colorsFor, printable, shellWord } from "./shared/output.ts";

export async function run(name: string | undefined, { from }: { from?: string }): Promise<void> {
  const canAsk = process.stdin.isTTY && process.stdout.isTTY;
  const title = name === undefined && canAsk ? await askTitle() : undefined;
  const file = fileFor(name ?? plainStem(title ?? "").toLowerCase());
  await checkFree(file).catch(({ message, hint }) => {
    throw new UsageError(message, hint);
  });
  const written = await copyGame(originalOf(from ?? (canAsk ? await askStart() : "card")), file, title);

  const { bold } = colorsFor(process.stdout);
  const game = shellWord(file.startsWith("-") ? `./${file}` : file);
  const steps = [
    [`tt play ${game} --watch`, "play it, while you edit it"],
    [`tt check ${game}`, "find slips after an edit"],
    [`tt serve ${game}`, "play with friends in a browser"],
  ];
  const wrote =
    written.length > 2 ? `${written[0]} and the ${written.length - 1} files that it names` : written.join(" and ");
  console.log(
    `Wrote ${printable(wrote)}. Open ${written.length > 1 ? "the first" : "it"} in any text editor, and try:\n`,
  );
  for (const [command, purpose] of steps) console.log(`  ${bold(command.padEnd(steps[0][0].length))}   ${purpose}`);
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
    : `Use ${Object.keys(TEMPLATES).join(", ")}, or a game from \`tt list\`.`;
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
