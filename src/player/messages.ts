// What the studio and the frame that shows its table tell each other.
import type { Query } from "../session/index.ts";

export interface ToFrame {
  /** Leads to the game's worker. It comes once for each. */
  port?: MessagePort;
  /** The game's pictures and fonts, by their paths. */
  assets?: Map<string, { version: number; blob: Blob }>;
  /** A drag then puts anything anywhere. */
  isArranging?: boolean;
}

export type FromFrame =
  | { isReady: true }
  /** A line of the log by its index, or something unlit. */
  | { why: number | Query }
  | { carried: { place: string; index: number }; to: string };
