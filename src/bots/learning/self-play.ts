import {
  choicesOf,
  mix,
  type Path,
  PooledState,
  type Random,
  type SearchGame,
  unlessFaulty,
} from "../../runtime/search/index.ts";
import { type Lessons, LessonWriter } from "./lessons.ts";
import { playOn } from "./play.ts";
import { bestOf, draw, type Option, type Outlook, oddsOf, Policy } from "./policy.ts";
import { Restraint, type Restriction } from "./restriction.ts";
import { inexperience, type Weights } from "./weights.ts";

/** Games `from` up to `to` of a training. They depend on this, the weights and the rules alone. */
export interface Practice {
  seed: number;
  from: number;
  to: number;
  /** From 1 at the start of training to 0 at its end. */
  daring: number;
  /** The seats take turns to play under this, and only that seat's moves make lessons. */
  restriction?: Restriction;
}

interface Step {
  lesson: number;
  turn: number;
  lead: number;
  chosen: Option;
  /** What the seat expected before it drew its move. */
  expected: Pick<Outlook, "win" | "margin">;
}

/** Each of these goes from its first to its last as the daring falls. */
type Schedule = [first: number, last: number];

interface Method {
  /** How much of a lesson comes from what follows the seat's next turn, and not from what it then expects. */
  lambda: Schedule;
  temperature: Schedule;
  /** The share of moves that are made at random. */
  exploration: Schedule;
}

/** Where no dice or shuffles vary the games, the players must. */
const METHODS: Record<"withChance" | "without", Method> = {
  withChance: {
    lambda: [0.88, 0.5],
    temperature: [0.02, 0.005],
    exploration: [0.06, 0.015],
  },
  without: { lambda: [0.75, 0.3], temperature: [0.1, 0.03], exploration: [0.08, 0.03] },
};
/** A further move in the same turn counts as this much of a turn. */
const WITHIN_TURN = 0.3;
/** The share of seats that insist on some card, or shun it. Only so is a card found that pays after several copies. */
const WHIMS: Schedule = [0.65, 0.25];
/** The most that a seat's tastes add to a card's worth. They make it try what is nearly best, and for a whole game. */
const TASTE: Schedule = [0.1, 0.03];
const GENERAL_TASTE = 0.7;
const WHIM_COPIES = [0, 0, 1, 2, 3, 5];

/** Plays games against itself, and turns them into lessons by TD(λ). */
export class SelfPlay {
  private readonly state = new PooledState(this.game);
  private policy: Policy | undefined;

  constructor(private readonly game: SearchGame) {}

  play(weights: Weights, practice: Practice): Lessons {
    const policy = this.policy ?? new Policy(this.game, weights);
    this.policy = policy;
    policy.load(weights);
    const writer = new LessonWriter();
    for (let index = practice.from; index < practice.to; index++) {
      policy.resetWork();
      this.playGame(policy, practice, index, writer);
      writer.endGame(policy.work, this.state.decisions);
    }
    return writer.lessons();
  }

  private playGame(policy: Policy, practice: Practice, index: number, writer: LessonWriter): void {
    const { state } = this;
    const { seats, kinds } = state.rules;
    const { daring, restriction } = practice;
    const { lambda, temperature, exploration } = METHODS[policy.hasChance ? "withChance" : "without"];
    const now = ([first, last]: Schedule): number => last + daring * (first - last);
    // Beyond 32 bits, so that no game of training is one that is played later.
    const seed = (Math.imul(practice.seed, 0x9e37_79b1) >>> 0) + index + 2 ** 32;
    const random = choicesOf(seed);
    const pupils = seats.map((_, at) => !restriction || index % seats.length === at);
    const restraints = pupils.map((isPupil) => {
      if (restriction) return isPupil ? new Restraint(restriction) : undefined;
      const [kind, copies] = [1 + random.below(kinds.length), WHIM_COPIES[random.below(WHIM_COPIES.length)]];
      return happens(now(WHIMS), random) ? new Restraint({ kind, copies }) : undefined;
    });
    const tastes = seats.map(() => tasteOf(now(TASTE), random));
    const steps = seats.map((): Step[] => []);

    const move = (seat: number): Path => {
      const all = policy.options(state, seat, random);
      if ("forced" in all) return all.forced;
      const allowed = restraints[seat - 1]?.narrow(all) ?? all;
      const liked = allowed.map(({ worth, taken }) => ({ worth: worth + (taken && tastes[seat - 1](taken)) }));
      const index = happens(now(exploration), random)
        ? random.below(allowed.length)
        : draw(oddsOf(liked, now(temperature)), random);
      const chosen = allowed[index];
      if (!pupils[seat - 1]) return chosen.path;
      const { afterstates, takings } = policy;
      takings.count(writer.takings, all, bestOf(restriction ? allowed : all));
      afterstates.try(chosen.path);
      steps[seat - 1].push({
        lesson: chosen.isFinal ? -1 : writer.add(afterstates, seat),
        turn: state.turns || state.decisions,
        lead: afterstates.lead / policy.weights.calibration.margin,
        chosen,
        // A whim is no part of how the seat means to play.
        expected: expectation(restriction ? allowed : all, now(temperature)),
      });
      return chosen.path;
    };
    state.begin(seed);
    unlessFaulty(() => playOn(state, policy.weights.calibration.horizon, move, random));
    for (const [at, own] of steps.entries())
      teach(
        own,
        lambda[1] + inexperience(policy.weights) * (lambda[0] - lambda[1]),
        policy.result(state, at + 1),
        writer,
      );
  }
}

/** By kind: what a seat adds to the worth of taking it, for one game. Part of that is its taste for any card at all. */
function tasteOf(strength: number, random: Random): (kind: number) => number {
  const seed = random.below(2 ** 30);
  const liking = (kind: number): number => (strength * mix(mix(seed, kind), 0)) / 2 ** 31;
  return (kind) => liking(kind) + GENERAL_TASTE * liking(0);
}

function happens(chance: number, random: Random): boolean {
  return random.below(1000) < chance * 1000;
}

function expectation(options: readonly Option[], temperature: number): Step["expected"] {
  const expected = { win: 0, margin: 0 };
  for (const [at, odds] of oddsOf(options, temperature).entries()) {
    expected.win += odds * options[at].win;
    expected.margin += odds * options[at].margin;
  }
  return expected;
}

/** Only the surprise that followed a move is passed back, so a move that explored does not spoil those before it. */
function teach(steps: readonly Step[], lambda: number, { win, margin }: Outlook, writer: LessonWriter): void {
  for (let at = steps.length - 1; at >= 0; at--) {
    const { lesson, lead, chosen, expected, turn } = steps[at];
    if (lesson >= 0) writer.aim(lesson, Math.max(0, Math.min(1, win)), margin - lead);
    const trace = steps[at - 1]?.turn === turn ? lambda ** WITHIN_TURN : lambda;
    win = expected.win + trace * (win - chosen.win);
    margin = expected.margin + trace * (margin - chosen.margin);
  }
}
