import { PLAY_LIMITS } from "../../rules/limits.ts";

/** Lets a caller with other things to do stop rules that run for long, which nothing else can interrupt. */
export interface Watchdog {
  /** What may be burnt between two checks. */
  fuel: number;
  /** Is called often while rules run, and stops them by throwing. `isDry` says that the fuel has run out. */
  check(isDry: boolean): void;
}

export let watchdog: Watchdog | undefined;

export function fuelAllowed(): number {
  return watchdog?.fuel ?? PLAY_LIMITS.fuel;
}

/** Every machine that `work` runs is watched. A match that was stopped must not be used again, but its game may. */
export function watched<Answer>(by: Watchdog, work: () => Answer): Answer {
  const outer = watchdog;
  watchdog = by;
  try {
    return work();
  } finally {
    watchdog = outer;
  }
}
