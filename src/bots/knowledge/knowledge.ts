// The only part of a bot that reads the real game. It replays the match as one seat saw it, and gives out information
// states, in which nothing depends on a secret.
import {
  actionName,
  type DecisionPoint,
  DONE,
  hashOfText,
  mix,
  type Past,
  type PastStep,
  type Path,
  type PooledState,
  type PortableMove,
  type Snapshot,
  stepsSince,
  type Trace,
} from "../../runtime/search/index.ts";
import type { Sliced } from "../slices.ts";
import { absenceAt } from "./absence.ts";
import { Belief, isSettled } from "./belief.ts";
import { CardMemory } from "./card-memory.ts";
import { CardTracker } from "./card-tracker.ts";
import { ForwardModel } from "./model.ts";
import { replayPools } from "./pooled.ts";

/** A move as a seat was told of it. Cards are named by spot, and what it was not told is missing. */
export interface ObservedMove {
  seat: number;
  action?: string;
  items: (number | undefined)[];
  /** The whole move, where it needs no checking: it is the seat's own, or is legal whatever the secrets are. */
  whole?: PortableMove;
}

/** An information state: what a seat knows at a question or at the start of a turn, and what it saw since the last. */
export interface InfoState {
  /** Missing where the past has nothing to add, or is not known. */
  previous?: InfoState;
  /** A hash of all that the seat has seen. Missing if that does not go back to the start of the game. */
  key?: number;
  /** It is the table before set-up. */
  isBare?: boolean;
  moves: readonly ObservedMove[];
  /** `hashes` has the trace's hash after each observation, to tell where a replay goes astray. */
  trace?: Trace & { hashes: readonly number[] };
  hasMoved: boolean;
  /** The seat's belief says all that it knows, so the past has nothing to add. */
  isSettled: boolean;
  /** The same of the cards and values alone, whatever the running steps hold. */
  isTableSettled: boolean;
  belief(): Belief;
}

const histories = new WeakMap<object, Map<string, ObservationHistory>>();

export class SeatKnowledge {
  readonly seat = this.point.seat;
  readonly choices = this.point.choices;
  readonly model = ForwardModel.of(this.point.game);

  constructor(private readonly point: DecisionPoint) {}

  /** The real position, if nothing in it is hidden from the seat. A game of perfect information needs no more. */
  openPosition(): Snapshot | undefined {
    const { model, seat } = this;
    const { snapshot } = this.point.truth;
    if (model.hidingPlaces.length > 0) return undefined;
    model.state.load(snapshot);
    return isSettled(model, model.state, new CardMemory(), seat) ? snapshot : undefined;
  }

  /** The real position, secrets and all, with what each seat remembers. Read it only through a seat's imagination. */
  *pooled(): Sliced<PooledState> {
    const { pooled } = this.model;
    yield* replayPools(pooled, this.point.match, this.point.truth);
    return pooled;
  }

  /** With `isFromStart`, it leads back through the whole game, and not only to the last state that was settled. */
  infoState(isFromStart: boolean): Sliced<InfoState> {
    const { match, truth } = this.point;
    const ofMatch = histories.get(match) ?? new Map<string, ObservationHistory>();
    const key = `${this.seat} ${isFromStart}`;
    const history = ofMatch.get(key) ?? new ObservationHistory(this.model, this.seat, isFromStart);
    histories.set(match, ofMatch.set(key, history));
    return history.upTo(truth.past);
  }
}

interface Cursor {
  past: Past;
  snapshot: Snapshot;
  memory: CardMemory;
  info: InfoState;
  /** It stands at a question or at the end, and not merely at the start of a turn. */
  isWaiting: boolean;
}

/** Replays a match's past, and turns it into one seat's information states. */
class ObservationHistory {
  private latest: Cursor | undefined;

  constructor(
    private readonly model: ForwardModel,
    private readonly seat: number,
    private readonly isFromStart: boolean,
  ) {}

  /** Goes on from where the last call ended, if that leads here. */
  *upTo(last: Past): Sliced<InfoState> {
    const { steps, origin } = stepsSince(this.latest?.past, last);
    let cursor = origin ? this.open(origin) : (this.latest as Cursor);
    for (const step of steps) {
      const draws = step.draws.values();
      cursor = this.advance(cursor, step, draws, step.answers);
      while (!cursor.isWaiting) {
        yield;
        cursor = this.advance(cursor, step, draws, []);
      }
      this.latest = cursor;
      if (step !== last) yield;
    }
    return cursor.info;
  }

