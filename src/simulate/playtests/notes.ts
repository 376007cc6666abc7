/** What is known of a match that people played, besides its save. It is stored, so it only ever gains optional fields. */
export interface MatchNotes {
  remarks?: readonly Remark[];
  /** By seat. */
  ratings?: Readonly<Record<number, number>>;
  /** The players ended it before the rules did. */
  isAbandoned?: true;
  /** The players' names, if someone took over a seat. */
  names?: readonly string[];
}

/** A player's note for the designer, pinned to the position after that many moves. */
export interface Remark {
  moves: number;
  /** 0 for a watcher. */
  seat: number;
  name: string;
  text: string;
}
