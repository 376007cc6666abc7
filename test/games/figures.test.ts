// The games against figures that were worked out without them.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseDocument } from "yaml";
import { createBot } from "../../src/bots/index.ts";
import { choicesOf, Playtester } from "../../src/runtime/index.ts";
import { expectConservation } from "../runtime/conservation.ts";
import { bundled, gameOf, tablesOf } from "../runtime/games.ts";

const DIE = [1, 2, 3, 4, 5, 6];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers) => sum(numbers) / numbers.length;
const valuesOf = (match, seat) => match.view(0).players[seat - 1].values;

function played(match, seat, move, rolls = []) {
  const copy = match.clone();
  copy.fix({ rolls });
  copy.play(seat, move);
  return copy;
}

test.each(await tablesOf(["snap", "mastermind", "machi-koro"]))(
  "1,000 random games of %s for %i end, and lose no card",
  async (name, players) => expectConservation(await bundled(name, { players }), 1000),
);

describe("Snap", () => {
  test.each([
    ["by_rank", 0.210214, 20_000],
    ["by_suit", 0.001032, 100_000],
  ])("26 rounds %s pass without a match with probability %f", (compare, chance, games) => {
    // Nobody calls here, and the first match is everyone's defeat.
    const file = parseDocument(readFileSync("games/snap.yaml", "utf8"));
    file.setIn(["turn", file.get("turn").items.findIndex((step) => step.has("race"))], {
      if: "matching",
      then: [{ lose: "seats" }],
    });
    const tester = new Playtester(gameOf(String(file), { players: 2, set: { compare } }));
    let quiet = 0;
    for (let seed = 0; seed < games; seed++) quiet += Number(tester.play(seed).result.outcome !== "defeat");
    const standardError = Math.sqrt((chance * (1 - chance)) / games);
    expect(Math.abs(quiet / games - chance)).toBeLessThan(3.5 * standardError);
  });

  test("a round without a match passes after 1 second", async () => {
    const match = (await bundled("snap")).start({ seed: 1 });
    const [south, north] = match.view(0).players.map(({ zones }) => zones.pile.at(-1).rank);
    expect(south).not.toBe(north);
    expect(match.decision(1).within).toBe(1000);
  });

  test.each([
    ["easy", 1000, 2000],
    ["medium", 600, 1500],
    ["hard", 400, 1000],
  ])("the %s opponent takes from %i to %i ms, drawn anew each round", async (name, least, most) => {
    const bot = createBot(await bundled("snap"), name, { seed: 1 });
    const times = Array.from({ length: 500 }, () => bot.reaction([]));
    expect(Math.min(...times)).toSatisfy((time) => time >= least && time < least + 20);
    expect(Math.max(...times)).toSatisfy((time) => time <= most && time > most - 20);
  });
});

test("Mastermind: red red yellow yellow splits the 1,296 codes as the feedback table says", async () => {
  const start = (await bundled("mastermind")).start();
  const table = Array.from({ length: 5 }, () => Array(5).fill(0));
  for (const code of start.moves(2)) {
    const match = played(played(start, 2, code), 1, "red red yellow yellow");
    const { black, white } = match.view(1).zones.rows[0].values;
    table[black][white]++;
  }
  expect(table).toEqual([
    [256, 256, 96, 16, 1],
    [256, 208, 36, 0, 0],
    [114, 32, 4, 0, 0],
    [20, 0, 0, 0, 0],
    [1, 0, 0, 0, 0],
  ]);
});

test("Machi Koro: the market and the plans hold the published cards", async () => {
  const { zones, players } = (await bundled("machi-koro")).start().view(0);
  const cards = [...zones.market, ...players[0].zones.plans];
  const rows = cards.map(({ name, color, rolls, cost }) => {
    const copies = cards.filter((card) => card.name === name).length;
    return `${copies} ${name}, ${color}, cost ${cost}${rolls?.length ? `, on ${rolls.join(" or ")}` : ""}`;
  });
  expect([...new Set(rows)]).toEqual([
    "6 Wheat Field, blue, cost 1, on 1",
    "6 Ranch, blue, cost 1, on 2",
    "6 Bakery, green, cost 1, on 2 or 3",
    "6 Cafe, red, cost 2, on 3",
    "6 Convenience Store, green, cost 2, on 4",
    "6 Forest, blue, cost 3, on 5",
    "4 Stadium, purple, cost 6, on 6",
    "4 TV Station, purple, cost 7, on 6",
    "4 Business Center, purple, cost 8, on 6",
    "6 Cheese Factory, green, cost 5, on 7",
    "6 Furniture Factory, green, cost 3, on 8",
    "6 Mine, blue, cost 6, on 9",
    "6 Family Restaurant, red, cost 3, on 9 or 10",
    "6 Apple Orchard, blue, cost 3, on 10",
    "6 Farmers Market, green, cost 2, on 11 or 12",
    "1 Train Station, orange, cost 4",
    "1 Shopping Mall, orange, cost 10",
    "1 Amusement Park, orange, cost 16",
    "1 Radio Tower, orange, cost 22",
  ]);
});

