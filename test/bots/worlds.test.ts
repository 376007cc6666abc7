// What a bot imagines must vary, conserve the cards, and agree with all that its seat was shown.
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.ts";
import { bundledGames } from "../../src/host/files.ts";
import { choicesOf } from "../../src/runtime/index.ts";
import { Masker } from "../../src/runtime/seat/masker.ts";
import { viewOf } from "../../src/runtime/seat/view.ts";
import { bundled, gameOf } from "../runtime/games.ts";
import { imagine, names } from "./table.ts";

const CARDS = `players: 2
cards:
  card: { in: deck, every: { rank: 1..9 } }
zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }
  box: { see: nobody }
`;
const DEAL = `
  - shuffle: deck
  - { deal: 3, from: deck, to: players.hand }`;
const WAIT = `
  - { choose: wait, from: 1..2, by: first(seats) }
  - win: nobody`;

/** A match of this flow, after these moves. */
function played(text, moves = [], seed = 1) {
  const match = gameOf(text).start({ seed });
  for (const move of moves) {
    const [seat] = match.waiting();
    match.play(seat, move ?? [...match.moves(seat)][0]);
  }
  return match;
}

const distinct = (items) => [...new Set(items.map(String))].sort();
const rivalsHand = (view) => names(view.players[1].zones.hand);

describe("cards", () => {
  test("each unseen card is equally likely in each hidden place", () => {
    const match = played(`${CARDS}flow:${DEAL}${WAIT}`);
    const worlds = imagine(match, 1, 600);
    const unseen = [...names(match.openView().zones.deck), ...rivalsHand(match.openView())];
    for (const card of unseen) {
      const held = worlds.filter((world) => rivalsHand(world).includes(card)).length;
      expect(Math.abs(held - 300)).toBeLessThan(50);
    }
    expect(distinct(worlds.map((world) => [...names(world.zones.deck), ...rivalsHand(world)].sort()))).toEqual([
      String(unseen.sort()),
    ]);
  });

  test("a rival who failed to follow suit has none, and one who followed may have any", () => {
    const text = `${CARDS}  pile: {}
flow:${DEAL}
  - { choose: led, from: "(left.hand where rank <= 4) else left.hand", by: left }
  - { move: led, to: pile }${WAIT}`;
    const matches = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((seed) => played(text, [undefined], seed));
    const mayHoldLow = (match) =>
      imagine(match, 1, 30)
        .flatMap(rivalsHand)
        .some((name) => Number(name) <= 4);
    const hasFollowed = (match) => match.view(1).zones.pile[0].rank <= 4;
    const hasLowUnseen = (match) =>
      [...match.openView().zones.deck, ...match.openView().players[1].zones.hand].some(({ rank }) => rank <= 4);
    expect(new Set(matches.filter(hasLowUnseen).map(hasFollowed)).size).toBe(2);
    for (const match of matches.filter(hasLowUnseen)) expect(mayHoldLow(match)).toBe(hasFollowed(match));
  });

  test("a card that was passed on stays in the rival's hand", () => {
    const match = played(
      `${CARDS}flow:${DEAL}
  - { choose: gift, from: hand }
  - { move: gift, to: left.hand }${WAIT}`,
      [undefined],
    );
    const hands = imagine(match, 1, 40).map(rivalsHand);
    expect(distinct(hands.map((hand) => hand[3]))).toEqual([rivalsHand(match.openView())[3]]);
    expect(distinct(hands).length).toBeGreaterThan(10);
  });

  test("of a hand that was shown, any one card may have been put away", () => {
    const match = played(
      `${CARDS}flow:${DEAL}
  - { reveal: left.hand, to: me }
  - { choose: junk, from: left.hand, by: left }
  - { move: junk, to: box }${WAIT}`,
      [undefined],
    );
    const real = match.openView();
    const hand = [...rivalsHand(real), ...names(real.zones.box)].sort();
    const worlds = imagine(match, 1, 40);
    expect(distinct(worlds.map((world) => names(world.zones.box)))).toEqual(hand);
    expect(distinct(worlds.map((world) => [...rivalsHand(world), ...names(world.zones.box)].sort()))).toEqual([
      String(hand),
    ]);
  });

  test("a look at the top card follows it into the hand that draws it", () => {
    const match = played(`${CARDS}flow:${DEAL}
  - let peeked = top(deck)
  - { reveal: peeked, to: me }
  - { draw: 1, from: deck, to: left.hand }${WAIT}`);
    expect(distinct(imagine(match, 1, 40).map((world) => rivalsHand(world)[3]))).toEqual([
      rivalsHand(match.openView())[3],
    ]);
  });

  test("a card that is shuffled in may be anywhere in that zone, and nowhere else", () => {
    const match = played(`${CARDS}flow:${DEAL}
  - { move: first(hand), to: deck }
  - shuffle: deck${WAIT}`);
    const card = match.events(1).findLast(({ type }) => type === "move").cards[0].name;
    expect(distinct(imagine(match, 1, 60).map((world) => names(world.zones.deck).indexOf(card)))).toEqual([
      "0",
      "1",
      "2",
      "3",
    ]);
  });

  test("hidden cards keep their backs", () => {
    const text = CARDS.replace(
      "card: { in: deck, every: { rank: 1..9 } }",
      `low: { in: deck, back: red, every: { rank: 1..5 } }
  high: { in: deck, back: blue, every: { rank: 6..9 } }`,
    );
    const match = played(`${text}flow:${DEAL}${WAIT}`);
    const backs = (view) => [...view.zones.deck, ...view.players[1].zones.hand].map(({ rank }) => rank > 5);
    const worlds = imagine(match, 1, 30);
    expect(distinct(worlds.map(backs))).toEqual([String(backs(match.openView()))]);
    expect(distinct(worlds.map(rivalsHand)).length).toBeGreaterThan(1);
  });

  test("cards are conserved where not even their backs are shown", () => {
    const match = played(
      `${CARDS.replace("see: owner", "see: owner, backs: owner").replace("see: nobody", "see: nobody, backs: false")}flow:${DEAL}${WAIT}`,
    );
    const worlds = imagine(match, 1, 30);
    const all = (view) => [view.zones.deck, ...view.players.map(({ zones }) => zones.hand)].flatMap(names).sort();
    expect(distinct(worlds.map(all))).toEqual(["1,2,3,4,5,6,7,8,9"]);
    expect(distinct(worlds.map((world) => names(world.players[0].zones.hand)))).toEqual([
      String(names(match.view(1).players[0].zones.hand)),
    ]);
    expect(distinct(worlds.map(rivalsHand)).length).toBeGreaterThan(5);
  });
});

