// Search knows of positions only what its evaluator says, so another can take the place of playouts.
import { expect, test } from "vitest";
import { SeatKnowledge } from "../../src/bots/knowledge/knowledge.ts";
import { Search } from "../../src/bots/search.ts";
import { choicesOf, Outcome, SearchState } from "../../src/runtime/search/index.ts";
import { gameOf } from "../runtime/games.ts";

/** Each player adds a number to the total, twice. Nobody ever wins, so playouts could tell nothing. */
const game = gameOf(`players: 2
values: { total: 0 }
flow:
  - repeat: 2
    do:
      - each: players
        do: [{ choose: n, from: 1..4 }, total = total * 10 + n]
  - win: nobody`);
const TOTAL = game.rules.values.findIndex(({ name }) => name === "total");

function searched(evaluator, iterations) {
  const point = game.start().knowledge(1);
  const knowledge = new SeatKnowledge(point);
  const sample = () => knowledge.model.state.load(knowledge.openPosition());
  const settings = { sample, random: choicesOf(1), seed: 1, isShallow: false };
  const search = new Search(knowledge, { horizon: 10, cost: 1, prior: () => undefined, ...evaluator }, settings);
  for (let done = 0; done < iterations; done++) search.iterate();
  return point.spell(search.best());
}

test.each([1, 2, 3, 4])("search makes the move that the evaluator values: %i", (wanted) => {
  const value = (state) => {
    if (!state.isOver) state.run();
    return [0, Number(String(state.value(TOTAL, 0))[0] === String(wanted)), 0];
  };
  expect(searched({ value }, 40)).toBe(`n ${wanted}`);
});

test.each([1, 2, 3, 4])("where the values are equal, the prior decides: %i", (wanted) => {
  const prior = (_choices, options) => options.map(([, item]) => Number(item === wanted));
  for (const iterations of [0, 40])
    expect(searched({ value: () => [0, 0.5, 0.5], prior }, iterations)).toBe(`n ${wanted}`);
});

test("a horizon cuts a game off, and holds no longer than its call", () => {
  const state = new SearchState(game);
  const playOut = () => {
    state.playOut();
    return [state.outcome, String(state.value(TOTAL, 0)).length];
  };
  expect(state.withHorizon("decisions", 3, playOut)).toEqual([Outcome.Unfinished, 3]);
  state.load(state.initial);
  expect(playOut()).toEqual([Outcome.Tie, 4]);
});
