import { flowOf, pausesFor } from "../../rules/core-steps.ts";
import { listPlaces } from "../../rules/places.ts";
import { secrecyOf } from "../../rules/secrecy/index.ts";
import type { Step } from "../../rules/step.ts";
import { BUILT_IN_VALUES, type Rules } from "../../rules/tables.ts";
import { allSteps, bodiesOf, calleesOf, type RuleTree, walkThrough } from "../../rules/walk.ts";
import {
  isCooperative,
  type Path,
  PooledState,
  type SearchGame,
  SearchState,
  SeatTracer,
} from "../../runtime/search/index.ts";
import { fieldToldBy } from "./marks.ts";
import type { World } from "./replay.ts";

const models = new WeakMap<SearchGame["program"], ForwardModel>();

/**
 * The means to play one game in the imagination. All its bots share them, so whatever is loaded on `state` or on
 * `tracer` may be gone after a `yield`.
 */
export class ForwardModel {
  readonly state = new SearchState(this.game);
  readonly rules = this.state.rules;
  readonly secrecy = secrecyOf(this.game.rules);
  /** The place with id `n` is at `n - 1`. */
  readonly places = listPlaces(this.rules);
  /** By place: whether a card there can be hidden from some seat. And the ids of those places. */
  readonly mayHide = [
    false,
    ...this.places.map(({ zone }) => this.secrecy.hasFaceDown || this.rules.zones[zone].see !== "all"),
  ];
  readonly hidingPlaces = this.mayHide.flatMap((hides, place) => (hides ? [place] : []));
  readonly hasBacks = this.rules.kinds.some(({ back }) => back !== this.rules.kinds[0].back);
  /** The states with a `see`: each one's place in a card's state, and the field that it tells, if any. */
  readonly marks = [...this.rules.values.keys()]
    .filter((value) => value >= BUILT_IN_VALUES.length && this.rules.values[value].per === "card")
    .flatMap((value, key) =>
      this.rules.values[value].isMark ? { value, key, field: fieldToldBy(this.rules, value) } : [],
    );
  /** Whether a card's state may be unknown to a seat that sees its face: it names another card, or has a `see`. */
  readonly hasLinks = this.marks.length > 0 || this.state.inspector.cardSlots.some(({ type }) => type.is === "card");
  /** Whether a seat may be asked a question after a secret has decided who plays next. */
  readonly hidesSuccessor = this.secrecy.hidesSuccessor && asksAfterNext(this.rules);
  readonly isCooperative = isCooperative(this.rules);
  /** Caches, by information state: all its worlds, and `deduce`'s moves. A game's first move takes by far the longest. */
  readonly worldLists = { byKey: new Map<number | undefined, readonly World[] | undefined>(), words: 0 };
  readonly minimaxMoves = new Map<string, Path | undefined>();
  private madeTracer: SeatTracer | undefined;
  private madePooled: PooledState | undefined;

  static of(game: SearchGame): ForwardModel {
    const model = models.get(game.program) ?? new ForwardModel(game);
    models.set(game.program, model);
    return model;
  }

  private constructor(private readonly game: SearchGame) {}

  /** For replaying the past, and for trying what a move would show. */
  get tracer(): SeatTracer {
    this.madeTracer ??= new SeatTracer(this.game, this.hidingPlaces);
    return this.madeTracer;
  }

  /** For the bots that learn. */
  get pooled(): PooledState {
    this.madePooled ??= new PooledState(this.game);
    return this.madePooled;
  }

  /** The player whose zone the place is in, or 0. */
  seatOf(place: number): number {
    const { zone, holder } = this.places[place - 1] ?? {};
    return this.rules.zones[zone]?.per === "player" ? holder : 0;
  }
}

/** Whether a turn can go on to a question after a `next`. In most games `next` comes last. */
function asksAfterNext(rules: Rules): boolean {
  const reaches = (tree: RuleTree, passes: (step: Step) => boolean): boolean => {
    let found = false;
    walkThrough(rules, tree, (node) => {
      found ||= "do" in node && passes(node);
    });
    return found;
  };
  const sets = (tree: RuleTree): boolean => reaches(tree, (step) => step.do === "next");
  const asks = (tree: RuleTree): boolean => reaches(tree, (step) => ["decision", "turn"].includes(pausesFor(step)));
  const inSequence = (body: Step[]): boolean => {
    const first = body.findIndex(sets);
    return first >= 0 && asks(body.slice(first + 1));
  };
  const inside = (step: Step): boolean => {
    const called = calleesOf(step, rules).map(({ body }) => (Array.isArray(body) ? body : []));
    // A step that moves cards runs the triggers once for each.
    const repeats =
      ["loop", "each"].includes(flowOf(step)) ||
      (step.do !== "call" && pausesFor(step) === "nothing" && called.length > 0);
    return repeats ? sets(step) && asks(step) : [...bodiesOf(step), ...called].some(inSequence);
  };
  return allSteps(rules).some((step) => step.do === "turns" && (inSequence(step.body) || reaches(step.body, inside)));
}
