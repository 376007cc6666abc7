import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { take } from "../runtime/games.ts";
import { expectKept, fixture, folderOf, GAMES } from "./fixtures.ts";

const folder = folderOf("games", "others");

function thrownBy(act) {
  try {
    act();
  } catch (error) {
    return { isError: error instanceof Error, name: error.name, message: error.message };
  }
}

/** Makes every call that the library had, in a match whose moves and seed are recorded. */
async function useEveryCall(file, { options, seed, moves }) {
  const game = await library.loadGame(file, options);
  const match = game.start({ seed });
  const seats = [0, ...game.seats.map((_, index) => index + 1)];
  const copy = match.clone();
  const questions = moves.map(([seat, move]) => {
    const question = { waiting: match.waiting(), moves: take(match.moves(seat), 30) };
    match.play(seat, move);
    return question;
  });
  const [first] = copy.waiting();
  const refused = [thrownBy(() => copy.play(first, "no such move")), thrownBy(() => copy.view(seats.length))];
  const start = copy.view(first);
  copy.play(first, game.bot("random", { seed }).choose(copy.knowledge(first)));
  return {
    name: game.name,
    seats: game.seats,
    start,
    refused,
    questions,
    views: seats.map((seat) => match.view(seat)),
    hasSentences: seats.map((seat) => match.log(seat).length > 0 && match.log(seat).every((line) => line.length > 0)),
    result: match.result() ?? "none",
  };
}

describe.each(GAMES)("%s", (name) => {
  const match = fixture("matches")[name];

  test("the library plays the old file as it did", async () => {
    expectKept("library", name, await useEveryCall(join(folder, `${name}.yaml`), match));
  });

  test("the bundled game has the moves, zones and fields that it had", async () => {
    expectKept("library", name, await useEveryCall(name, match));
  });
});

test("the library has its exports, and a file at fault throws its diagnostics", async () => {
  const error = await library.loadGame(join(folder, "slip-01.yaml")).catch((error) => error);
  const answer = { exports: Object.keys(library).sort(), name: error.name, diagnostics: error.diagnostics };
  expectKept("library", "errors", answer, ["file", "column"]);
});

test("a program that uses all the old types still passes the type checker", () => {
  const config = {
    extends: resolve("tsconfig.json"),
    compilerOptions: {
      paths: { "tabletop-tt": [resolve("src/index.ts")] },
      typeRoots: [resolve("node_modules/@types")],
    },
    include: [resolve("test/fixtures/release-1/program.ts")],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], { encoding: "utf8" });
  expect(tsc).toMatchObject({ stdout: "", status: 0 });
});
