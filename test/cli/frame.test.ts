import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { renderDiagnostic } from "../../src/cli/shared/diagnostics.ts";
import { reportingFaults } from "../../src/cli/shared/load.ts";
import { compile } from "../../src/compiler/index.ts";
import { bundledGames } from "../../src/host/files.ts";
import { Game } from "../../src/runtime/index.ts";
import { COMMAND, folderWith, tt } from "../files/folder.ts";

const BROKEN = "players: 2\nvalues: { score: 0 }\nturn:\n  - scroe += 1\nend:\n  - when: score > 1\n    winner: me\n";

test("alone it shows help, and --version the package's version", () => {
  expect(tt([])).toMatchObject({ status: 0, stdout: expect.stringContaining("tt new my-game") });
  expect(tt(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test.each([
  ["plya", "play"],
  ["print", "file"],
  ["print tic-tac-toe --players two", "whole number"],
  ["print tic-tac-toe --players 9", "2"],
  ["print tic-tac-toe --set size", "--set rounds=5"],
  ["simulate tic-tac-toe --players 3 --seats random,random", "--seats names 2"],
])("tt %s is wrong usage", (line, remedy) => {
  expect(tt(line.split(" "), folderWith())).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(remedy),
  });
});

test("a faulty file exits with 1, in colour unless NO_COLOR is set", () => {
  const folder = folderWith({ "game.yaml": BROKEN });
  const plain = tt(["print", "game.yaml"], folder, { FORCE_COLOR: "1", NO_COLOR: "1" });
  expect(plain.status).toBe(1);
  expect(plain.stderr).toMatch(/^game\.yaml:4:5: error: .*\n {2}4 \| {3}- scroe \+= 1\n {4}\| {5}\^{5}\n.*score/m);
  expect(tt(["print", "game.yaml"], folder, { FORCE_COLOR: "1" }).stderr).toContain("\x1b[31m");
});

test("with --json, a failure is JSON too", () => {
  const { status, stdout } = tt(["explore", "no-such-game", "--depth", "1", "--json"]);
  expect([status, JSON.parse(stdout).diagnostics[0].code]).toEqual([1, "missing-file"]);
});

test("a fault in a spreadsheet shows its row", () => {
  const files = { "game.yaml": "cards:\n  place: { file: cards.csv }\n", "cards.csv": "Name,,Rolls\nMill,,2-Mar\n" };
  const { stderr } = tt(["print", "game.yaml"], folderWith(files));
  expect(stderr).toContain("cards.csv:2:3: error:");
  expect(stderr).toContain("  2 | Mill | 2-Mar\n    |        ^^^^^ row 2, column C (rolls)\n");
});

test("a reader that stops early causes no complaint", async () => {
  const child = spawn(process.execPath, [COMMAND, "list"]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([stderr, status]).toEqual(["", 0]);
});

test("tt list has every bundled game, with its players", () => {
  const { games } = JSON.parse(tt(["list", "--json"]).stdout);
  expect(games.map(({ name }) => name)).toEqual(bundledGames().map(({ name }) => name));
  expect(tt(["list"]).stdout).toMatch(/^tic-tac-toe +2 +\S/m);
});

test("a fault in play becomes a diagnostic at its line", async () => {
  const source = { file: "game.yaml", text: BROKEN.replace("scroe += 1", "score = 1 / score"), sheets: {} };
  const play = () => new Game(compile(source).rules).start();
  await expect(reportingFaults(source, play)).rejects.toMatchObject({ diagnostics: [{ file: "game.yaml", line: 4 }] });
});

describe("a diagnostic", () => {
  const render = (text, column, message = "Wrong.") =>
    renderDiagnostic(
      {
        file: "game.yaml",
        line: 1,
        column,
        endLine: 1,
        endColumn: column + "oops".length,
        severity: "error",
        code: "x",
        message,
      },
      { file: "game.yaml", text, sheets: {} },
    ).split("\n");

  test("puts its marker under the word, past wide characters", () => {
    expect(render("猫猫: oops", 5).slice(1)).toEqual(["  1 | 猫猫: oops", "    |       ^^^^"]);
  });

  test("shows only the part of a long line that matters", () => {
    const [, line, marker] = render(`${"a ".repeat(5000)}oops${" b".repeat(5000)}`, 10_001);
    expect(line.length).toBeLessThan(120);
    expect(line.indexOf("oops")).toBe(marker.indexOf("^^^^"));
  });

  test("prints no control character of the user's", () => {
    expect(render("a: \x1b[2J\x9b\u202e", 1, "Wrong \x1b]0;x\x07.").join("")).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});
