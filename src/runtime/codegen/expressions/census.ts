import type { Expr, ExprOf } from "../../../rules/expression.ts";
import type { Rules } from "../../../rules/tables.ts";
import { isLocal, readsLocal, walk } from "../../../rules/walk.ts";
import { mayFail } from "../simplify/shapes.ts";

/** `zone where name == kind`, whose length the zone's census holds. */
export interface KindQuery {
  place: ExprOf<"zone">;
  kind: Expr;
}

export function kindQueryOf(list: Expr, rules: Rules): KindQuery | undefined {
  if (list.op !== "where" || list.list.op !== "cards" || list.body.op !== "==") return undefined;
  const [place] = list.list.args;
  const { args } = list.body;
  const side = args.findIndex((arg) => arg.op === "kind" && isLocal(arg.args[0], list.item));
  const kind = side < 0 ? undefined : args[1 - side];
  if (place.op !== "zone" || !kind || readsLocal(kind, list.item) || mayFail(kind, rules)) return undefined;
  return { place: place as ExprOf<"zone">, kind };
}

/** The zones in which the rules count cards of a kind, or ask whether there is one. */
export function zonesCountedByKind(rules: Rules): Set<number> {
  const zones = new Set<number>();
  walk([rules.routines, rules.actions, rules.formulas, rules.modifiers], (node) => {
    const query = "op" in node && (node.op === "any" || node.op === "count") && kindQueryOf(node.args[0], rules);
    if (query) zones.add(query.place.zone);
  });
  return zones;
}
