import type { Expr, ExprOf } from "../../rules/expression.ts";
import { depthOf, isCompound } from "../../rules/layout.ts";
import { NOWHERE } from "../../rules/span.ts";
import type { Formula, Rules } from "../../rules/tables.ts";
import { itemType, NUMBER } from "../../rules/types.ts";
import { freeLocals, offerOf, walkThrough } from "../../rules/walk.ts";

/** Starts the name of each formula that is made here. No file can define it. */
const GAUGE = "(gauge) ";
const OFFER = `${GAUGE}(offer) `;

const MOST_GAUGES = 12;

/**
 * A designer's definitions are the ideas of the game, such as who is winning the trick. A gauge reads one that the
 * rules themselves use, and that needs no more than a player. A list is read as its length.
 */
export function gaugesFor(rules: Rules, me: ExprOf<"local">, heuristics: readonly Formula[]): Formula[] {
  const used = new Set<number>();
  walkThrough(rules, [rules.routines, rules.actions, rules.actions.map(offerOf)], (node) => {
    if ("op" in node && node.op === "call") used.add(node.formula);
  });
  for (const { body } of heuristics) if (body.op === "call") used.delete(body.formula);
  const definitions = [...used].flatMap((formula): Formula[] => {
    const { name, params, body } = rules.formulas[formula];
    if (params.length > 1 || params.some((local) => rules.locals[local].type.is !== "player")) return [];
    if (isCompound(body.type)) return [];
    const call: Expr = { op: "call", formula, args: params.map(() => me), type: body.type, at: NOWHERE };
    const isCounted = body.type.is === "list" && body.type.of.is !== "place";
    const read: Expr = isCounted ? { op: "count", args: [call], type: NUMBER } : call;
    return [{ name: GAUGE + name, params: [me.local], body: read, exported: true }];
  });
  return [...offersIn(rules, me), ...definitions].slice(0, MOST_GAUGES);
}

/** The cells that an action offers to whoever has the turn, such as the lowest that is free in each column. */
function offersIn({ actions }: Rules, me: ExprOf<"local">): Formula[] {
  return actions.flatMap(({ name, picks: [pick] }) =>
    pick && itemType(pick.from.type).is === "place" && depthOf(pick.from.type) === 1 && freeLocals(pick.from).size === 0
      ? { name: OFFER + name, params: [me.local], body: pick.from, exported: true }
      : [],
  );
}

export function isOffer({ name }: Formula): boolean {
  return name.startsWith(OFFER);
}

export function gaugesIn({ formulas }: Rules): number[] {
  return formulas.flatMap(({ name }, index) => (name.startsWith(GAUGE) ? [index] : []));
}
