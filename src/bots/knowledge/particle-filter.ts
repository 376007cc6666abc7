import { type Description, type Random, type Snapshot, unlessFaulty } from "../../runtime/search/index.ts";
import type { Sliced } from "../slices.ts";
import type { InfoState } from "./knowledge.ts";
import type { ForwardModel } from "./model.ts";
import { Guesser, type GuessPlan, Replay, type World } from "./replay.ts";

/** A particle's past: the guesses that took it to each information state, newest first. */
interface Trajectory {
  previous?: Trajectory;
  info: InfoState;
  guesses: readonly number[];
  /** The world before these guesses, kept where others are likely to fit too. */
  checkpoint?: Snapshot;
  /** How many times so far no guess fitted, and the world was forced to agree with the seat's belief. */
  misfits: number;
  hasSwappedPlaces: boolean;
}

export interface Particle extends World {
  trajectory: Trajectory;
}

/** Replays of one stretch of play: until one particle fits it, and then for each of the others. */
const FIRST_TRIES = 400;
const TRIES = 8;
/** Replays for each particle that are spent on changing old guesses: usually, and while a new misfit remains. */
const MOVE_REPLAYS = 60;
const REPAIR_REPLAYS = 600;

/**
 * A sample of the worlds that fit an information state, for when there are too many to list. Particles that stop
 * fitting are replaced by copies of those that do, and the copies drift apart as their old guesses are changed. That is
 * resample-move: Gilks and Berzuini, "Following a Moving Target", 2001. Where none fits, all are forced to agree with
 * what the seat sees now, so there is always an answer.
 */
export class ParticleFilter {
  private particles: Particle[] = [];
  private replays = 0;

  /** With `isThorough`, it goes on trying to repair old misfits too. */
  constructor(
    readonly model: ForwardModel,
    private readonly seat: number,
    private readonly size: number,
    private readonly random: Random,
    private readonly isThorough: boolean,
  ) {}

  /** Goes on from the last information state that was asked for, if that one leads here. */
  *update(last: InfoState): Sliced<readonly Particle[]> {
    const pending: InfoState[] = [];
    const reached = this.particles[0]?.trajectory.info;
    let first = last;
    for (; first.previous && first !== reached; first = first.previous) pending.push(first);
    let particles = first === reached ? this.particles : [];
    while (particles.length < this.size) {
      particles.push(this.begin(first));
      yield;
    }
    const oldMisfits = this.isThorough ? 0 : particles[0].trajectory.misfits;
    let hasCopies = false;
    for (const info of pending.toReversed()) {
      const fittest = fittestOf(yield* this.propagate(particles, info));
      hasCopies ||= fittest.length < particles.length;
      particles = particles.map((_, at) => fittest[at % fittest.length]);
      this.particles = particles;
    }
    // Secrets that only the running steps hold are soon gone, and are not worth the work.
    const isWorthIt = this.isThorough || !last.isTableSettled;
    if (isWorthIt && (hasCopies || particles[0].trajectory.misfits > oldMisfits))
      particles = yield* this.rejuvenate(particles, oldMisfits);
    this.particles = particles;
    return particles;
  }

  private begin(info: InfoState): Particle {
    const { state } = this.model;
    const trajectory = { info, guesses: [], misfits: 0, hasSwappedPlaces: false };
    if (info.isBare) return { snapshot: state.initial, secret: [], trajectory };
    info.belief().sample(this.random, info.isSettled ? undefined : this.randomSetUp());
    return { snapshot: state.save(), secret: [], trajectory };
  }

  /** Where the past is not known, the secrets of a new game stand in for it. */
  private randomSetUp(): Description | undefined {
    const { state } = this.model;
    state.load(state.initial);
    state.seed(this.random.below(2 ** 30));
    return unlessFaulty(() => {
      state.withHorizon("turns", 0, () => state.playOut());
      return state.inspector.describe();
    });
  }

  private *propagate(particles: readonly Particle[], info: InfoState): Sliced<Particle[]> {
    const next: Particle[] = [];
    let proven: GuessPlan | undefined;
    let spare = FIRST_TRIES;
    for (const particle of particles) {
      const before = this.replays;
      const tries = proven ? TRIES : Math.max(Math.ceil(spare / 2), 2);
      // Two fresh guesses come before those that fitted another particle, to keep the particles varied.
      const advanced = this.advance(particle, info, proven ? [[], [], proven] : [], tries);
      spare -= this.replays - before;
      if (advanced.trajectory.misfits === particle.trajectory.misfits) proven = advanced.trajectory.guesses;
      next.push(advanced);
      yield;
    }
    return next;
  }

