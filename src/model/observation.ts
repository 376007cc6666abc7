import type { Amounts } from "./amounts.ts";
import type { Cards, Datum, Result } from "./view.ts";
import type { Term } from "./wording.ts";

/** An event, with its line for the log: "Cafe: South pays 1 coin to North". It is empty if another tells it, or none need. */
export type Observation = GameEvent & {
  text: string;
  /** It came of what the log said before it, and may be folded under that. */
  isEffect?: true;
};

/** One thing that a seat saw happen, with all that it may not know left out. Places are place ids. */
export type GameEvent = Happening & {
  /** The card that brought it about. */
  cause?: string;
  /** Good or bad news for this seat. */
  tone?: "good" | "bad";
  /** It showed this seat a card that was hidden from it. */
  unveiled?: true;
  /** It is the first that this seat saw of a move, of a console's edit, or of what follows a pause. */
  first?: true;
};

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

type Happening =
  | { type: "turn"; seat: number; turn: number }
  | {
      type: "chose";
      seat: number;
      name: string;
      /** What the file calls the action, if not its name. */
      label?: string;
      /** The whole move, for those who may know it. */
      move?: string;
      /** Missing if the move is not shown. A `sealed` one waits for other players' moves. */
      form?: "action" | "pass" | "choice" | "together" | "sealed";
      /** One hidden card at the end stands for all the cards that this seat does not see. */
      picks?: Term[];
      /** For an action: the name of the pick that each of `picks` answers. */
      names?: string[];
      /** What was asked, if the answer is yes or no. Empty if there is no prompt, or it may hold a secret. */
      question?: Term[];
      /** The file's own sentence, filled in with what this event holds. */
      says?: Term[];
    }
  /** A race ran out of time, or nobody responded in a window. */
  | { type: "timeout"; isWindow?: true; says?: Term[] }
  | {
      type: "move";
      /** `from` is missing for cards that are made, and `to` for cards that are removed. */
      from?: string;
      to?: string;
      cards: Cards;
      /** From a face-down pile to a player's eyes, or into a shared face-down pile. */
      manner?: "draw" | "gather";
      /** They go into a row, where their order counts. */
      inRow?: true;
      areDice?: true;
    }
  /** On a surface, `count` is how many of its things took part. */
  | { type: "shuffle"; place: string; count?: number; isCut?: true }
  | (HeldValue & {
      type: "value";
      from: Datum;
      to: Datum;
      /** `to` as a term, where it is of players, places or cards. */
      now?: Term;
      /** It was added to or taken from, and not set. */
      isAdded?: true;
      /** The seat that rolled it, if it is the face of a die. */
      roller?: number;
    })
  /**
   * `from` and `to` are seats. A side that is neither a seat nor the bank has a `payer` or a `payee`.
   * `unit` is what the seat that is paid calls it, if not `name`.
   */
  | {
      type: "pay";
      name: string;
      from?: number;
      to?: number;
      payer?: HeldValue;
      payee?: HeldValue;
      amount: number | Amounts;
      unit?: string;
    }
  | { type: "roll"; seat: number; dice: number[] | null }
  /** Cards that are shown once, or `turnedUp` where they lie. */
  | { type: "reveal"; place: string; cards: Cards; turnedUp?: true; areDice?: true }
  /** `parts` are the file's own words, and what is filled in between them. */
  | { type: "say"; banner: boolean; parts?: Term[] }
  | { type: "end"; result: Result };

/** One holder's copy of a value. */
export interface HeldValue {
  name: string;
  /** A seat, a team's number or a place id. The game's own values have none. */
  holder?: number | string;
  ofTeam?: true;
  /** The card whose state it is, and its `index` in that place. */
  card?: string;
  index?: number;
  /** It is `eliminated`, `owner` or another that every game has. */
  builtIn?: true;
}

/** Whether two stretches of log tell of the same things, whoever saw them and whatever the cards' fields were. */
export function isSameNews(one: readonly GameEvent[], other: readonly GameEvent[]): boolean {
  const essence = (key: string, value: unknown): unknown => {
    if (key === "cards") return (value as Cards).map((card) => card?.name);
    return ["text", "isEffect", "says", "label", "tone", "first", "move"].includes(key) ? undefined : value;
  };
  return JSON.stringify(one, essence) === JSON.stringify(other, essence);
}
