import type { BotRule, Rules } from "../rules/tables.ts";

/** What stands for a person, where seats are listed with their bots. */
export const HUMAN = "human";

export class UnknownBot extends Error {
  override name = "UnknownBot";
}

/** A search ends when its iterations are done, or its time is up. Without a clock or a time, `work` limits it instead. */
export interface Budget {
  iterations: number;
  /** In random decisions, over all iterations. */
  work: number;
  milliseconds?: number;
}

/** The bots that must learn the game first. Until they have, they search. */
const LEARNING = ["learned", "expert"] as const;
type Learning = (typeof LEARNING)[number];

/** How a bot plays. `index` is its place among the file's bots, or -1 for a built-in one. */
export interface Recipe extends Partial<Pick<BotRule, "name" | "reaction" | "pick">> {
  method: BotRule["method"] | Learning;
  index: number;
  budget: Budget;
}

const ENDLESS = Number.POSITIVE_INFINITY;

/** About what a slow computer does in a game of cards. */
const WORK_A_MILLISECOND = 400;

/** A named strength is bounded in work too, so that it answers as soon in a long game as in a short one. */
const MEDIUM: Budget = { iterations: 1000, work: 300_000 };
const STRENGTHS = new Map([
  ["easy", { iterations: 40, work: 30_000 }],
  ["medium", MEDIUM],
  ["hard", { iterations: 20_000, work: 1_500_000 }],
]);

/** The bots that a menu offers for this game, the default first. */
export function botNames({ rules }: { rules: Rules }): string[] {
  const names = [...rules.bots.map(({ name }) => name), "search", "search:easy", "search:hard", "random"];
  return [...new Set([...names, ...LEARNING])];
}

/** Nobody takes turns in free play, so a bot would do nothing there. */
export function botsFor(game: { rules: Rules }): string[] {
  return game.rules.free ? [] : botNames(game);
}

export function recipeOf(rules: Rules, spec = botNames({ rules })[0]): Recipe {
  const recipe = readSpec(rules, spec);
  // Nobody wins at a free table, so there is nothing to think about.
  return rules.free && recipe.method !== "prefer" ? { ...recipe, method: "random" } : recipe;
}

export function isLearning(method: string): method is Learning {
  return LEARNING.some((name) => name === method);
}

/** Whether any of these bots needs the game to be learnt. Throws `UnknownBot`. */
export function needsTraining(rules: Rules, specs: readonly string[]): boolean {
  return specs.some((spec) => spec !== HUMAN && isLearning(recipeOf(rules, spec).method));
}

function readSpec(rules: Rules, spec: string): Recipe {
  const index = rules.bots.findIndex(({ name }) => name === spec);
  if (index >= 0) {
    const { iterations } = rules.bots[index];
    return { ...rules.bots[index], index, budget: iterations ? { iterations, work: ENDLESS } : MEDIUM };
  }
  if (spec === "random" || spec === "deduce" || isLearning(spec)) return { method: spec, index, budget: MEDIUM };
  const [, budget = "medium"] = /^search(?::(.*))?$/s.exec(spec) ?? unknown(rules, spec);
  return { method: "search", index, budget: STRENGTHS.get(budget) ?? budgetOf(budget, spec) };
}

function budgetOf(text: string, spec: string): Budget {
  const [, amount, unit] = /^([1-9]\d{0,8})(ms|s)?$/.exec(text) ?? [];
  const milliseconds = Number(amount) * (unit === "s" ? 1000 : 1);
  if (unit) return { iterations: ENDLESS, work: milliseconds * WORK_A_MILLISECOND, milliseconds };
  if (amount) return { iterations: Number(amount), work: ENDLESS };
  throw new UnknownBot(
    `${JSON.stringify(spec)} has no budget that search knows. Write search:easy, search:medium or search:hard, iterations as in search:200, or a time as in search:500ms.`,
  );
}

function unknown(rules: Rules, spec: string): never {
  const names = [...botNames({ rules }), "search:ITERATIONS", "deduce"].join(", ");
  throw new UnknownBot(`No bot is called ${JSON.stringify(spec)}. Choose from ${names}.`);
}
