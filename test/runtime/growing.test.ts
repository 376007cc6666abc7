import { expect, test } from "vitest";
import { choicesOf } from "../../src/runtime/index.ts";
import { gameOf } from "./games.ts";

test("the cells of a growing table are the occupied ones and their neighbours", () => {
  const game = gameOf(`
players: 1
cards: { tile: {} }
zones: { land: { grid: growing }, box: {} }
turn:
  - { create: tile, in: box }
  - { choose: cell, from: land }
  - { if: any(cell), then: [remove: cell.cards], else: [{ create: tile, in: cell }] }
end: [{ when: turn == 60, winner: me }]`);
  const nameOf = (x, y) =>
    `${y ? `${y > 0 ? "n" : "s"}${Math.abs(y)}` : ""}${x ? `${x > 0 ? "e" : "w"}${Math.abs(x)}` : ""}`;
  const [match, random, taken] = [game.start(), choicesOf(1), new Map()];
  while (!match.result()) {
    const around = [...taken.values()].flatMap(([x, y]) =>
      [0, 1, -1].flatMap((step) => [
        [x + step, y],
        [x, y + step],
      ]),
    );
    const cells = new Map(
      (around.length > 0 ? around : [[0, 0]]).map((at) => [`cell ${nameOf(...at) || "middle"}`, at]),
    );
    expect([...match.moves(1)].sort()).toEqual([...cells.keys()].sort());
    const [move, at] = [...cells][random.below(cells.size)];
    if (!taken.delete(move)) taken.set(move, at);
    match.play(1, move);
  }
});
