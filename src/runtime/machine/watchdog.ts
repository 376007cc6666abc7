/** Is called often while rules run, and stops them by throwing. Nothing else can interrupt them. */
export type Watchdog = () => void;

export let watchdog: Watchdog | undefined;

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