test("Pig: the default bot holds at 20, which earns 8.1418 points a turn", async () => {
  const game = await bundled("pig", { players: 2 });
  const bot = createBot(game, undefined);
  const byPot = new Map();
  const worth = (match) => {
    const { active, values } = match.view(0);
    if (active !== 1) return valuesOf(match, 1).score;
    if (!byPot.has(values.pot)) {
      const move = bot.choose(match.knowledge(1));
      byPot.set(values.pot, mean(DIE.map((roll) => worth(played(match, 1, move, [roll])))));
    }
    return byPot.get(values.pot);
  };
  expect(worth(game.start())).toBeCloseTo(8.1418, 4);
});

test("Snakes and Ladders takes one player 39.2251 turns", async () => {
  const game = await bundled("snakes-and-ladders", { players: 1 });
  // Where each roll leads from each square, as the game has it.
  const onward = new Map();
  const visit = (match) => {
    const { square } = valuesOf(match, 1);
    if (!match.result() && !onward.has(square)) {
      onward.set(square, []);
      onward.set(
        square,
        DIE.map((roll) => visit(played(match, 1, "roll", [roll]))),
      );
    }
    return square;
  };
  visit(game.start());
  const turns = Array(101).fill(0);
  for (let round = 0; round < 1000; round++) {
    for (const [square, goals] of onward) turns[square] = 1 + mean(goals.map((goal) => turns[goal]));
  }
  expect(turns[0]).toBeCloseTo(39.2251, 4);
});

test("Kuhn poker at random is worth exactly 1/8 of a chip to the first player", async () => {
  const game = await bundled("kuhn-poker");
  const worth = (match) => {
    const [seat] = match.waiting();
    if (!seat) return valuesOf(match, 1).chips - 2;
    return mean([...match.moves(seat)].map((move) => worth(played(match, seat, move))));
  };
  const deals = ["JQK", "JKQ", "QJK", "QKJ", "KJQ", "KQJ"].map((ranks) => [...ranks].map((rank) => `${rank} spades`));
  expect(mean(deals.map((shuffle) => worth(game.replay([{ chance: [{ shuffle }] }]))))).toBe(1 / 8);
});

test("a deal of Hearts scores 26 in all, or 26 for each of three players", async () => {
  // Any score ends the game, so it lasts one deal.
  const game = await bundled("hearts", { set: { target: 1 } });
  for (let seed = 0; seed < 40; seed++) {
    const [match, random] = [game.start({ seed }), choicesOf(seed)];
    while (!match.result()) match.playAtRandom(random);
    const scores = [1, 2, 3, 4].map((seat) => valuesOf(match, seat).score).sort((a, b) => a - b);
    expect(sum(scores) === 26 || scores.join() === "0,26,26,26", `seed ${seed}: ${scores}`).toBe(true);
  }
});

test("Spades between random bidders ends at -200, and never at 500", async () => {
  const game = await bundled("spades");
  for (let seed = 0; seed < 25; seed++) {
    const [match, random] = [game.start({ seed }), choicesOf(seed)];
    while (!match.result()) match.playAtRandom(random);
    const [one, other] = match.view(0).teams.map(({ values }) => values.score);
    expect(Math.min(one, other)).toBeLessThanOrEqual(-200);
    expect(Math.max(one, other)).toBeLessThan(500);
    expect(match.result()).toEqual({ outcome: "win", winners: one > other ? [1, 3] : [2, 4] });
  }
});

test.each([
  ["love-letter", { Guard: 5, Priest: 2, Baron: 2, Handmaid: 2, Prince: 2, King: 1, Countess: 1, Princess: 1 }],
  [
    "sushi-go",
    {
      ...{ Tempura: 14, Sashimi: 14, Dumpling: 14, "Maki 1": 6, "Maki 2": 12, "Maki 3": 8 },
      ...{ "Egg Nigiri": 5, "Salmon Nigiri": 10, "Squid Nigiri": 5, Pudding: 10, Wasabi: 6, Chopsticks: 4 },
    },
  ],
])("%s has the published deck", async (name, deck) => {
  const { zones, players } = (await bundled(name)).start().openView();
  const found = {};
  for (const card of [zones, ...players.map((player) => player.zones)].flatMap(Object.values).flat()) {
    found[card.name] = (found[card.name] ?? 0) + 1;
  }
  expect(found).toEqual(deck);
});

describe("Eleven Peaks", () => {
  const throws = DIE.flatMap((a) => DIE.flatMap((b) => DIE.flatMap((c) => DIE.map((d) => [a, b, c, d]))));

  test.each([
    [[6, 7, 8], 1192, [3, 3, 3, 4], [4, 4, 4, 4]],
    [[2, 3, 12], 568, [1, 1, 1, 2], [6, 6, 6, 6]],
  ])("with climbers on %j, %i of the 1,296 throws can be climbed", async ([low, , high], safe, first, second) => {
    const match = (await bundled("eleven-peaks", { players: 2 })).start({ seed: 1 });
    // The first throw is made before any can be fixed, so it is the second player who climbs.
    match.play(1, [...match.moves(1)][0]);
    const begun = played(played(match, 1, "answer no", first), 2, `peak ${low}`);
    const ready = played(played(begun, 2, "answer yes", second), 2, `peak ${high}`);
    const climbed = throws.filter((dice) => played(ready, 2, "answer yes", dice).view(0).active === 2);
    expect(climbed.length).toBe(safe);
  });
});
