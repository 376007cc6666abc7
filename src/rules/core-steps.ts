import type { Step, StepOf } from "./step.ts";
import { type BUILT_IN_VALUES, builtInValue, type Rules } from "./tables.ts";
import { type Resource, type Trait, type Traits, traitOf } from "./traits.ts";

/**
 * What runs next. `on`: the steps inside it, if it has any, and then the next step. `branch`: one of its lists of
 * steps, or none. `loop`: its expressions and steps, over and over. `each`: its expressions once, and its steps for each
 * item. `block`: its steps, which a `stop` leaves.
 */
type Flow = "on" | "branch" | "loop" | "each" | "block" | "stop" | "finish";

/** Why the machine may halt here: for a player's `decision`, for a `reader`, or between one `turn` and the next. */
type Pause = "nothing" | "decision" | "reader" | "turn";

interface StepTraits<Node> extends Traits<Node> {
  /** Besides the targets among its parts. */
  writes: Resource[];
  /** It moves, makes or removes cards, of which seats and triggers must be told. */
  moves: boolean;
  pauses: Pause;
  flow: Trait<Flow, [Node]>;
}

// Families of rows. Each says what its members share, and a row says the rest.

/** It runs straight through, and touches nothing but its parts. */
const PLAIN: Omit<StepTraits<Step>, "parts"> = {
  binds: [],
  calls: [],
  reads: [],
  writes: [],
  fails: [],
  moves: false,
  pauses: "nothing",
  flow: "on",
};

const MOVING: typeof PLAIN = {
  ...PLAIN,
  calls: (_, { onMove, routines }) => (onMove === undefined ? [] : [routines[onMove]]),
  moves: true,
  reads: ["cards"],
  writes: ["cards", ...values("owner", "face_up")],
};

const DECISION: typeof PLAIN = { ...PLAIN, pauses: "decision" };

export const CORE_STEPS: { [Do in Step["do"]]: StepTraits<StepOf<Do>> } = {
  set: {
    ...PLAIN,
    parts: { target: "target", to: "expr" },
    reads: ({ how, target }) => (how === "=" ? [] : [target]),
    fails: ({ how }) => (how === "=" ? [] : ["too-large"]),
  },
  pay: {
    ...PLAIN,
    parts: { amount: "expr", from: "target", to: "target" },
    reads: ({ from, to }) => [from ?? [], to ?? []].flat(),
    fails: ["too-large"],
  },

  move: { ...MOVING, parts: { cards: "expr", to: "expr", onto: "expr" }, fails: ["no-place", "no-room"] },
  deal: { ...MOVING, parts: { count: "expr", from: "expr", to: "expr", into: "target" }, reads: ["cards", "chance"] },
  create: {
    ...MOVING,
    parts: { kinds: "expr", count: "expr", places: "expr", owner: "expr", ownerAtFirst: "expr", into: "target" },
    fails: ["no-place", "no-room", "too-many-pieces"],
  },
  remove: { ...MOVING, parts: { cards: "expr" } },
  shuffle: { ...PLAIN, parts: { places: "expr" }, reads: ["cards", "chance"], writes: ["cards"] },
  lay: { ...MOVING, parts: { cards: "expr", to: "expr", x: "expr", y: "expr", downBy: "expr" }, fails: ["no-room"] },
  reorder: { ...PLAIN, parts: { cards: "expr", position: "expr" }, reads: ["cards", "chance"], writes: ["cards"] },
  roll: { ...PLAIN, parts: { count: "expr", by: "expr", into: "target" }, reads: ["chance"] },
  random: { ...PLAIN, parts: { from: "expr", into: "target" }, reads: ["chance"] },

  choose: {
    ...DECISION,
    parts: { by: "expr", into: "target", else: "steps" },
    calls: ({ action }, rules) => offered({ actions: [action] }, rules),
    fails: ["no-player", "stuck-choice", "endless-pick"],
    flow: "branch",
  },
  act: {
    ...DECISION,
    parts: { by: "expr", optionalIf: "expr", measure: "expr", prompt: "exprs", else: "steps" },
    calls: offered,
    fails: ["no-player", "stuck-action", "endless-pick"],
    flow: ({ repeats }) => (repeats ? "loop" : "branch"),
  },
  race: {
    ...DECISION,
    parts: { players: "expr", within: "expr", else: "steps" },
    calls: offered,
    fails: ["stuck-action", "endless-pick"],
    flow: "branch",
  },
  together: {
    ...DECISION,
    parts: { players: "expr", opening: "steps", body: "steps" },
    binds: ({ me }) => [me],
    flow: "each",
  },
  privately: { ...DECISION, parts: { players: "expr", body: "steps" }, binds: ({ me }) => [me], flow: "each" },
  pause: { ...PLAIN, parts: { text: "exprs" }, pauses: "reader" },

  if: { ...PLAIN, parts: { if: "expr", then: "steps", else: "steps" }, flow: "branch" },
  switch: { ...PLAIN, parts: { on: "expr", cases: "cases" }, flow: "branch" },
  while: { ...PLAIN, parts: { while: "expr", body: "steps" }, fails: ["endless-loop"], flow: "loop" },
  for: { ...PLAIN, parts: { list: "expr", body: "steps" }, binds: ({ item }) => [item], flow: "each" },
  block: { ...PLAIN, parts: { body: "steps" }, flow: "block" },
  stop: { ...PLAIN, parts: {}, flow: "stop" },
  call: {
    ...PLAIN,
    parts: { args: "exprs" },
    calls: ({ routine }, { routines }) => [routines[routine]],
    fails: ["endless-chain"],
  },
  because: { ...PLAIN, parts: { card: "expr", body: "steps" } },

  turns: {
    ...PLAIN,
    parts: { until: "expr", body: "steps" },
    reads: values("active", "turn", "clockwise", "eliminated"),
    writes: values("active", "turn"),
    fails: ["no-player"],
    pauses: "turn",
    flow: "loop",
  },
  next: { ...PLAIN, parts: { player: "expr" }, writes: values("active"), fails: ["no-player"] },
  finish: { ...PLAIN, parts: { players: "expr" }, reads: values("eliminated", "team"), flow: "finish" },

  reveal: { ...PLAIN, parts: { cards: "expr", to: "expr" }, writes: ["log"] },
  say: { ...PLAIN, parts: { text: "exprs", to: "expr", good: "expr", bad: "expr" }, writes: ["log"] },
};

export function coreStepOf(step: Step): StepTraits<Step> {
  return CORE_STEPS[step.do] as StepTraits<Step>;
}

export function flowOf(step: Step): Flow {
  return traitOf(coreStepOf(step).flow, step);
}

export function pausesFor(step: Step): Pause {
  return coreStepOf(step).pauses;
}

function values(...names: (typeof BUILT_IN_VALUES)[number][]): Resource[] {
  return names.map((name) => ({ value: builtInValue(name) }));
}

function offered({ actions }: { actions: number[] }, rules: Rules): Rules["actions"] {
  return [...actions.map((action) => rules.actions[action]), ...rules.actions.filter(({ anytime }) => anytime)];
}