describe("other secrets", () => {
  const SECRET = "players: 2\nvalues:\n  secret: { see: nobody }\nflow:";
  const secrets = (match) => distinct(imagine(match, 1, 80).map(({ values }) => values.secret));

  test("a hidden roll may be anything that agrees with what was said of it", () => {
    const match = played(`${SECRET}
  - { roll: d6, as: secret }
  - say: It leaves $(secret % 2) over.${WAIT}`);
    expect(secrets(match)).toEqual(match.openView().values.secret % 2 ? ["1", "3", "5"] : ["2", "4", "6"]);
  });

  test("a die that is rolled under a cup may show any face", async () => {
    const match = (await bundled("liars-dice", { set: { dice: 1 } })).start({ seed: 1 });
    const faces = imagine(match, 1, 80).map(({ players }) => players[1].zones.cup[0].face);
    expect(distinct(faces)).toEqual(["1", "2", "3", "4", "5", "6"]);
  });

  test("a rival's hidden choice may be any that was open to it", () => {
    expect(secrets(played(`${SECRET}\n  - { choose: secret, from: 4..6, by: left }${WAIT}`, ["secret 5"]))).toEqual([
      "4",
      "5",
      "6",
    ]);
  });

  test("hidden teams keep their sizes, and follow the evidence", async () => {
    const game = await bundled("traitors", { players: 7 });
    const match = game.start({ seed: 3 });
    const random = choicesOf(3);
    const wreckers = (view) => view.players.filter(({ team }) => team === "wrecker").map(({ seat }) => seat);
    const keeper = () => match.waiting().find((seat) => match.view(seat).players[seat - 1].team === "keeper");
    let watch;
    while (!keeper() || !names(match.view(0).zones.counted).includes("Douse")) {
      const [first] = match.waiting();
      if (match.decision(first).actions[0].name === "deed") watch = match.waiting();
      match.playAtRandom(random);
    }
    const teams = imagine(match, keeper(), 60).map(wreckers);
    expect(distinct(teams.map((team) => team.length))).toEqual([String(wreckers(match.openView()).length)]);
    expect(teams.every((team) => !team.includes(keeper()) && team.some((seat) => watch.includes(seat)))).toBe(true);
    expect(distinct(teams).length).toBeGreaterThan(3);
  });

  test.each([
    ["a local that was read from a hidden card", "- shuffle: deck\n  - let answer = top(deck).rank"],
    ["a local that was drawn at random", "- { random: answer, from: 1..9 }"],
    [
      "a local that a hidden card's branch set",
      "- shuffle: deck\n  - let answer = 1\n  - { if: top(deck).rank > 4, then: [answer = 2] }",
    ],
    [
      "a card that a local points at",
      "- let marked = first(deck)\n  - shuffle: deck\n  - let answer = position(deck, marked)",
    ],
  ])("a guess does not depend on %s", (_, steps) => {
    const game = gameOf(`${CARDS}flow:
  ${steps}
  - { choose: guess, from: 1..9 }
  - win: if guess == answer then me else left`);
    const guesses = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      createBot(game, "search:60", { seed: 1 }).choose(game.start({ seed }).knowledge(1)),
    );
    expect(distinct(guesses)).toHaveLength(1);
  });

  test.each([
    [
      "in turn",
      "- { choose: hidden, from: 1..3, by: left }\n  - { choose: guess, from: 1..3 }\n  - win: if guess == hidden then me else left",
    ],
    [
      "sealed",
      "- together: players\n    do:\n      - { choose: mine, from: 1..3 }\n      - shown = mine\n  - win: if shown == left.shown then me else left",
    ],
  ])("a guess does not depend on a choice that was made %s", (_, steps) => {
    const game = gameOf(`players: 2\nvalues:\n  shown: { per: player }\nflow:\n  ${steps}`);
    const guesses = ["1", "2", "3"].map((move) => {
      const match = game.start();
      match.play(2, move);
      return createBot(game, "search:60", { seed: 1 }).choose(match.knowledge(1));
    });
    expect(distinct(guesses)).toHaveLength(1);
  });

  test("a local that comes of the seat's own cards is known", () => {
    const game = gameOf(`${CARDS}flow:${DEAL}
  - let answer = max(hand.rank)
  - { choose: guess, from: 1..9 }
  - win: if guess == answer then me else left`);
    for (const seed of [1, 2, 3]) {
      const match = game.start({ seed });
      match.play(1, createBot(game, "search:100", { seed }).choose(match.knowledge(1)));
      expect(match.result().winners).toEqual([1]);
    }
  });

  test("a game that goes on under new rules forgets, and does not cheat", async () => {
    const game = await bundled("mastermind");
    const guesses = ["red red red red", "blue green white yellow"].map((code) => {
      const match = game.start();
      match.play(2, code);
      const resumed = game.resume(match.position().position);
      expect(distinct(imagine(resumed, 1, 20).map(({ zones }) => names(zones.code))).length).toBeGreaterThan(10);
      return createBot(game, "casual", { seed: 1 }).choose(resumed.knowledge(1));
    });
    expect(guesses[0]).toBe(guesses[1]);
  });
});

const games = [];
for (const { name } of await bundledGames()) if (!(await bundled(name)).rules.free) games.push(name);

test.each(games)("every world of %s looks to the seat as the real one does", async (name) => {
  const game = await bundled(name, {
    players: Math.min((await bundled(name)).info.players.max, Math.max(3, (await bundled(name)).info.players.min)),
  });
  const [match, random] = [game.start({ seed: 4 }), choicesOf(4)];
  const census = (view) =>
    JSON.stringify(view)
      .match(/"name":"[^"]*"/g)
      .sort()
      .join();
  for (let moves = 0; moves < 26 && !match.result(); moves++, match.playAtRandom(random)) {
    if (moves % 21 !== 4) continue;
    const [seat] = match.waiting();
    for (const view of imagine(match, seat, 2, (machine) => viewOf(machine, new Masker(machine), seat)))
      expect(view).toEqual(match.view(seat));
    if (!game.program.createsPieces) expect(census(imagine(match, seat, 1)[0])).toBe(census(match.openView()));
  }
});
