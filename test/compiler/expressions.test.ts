import { describe, expect, test } from "vitest";
import { diagnose, failuresOf } from "./harness.ts";
import { holds } from "./holds.ts";

describe("tiles", () => {
  const table = `
cards:
  pawn: {}
  tile: { in: land.middle, edges: [wood, lake, hill, meadow] }
zones:
  land: { grid: growing }`;

  test("an edge is read as the tile lies", () => {
    holds(table, [], "edge(middle, north) == wood", "edge(middle, west) == meadow", "edge(tile, east) == lake");
    holds(table, ["top(middle).facing = 1"], "edge(middle, east) == wood", "edge(top(middle), north) == meadow");
    holds(table, ["top(middle).facing = 3"], "edge(middle, west) == wood", "edge(middle, south) == meadow");
  });

  test("an empty cell and a corner have no edge", () => {
    holds(table, [], "edge(n1, south) == none", "edge(middle, northeast) == none");
  });

  test("a pawn stands on a tile", () => {
    holds(table, [{ create: "pawn", in: "middle" }], "count(middle) == 2", "edge(middle, south) == hill");
  });

  test("directions turn by sides, either way and more than once round", () => {
    holds(table, [], "turned(north, 1) == east", "turned(west, 2) == east", "turned(north, -1) == west");
    holds(table, [], "turned(northeast, 1) == southeast", "turned(south, -9) == east", "turned(east, 8) == east");
    holds("zones: { board: { hex: 3x3 } }", [], "turned(east, 3) == west", "turned(northwest, 1) == northeast");
  });
});

describe("cards named by their kinds", () => {
  const table = `
cards:
  good: { in: barn, copies: 2, list: [wood, ore, grain] }
  hut: { cost: [wood, wood, ore] }
zones: { barn: {}, bank: {} }`;

  test("one card moves for each that is named", () => {
    holds(
      table,
      [{ move: "hut.cost", from: "barn", to: "bank" }],
      "barn.name == [ore, grain, grain]",
      "count(bank) == 3",
    );
  });

  test("what is not there is left out", () => {
    holds(table, [{ remove: ["ore", "ore", "ore"], from: "barn" }], "count(barn) == 4", "not (barn has ore)");
  });
});

test("a card fizzles if an answer takes its target away", () => {
  const game = `
values: { hits: 0, misses: 0 }
cards:
  Wolf: { in: field }
  Thorn: { in: hand, pick: { target: field }, do: [hits += 1] }
zones: { field: {}, hand: {}, den: {} }
triggers:
  - on: use(card)
    do: [{ ask: Hide?, then: [{ move: field, to: den }] }]
turn:
  - use: top(hand)
    else: [misses += 1]
tests:
  - name: It hits, then misses
    script:
      - play: [target Wolf, answer no, target Wolf, answer yes]
      - expect: [hits == 1, misses > 0]
end: [{ when: misses > 0, winner: me }]`;
  expect(failuresOf(game)).toEqual([]);
});

test("a cell's value starts from where the cell lies", () => {
  const table = `
zones:
  board:
    grid: 3x2
    per: player
    values:
      height: row * 10 + column
      color: { choices: [red, blue], start: if row == 1 then red else blue }`;
  holds(table, [], "North.board.c2.height == 23", "board.b1.color == red", "board.b2.color == blue");
});

test("an `if` with two `else`s needs brackets, and nested ones need none", () => {
  const [fault, ...others] = diagnose("values: { x: 0 }\nturn:\n  - x = if x > 1 then x else 2 else 3");
  expect([fault.column, fault.hint, others]).toEqual([32, expect.stringContaining("brackets"), []]);
  holds(
    "values: { x: 1 }",
    [],
    "(if x > 0 then if x > 1 then 1 else 2 else 3) == 2",
    "(if x > 1 then 1 else (none else 4)) == 4",
  );
});

test("a card may be named by a number", () => {
  const table = "cards: { card: { every: { number: 3..5 } } }\nzones: { offer: {} }";
  holds(table, [{ create: 4, in: "offer" }], "top(offer).number == 4", "offer has 4");
});

test("a formula can be read for any player", () => {
  const table = "players: 3\nvalues: { coins: { per: player, start: seat } }\ndefine: { double: coins * 2 }";
  holds(table, [], "double == 2", "left.double == 4", "sum(players.double) == 12");
});
