import { expect, test } from "vitest";
import { CORE_STEPS } from "../../src/rules/core-steps.ts";
import { OPERATORS } from "../../src/rules/operators.ts";
import { bundled, gameOf } from "../runtime/games.ts";
import { compare } from "./compare.ts";
import { MEANINGS } from "./expressions.ts";
import { gameOfExpressions, gameOfSteps } from "./random-games.ts";
import { STEPS } from "./steps.ts";

const { SEED = 1, RUNS = 60, TIME = 300_000 } = process.env;

/** The operators that only a game with actions can use. */
const OF_MOVES = ["fingerprint", "occurrences"];

/** The steps that only a free table has. */
const OF_HANDS = ["lay", "reorder"];

/** Compares the games of `RUNS` seeds. Gives how each ended, and the operators and steps that ran. */
function compareAll(write) {
  const [endings, used] = [[], new Set()];
  for (let seed = Number(SEED); seed < Number(SEED) + Number(RUNS); seed++) {
    const text = write(seed);
    try {
      const { ending, uses } = compare(gameOf(text), { seed, time: Number(TIME), turnLimit: seed % 10 ? 100 : 3 });
      endings.push(ending);
      for (const name of uses) used.add(name);
    } catch (error) {
      // A file that leaks elsewhere may have its tried moves refused.
      if (/are tried before they are allowed/.test(error.message)) continue;
      error.message += `\nWith SEED=${seed}, in this game:\n${text}`;
      throw error;
    }
  }
  return { endings, used };
}

test("the interpreter has a meaning for every operator and every step", () => {
  expect(Object.keys(MEANINGS).sort()).toEqual(Object.keys(OPERATORS).sort());
  expect(Object.keys(STEPS).sort()).toEqual(Object.keys(CORE_STEPS).sort());
});

test("random expressions give what the interpreter gives, for every operator", { timeout: 0 }, () => {
  const { endings, used } = compareAll(gameOfExpressions);
  expect(Object.keys(OPERATORS).filter((op) => !used.has(op) && !OF_MOVES.includes(op))).toEqual([]);
  expect(endings.filter((ending) => ending === "win").length).toBeGreaterThan(0.9 * endings.length);
});

test("random games go as the interpreter plays them, for every step", { timeout: 0 }, () => {
  const { endings, used } = compareAll(gameOfSteps);
  expect(Object.keys(CORE_STEPS).filter((step) => !used.has(`do ${step}`))).toEqual(OF_HANDS);
  expect(endings).toEqual(expect.arrayContaining(["win", "tie", "defeat", "unfinished", "fault"]));
});

test.each([1, 2, 3])(
  "random handlings at a free table go as the interpreter makes them, from seed %i",
  async (seed) => {
    const game = await bundled("card-table", { players: 2 });
    const { moves, uses } = compare(game, { seed: Number(SEED) + seed, time: 3 * Number(TIME), handles: true });
    expect(OF_HANDS.filter((step) => !uses.has(`do ${step}`))).toEqual([]);
    expect(moves).toBeGreaterThan(40);
  },
);
