import { expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { logOf } from "../../src/present/narrator/log.ts";
import { Game } from "../../src/runtime/index.ts";
import { diagnose, sourceOf } from "./harness.ts";

const game = `
players: 2
values:
  picks: 0
  worth: { per: player, see: owner, is: sum(hand.cost) }
  lead: { see: all, is: max(players.worth) }
cards:
  Mill: { in: town.Ford, cost: 3, wage: 2, modified: May }
  Barn: { in: town.Ford, cost: 1 }
zones:
  hand: { per: player, see: owner }
  town:
    cells: [{ name: Ford, toll: 1, water: 4 }]
hide: [wage, water, picks]
turn:
  - choose: card
    from: Ford.cards
    note: makes $(worth + card.cost)
  - move: card
    to: hand
  - picks += 1
`;

const start = () => new Game(compile(sourceOf(game)).rules).start();

test("hidden fields are in no view", () => {
  const cards = [
    { name: "Mill", cost: 3 },
    { name: "Barn", cost: 1 },
  ];
  expect(start().view(1).zones.town).toEqual([{ name: "Ford", values: { toll: 1 }, cards }]);
});

test("a slip under hide is an error", () => {
  expect(diagnose(game.replace("water, picks]", "waters]"))).toMatchObject([{ hint: "Did you mean `water`?" }]);
});

test("a value that is worked out cannot be assigned", () => {
  expect(diagnose(game.replace("picks += 1", "worth += 1"))).toMatchObject([{ message: "`worth` cannot be changed." }]);
});

test("a message picks between phrases", () => {
  const say = '$n $(if n == 1 then "gold coin" else "gold coins")';
  const text = `flow:\n  - for: n in 1..2\n    do:\n      - say: ${say}\n  - win: me`;
  const lines = logOf(new Game(compile(sourceOf(text)).rules).start(), 1).map(({ text }) => text);
  expect(lines).toEqual(expect.arrayContaining(["1 gold coin", "2 gold coins"]));
});

test("a value that everyone sees, and that is worked out from a secret, gets a warning", () => {
  expect(diagnose(game)).toEqual([]);
  expect(diagnose(game.replace("see: all, ", ""))).toMatchObject([{ severity: "warning", code: "leak", line: 6 }]);
});
