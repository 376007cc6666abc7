import type { GameEvent } from "../../model/observation.ts";

/** After this many characters of JSON, what was not met among them is forgotten. */
const CAPACITY = 1_000_000;

/** Logs are most of a long match's memory, so equal data are one object in all the matches of a game. */
export class Interner {
  private known = new Map<string, unknown>();
  private earlier = new Map<string, unknown>();
  private size = 0;

  /** Keys that are undefined are left out. */
  event(event: GameEvent): GameEvent {
    return this.intern(event, (copy) => {
      if ("cards" in copy) copy.cards = copy.cards.map((face) => this.intern(face));
    });
  }

  /** A copy that is shared, and so must never be changed. */
  intern<Data>(data: Data, shareParts?: (copy: Data) => void): Data {
    const json = JSON.stringify(data);
    if (this.known.has(json)) return this.known.get(json) as Data;
    this.size += json.length;
    const kept = this.earlier.get(json) as Data | undefined;
    const copy: Data = kept ?? JSON.parse(json);
    if (this.size > CAPACITY) [this.earlier, this.known, this.size] = [this.known, new Map(), 0];
    if (kept === undefined) shareParts?.(copy);
    this.known.set(json, copy);
    return copy;
  }
}
