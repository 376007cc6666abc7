import type { Expr, ExprOf } from "../../rules/expression.ts";
import { NOWHERE } from "../../rules/span.ts";
import type { Step, StepOf } from "../../rules/step.ts";
import { builtInValue, type Formula, type Local, type Rules } from "../../rules/tables.ts";
import { FLAG, itemType, listOf, NUMBER, PLAYER, TEAM } from "../../rules/types.ts";
import {
  allSteps,
  exprsIn,
  freeLocals,
  mapParts,
  type RuleTree,
  substitute,
  valuesIn,
  writesOf,
} from "../../rules/walk.ts";
import { gaugesFor } from "./gauges.ts";

/** The names of the formulas that are added here, which no file can define: points that decide, and gaps to an ending. */
const [POINTS, GAP] = ["(points)", "(gap)"];

const MOST_HEURISTICS = 8;

/**
 * Adds formulas that estimate how well a player stands, higher being better. They are the file's `score`, and what is read off the ways to end:
 * the key in `most(players by KEY)`, or else how far the condition of a win or a loss is from holding.
 */
export function withHeuristics(rules: Rules): Rules & { original: Rules } {
  const local = rules.locals.length;
  const me: ExprOf<"local"> = { op: "local", local, type: PLAYER };
  const finder = new HeuristicFinder(rules, me);
  if (rules.score) finder.addScore(rules.score.formula);
  // Players who share a score gain nothing by bringing the end nearer.
  for (const step of rules.score?.isShared ? [] : allSteps(rules)) {
    if (step.do === "set" && "local" in step.target) finder.lets.set(step.target.local, step.to);
    if (step.do === "finish") finder.addKey(step);
    if (step.do === "if") for (const inner of step.then) finder.addGaps(inner, step.if);
  }
  const formulas = [...finder.found.values()]
    .slice(0, MOST_HEURISTICS)
    .map(({ name, body }): Formula => ({ name, params: [local], body, exported: true }));
  return {
    ...rules,
    original: rules,
    locals: [...rules.locals, { name: "me", type: PLAYER }, ...finder.items],
    formulas: [...rules.formulas, ...formulas, ...gaugesFor(rules, me, formulas)],
  };
}

/** The rules as they were compiled, under which their analyses are cached. */
export function withoutHeuristics(rules: Rules & { original?: Rules }): Rules {
  return rules.original ?? rules;
}

export function heuristicsIn({ formulas }: Rules): number[] {
  return formulas.flatMap(({ name }, index) => (name === POINTS || name === GAP ? [index] : []));
}

/** Whether the first heuristic is points by which the game is won, and not merely a sign that its end is near. */
export function isWonOnPoints(rules: Rules): boolean {
  return rules.formulas[heuristicsIn(rules)[0]]?.name === POINTS;
}

/** Whether every ending is the same for all, so that one player's gain is no loss to the others. */
export function isCooperative(rules: Rules): boolean {
  const steps = allSteps(rules);
  const eliminated = builtInValue("eliminated");
  // The last players left are not everyone, where some can be put out.
  const nobodyLeaves = !steps.some((step) => valuesIn(writesOf(step)).includes(eliminated));
  const isEveryone = (players: Expr): boolean => {
    if (players.op !== "where") return players.op === "seats";
    const [test] = players.body.op === "not" ? players.body.args : [];
    return nobodyLeaves && test?.op === "value" && test.value === eliminated && isEveryone(players.list);
  };
  return rules.seats.length === 1 || steps.every((step) => step.do !== "finish" || isEveryone(step.players));
}

class HeuristicFinder {
  readonly found = new Map<string, Pick<Formula, "name" | "body">>();
  /** What each local was last set to, for `let leaders = most(...)` and then `win: leaders`. */
  readonly lets = new Map<number, Expr>();
  /** The locals that the heuristics bind. Their indexes follow that of `me`. */
  readonly items: Local[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly me: ExprOf<"local">,
  ) {}

  addScore(formula: number): void {
    this.add(POINTS, { op: "call", formula, args: [this.me], type: NUMBER, at: NOWHERE });
  }

  /** For an ending that goes to whoever has the most or the least of something. */
  addKey({ players, how }: StepOf<"finish">): void {
    const ranking = rankingIn([players, ...[...freeLocals(players)].map((local) => this.lets.get(local))]);
    if (!ranking) return;
    const { list, item, body, op } = ranking;
    const team: Expr = { op: "value", value: builtInValue("team"), of: this.me, type: TEAM };
    const key = substitute(body, item, itemType(list.type).is === "team" ? team : this.me);
    this.add(POINTS, (op === "most") === (how !== "lose") ? key : negated(key));
  }

  /** For an ending that comes as soon as the condition holds. */
  addGaps(step: Step, condition: Expr): void {
    const isNobody = (players: Expr): boolean => players.op === "constant" && String(players.constant ?? "") === "";
    if (step.do !== "finish" || rankingIn(step.players) || isNobody(step.players)) return;
    const isNamed: Expr = { op: "contains", args: [step.players, this.me], type: FLAG };
    for (const gap of this.gaps(condition, true, 0)) {
      const [named, others] = step.how === "lose" ? [gap, negated(gap)] : [negated(gap), gap];
      this.add(GAP, { op: "if", args: [isNamed, named, others], type: NUMBER });
    }
  }

  /** Puts `me` in place of the player whom the ending is about. An expression that reads other locals is dropped. */
  private add(name: string, expr: Expr): void {
    const free = freeLocals(expr);
    const isActor = (part: Expr): boolean =>
      part.op === "local"
        ? free.has(part.local) && part.type.is === "player"
        : part.op === "value" && part.value === builtInValue("active");
    const heuristic = replace(expr, (part) => (isActor(part) ? this.me : undefined));
    if ([...freeLocals(heuristic)].every((local) => local === this.me.local))
      this.found.set(JSON.stringify(heuristic), { name, body: heuristic });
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
        const both: Expr = { op: "list", args: [difference(a, b), difference(b, a)], type: listOf(NUMBER) };
        return [{ op: "max", args: [both], type: NUMBER }];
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
function rankingIn(players: RuleTree): ExprOf<"most" | "least"> | undefined {
  return exprsIn(players).findLast(
    (part): part is ExprOf<"most" | "least"> =>
      (part.op === "most" || part.op === "least") && ["player", "team"].includes(itemType(part.type).is),
  );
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
