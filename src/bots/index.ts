import { choicesOf, type Random, type SearchGame } from "../runtime/search/index.ts";
import { Bot } from "./bot.ts";
import { recipeOf } from "./spec.ts";

export type { Bot } from "./bot.ts";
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
export function createBot(game: SearchGame, spec: string | undefined, options: BotOptions = {}): Bot {
  const { seed = 0, random = choicesOf(seed), now } = options;
  return new Bot(game, recipeOf(game.rules, spec), random, now);
}
