import {
  type Choices,
  choicesOf,
  type DecisionPoint,
  type Path,
  type PooledState,
  type Random,
  type SearchGame,
} from "../runtime/search/index.ts";
import { Deducer } from "./deduce.ts";
import { PlayoutEvaluator } from "./evaluator.ts";
import { Determinizer } from "./knowledge/determinizer.ts";
import { SeatKnowledge } from "./knowledge/knowledge.ts";
import { ForwardModel } from "./knowledge/model.ts";
import { lookAhead } from "./learning/expert.ts";
import { type Overseer, Policy } from "./learning/policy.ts";
import type { Weights } from "./learning/weights.ts";
import { preferredByOwnCards, preferredHere, preferredInWorlds } from "./prefer.ts";
import { Search } from "./search.ts";
import { finished, type Sliced } from "./slices.ts";
import { isLearning, type Recipe, recipeOf } from "./spec.ts";

export { isTelling } from "./deduce.ts";
export type { Lessons } from "./learning/lessons.ts";
export { type Option, type Overseer, Policy, shareOf } from "./learning/policy.ts";
export { Restraint, type Restriction } from "./learning/restriction.ts";
export { type Practice, SelfPlay } from "./learning/self-play.ts";
export {
  type Course,
  carriesOver,
  PLAYABLE,
  type Progress,
  trainHere,
  trainNow,
  trainWith,
  USUAL_SEED,
} from "./learning/training.ts";
export { syllabusOf, type Weights } from "./learning/weights.ts";
export { botNames, botsFor, HUMAN, needsTraining, UnknownBot } from "./spec.ts";

interface BotOptions {
  seed?: number;
  /** Used in place of the seed. */
  random?: Random;
  /** Milliseconds from any start. Only a budget in time reads it. */
  now?: () => number;
  /** What has been learnt of the game by now, if anything. Only `learned` and `expert` ask, and before each move. */
  learnt?: () => Weights | undefined;
}

/** Without a `spec`, the game's default bot. Throws `UnknownBot`. */
export function createBot(game: SearchGame, spec: string | undefined, options: BotOptions = {}): Agent {
  const { seed = 0, random = choicesOf(seed), now, learnt } = options;
  return new Agent(game, recipeOf(game.rules, spec), random, now, learnt);
}

/** The size of each method's particle filter. A short search keeps fewer. */
const PARTICLES = { random: 0, prefer: 12, search: 40, deduce: 40, learned: 40, expert: 40 };
const FEWEST_PARTICLES = 8;

/** Milliseconds to react in a race: where the file gives none, and for an adaptive bot until a person has called. */
const USUAL_REACTION = { min: 600, max: 1500 };
/** An adaptive bot's time strays this far from the people's mean, so that either may win a race. */
const REACTION_SPREAD = 0.2;

export class Agent {
  private readonly determinizer: Determinizer;

  constructor(
    private readonly game: SearchGame,
    private readonly recipe: Recipe,
    private readonly random: Random,
    private readonly now?: () => number,
    private readonly learnt?: BotOptions["learnt"],
  ) {
    // Asking may be what starts the training.
    if (isLearning(recipe.method)) learnt?.();
    const particles = Math.min(PARTICLES[recipe.method], FEWEST_PARTICLES + Math.floor(recipe.budget.iterations / 30));
    this.determinizer = new Determinizer(random, particles);
  }

  /** A legal move. `pass` stays out of a race. */
  choose(point: DecisionPoint): string {
    return finished(this.think(point));
  }

  /** The same move, found in slices. Once it is overdue, it gives its best so far. */
  *think(point: DecisionPoint, isOverdue?: () => boolean): Sliced<string> {
    let best: () => Path | undefined = () => undefined;
    const work = this.decide(point, (read) => {
      best = read;
    });
    let slice = work.next();
    for (; !slice.done && !isOverdue?.(); slice = work.next()) yield;
    return point.spell(slice.value ?? best() ?? point.choices.atRandom(this.random));
  }

  /** The same move and the same draws without a match, which is far quicker. A bot that reasons from the past has none. */
  get reflex(): ((state: PooledState, seat: number, overseer?: Overseer) => Path) | undefined {
    const policy = this.recipe.method === "learned" && this.policy();
    if (policy) return (state, seat, overseer) => policy.choose(state, seat, this.random, overseer);
    if (this.reads === "nothing") return (state, seat) => finished(this.withoutWorlds(state.choices(seat)));
    if (this.reads === "anything") return undefined;
    return (state, seat) => finished(preferredByOwnCards(state, seat, this.recipe.index, this.random));
  }

