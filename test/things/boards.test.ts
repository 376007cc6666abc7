import { describe, expect, test } from "vitest";
import { diagnose, failuresOf, said } from "../compiler/harness.ts";
import { gameOf } from "../runtime/games.ts";

const fileOf = (board, more = "") => `
players: [white, black]
cards:
  man: { list: [{ name: King, letter: K }, { name: Pawn, letter: P }, { name: Rock, symbol: 🪨 }] }
zones:
  board:
    ${board.replaceAll("\n", "\n    ")}
turn: [{ choose: cell, from: board }, { create: man, in: "board where false" }]
end: [{ when: turn == 3, winner: me }]
${more}`;

function expectThat(board, conditions, given = []) {
  const tests = JSON.stringify([{ name: "it holds", given, script: [{ expect: conditions }] }]);
  expect(failuresOf(fileOf(board, `tests: ${tests}`))).toEqual([]);
}

/** The cells that are not empty, each with its cards and their owners. */
function positionOf(board) {
  const cells = gameOf(fileOf(board)).start().view(0).zones.board;
  const shown = ({ name, owner = "" }) => name + owner;
  return cells.flatMap(({ name, cards }) => (cards.length > 0 ? `${name} ${cards.map(shown).join(" ")}` : []));
}

describe("a start position", () => {
  test.each([
    "start: |\n  . k .\n  . . .\n  P . K",
    "start: |\r\n  .k.\r\n  ...\r\n\r\n  P.K  \r\n",
    "start: .k./.../P.K",
    "start: 1k1/3/P1K",
    "start: [. k ., . . ., P . K]",
    "start: . b . / 3 / p . w\nlegend: { b: black King, w: white King, p: white Pawn }",
  ])("may be written %j", (start) => {
    expect(positionOf(`grid: 3x3\n${start}`)).toEqual(["a1 Pawn1", "c1 King1", "b3 King2"]);
  });

  test("knows cards by their names and symbols, stacks them, and reads a track on from row to row", () => {
    expect(positionOf("track: 5\nstart: |\n  2p . Rock\n  🪨 x\nlegend: { x: [Rock, black King] }")).toEqual([
      "1 Pawn2 Pawn2",
      "3 Rock",
      "4 Rock",
      "5 Rock King2",
    ]);
  });

  test("follows an outline, with or without its gaps", () => {
    for (const start of ["K/.P.", ".K./.P."])
      expect(positionOf(`grid: ".#./###"\nstart: ${start}`)).toEqual(["b1 Pawn1", "b2 King1"]);
  });

  test("is laid again by `arrange`, and so is another drawing", () => {
    const board = "grid: 2x2\nholds: 1\nstart: k./.K";
    const move = { move: "b1.cards", to: "a1" };
    expectThat(board, ["count(board.cards) == 2", "b1.owner == white", "empty(a1)"], [move, { arrange: "board" }]);
    expectThat(board, ["board.cards.name == [Pawn]", "b2.owner == black"], [{ arrange: "board", like: "1p/2" }]);
  });
});

describe("an outline", () => {
  test("of squares ends rays and lines at its gaps", () => {
    expectThat('grid: "##.#/####"\nholds: 1\nstart: PPP/....', [
      "count(board) == 7",
      "ray(a2, east) == [b2]",
      "neighbor(b1, northeast) == none",
      "neighbors(c1) == [d1, b1]",
      "line(board, white) == 2",
      "count(board where any(neighbor(it, north))) == 3",
    ]);
  });

  test("may be columns of different heights", () => {
    expectThat("columns: [1, 3, 2]", ["board == [a1, b1, c1, b2, c2, b3]", "ray(c1, north) == [c2]"]);
  });

  test("gives fields to the cells that its legend names", () => {
    expectThat('grid: "*#/#*"\nlegend: { "*": { bonus: 2 } }\ncells: [{ name: a2, bonus: 5 }]', [
      "board.bonus == [2, 5]",
    ]);
  });
});

