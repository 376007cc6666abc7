import type { Action, Pick } from "../../rules/action.ts";
import type { Expr, Iterator } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { type BUILT_IN_VALUES, builtInValue, type Rules } from "../../rules/tables.ts";
import { elementType, listOf, NUMBER, PLAYER, type Type, zoneOf } from "../../rules/types.ts";
import type { Zone } from "../../rules/zone.ts";
import { assign, constant, constantOf, equal, not, number, op } from "./build.ts";
import { allSeats, any, asCard, seatsFrom } from "./lists.ts";
import { flatListOf } from "./types.ts";

/** What a loop does with the expression that reads its item. */
type ForItem<Result = Expr> = (item: Expr) => Result;

/** The rule tables as they grow, with the makers that read them or add to them. */
export class Builder {
  readonly rules: Rules = {
    ...{ name: "", about: "", text: "", free: false },
    ...{ players: { min: 1, max: 8 }, seats: [], hasRoles: false, teams: [] },
    ...{ options: [], words: [], kinds: [], zones: [], pieces: [], fields: [], values: [], readouts: [], locals: [] },
    ...{ formulas: [], routines: [], actions: [], modifiers: [], main: 0, bots: [] },
  };
  /** Steps that cost nothing in a game that has none of them. */
  readonly uses = { eliminate: false, cancel: false, turns: false, use: false };

  /** The field that holds each kind's `owner`, if any has one. */
  firstOwners: number | undefined;

  /** The zone that places of this type belong to, if there can be only one. */
  zoneOf(type: Type): Zone | undefined {
    return this.rules.zones[zoneOf(type) ?? -1];
  }

  /** Whether it is the type of one known zone that is no board. */
  isPlainZone(type: Type): boolean {
    return type.is === "place" && type.zone !== undefined && !this.rules.zones[type.zone].board;
  }

  addLocal(name: string, type: Type): number {
    return this.rules.locals.push({ name, type }) - 1;
  }

  readLocal(local: number): Expr {
    return { op: "local", type: this.rules.locals[local].type, local };
  }

  readValue(value: number, of?: Expr): Expr {
    return { op: "value", type: this.rules.values[value].type, value, ...(of && { of: asCard(of) }) };
  }

  readBuiltIn(name: (typeof BUILT_IN_VALUES)[number], of?: Expr): Expr {
    return this.readValue(builtInValue(name), of);
  }

  readField(field: number, of: Expr): Expr {
    const { type, constants } = this.rules.fields[field];
    if (of.op !== "constant") return { op: "field", type, field, of: asCard(of) };
    return constant(type, constants[Number(of.constant) - 1] ?? null);
  }

  count(list: Expr): Expr {
    return list.op === "seats" ? number(this.rules.seats.length) : op("count", NUMBER, list);
  }

  iterate(how: Iterator, list: Expr, body: ForItem, name = "it"): Expr {
    const item = this.addLocal(name, elementType(list.type));
    const result = body(this.readLocal(item));
    if (how === "where" && constantOf(result) === 1) return list;
    if (how === "map" && result.op === "local" && result.local === item && !isList(result.type)) return list;
    const ofItems = how === "groups" || how === "runs" ? listOf(list.type) : list.type;
    return { op: how, type: how === "map" ? flatListOf(result.type) : ofItems, list, item, body: result };
  }

  where(list: Expr, test: ForItem): Expr {
    return this.iterate("where", list, test);
  }

  every(list: Expr, test: ForItem): Expr {
    return not(any(this.where(list, (item) => not(test(item)))));
  }

  /** Applies `body` to a scalar, or to each scalar in a list, however deep it lies. */
  lift(expr: Expr, body: ForItem): Expr {
    return isList(expr.type) ? this.iterate("map", expr, (item) => this.lift(item, body)) : body(expr);
  }

  membersOf(team: Expr): Expr {
    return this.where(allSeats(), (player) => equal(this.readBuiltIn("team", player), team));
  }

  /** Those who are still in, in seat order from `from`. */
  playersFrom(from: Expr): Expr {
    if (!this.uses.eliminate) return seatsFrom(from);
    return this.where(seatsFrom(from), (player) => not(this.readBuiltIn("eliminated", player)));
  }

  /** For whom a card acts: its owner, if it has one. */
  ownerOr(card: Expr, otherwise = this.readBuiltIn("active")): Expr {
    return op("else", PLAYER, this.readBuiltIn("owner", card), otherwise);
  }

  forEach(name: string, list: Expr, at: Span, body: ForItem<Step[]>): Step {
    const item = this.addLocal(name, elementType(list.type));
    return { do: "for", item, list, body: body(this.readLocal(item)), at };
  }

  /** Keeps the expression's present value in a new local. Gives the step that does so, and what reads it. */
  keep(name: string, expr: Expr, at: Span): [Step, Expr] {
    const local = this.addLocal(name, expr.type);
    return [assign({ local }, expr, at), this.readLocal(local)];
  }

  /** A mandatory pick of one item. */
  pickOne(name: string, from: Expr, fromText: string, prompt: Pick["prompt"]): Pick {
    const local = this.addLocal(name, elementType(from.type));
    return { local, from, fromText, ordered: false, repeats: false, optional: false, prompt };
  }

  /** Gives the index of a new action. Unless `keys` say otherwise, it does nothing and everyone is told its picks. */
  addAction(name: string, at: Span, keys: Partial<Action>): number {
    const me = this.addLocal("me", PLAYER);
    return this.rules.actions.push({ name, me, picks: [], body: [], secret: false, open: true, at, ...keys }) - 1;
  }
}
