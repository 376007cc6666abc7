import { systemClock } from "../host/system.ts";
import type { Clock } from "../session/index.ts";

/** How long all the tables' bots together may hold the event loop at a time, in milliseconds. */
const TURN = 2;

/**
 * A clock whose immediate tasks take turns, so that sockets wait for one slice of thought however many bots think.
 * What a task throws goes to `report`, and stops no other table.
 */
export function sharedClock(report: (error: unknown) => void): Clock {
  const tasks = new Set<() => void>();
  let isScheduled = false;

  function schedule(): void {
    if (isScheduled || tasks.size === 0) return;
    isScheduled = true;
    setImmediate(() => {
      isScheduled = false;
      const end = systemClock.now() + TURN;
      for (const task of tasks) {
        task();
        if (systemClock.now() >= end) break;
      }
      schedule();
    });
  }

  return {
    now: systemClock.now,
    after(delay, callback) {
      const task = (): void => {
        tasks.delete(task);
        try {
          callback();
        } catch (error) {
          report(error);
        }
      };
      if (delay > 0) return systemClock.after(delay, task);
      tasks.add(task);
      schedule();
      return () => tasks.delete(task);
    },
  };
}
