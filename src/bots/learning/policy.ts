import { hasChance } from "../../rules/walk.ts";
import {
  Afterstates,
  type Meter,
  Outcome,
  PASS,
  type Path,
  type PooledState,
  type Random,
  type SearchGame,
  type SearchState,
} from "../../runtime/search/index.ts";
import { sharesOfWin } from "../evaluator.ts";
import { TakingNames } from "./habits.ts";
import { weighMoves } from "./moves.ts";
import { Network, ROW_COST } from "./network.ts";
import type { Restraint } from "./restriction.ts";
import { inexperience, type Weights } from "./weights.ts";

/** How a seat expects the game to end. */
export interface Outlook {
  /** Its share of the win. */
  win: number;
  /** Its lead, as a multiple of the usual one. */
  margin: number;
  /** The two together, which is what it plays for. */
  worth: number;
}

export interface Option extends Outlook {
  path: Path;
  /** It ends the game, and the outlook is the result. */
  isFinal: boolean;
  /** Nothing comes of it unless another seat takes it up. */
  isProposal: boolean;
  /** The kind of card that it takes from those on open offer, or 0. */
  taken: number;
  /** The kind of the first card that it picks, or 0. */
  picked: number;
}

/** Has a say in the choices of `learned` players, or just watches them. */
export interface Overseer {
  /** By seat, from 0. */
  restraints?: readonly (Restraint | undefined)[];
  noted?(seat: number, options: readonly Option[], chosen: Option): void;
}

/** What a usual lead is worth beside a win. A lead is less of a lottery, and keeps a player trying to the end. */
const MARGIN = { ofRace: 0.12, ofPoints: 0.3, untrained: 1.2 };

/** Without chance, only its own whims keep a player from playing the same game every time. */
const TEMPERATURE = { withChance: 0.0005, without: 0.004, opening: 0.04 };
const OPENING_DECISIONS = 4;
/** After this many times its usual length, a game gets this much warmer for each time as long again. */
const RESTLESS = { after: 2.5, temperature: 0.1 };
/** A seat that may pass thinks of making a proposal once in this many times. */
const PROPOSING = 6;

/** What each part of the work takes, as fitted over the bundled games. */
const COSTS = Object.entries({ listing: 0.003, looks: 6, words: 0.002, attempts: 2.7, fuel: 0.012, effort: 0.07 }) as [
  keyof Meter,
  number,
][];

const afterstatesOf = new WeakMap<SearchGame["program"], Afterstates>();
const policies = new WeakMap<SearchGame["program"], WeakMap<Weights, Policy>>();

/** Values a seat's moves by what was learnt, from what that seat knows. */
export class Policy {
  readonly afterstates: Afterstates;
  readonly takings: TakingNames;
  private readonly network: Network;
  private shunned: ReadonlySet<number> = new Set();
  private marginWorth = 0;
  readonly hasChance: boolean;

  /** All that use the same game and weights share one. */
  static of(game: SearchGame, weights: Weights): Policy {
    const known = policies.get(game.program) ?? new WeakMap<Weights, Policy>();
    const policy = known.get(weights) ?? new Policy(game, weights);
    policies.set(game.program, known.set(weights, policy));
    return policy;
  }

  constructor(
    game: SearchGame,
    public weights: Weights,
  ) {
    this.afterstates = afterstatesOf.get(game.program) ?? new Afterstates(game);
    afterstatesOf.set(game.program, this.afterstates);
    this.network = new Network(this.afterstates);
    this.takings = new TakingNames(game.rules);
    this.hasChance = hasChance(game.rules);
    this.load(weights);
  }

  load(weights: Weights): void {
    this.weights = weights;
    const { isTelling } = this.afterstates.features.readings;
    this.marginWorth = isTelling ? MARGIN.ofPoints + MARGIN.untrained * inexperience(weights) : MARGIN.ofRace;
    this.shunned = new Set(weights.shunned);
    this.network.load(weights);
  }

  /** The time spent since `resetWork`, in microseconds of a slow computer. It reads the same on every computer. */
  get work(): number {
    const { meter } = this.afterstates;
    return COSTS.reduce((sum, [part, cost]) => sum + meter[part] * cost, this.network.work * ROW_COST);
  }

  resetWork(): void {
    for (const [part] of COSTS) this.afterstates.meter[part] = 0;
    this.network.work = 0;
  }

  /** The move of the `learned` player. */
  choose(state: PooledState, seat: number, random: Random, overseer?: Overseer): Path {
    const restraint = overseer?.restraints?.[seat - 1];
    const options = this.options(state, seat, random, restraint?.forbids ? undefined : this.shunned);
    if ("forced" in options) return options.forced;
    const chosen = this.pick(state, restraint?.narrow(options) ?? options, random);
    overseer?.noted?.(seat, options, chosen);
    return chosen.path;
  }

