import { type Afterstates, choicesOf, type Path, type PooledState, unlessFaulty } from "../../runtime/search/index.ts";
import { weighMoves } from "./moves.ts";
import { playOn } from "./play.ts";
import type { Calibration } from "./weights.ts";

const GAMES = 24;
const MOST_DECISIONS = 3000;
/** Positions that are looked at in each game, roughly. */
const LOOKS = 16;
/** The fuel that all gauges together may burn for one move. */
const GAUGE_FUEL = 1000;
const FEWEST_DECISIONS = 300;

/** Plays a few games at random, to find the game's usual numbers. */
export function calibrate(state: PooledState, afterstates: Afterstates): Calibration {
  const { position, features, world } = afterstates;
  const random = choicesOf(0);
  const values = new Map<number, number[]>();
  const fuel = new Map<number, number>();
  const leads: number[] = [];
  let looks = 0;
  let longest = 0;
  let hasChoices = false;
  const look = (seat: number): void => {
    afterstates.open(state, seat, random);
    looks++;
    for (const price of features.readings.prices(seat)) fuel.set(price.name, (fuel.get(price.name) ?? 0) + price.fuel);
    for (const feature of position.indexes.subarray(0, position.size))
      values.get(feature)?.push(position.values[feature]) ?? values.set(feature, [position.values[feature]]);
  };
  features.readings.use(features.readings.names);
  for (let game = 0; game < GAMES && state.decisions * game < MOST_DECISIONS * 8; game++) {
    state.begin(game);
    const move = (seat: number): Path => {
      if (random.below(Math.max(longest, state.decisions + 1)) < LOOKS) look(seat);
      if (!hasChoices) hasChoices = weighMoves(state.choices(seat), random, () => 0) === undefined;
      return state.choices(seat).atRandom(random);
    };
    unlessFaulty(() => playOn(state, MOST_DECISIONS, move, random));
    longest = Math.max(longest, state.decisions);
    world.load(state.save());
    leads.push(...state.rules.seats.map((_, at) => features.readings.lead(at + 1)));
  }

  let left = GAUGE_FUEL * looks;
  // The first is the score, if there is one, and matters most.
  const [score, ...others] = fuel;
  const cheapest = score ? [score, ...others.sort(([, a], [, b]) => a - b)] : [];
  const gauges: number[] = [];
  for (const [name, price] of cheapest) {
    if (price > left) continue;
    gauges.push(name);
    left -= price;
  }
  const centres = [...values].flatMap(([feature, seen]): Calibration["centres"] => {
    const median = [...seen, ...Array(looks - seen.length).fill(0)].sort((a, b) => a - b)[looks >> 1];
    return feature === 0 || median === 0 ? [] : [[features.names[feature], median]];
  });
  const margin = Math.max(1, Math.sqrt(leads.reduce((sum, lead) => sum + lead * lead, 0) / leads.length));
  return {
    hasChoices,
    margin,
    horizon: Math.min(MOST_DECISIONS, Math.max(FEWEST_DECISIONS, 3 * longest)),
    gauges,
    centres,
  };
}
