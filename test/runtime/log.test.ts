// What a seat reads: the log's sentences, its view's values, and the words of its moves.
import { expect, test } from "vitest";
import { logOf } from "../../src/present/narrator/log.ts";
import { gameOf } from "./games.ts";

const sentences = (match, seat) => logOf(match, seat).flatMap(({ text }) => text || []);
const WAIT = "\n  - { choose: wait, from: 1..2 }\n  - win: me";

test("values that are hidden, worked out or noted", () => {
  const match = gameOf(`players: 2
values:
  picks: 0
  worth: { per: player, see: owner, is: sum(hand.cost) }
cards:
  Mill: { in: town, cost: 3 }
  Barn: { in: town, cost: 1 }
zones: { hand: { per: player, see: owner }, town: {} }
hide: [picks]
turn:
  - { choose: card, from: town, note: makes $(worth + card.cost) }
  - { move: card, to: hand }
  - picks += 1`).start();
  expect(match.decision(1).actions[0].choices.map(({ note }) => note)).toEqual(["makes 3", "makes 1"]);
  match.play(1, "Mill");
  expect([0, 1, 2].map((seat) => match.view(seat).players[0].values.worth)).toEqual([null, 3, null]);
  expect(JSON.stringify([match.view(1), logOf(match, 1)])).not.toMatch(/picks/i);
});

test("dice that are cards go by their faces", () => {
  const match = gameOf(`players: 2
cards:
  die: { in: cup, copies: 3, faces: 1..6 }
zones: { cup: { per: player, see: owner } }
flow:
  - { choose: ready, from: 1..2 }
  - roll: cup
  - { choose: dice, from: cup, count: 1..3 }
  - reveal: dice${WAIT}`).start();
  match.fix({ rolls: [1, 5, 5] });
  match.play(1, "1");
  expect([...match.moves(1)]).toContain("dice 1 5 5");
  match.play(1, "5 5");
  const shown = "Shown from South's cup: 2 dice showing 5 and 5";
  expect(sentences(match, 1)).toEqual(["South rolls 1, 5, 5", shown]);
  expect(sentences(match, 2)).toEqual(["South rolls in secret", shown]);
});

test("a run of changes is one sentence, and a move is not said twice", () => {
  const match = gameOf(`players: 2
values: { coins: { per: player }, level: 0 }
cards: { pawn: {} }
zones: { board: { grid: 3x1, holds: 1 } }
actions:
  step:
    pick: { to: board where empty(it) }
    do: [{ move: a1.cards, to: to }]
flow:
  - { create: pawn, in: [a1, b1] }
  - { repeat: 3, do: [coins += 2] }
  - level = 4
  - act: [step]${WAIT}`).start();
  match.play(1, "step c1");
  expect(sentences(match, 2)).toEqual([
    "South's pawn is put on a1 and b1",
    "South gains 6 coins, and has 6",
    "Level is now 4",
    "South moves the pawn from a1 to c1",
  ]);
});

test.each([
  [
    "a number, and a roll of it",
    "{ choose: guess, from: 3..4, see: all }",
    "{ roll: d6, as: die }",
    "3",
    "South rolls 3",
  ],
  [
    "a word, and a card with that word in its name",
    "{ choose: guess, from: [Red, Blue], see: all }",
    "{ move: top(shop), to: hand }",
    "Red",
    "South takes Red Fox from the shop",
  ],
  [
    "a kind, and a card of it that turns up",
    "{ choose: guess, from: beast, see: all }",
    "{ draw: 1, from: deck, to: hand }",
    "Owl",
    "South draws Owl from the deck",
  ],
])("a pick keeps its line beside what only looks like it: %s", (_, choice, effect, pick, next) => {
  const match = gameOf(`players: 2
cards:
  beast: { list: [{ name: Owl, in: deck }, { name: Red Fox, in: shop }] }
zones: { deck: { see: nobody }, shop: {}, hand: { per: player, see: owner } }
flow:
  - ${choice}
  - ${effect}${WAIT}`).start({ fixed: { rolls: [3] } });
  match.play(1, pick);
  expect(sentences(match, 1)).toEqual([`South guesses ${pick}`, next]);
});

test("the log does not tell where a piece goes on a hidden board", () => {
  const match = gameOf(`players: 2
cards: { ship: { in: dock } }
zones:
  dock: { per: player }
  sea: { per: player, grid: 3x3, holds: 1, see: owner, backs: owner }
flow:
  - { choose: cell, from: sea }
  - { move: dock, to: cell }${WAIT}`).start();
  match.play(1, "c2");
  expect(JSON.stringify(logOf(match, 1))).toMatch(/c2/);
  expect(JSON.stringify([logOf(match, 0), logOf(match, 2)])).not.toMatch(/c2/);
});

test("pass declines an optional choice, and only that", () => {
  const match = gameOf(`players: 1\nflow:\n  - { choose: raise, from: 1..3, optional: true }${WAIT}`).start();
  match.play(1, "pass");
  expect(match.history[1].move).toBe("raise none");
  expect(() => match.play(1, "pass")).toThrow("You may not pass here. Choose 1 or 2.");
});

test("a hidden card that pays is not named", () => {
  const match = gameOf(`players: 2
values: { coins: { per: player } }
cards:
  Purse: { in: hand, state: { gold: 2 } }
zones: { hand: { per: player, see: owner } }
flow:
  - { pay: 1, from: first(hand).gold, to: coins }${WAIT}`).start();
  expect(sentences(match, 1)).toEqual(["South gets 1 coin from Purse in South's hand"]);
  expect(sentences(match, 2)).toEqual(["South gets 1 coin from card 1 of South's hand"]);
  expect(JSON.stringify(match.events(2))).not.toMatch(/Purse/);
});

test("the picks of a card are told only to those who see it", () => {
  const game = gameOf(`players: 2
values: { points: 0 }
cards:
  Ace: { in: hand, pick: { heal: [x, y] }, do: [points += 1] }
  Bomb: { in: hand, pick: { blast: [p, q] }, do: [points += 1] }
zones: { hand: { per: player, see: owner } }
flow:
  - { choose: card, from: hand }
  - use: card${WAIT}`);
  const [ace, bomb] = [
    ["Ace", "x"],
    ["Bomb", "q"],
  ].map((moves) => {
    const match = game.start();
    for (const move of moves) match.play(1, move);
    return match;
  });
  expect(sentences(bomb, 1)).toContain("South picks q as the blast");
  for (const seat of [0, 2]) expect(logOf(bomb, seat)).toEqual(logOf(ace, seat));
});
