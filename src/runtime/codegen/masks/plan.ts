import { evaluate } from "../../../rules/evaluate.ts";
import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { builtInValue } from "../../../rules/tables.ts";
import { DIRECTIONS, FLAG, itemType } from "../../../rules/types.ts";
import { boundBy, findExpr, freeLocals, isLocal, mapParts, readsLocal, substitute } from "../../../rules/walk.ts";
import { sidesOf } from "../../machine/boards.ts";
import type { BitBoard } from "../../machine/layout.ts";
import { conjuncts, isFixed, mayBeNone, mayFail, shapeOf } from "../simplify/shapes.ts";
import { withKey } from "../simplify/tables.ts";
import type { Unit } from "../unit.ts";

/** A set of one board's cells, as operations on whole planes of bits. */
export type Mask =
  | { is: "fixed"; has: (cell: number) => boolean }
  | { is: "occupied" }
  /** For none: the cells that have any owner. */
  | { is: "owned"; by: Expr }
  /** Every cell or no cell. */
  | { is: "when"; flag: Expr }
  | { is: "not"; of: Mask }
  | { is: "and" | "or" | "xor"; left: Mask; right: Mask }
  /** The cells whose neighbour that way is in `of`. */
  | { is: "beside"; direction: number; of: Mask }
  /** The cells from which the first `stop` that way is in `of`. */
  | { is: "facing"; direction: number; stop: Mask; of: Mask }
  /** The cells of `from`, and all that a path across sides joins to them `through` these cells. */
  | { is: "flood"; from: Mask; through: Mask };

export interface Filter {
  board: BitBoard;
  mask: Mask;
  /** The conditions that have to be tested cell by cell. */
  rest: Expr[];
  /** Whether the list has its cells in the order of their bits. */
  isInOrder: boolean;
}

/** A cell that is found from the item: given where it should end up, this gives the items from which it does. */
type Route = (target: Mask) => Mask;

/** Every word is a variable of its own, so larger boards are filtered cell by cell. */
const MOST_WORDS = 12;

/** Each split doubles a mask's code. */
const MOST_SPLITS = 3;
/** In the unit's `maskFuel`. Loops inside loops are unrolled, so without a cost a mask could grow without bound. */
const TEST_COST = 50;

const ALL: Mask = { is: "fixed", has: () => true };
const NO_CELL: Mask = { is: "fixed", has: () => false };
const not = (of: Mask): Mask => ({ is: "not", of });
const and = (left: Mask, right: Mask): Mask => (left === ALL ? right : { is: "and", left, right });
const or = (left: Mask, right: Mask): Mask => (left === NO_CELL ? right : { is: "or", left, right });

/** Turns a list of a bit board's cells into a mask, as far as its conditions allow. */
export function planFilter(list: Expr, unit: Unit): Filter | undefined {
  if (list.op === "cells") return wholeBoard(list.zone, unit);
  if (list.op === "constant") return fixedCells(list, unit);
  if (list.op !== "where" && list.op !== "reach") return undefined;
  const filter = planFilter(list.list, unit);
  if (!filter || filter.rest.length > 0) return undefined;
  const planner = new Planner(unit, filter.board, list.item);
  if (list.op === "reach") {
    const through = planner.onward(list.body);
    return through && { ...filter, mask: { is: "flood", from: filter.mask, through }, isInOrder: false };
  }
  for (const part of conjuncts(list.body)) {
    const mask = planner.test(part);
    if (mask) filter.mask = and(filter.mask, mask);
    else filter.rest.push(part);
  }
  return filter;
}

function wholeBoard(zone: number, { layout, rules }: Unit): Filter | undefined {
  const board = layout.bitBoards.get(zone);
  const fits = board && board.words <= MOST_WORDS && rules.zones[zone].board?.shape !== "growing";
  return fits ? { board, mask: ALL, rest: [], isInOrder: true } : undefined;
}

function fixedCells({ constant: places, type }: ExprOf<"constant">, unit: Unit): Filter | undefined {
  if (itemType(type).is !== "place" || !Array.isArray(places) || places.length === 0) return undefined;
  const zoneOf = (place: number): number => unit.layout.places[place - 1].zone;
  const isInOrder = places.every(
    (place, at) => at === 0 || (place > places[at - 1] && zoneOf(place) === zoneOf(places[0])),
  );
  const filter = isInOrder ? wholeBoard(zoneOf(places[0]), unit) : undefined;
  return filter && { ...filter, mask: { is: "fixed", has: (cell) => places.includes(filter.board.firstPlace + cell) } };
}