  /** Milliseconds, drawn anew for each race. */
  reaction(peoplesTimes: readonly number[]): number {
    const { reaction = USUAL_REACTION } = this.recipe;
    const { min, max } = reaction === "adaptive" ? rangeAround(peoplesTimes) : reaction;
    return min + this.random.below(max - min + 1);
  }

  /** A method that improves on its move gives `report` a way to read its best so far, and returns nothing. */
  private *decide(point: DecisionPoint, report: (best: () => Path | undefined) => void): Sliced<Path | undefined> {
    const { recipe, random, determinizer } = this;
    const { reads } = this;
    if (reads === "nothing") return yield* this.withoutWorlds(point.choices);
    const knowledge = new SeatKnowledge(point);
    // Not in slices, because other bots share the state.
    if (reads === "own cards")
      return finished(preferredByOwnCards(yield* knowledge.pooled(), point.seat, recipe.index, random));
    const policy = this.policy();
    if (policy && recipe.method === "learned") return policy.choose(yield* knowledge.pooled(), point.seat, random);
    const [, second] = point.choices.all();
    if (!second) return undefined;
    if (recipe.method === "prefer") return yield* preferredInWorlds(knowledge, determinizer, recipe.index, random);
    if (recipe.method === "deduce") {
      const deducer = new Deducer(knowledge, recipe, random);
      report(() => deducer.best);
      yield* deducer.deduce(determinizer);
    } else if (policy) yield* lookAhead(policy, knowledge, determinizer, random, report);
    else yield* this.search(knowledge, report);
    return undefined;
  }

  private policy(): Policy | undefined {
    const weights = isLearning(this.recipe.method) ? this.learnt?.() : undefined;
    return weights && Policy.of(this.game, weights);
  }

  private *withoutWorlds(choices: Choices): Sliced<Path> {
    const { recipe, random } = this;
    return recipe.method === "random" ? choices.atRandom(random) : yield* preferredHere(choices, recipe.index, random);
  }

  private *search(knowledge: SeatKnowledge, report: (best: () => Path) => void): Sliced {
    const { now, random, determinizer, recipe } = this;
    const { iterations, work, milliseconds } = recipe.budget;
    const deadline = now && milliseconds ? now() + milliseconds : undefined;
    const { rules } = this.game;
    // The adviser is the bot whose scores give the prior: this one, or else the file's first that has any.
    const isOwn = rules.bots[recipe.index]?.prefer.length > 0;
    const adviser = isOwn ? recipe.index : rules.bots.findIndex(({ prefer }) => prefer.length > 0);
    // Random play all but never wins a co-operative game, so there the playouts follow borrowed scores too.
    const guide = adviser >= 0 && (isOwn || knowledge.model.isCooperative) ? adviser : undefined;

    const sample = yield* determinizer.sampler(knowledge);
    const seed = random.below(2 ** 30);
    const move = adviser < 0 ? undefined : yield* preferredInWorlds(knowledge, determinizer, adviser, random);
    const evaluator = new PlayoutEvaluator(knowledge.model, guide, move && { at: knowledge.choices, move });
    // A young tree moves at random, which is worse than a guided playout. So a guided search weighs only its own move.
    const search = new Search(knowledge, evaluator, { sample, random, seed, isShallow: guide !== undefined });
    const isSpent = (): boolean => (now && deadline !== undefined ? now() >= deadline : search.work >= work);
    report(() => search.best());
    for (let done = 0; done < iterations && (done === 0 || !isSpent()); done++) {
      search.iterate();
      yield;
    }
  }

  /** How much of what its seat cannot see it has to imagine. */
  private get reads(): "nothing" | "own cards" | "anything" {
    const { game, recipe } = this;
    if (recipe.method !== "prefer") return recipe.method === "random" ? "nothing" : "anything";
    const [{ secrecy }, { prefer }] = [ForwardModel.of(game), game.rules.bots[recipe.index]];
    return secrecy.arePlain(prefer) ? "nothing" : secrecy.readOnlyOwnCards(prefer) ? "own cards" : "anything";
  }
}

function rangeAround(times: readonly number[]): { min: number; max: number } {
  if (times.length === 0) return USUAL_REACTION;
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  return { min: Math.round(mean * (1 - REACTION_SPREAD)), max: Math.round(mean * (1 + REACTION_SPREAD)) };
}
