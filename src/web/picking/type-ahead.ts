/** A quick player taps again, or presses Escape, before a pick has been answered. That waits, and then counts. */
export async function holdingInput(pick: () => Promise<void>): Promise<void> {
  const held: (() => unknown)[] = [];
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const hold = (event: Event, copy: Event): void => {
    const { target } = event;
    event.stopImmediatePropagation();
    held.push(() => (target instanceof Node && target.isConnected ? target : document.body).dispatchEvent(copy));
  };
  const onClick = (event: MouseEvent): void => {
    if (event.target instanceof Element && event.target.closest(".felt")) hold(event, new MouseEvent("click", event));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape") hold(event, new KeyboardEvent("keydown", event));
  };
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKey, options);
  try {
    await pick();
    await painted();
  } finally {
    done.abort();
  }
  for (const repeat of held) repeat();
}

export function painted(): Promise<void> {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}
