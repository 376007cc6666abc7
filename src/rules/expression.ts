import type { Span } from "./span.ts";
import type { Constant, Type } from "./types.ts";

/**
 * A typed expression without side effects. Every conversion is spelled out: a zone that is read as its cards is
 * wrapped in `cards`, and a word that is ordered is wrapped in the `field` that holds its rank.
 * The properties `local`, `item`, `value`, `field`, `zone` and `formula` are indexes into their tables, from 0.
 * `public` is the file's word that everyone may learn the result, whatever secrets it is worked out from.
 */
export type Expr = { type: Type; public?: true } & (
  | { op: "constant"; constant: Constant }
  | { op: "local"; local: number }
  /** Reads what changes. `of` is the player, team, place or card that holds it; none gives none. */
  | { op: "value"; value: number; of?: Expr }
  /** Reads what is fixed. A field of kinds takes a kind, or a card, whose modifiers then apply. */
  | { op: "field"; field: number; of: Expr }
  /** A plain zone's place, or the list of a board's cells. `of` is its player or team. */
  | OneFor<"zone" | "cells", { zone: number; of?: Expr }>
  | { op: "call"; formula: number; args: Expr[]; at: Span }
  /** `cases[on - 1]`, or none where there is no such case. */
  | { op: "switch"; on: Expr; cases: Expr[] }
  /** None counts as 0. Overflow and division by zero are faults. */
  | OneFor<Arithmetic, { args: [Expr, Expr]; at: Span }>
  | OneFor<Operator, { args: Expr[] }>
  | OneFor<Iterator, { list: Expr; item: number; body: Expr }>
);

/** A member of the union for each name, so that a `switch` narrows to it. */
type OneFor<Op, Rest> = Op extends string ? { op: Op } & Rest : never;

export type Arithmetic = "+" | "-" | "*" | "/" | "%";

export type Operator =
  | "==" // (scalar, scalar) or (list, list); none equals only none
  | "!="
  | "<" // (number, number)
  | "<="
  | ">"
  | ">="
  | "and" // (flag, flag)
  | "or"
  | "not" // (flag)
  | "if" // (flag, a, a)
  | "else" // (a, a): the first, unless it is none or an empty list
  | "list" // (scalar...), leaving out any that is none
  | "range" // (number, number), both included
  | "join" // (list, list)
  | "without" // (list, list), one copy for each item
  | "reversed" // (list)
  | "distinct" // (list)
  | "count" // (list)
  | "any" // (list): it is not empty
  | "sum" // (numbers)
  | "min" // (numbers); none if empty
  | "max"
  | "first" // (list)
  | "last"
  | "index" // (list, number), from 1
  | "contains" // (list, scalar)
  | "matches" // (list, list): how many positions hold equal items
  | "common" // (list, list): how many items they share, counting repeats
  | "cards" // (place), bottom first
  | "pieces" // (): every card in the game, in the order of their places
  | "kind" // (card)
  | "place" // (card); none once it is removed
  | "seats" // (player): all seats in order from that one, or from the first if none, the eliminated included
  | "after" // (player): the next that is not eliminated, obeying `clockwise`
  | "neighbor" // (place, direction word)
  | "neighbors" // (place): across sides, or along links
  | "ray" // (place, direction word), without its start
  | "line"; // (places): the longest straight run among these cells

/** Each binds `item` to the items of `list` in turn and reads `body`. */
export type Iterator =
  | "where" // body: flag
  | "until" // body: flag
  | "map" // body: a scalar, left out if none, or a list, which is spliced in
  | "sorted" // body: number; stable, least first
  | "most" // body: number; all tied items
  | "least"
  | "reach"; // body: the list that the item leads to; gives `list` and all that it leads to, each once

export type ExprOf<Op extends Expr["op"]> = Extract<Expr, { op: Op }>;
