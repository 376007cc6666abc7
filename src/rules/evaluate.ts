import type { Expr } from "./expression.ts";
import { noneAsConstant } from "./layout.ts";
import { EVALUATION_LIMITS } from "./limits.ts";
import { type BeforePlay, type Folded, isFoldable, operatorOf } from "./operators.ts";
import type { Rules } from "./tables.ts";
import type { Constant } from "./types.ts";
import { exprsOf } from "./walk.ts";

/** Works out an expression before play, if it can be. */
export function evaluate(rules: Rules, root: Expr, fuel: { left: number } = { left: EVALUATION_LIMITS.fuel }): Folded {
  function run(expr: Expr, locals: ReadonlyMap<number, Constant>, depth: number): Folded {
    if (fuel.left-- < 0 || depth > EVALUATION_LIMITS.depth) return undefined;
    const read: BeforePlay["read"] = (part, ...bound) => {
      if (!isFoldable(part.type)) return undefined;
      const result = run(part, bound.length > 0 ? new Map([...locals, ...bound]) : locals, depth + 1);
      if (Array.isArray(result)) fuel.left -= result.length >> 4;
      return result === null ? noneAsConstant(part.type) : result;
    };
    const operator = operatorOf(expr);
    if ("evaluate" in operator) return operator.evaluate(expr, { rules, read, local: (local) => locals.get(local) });
    const args = exprsOf(expr).map((part) => read(part));
    return args.every((arg) => arg !== undefined) ? operator.fold(...args) : undefined;
  }

  return root.op === "constant" || isFoldable(root.type) ? run(root, new Map(), 0) : undefined;
}
