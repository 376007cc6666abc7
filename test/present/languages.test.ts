import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../src/model/phrases/index.ts";
import { logOf } from "../../src/present/narrator/log.ts";
import { gameOf } from "../runtime/games.ts";
import { scratch } from "../session/harness.ts";
import { TT } from "../terminal/pty.ts";
import { sit } from "../terminal/sitting.ts";
import { FREE_TABLE, greek, latinIn, MARKET } from "./greek.ts";

const MARCHE = `
players: [Zoé, Luc]
values: { pièces: { per: player, start: 2 } }
turn: [{ act: [voler, pass] }]
actions:
  voler:
    pick: { cible: others }
    do: [{ pay: 1, from: cible.pièces, to: pièces }]
`;

test("`tt phrases` prints every phrase, ready to paste", () => {
  const { stdout } = spawnSync(process.execPath, [TT, "phrases"], { encoding: "utf8" });
  expect(gameOf(MARCHE + stdout).info.presentation.phrases).toEqual(ENGLISH);
});

test("the French catalogue of the docs is whole, and plays", () => {
  const game = gameOf(MARCHE + readFileSync("docs/examples/french.yaml", "utf8"));
  expect(Object.keys(ENGLISH).filter((name) => !(name in game.info.presentation.phrases))).toEqual([]);
  const match = game.start();
  expect(match.decision(1).actions).toMatchObject([
    { prompt: "Voler : choisissez un joueur", choices: [{ button: "voler à Luc" }] },
    { name: "pass", label: "passer" },
  ]);
  match.play(1, "voler Luc");
  expect(logOf(match, 0).map(({ text }) => text)).toEqual([
    "Tour 1 : Zoé",
    "Zoé vole à Luc",
    "Luc paie 1 pièce à Zoé",
    "Tour 2 : Luc",
  ]);
});

describe("a game that replaces every phrase has no English left", () => {
  test.each([
    ["with rules", MARKET, ["ωωω", "πούλα", "πούλα Λάδι d9", "κλέψε Βήτα", "ρίξε", "1"]],
    ["without rules", FREE_TABLE, ["ωωω", "1"]],
  ])("in whole lines, %s", (_, text, moves) => {
    const file = scratch()("παιχνίδι.yaml");
    writeFileSync(file, text);
    const commands = ["help", "rules", "look", "cards", "hint", "undo", "log"].map(greek);
    const seats = text === MARKET ? "human,random" : "human,human";
    const input = [...commands, ...moves.flatMap((move) => [move, greek("back")]), ...commands, ""].join("\n");
    const args = [TT, "play", file, "--plain", "--seats", seats, "--seed", "1"];
    const { stdout } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
    expect(stdout).toContain(greek("Welcome to"));
    expect(latinIn(stdout)).toEqual([]);
  });

  test.each([
    ["with rules", MARKET, ["human", "random"]],
    ["without rules", FREE_TABLE, ["human", "human"]],
  ])("on the terminal's screens, %s", async (_, text, seats) => {
    const sitting = await sit(text, seats);
    const seen = [sitting.text];
    const press = async (...keys) => {
      for (const key of keys) await sitting.press(key).then(() => seen.push(sitting.text));
    };
    await press("enter", "ω", "ω", "enter", "escape");
    // The menu's first pages, from the rules to the history.
    for (let row = 0; row < 5; row++) await press("escape", ...Array(row).fill("down"), "enter", "escape");
    for (let step = 0; step < 40 && !sitting.session.match.result(); step++) await press("right", "enter");
    expect(sitting.session.moves).toBeGreaterThan(2);
    expect(latinIn(seen.join("\n"))).toEqual([]);
  });
});
