import type { Past, PastStep, PooledState, Snapshot } from "../../runtime/search/index.ts";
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
    const steps: PastStep[] = [];
    let { past } = truth;
    for (; past !== latest?.past && "previous" in past; past = past.previous) steps.push(past);
    let cursor = past === latest?.past ? latest : open(state, past as Exclude<Past, PastStep>);
    for (const step of steps.toReversed()) {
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
