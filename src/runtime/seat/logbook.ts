import type { Happening, Observation } from "../../model/observation.ts";
import { includes } from "../machine/sight.ts";
import type { Shelf } from "./shelf.ts";

/** An observation, with what lets its sentence give way to the next one's. The observations themselves all stay. */
export type Line = Happening &
  Pick<Observation, "text" | "tone" | "unveiled" | "cause"> & {
    /** Neighbours with one key and one cause are said in one sentence. */
    run?: Run;
    /** It goes without saying if the next sentence, of cards or dice, has all these words. */
    gist?: string[];
  };

export interface Run {
  key: string;
  item: string | number;
  say(items: (string | number)[]): string;
}

/** A run is worded anew with each item, so it must not grow without end. */
const LONGEST_RUN = 64;

/** The last sentence in a seat's log, while more may follow from the same move. */
interface Last {
  at: number;
  line: Line;
  items: Run["item"][];
}

/** Writes to each seat's log. Sentences are joined from what that seat was shown alone, so joining gives nothing away. */
export class Logbook {
  private readonly logs: Observation[][];
  private readonly shelf: Shelf;
  private readonly lasts: (Last | undefined)[] = [];

  /** By seat, watchers first. Without any, nothing is recorded. */
  constructor(logs: Observation[][], shelf: Shelf) {
    this.logs = logs;
    this.shelf = shelf;
  }

  get isKept(): boolean {
    return this.logs.length > 0;
  }

  write(seats: number, lineFor: (seat: number) => Line): void {
    // Most seats see the same, and share one object.
    const shared = new Map<string, Observation>();
    for (const [seat, log] of this.logs.entries()) {
      if (!includes(seats, seat)) continue;
      const line = lineFor(seat);
      const { run } = line;
      const last = line.text ? this.lasts[seat] : undefined;
      const isRun =
        run !== undefined &&
        last?.line.run?.key === run.key &&
        last.line.cause === line.cause &&
        last.items.length < LONGEST_RUN;
      const items = run ? [...(isRun ? last.items : []), run.item] : [];
      const text = isRun ? run.say(items) : line.text;
      const isEcho = ["move", "roll"].includes(line.type) && last?.line.gist?.every((word) => text.includes(word));
      if (last && (isRun || isEcho)) {
        log[last.at] = this.shelf.observation(JSON.stringify({ ...log[last.at], text: "" }), false);
      }
      if (text) this.lasts[seat] = { at: log.length, line, items };
      const said = { text: text && line.cause ? `${line.cause}: ${text}` : text, run: undefined, gist: undefined };
      const json = JSON.stringify(Object.assign({}, line, said));
      if (!shared.has(json)) shared.set(json, this.shelf.observation(json, text !== ""));
      log.push(shared.get(json) as Observation);
    }
  }
}
