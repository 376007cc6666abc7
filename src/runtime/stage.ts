import type { GameEvent } from "../model/observation.ts";
import type { Cast } from "../model/wording.ts";
import { Engine } from "./engine.ts";
import type { Snapshot } from "./machine/machine.ts";

/** The engine's former name. */
export class Stage extends Engine {
  override open(snapshot: Snapshot, cast?: Cast | string[], logs?: GameEvent[][]): void {
    super.open(snapshot, Array.isArray(cast) ? undefined : cast, logs);
  }
}
