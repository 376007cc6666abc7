import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Table } from "../../model/table.ts";
import { Pacer, type Showing } from "../../present/pacer.ts";

export interface Paced extends Showing {
  /** Goes to the present at once. */
  skip(): void;
}

/** The seat's state, held back just long enough to read what decided the play. */
export function usePacedState(table: Table, seat: number): Paced {
  const pacer = useMemo(() => new Pacer(table.state(seat)), [table, seat]);
  const [showing, show] = useState(() => pacer.showing(performance.now()));
  const refresh = (): void => show(pacer.showing(performance.now()));

  useLayoutEffect(() => {
    const update = (): void => {
      pacer.tell(table.state(seat));
      refresh();
    };
    return table.subscribe(update);
  }, [pacer]);

  useLayoutEffect(() => {
    const timer = showing.until === undefined ? undefined : setTimeout(refresh, showing.until - performance.now());
    return () => clearTimeout(timer);
  }, [showing]);

  function skip(): void {
    pacer.skip();
    if (showing.until !== undefined) refresh();
  }
  return { ...showing, skip };
}
