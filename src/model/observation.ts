import type { Cards, Datum, Result } from "./view.ts";

/** One thing that a seat saw happen. Places are place ids. */
export type Observation = Happening & {
  /** A line for the log, cause included: "Cafe: South pays North 1". Empty if it is not worth one. */
  text: string;
  /** The card that brought it about. */
  cause?: string;
  /** Good or bad news for this seat. */
  tone?: "good" | "bad";
  /** It showed this seat a card that was hidden from it. */
  unveiled?: true;
};

export type Happening =
  | { type: "turn"; seat: number; turn: number }
  /** `move` is the whole move, for those who may know it. */
  | { type: "chose"; seat: number; name: string; move?: string }
  | { type: "timeout" }
  /** `from` is missing for cards that are made, and `to` for cards that are removed. */
  | { type: "move"; from?: string; to?: string; cards: Cards }
  | { type: "shuffle"; place: string }
  /** `holder` is a seat, a team's number or a place id; `card` names the card whose state it is. */
  | { type: "value"; name: string; holder?: number | string; card?: string; from: Datum; to: Datum }
  /** `from` and `to` are seats; the bank and shared values have none. */
  | { type: "pay"; name: string; from?: number; to?: number; amount: number }
  | { type: "roll"; seat: number; dice: number[] | null }
  /** Cards shown once, or turned face up where they lie. */
  | { type: "reveal"; place?: string; cards: Cards }
  | { type: "say"; banner: boolean }
  | { type: "end"; result: Result };
