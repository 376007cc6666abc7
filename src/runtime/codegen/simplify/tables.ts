import { evaluate } from "../../../rules/evaluate.ts";
import type { Expr } from "../../../rules/expression.ts";
import { noneAsConstant } from "../../../rules/layout.ts";
import { cellsIn, copiesOfZone } from "../../../rules/places.ts";
import type { Field, Rules } from "../../../rules/tables.ts";
import { type Constant, FLAG } from "../../../rules/types.ts";
import { freeLocals, isLocal, mapParts } from "../../../rules/walk.ts";
import { countNodes, isCostly, isFixed, isWorthKeeping, op, shapeOf } from "./shapes.ts";

/** Parts of expressions to work out for one game, so that a large file still starts at once. */
const BUDGET = 120_000;

/** Works out before play what never changes: into a constant, or into a field if it depends on one local. */
export class FixedTables {
  private readonly holders: Record<Field["per"], number>;
  /** By shape, for a key of that type: the field that was made, if one could be. */
  private readonly fields = new Map<string, number | undefined>();
  private readonly fuel = { left: BUDGET };

  constructor(private readonly rules: Rules) {
    const { kinds, seats, words } = rules;
    const places = rules.zones.reduce((sum, zone) => sum + copiesOfZone(rules, zone) * cellsIn(zone), 0);
    this.holders = { kind: kinds.length, place: places, player: seats.length, word: words.length };
  }

  lookUp(expr: Expr): Expr | undefined {
    // These cost nothing as they are, and masks and counts by kind look for them.
    if (expr.op === "zone" || expr.op === "cells" || expr.op === "range") return undefined;
    if (this.fuel.left <= 0 || !isFixed(expr, this.rules)) return undefined;
    const [key, ...others] = freeLocals(expr);
    if (key === undefined) {
      const constant = evaluate(this.rules, expr, this.fuel);
      return constant === undefined
        ? undefined
        : { op: "constant", type: expr.type, constant: constant ?? noneAsConstant(expr.type) };
    }
    const { type } = this.rules.locals[key];
    const per = type.is === "card" ? "kind" : type.is;
    if (others.length > 0 || !(per in this.holders) || !isWorthKeeping(expr, this.rules)) return undefined;
    if (type.is === "card" && !readsOnlyKind(expr, key)) return undefined;

    const forNone = evaluate(this.rules, withKey(expr, key, null), this.fuel);
    if (forNone === undefined) return undefined;
    // Every field of none is none, though the expression may give something else, and then the key must be tested.
    // That would keep a longer expression around this one from becoming a table, so only searches get such a test.
    const needsTest = String(forNone ?? noneAsConstant(expr.type)) !== String(noneAsConstant(expr.type));
    if (needsTest && (type.is !== "place" || !isCostly(expr, this.rules))) return undefined;

    const shape = `${per} ${shapeOf(withKey(expr, key, -1))}`;
    if (!this.fields.has(shape)) this.fields.set(shape, this.tabulate(expr, key, per as Field["per"]));
    const field = this.fields.get(shape);
    if (field === undefined) return undefined;
    const of: Expr = { op: "local", type, local: key };
    const found: Expr = { op: "field", type: expr.type, field, of };
    if (!needsTest) return found;
    const isNone = op("==", FLAG, of, { op: "constant", type, constant: null });
    return op("if", expr.type, isNone, { op: "constant", type: expr.type, constant: forNone }, found);
  }

  private tabulate(expr: Expr, key: number, per: Field["per"]): number | undefined {
    const { type } = expr;
    if (this.holders[per] * countNodes(expr) > this.fuel.left) return undefined;
    const constants: Constant[] = [];
    for (let id = 1; id <= this.holders[per]; id++) {
      const constant = evaluate(this.rules, withKey(expr, key, id), this.fuel);
      if (constant === undefined) return undefined;
      constants.push(constant);
    }
    return this.rules.fields.push({ name: "", per, type, constants, shown: false }) - 1;
  }
}

/** The expression with a constant in place of the local. For a card, that is its kind. */
export function withKey(expr: Expr, key: number, constant: number | null): Expr {
  const isKey = isLocal(expr, key) || (expr.op === "kind" && isLocal(expr.args[0], key));
  return isKey ? { op: "constant", type: expr.type, constant } : mapParts(expr, (part) => withKey(part, key, constant));
}

function readsOnlyKind(expr: Expr, card: number): boolean {
  const isOfKind = (node: Expr): boolean =>
    node.op === "field" ? isLocal(node.of, card) : node.op === "kind" && isLocal(node.args[0], card);
  return countNodes(expr, isOfKind) === countNodes(expr, (node) => isLocal(node, card));
}
