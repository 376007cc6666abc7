import type { Action } from "./action.ts";
import type { Expr } from "./expression.ts";
import type { FaultCode } from "./faults.ts";
import type { Step, Target } from "./step.ts";
import type { Formula, Routine, Rules } from "./tables.ts";

// What the rows of `OPERATORS` and of `CORE_STEPS` have in common. Analyses ask these tables, so that none of them
// keeps a list of operators or steps which a new one could be missing from.

/** Something that play changes. `cards` is where the cards lie, and `modifiers` is all that any modifier reads. */
export type Resource = Target | "cards" | "modifiers" | "chance" | "log";

export type Callee = Formula | Routine | Action;

/** The same for every node of a row, or worked out from the node. */
export type Trait<Value, Given extends unknown[]> = Value | ((...given: Given) => Value);

export function traitOf<Value extends string | object, Given extends unknown[]>(
  trait: Trait<Value, Given>,
  ...given: Given
): Value {
  return typeof trait === "function" ? trait(...given) : trait;
}

/** Each is about the node itself, and not about its parts or what it calls. */
export interface Traits<Node> {
  parts: Parts<Node>;
  /** The locals that exist only inside it. */
  binds: Trait<number[], [Node]>;
  calls: Trait<Callee[], [Node, Rules]>;
  reads: Trait<Resource[], [Node, Rules]>;
  /** The faults that it may raise. Anything may also use up the fuel, which is listed only where one node can. */
  fails: Trait<FaultCode[], [Node, Rules]>;
}

/** Every key of the node that holds expressions or steps, with what it holds, in the order in which they run. */
type Parts<Node> = { [Key in keyof Node as [Holds<Node[Key]>] extends [never] ? never : Key]-?: Holds<Node[Key]> };

type Holds<Value> = { [Role in keyof Roles]: NonNullable<Value> extends Roles[Role] ? Role : never }[keyof Roles];

export interface Roles {
  expr: Expr;
  /** The words of a text lie between its expressions. */
  exprs: (Expr | string)[];
  target: Target & { op?: undefined };
  steps: Step[];
  cases: Step[][];
}
