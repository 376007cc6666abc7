import { type Agent, createBot, HUMAN } from "../bots/index.ts";
import type { Game } from "../runtime/index.ts";
import { deriveSeed } from "./chance.ts";
import type { Host } from "./options.ts";

type BotHost = Pick<Host, "school"> & { clock: Pick<Host["clock"], "now"> };

/** The bots by seat. */
export function seatBots(
  game: Game,
  seats: readonly (string | null)[],
  seed: number,
  host: BotHost,
): Map<number, Agent> {
  const bots = new Map<number, Agent>();
  for (const [index, spec] of seats.entries())
    if (spec !== HUMAN) bots.set(index + 1, seatBot(game, spec, index + 1, seed, host));
  return bots;
}

/** Each seat has a random stream of its own. */
export function seatBot(game: Game, spec: string | null, seat: number, seed: number, host: BotHost): Agent {
  const options = { seed: deriveSeed(seed, seat), now: () => host.clock.now(), learnt: () => host.school?.(game) };
  return createBot(game, spec ?? undefined, options);
}
