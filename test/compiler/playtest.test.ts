import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { check, lineOf, said } from "./harness.ts";

const game = (turn, rest = "", end = "score >= 20") => `players: 2-3
values:
  score: { per: player }
turn:
  - roll: d6
    as: die
  - score += die
${turn}
${rest}
end:
  - when: ${end}
    winner: me
`;

function tt(text, ...args) {
  const cwd = mkdtempSync(join(tmpdir(), "tt-check-"));
  writeFileSync(join(cwd, "game.yaml"), text);
  const run = (...words) => spawnSync(process.execPath, [resolve("dist/tt.js"), ...words], { cwd, encoding: "utf8" });
  return { ...run(...args), again: run };
}

const FAULTS = {
  "a stuck choice": [game("  - choose: extra\n    from: 1..(9 - score)"), "choose: extra"],
  "an endless loop": [game("  - while: score != 7\n    do:\n      - score = score % 2"), "while:"],
  "triggers that raise each other": [
    game("  - emit: ping", "triggers:\n  - { on: ping, do: [emit: pong] }\n  - { on: pong, do: [emit: ping] }"),
    "on: p",
  ],
  "a division by zero": [game("  - score += 6 / (die - 3) * 0"), "6 /"],
  "a number that overflows": [game("  - score = score * 100000", "", "score < 0"), "100000"],
  "a fault with three players only": [game("  - score += 0 * (1 / (me.seat - 3))"), "me.seat"],
};

describe("random play finds", () => {
  test.each(Object.entries(FAULTS))("%s, at its line, with a command that shows it", (_, [text, culprit]) => {
    const { stdout, status, again } = tt(text, "check", "game.yaml", "--json");
    const { diagnostics } = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(diagnostics).toHaveLength(1);
    const [{ line, message, hint }] = diagnostics;
    expect(text.split("\n")[line - 1]).toContain(culprit);

    const replay = again(...hint.split("To see it: tt ")[1].split(" "));
    expect(replay.status).toBe(1);
    expect(replay.stdout + replay.stderr).toContain(message);
    expect(replay.stdout + replay.stderr).toContain(`game.yaml:${line}:`);
  });

  test("a game without an end", () => {
    expect(check(game("").replace(/end:[\s\S]*/, ""))).toMatchObject([{ severity: "error", code: "no-end" }]);
  });

  test("an end that is never met", () => {
    const text = game("", "", "score < 0");
    expect(check(text)).toMatchObject([{ code: "no-end", line: lineOf(text, "when:") }]);
  });

  test("a loop whose count is forgotten, though each of its moves is slower than the last", () => {
    const text = `players: 2
values: { round: 1 }
cards: { army: {} }
zones: { map: { cells: [Ash, Elm] } }
flow:
  - while: round <= 3
    do:
      - { choose: region, from: map where count(it.cards where owner == me) >= 0 }
      - { create: army, in: region }
  - win: me
`;
    expect(JSON.parse(tt(text, "check", "game.yaml", "--json").stdout).diagnostics.slice(0, 2)).toMatchObject([
      {
        code: "endless",
        severity: "warning",
        line: lineOf(text, "while:"),
        hint: expect.stringContaining("round += 1"),
      },
      { code: "unfinished", message: expect.stringMatching(/limit of [\d,]+ decisions/) },
    ]);
  });

  test("a flow that runs out", () => {
    expect(check("flow:\n  - say: Hello").map(said)).toEqual([expect.stringContaining("win")]);
  });
});

describe("--strict", () => {
  test("fails on a warning", () => {
    const text = game("", "zones: { attic: {} }");
    expect(tt(text, "check", "game.yaml").status).toBe(0);
    expect(tt(text, "check", "game.yaml", "--strict").status).toBe(1);
  });

  test("ignores what random play merely did not reach", () => {
    const { status, stdout } = tt(
      game("  - if: score == 99\n    then:\n      - say: Wow"),
      "check",
      "game.yaml",
      "--strict",
    );
    expect(stdout).toMatch(/game.yaml:10:9: note: None of [\d,]+ random games reached this step/);
    expect(status).toBe(0);
  });
});

test("a report shows the line, marks the word, and gives the remedy", () => {
  expect(tt(game("  - score += 1 + dei"), "check", "game.yaml").stdout).toBe(
    [
      "game.yaml:8:18: error: Nothing is called `dei` here.",
      "  8 |   - score += 1 + dei",
      "    |                  ^^^",
      "  Did you mean `die`?",
      "",
      "game.yaml: 1 error.\n",
    ].join("\n"),
  );
});

test("a failed scenario shows expected and actual at its line", () => {
  const text = `${game("  - ask: Go on?")}tests:\n  - name: Six\n    script:\n      - roll: 6\n      - expect: score == 5\n`;
  const { status, stdout } = tt(text, "test", "game.yaml");
  expect(stdout).toContain(`game.yaml:${lineOf(text, "expect")}:`);
  expect(stdout).toMatch(/expected: 5\n +actual: +6/);
  expect(status).toBe(1);
});

test("the tables that `tt compile` prints are all that the runtime needs", async () => {
  const { Game } = await import("../../src/runtime/index.ts");
  const rules = JSON.parse(
    execFileSync(process.execPath, ["dist/tt.js", "compile", "tic-tac-toe"], { encoding: "utf8" }),
  );
  const match = new Game(rules).start();
  for (const [turn, cell] of ["a1", "b1", "a2", "b2", "a3"].entries()) match.play((turn % 2) + 1, cell);
  expect(match.result()).toMatchObject({ outcome: "win", winners: [1] });
});

test("a file of a newer format asks for a newer tt", () => {
  expect(check("format: 2\nwidgets: {}").map(said)).toEqual([expect.stringMatching(/format 2.*Install a newer tt/)]);
});

test.each([
  ["goal=0", "a whole number from 1 up to 50"],
  ["goal=many", "a whole number from 1 up to 50"],
  ["gaol=5", "Did you mean `goal`?"],
])("--set %s is wrong usage", (setting, message) => {
  const text = game("", "options:\n  goal: { start: 20, min: 1, max: 50 }", "score >= goal");
  const { status, stderr } = tt(text, "check", "game.yaml", "--set", setting);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
