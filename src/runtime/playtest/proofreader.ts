import type { Rules } from "../../rules/tables.ts";
import { allSteps, faultsOf, type RuleTree, walkThrough } from "../../rules/walk.ts";
import type { Zone } from "../../rules/zone.ts";
import { Fault } from "../errors.ts";
import type { Entries, Executable } from "../machine/executable.ts";
import type { Tracer } from "../machine/hooks.ts";
import { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/move-builder.ts";
import type { Path } from "../machine/paths.ts";
import { PASS } from "../machine/questions.ts";

/** A fault in a bot's score, which the same game would not meet if no such bot sat at the table. */
export class ScoreFault extends Fault {}

/** An operand of this size may make a result too large in one position, and not in the next. */
const LARGE = 10_000;

/** Whether what a `Proofreader` reads at questions may go wrong in any one position, so that all must be read. */
export function needsEveryPosition(rules: Rules): boolean {
  const { zones, values, readouts, formulas, modifiers, actions, bots } = rules;
  const audiences = [...zones.flatMap(({ see, backs }) => [see, backs]), ...values.map(({ see }) => see)];
  const unseen: RuleTree = [
    audiences.map((see) => (typeof see === "object" ? see.players : undefined)),
    readouts.map(({ formula, audience = formula }) => [formulas[formula], formulas[audience]]),
    modifiers,
    actions.map(({ picks }) => picks.map(({ prompt, note }) => [prompt, note])),
    allSteps(rules).map((step) => (step.do === "act" ? step.prompt : step.do === "pause" ? step.text : undefined)),
    bots.map(({ prefer, opening }) => [...prefer, ...opening].map(({ score }) => score)),
  ];
  let isRisky = false;
  walkThrough(rules, unseen, (node) => {
    if (!("op" in node && "args" in node)) return;
    const faults = faultsOf(node, rules);
    const sizes = node.args.map((arg) => (arg.op === "constant" ? Math.abs(Number(arg.constant)) : undefined));
    if (faults.includes("division-by-zero")) isRisky ||= !sizes[1];
    if (faults.includes("too-large")) isRisky ||= sizes.some((size = 0) => size >= LARGE);
  });
  return isRisky;
}

/**
 * Works out what only screens, logs and bots read, and throws the `Fault` of any of it. It spells nothing out, so it
 * costs a small part of what views do. As the machine's tracer, it also has the machine work out every message.
 */
export class Proofreader implements Tracer {
  readonly machine: Machine;
  /** Each formula that a view reads, bound to one holder. */
  private readonly formulas: (() => unknown)[] = [];
  private readonly modifiers: ((depth: number, card: number) => number)[] = [];
  private readonly scores: Entries["prefer"];
  /** The cards that the running step has moved. */
  private readonly moves: number[] = [];

  constructor(program: Executable) {
    this.machine = new Machine(program, this);
    const { rules, layout } = program;
    const { entries, lists } = this.machine;
    const add = (per: Zone["per"], read: (holder: number) => unknown): void => {
      for (let holder = per === "game" ? 0 : 1; holder <= layout.holders(per); holder++)
        this.formulas.push(() => read(holder));
    };
    for (const [index, { see, backs, per }] of rules.zones.entries()) {
      if (typeof see === "object") add(per, entries.faces[index]);
      if (typeof backs === "object") add(per, entries.backs[index]);
    }
    for (const [index, { see, per, zone = 0 }] of rules.values.entries()) {
      if (typeof see === "object" && per !== "card")
        add(per === "place" ? rules.zones[zone].per : per, entries.readers[index]);
    }
    for (const { per, formula, audience } of rules.readouts) {
      const isSeen = (holder: number): boolean =>
        audience === undefined || lists.items(entries.formulas[audience](0, holder)).length > 0;
      add(per, (holder) => isSeen(holder) && entries.formulas[formula](0, holder));
    }
    this.scores = [...entries.prefer, ...entries.opening];
    this.modifiers = Object.values(entries.modifiedFields);
    for (const [value, read] of Object.entries(entries.modifiedValues)) {
      if (rules.values[Number(value)].per === "card") this.modifiers.push(read);
      else add("player", (seat) => read(0, seat));
    }
  }

  /** Lays the table for a new game. */
  reset(): void {
    this.machine.load(this.machine.initial);
    this.moves.length = 0;
  }

  /** All that a view works out: who sees what, the values with `is`, and the modifiers of the cards that are seen. */
  readTable(): void {
    const { machine } = this;
    for (const read of this.formulas) machine.inspect(read);
    if (machine.isOver) machine.scores();
    if (this.modifiers.length === 0) return;
    for (let place = 1; place <= machine.program.layout.places.length; place++)
      for (const card of machine.pieces.cardsIn(place)) this.readFace(card);
  }

  /** The prompt of the open question, and what the seat is offered before it has picked anything. */
  readQuestion(seat: number): void {
    const { machine } = this;
    const { question, entries, paths } = machine;
    if (question?.prompt) machine.inspect(() => entries.prompts[question.index](seat));
    if (question?.mode === "pause") return;
    for (const action of paths.node(seat, []).next) if (action !== PASS) this.readOffer(seat, [action]);
  }

  /** What the seat is offered on the way to this move, and what the file's bots make of it. */
  readMove(seat: number, path: Path): void {
    const { machine } = this;
    const { paths, program } = machine;
    if (path[0] === PASS) return;
    if (program.rules.actions[path[0]].picks.some(({ prompt, note }) => prompt || note))
      for (let length = 2; length < path.length; length++) this.readOffer(seat, path.slice(0, length));
    try {
      for (const { [path[0]]: score } of this.scores)
        if (score) machine.inspect(() => paths.write(seat, path) && score(seat));
    } catch (error) {
      throw error instanceof Fault ? new ScoreFault(error.code, error.at) : error;
    }
  }

  private readOffer(seat: number, path: Path): void {
    const { machine } = this;
    const { at, next } = machine.paths.node(seat, path);
    const form = machine.builder.forms[path[0]].picks[at];
    const read = (upTo: Path, text: (seat: number) => unknown): unknown =>
      machine.inspect(() => machine.paths.write(seat, upTo) && text(seat));
    if (form?.pick.prompt) read(path, form.prompt);
    if (form?.pick.note) for (const item of next) if (item !== DONE) read([...path, item], form.note);
  }

  private readFace(card: number, isShown = false): void {
    const { machine } = this;
    machine.inspect(() => {
      if (isShown || machine.sight.face(card) !== 0) for (const read of this.modifiers) read(0, card);
    });
  }

  // The log tells of a card in the middle of a turn, where no view is taken.
  moving(card: number): void {
    if (this.formulas.length > 0 || this.modifiers.length > 0) this.moves.push(card);
  }

  moved(): void {
    for (const card of this.moves) this.readFace(card);
    this.moves.length = 0;
  }

  changed(value: number, holder: number): void {
    if (this.formulas.length > 0) this.machine.inspect(() => this.machine.sight.value(value, holder));
  }

  revealed(cards: number): void {
    for (const card of this.machine.lists.items(cards)) this.readFace(card, true);
  }

  turnBegan(): void {}
  shuffled(): void {}
  paid(): void {}
  rolled(): void {}
  said(): void {}
}
