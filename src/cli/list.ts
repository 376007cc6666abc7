import { readFileSync } from "node:fs";
import wrapAnsi from "wrap-ansi";
import { parse } from "yaml";
import { type BundledGame, bundledGames } from "../host/package.ts";
import { colorsFor, printJson } from "./shared/output.ts";

interface Summary {
  name: string;
  title: string;
  players: string;
  about: string;
}

export function run({ json }: { json?: boolean }): void {
  const games = bundledGames().map(summarize);
  if (json) {
    printJson({ games });
    return;
  }
  const { bold, dim } = colorsFor(process.stdout);
  const nameWidth = Math.max(...games.map(({ name }) => name.length)) + 2;
  const aboutWidth = process.stdout.isTTY ? Math.max(20, process.stdout.columns - nameWidth - 9) : Infinity;
  console.log(dim(`${"game".padEnd(nameWidth)}players  about`));
  for (const { name, players, about } of games) {
    const lines = wrapAnsi(about, aboutWidth).replaceAll("\n", `\n${" ".repeat(nameWidth + 9)}`);
    console.log(`${bold(name.padEnd(nameWidth))}${players.padEnd(9)}${lines}`);
  }
  console.log(`\nPlay one with ${bold("tt play GAME")}, or copy it with ${bold("tt new NAME --from GAME")}.`);
}

// Compiling every game would take far longer than reading these three keys.
function summarize({ name, path }: BundledGame): Summary {
  const game: { name?: string; about?: string; players?: string | string[] } = parse(readFileSync(path, "utf8"), {
    schema: "failsafe",
  });
  const { name: title = name, about = title, players = "1-8" } = game;
  const count = Array.isArray(players) ? `${players.length}` : players.replace("..", "-");
  return { name, title, players: count, about: about.trim() };
}
