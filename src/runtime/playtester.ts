import type { Result } from "../model/view.ts";
import type { Span } from "../rules/span.ts";
import { generate } from "./codegen/generate.ts";
import type { Game } from "./game.ts";
import { Header } from "./machine/layout.ts";
import { Machine } from "./machine/machine.ts";
import { Register } from "./machine/memory.ts";

/**
 * Plays whole games at random, quickly, and notes which steps they reach.
 * `game.start({ seed })` with `playAtRandom(choicesOf(seed))` plays the same game move by move.
 */
export class Playtester {
  private readonly machine: Machine;

  constructor(game: Game) {
    this.machine = new Machine(generate(game.rules, true));
  }

  /** Throws the `Fault` that the game runs into. */
  play(seed: number, turnLimit?: number): { result: Result | undefined; turns: number; decisions: number } {
    const { machine } = this;
    const { state, registers } = machine.memory;
    if (turnLimit !== undefined) registers[Register.TurnLimit] = turnLimit;
    machine.load(machine.initial);
    machine.seed(seed);
    machine.playOut();
    return { result: machine.result(), turns: state[Header.Turn], decisions: state[Header.Decisions] };
  }

  /** Where the steps are that have run in any game so far. */
  reached(): Span[] {
    return this.machine.program.positions.filter((_, position) => this.machine.reached[position] === 1);
  }
}
