import type { GameEvent } from "../model/observation.ts";
import { PLAY_LIMITS } from "../rules/limits.ts";
import type { Span } from "../rules/span.ts";
import type { Rules } from "../rules/tables.ts";
import { allSteps } from "../rules/walk.ts";
import { generate } from "./codegen/generate.ts";
import { Engine } from "./engine.ts";
import { ReplayError } from "./errors.ts";
import type { ChanceOutcome, FixedChance, HistoryEntry } from "./history.ts";
import { infoOf } from "./info.ts";
import type { Executable } from "./machine/executable.ts";
import type { Snapshot } from "./machine/machine.ts";
import { Register } from "./machine/memory.ts";
import { Match } from "./match.ts";
import { layPosition, type Position } from "./position.ts";
import { type Random, SeededRandom } from "./random.ts";
import { withHeuristics } from "./search/heuristics.ts";

export interface StartOptions {
  seed?: number;
  /** Used in place of the seed. */
  random?: Random;
  names?: string[];
  /** Stop at `pause` steps until `proceed`. */
  pauses?: boolean;
  turnLimit?: number;
  /** Exported routines, run when the first turn or decision is about to begin. */
  arrange?: readonly number[];
  fixed?: FixedChance;
}

/** What is fixed about a game: its rules, and the code made from them. */
export class Game {
  readonly info = infoOf(this.rules);
  private generated: Executable | undefined;
  private built: Engine | undefined;

  constructor(readonly rules: Rules) {}

  get program(): Executable {
    this.generated ??= generate(withHeuristics(this.rules));
    return this.generated;
  }

  /** The steps that can end the game. */
  get endings(): Executable["endings"] {
    return this.program.endings;
  }

  /** The indexes of the actions that some step offers, but for those of a `choose`. */
  get offeredActions(): number[] {
    return this.program.questions.flatMap(({ isChoice, actions }) => (isChoice ? [] : actions));
  }

  start(options: StartOptions = {}): Match {
    return this.match(this.engine.machine.initial, options).begin();
  }

  /** Throws `IllegalMove` or `ReplayError` where the history does not fit the rules. */
  replay(history: readonly HistoryEntry[], options: StartOptions = {}): Match {
    const [start, ...moves] = history;
    if (!start || start.seat !== undefined || start.timeout)
      throw new ReplayError("The record lacks the start of the game.");
    const match = this.match(this.engine.machine.initial, options).begin(start.chance ?? []);
    for (const entry of moves) match.apply(entry);
    return match;
  }

  /** Goes on from a position, perhaps of other rules. `chance` is used as far as it fits, and then more is drawn. */
  resume(position: Position, options: StartOptions & { chance?: readonly ChanceOutcome[] } = {}): Match {
    const { machine } = this.engine;
    this.engine.open(machine.initial);
    layPosition(machine, position);
    return this.match(machine.save(), options).begin(options.chance, true);
  }

  /** Where the rule is written that caused each of the seat's events, in the one match that `play` plays. */
  origins(seat: number, play: () => void): (Span | undefined)[] {
    const { recorder, machine } = this.engine;
    const origins: (Span | undefined)[] = [];
    const turns = allSteps(this.rules).find((step) => step.do === "turns");
    const originOf = (event: GameEvent): Span | undefined => {
      const { question, memory, program } = machine;
      if (event.type === "turn") return turns?.at;
      if (event.type !== "chose") return program.positions[memory.registers[Register.Position]];
      const actions = [...(question?.actions ?? []), ...program.anytime].map((action) => this.rules.actions[action]);
      return (actions.find(({ name }) => name === event.name) ?? question?.step)?.at;
    };
    recorder.onEvent = (event, witness, index) => {
      if (witness === seat) origins[index] = originOf(event);
    };
    try {
      play();
    } finally {
      recorder.onEvent = undefined;
    }
    return origins;
  }

  private get engine(): Engine {
    this.built ??= new Engine(this.program);
    return this.built;
  }

  private match(snapshot: Snapshot, options: StartOptions): Match {
    const { seed = 0, random = new SeededRandom(seed), fixed = {}, arrange = [] } = options;
    const { pauses = false, turnLimit = PLAY_LIMITS.turns } = options;
    const names = this.rules.seats.map((name, index) => options.names?.[index] ?? name);
    return new Match(this.engine, { names, pauses, turnLimit }, { snapshot, random, fixed, arrange });
  }
}
