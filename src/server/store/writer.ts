import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Change, Lease, TableStore } from "./tables.ts";

/** After a commit the writer rests that many times as long, up to `most` milliseconds, while the next batch gathers. */
const REST = { times: 20, most: 8 };
const RETRY_MS = 250;

/** What a table has to store, and what its visitors may be told after that. */
export interface Entry {
  change?: Lease & Change;
  /** It is told false if another server has taken the table over. */
  stored(isHeld: boolean): void;
}

export interface Author {
  /** Takes down the table as it is now. It may change again while that is being stored. */
  entry(): Entry | undefined;
}

/** Gathers the changes of all tables into one transaction at a time, so that they share one wait for the disk. */
export class Writer {
  /** A commit has failed, and is being tried again. */
  isFailing = false;
  readonly #tables: TableStore;
  readonly #isPassing: (error: unknown) => boolean;
  readonly #due = new Set<Author>();
  #work: Promise<void> | undefined;
  #restUntil = 0;
  #isClosing = false;
  #hasGivenUp = false;

  /** After an error that is not passing, the tables in memory are ahead of the store, so nobody is told anything more. */
  constructor(tables: TableStore, isPassing: (error: unknown) => boolean) {
    this.#tables = tables;
    this.#isPassing = isPassing;
  }

  /** Asks for its entry in the next batch, which is never begun in this turn of the event loop. */
  add(author: Author): void {
    if (this.#hasGivenUp) return;
    this.#due.add(author);
    this.#work ??= this.#drain();
  }

  /** Resolves once all that has happened so far is stored. */
  stored(): Promise<void> {
    return new Promise((stored) => this.add({ entry: () => ({ stored: () => stored() }) }));
  }

  /** Stores what is due, but waits for no database that is away. */
  async finish(): Promise<void> {
    this.#isClosing = true;
    await this.#work;
  }

  async #drain(): Promise<void> {
    while (this.#due.size > 0 && !this.#hasGivenUp) {
      const rest = this.#restUntil - performance.now();
      await (rest >= 1 ? sleep(rest) : nextTurn());
      const authors = [...this.#due];
      this.#due.clear();
      const entries = authors.flatMap((author) => author.entry() ?? []);
      const held = await this.#commit(entries.flatMap(({ change }) => change ?? []));
      if (held) for (const { change, stored } of entries) stored(!change || held.has(keyOf(change)));
      else this.#hasGivenUp = true;
    }
    this.#work = undefined;
  }

  async #commit(changes: (Lease & Change)[]): Promise<Set<string> | undefined> {
    while (changes.length > 0) {
      const start = performance.now();
      try {
        const held = await this.#tables.commit(changes);
        const end = performance.now();
        this.#restUntil = end + Math.min((end - start) * REST.times, REST.most);
        this.isFailing = false;
        return new Set(held.map(keyOf));
      } catch (error) {
        this.isFailing = true;
        if (!this.#isPassing(error) || this.#isClosing) return undefined;
        await sleep(RETRY_MS);
      }
    }
    return new Set();
  }
}

function keyOf({ id, lease }: Lease): string {
  return `${id} ${lease}`;
}
