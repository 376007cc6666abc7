import type { Expr, ExprOf } from "../expression.ts";
import { builtInValue, type Rules, type See, type Zone } from "../tables.ts";
import { itemType } from "../types.ts";
import { turnsCardsDown } from "./offers.ts";

/** What may be true of a datum, as bits. */
export enum Mark {
  /** It depends on something that a seat was not shown. */
  Secret = 1,
  /** It holds cards whose faces may be hidden. Where they lie is no secret unless it is marked so. */
  Veiled = 2,
  /** It is the seat for whom the expression is judged, or one of that seat's places. */
  Own = 4,
}

const HIDDEN = Mark.Secret | Mark.Veiled;

/** Stands for the active player among the locals that are bound. */
export const ACTIVE = -1;

type Bound = ReadonlyMap<number, number>;

/** Judges from the rules alone what an expression may give away. It errs toward secrecy. */
export class Exposure {
  /** The marks of locals and of internal values. Whoever raises one calls `forget`. */
  readonly locals: number[];
  readonly internals: number[];
  /** Whether a card can lie face down in a zone that is otherwise open. */
  readonly hasFaceDown: boolean;
  readonly hidesCards: boolean;
  readonly hidesValues: boolean;
  private readonly rules: Rules;
  private readonly calls = new Map<string, number>();

  constructor(rules: Rules) {
    this.rules = rules;
    this.locals = rules.locals.map(() => 0);
    this.internals = rules.values.map(() => 0);
    this.hasFaceDown = turnsCardsDown(rules);
    this.hidesCards = this.hasFaceDown || rules.zones.some(({ see }) => see !== "all");
    this.hidesValues = rules.values.some(({ see, internal, per }) => see !== "all" && !internal && per !== "card");
  }

  forget(): void {
    this.calls.clear();
  }

  of(expr: Expr | undefined, bound: Bound = new Map()): number {
    if (!expr) return 0;
    const marks = this.marks(expr, bound);
    return itemType(expr.type).is === "card" ? marks : marks & ~Mark.Veiled;
  }

  private marks(expr: Expr, bound: Bound): number {
    const all = (parts: Expr[]): number => parts.reduce((marks, part) => marks | this.of(part, bound), 0) & HIDDEN;
    switch (expr.op) {
      case "constant":
        return 0;
      case "local":
        return bound.get(expr.local) ?? this.locals[expr.local];
      case "value":
        if (expr.value === builtInValue("active")) return bound.get(ACTIVE) ?? 0;
        return this.value(expr, this.of(expr.of, bound));
      case "field":
        return all([expr.of]) || (expr.of.type.is === "card" && this.isModified("field", expr.field)) ? HIDDEN : 0;
      case "kind":
      case "matches":
      case "common":
        return all(expr.args) ? Mark.Secret : 0;
      // Which of the hidden cards a given one is gets lost in a shuffle.
      case "==":
      case "!=":
      case "contains":
      case "without":
        return all(expr.args) & Mark.Veiled && expr.args.every(({ op }) => op !== "constant") ? HIDDEN : all(expr.args);
      case "place":
        return all(expr.args) ? Mark.Secret : 0;
      case "zone":
      case "cells":
        return this.of(expr.of, bound);
      case "cards":
        return this.cardsIn(expr.args[0], bound, false);
      case "last":
        return expr.args[0].op === "cards" ? this.cardsIn(expr.args[0].args[0], bound, true) : all(expr.args);
      case "pieces":
        return this.rules.zones.reduce((marks, zone) => marks | this.zone(zone, 0, false), 0);
      case "call":
        return this.call(expr, bound);
      case "switch":
        return all([expr.on, ...expr.cases]);
      default: {
        if ("args" in expr) return all(expr.args);
        const list = this.of(expr.list, bound);
        const body = this.of(expr.body, new Map(bound).set(expr.item, list)) & HIDDEN;
        return expr.op === "map" ? (list & Mark.Secret) | body : list | body;
      }
    }
  }

  private value({ value, type }: ExprOf<"value">, holder: number): number {
    const { per, see, internal, zone } = this.rules.values[value];
    if (internal) return this.internals[value];
    const isShown =
      per === "card"
        ? !(holder & Mark.Veiled) && !this.isModified("value", value)
        : shows(see, holder) &&
          (zone === undefined || !(this.zone(this.rules.zones[zone], holder, false) & Mark.Secret));
    const mayHoldHidden = this.hidesCards && itemType(type).is === "card";
    return isShown && !mayHoldHidden ? holder & Mark.Secret : HIDDEN;
  }

  private cardsIn(place: Expr, bound: Bound, isTop: boolean): number {
    const marks = this.of(place, bound);
    const known = place.type.is === "place" ? place.type.zone : undefined;
    const zones = known === undefined ? this.rules.zones : [this.rules.zones[known]];
    return zones.reduce((all, zone) => all | this.zone(zone, marks, isTop), marks & Mark.Secret);
  }

  private zone({ see, backs }: Zone, holder: number, isTop: boolean): number {
    const showsFaces = see !== "top" && shows(see, holder);
    if (!showsFaces && !shows(backs, holder)) return HIDDEN;
    return !this.hasFaceDown && (showsFaces || (see === "top" && isTop)) ? 0 : Mark.Veiled;
  }

  private call({ formula, args }: ExprOf<"call">, bound: Bound): number {
    const given = args.map((arg) => this.of(arg, bound));
    const key = `${formula} ${given}`;
    if (!this.calls.has(key)) {
      const { params, body } = this.rules.formulas[formula];
      this.calls.set(key, 0).set(key, this.of(body, new Map(params.map((local, at) => [local, given[at]]))));
    }
    return this.calls.get(key) ?? 0;
  }

  /** A modifier may read anything, and a hidden card may carry it. */
  private isModified(what: "field" | "value", index: number): boolean {
    const changes = (target: Partial<Record<typeof what, number>>): boolean => target[what] === index;
    return (this.hidesCards || this.hidesValues) && this.rules.modifiers.some((modifier) => changes(modifier.changes));
  }
}

function shows(see: See, holder: number): boolean {
  if (typeof see === "string") return see === "all";
  const isOwner = (item: Expr): boolean => item.op === "local" && item.local === see.owner;
  return (holder & Mark.Own) !== 0 && see.players.op === "list" && see.players.args.some(isOwner);
}
