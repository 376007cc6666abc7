import type { Description, Random } from "../../runtime/search/index.ts";
import type { Sliced } from "../slices.ts";
import type { InfoState, SeatKnowledge } from "./knowledge.ts";
import type { ForwardModel } from "./model.ts";
import { type Particle, ParticleFilter } from "./particle-filter.ts";
import { Guesser, type GuessPlan, Replay, type World } from "./replay.ts";

/** Up to this many worlds are listed in full. A sample is enough to play on, but deduction needs the very last. */
const MOST_TO_SAMPLE = 8000;
const MOST_TO_DEDUCE = 50_000;

/** Listing gives up beyond this many replays of one stretch of play, or this many words of state in one list. */
const MOST_REPLAYS = 60_000;
const MOST_WORDS = 16_000_000;
const MOST_CACHED = 20_000_000;

export type Sampler = (random: Random) => void;

/** Turns a seat's knowledge into whole worlds. Each bot has its own, which keeps its work from one move to the next. */
export class Determinizer {
  private readonly filters = new Map<number, ParticleFilter>();

  constructor(
    private readonly random: Random,
    private readonly particles: number,
  ) {}

  /**
   * It takes the cheapest way that will do: the real position, a new deal of the hidden cards, a list of all worlds, or
   * a particle filter. With `isOfTable`, only the cards and values need make sense, and the world cannot be played on.
   */
  *sampler(knowledge: SeatKnowledge, isOfTable = false): Sliced<Sampler> {
    const { state } = knowledge.model;
    const open = knowledge.openPosition();
    if (open) return () => state.load(open);
    const info = yield* knowledge.infoState(false);
    if (isOfTable ? info.isTableSettled : info.isSettled) return (random) => info.belief().sample(random);

    const listed = yield* listWorlds(knowledge, info, MOST_TO_SAMPLE);
    if (listed) return (random) => state.load(listed[random.below(listed.length)].snapshot);
    const particles = yield* this.filter(knowledge, info, false);
    const guesses = new Map<Particle, Description>();
    return (random) => {
      const particle = particles[random.below(particles.length)];
      const belief = info.belief();
      state.load(particle.snapshot);
      // A particle that fits, and has only a short past, keeps the steps' locals true to the cards, so it is used as it is.
      // Any other knows less of the cards than the seat's memory does, and only fills the gaps in that.
      const fits = particle.trajectory.misfits === 0 && !particle.trajectory.hasSwappedPlaces;
      if (fits && (info.isTableSettled || belief.isFixed)) return;
      const guess = guesses.get(particle) ?? state.inspector.describe();
      guesses.set(particle, guess);
      belief.sample(random, guess);
    };
  }

  /** The worlds that fit the whole game so far: all of them, with the information state's key, or else a sample. */
  *worlds(knowledge: SeatKnowledge): Sliced<{ worlds: readonly World[]; key?: number; hasMoved: boolean }> {
    const info = yield* knowledge.infoState(true);
    const listed = yield* listWorlds(knowledge, info, MOST_TO_DEDUCE);
    const { key, hasMoved } = info;
    if (listed) return { worlds: listed, key, hasMoved };
    return { worlds: [...new Set(yield* this.filter(knowledge, info, true))], hasMoved };
  }

  private filter({ model, seat }: SeatKnowledge, info: InfoState, isThorough: boolean): Sliced<readonly Particle[]> {
    const kept = this.filters.get(seat);
    const filter =
      kept?.model === model ? kept : new ParticleFilter(model, seat, this.particles, this.random, isThorough);
    this.filters.set(seat, filter);
    return filter.update(info);
  }
}

/** Every world of an information state, or nothing if there are more than `most`, which must not vary for one key. */
function* listWorlds(
  { model, seat }: SeatKnowledge,
  last: InfoState,
  most: number,
): Sliced<readonly World[] | undefined> {
  const cache = model.worldLists;
  const pending: InfoState[] = [];
  let first = last;
  for (; first.previous && !cache.byKey.has(first.key); first = first.previous) pending.push(first);
  let worlds = cache.byKey.has(first.key) ? cache.byKey.get(first.key) : onlyWorld(model, first);
  for (const info of pending.toReversed()) {
    worlds = worlds && (yield* successors(model, seat, worlds, info, most));
    if (info.key === undefined) continue;
    cache.words += worlds ? worlds.length * wordsOf(worlds[0]) : 20;
    if (cache.words > MOST_CACHED) {
      cache.byKey.clear();
      cache.words = 0;
    }
    cache.byKey.set(info.key, worlds);
  }
  return worlds;
}

function onlyWorld({ state }: ForwardModel, info: InfoState): World[] | undefined {
  if (info.isBare) return [{ snapshot: state.initial, secret: [] }];
  if (!info.isSettled || !info.belief().isFixed) return undefined;
  info.belief().sample({ below: () => 0 });
  return [{ snapshot: state.save(), secret: [] }];
}

/** Replays each world with every possible guess, and keeps those that fit. */
function* successors(
  model: ForwardModel,
  seat: number,
  worlds: readonly World[],
  info: InfoState,
  most: number,
): Sliced<World[] | undefined> {
  const fitting: World[] = [];
  const room = Math.min(most, MOST_WORDS / wordsOf(worlds[0]));
  let replays = 0;
  for (const { snapshot, secret } of worlds) {
    for (let plan: GuessPlan | undefined = []; plan; ) {
      const guesser: Guesser = new Guesser(plan);
      if (new Replay(model, seat, snapshot, info, guesser, false).fits)
        fitting.push({ snapshot: model.tracer.state.save(), secret: secret.length > 0 ? secret : guesser.taken });
      replays++;
      if (Math.max(replays, guesser.ways * worlds.length) > MOST_REPLAYS || fitting.length > room) return undefined;
      plan = guesser.nextPlan();
      if (replays % 16 === 0) yield;
    }
  }
  return fitting.length > 0 ? fitting : undefined;
}

/** Roughly, with the overhead of its arrays and objects. */
function wordsOf({ snapshot }: World): number {
  return snapshot.state.length + 100;
}