describe("corners and edges", () => {
  const island = 'hex: "###/####/#####/####/###"\nwith: [corners, edges]';

  test("of an island of 3, 4, 5, 4 and 3 hexagons are 54 and 72", () => {
    expectThat(island, ["count(spaces(board)) == 19", "count(corners(board)) == 54", "count(edges(board)) == 72"]);
  });

  test("touch as they do on the table", () => {
    expectThat(island, [
      "all(spaces(board) by count(corners(it)) == 6 and count(edges(it)) == 6)",
      "all(edges(board) by count(corners(it)) == 2)",
      "count(edges(board) where count(spaces(it)) == 1) == 30",
      "count(corners(board) where count(spaces(it)) == 3) == 24",
      "count(corners(board) where count(neighbors(it)) == 2) == 18",
      "all(corners(board) as c by count(corners(edges(c))) == count(neighbors(c)) + 1)",
      "count(neighbors(c3)) == 6 and count(neighbors(c3_e)) == 4",
      "spaces(c3n) == [c3, b4, c4] and spaces(c3_e) == [c3, d3]",
      "c3n.row == none and neighbor(c3n, east) == none",
    ]);
  });

  test("of squares are as many as in dots and boxes", () => {
    expectThat("grid: 3x2\nwith: [corners, edges]", ["count(corners(board)) == 12", "count(edges(board)) == 17"]);
    expectThat("grid: 3x2\nwith: edges", ["count(board) == 23", "spaces(a1_e) == [a1, b1]"]);
  });
});

describe("a limit for each cell", () => {
  const board = "track: 3\nholds: it.room\ncells: [{ name: 1, room: 2 }, { name: 2, room: 0 }]";

  test("stops a deal, and says which cells are full", () => {
    const given = [
      { create: "Pawn", in: "board[3]", count: 9 },
      { deal: 4, from: "board[3]", to: "[board[1], board[2]]" },
    ];
    expectThat(
      board,
      ["collect(board by count(it.cards)) == [2, 0, 7]", "(board where full(it)) == [board[1], board[2]]"],
      given,
    );
  });

  test("may read the row", () => {
    expectThat("grid: 1x2\nholds: row\nstart: P/P", ["full(a1) and not full(a2)"]);
  });
});

test("a growing table of hexagons has tiles of six edges", () => {
  expect(
    failuresOf(`
players: 1
cards: { tile: { in: land.middle, edges: [road, lake, lake, wood, wood, wood] } }
zones: { land: { hex: growing } }
turn: [{ choose: cell, from: land }]
end: [{ when: true, winner: me }]
tests:
  - name: It turns by sixths
    given: [top(middle).facing = 2]
    script:
      - moves: [cell middle, cell n1, cell e1, cell s1e1, cell s1, cell w1, cell n1w1]
      - expect: collect(sides by edge(middle, it)) == [wood, wood, road, lake, lake, wood]`),
  ).toEqual([]);
});

test.each([
  ["grid: 3x2\nstart: |\n  ...\n  K.", 10, /drawn with 2 cells, and the board has 3/],
  ["grid: 3x2\nstart: >\n  . . .\n  K . .", 8, /has 1 row, and `board` has 2.*under `\|`/],
  ["grid: 2x1\nstart: K Z", 8, /`Z` stands for no card.*legend/],
  ["grid: 2x1\nstart: x.\nlegend: { x: white Kong }", 9, /No card is called `Kong`.*King/],
  ["grid: 2x1\nholds: 1\nstart: 2K .", 9, /holds 1 card, and `King` does not fit/],
  ["grid: 2x1\nstart: 999999999K .", 8, /too many cards/],
  ["grid: 2x1\nstart: 999999999 .", 8, /no room here/],
  ['grid: ".#/##"\nstart: K./..', 8, /no cell here/],
  ["grid: growing\nstart: K", 8, /no fixed rows/],
  ['grid: "##/#"', 7, /has 1 sign, and the one above it has 2.*all as long/],
  ['hex: "##/##"', 7, /odd and even in turn/],
  ['grid: "#o"', 7, /`o` stands for no cell/],
  ["grid: 2x2\nwith: [corner]", 8, /`corners`/],
  ["track: 4\nwith: edges", 8, /squares or hexagons/],
  ["grid: 2x2\nholds: row - 2", 8, /`a1` holds comes to -1/],
  ["columns: [2, 0]", 7, /at least 1/],
])("%j is explained", (board, line, words) => {
  const [error, ...more] = diagnose(fileOf(board)).filter(({ severity }) => severity === "error");
  expect([said(error), error.line, more]).toEqual([expect.stringMatching(words), line, []]);
});
