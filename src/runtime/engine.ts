import type { Cast } from "../model/wording.ts";
import type { Rules } from "../rules/tables.ts";
import { faultsOf, offerOf, type RuleTree, walkThrough } from "../rules/walk.ts";
import { seatsIn } from "./machine/bits.ts";
import type { Executable } from "./machine/executable.ts";
import type { Machine, Snapshot } from "./machine/machine.ts";
import { Notation } from "./moves/notation.ts";
import { Offers } from "./moves/offers.ts";
import { Announcer } from "./seat/announcer.ts";
import type { Chronicle } from "./seat/chronicle.ts";
import type { Masker } from "./seat/masker.ts";
import { Recorder } from "./seat/recorder.ts";
import { viewOf } from "./seat/view.ts";

/** A machine, with all that reads it for the seats and records what it does. The matches of one game take turns on it. */
export class Engine {
  readonly recorder: Recorder;
  readonly machine: Machine;
  readonly masker: Masker;
  readonly notation: Notation;
  readonly offers: Offers;
  readonly announcer: Announcer;
  /** With the seats' own names for the players. */
  private readonly plainCast: Cast;
  /** What is worth reading in full after each move: the views, and by question its offers. */
  private readonly risks: { inViews: boolean; inOffers: boolean[] };
  private loaded: Snapshot | undefined;

  constructor(program: Executable) {
    this.recorder = new Recorder(program);
    this.machine = this.recorder.machine;
    this.masker = this.recorder.masker;
    this.plainCast = this.masker.cast;
    this.notation = new Notation(this.machine, this.masker);
    this.offers = new Offers(this.machine, this.masker, this.notation);
    const { rules, questions } = program;
    const audiences = [...rules.zones.flatMap(({ see, backs }) => [see, backs]), ...rules.values.map(({ see }) => see)];
    const shown = [rules.modifiers, audiences.map((see) => (typeof see === "string" ? see : see.players))];
    const riskyActions = rules.actions.map((action) => isRisky(rules, offerOf(action)));
    this.risks = {
      inViews: isRisky(rules, shown),
      inOffers: questions.map(({ actions }) => actions.some((action) => riskyActions[action])),
    };
    this.announcer = new Announcer(this.recorder, this.notation, this.offers);
  }

  /** Shows a position, to be read. */
  show(snapshot: Snapshot, cast = this.plainCast): void {
    if (this.loaded !== snapshot) this.machine.load(snapshot);
    this.loaded = snapshot;
    this.masker.cast = cast;
  }

  /** Shows a position, to be changed. What happens goes to the chronicle. */
  open(snapshot: Snapshot, cast?: Cast, chronicle?: Chronicle): void {
    this.show(snapshot, cast);
    this.loaded = undefined;
    this.recorder.record(chronicle);
  }

  /** Throws the `Fault` that showing the machine's position to the seats would meet. */
  proofread(): void {
    const { machine, masker, offers, risks } = this;
    const { rules } = machine.program;
    if (risks.inViews) for (let seat = 0; seat <= rules.seats.length; seat++) viewOf(machine, masker, seat);
    else machine.inspect(() => this.workOutReadouts());
    if (machine.isOver) machine.scores();
    const { question } = machine;
    for (const seat of question ? seatsIn(machine.asked) : []) {
      offers.questionPrompt(seat);
      if (question && risks.inOffers[question.index]) offers.actions(seat);
    }
  }

  private workOutReadouts(): void {
    const { program, entries, lists } = this.machine;
    for (const { per, formula, audience } of program.rules.readouts) {
      for (const player of per === "game" ? [0] : program.rules.seats.map((_, at) => at + 1)) {
        const isSeen = audience === undefined || lists.items(entries.formulas[audience](0, player)).length > 0;
        if (isSeen) entries.formulas[formula](0, player);
      }
    }
  }
}

/** Whether it divides or multiplies. Other faults are too rare to pay for at each move, and are told when they are met. */
function isRisky(rules: Rules, tree: RuleTree): boolean {
  let isFound = false;
  walkThrough(rules, tree, (node) => {
    isFound ||= faultsOf(node, rules).includes("division-by-zero") || ("op" in node && node.op === "*");
  });
  return isFound;
}
