import { randomInt } from "node:crypto";
import type { Clock } from "../session/clock.ts";
import type { Host } from "../session/options.ts";
import { school } from "./players/school.ts";

/** A longer timer would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delay, callback) {
    if (delay <= 0) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(callback, Math.min(delay, LONGEST_TIMER));
    return () => clearTimeout(timer);
  },
};

export const nodeHost: Host = { clock: systemClock, entropy: { below: (bound) => randomInt(bound) }, school };
