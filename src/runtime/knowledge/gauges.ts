import type { Expr } from "../../rules/expression.ts";
import { NOWHERE } from "../../rules/span.ts";
import type { Step, StepOf } from "../../rules/step.ts";
import { builtInValue, type Formula, type Local, type Rules } from "../../rules/tables.ts";
import { itemType } from "../../rules/types.ts";
import { freeLocals, walk } from "../../rules/walk.ts";
import { isLocal, mapParts } from "../codegen/simplify/trees.ts";

/** The name of the formulas that this adds. No file can define it. */
export const GAUGE = "(gauge)";

const MOST_GAUGES = 8;
const NUMBER = { is: "number" } as const;
const PLAYER = { is: "player" } as const;
const FLAG = { is: "flag" } as const;

/**
 * The rules, with formulas that tell how well a player stands, higher being better. They are read off the ways to end:
 * the key in `most(players by KEY)`, or else how far the condition of a win or a loss is from holding.
 */
export function withGauges(rules: Rules): Rules {
  const local = rules.locals.length;
  const maker = new GaugeMaker(rules, { op: "local", local, type: PLAYER });
  for (const { body } of [...rules.routines, ...rules.actions]) {
    walk(body, (part) => {
      if ("do" in part && part.do === "set" && "local" in part.target) maker.lets.set(part.target.local, part.to);
      if ("do" in part && part.do === "finish") maker.addKey(part);
      if ("do" in part && part.do === "if") for (const step of part.then) maker.addGaps(step, part.if);
    });
  }
  const formulas = [...maker.gauges.values()]
    .slice(0, MOST_GAUGES)
    .map((body): Formula => ({ name: GAUGE, params: [local], body, exported: true }));
  return {
    ...rules,
    locals: [...rules.locals, { name: "me", type: PLAYER }, ...maker.items],
    formulas: [...rules.formulas, ...formulas],
  };
}

const cooperative = new WeakMap<Rules, boolean>();

/** Whether every ending is the same for all, so that a player's standing is no loss to the others. */
export function isCooperative(rules: Rules): boolean {
  let isShared = cooperative.get(rules) ?? true;
  if (cooperative.has(rules)) return isShared;
  walk([rules.routines, rules.actions], (part) => {
    if ("do" in part && part.do === "finish") isShared &&= rules.seats.length === 1 || isEveryone(part.players);
  });
  cooperative.set(rules, isShared);
  return isShared;
}

function isEveryone(players: Expr): boolean {
  if (players.op !== "where") return players.op === "seats";
  const [test] = players.body.op === "not" ? players.body.args : [];
  return test?.op === "value" && test.value === builtInValue("eliminated") && isEveryone(players.list);
}

class GaugeMaker {
  readonly gauges = new Map<string, Expr>();
  /** What each local was last set to, for `let leaders = most(...)` and then `win: leaders`. */
  readonly lets = new Map<number, Expr>();
  /** The locals that the gauges bind, which follow `me`. */
  readonly items: Local[] = [];
  private readonly rules: Rules;
  private readonly me: Expr & { local: number };

  constructor(rules: Rules, me: Expr & { local: number }) {
    this.rules = rules;
    this.me = me;
  }

  addKey({ players, how }: StepOf<"finish">): void {
    const ranking = rankingIn([players, ...[...freeLocals(players)].map((local) => this.lets.get(local))]);
    if (!ranking) return;
    const { list, item, body, op } = ranking;
    const team: Expr = { op: "value", value: builtInValue("team"), of: this.me, type: { is: "team" } };
    const key = replace(body, (part) =>
      isLocal(part, item) ? (itemType(list.type).is === "team" ? team : this.me) : undefined,
    );
    this.add((op === "most") === (how !== "lose") ? key : negated(key));
  }

  addGaps(step: Step, condition: Expr): void {
    if (
      step.do !== "finish" ||
      rankingIn(step.players) ||
      (step.players.op === "constant" && String(step.players.constant ?? "") === "")
    )
      return;
    const isNamed: Expr = { op: "contains", args: [step.players, this.me], type: FLAG };
    for (const gap of this.gaps(condition, true, 0)) {
      const [named, others] = step.how === "lose" ? [gap, negated(gap)] : [negated(gap), gap];
      this.add({ op: "if", args: [isNamed, named, others], type: NUMBER });
    }
  }

  /** Whoever the ending is about becomes the player who is gauged. One that needs other locals is left out. */
  private add(expr: Expr): void {
    const free = freeLocals(expr);
    const isActor = (part: Expr): boolean =>
      part.op === "local"
        ? free.has(part.local) && part.type.is === "player"
        : part.op === "value" && part.value === builtInValue("active");
    const gauge = replace(expr, (part) => (isActor(part) ? this.me : undefined));
    if ([...freeLocals(gauge)].every((local) => local === this.me.local)) this.gauges.set(JSON.stringify(gauge), gauge);
  }

  /** Numbers that shrink as the condition comes nearer to being `wanted`. */
  private gaps(condition: Expr, wanted: boolean, depth: number): Expr[] {
    switch (condition.op) {
      case "not":
        return this.gaps(condition.args[0], !wanted, depth);
      case "and":
      case "or":
        return condition.args.flatMap((arg) => this.gaps(arg, wanted, depth));
      case "call": {
        const { params, body } = this.rules.formulas[condition.formula];
        const inlined = replace(body, (part) =>
          part.op === "local" ? condition.args[params.indexOf(part.local)] : undefined,
        );
        return depth < 3 ? this.gaps(inlined, wanted, depth + 1) : [];
      }
      case ">":
      case ">=":
      case "<":
      case "<=": {
        const [a, b] = condition.args;
        return [condition.op.startsWith("<") === wanted ? difference(a, b) : difference(b, a)];
      }
      case "==": {
        const [a, b] = condition.args;
        if (!wanted || a.type.is !== "number") return [];
        return [
          {
            op: "max",
            args: [{ op: "list", args: [difference(a, b), difference(b, a)], type: { is: "list", of: NUMBER } }],
            type: NUMBER,
          },
        ];
      }
      case "any":
        return wanted ? [] : [count(condition.args[0])];
      case "contains": {
        const [list, item] = condition.args;
        return wanted ? [] : [count(this.only(list, item))];
      }
      default:
        return [];
    }
  }

  private only(list: Expr, wanted: Expr): Expr {
    const item = this.me.local + this.items.push({ name: "it", type: itemType(list.type) });
    const it: Expr = { op: "local", local: item, type: itemType(list.type) };
    return { op: "where", list, item, body: { op: "==", args: [it, wanted], type: FLAG }, type: list.type };
  }
}

/** The innermost `most` or `least` over players or teams. Those around it only break ties. */
function rankingIn(players: unknown): (Expr & { op: "most" | "least" }) | undefined {
  let found: (Expr & { op: "most" | "least" }) | undefined;
  walk(players, (part) => {
    const isRanking = "op" in part && (part.op === "most" || part.op === "least");
    if (isRanking && ["player", "team"].includes(itemType(part.type).is)) found = part;
  });
  return found;
}

function replace(expr: Expr, by: (part: Expr) => Expr | undefined): Expr {
  return by(expr) ?? mapParts(expr, (part) => replace(part, by));
}

function difference(a: Expr, b: Expr): Expr {
  return { op: "-", args: [a, b], type: NUMBER, at: NOWHERE };
}

function negated(expr: Expr): Expr {
  return difference({ op: "constant", constant: 0, type: NUMBER }, expr);
}

function count(list: Expr): Expr {
  return { op: "count", args: [list], type: NUMBER };
}