  /** Replays until the particle fits: first by the plans, and then by backtracking from the guesses that got furthest. */
  private advance(
    particle: Particle,
    info: InfoState,
    plans: readonly GuessPlan[],
    tries: number,
    keepsCheckpoint?: boolean,
  ): Particle {
    const { model, random } = this;
    const { snapshot, secret, trajectory: previous } = particle;
    let best = { agreed: -1, guesses: [] as readonly number[] };
    for (let tried = 1; ; tried++) {
      const guesser = new Guesser(plans[tried - 1] ?? shortened(best.guesses, random), random);
      const replay = new Replay(model, this.seat, snapshot, info, guesser, true);
      const { fits, agreed } = replay;
      this.replays++;
      if (agreed >= best.agreed) best = { agreed, guesses: guesser.taken.slice(0, replay.guessesBeforeMiss) };
      if (!fits && tried < Math.min(tries, 8 * guesser.ways) && guesser.ways > 1) continue;
      const reached = replay.isWhole ? model.tracer.state.save() : snapshot;
      const trajectory = {
        previous,
        info,
        guesses: guesser.taken,
        checkpoint: (keepsCheckpoint ?? (guesser.ways > 1 && tried <= 2)) ? snapshot : undefined,
        misfits: previous.misfits + Number(!fits),
        hasSwappedPlaces: previous.hasSwappedPlaces || replay.hasSwappedPlaces,
      };
      return {
        snapshot: fits ? reached : this.forced(reached, info),
        secret: secret.length > 0 ? secret : guesser.taken,
        trajectory,
      };
    }
  }

  /** The world, changed to agree with the seat's belief. That costs about as much as four replays. */
  private forced(snapshot: Snapshot, info: InfoState): Snapshot {
    const { state } = this.model;
    const belief = info.belief();
    state.load(snapshot);
    belief.sample(this.random, state.inspector.describe());
    this.replays += 4;
    return state.save();
  }

  /** Changes old guesses, particle by particle. One that repairs a misfit replaces all the others. */
  private *rejuvenate(from: readonly Particle[], oldMisfits: number): Sliced<Particle[]> {
    const particles = [...from];
    const start = this.replays;
    let least = particles[0].trajectory.misfits;
    const budget = (): number => this.size * (least > oldMisfits ? REPAIR_REPLAYS : MOVE_REPLAYS);
    for (let turn = 0; this.replays - start < budget(); turn++) {
      const at = turn % particles.length;
      const changed = yield* this.vary(particles[at]);
      this.replays++;
      if (!changed) continue;
      particles[at] = changed;
      if (changed.trajectory.misfits < least) particles.fill(changed);
      least = changed.trajectory.misfits;
    }
    return particles;
  }

  /** Guesses anew at one checkpoint, and replays from there. Gives the result if it fits no worse. */
  private *vary({ trajectory: last, secret }: Particle): Sliced<Particle | undefined> {
    const { random } = this;
    const steps: Trajectory[] = [];
    for (let step: Trajectory | undefined = last; step; step = step.previous) steps.unshift(step);
    const starts = steps.flatMap(({ checkpoint, previous, info }, at) =>
      checkpoint || !(previous || info.isBare) ? [at] : [],
    );
    if (starts.length === 0) return undefined;
    const start = starts[random.below(starts.length)];
    const { checkpoint, previous, info, guesses } = steps[start];
    let particle: Particle;
    if (checkpoint && previous) {
      const isFirstGuess = steps.slice(0, start).every((step) => step.guesses.length === 0);
      const before = { snapshot: checkpoint, secret: isFirstGuess ? [] : secret, trajectory: previous };
      particle = this.advance(before, info, [varied(guesses, random)], 1, true);
    } else particle = this.begin(info);
    for (const step of steps.slice(start + 1)) {
      if (particle.trajectory.misfits > last.misfits) return undefined;
      const tries = step.checkpoint && step.misfits === step.previous?.misfits ? TRIES : 1;
      particle = this.advance(particle, step.info, [step.guesses], tries, step.checkpoint !== undefined);
      yield;
    }
    return particle.trajectory.misfits > last.misfits ? undefined : particle;
  }
}

function fittestOf(particles: readonly Particle[]): Particle[] {
  const least = Math.min(...particles.map(({ trajectory }) => trajectory.misfits));
  return particles.filter(({ trajectory }) => trajectory.misfits === least);
}

function shortened(guesses: readonly number[], random: Random): GuessPlan {
  return guesses.slice(0, random.below(2) === 0 ? -1 : random.below(guesses.length));
}

/** A plan with one guess left open, two exchanged, or several left open. */
function varied(plan: GuessPlan, random: Random): GuessPlan {
  const [one, other] = [random.below(plan.length), random.below(plan.length)];
  const way = random.below(4);
  if (way === 0) return plan.map((guess, at) => (at === one || random.below(2) === 0 ? undefined : guess));
  return way === 1 ? plan.with(one, plan[other]).with(other, plan[one]) : plan.with(one, undefined);
}
