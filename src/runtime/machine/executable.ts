import type { Span } from "../../rules/span.ts";
import type { StepOf, TextTemplate } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Scalar, Type } from "../../rules/types.ts";
import type { Layout } from "./layout.ts";

/** Generated source, with the tables that its numbers point into. */
export interface Executable {
  rules: Rules;
  layout: Layout;
  source: string;
  constants: readonly number[];
  /** For each value: what each of its holders starts with. */
  starts: number[][];
  positions: Span[];
  questions: Question[];
  breakpoints: Breakpoint[];
  messages: StepOf<"say">[];
  endings: FinishStep[];
  /** What each `random` step draws. */
  types: Scalar[];
  /** The address of the first piece. */
  pieces: number;
  createsPieces: boolean;
  /** Whether two cards of a kind may be on offer at once. */
  hasTwins: boolean;
  /** The actions that may be taken at any time. */
  anytime: number[];
  /** Whether any move is tried before it is allowed. */
  hasTrials: boolean;
}

/** A step at which the game waits for players. */
export interface Question {
  index: number;
  step: StepOf<"choose" | "act" | "race" | "pause">;
  mode: "one" | "all" | "first" | "pause";
  actions: number[];
  isChoice: boolean;
  /** The first to respond gets it, but no clock runs. */
  isWindow: boolean;
  /** `pass` is a move even for a seat that has others, unless `Entries.passes` says otherwise. */
  offersPass: boolean;
  /** A seat may have first items of which none leads to a legal move, and then be skipped. */
  mayFindNothing: boolean;
  /** The locals around it that its options and prompt read. */
  captures: number[];
  /** A choice's prompt lies with its pick. */
  prompt?: TextTemplate;
  position: number;
}

/** A point at which a routine can be put away on the stack, as its `variables` and then this point's index. */
export interface Breakpoint {
  /** `turn` and `loop` lie at the start of a round; `call` lies around a routine that was put away first,
   * and `phase` around one such for each player. */
  is: "question" | "call" | "turn" | "loop" | "phase";
  /** The index of the question that is put here. */
  question?: number;
  /** The routine's name and the loops around this point: it outlasts most edits of the file. */
  key: string;
  variables: FrameVariable[];
  /** Those that hold cards, with the set of seats that know which. Without it, the next variable holds that set.
   * One with a `local` is known to nobody if a secret decides which card that holds. */
  pointers: { variable: number; isList: boolean; knownTo?: number; local?: number }[];
  at: Span;
}

export interface FrameVariable {
  name: string;
  type: Type;
  /** The local of the rules that it holds, if any. */
  local?: number;
  /** Inside `together`: the seat whose copy of that local it is. */
  seat?: number;
  /** It holds the seats that know the variable before it, and no data of the game. */
  isAudience?: true;
}

export interface FinishStep {
  reason: string;
  at: Span;
}

/** Reads the state, the open question's captures and the seat's picks so far. */
export type SeatFunction<Result = number> = (seat: number) => Result;

export interface PickCode {
  /** Pushes the items of `from` onto the list that is open. */
  pushOptions: SeatFunction<void>;
  /** Whether two of those may be the same option. */
  mayRepeat: boolean;
  /** For a pick of one card: whether the rest of the move may be legal with one card and not with its twin. */
  comparesTwins: boolean;
  /** The pick's `if`, and the condition of its `optional`, where it has them. */
  isAsked: SeatFunction<boolean> | undefined;
  mayDecline: SeatFunction<boolean> | undefined;
  min: SeatFunction;
  max: SeatFunction;
  /** The values of each text's expressions. */
  prompt: SeatFunction<number[]>;
  note: SeatFunction<number[]>;
}

export interface ActionCode {
  picks: PickCode[];
  /** The parts of its `if` that can be told before each pick, and after the last, where there are any. */
  guards: (SeatFunction<boolean> | undefined)[];
  /** Where its moves are tried: runs its steps, and gives whether its `after` then holds. */
  attempt: SeatFunction<boolean> | undefined;
}

export type Explain = (modifier: number, carrier: number, result: number) => void;

/** What the generated source returns. A routine gives true if it stopped before its end. */
export interface Entries {
  main: (depth: number) => boolean;
  actions: ActionCode[];
  /** By question: its prompt's values, and where it has them, the condition of its `optional` and its `measure`. */
  prompts: SeatFunction<number[]>[];
  passes: (SeatFunction<boolean> | undefined)[];
  measures: (SeatFunction | undefined)[];
  /** Seats, given a player or team: for each zone those who see faces and backs, and for each value its readers. */
  faces: SeatFunction[];
  backs: SeatFunction[];
  readers: SeatFunction[];
  /** By field and by value, where modifiers change it. */
  modifiedFields: Record<number, (depth: number, holder: number, explain?: Explain) => number>;
  modifiedValues: Entries["modifiedFields"];
  /** By bot, then by action. */
  prefer: Record<number, SeatFunction>[];
  opening: Record<number, SeatFunction>[];
  formulas: Record<number, (depth: number, me: number) => number>;
  routines: Record<number, (depth: number, me: number) => boolean>;
}
