// Many visitors' lines over one channel to another thread or server.
import { type Door, type Inbound, type Inlet, LOST, type Outbound, type Outlet } from "./line.ts";

/** One that has neither an arrival nor a message closes its line. */
export interface Call<Who> {
  line: number;
  arrival?: Who;
  inbound?: Inbound;
}

export interface Response {
  line: number;
  outbound: Outbound;
}

/** The end at which the sockets are. */
export class Relay<Who> {
  readonly #post: (call: Call<Who>) => void;
  readonly #outlets = new Map<number, Outlet>();
  #lines = 0;

  constructor(post: (call: Call<Who>) => void) {
    this.#post = post;
  }

  open(arrival: Who, outlet: Outlet): Inlet {
    const line = ++this.#lines;
    this.#outlets.set(line, outlet);
    this.#post({ line, arrival });
    return {
      send: (inbound) => this.#post({ line, inbound }),
      close: () => this.#outlets.delete(line) && this.#post({ line }),
    };
  }

  receive({ line, outbound }: Response): void {
    this.#outlets.get(line)?.(outbound);
  }

  /** The channel has broken. */
  cut(): void {
    const outlets = [...this.#outlets.values()];
    this.#outlets.clear();
    for (const outlet of outlets) outlet(LOST);
  }
}

/** The end at which the tables are. */
export class RelayedLines<Who> {
  readonly #door: Door<Who>;
  readonly #post: (response: Response) => void;
  readonly #inlets = new Map<number, Promise<Inlet | undefined>>();

  constructor(door: Door<Who>, post: (response: Response) => void) {
    this.#door = door;
    this.#post = post;
  }

  receive({ line, arrival, inbound }: Call<Who>): void {
    if (arrival) {
      const outlet: Outlet = (outbound) => this.#post({ line, outbound });
      const admitted = this.#door(arrival, outlet).catch(() => void outlet(LOST));
      this.#inlets.set(line, admitted);
      return;
    }
    void this.#inlets.get(line)?.then((inlet) => (inbound ? inlet?.send(inbound) : inlet?.close()));
    if (!inbound) this.#inlets.delete(line);
  }

  cut(): void {
    for (const line of this.#inlets.keys()) this.receive({ line });
  }
}
