/** Work that yields between short slices, so that a caller can keep its event loop alive, or give up. */
export type Sliced<Answer = void> = Generator<void, Answer>;

export function finished<Answer>(work: Generator<unknown, Answer>): Answer {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
