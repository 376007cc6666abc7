export type { Setting } from "./bench.ts";
export { balanceOutline } from "./outline.ts";
export { type Balance, balance } from "./report.ts";
export { type Aim, type Edit, type Knob, measuresOf, meets, search, tunedKinds, type Values } from "./tuning.ts";
