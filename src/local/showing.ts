// What passes between a game in a worker and the screens that show it. It is all plain data.
import type { GameInfo, Setting } from "../model/game-info.ts";
import type { Observation } from "../model/observation.ts";
import type { SeatPosition } from "../model/table.ts";

export { HUMAN } from "../bots/spec.ts";

/** Who plays, and under which options. A seat is "human" or a bot. */
export interface Lineup {
  seats: string[];
  set: Record<string, Setting>;
}

/** Whose view is shown: a seat's, a watcher's for 0, or that of whichever person is to move. */
export type Viewer = number | "mover";

/** The table as one seat sees it, and how that differs from the last showing. */
export interface Showing {
  /** Counts the games that have been started. */
  round: number;
  /** Missing if it is as before. */
  game?: GameInfo;
  position: SeatPosition;
  /** These entries follow the first `kept` of the log so far. */
  log: Observation[];
  kept: number;
  lineup: Lineup;
  /** Those that may take a seat. The first is the default. */
  bots: string[];
}
