import { describe, expect, test } from "vitest";
import { createBot, UnknownBot } from "../../src/bots/index.ts";
import { bundledGames } from "../../src/host/files.ts";
import { choicesOf, IllegalMove } from "../../src/runtime/index.ts";
import { bundled, gameOf } from "../runtime/games.ts";
import { against, playGame } from "./table.ts";

function slices(thought) {
  let count = 0;
  while (!thought.next().done) count++;
  return count;
}

const firstMove = (text, spec = "search:300") => {
  const game = gameOf(text);
  return createBot(game, spec).choose(game.start().knowledge(1));
};

describe("against random", () => {
  test("it loses at most 1 of 200 games of tic-tac-toe", async () => {
    expect(against(await bundled("tic-tac-toe"), "search:1000", 200).lost).toBeLessThanOrEqual(1);
  });

  test.each([
    ["connect-four", "search:1000", 10],
    ["reversi", "search:200", 4],
  ])("it wins %s with %s", async (name, spec, games) => {
    expect(against(await bundled(name), spec, games).won).toBeGreaterThanOrEqual(0.95 * games);
  });
});

describe("what it plans for", () => {
  test("it takes the better odds", () => {
    expect(
      firstMove(`players: 2
flow:
  - { choose: bet, from: [7, 2, 11] }
  - { roll: 2d6, as: dice }
  - win: if sum(dice) == bet then me else left`),
    ).toBe("bet 7");
  });

  test("it does not expect a rival to see its sealed move", () => {
    // A rival who could see the sealed side would always win, and then a sure draw would be better than a bet at 2 to 1.
    expect(
      firstMove(
        `players: 2
values:
  side: { per: player }
flow:
  - { ask: "Settle for a draw?", then: [win: nobody] }
  - together: players
    do:
      - { choose: side, from: 1..4 }
  - win: if side == left.side then left else me`,
        "search:2000",
      ),
    ).toBe("answer no");
  });

  test("it lets a partner win", () => {
    expect(
      firstMove(`players: 4
teams: 2
flow:
  - { choose: hero, from: others }
  - win: hero.team`),
    ).toBe("hero North");
  });

  test("players who win together find a plan that needs both", () => {
    const game = gameOf(`players: 2
values:
  total: 0
turn:
  - { choose: step, from: 1..6, see: all }
  - total = total * 7 + step
end:
  - { when: total == 33, winner: players }
  - { when: turn == 2, loser: players }`);
    expect(playGame(game, ["search:300", "search:300"], 0).result().winners).toEqual([1, 2]);
  });

  test("it builds a move of several picks", () => {
    expect(
      firstMove(`players: 2
flow:
  - { choose: digits, from: 1..4, count: 3, ordered: true, repeats: true }
  - win: if digits == [3, 1, 4] then me else left`),
    ).toBe("digits 3 1 4");
  });

  test("a fault in an imagined game is not the real game's", () => {
    expect(
      firstMove(`players: 2
flow:
  - { choose: n, from: 0..1 }
  - win: if 1 / n == 1 then me else left`),
    ).toBe("n 1");
  });

  test("a game that never ends still gets a move", () => {
    expect(firstMove("players: 2\nturn:\n  - { choose: n, from: 1..2 }", "search:20")).toMatch(/^n [12]$/);
  });
});

describe("its budget", async () => {
  const game = await bundled("connect-four");
  const think = (spec, options, isOverdue) =>
    createBot(game, spec, options).think(game.start().knowledge(1), isOverdue);

  test("is spent one iteration a slice", () => {
    expect(["search:7", "search:easy", "search"].map((spec) => slices(think(spec)))).toEqual([7, 40, 1000]);
  });

  test("may be a time", () => {
    let time = 0;
    expect(slices(think("search:50ms", { now: () => time++ }))).toBe(50);
  });

  test("gives way to a deadline, with the best move so far", () => {
    const match = game.start();
    for (const column of [0, 6, 0, 6, 0, 6])
      match.play(match.waiting()[0], [...match.moves(match.waiting()[0])][column]);
    let done = 0;
    const thought = createBot(game, "search:999999999").think(match.knowledge(1), () => ++done > 100);
    let step = thought.next();
    while (!step.done) step = thought.next();
    match.play(1, step.value);
    expect(match.result().winners).toEqual([1]);
  });

  test.each(["search:0", "search:soon", "clever"])("%s is refused", (spec) => {
    expect(() => createBot(game, spec)).toThrow(UnknownBot);
  });
});

test("thinking changes neither the match nor its dice, even side by side", async () => {
  const game = await bundled("love-letter");
  const [match, untouched] = [game.start({ seed: 2 }), game.start({ seed: 2 })];
  const thought = (seed) => createBot(game, "search:30", { seed }).think(match.knowledge(match.waiting()[0]));
  for (let moves = 0; moves < 12; moves++) {
    const alone = createBot(game, "search:30", { seed: 1 }).choose(untouched.clone().knowledge(match.waiting()[0]));
    const [mine, other] = [thought(1), thought(2)];
    let step = mine.next();
    for (; !step.done; step = mine.next()) other.next();
    expect(step.value).toBe(alone);
    for (const one of [match, untouched]) one.play(one.waiting()[0], alone);
  }
  expect(match.history).toEqual(untouched.history);
});

test("a seat that has no move is told so", async () => {
  const game = await bundled("tic-tac-toe");
  expect(() => createBot(game, "search").choose(game.start().knowledge(2))).toThrow(IllegalMove);
});

test.each((await bundledGames()).map(({ name }) => name))("search and deduce make legal moves in %s", async (name) => {
  const game = await bundled(name);
  const [match, random] = [game.start({ seed: 1 }), choicesOf(1)];
  for (let moves = 0; moves < 9 && !match.result(); moves++) {
    const [seat] = match.waiting();
    const spec = { 1: "search:5", 7: "search:5", 4: name === "mastermind" ? "casual" : "deduce" }[moves];
    if (!spec) match.playAtRandom(random);
    else {
      let slices = 0;
      const thought = createBot(game, spec).think(match.knowledge(seat), () => ++slices > 120);
      let step = thought.next();
      while (!step.done) step = thought.next();
      expect(() => match.play(seat, step.value)).not.toThrow();
    }
  }
});
