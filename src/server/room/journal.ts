import type { Answers } from "../../protocol/messages.ts";
import type { SaveStore } from "../../session/index.ts";
import type { HostedGame } from "../services.ts";
import type { Change, StoredTable, Summary } from "../store/tables.ts";
import type { RoomRecord } from "./record.ts";

/** So much of a key tells visitors apart. */
const KEY_LENGTH = 16;

/** What has happened at one table and is yet to be stored, and which requests have ever been carried out there. */
export class Journal {
  /** When the last line of the save was written. */
  movedAt: number;
  #pending = blank();
  #record: RoomRecord | undefined;
  #lines: number;
  /** By the start of a visitor's key. */
  readonly #done = new Map<string, Set<string>>();
  /** Requests that have no answer yet, such as a call in a race that is still being judged. */
  readonly #underWay = new Map<string, Promise<Answers>>();

  constructor({ lines, requests, usedAt }: StoredTable) {
    this.movedAt = lines.at(-1)?.at ?? usedAt;
    this.#lines = lines.length;
    for (const mark of requests) this.#noteDone(...(JSON.parse(mark) as [string, string]));
  }

  /** Where the save of that match goes. `thought` gives the time that a person took over the line that is being written. */
  saveOf(match: number, thought: () => number | undefined): SaveStore {
    const append = (line: string): void => {
      this.movedAt = Date.now();
      this.#pending.lines.push({ match, number: ++this.#lines, at: this.movedAt, thought: thought(), line });
    };
    return {
      begin: (lines) => {
        this.#lines = 0;
        for (const line of lines) append(line);
        this.keep(match, {}, false);
      },
      append,
    };
  }

  noteRecord(record: RoomRecord): void {
    this.#record = record;
  }

  noteGame(game: HostedGame): void {
    this.#pending.game = JSON.stringify(game);
  }

  /** A match that `isWorthKeeping` stays in the store when it leaves the table. */
  keep(match: number, notes: RoomRecord["notes"] = {}, isWorthKeeping = true): void {
    const others = this.#pending.matches.filter((other) => other.match !== match);
    const keptAt = isWorthKeeping ? Date.now() : 0;
    this.#pending.matches = [...others, { match, keptAt, notes: JSON.stringify(notes) }];
  }

  /** Carries out a request once, however often and on however many sockets it is sent, across restarts too. */
  async once(key: string, id: string, carryOut: () => Promise<Answers>): Promise<Answers> {
    const who = key.slice(0, KEY_LENGTH);
    const mark = JSON.stringify([who, id]);
    const earlier = this.#underWay.get(mark);
    if (earlier) return earlier;
    if (this.#done.get(who)?.has(id)) return {};

    const answer = carryOut();
    this.#underWay.set(mark, answer);
    try {
      await answer;
      // No other event comes between the change and its mark, so they are stored in one transaction.
      this.#noteDone(who, id);
      this.#pending.requests.push(mark);
      return {};
    } finally {
      this.#underWay.delete(mark);
    }
  }

  /** All that has happened since this was last called, if anything has. */
  take(summary: () => Summary): Change | undefined {
    const { lines, requests, matches, game } = this.#pending;
    const room = this.#record && JSON.stringify(this.#record);
    if (!room && !game && lines.length + requests.length + matches.length === 0) return undefined;
    [this.#pending, this.#record] = [blank(), undefined];
    return { summary: summary(), room, game, lines, requests, matches };
  }

  #noteDone(who: string, id: string): void {
    this.#done.set(who, (this.#done.get(who) ?? new Set<string>()).add(id));
  }
}

function blank(): Omit<Change, "summary" | "room"> {
  return { lines: [], requests: [], matches: [] };
}
