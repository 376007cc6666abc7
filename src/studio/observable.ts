import { useLayoutEffect, useReducer } from "preact/hooks";

/** State that lives outside the components, and has those that use it drawn again. */
export class Observable {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

export function useObserved<State extends Observable>(state: State): State {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => state.subscribe(redraw), [state]);
  return state;
}

/** Runs `work` once calls have paused for `delay` milliseconds, and never twice at once. */
export function settling(delay: number, work: () => Promise<void>): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isRunning, isDue] = [false, false];
  async function run(): Promise<void> {
    isDue = true;
    if (isRunning) return;
    for (isRunning = true; isDue; ) {
      isDue = false;
      await work().catch(reportError);
    }
    isRunning = false;
  }
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  };
}
