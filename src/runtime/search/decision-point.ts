import { parseMove } from "../../model/move.ts";
import type { Engine } from "../engine.ts";
import { IllegalMove } from "../errors.ts";
import type { Machine, Snapshot } from "../machine/machine.ts";
import type { Path } from "../machine/paths.ts";
import { includes } from "../machine/sight.ts";
import { Choices } from "./choices.ts";
import { withoutHeuristics } from "./heuristics.ts";

/**
 * How a match came to its position, newest step first and secrets included. It leads back to the table before set-up
 * (`isBare`), or else to the last console edit or reload.
 */
export type Past = PastStep | { snapshot: Snapshot; isBare: boolean };

/** The answers to one question, and what chance then brought: rolls, indexes picked, and cards in shuffled order. */
export interface PastStep {
  previous: Past;
  answers: readonly { seat: number; path: Path }[];
  draws: readonly number[];
}

/** The steps that lead to `last`, oldest first, from `known` or else from the origin, which is then given. */
export function stepsSince(
  known: Past | undefined,
  last: Past,
): { steps: PastStep[]; origin?: Exclude<Past, PastStep> } {
  const steps: PastStep[] = [];
  let past = last;
  for (; past !== known && "previous" in past; past = past.previous) steps.push(past);
  return { steps: steps.reverse(), origin: past === known || "previous" in past ? undefined : past };
}

/** What a match hands to a bot: one seat's question. Reading its moves throws `IllegalMove` if the seat is not asked. */
export class DecisionPoint {
  readonly game = { rules: withoutHeuristics(this.engine.machine.program.rules), program: this.engine.machine.program };
  readonly choices = new Choices(this.seat, () => this.enter());

  /** `truth` holds secrets, and is only for working out what the seat knows. `match` is only a key for caches. */
  constructor(
    private readonly engine: Engine,
    readonly seat: number,
    readonly truth: { snapshot: Snapshot; past: Past },
    readonly match: object,
  ) {}

  read(move: string): Path {
    this.enter();
    return this.engine.notation.read(this.seat, parseMove(move)).path;
  }

  spell(path: Path): string {
    this.enter();
    return this.engine.notation.write(this.seat, path);
  }

  private enter(): Machine {
    const { machine } = this.engine;
    this.engine.show(this.truth.snapshot);
    machine.turnTo(this.seat);
    if (!includes(machine.asked, this.seat) || machine.question?.mode === "pause")
      throw new IllegalMove(`Seat ${this.seat} has no move to make now.`);
    return machine;
  }
}