/** Works out a condition on `item` for all cells at once. Each method gives nothing where it cannot. */
class Planner {
  private splits = 0;

  constructor(
    private readonly unit: Unit,
    private readonly board: BitBoard,
    private readonly item: number,
  ) {}

  test(flag: Expr): Mask | undefined {
    if (this.isOutside(flag)) return { is: "when", flag };
    this.unit.maskFuel.left -= TEST_COST;
    if (this.unit.maskFuel.left < 0) return undefined;
    return this.fixed(flag) ?? this.byOperator(flag) ?? this.split(flag);
  }

  /** For the body of a `reach`: the cells that it may step onto, if it steps to neighbours. */
  onward(next: Expr): Mask | undefined {
    const around = next.op === "where" ? next.list : next;
    if (around.op !== "neighbors" || !isLocal(around.args[0], this.item) || !this.sides()) return undefined;
    return next.op === "where" ? this.nested(next) : ALL;
  }

  /** A condition on nothing but what is fixed about the cell, such as `row == 1`. */
  private fixed(flag: Expr): Mask | undefined {
    const { rules } = this.unit;
    if (!isFixed(flag, rules) || freeLocals(flag).size !== 1 || !readsLocal(flag, this.item)) return undefined;
    const holds: boolean[] = [];
    for (const cell of rules.zones[this.board.zone].board?.cells.keys() ?? []) {
      const outcome = evaluate(rules, withKey(flag, this.item, this.board.firstPlace + cell), this.unit.maskFuel);
      if (outcome === undefined) return undefined;
      holds.push(Boolean(outcome));
    }
    return { is: "fixed", has: (cell) => holds[cell] };
  }

  /** `row == (if me == white then 8 else 1)` is one mask for White, and another for the rest. */
  private split(flag: Expr): Mask | undefined {
    const branch = findExpr(
      flag,
      (node) => node.op === "if" && this.isOutside(node.args[0]) && !binds(flag, node.args[0]),
    );
    if (branch?.op !== "if" || ++this.splits > MOST_SPLITS) return undefined;
    const [condition] = branch.args;
    const taking = (expr: Expr, branch: number): Expr =>
      expr.op === "if" && shapeOf(expr.args[0]) === shapeOf(condition)
        ? taking(expr.args[branch], branch)
        : mapParts(expr, (part) => taking(part, branch));
    const [then, otherwise] = [1, 2].map((branch) => this.test(taking(flag, branch)));
    const holds: Mask = { is: "when", flag: condition };
    return then && otherwise && or(and(holds, then), and(not(holds), otherwise));
  }

  private byOperator(flag: Expr): Mask | undefined {
    switch (flag.op) {
      case "not": {
        const of = this.test(flag.args[0]);
        return of && not(of);
      }
      case "and":
      case "or":
        return combine(
          flag.op,
          flag.args.map((arg) => this.test(arg)),
        );
      case "any":
        return this.any(flag.args[0]);
      case "==":
      case "!=": {
        const [left, right] = flag.args;
        const same = this.equal(left, right) ?? this.equal(right, left);
        return same && (flag.op === "==" ? same : not(same));
      }
      default:
        return undefined;
    }
  }

  private any(items: Expr): Mask | undefined {
    if (items.op === "cards") return this.route(items.args[0])?.({ is: "occupied" });
    if (items.op !== "where" && items.op !== "until") return undefined;
    const choices = items.op === "where" ? this.unroll(items) : undefined;
    if (choices) return combine("or", [NO_CELL, ...choices.map(([, isKept]) => isKept)]);
    const matching = this.nested(items);
    if (!matching) return undefined;
    if (items.list.op === "neighbors" && items.op === "where") {
      const sides = this.sides()?.map((direction): Mask => ({ is: "beside", direction, of: matching }));
      return sides && this.route(items.list.args[0])?.(sides.reduce(or));
    }
    const ray = this.ray(items.list);
    if (!ray) return undefined;
    const { route, direction } = ray;
    if (items.op === "until") return route({ is: "beside", direction, of: not(matching) });
    return route({ is: "facing", direction, stop: matching, of: ALL });
  }

