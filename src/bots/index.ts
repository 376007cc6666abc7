import {
  type Choices,
  choicesOf,
  type DecisionPoint,
  type Path,
  type Random,
  type SearchGame,
} from "../runtime/search/index.ts";
import { Deducer } from "./deduce.ts";
import { PlayoutEvaluator } from "./evaluator.ts";
import { Determinizer } from "./knowledge/determinizer.ts";
import { SeatKnowledge } from "./knowledge/knowledge.ts";
import { ForwardModel } from "./knowledge/model.ts";
import { preferredHere, preferredInWorlds } from "./prefer.ts";
import { Search } from "./search.ts";
import { finished, type Sliced } from "./slices.ts";
import { type Recipe, recipeOf } from "./spec.ts";

export { isTelling } from "./deduce.ts";
export { botNames, HUMAN, UnknownBot } from "./spec.ts";

interface BotOptions {
  seed?: number;
  /** Used in place of the seed. */
  random?: Random;
  /** Milliseconds from any start. Only a budget in time reads it. */
  now?: () => number;
}

/** Without a `spec`, the game's default bot. Throws `UnknownBot`. */
export function createBot(game: SearchGame, spec: string | undefined, options: BotOptions = {}): Agent {
  const { seed = 0, random = choicesOf(seed), now } = options;
  return new Agent(game, recipeOf(game.rules, spec), random, now);
}

/** The size of each method's particle filter. A short search keeps fewer. */
const PARTICLES = { random: 0, prefer: 12, search: 40, deduce: 40 };
const FEWEST_PARTICLES = 8;

/** Milliseconds to react in a race: where the file gives none, and for an adaptive bot until a person has called. */
const USUAL_REACTION = { min: 600, max: 1500 };
/** An adaptive bot's time strays this far from the people's mean, so that either may win a race. */
const REACTION_SPREAD = 0.2;

export class Agent {
  private readonly determinizer: Determinizer;
  private readsNoSecret: boolean | undefined;

  constructor(
    private readonly game: SearchGame,
    private readonly recipe: Recipe,
    private readonly random: Random,
    private readonly now?: () => number,
  ) {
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

  /** The same move and the same draws without a match, which is far quicker. Only a bot that reads no secret has it. */
  get reflex(): ((choices: Choices) => Path) | undefined {
    return this.needsNoWorlds() ? (choices) => finished(this.withoutWorlds(choices)) : undefined;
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
    if (this.needsNoWorlds()) return yield* this.withoutWorlds(point.choices);
    const [, second] = point.choices.all();
    if (!second) return undefined;
    const knowledge = new SeatKnowledge(point);
    if (recipe.method === "prefer") return yield* preferredInWorlds(knowledge, determinizer, recipe.index, random);
    if (recipe.method === "deduce") {
      const deducer = new Deducer(knowledge, recipe, random);
      report(() => deducer.best);
      yield* deducer.deduce(determinizer);
    } else yield* this.search(knowledge, report);
    return undefined;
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

  private needsNoWorlds(): boolean {
    const { game, recipe } = this;
    if (recipe.method !== "prefer") return recipe.method === "random";
    this.readsNoSecret ??= ForwardModel.of(game).secrecy.arePlain(game.rules.bots[recipe.index].prefer);
    return this.readsNoSecret;
  }
}

function rangeAround(times: readonly number[]): { min: number; max: number } {
  if (times.length === 0) return USUAL_REACTION;
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  return { min: Math.round(mean * (1 - REACTION_SPREAD)), max: Math.round(mean * (1 + REACTION_SPREAD)) };
}
