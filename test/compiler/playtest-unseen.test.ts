import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkGame } from "../../src/session/check/check.ts";
import { check, lineOf, sourceOf } from "./harness.ts";

const input = (name) => readFileSync(`test/compiler/slips/games/${name}.yaml`, "utf8");
const found = (text) =>
  checkGame(sourceOf(text), {}, (_, seed, bot) => `${bot} ${seed}`).diagnostics.filter(({ code }) => code !== "unused");

describe("a fault in what only screens work out is found", () => {
  test("in a value with `is`, on the last move", () => {
    expect(check(input("readout-faults"))).toMatchObject([{ severity: "error", code: "division-by-zero", line: 4 }]);
  });

  // The deck has 40 cards, so each of these goes wrong in the 36th turn alone.
  const late = "6 / (count(deck) - 5)";
  const sound = input("readout-faults").replace(/ {2}pace.*\n/, "");

  test.each([
    ["a value with `is`", "cards:", `  pace: { per: player, is: ${late} }\ncards:`],
    ["a note", "from: 1..2", `from: 1..2\n    note: $(c + ${late})`],
    ["a prompt", "from: 1..2", `from: 1..2\n    prompt: $(${late})`],
    ["a message", "pts += c", `pts += c\n  - say: $(${late})`],
    ["a pause", "pts += c", `pts += c\n  - pause: $(${late})`],
    ["who sees a zone", "pile: {}", `pile:\n    see: players where ${late} > 0`],
    ["who sees a value", "pts: { per: player }", `pts: { per: player, see: players where ${late} > 0 }`],
    ["a modifier", "40 }", `40, power: 1 }\nmodifiers:\n  - for: c in pile\n    change: c.power += ${late}`],
    [
      "the note of an action's second pick",
      "turn:",
      `actions:\n  go:\n    pick:\n      a: 1..2\n      b: { from: 1..2, note: $(${late}) }\nturn:\n  - act: go`,
    ],
  ])("in %s, late in the game", (_, before, after) => {
    const text = sound.replace(before, () => after);
    const errors = check(text).filter(({ severity }) => severity === "error");
    expect(errors).toMatchObject([{ code: "division-by-zero", line: lineOf(text, late) }]);
  });

  test("but not in the note of an option that is never offered", () => {
    const action = "actions:\n  go:\n    pick:\n      a: { from: 0..2, note: $(6 / a) }\n    if: a > 0";
    expect(found(sound.replace("turn:", () => `${action}\nturn:\n  - act: go`))).toEqual([]);
  });

  test("at a free table", () => {
    const table = "cards: { c: { in: deck } }\nzones: { deck: {}, pile: {} }";
    expect(found(`players: 2\nvalues: { pace: { is: 6 / count(deck) } }\n${table}`)).toMatchObject([
      { code: "division-by-zero" },
    ]);
  });
});

describe("the file's bots are played", () => {
  test("a score that divides by zero", () => {
    expect(found(input("prefer-faults"))).toMatchObject([
      { severity: "error", code: "division-by-zero", line: 21, hint: expect.stringContaining("To see it: greedy 1") },
    ]);
  });

  test("a fault that random play never reaches", () => {
    const game = input("long-game").replace("n += 1", "n += 1 + 0 / (25 - n)");
    const text = `${game}bots:\n  keen:\n    prefer: { up: 1 }\n`;
    expect(check(text)).toMatchObject([{ code: "division-by-zero", line: lineOf(text, "25") }]);
  });

  test("a score that goes wrong only where the bot's own play never leads", () => {
    const text = input("prefer-faults").replace("c * 10 / pts", "c + 0 / (pts - 1)");
    expect(found(text)).toMatchObject([{ code: "division-by-zero", hint: expect.not.stringContaining("To see it") }]);
  });
});

describe("a game that runs into a limit", () => {
  test("gets a note if its players could end it", () => {
    expect(found(input("long-game"))).toMatchObject([
      { severity: "note", code: "unfinished", message: expect.stringContaining("10,000 turns") },
    ]);
  });

  test("gets a warning if nothing changes what its end reads", () => {
    const text = input("long-game").replace("n: 0", "n: 0, m: 0").replace("when: n", "when: m");
    expect(found(text)).toMatchObject([{ severity: "warning", code: "no-end" }]);
  });

  test.each([
    ["limit-decisions", "200,000 decisions"],
    ["limit-pick", "1,000 items"],
  ])("%s is told of %s", (name, limit) => {
    expect(found(input(name))[0].message).toContain(limit);
  });
});

test("two names that only a test compares get their warning", () => {
  expect(found(input("same-name"))).toMatchObject([{ severity: "warning", line: 16 }]);
});
