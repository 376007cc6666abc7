import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { PLAYER } from "../../rules/types.ts";
import { fail } from "../report.ts";
import { quote, verbatim } from "../spelling.ts";
import { none } from "./build.ts";
import type { CallSite } from "./callables.ts";
import type { Program } from "./program.ts";
import type { Definition } from "./symbols.ts";

/** Who `me` is. `need` is called by whatever cannot do without a player, and says what was written. */
export interface Me {
  expr: Expr;
  need?(at: Span, written: string): void;
}

/** A name that is bound around an expression, by a loop, a pick or `where`. */
interface Binding {
  name: string;
  expr: Expr;
  /** Missing if the language gives the name, as it does `it`. */
  definition?: Definition;
  outer?: Binding;
}

/** The item of a `where` or `by`, whose fields are bare names. */
export interface Item {
  expr: Expr;
  name: string;
  outer?: Item;
}

/** One named body: a formula, a list of steps, an action or a trigger. */
interface Body {
  key: string;
  /** Parameters and `let`s. */
  locals: Map<string, number>;
  /** Locals whose `let` was at fault. */
  spoiled: Set<string>;
  /** The call that gave the parameters their types. */
  call?: CallSite;
  /** A scenario or the console may name seats. */
  isSnippet?: boolean;
}

/** The opening of a `together`, where each player has locals of their own and nothing shared may change. */
export interface Sealed {
  /** Locals from this index on are each player's own. */
  firstLocal: number;
  /** What must wait until everyone has chosen. */
  later: Step[];
  /** Shared names that stand for a player's own pick until then, with the local that each hides. */
  borrowed: Map<string, number | undefined>;
}

export interface Scope {
  program: Program;
  body: Body;
  me: Me;
  bound?: Binding;
  item?: Item;
  sealed?: Sealed;
  /** Inside a loop that a `break` leaves: the flag that tells a `stop` from it, and the scope around the loop. */
  loop?: { stopped: number; outer: Scope };
}

export function newScope(program: Program, key: string, me: Expr, need?: Me["need"]): Scope {
  return { program, body: { key, locals: new Map(), spoiled: new Set() }, me: { expr: me, need } };
}

/** A scope in which there is no `me`, such as `setup`. */
export function scopeWithoutMe(program: Program, where: string): Scope {
  const need = (at: Span, written: string): never => {
    const is = program.names.get(written)?.is;
    const message = `${quote(written)} depends on who \`me\` is, and in ${where} it is nobody's turn.`;
    const each = where === "`setup`" ? "put the step under `each: players`" : "name a player";
    const isHeld = is === "zone" || is === "value";
    const hint = isHeld
      ? `Write ${verbatim(`players.${written}`)} for everyone's, or ${each}.`
      : `To say who, ${each}.`;
    return fail(at, "no-player", message, hint);
  };
  return newScope(program, where, none(PLAYER), need);
}

export function withMe(scope: Scope, expr: Expr): Scope {
  return { ...scope, me: { expr } };
}

export function readMe({ me }: Scope, at: Span, written = "me"): Expr {
  me.need?.(at, written);
  return me.expr;
}

/** `at` is where the file gives the name, if it does. */
export function bind(scope: Scope, name: string, expr: Expr, at?: Span): Scope {
  const definition = at && scope.program.symbols.define("local", name, at);
  return { ...scope, bound: { name, expr, definition, outer: scope.bound } };
}

export function bindItem(scope: Scope, name: string, expr: Expr, at?: Span): Scope {
  return { ...bind(scope, name, expr, at), item: { name, expr, outer: scope.item } };
}

export function* chain<T extends { outer?: T }>(innermost: T | undefined): Generator<T> {
  for (let link = innermost; link; link = link.outer) yield link;
}
