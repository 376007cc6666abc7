import { compile } from "../../src/compiler/index.ts";
import { bundledGames, readGame } from "../../src/host/files.ts";
import { Game } from "../../src/runtime/index.ts";

function gameOfSource(source, settings) {
  const { rules, diagnostics } = compile(source, settings);
  if (!rules) throw new Error(diagnostics.map(({ line, message }) => `line ${line}: ${message}`).join("\n"));
  return new Game(rules);
}

export function gameOf(text, settings) {
  return gameOfSource({ file: "test.yaml", text, sheets: {} }, settings);
}

export async function bundled(name, settings) {
  return gameOfSource((await readGame(name)).source, settings);
}

/** Each of these games, or of all bundled ones, at each of its player counts: `[name, players]`. */
export async function tablesOf(names) {
  const tables = [];
  for (const name of names ?? (await bundledGames()).map((game) => game.name)) {
    const { min, max } = (await bundled(name)).info.players;
    for (let players = min; players <= max; players++) tables.push([name, players]);
  }
  return tables;
}

export function take(iterable, most) {
  const items = [];
  for (const item of iterable) if (items.push(item) >= most) break;
  return items;
}
