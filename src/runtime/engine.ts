import type { GameEvent } from "../model/observation.ts";
import type { Cast } from "../model/wording.ts";
import type { Machine, Snapshot } from "./machine/machine.ts";
import type { Program } from "./machine/program.ts";
import { Notation } from "./moves/notation.ts";
import { Offers } from "./moves/offers.ts";
import type { Options } from "./moves/options.ts";
import { Announcer } from "./seat/announcer.ts";
import type { Masker } from "./seat/masker.ts";
import { Recorder } from "./seat/recorder.ts";

/** A machine, with all that reads it for the seats and records what it does. The matches of one game take turns on it. */
export class Engine {
  readonly recorder: Recorder;
  readonly machine: Machine;
  readonly masker: Masker;
  readonly notation: Notation;
  readonly options: Options;
  readonly offers: Offers;
  readonly announcer: Announcer;
  /** With the seats' own names for the players. */
  private readonly plainCast: Cast;
  private loaded: Snapshot | undefined;

  constructor(program: Program) {
    this.recorder = new Recorder(program);
    this.machine = this.recorder.machine;
    this.masker = this.recorder.masker;
    this.plainCast = this.masker.cast;
    this.notation = new Notation(this.machine, this.masker);
    this.options = this.notation.options;
    this.offers = new Offers(this.machine, this.masker, this.notation);
    this.announcer = new Announcer(this.recorder, this.notation, this.offers);
  }

  /** Shows a position, to be read. */
  show(snapshot: Snapshot, cast = this.plainCast): void {
    if (this.loaded !== snapshot) this.machine.load(snapshot);
    this.loaded = snapshot;
    this.masker.cast = cast;
  }

  /** Shows a position, to be changed. What happens goes to `logs`. */
  open(snapshot: Snapshot, cast?: Cast, logs: GameEvent[][] = []): void {
    this.show(snapshot, cast);
    this.loaded = undefined;
    this.recorder.record(logs);
  }
}
