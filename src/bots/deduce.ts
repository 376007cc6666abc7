import { itemType } from "../rules/types.ts";
import {
  choicesOf,
  type DecisionPoint,
  PASS,
  type Path,
  type PortableMove,
  type Random,
  type Snapshot,
  seededRandom,
  unlessFaulty,
} from "../runtime/search/index.ts";
import { Determinizer } from "./knowledge/determinizer.ts";
import { SeatKnowledge } from "./knowledge/knowledge.ts";
import type { World } from "./knowledge/replay.ts";
import { finished, type Sliced } from "./slices.ts";
import type { Recipe } from "./spec.ts";

/** Beyond this many whole moves, a sample of them is weighed. */
const MOST_MOVES = 8000;
const SAMPLED_MOVES = 300;
/** Pairs of a move and a world that are tried for one move: where all worlds are listed, and where they are sampled. */
const MOST_TRIALS = 2_000_000;
const MOST_SAMPLED_TRIALS = 30_000;
const MOST_CACHED = 20_000;
const TELLING_WORLDS = 32;

/** Tries moves in the worlds that fit what the seat was shown, and splits them by what it would be shown next. */
export class Deducer {
  /** The best move so far. With nothing to deduce, there is none. */
  best: Path | undefined;
  private readonly choices = this.knowledge.choices;

  constructor(
    private readonly knowledge: SeatKnowledge,
    private readonly recipe: Recipe,
    private readonly random: Random,
  ) {}

  *deduce(determinizer: Determinizer): Sliced {
    const { knowledge, random } = this;
    const { pick = "minimax", name } = this.recipe;
    const { worlds, key, hasMoved } = yield* determinizer.worlds(knowledge);
    const isOpening =
      !hasMoved && worlds.length > 1 && this.choices.after([]).some((action) => this.hasOpening(action));
    if ((pick === "random" || (worlds.length === 1 && key !== undefined)) && !isOpening)
      return yield* this.findWin(worlds[random.below(worlds.length)]);

    const cache = knowledge.model.minimaxMoves;
    const entry = `${key} ${name}`;
    this.best = cache.get(entry);
    if (cache.has(entry)) return;

    const all = yield* this.listMoves();
    const candidates = all ?? (yield* this.sampleMoves(worlds));
    const moves = isOpening ? candidates.filter((path) => this.mayOpen(path, worlds[0])) : candidates;
    if (pick === "random") {
      this.best = moves[random.below(moves.length)];
      return;
    }
    const room = Math.ceil((key === undefined ? MOST_SAMPLED_TRIALS : MOST_TRIALS) / worlds.length);
    yield* this.minimax(moves.length <= room ? moves : this.narrow(moves, worlds, room), worlds);
    // A move that took random draws is not cached, since a hit would skip them. Nor is one that names this match's cards.
    if (!all || key === undefined || moves.length > room || this.namesCards(this.best)) return;
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(entry, this.best);
  }

  /**
   * The first move whose worst answer leaves the fewest worlds, one that may win before one that cannot: Knuth, "The
   * Computer as Master Mind", 1977.
   */
  private *minimax(moves: readonly Path[], worlds: readonly World[]): Sliced {
    let least = 2 * worlds.length + 1;
    let trials = 0;
    for (const path of moves) {
      const move = this.choices.portable(path);
      const parts = new Map<number, number>();
      let [largest, mayWin] = [0, false];
      for (let at = 0; at < worlds.length && 2 * largest < least; at++) {
        const { hash, wins } = tryMove(this.knowledge, move, worlds[at].snapshot);
        const size = (parts.get(hash) ?? 0) + 1;
        parts.set(hash, size);
        largest = Math.max(largest, size);
        mayWin ||= wins;
        if (++trials % 64 === 0) yield;
      }
      const cost = 2 * largest + Number(!mayWin);
      if (cost < least) [this.best, least] = [path, cost];
      // Nothing beats a move that may win and tells all worlds apart.
      if (least === 2) return;
    }
  }

