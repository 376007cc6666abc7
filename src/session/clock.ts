/** Time, in milliseconds. */
export interface Clock {
  now(): number;
  /** Calls `callback` later, never at once, unless the returned function is called first. */
  after(delay: number, callback: () => void): () => void;
}

/** How long a bot may hold the event loop at a time, in milliseconds. */
const SLICE = 4;

interface Thinking<Answer> {
  clock: Clock;
  thought: Generator<void, Answer>;
  /** The answer is held back until this many milliseconds have passed. */
  atLeast?: number;
  done(answer: Answer): void;
  failed(error: unknown): void;
}

/** Runs a thought in slices between other events, until it is done or the returned function is called. */
export function think<Answer>({ clock, thought, atLeast = 0, done, failed }: Thinking<Answer>): () => void {
  const due = clock.now() + atLeast;
  let cancel = clock.after(0, slice);

  function slice(): void {
    const end = clock.now() + SLICE;
    let step: IteratorResult<void, Answer>;
    try {
      do step = thought.next();
      while (!step.done && clock.now() < end);
    } catch (error) {
      failed(error);
      return;
    }
    const wait = due - clock.now();
    if (!step.done) cancel = clock.after(0, slice);
    else if (wait > 0) cancel = clock.after(wait, done.bind(undefined, step.value));
    else done(step.value);
  }

  return () => cancel();
}
