import { type Choices, Outcome, type Path, type SearchState, unlessFaulty } from "../runtime/search/index.ts";
import type { ForwardModel } from "./knowledge/model.ts";
import { preferredHere } from "./prefer.ts";
import { finished } from "./slices.ts";

/** What a search is told of positions and of moves, after `Evaluator` in OpenSpiel's `mcts.h`. */
export interface Evaluator {
  /** The most decisions that one iteration may take, in the tree and beyond it. */
  readonly horizon: number;
  /** The work of each of those decisions, where a random one is 1. */
  readonly cost: number;
  /** By seat, from 0 to 1. The game is over, or its question has been answered and `run` would go on. It may play on. */
  value(state: SearchState): readonly number[];
  /** For each of these starts of a move, from 0 to 1: how likely it is to be the best. Nothing if it has no opinion. */
  prior(choices: Choices, options: readonly Path[]): readonly number[] | undefined;
}

/** With a heuristic to judge by, random play beyond the first of these adds more noise than news. */
const HORIZON = 100;
const HORIZON_WITHOUT_HEURISTIC = 3000;

/** In a game that did end, this part of the value is the margin, and the rest is the win. */
const MARGIN = 0.3;

/** A decision that reads scores takes about this much longer than a random one. */
const GUIDED_COST = 15;

/** Values a position by playing on from it. Its prior is all on the move that it was advised. */
export class PlayoutEvaluator implements Evaluator {
  private readonly margins = this.model.state.heuristics.length > 0 ? new Margins(this.model) : undefined;
  readonly horizon = this.margins ? HORIZON : HORIZON_WITHOUT_HEURISTIC;
  readonly cost = this.guide === undefined ? 1 : GUIDED_COST;

  /** `guide` is the index of the file's bot whose scores choose the playouts' moves. Without it, they are random. */
  constructor(
    private readonly model: ForwardModel,
    private readonly guide?: number,
    private readonly advice?: { at: Choices; move: Path },
  ) {}

  value(state: SearchState): readonly number[] {
    if (this.guide !== undefined) playByScores(state, this.guide);
    if (!state.isOver) state.playOut();
    const shares = sharesOfWin(state);
    const margins = this.margins?.read();
    if (!margins || state.outcome === Outcome.Unfinished) return margins ?? shares;
    return shares.map((share, seat) => MARGIN * margins[seat] + (1 - MARGIN) * share);
  }

  prior(choices: Choices, options: readonly Path[]): readonly number[] | undefined {
    if (choices !== this.advice?.at) return undefined;
    const { move } = this.advice;
    return options.map((start) => Number(start.every((item, at) => item === move[at])));
  }
}

function playByScores(state: SearchState, bot: number): void {
  const random = state.moveStream;
  while (!state.isOver) {
    state.run();
    if (state.mode === "first") state.raceAtRandom(random);
    else for (const seat of state.asked) state.answer(seat, finished(preferredHere(state.choices(seat), bot, random)));
  }
}

/** By seat: 1 for a win, and a share of it for a tie or an unfinished game. */
export function sharesOfWin({ outcome, winners, rules: { seats } }: SearchState): number[] {
  const won = Array.from({ length: seats.length + 1 }, (_, seat) => (winners >> seat) & 1);
  if (winners === 0) return won.fill(outcome === Outcome.Defeat ? 0 : 1 / Math.max(seats.length, 2));
  const sharers = outcome === Outcome.Tie ? won.filter(Boolean).length : 1;
  return won.map((hasWon) => hasWon / sharers);
}

/** Turns the rules' heuristics, which have no scale, into values: each is compared with the earlier playouts' readings. */
class Margins {
  /** By heuristic and seat: the running mean, and the sum of squared distances from it (Welford's method). */
  private readonly moments: { formula: number; means: number[]; squares: number[] }[];
  private count = 0;

  constructor(private readonly model: ForwardModel) {
    const { heuristics, rules } = model.state;
    const zeros = (): number[] => Array<number>(rules.seats.length + 1).fill(0);
    this.moments = heuristics.map((formula) => ({ formula, means: zeros(), squares: zeros() }));
  }

  /** By seat, between 0 and 1: the logistic of its lead over the others, in standard deviations. */
  read(): number[] {
    const { state } = this.model;
    const seats = state.rules.seats.length;
    const margins = Array<number>(seats + 1).fill(0);
    const readings = [0];
    this.count++;
    for (const { formula, means, squares } of this.moments) {
      let total = 0;
      for (let seat = 1; seat <= seats; seat++) {
        // The rules may work an ending out only for certain players or at certain times, and go wrong for others.
        readings[seat] = unlessFaulty(() => state.formula(formula, seat)) ?? 0;
        total += readings[seat];
      }
      for (let seat = 1; seat <= seats; seat++) {
        const lead = this.model.isCooperative ? readings[seat] : readings[seat] - total / seats;
        const off = lead - means[seat];
        means[seat] += off / this.count;
        squares[seat] += off * (lead - means[seat]);
        margins[seat] += (lead - means[seat]) / Math.sqrt((squares[seat] + 1) / this.count);
      }
    }
    return margins.map((margin) => 1 / (1 + Math.exp((-1.5 * margin) / Math.sqrt(this.moments.length))));
  }
}