  private *findWin(world: World): Sliced {
    const wins = (path: Path): boolean => tryMove(this.knowledge, this.choices.portable(path), world.snapshot).wins;
    const guess = this.guessOf(world);
    for (const path of wins(guess) ? [guess] : ((yield* this.listMoves()) ?? [])) {
      this.best = wins(path) ? path : undefined;
      if (this.best) return;
      yield;
    }
  }

  private hasOpening(action: number): boolean {
    return this.knowledge.model.rules.bots[this.recipe.index]?.opening.some((flag) => flag.action === action) ?? false;
  }

  private mayOpen(path: Path, { snapshot }: World): boolean {
    if (!this.hasOpening(path[0])) return true;
    const { seat, model } = this.knowledge;
    model.state.load(snapshot);
    model.state.answerWith(seat, this.choices.portable(path));
    return model.state.score(this.recipe.index, "opening", seat, path[0]) > 0;
  }

  private namesCards([action]: Path = [PASS]): boolean {
    const picks = this.knowledge.model.rules.actions[action]?.picks ?? [];
    return picks.some(({ from }) => itemType(from.type).is === "card");
  }

  /** Nothing if there are too many. */
  private *listMoves(): Sliced<Path[] | undefined> {
    const moves: Path[] = [];
    for (const path of this.choices.all()) {
      if (moves.push(path) > MOST_MOVES) return undefined;
      if (moves.length % 64 === 0) yield;
    }
    return moves;
  }

  private *sampleMoves(worlds: readonly World[]): Sliced<Path[]> {
    const { random } = this;
    const moves: Path[] = [];
    for (let at = 0; at < SAMPLED_MOVES; at++) {
      const world = worlds.length > SAMPLED_MOVES / 2 ? worlds[random.below(worlds.length)] : worlds[at];
      moves.push(world ? this.guessOf(world) : this.choices.complete([], random));
      yield;
    }
    return moves;
  }

  /** As many of the moves as there is room for: half of them guesses at a world's secret, and the rest at random. */
  private narrow(moves: readonly Path[], worlds: readonly World[], room: number): Path[] {
    const { random } = this;
    const allowed = new Set(moves.map(String));
    return Array.from({ length: room }, (_, at) => {
      const guess = at % 2 === 0 && this.guessOf(worlds[random.below(worlds.length)]);
      return guess && allowed.has(String(guess)) ? guess : moves[random.below(moves.length)];
    });
  }

  /** The move that repeats a world's secret picks as far as it can. In a guessing game, that is the one which wins. */
  private guessOf({ secret }: World): Path {
    return this.choices.complete([], this.random, [undefined, ...secret]);
  }
}

/** Whether the move would teach its seat a secret: what follows it differs between the worlds that fit what it knows. */
export function isTelling(point: DecisionPoint, text: string): boolean {
  const knowledge = new SeatKnowledge(point);
  if (knowledge.openPosition()) return false;
  const random = choicesOf(0);
  const move = point.choices.portable(point.read(text));
  const sample = finished(new Determinizer(random, TELLING_WORLDS).sampler(knowledge));
  const hashes = Array.from({ length: TELLING_WORLDS }, () => {
    sample(random);
    return tryMove(knowledge, move, knowledge.model.state.save()).hash;
  });
  return new Set(hashes).size > 1;
}

/**
 * The hash of all that the seat would be shown after the move, up to the next question. The dice and the other seats'
 * answers are the same each time, so that only the world makes a difference.
 */
function tryMove({ seat, model }: SeatKnowledge, move: PortableMove, world: Snapshot): { hash: number; wins: boolean } {
  const { tracer } = model;
  const { state } = tracer;
  const random = seededRandom(0);
  tracer.begin(world, seat);
  tracer.drawChance(random);
  const result = unlessFaulty(() => {
    state.answerWith(seat, move);
    if (state.mode === "first" && move.action === PASS) state.raceAtRandom(random, seat);
    if (state.mode === "all") for (const other of state.asked) if (other !== seat) state.answerAtRandom(other, random);
    return { hash: tracer.run(false).hash, wins: (state.winners & (1 << seat)) !== 0 };
  });
  return result ?? { hash: 0, wins: false };
}