  private open(origin: Exclude<Past, PastStep>): Cursor {
    const { model, seat } = this;
    const { snapshot, isBare } = origin;
    const memory = new CardMemory();
    model.tracer.begin(snapshot, seat);
    new CardTracker(model, memory, seat).start(isBare);
    const key = isBare ? 2 * seat + Number(this.isFromStart) : undefined;
    return this.cursor(origin, snapshot, memory, { key, isBare, moves: [] });
  }

  /** Stops at the start of a turn too, because that is where a seat's knowledge is most often settled. */
  private advance(from: Cursor, step: PastStep, draws: Iterator<number>, answers: PastStep["answers"]): Cursor {
    const { model, seat } = this;
    const { tracer } = model;
    const memory = new CardMemory(from.memory);
    const tracker = new CardTracker(model, memory, seat);
    tracer.begin(from.snapshot, seat, tracker);
    tracer.repeatChance(draws);
    const moves = answers.map((answer) => this.observe(answer.seat, answer.path, tracker.picked));
    if (answers.length === 1 && from.info.isSettled)
      tracker.absence = absenceAt(model, from.snapshot, seat, answers[0]);
    for (const answer of answers) tracer.state.answer(answer.seat, answer.path);
    const trace = { ...tracer.run(true), hashes: tracker.hashes };
    const snapshot = tracer.state.save();
    tracker.lookAround();
    const key = nextKey(from.info.key, moves, trace.hash);
    return this.cursor(step, snapshot, memory, { previous: from.info, key, moves, trace });
  }

  private cursor(
    past: Past,
    snapshot: Snapshot,
    memory: CardMemory,
    news: Pick<InfoState, "previous" | "key" | "isBare" | "moves" | "trace">,
  ): Cursor {
    const { model, seat } = this;
    const { state } = model.tracer;
    const settled = isSettled(model, state, memory, seat);
    let belief: Belief | undefined;
    const info = {
      ...news,
      previous: settled && !this.isFromStart ? undefined : news.previous,
      hasMoved: news.previous?.hasMoved || news.moves.some((move) => move.seat === seat),
      isSettled: settled,
      isTableSettled: settled || isSettled(model, state, memory, seat, true),
      belief: () => {
        belief ??= new Belief(model, snapshot, memory, seat);
        return belief;
      },
    };
    return { past, snapshot, memory, info, isWaiting: state.mode !== undefined || state.isOver };
  }

  private observe(mover: number, path: Path, picked: Set<number>): ObservedMove {
    const { state } = this.model.tracer;
    const { inspector, rules } = state;
    const choices = state.choices(mover);
    const isOwn = mover === this.seat;
    const told = isOwn ? "picks" : choices.announces(path);
    const action = told === "nothing" ? undefined : actionName(rules, path[0]);
    if (told !== "picks") return { seat: mover, action, items: [] };
    const items = path.slice(1).map((item, at) => {
      if (item === DONE || !choices.picksCard(path.slice(0, at + 1))) return item;
      if (isOwn) picked.add(item);
      return isOwn || inspector.seesFace(this.seat, item) ? inspector.spotOf(item) : undefined;
    });
    const isSure = isOwn || !(rules.actions[path[0]]?.secret || items.includes(undefined));
    return { seat: mover, action, items, whole: isSure ? choices.portable(path) : undefined };
  }
}

/** A hash of 52 bits, made of two, because 32 would collide among the many states that are cached. */
function nextKey(key: number | undefined, moves: readonly ObservedMove[], hash: number): number | undefined {
  if (key === undefined) return undefined;
  const words = moves.flatMap(({ seat, action = "", items }) => [
    seat,
    hashOfText(action),
    ...items.map((item) => item ?? -1),
  ]);
  const [low, high] = [key | 0, Math.floor(key / 2 ** 32)];
  const lane = (start: number): number => words.reduce(mix, mix(start, hash));
  return (lane(mix(high, low)) >>> 12) * 2 ** 32 + (lane(low + high) >>> 0);
}
