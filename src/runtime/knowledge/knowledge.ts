import type { Snapshot } from "../machine/machine.ts";
import { DecisionPoint, type Past } from "../search/decision-point.ts";
import type { Stage } from "../stage.ts";

export class Stories {}

export class Knowledge extends DecisionPoint {
  constructor(stage: Stage, seat: number, { snapshot, beat }: { snapshot: Snapshot; beat: Past }, match: object) {
    super(stage, seat, { snapshot, past: beat }, match);
  }
}
