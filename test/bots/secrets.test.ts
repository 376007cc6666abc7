// The second seat puts away an Ace or a Bomb, and the rules then do something unseen that depends on which. The first
// seat cannot tell the two games apart, so its bots, and so its hints, must not either.
import { describe, expect, test } from "vitest";
import { createBot, trainNow } from "../../src/bots/index.ts";
import { gameOf } from "../runtime/games.ts";
import { featuresOf, imagine } from "./table.ts";

const TABLE = `players: 2
cards:
  secret:
    state: { armed: 0 }
    in: hand
    list: [{ name: Ace, power: 1 }, { name: Bomb, power: 5 }]
zones:
  hand: { per: player, see: owner }
  vault: { per: player, see: owner }
bots:
  wary: { prefer: { go: if (go == high) == (sum(last(seats).vault.armed) > 0) then 1 else 0 } }
`;
const PUT_AWAY = `
      - { choose: s, from: hand }
      - { move: s, to: vault }`;
const ASK = "{ choose: go, from: [low, high], by: first(seats) }";

/** The first seat wins if it guesses whether the card was armed. */
const arming = (step) => `${TABLE}flow:
  - each: last(seats)
    do:${PUT_AWAY}
      - ${step}
  - ${ASK}
  - win: if (go == high) == (sum(last(seats).vault.armed) > 0) then first(seats) else last(seats)`;

/** The first seat wins if it guesses, during the second seat's turn, who has the next. */
const passing = (steps) => `${TABLE}values:
  guess: 0
define:
  again: [next: me]
  wonder: [${ASK}, guess = if go == high then 2 else 1]
flow:
  - next: last(seats)
  - until: guess > 0
    turns:${PUT_AWAY}
      ${steps}
  - win: if (guess == 2) == (active == last(seats)) then first(seats) else last(seats)`;

const PAIRS = {
  "a state that is set in a branch": arming("{ if: s.power > 2, then: [s.armed = 1] }"),
  "a state that is set on the cards which pass a test": arming("(vault where power > 2).armed = 1"),
  "a state that is set in a loop": arming("{ repeat: s.power - 1, do: [s.armed += 1] }"),
  "a state that is paid a secret": arming("{ pay: s.power - 1, to: s.armed }"),
  "a state that is set to a secret": arming("s.armed = s.power - 1"),
  "a `next` in a branch": passing("- { if: s.power > 2, then: [next: me] }\n      - run: wonder"),
  "a `next` in named steps": passing("- { if: s.power > 2, then: [run: again] }\n      - run: wonder"),
  "a `next` to a secret player": passing("- next: if s.power > 2 then me else left\n      - run: wonder"),
  "a `next` in an earlier round of a loop": passing(
    "- { for: n in 1..2, do: [{ if: n == 2, then: [run: wonder] }, { if: s.power > 2, then: [run: again] }] }",
  ),
};

const SEEDS = [1, 2, 3, 4, 5, 6];
const described = (_machine, { inspector }) => inspector.describe();

function expectAlike(game, [one, other], specs) {
  const shown = (match) => [match.view(1), match.events(1), match.waiting(), [...match.moves(1)]];
  expect(shown(one)).toEqual(shown(other));
  expect(one.openView()).not.toEqual(other.openView());
  expect(imagine(one, 1, 6, described)).toEqual(imagine(other, 1, 6, described));
  expect(featuresOf(one, 1)).toEqual(featuresOf(other, 1));
  const weights = specs.includes("expert") ? trainNow(game, { seed: 1, games: 4 }) : undefined;
  for (const spec of specs) {
    const moves = (match) =>
      SEEDS.slice(spec === "expert" ? -1 : 0).map((seed) =>
        createBot(game, spec, { seed, learnt: () => weights }).choose(match.knowledge(1)),
      );
    expect(moves(one), spec).toEqual(moves(other));
  }
}

describe.each(Object.entries(PAIRS))("%s", (_, text) => {
  const game = gameOf(text);
  const matches = ["Ace", "Bomb"].map((card) => {
    const match = game.start({ seed: 1 });
    match.play(2, card);
    return match;
  });

  test("is hidden from the other seat's bots", () => expectAlike(game, matches, ["search:20", "wary", "deduce"]));

  test("is imagined both ways", () => {
    const winners = imagine(matches[0], 1, 30, (_machine, state) => {
      state.answer(1, state.choices(1).all().next().value);
      state.playOut();
      return state.winners;
    });
    expect(new Set(winners)).toEqual(new Set([1 << 1, 1 << 2]));
  });
});

const DECK = `players: 2
cards:
  card: { in: deck, state: { armed: 0 }, every: { rank: 1..4 } }
  Compass: { in: table, state: { aim: none } }
zones:
  deck: { see: nobody }
  box: { see: nobody }
  table: {}
flow:`;

test.each([
  [
    "a card that an open card's state names",
    `
  - first(table).aim = first(deck)
  - shuffle: deck
  - { choose: guess, from: 1..4 }
  - win: if guess == position(deck, first(table).aim) then me else left`,
  ],
  [
    "a card whose state was set",
    `
  - { deal: 1, from: deck, to: box }
  - first(deck).armed = 1
  - shuffle: deck
  - { deal: 1, from: deck, to: box }
  - { choose: guess, from: 0..1 }
  - win: if guess == sum(box.armed) then me else left`,
  ],
])("a shuffle loses %s", (_, steps) => {
  const game = gameOf(DECK + steps);
  const [first, ...others] = SEEDS.map((seed) => game.start({ seed }));
  const differing = others.filter((match) => JSON.stringify(match.history) !== JSON.stringify(first.history));
  expect(differing.length).toBeGreaterThan(2);
  for (const match of differing) expectAlike(game, [first, match], ["search:20", "learned", "expert"]);
});
