import { type Past, type PastStep, type PooledState, type Snapshot, stepsSince } from "../../runtime/search/index.ts";
import type { Sliced } from "../slices.ts";

interface Cursor {
  past: Past;
  snapshot: Snapshot;
  labels: Int32Array;
}

const cursors = new WeakMap<object, Cursor>();

/** Replays a match on the state, from where the last call ended, so that its pools are those of the match's position. */
export function* replayPools(state: PooledState, match: object, truth: { snapshot: Snapshot; past: Past }): Sliced {
  const { pools } = state;
  if (pools.hidingPlaces.length > 0) {
    const latest = cursors.get(match);
    const { steps, origin } = stepsSince(latest?.past, truth.past);
    let cursor = origin ? open(state, origin) : (latest as Cursor);
    for (const step of steps) {
      yield;
      state.load(cursor.snapshot);
      pools.restore(cursor.labels);
      state.repeat(step);
      cursor = { past: step, snapshot: state.save(), labels: pools.labels.slice() };
    }
    cursors.set(match, cursor);
    pools.restore(cursor.labels);
  }
  state.load(truth.snapshot);
}

function open(state: PooledState, origin: Exclude<Past, PastStep>): Cursor {
  state.load(origin.snapshot);
  state.pools.start(origin.isBare);
  return { past: origin, snapshot: origin.snapshot, labels: state.pools.labels.slice() };
}
