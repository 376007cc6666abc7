import { expect, test } from "vitest";
import { Game } from "../../src/runtime/index.ts";
import { gameOf } from "./games.ts";

const DEALT_AS = `
players: 2
values: { got: 0 }
zones: { deck: {}, field: {} }
cards: { A: { in: deck, power: 5 } }
triggers: [{ on: "enter(card, field)", do: [{ choose: bonus, from: 1..2 }, got += bonus] }]
flow:
  - { deal: 1, from: deck, to: field, as: dealt }
  - got += 10 * dealt.power
  - win: me`;

test.each([
  ["outlasts a trigger's question", undefined, 51],
  ["is lost at that question under revision 1, as in the first release", 1, 1],
])("a card that is dealt `as` a local %s", (_, revision, got) => {
  const match = new Game({ ...gameOf(DEALT_AS).rules, revision }).start({ seed: 1 });
  match.play(1, "bonus 1");
  expect(match.view(1).values.got).toBe(got);
});
