import type { Expr } from "./expression.ts";
import { isOnHeap } from "./layout.ts";
import type { Span } from "./span.ts";
import { type AnswerWords, mapText, type SentenceTemplate, type Step, type TextTemplate } from "./step.ts";
import { elementType } from "./types.ts";

/** The name of the action that each `ask` step becomes. */
export const ASK = "answer";

/** The form of a move: one of the file's actions, or the question that one `choose` or `ask` puts. */
export interface Action {
  name: string;
  text?: string;
  /** A local, bound to whoever decides. */
  me: number;
  picks: Pick[];
  if?: Expr;
  /** `if` as it was written, to tell the designer why a move is refused. */
  ifText?: string;
  /** A move is allowed only if this holds once `body` has run, which is found out by trying it. */
  after?: Expr;
  afterText?: string;
  /** The file's own words for its button, for the log, and for a player who may not take it. */
  label?: string;
  log?: SentenceTemplate;
  refusal?: string;
  /** Empty for a choice. */
  body: Step[];
  /** Anyone who is still in may take it at any question, which is then put again. */
  anytime?: true;
  /** Which of a free table's handlings it is. */
  handling?: string;
  /** What is on offer depends on something hidden, so it is asked even when there is nothing. */
  secret: boolean;
  /** Everyone is told the picks, apart from cards that they cannot see. */
  open: boolean;
  /** The file says in so many words that nobody is told the picks, so they are secrets. */
  private?: true;
  at: Span;
}

export interface Pick {
  /** Names the pick, and holds it for later picks, `if` and `body`. It is a list if there is a `count`. */
  local: number;
  /**
   * A list. In a chain it reads `local`, the items picked so far, and is read anew after each. If it holds lists or
   * texts, one of them is picked whole, and there is no `count`.
   */
  from: Expr;
  /** A player may type any text of up to so many characters, and `from` is only for bots. */
  typed?: number;
  /** A player may pick any number in this range, and `from` only suggests some. */
  between?: { min: number; max: number };
  /** `from` as it was written, to tell the designer why a move is refused. */
  fromText: string;
  /**
   * In a choice both ends are capped at what there is; an action or a chain that falls short is not on offer.
   * `all` goes on until nothing is left, and needs one item at least.
   */
  count?: { min: Expr; max: Expr } | "all";
  ordered: boolean;
  repeats: boolean;
  optional: boolean;
  /** It is optional only while this holds. */
  optionalIf?: Expr;
  /** Unless this holds, the pick is passed over and holds nothing. A choice has none. */
  if?: Expr;
  /** The file wants it asked even when there is one option or none. */
  always?: true;
  prompt?: TextTemplate;
  /** What screens say of an option. It reads `local`, as if that option had been picked. */
  note?: TextTemplate;
  words?: AnswerWords[];
  /** What a player is told who picks something else. */
  refusal?: string;
}

/** What a bot types when nothing on its list is allowed, so that the list never decides whether a person may type. */
export const STAND_IN_TEXT = "?";

/** Whether its options are lists or texts. */
export function isOfWholes({ from }: Pick): boolean {
  return isOnHeap(elementType(from.type));
}

/** A copy with other expressions in its picks, its `if` and its `after`. */
export function mapOffer(action: Action, change: (expr: Expr) => Expr): Action {
  const picks = action.picks.map(({ from, count, prompt, note, ...rest }) => ({
    ...rest,
    from: change(from),
    count: typeof count === "object" ? { min: change(count.min), max: change(count.max) } : count,
    optionalIf: rest.optionalIf && change(rest.optionalIf),
    if: rest.if && change(rest.if),
    prompt: prompt && mapText(prompt, change),
    note: note && mapText(note, change),
  }));
  return { ...action, picks, if: action.if && change(action.if), after: action.after && change(action.after) };
}
