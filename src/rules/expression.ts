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
  | "==" // (a, a); none equals only none, and the case of a text's letters does not count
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
  | "slice" // (list, number, number): the items at those positions and between them, as far as there are any
  | "only" // (list): a list of that one list, or of none if it is empty
  | "subsets" // (list, number): each way to take that many items, in their order. There is none for 0
  | "order" // (numbers, numbers): -1, 0 or 1, by the first difference; a list that ends there is the lesser
  | "tally" // (words, number): that number for each word, and again for each repeat
  | "total" // (tallies): their sum
  | "minus" // (tally, tally), which takes away no more than is there
  | "times" // (tally, number)
  | "amount" // (tally, word); 0 for a word that it lacks
  | "amounts" // (tally): its numbers, without any 0
  | "spread" // (tally): each word, as often as its number says
  | "as" // (card or player): a player as a mixed card, or a mixed card as the one that its type says, or else none
  | "spelling" // (word), as text
  | "split" // (text, flag): its words, or else its letters
  | "fingerprint" // (anything...): two numbers that stand for it all; a card is its place, kind and state
  | "occurrences" // (fingerprints end to end, fingerprint)
  | "cards" // (place), bottom first
  | "pieces" // (): every card in the game, in the order of their places
  | "kind" // (card)
  | "place" // (card); none once it is removed
  | "seats" // (player): all seats in order from that one, or from the first if none, the eliminated included
  | "after" // (player): the next that is not eliminated, obeying `clockwise`
  | "neighbor" // (place, direction word)
  | "neighbors" // (place): across sides, or along links
  | "placements" // (numbers, places, places): a shape's ways to lie on the first places that cover one of the second
  | "ray" // (place, direction word), without its start
  | "line"; // (places): the longest straight run among these cells

/** Each binds `item` to the items of `list` in turn and reads `body`. */
export type Iterator =
  | "where" // body: flag
  | "until" // body: flag
  | "map" // body: a scalar, left out if none, or a list, which is spliced in
  | "sorted" // body: a key, which is a number or a list of them; stable, least first
  | "most" // body: a key; all tied items
  | "least"
  | "groups" // body: a key, or any datum that is not on the heap; a list for each key but none, least first
  | "runs" // body: number; each way to take one item for each key of a longest stretch of keys that rise by 1
  | "reach"; // body: the list that the item leads to; gives `list` and all that it leads to, each once

export type ExprOf<Op extends Expr["op"]> = Extract<Expr, { op: Op }>;