  /** The items of a short fixed list, each with the cells for which its filters keep it. */
  private unroll(items: Expr): [Expr, Mask | undefined][] | undefined {
    if (items.op === "constant" && Array.isArray(items.constant) && items.constant.length <= DIRECTIONS.length) {
      return items.constant.map((constant) => [{ op: "constant", type: itemType(items.type), constant }, ALL]);
    }
    if (items.op !== "where") return undefined;
    return this.unroll(items.list)?.map(([choice, isKept]) => [
      choice,
      combine("and", [isKept, this.test(substitute(items.body, items.item, choice))]),
    ]);
  }

  private equal(subject: Expr, other: Expr): Mask | undefined {
    if (!this.isOutside(other)) return undefined;
    if (other.op === "constant" && other.constant === null && subject.type.is !== "player") {
      const present =
        subject.type.is === "card" ? this.holder(subject)?.({ is: "occupied" }) : this.route(subject)?.(ALL);
      return present && not(present);
    }
    if (subject.op !== "value" || subject.value !== builtInValue("owner") || !subject.of) return undefined;
    const owned = this.holder(subject.of)?.({ is: "owned", by: other });
    if (!mayBeNone(other)) return owned;
    const none: Expr = { op: "constant", type: other.type, constant: null };
    const isNone: Expr = { op: "==", type: FLAG, args: [other, none] };
    return owned && { is: "xor", left: owned, right: { is: "when", flag: isNone } };
  }

  /** The route to the cell that holds this card. */
  private holder(card: Expr): Route | undefined {
    const cards = card.op === "first" || card.op === "last" ? card.args[0] : undefined;
    return cards?.op === "cards" ? this.route(cards.args[0]) : undefined;
  }

  private route(cell: Expr): Route | undefined {
    if (isLocal(cell, this.item)) return (target) => target;
    if (cell.op === "neighbor") {
      const way = this.way(cell.args);
      return way && ((of) => way.route({ is: "beside", direction: way.direction, of }));
    }
    const search = firstMatch(cell);
    const [ray, stop] = search ? [this.ray(search.list), this.nested(search)] : [];
    return ray && stop && ((of) => ray.route({ is: "facing", direction: ray.direction, stop, of }));
  }

  private ray(items: Expr): { route: Route; direction: number } | undefined {
    return items.op === "ray" ? this.way(items.args) : undefined;
  }

  private way([cell, direction]: Expr[]): { route: Route; direction: number } | undefined {
    const route = this.route(cell);
    const word = direction.op === "constant" ? direction.constant : undefined;
    return route && typeof word === "number" ? { route, direction: word } : undefined;
  }

  private sides(): number[] | undefined {
    const { board } = this.unit.rules.zones[this.board.zone];
    return board && board.shape !== "map" ? sidesOf(board) : undefined;
  }

  /** An inner loop's condition, if it is about the inner item alone. */
  private nested({ item, body }: { item: number; body: Expr }): Mask | undefined {
    return readsLocal(body, this.item) ? undefined : new Planner(this.unit, this.board, item).test(body);
  }

  /** Whether it is the same for all cells, and safe to work out even where an earlier condition would spare it. */
  private isOutside(expr: Expr): boolean {
    return !readsLocal(expr, this.item) && !mayFail(expr, this.unit.rules);
  }
}

function combine(is: "and" | "or", masks: (Mask | undefined)[]): Mask | undefined {
  return masks.reduce((left, right) => left && right && { and, or }[is](left, right));
}

/** Both `first(list where condition)` and `list[count(list until condition) + 1]` are the first match. */
function firstMatch(expr: Expr): ExprOf<"where" | "until"> | undefined {
  if (expr.op === "first") return expr.args[0].op === "where" ? expr.args[0] : undefined;
  if (expr.op !== "index") return undefined;
  const [items, position] = expr.args;
  const [count, one] = position.op === "+" ? position.args : [];
  if (count?.op !== "count" || one?.op !== "constant" || one.constant !== 1) return undefined;
  const [before] = count.args;
  return before.op === "until" && shapeOf(before.list) === shapeOf(items) ? before : undefined;
}

/** Whether `part` reads the item of a loop inside `whole`. */
function binds(whole: Expr, part: Expr): boolean {
  const free = freeLocals(part);
  return findExpr(whole, (node) => boundBy(node).some((local) => free.has(local))) !== undefined;
}
