import { type Agent, createBot, HUMAN } from "../bots/index.ts";
import type { Game } from "../runtime/index.ts";
import { deriveSeed } from "./chance.ts";
import type { Clock } from "./clock.ts";

/** The bots by seat, each with a random stream of its own. */
export function seatBots(
  game: Game,
  seats: readonly (string | null)[],
  seed: number,
  clock: Pick<Clock, "now">,
): Map<number, Agent> {
  const bots = new Map<number, Agent>();
  for (const [index, spec] of seats.entries()) {
    const options = { seed: deriveSeed(seed, index + 1), now: () => clock.now() };
    if (spec !== HUMAN) bots.set(index + 1, createBot(game, spec ?? undefined, options));
  }
  return bots;
}
