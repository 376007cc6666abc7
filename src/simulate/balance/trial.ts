import { Policy, Restraint, type Restriction, type Weights } from "../../bots/index.ts";
import { isCooperative } from "../../runtime/search/index.ts";
import { gameSeed, type Mishap, mishapOf } from "../play/batch.ts";
import type { BatchPlayer } from "../play/player.ts";
import { horizonOf, type Score, scoreOf } from "./observe.ts";

/** A game of a run, and the seat that is on trial in it. */
export interface Play {
  index: number;
  seat: number;
}

/** Games of a run that are played again, with one thing changed for one seat. */
export interface Trial {
  seed: number;
  plays: readonly Play[];
  /** The bot on trial, and those in the other seats. Where all play together, it takes every seat. */
  bot?: string;
  rivals?: string;
  restriction?: Restriction;
  /** The restriction binds every seat. */
  isForAll?: boolean;
}

/** `adapted` are weights for the seat on trial alone. */
export function playTrial(player: BatchPlayer, weights: Weights, trial: Trial, adapted = weights): Score[] | Mishap {
  const { seed, plays, bot = "learned", rivals = "learned", restriction, isForAll } = trial;
  const { game, state } = player;
  const isTogether = isCooperative(game.rules);
  const scores: Score[] = [];
  for (const { index, seat } of plays) {
    const seats = game.rules.seats.map((_, at) => (isTogether || at + 1 === seat ? bot : rivals));
    const restraints = seats.map((_, at) =>
      restriction && (isForAll || at + 1 === seat) ? new Restraint(restriction) : undefined,
    );
    const weightsOf = (mover: number): Weights => (mover === seat ? adapted : weights);
    try {
      player.follow({ seats, weightsOf, overseer: { restraints }, horizon: horizonOf(weights) }, gameSeed(seed, index));
    } catch (error) {
      return mishapOf(error, index, seed, seats);
    }
    scores.push(scoreOf(Policy.of(game, weights), state, seat));
  }
  return scores;
}
