// MO-ISMCTS: Cowling, Powley and Whitehouse, "Information Set Monte Carlo Tree Search", 2012. It selects by UCB1: Auer,
// Cesa-Bianchi and Fischer, "Finite-time Analysis of the Multiarmed Bandit Problem", 2002.
import {
  type Choices,
  mix,
  PASS,
  type Path,
  type PortableMove,
  type Random,
  unlessFaulty,
} from "../runtime/search/index.ts";
import { someAmounts } from "./amounts.ts";
import type { Evaluator } from "./evaluator.ts";
import type { Sampler } from "./knowledge/determinizer.ts";
import type { SeatKnowledge } from "./knowledge/knowledge.ts";

const EXPLORATION = 0.5;
/** An option starts with its prior times this much reward, which counts for less as its visits grow. */
const PRIOR_REWARD = 2;

/** So that heavy rules use up a budget sooner, this much of their `effort` counts as one more decision. */
const EFFORT_A_DECISION = 24;
const FAULT_WORK = 100;

export interface SearchSettings {
  sample: Sampler;
  random: Random;
  /** Fixes the worlds, the dice and the playouts. */
  seed: number;
  /** The tree holds only the searching seat's own move. */
  isShallow: boolean;
}

/** A pick of the move that is being searched for. Its options are the real ones, and so are the same in every world. */
interface RootPick {
  options: Path[];
  node: SearchNode;
  next: (RootPick | undefined)[];
  move?: PortableMove;
}

/**
 * Each iteration samples a world, descends the tree to a new option, and asks the evaluator what that was worth. A node
 * is one pick of one seat, and is keyed by what that seat has seen, so nobody in the tree acts on another's secrets.
 */
export class Search {
  /** The work done so far, counted in random decisions, so that it does not depend on the computer. */
  work = 0;
  private readonly state = this.knowledge.model.state;
  private readonly root = this.pickAfter([]);
  private readonly nodes = new Map<number, SearchNode>();
  /** In the iteration under way: the options selected, each seat's key so far, and whether it has left the tree. */
  private visits: [node: SearchNode, option: number, seat: number][] = [];
  private readonly keys = Array<number>(this.state.rules.seats.length + 1).fill(0);
  private isOutside = false;

  constructor(
    private readonly knowledge: SeatKnowledge,
    private readonly evaluator: Evaluator,
    private readonly settings: SearchSettings,
  ) {}

  iterate(): void {
    const { state, evaluator, settings } = this;
    this.visits = [];
    this.keys.fill(0);
    this.isOutside = false;
    const move = this.selectOwnMove();
    this.isOutside ||= settings.isShallow;
    state.seed(settings.seed + this.round());
    settings.sample(state.chanceStream);
    const values = state.withHorizon("decisions", evaluator.horizon, () => unlessFaulty(() => this.evaluate(move)));
    if (!values) this.work += FAULT_WORK;
    for (const [node, option, seat] of this.visits) node.update(option, values?.[seat] ?? 0);
  }

  /** The most visited move. Where the tree ends before the move does, the prior completes it, or else chance. */
  best(): Path {
    let path: Path = [];
    for (let pick: RootPick | undefined = this.root; pick?.options.length; ) {
      const option: number = pick.node.best();
      path = pick.options[option];
      pick = pick.next[option] ?? (pick.node.hasReward(option) ? this.pickAfter(path) : undefined);
    }
    return this.knowledge.choices.complete(path, this.settings.random);
  }

  private evaluate(move: PortableMove): readonly number[] {
    const { state, evaluator } = this;
    const { decisions, effort } = state;
    this.answer(move);
    while (!this.isOutside) {
      state.run();
      if (state.isOver) break;
      this.answer();
    }
    const values = evaluator.value(state);
    this.work += (state.decisions - decisions + 1) * evaluator.cost;
    this.work += ((state.effort - effort) >>> 0) / EFFORT_A_DECISION;
    return values;
  }

  /** The nth visit to each rival move gets the same world and dice, so that luck cancels out (common random numbers). */
  private round(): number {
    const [first, second = first] = this.visits.filter(([node]) => node.size > 1);
    return second ? second[0].visitsOf(second[1]) : 0;
  }

  private pickAfter(path: Path): RootPick {
    const { choices } = this.knowledge;
    const options = optionsAfter(path, choices);
    const move = options.length > 0 ? undefined : choices.portable(path);
    return { options, node: this.expand(choices, options), next: [], move };
  }

  private selectOwnMove(): PortableMove {
    const { choices, seat } = this.knowledge;
    let pick = this.root;
    while (!pick.move) {
      const option = this.select(pick.node, seat);
      const path = pick.options[option];
      pick = pick.next[option] ??= this.pickAfter(path);
      if (this.isOutside) return pick.move ?? choices.portable(choices.complete(path, this.settings.random));
    }
    return pick.move;
  }

