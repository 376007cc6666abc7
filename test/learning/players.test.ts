import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createBot, trainNow } from "../../src/bots/index.ts";
import { compileGame } from "../../src/core.ts";
import { bundledGames } from "../../src/host/files.ts";
import { bundled, gameOf } from "../runtime/games.ts";
import { market, NIM } from "./games.ts";

function botOf(game, spec, weights, seed = 1) {
  return createBot(game, spec, { seed, learnt: () => weights });
}

test("`learned` finds the winning rule of Nim", () => {
  const weights = trainNow(gameOf(NIM), { seed: 1, games: 4000 });
  for (const sticks of [5, 6, 7, 9, 10, 11]) {
    const game = gameOf(NIM.replace("21", `${sticks}`));
    expect(botOf(game, "learned", weights).choose(game.start().knowledge(1))).toBe(`some ${sticks % 4}`);
  }
});

test.each(["learned", "expert"])("%s does not haggle for ever with a player who turns every offer down", (spec) => {
  const game = gameOf(`players: 2
values: { coins: { per: player }, price: 0, trader: none }
turn:
  - { act: [offer, pass], repeats: true }
actions:
  offer:
    pick: { asked: 1..9 }
    do: [price = asked, trader = me, { act: [accept, pass], by: left }]
  accept: { do: [coins -= price, trader.coins += price] }
end: [{ when: turn == 12, winner: most(players by it.coins) }]`);
  const bot = botOf(game, spec, trainNow(game, { seed: 1, games: 100 }));
  const match = game.start({ seed: 1 });
  for (let moves = 0; moves < 40 && !match.result(); moves++) {
    const [seat] = match.waiting();
    match.play(seat, seat === 1 ? bot.choose(match.knowledge(1)) : "pass");
  }
  expect(match.result()).toBeTruthy();
});

test("`expert` proves a win that it has not learnt", () => {
  for (const sticks of [13, 14, 15]) {
    const game = gameOf(NIM.replace("21", `${sticks}`));
    const weights = trainNow(game, { seed: 1, games: 1 });
    expect(botOf(game, "expert", weights).choose(game.start().knowledge(1))).toBe(`some ${sticks % 4}`);
  }
});

test("`expert` finds the better bet by trying it, and no move is judged by the card that it would draw", () => {
  const game = gameOf(`players: 1
cards:
  card: { in: deck, every: { rank: 1..10 } }
zones: { deck: { see: nobody }, hand: { per: player, see: owner } }
flow:
  - shuffle: deck
  - { choose: bet, from: [low, high] }
  - { draw: 1, from: deck, to: hand }
  - if: (first(hand).rank > 8) == (bet == high)
    then: [win: me]
  - lose: me`);
  const [untaught, taught] = [1, 600].map((games) => trainNow(game, { seed: 1, games }));
  const matches = Array.from({ length: 30 }, (_, seed) => game.start({ seed }));
  expect(matches.some((match) => match.openView().zones.deck.at(-1).rank > 8)).toBe(true);
  for (const match of matches) {
    expect(botOf(game, "learned", taught).choose(match.knowledge(1))).toBe("bet low");
    expect(botOf(game, "expert", untaught).choose(match.knowledge(1))).toBe("bet low");
  }
});

test("`expert` takes a queen that is left to be taken", async () => {
  const game = await bundled("chess");
  const match = game.start();
  for (const [at, move] of ["e2 e4", "e7 e5", "g1 f3", "d8 h4"].entries()) match.play((at % 2) + 1, `move ${move}`);
  const weights = trainNow(game, { seed: 1, games: 2 });
  for (const seed of [1, 2]) expect(botOf(game, "expert", weights, seed).choose(match.knowledge(1))).toMatch(/f3 h4/);
});

test("the file's own bots teach it nothing, and one of the same name hides it", () => {
  const withBot = gameOf(`${market({ ring: 8 })}bots:\n  learned: { prefer: { buy: bought.name == Cup } }`);
  const [plain, other] = [gameOf(market({ ring: 8 })), withBot].map((game) => trainNow(game, { seed: 1, games: 300 }));
  expect(other).toEqual(plain);
  expect(botOf(withBot, "learned", other).choose(withBot.start().knowledge(1))).toBe("buy Cup");
  expect(botOf(withBot, "expert", other).choose(withBot.start().knowledge(1))).toBe("buy Ring");
});

test("until something has been learnt, both play as `search` does", () => {
  const game = gameOf(NIM);
  const moves = (spec) => [1, 2, 3].map((seed) => botOf(game, spec, undefined, seed).choose(game.start().knowledge(1)));
  expect(moves("learned")).toEqual(moves("search"));
  expect(moves("expert")).toEqual(moves("search"));
});

test("the library for browsers trains with progress, can be stopped, and refuses a bad number of games", async () => {
  const game = await compileGame(market({ ring: 8 }));
  const stopper = new AbortController();
  const progress = [];
  await game.train({ signal: stopper.signal, onProgress: (done) => progress.push(done) > 9 && stopper.abort() });
  expect(progress).toHaveLength(10);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress[9]).toBeLessThan(1);
  expect(game.bot("learned", { seed: 1 }).choose(game.start().knowledge(1))).toBe("buy Ring");
  await expect(game.train({ games: 0 })).rejects.toThrow("`games` must be a whole number, 1 or more.");
});

/** One game of training takes these too long. `bench/learning/games.js` has them. */
const HEAVY = /^(landfall|toehold|battleship|gin-rummy|chess|backgammon|go)$/;

test.each(
  bundledGames().filter(({ name, path }) => !HEAVY.test(name) && /^(turn|flow):/m.test(readFileSync(path, "utf8"))),
)("$name can be learnt, and `learned` then makes legal moves", async ({ name }) => {
  const game = await bundled(name);
  const weights = trainNow(game, { seed: 1, games: 1 });
  expect([...weights.rows, ...weights.outputs].every(Number.isFinite)).toBe(true);
  const [match, bot] = [game.start({ seed: 1 }), botOf(game, "learned", weights)];
  for (let moves = 0; moves < 12 && !match.result(); moves++) {
    const [seat] = match.waiting();
    match.play(seat, bot.choose(match.knowledge(seat)));
  }
  expect(match.history.length).toBeGreaterThan(1);
});
