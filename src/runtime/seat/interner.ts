import type { GameEvent } from "../../model/observation.ts";

/** Past this many characters of JSON the table starts afresh, which costs only some sharing. */
const CAPACITY = 1_000_000;

/** Logs are most of a long match's memory, so equal data are one object in all the matches of a game. */
export class Interner {
  private readonly known = new Map<string, unknown>();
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
    if (this.size > CAPACITY) {
      this.known.clear();
      this.size = 0;
    }
    const copy: Data = JSON.parse(json);
    shareParts?.(copy);
    this.known.set(json, copy);
    return copy;
  }
}
