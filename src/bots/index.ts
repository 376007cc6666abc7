import { choicesOf, type Random, type SearchGame } from "../runtime/search/index.ts";
import { Agent } from "./agent.ts";
import { recipeOf } from "./spec.ts";

export type { Agent } from "./agent.ts";
export { isTelling } from "./deduce.ts";
export { botNames, UnknownBot } from "./spec.ts";

export interface BotOptions {
  seed?: number;
  /** Used in place of the seed. */
  random?: Random;
  /** Milliseconds from any start. Only a budget in time reads it. */
  now?: () => number;
}

/** Without a `spec`, the game's default bot. Throws `UnknownBot`. */
export function createBot(game: SearchGame, spec: string | undefined, options: BotOptions = {}): Agent {
  const { seed = 0, random = choicesOf(seed), now } = options;
  return new Agent(game, recipeOf(game.rules, spec), random, now);
}
