// Watches `learned` play itself, and notes what each seat was offered, took and was dealt, and who seemed to be winning.
import { type Overseer, Policy, shareOf, type Weights } from "../../bots/index.ts";
import { builtInValue } from "../../rules/tables.ts";
import { mix, Outcome, type SearchState } from "../../runtime/search/index.ts";
import { gameSeed, type Mishap, mishapOf } from "../play/batch.ts";
import type { BatchPlayer } from "../play/player.ts";
import { Scorer, unitOf } from "../play/scorer.ts";
import { count, type Histogram, type Results } from "../tally.ts";

/** Games `from` up to `to` of a run. */
export interface Observation {
  seed: number;
  from: number;
  to: number;
}

/** How a game ended for a seat. */
export interface Score {
  /** Its part of the win. */
  share: number;
  /** Its lead by the game's own score. Where all play together, it is that score. */
  lead: number;
  isFinished: boolean;
}

/** All keys are kinds of card, but for those of `actions`. */
export interface SeatRecord extends Score {
  offered: Set<number>;
  taken: Histogram;
  picked: Set<number>;
  /** The decision at which it was first dealt each. */
  dealt: Map<number, number>;
  /** The actions that it chose where it had a choice. */
  actions: Histogram;
}

export interface GameRecord {
  length: number;
  decisions: number;
  /** By `Policy.work`. */
  work: number;
  /** Equal for games with the same moves. */
  fingerprint: number;
  seats: SeatRecord[];
  /** Missing if nobody won alone, or as a team. */
  course?: Course;
}

/** How the favourite changed, by the players' own estimates. */
export interface Course {
  /** At the end of each of the game's `STAGES`: whether the winner was the favourite. */
  ahead: boolean[];
  changes: number;
  /** The part of the game that had gone when the winner became the favourite for good. */
  settled: number;
}

export interface Observed {
  results: Results;
  games: GameRecord[];
}

export const STAGES = 10;
/** A seat becomes the favourite only once its chance is this much better than the old favourite's. */
const CLEAR_LEAD = 0.1;
/** A game is given up after this many times the horizon of training. */
const PATIENCE = 2;

export function horizonOf({ calibration }: Weights): number {
  return PATIENCE * calibration.horizon;
}

export function scoreOf(policy: Policy, state: SearchState, seat: number): Score {
  return {
    share: shareOf(state, seat),
    lead: policy.lead(state, seat),
    isFinished: state.outcome !== Outcome.Unfinished,
  };
}

export function observe(player: BatchPlayer, weights: Weights, { seed, from, to }: Observation): Observed | Mishap {
  const scorer = new Scorer(player.game, from);
  const games: GameRecord[] = [];
  try {
    while (scorer.next < to) {
      games.push(watch(player, weights, gameSeed(seed, scorer.next)));
      scorer.add(player.state);
    }
  } catch (error) {
    return mishapOf(error, scorer.next, seed, allLearned(player.game));
  } finally {
    player.state.pools.onDealt = undefined;
  }
  return { results: scorer.results(), games };
}

export function allLearned({ rules }: Pick<SearchState, "rules">): string[] {
  return rules.seats.map(() => "learned");
}

function watch(player: BatchPlayer, weights: Weights, seed: number): GameRecord {
  const { state, game } = player;
  const policy = Policy.of(game, weights);
  const seats = game.rules.seats.map(
    (): Omit<SeatRecord, keyof Score> => ({
      offered: new Set(),
      taken: new Map(),
      picked: new Set(),
      dealt: new Map(),
      actions: new Map(),
    }),
  );
  const race = new Favourites(state);
  let fingerprint = 0;
  state.pools.onDealt = (seat, kind) => {
    const { dealt } = seats[seat - 1];
    if (!dealt.has(kind)) dealt.set(kind, state.decisions);
  };
  const overseer: Overseer = {
    noted(seat, options, chosen) {
      const { offered, taken, picked, actions } = seats[seat - 1];
      for (const option of options) if (option.taken !== 0) offered.add(option.taken);
      if (chosen.taken !== 0) count(taken, chosen.taken);
      if (chosen.picked !== 0) picked.add(chosen.picked);
      count(actions, chosen.path[0]);
      race.note(seat, chosen.win);
      fingerprint = chosen.path.reduce(mix, fingerprint);
    },
  };
  policy.resetWork();
  player.follow({ seats: allLearned(game), weightsOf: () => weights, overseer, horizon: horizonOf(weights) }, seed);
  return {
    length: state[unitOf(game.rules)],
    decisions: state.decisions,
    work: policy.work,
    fingerprint,
    seats: seats.map((record, at) => ({ ...record, ...scoreOf(policy, state, at + 1) })),
    course: race.course(),
  };
}

/** Follows who is the favourite. Partners count as one. */
class Favourites {
  /** By seat: the chance that it last gave itself. */
  private readonly chances = new Map<number, number>();
  private readonly changes: { seat: number; decision: number }[] = [];

  constructor(private readonly state: SearchState) {}

  note(seat: number, chance: number): void {
    const { chances, changes, state } = this;
    const best = [...chances.set(seat, chance)].reduce((a, b) => (b[1] > a[1] ? b : a));
    const last = changes.at(-1)?.seat;
    const rivals = [...chances].filter(([other]) => (last ? other === last : !this.arePartners(other, best[0])));
    if (
      rivals.length > 0 &&
      rivals.every(([other, theirs]) => best[1] > theirs + CLEAR_LEAD && !this.arePartners(other, best[0]))
    )
      changes.push({ seat: best[0], decision: state.decisions });
  }

  course(): Course | undefined {
    const { winners, outcome, decisions, rules } = this.state;
    const hasWon = (seat: number): boolean => ((winners >> seat) & 1) === 1;
    if (outcome !== Outcome.Win || rules.seats.every((_, at) => hasWon(at + 1))) return undefined;
    const { changes } = this;
    const isAhead = (decision: number): boolean =>
      hasWon(changes.findLast((one) => one.decision <= decision)?.seat ?? 0);
    const lastWrong = changes.findLastIndex(({ seat }) => !hasWon(seat));
    const final = changes[lastWrong + 1];
    return {
      ahead: Array.from({ length: STAGES }, (_, stage) => isAhead(((stage + 1) * decisions) / STAGES)),
      // The end itself may bring the last change.
      changes: Math.max(0, changes.length - Number(final !== undefined)),
      settled: (final?.decision ?? decisions) / decisions,
    };
  }

  private arePartners(one: number, other: number): boolean {
    const teamOf = (seat: number): number | undefined => this.state.value(builtInValue("team"), seat);
    return one === other || (!!teamOf(one) && teamOf(one) === teamOf(other));
  }
}