  /** The moves that are worth a look, of which the `shunned` get none. A seat with only one gets just its path. */
  options(
    state: PooledState,
    seat: number,
    random: Random,
    shunned?: ReadonlySet<number>,
  ): Option[] | { forced: Path } {
    const options: Option[] = [];
    let isOpen = false;
    const weigh = (path: Path): number => {
      const kind = shunned?.size ? this.takings.kindAmong(shunned, state, seat, path) : 0;
      if (kind === 0 && !isOpen) this.open(state, seat, random);
      isOpen ||= kind === 0;
      const option = kind === 0 ? this.weigh(path, seat) : unweighed(path, kind);
      options.push(option);
      return option.worth;
    };
    const { inspection } = state;
    const forced = weighMoves(state.choices(seat), random, weigh);
    this.afterstates.meter.listing += (state.inspection - inspection) >>> 0;
    if (forced) return { forced };
    return isOpen ? withFewProposals(options, random) : this.options(state, seat, random);
  }

  /** All but always the best. In a game that drags on, it grows restless, so that it cannot go round in a circle. */
  pick({ decisions }: SearchState, options: readonly Option[], random: Random): Option {
    const usual = TEMPERATURE[this.hasChance ? "withChance" : decisions > OPENING_DECISIONS ? "without" : "opening"];
    const overdue = Math.max(0, decisions / (RESTLESS.after * this.weights.length) - 1);
    return options[draw(oddsOf(options, usual + RESTLESS.temperature * overdue), random)];
  }

  /** The one move of a seat that has no other. */
  weighOnly(state: PooledState, seat: number, path: Path, random: Random): Option {
    this.open(state, seat, random);
    return this.weigh(path, seat);
  }

  /** How the game, which is over or given up, has ended for the seat. */
  result(state: SearchState, seat: number): Outlook {
    return this.outlook(shareOf(state, seat), this.lead(state, seat) / this.weights.calibration.margin);
  }

  /** How far the seat is ahead by the game's own score, secrets included. */
  lead(state: SearchState, seat: number): number {
    const { world, features } = this.afterstates;
    if (state !== world) world.load(state.save());
    return features.readings.lead(seat);
  }

  private open(state: PooledState, seat: number, random: Random): void {
    const { afterstates } = this;
    afterstates.features.readings.use(this.weights.calibration.gauges);
    afterstates.open(state, seat, random);
    this.network.openWith(afterstates.position, seat);
  }

  private weigh(path: Path, seat: number): Option {
    const { afterstates, network } = this;
    afterstates.try(path);
    const { isSurelyOver: isFinal, isProposal, taken, picked, lead } = afterstates;
    if (!isFinal) network.change(afterstates.position, afterstates.change);
    const { win, margin, worth } = isFinal
      ? this.result(afterstates.world, seat)
      : this.outlook(1 / (1 + Math.exp(-network.win)), network.margin + lead / this.weights.calibration.margin);
    return { path, isFinal, isProposal, taken, picked, win, margin, worth };
  }

  private outlook(win: number, margin: number): Outlook {
    return { win, margin, worth: win + this.marginWorth * margin };
  }
}

/** One of many proposals always looks better than passing, and a player that could make another would haggle for ever. */
function withFewProposals(options: Option[], random: Random): Option[] {
  const isPass = ({ path }: Option): boolean => path[0] === PASS;
  const isHaggling = (option: Option): boolean => option.isProposal && !isPass(option);
  if (!options.some(isHaggling) || !options.some(isPass) || random.below(PROPOSING) === 0) return options;
  return options.filter((option) => !isHaggling(option));
}

function unweighed(path: Path, kind: number): Option {
  return {
    path,
    isFinal: false,
    isProposal: false,
    taken: kind,
    picked: kind,
    win: Number.NaN,
    margin: Number.NaN,
    worth: -1e6,
  };
}

/** 1 for a win, and a share of it for a tie. A game that never ends is worth less than a draw. */
export function shareOf(state: SearchState, seat: number): number {
  const isDecided = state.isOver && state.outcome !== Outcome.Unfinished;
  return isDecided ? sharesOfWin(state)[seat] : 0.5 / Math.max(state.rules.seats.length, 2);
}

export function bestOf<Some extends Pick<Outlook, "worth">>(options: readonly Some[]): Some {
  return options.reduce((best, option) => (option.worth > best.worth ? option : best));
}

/** The odds of each option, which fall by a factor of e for each `temperature` that it is worth less than the best. */
export function oddsOf(options: readonly Pick<Outlook, "worth">[], temperature: number): number[] {
  const most = bestOf(options).worth;
  const odds = options.map(({ worth }) => Math.exp((worth - most) / temperature));
  const total = odds.reduce((sum, odd) => sum + odd, 0);
  return odds.map((odd) => odd / total);
}

export function draw(odds: readonly number[], random: Random): number {
  let left = (random.below(2 ** 30) + 0.5) / 2 ** 30;
  for (let at = 0; at < odds.length - 1; at++) {
    left -= odds[at];
    if (left < 0) return at;
  }
  return odds.length - 1;
}
