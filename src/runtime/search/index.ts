// All that bots and simulations may use of the runtime. It gives no access to the machine's memory or to its layout.
export { Fault } from "../errors.ts";
export type { Snapshot } from "../machine/machine.ts";
export { DONE } from "../machine/move-builder.ts";
export type { Path } from "../machine/paths.ts";
export { PASS } from "../machine/questions.ts";
export { Outcome } from "../machine/turns.ts";
export { choicesOf, type Random, seededRandom } from "../random.ts";
export { Afterstates, type Meter } from "./afterstates.ts";
export { actionName, type Choices, type PortableMove } from "./choices.ts";
export type { DecisionPoint, Past, PastStep } from "./decision-point.ts";
export type { Grid } from "./features/cards.ts";
export { SparseVector } from "./features/vector.ts";
export { hashOfText, mix } from "./hash.ts";
export { isCooperative } from "./heuristics.ts";
export type { CardDescription, Description, Inspector, StateSlot } from "./inspector.ts";
export { PooledState } from "./pooled-state.ts";
export { type SearchGame, SearchState, unlessFaulty } from "./state.ts";
export { SeatTracer, type Trace, type TraceListener } from "./tracer.ts";
