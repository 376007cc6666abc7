import { createInterface } from "node:readline";
import type { Table } from "../../model/table.ts";
import type { Chat } from "../chat.ts";

export interface LineOptions {
  input: NodeJS.ReadableStream & { isTTY?: boolean };
  output: NodeJS.WritableStream;
  /** Whether a fault in the rules has stopped the game, so that waiting is of no use. */
  isStuck?(): boolean;
  /** Rejects if play cannot go on, which ends it with that error. */
  failure?: Promise<never>;
  chat?: Chat;
}

/** Waits on a person's lines and on a table at once. */
export class LineInput {
  readonly #lines: string[] = [];
  readonly #stop: () => void;
  #failure: Error | undefined;
  #hasEnded = false;
  #hasChanged = false;
  #wake: () => void = () => {};

  constructor({ input, failure }: LineOptions, table: Table) {
    failure?.catch((error: Error) => {
      this.#failure = error;
      this.#wake();
    });
    const reader = createInterface({ input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    reader.on("line", (line) => {
      this.#lines.push(line.trim());
      this.#wake();
    });
    reader.on("close", () => {
      this.#hasEnded = true;
      this.#wake();
    });
    const unsubscribe = table.subscribe(() => {
      this.#hasChanged = true;
      this.#wake();
    });
    this.#stop = () => {
      unsubscribe();
      reader.close();
    };
  }

  /** The next line; `undefined` if the table changes first; `null` at the end of the input. */
  async line(): Promise<string | undefined | null> {
    await this.#until(() => this.#lines.length > 0 || this.#hasEnded || this.#hasChanged);
    if (this.#takeChange()) return undefined;
    return this.#lines.shift() ?? null;
  }

  /** Lines that come meanwhile are kept for later. */
  async change(): Promise<void> {
    await this.#until(() => this.#hasChanged);
    this.#takeChange();
  }

  /** Drops what was typed ahead. */
  forget(): void {
    this.#lines.length = 0;
  }

  close(): void {
    this.#stop();
  }

  #takeChange(): boolean {
    const hasChanged = this.#hasChanged;
    this.#hasChanged = false;
    return hasChanged;
  }

  async #until(isReady: () => boolean): Promise<void> {
    while (!isReady()) {
      if (this.#failure) throw this.#failure;
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
    }
  }
}

/** The seat that the next line is for: `preferred` while it is awaited, or else the first that is. */
export function awaitedSeat(table: Table, preferred = 0): number | undefined {
  const awaited = table.seats.filter((seat) => table.state(seat).decision?.actions.length);
  return awaited.includes(preferred) ? preferred : awaited[0];
}

export function isPaused(table: Table): boolean {
  const { decision } = table.state(table.seats[0] ?? 0);
  return decision?.mode === "pause" && decision.seats.some((seat) => table.seats.includes(seat));
}
