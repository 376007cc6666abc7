import type { Observation } from "../../model/observation.ts";

/** When the shelf is full it starts afresh, which costs only some sharing. */
const MOST_KEPT = 5000;
/** JSON longer than this, such as a whole hand, is unlikely to recur. */
const LONGEST = 500;

/** Logs are most of a long match's memory, so what recurs in the matches of one game is kept once. */
export class Shelf {
  private readonly kept = new Map<string, unknown>();

  /** The observation that this JSON spells. Sentences name the players, and so seldom recur; their cards do. */
  observation(json: string, hasSentence: boolean): Observation {
    const read = (): Observation => {
      const observation: Observation = JSON.parse(json);
      if ("cards" in observation)
        observation.cards = this.once(JSON.stringify(observation.cards), () => observation.cards);
      return observation;
    };
    return hasSentence ? read() : this.once(json, read);
  }

  private once<Kept>(json: string, make: () => Kept): Kept {
    if (json.length > LONGEST) return make();
    if (this.kept.size >= MOST_KEPT) this.kept.clear();
    if (!this.kept.has(json)) this.kept.set(json, make());
    return this.kept.get(json) as Kept;
  }
}
