// A fault that shows only when a position is read stops a new move, and never a recorded one.
import { describe, expect, test } from "vitest";
import { gameOf } from "./games.ts";

/** The second move takes `left` to 0. */
const gameWith = ({ values = "", zone = "", pick = "", rest = "" }) => `players: 2
values:
  left: 2
  ${values}
cards:
  Bear: { in: den, power: 3 }
zones:
  den: { ${zone} }
turn:
  - { choose: n, ${pick.includes("from") ? "" : "from: 1..2,"} ${pick} }
  - left -= 1
${rest}`;

const bear = (match, seat) => match.view(seat).zones.den?.[0];
const offered = (match) => match.decision(1).actions[0];

describe.each([
  ["an `is` value", { values: "pace: { is: 6 / left }" }, (match) => match.view(1).values.pace, null],
  [
    "an `is` value that overflows",
    { values: "pace: { is: 1100000000 + 1000000000 * (2 - left) }" },
    (match) => match.view(1).values.pace,
    null,
  ],
  [
    "a modifier",
    { rest: "modifiers:\n  - { for: beast in den, change: beast.power += 6 / left }" },
    (match) => bear(match, 1),
    { name: "Bear", power: null },
  ],
  ["who sees a zone", { zone: "see: players where 6 / left > 0" }, (match) => bear(match, 1) ?? null, null],
  ["a prompt", { pick: "prompt: Pick $(6 / left)" }, (match) => offered(match).prompt, "Choose a number"],
  [
    "a note",
    { pick: "note: Makes $(6 / left)" },
    (match) => offered(match).choices.map(({ word, note }) => [word, note]),
    [
      ["1", undefined],
      ["2", undefined],
    ],
  ],
])("%s", (_, parts, read, missing) => {
  const text = gameWith(parts);
  const line = text.split("\n").findIndex((words) => /\/ left|- left\)/.test(words)) + 1;

  test("stops a new move at its line, and changes nothing", () => {
    const match = gameOf(text).start();
    match.play(1, "1");
    const before = JSON.stringify([match.view(1), match.events(1), match.history]);
    expect(() => match.play(2, "1")).toThrow(
      expect.objectContaining({ name: "Fault", at: expect.objectContaining({ line }) }),
    );
    expect(JSON.stringify([match.view(1), match.events(1), match.history])).toBe(before);
  });

  test("is missing from a recorded game, which says where", () => {
    const match = gameOf(text).replay([{}, { seat: 1, move: "n 1" }, { seat: 2, move: "n 1" }]);
    expect(match.view(1).values.left).toBe(0);
    expect(read(match)).toEqual(missing);
    const lines = new Set();
    match.view(1, ({ at }) => lines.add(at.line));
    match.decision(1, ({ at }) => lines.add(at.line));
    expect([...lines]).toEqual([line]);
  });
});

test("a fault in a secret value is told only to who sees that value", () => {
  const text = gameWith({ values: "pace: { per: player, see: owner, is: 6 / left }" });
  const match = gameOf(text).replay([{}, { seat: 1, move: "n 1" }, { seat: 2, move: "n 1" }]);
  const told = [];
  for (const seat of [0, 1]) match.view(seat, () => told.push(seat));
  expect(told).toEqual([1]);
});
