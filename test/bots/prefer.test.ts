import { expect, test } from "vitest";
import { createBot } from "../../src/bots/index.ts";
import { bundled, gameOf } from "../runtime/games.ts";
import { against, playGame } from "./table.ts";

const move = (game, seed = 0, seat = 1) =>
  createBot(game, undefined, { seed: 1 }).choose(game.start({ seed }).knowledge(seat));

test("Machi Koro's default bot wins at least 80% against random", async () => {
  expect(against(await bundled("machi-koro"), undefined, 30).won).toBeGreaterThanOrEqual(24);
});

const peeking = (steps) =>
  gameOf(`players: 1
cards:
  card: { in: deck, every: { rank: 1..9 } }
zones:
  deck: { see: nobody }
flow:
  - shuffle: deck${steps}
  - { choose: guess, from: 1..9 }
  - if: guess == top(deck).rank
    then: [win: me]
  - lose: me
bots:
  cheat: { prefer: { guess: guess == top(deck).rank } }`);

test("a score cannot read a hidden card", () => {
  const game = peeking("");
  expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => move(game, seed))).size).toBe(1);
  expect(createBot(game, "cheat").reflex).toBeUndefined();
});

test("a score reads a card that the seat was shown", () => {
  const game = peeking("\n  - reveal: top(deck)");
  for (const seed of [1, 2, 3])
    expect(move(game, seed)).toBe(`guess ${game.start({ seed }).openView().zones.deck[8].name}`);
});

test("the best of a trillion moves is found without listing them", () => {
  const game = gameOf(`players: 1
flow:
  - { choose: digits, from: 0..9, count: 12, ordered: true, repeats: true }
  - win: me
bots:
  high: { prefer: { digits: sum(digits) } }`);
  expect(move(game)).toBe(`digits${" 9".repeat(12)}`);
});

test("in a race it calls a match, and is silent without one", async () => {
  const game = await bundled("snap", { set: { compare: "by_suit" } });
  const [match, bot] = [game.start({ seed: 2 }), createBot(game, "hard")];
  const calls = { pass: new Set(), snap: new Set() };
  while (!match.result()) {
    const [first, second] = match.view(1).players.map(({ zones }) => zones.pile.at(-1).suit);
    calls[bot.choose(match.knowledge(1))].add(first === second);
    match.timeOut();
  }
  expect(calls).toEqual({ pass: new Set([false]), snap: new Set([true]) });
});

test.each([
  ["easy", [], 1000, 2000],
  ["medium", [], 600, 1500],
  ["hard", [], 400, 1000],
  ["adaptive", [], 600, 1500],
  ["adaptive", [300, 700], 400, 600],
])("%s, after people's times of %j, reacts in %i to %i ms", async (name, times, min, max) => {
  const bot = createBot(await bundled("snap"), name);
  const drawn = Array.from({ length: 500 }, () => bot.reaction(times));
  const slack = (max - min) / 20;
  expect(Math.min(...drawn) - min).toSatisfy((over) => over >= 0 && over < slack);
  expect(max - Math.max(...drawn)).toSatisfy((under) => under >= 0 && under < slack);
});

test("the make-up of one's own cards is no secret, so a deck builder's bot needs no match", async () => {
  const game = await bundled("dominion");
  expect(createBot(game, "banker").reflex).toBeDefined();
  const { players } = playGame(game, ["banker", "banker"], 1).openView();
  const witches = ({ zones }) =>
    Object.values(zones)
      .flat()
      .filter(({ name }) => name === "Witch").length;
  expect(players.map(witches)).toEqual([2, 2]);
});

test("in Spades, the bot takes a trick that would break its partner's nil", async () => {
  const game = await bundled("spades");
  let covered = 0;
  for (let seed = 0; seed < 20; seed++) {
    const match = game.start({ seed });
    for (const [at, bid] of [0, 4, 4, 4].entries()) match.play(at + 1, `bid ${bid}`);
    const handOf = (seat) => match.openView().players[seat - 1].zones.hand.filter(({ suit }) => suit === "clubs");
    const height = ({ rank }) => "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").indexOf(rank);
    const [led, under] = [handOf(1), handOf(2)].map((cards, at) =>
      cards.toSorted((a, b) => height(a) - height(b)).at(at - 1),
    );
    if (!led || !under || height(under) > height(led) || !handOf(3).some((card) => height(card) > height(led)))
      continue;
    match.play(1, `pick "${led.name}"`);
    match.play(2, `pick "${under.name}"`);
    match.play(3, createBot(game, undefined, { seed }).choose(match.knowledge(3)));
    expect(height(match.openView().players[2].zones.played[0])).toBeGreaterThan(height(led));
    covered++;
  }
  expect(covered).toBeGreaterThan(1);
});
