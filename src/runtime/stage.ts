import type { Observation } from "../model/observation.ts";
import type { Machine, Snapshot } from "./machine/machine.ts";
import type { Program } from "./machine/program.ts";
import { Notation } from "./moves/notation.ts";
import { Offers } from "./moves/offers.ts";
import type { Options } from "./moves/options.ts";
import { Announcer } from "./seat/announcer.ts";
import { Observer } from "./seat/observer.ts";
import type { Speller } from "./seat/speller.ts";

/** A machine with all that puts it into words. The matches of one game take turns on it. */
export class Stage {
  readonly observer: Observer;
  readonly machine: Machine;
  readonly speller: Speller;
  readonly notation: Notation;
  readonly options: Options;
  readonly offers: Offers;
  readonly announcer: Announcer;
  private loaded: Snapshot | undefined;

  constructor(program: Program) {
    this.observer = new Observer(program);
    this.machine = this.observer.machine;
    this.speller = this.observer.speller;
    this.notation = new Notation(this.machine, this.speller);
    this.options = this.notation.options;
    this.offers = new Offers(this.machine, this.speller, this.notation);
    this.announcer = new Announcer(this.observer, this.notation, this.offers);
  }

  /** Shows a position, to be read. */
  show(snapshot: Snapshot, names: readonly string[] = this.machine.program.rules.seats): void {
    if (this.loaded !== snapshot) this.machine.load(snapshot);
    this.loaded = snapshot;
    this.speller.names = names;
  }

  /** Shows a position, to be changed. What happens goes to `logs`. */
  open(snapshot: Snapshot, names: readonly string[], logs: Observation[][]): void {
    this.show(snapshot, names);
    this.loaded = undefined;
    this.observer.record(logs);
  }
}
