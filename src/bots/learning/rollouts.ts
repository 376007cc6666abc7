// Rollouts: Tesauro and Galperin, "On-line Policy Improvement using Monte-Carlo Search", 1996.
import {
  type Choices,
  choicesOf,
  PASS,
  type Path,
  type PooledState,
  type PortableMove,
  type Random,
  unlessFaulty,
} from "../../runtime/search/index.ts";
import { answerAll } from "./play.ts";
import { bestOf, type Option, type Policy } from "./policy.ts";

const MOST_CANDIDATES = 8;
/** How far the learnt gap between two moves is usually wrong. */
const DOUBT = 0.06;
/** A move is dropped once even this many standard errors would not put it ahead by enough to matter. */
const HOPELESS = 2.2;
const NEGLIGIBLE = 0.004;
/** Until there are more samples than this, their spread is mostly taken on trust. */
const TRUSTED = { samples: 3, spread: 0.25 };
const DECISIONS_A_SEAT = 30;

interface Candidate {
  option: Option;
  move: PortableMove;
  /** What it came to in each world. */
  samples: number[];
}

/** Plays each of the best moves on for a round, by what was learnt, in the same worlds and with the same dice. */
export class Rollouts {
  private candidates: Candidate[];
  /** Of the world that is being tried. */
  private seed = 0;

  /** `imagine` lays a world on the state. */
  constructor(
    private readonly policy: Policy,
    private readonly state: PooledState,
    private readonly choices: Choices,
    options: readonly Option[],
    private readonly imagine: (seed: number) => void,
    private readonly random: Random,
  ) {
    this.candidates = options
      .toSorted((a, b) => b.worth - a.worth)
      .slice(0, MOST_CANDIDATES)
      .map((option) => ({ option, move: choices.portable(option.path), samples: [] }));
    this.rank();
  }

  get isSettled(): boolean {
    return this.candidates.length === 1;
  }

  get best(): Path {
    return this.candidates[0].option.path;
  }

  /** Tries the candidate that is a world behind. */
  iterate(): void {
    const { candidates, state } = this;
    const worlds = candidates[candidates.length - 1].samples.length;
    const candidate = candidates.find(({ samples }) => samples.length === worlds) as Candidate;
    if (candidate === candidates[0]) this.seed = this.random.below(2 ** 30);
    this.imagine(this.seed);
    state.seed(this.seed);
    candidate.samples.push(unlessFaulty(() => this.playOn(candidate)) ?? candidate.option.worth);
    if (candidate === candidates[candidates.length - 1]) this.rank();
  }

  /** Gives the worth of the seat's last move before the horizon, or of the end. */
  private playOn({ move, option }: Candidate): number {
    const { state, policy } = this;
    const { seat } = this.choices;
    const seats = state.rules.seats.length;
    const random = choicesOf(this.seed);
    const [lastTurn, lastDecision] = [
      state.turns + (seats > 1 ? seats : 0),
      state.decisions + DECISIONS_A_SEAT * seats,
    ];
    let { worth } = option;
    const answer = (mover: number): Path => {
      const options = policy.options(state, mover, random);
      if ("forced" in options && mover !== seat) return options.forced;
      const best = "forced" in options ? policy.weighOnly(state, mover, options.forced, random) : bestOf(options);
      if (mover === seat) worth = best.worth;
      return best.path;
    };
    if (state.mode === "first" && move.action === PASS)
      answerAll(state, (mover) => (mover === seat ? [PASS] : answer(mover)), random);
    else {
      if (state.mode === "all") for (const other of state.asked) if (other !== seat) state.answer(other, answer(other));
      state.answerWith(seat, move);
    }
    for (state.run(); state.mode; state.run()) {
      if (state.turns > lastTurn || state.decisions > lastDecision) return worth;
      answerAll(state, answer, random);
    }
    return policy.result(state, seat).worth;
  }

  /** Puts the best first, and drops those that cannot catch up. */
  private rank(): void {
    const [leader] = this.candidates;
    const gaps = this.candidates.map((candidate) => ({ candidate, ...gapBetween(candidate, leader) }));
    const [{ candidate: best }] = gaps.sort((a, b) => b.size - a.size);
    this.candidates = gaps
      .map(({ candidate }) => candidate)
      .filter((candidate) => {
        const { size, error } = gapBetween(candidate, best);
        return candidate === best || size + HOPELESS * error > NEGLIGIBLE;
      });
  }
}

/** How much better one move is than the other: the learnt gap and the samples' mean, each weighed by its precision. */
function gapBetween(one: Candidate, other: Candidate): { size: number; error: number } {
  const count = one.samples.length;
  let [sum, squares] = [0, 0];
  for (let at = 0; at < count; at++) {
    const gap = one.samples[at] - other.samples[at];
    sum += gap;
    squares += gap * gap;
  }
  const scatter = squares - (sum * sum) / Math.max(count, 1);
  const variance = (scatter + TRUSTED.samples * TRUSTED.spread ** 2) / (count + TRUSTED.samples);
  const precision = 1 / DOUBT ** 2 + count / variance;
  const size = ((one.option.worth - other.option.worth) / DOUBT ** 2 + sum / variance) / precision;
  return { size, error: Math.sqrt(1 / precision) };
}
