import { expect, test } from "vitest";
import { diagnose, failuresOf, said } from "../compiler/harness.ts";

const fileOf = (board, pieces, conditions = ["area(top(box)) > 0"]) => `
players: 1
cards:
  piece: { in: box, list: [${pieces}] }
zones: { box: {}, board: { ${board} } }
define:
  ways(piece, cell): count(placements(piece, board, cell)) / area(piece)
turn: [say: "$(ways(first(box), first(board)))"]
end: [{ when: true, winner: me }]
tests: ${JSON.stringify([{ name: "it holds", given: [], script: [{ expect: conditions }] }])}`;

test("turns and flips that look the same are one way to lie, and a piece may forbid either", () => {
  const pieces = `{ name: O, shape: "##/##" }, { name: S, shape: ".##/##." }, { name: L, shape: ["#..", "###"] },
    { name: J, shape: "#../###", flips: no }, { name: I, shape: "###", turns: no }, { name: Token }`;
  const conditions = ["collect(piece - [Token] by ways(it, d4)) == [1, 4, 8, 4, 1]", "empty(placements(Token, board))"];
  expect(failuresOf(fileOf("grid: 7x7", pieces, conditions))).toEqual([]);
});

test("the three shapes of three hexagons have 11 ways to lie", () => {
  const pieces = '{ name: Bar, shape: "###" }, { name: Heap, shape: "#/##" }, { name: Bow, shape: "#../##" }';
  expect(failuresOf(fileOf("hex: 7x7", pieces, ["collect(piece by ways(it, d4)) == [3, 2, 6]"]))).toEqual([]);
});

test("a shape lies wholly on the given cells, and each way is listed once", () => {
  const conditions = [
    "count(placements(Domino, board)) == 9",
    "collect(placements(Domino, board - [b2], [a1, a2]) by it) == [a1, b1, a1, a2, a2, a3]",
    "empty(placements(Domino, [a1, b1], c1))",
  ];
  expect(failuresOf(fileOf('grid: "###/##./###"', '{ name: Domino, shape: "##" }', conditions))).toEqual([]);
});

test.each([
  ['{ name: L, shape: "#/##" }', /has 2 signs, and the one above it has 1/],
  ['{ name: L, shape: "xx/x." }', /`x` is no part of a shape/],
  ['{ name: L, shape: ".." }', /covers nothing/],
  [`{ name: L, shape: "${"#".repeat(101)}" }`, /limit is 100/],
  ["{ name: L }", /No card has a `shape`/],
])("%s is explained", (piece, words) => {
  const errors = diagnose(fileOf("grid: 3x3", piece)).filter(({ severity }) => severity === "error");
  expect(errors.map(said)).toContainEqual(expect.stringMatching(words));
});