  /** Answers the open question for all who are asked. `own` is the searching seat's move, at the first question. */
  private answer(own?: PortableMove): void {
    const { state } = this;
    const { random } = this.settings;
    const answered = own ? this.knowledge.seat : 0;
    if (own) state.answerWith(answered, own);
    if (state.mode === "first") {
      // Who is quickest in a race is a matter of luck, so the tree ends here.
      if (!own || own.action === PASS) state.raceAtRandom(random, answered);
      this.isOutside = true;
      return;
    }
    // Sealed moves are simultaneous, so one seat's leaving the tree does not take the others out of it.
    const wasOutside = this.isOutside;
    let hasLeft = wasOutside;
    for (const seat of state.asked) {
      if (seat === answered) continue;
      this.isOutside = wasOutside;
      if (wasOutside) state.answerAtRandom(seat, random);
      else this.selectMove(seat);
      hasLeft ||= this.isOutside;
    }
    this.isOutside = hasLeft;
  }

  private selectMove(seat: number): void {
    const { state, keys } = this;
    const choices = state.choices(seat);
    keys[seat] = mix(keys[seat], state.observationHash(seat));
    let path: Path = [];
    for (let options = optionsAfter(path, choices); options.length > 0; options = optionsAfter(path, choices)) {
      const node = options.length === 1 || this.isOutside ? undefined : this.nodeFor(choices, options);
      path = options[node ? this.select(node, seat) : this.settings.random.below(options.length)];
    }
    state.answer(seat, path);
    // An action that is announced tells the others something, even if it leaves no mark on the table.
    if (state.mode === "one" && choices.announces(path) !== "nothing")
      for (let other = 1; other < keys.length; other++) keys[other] = mix(keys[other], path[0]);
  }

  private nodeFor(choices: Choices, options: readonly Path[]): SearchNode {
    // A key of 31 bits is not boxed.
    const key = mix(this.keys[choices.seat], options.length) >> 1;
    const node = this.nodes.get(key) ?? this.expand(choices, options);
    this.nodes.set(key, node);
    return node.size === options.length ? node : this.expand(choices, options);
  }

  private expand(choices: Choices, options: readonly Path[]): SearchNode {
    return new SearchNode(options.length, this.evaluator.prior(choices, options));
  }

  private select(node: SearchNode, seat: number): number {
    const option = node.select(this.settings.random);
    if (node.size > 1 && node.visitsOf(option) === 0) this.isOutside = true;
    this.visits.push([node, option, seat]);
    this.keys[seat] = mix(this.keys[seat], option);
    return option;
  }
}

/** What may follow the path. An action goes with its first item, so that a lone `pass` is not half of the options. */
function optionsAfter(path: Path, choices: Choices): Path[] {
  const next = choices.after(path);
  if (path.length > 0)
    return (path.length === 1 && choices.picksAmount(path, next) ? someAmounts(next) : next).map((item) => [
      ...path,
      item,
    ]);
  return next.flatMap((action) => {
    const items = choices.after([action]);
    const isOneMove = items.length === 0 || (next.length > 1 && choices.picksAmount([action], items));
    return isOneMove ? [[action]] : items.map((item) => [action, item]);
  });
}

class SearchNode {
  private readonly visits: number[];
  private readonly totals: number[];
  private count = 0;
  private untried: number;

  constructor(
    readonly size: number,
    prior?: readonly number[],
  ) {
    this.untried = size;
    this.visits = Array<number>(size).fill(0);
    this.totals = prior?.map((share) => share * PRIOR_REWARD) ?? Array<number>(size).fill(0);
  }

  visitsOf(option: number): number {
    return this.visits[option];
  }

  hasReward(option: number): boolean {
    return this.totals[option] > 0;
  }

  /** Each option once, in a random order, and then the one with the highest upper confidence bound. */
  select(random: Random): number {
    const { visits, totals, size } = this;
    if (size === 1) return 0;
    let option = -1;
    if (this.untried > 0) {
      for (let left = random.below(this.untried); left >= 0; ) if (visits[++option] === 0) left--;
      return option;
    }
    const reach = EXPLORATION * Math.sqrt(Math.log(this.count));
    for (let at = 0, most = Number.NEGATIVE_INFINITY; at < size; at++) {
      const bound = totals[at] / visits[at] + reach / Math.sqrt(visits[at]);
      if (bound > most) [option, most] = [at, bound];
    }
    return option;
  }

  update(option: number, reward: number): void {
    if (this.visits[option]++ === 0) this.untried--;
    this.totals[option] += reward;
    this.count++;
  }

  best(): number {
    const { visits, totals } = this;
    return visits.reduce(
      (best, count, at) => (count > visits[best] || (count === visits[best] && totals[at] > totals[best]) ? at : best),
      0,
    );
  }
}
