import { expect, test } from "vitest";
import { gameOf } from "./games.ts";

const GAME = `players: 1
values: { bag: [] }
turn: [act: take]
actions:
  take:
    pick: { size: 1..3, item: "sorted(size..9 by 0 - it)" }
    do: [bag += size..item]
end: [{ when: turn == 9, winner: me }]`;

test.each([
  ["a view", (match) => match.view(1)],
  ["a decision", (match) => match.decision(1)],
  ["an offer", (match) => match.offer(1, ["take", "2"])],
  ["the moves", (match) => [...match.moves(1)]],
])("%s that is read right after another match's leaves the position as it was", (_, read) => {
  const game = gameOf(GAME);
  const [one, other] = [game.start(), game.start()];
  one.play(1, "take 3 6");
  other.view(1);
  read(one);
  one.play(1, "take 1 2");
  expect(one.view(1).values.bag).toEqual([3, 4, 5, 6, 1, 2]);
});
