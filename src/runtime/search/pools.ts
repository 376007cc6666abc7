import { Doubt, type Secrecy, secrecyOf } from "../../rules/secrecy/index.ts";
import { findExpr } from "../../rules/walk.ts";
import type { Zone } from "../../rules/zone.ts";
import type { Executable } from "../machine/executable.ts";
import type { Tracer } from "../machine/hooks.ts";
import { Piece } from "../machine/layout.ts";
import { Machine } from "../machine/machine.ts";
import { Register } from "../machine/memory.ts";
import { withoutHeuristics } from "./heuristics.ts";

/** The pool of which a seat does not even know the make-up. */
export const DARK = 0;

/** The ids of the places in which a card can be hidden from some seat. */
function hidingPlacesOf({ rules, layout }: Executable): number[] {
  const { hasFaceDown } = secrecyOf(withoutHeuristics(rules));
  return layout.places.flatMap(({ zone }, at) => (hasFaceDown || rules.zones[zone].see !== "all" ? [at + 1] : []));
}

/**
 * A quick and coarse memory of hidden cards. Places between which a card has moved unseen form a pool. Cards enter and
 * leave a pool only in sight, so a seat that forgets nothing knows which cards it holds, though not where they lie.
 */
export class Pools implements Tracer {
  readonly hidingPlaces: readonly number[];
  /** By seat and then by place. Places with equal labels are one pool, and a label means nothing else. */
  readonly labels: Int32Array;
  readonly machine: Machine;
  /** Is told when a card that nobody saw comes into a zone of a seat, who then sees it. */
  onDealt: ((seat: number, kind: number) => void) | undefined;
  private readonly width: number;
  private readonly seats: number;
  private readonly secrecy: Secrecy;
  /** For each card that the step under way has moved: the card, its origin and goal, and who knew it beforehand. */
  private readonly moves: number[] = [];
  private nextLabel: number;

  constructor(program: Executable) {
    this.hidingPlaces = hidingPlacesOf(program);
    this.seats = program.layout.seats;
    this.width = program.layout.places.length + 1;
    this.nextLabel = this.width;
    this.labels = new Int32Array((this.seats + 1) * this.width);
    this.secrecy = secrecyOf(withoutHeuristics(program.rules));
    this.machine = new Machine(program, this.hidingPlaces.length > 0 ? this : undefined);
  }

  of(seat: number, place: number): number {
    return this.labels[seat * this.width + place];
  }

  /** Before set-up, the rules say where every card lies. Later, all that are hidden are taken as one pool. */
  start(isBare: boolean): void {
    const { labels, width, hidingPlaces, machine } = this;
    this.moves.length = 0;
    for (let seat = 1; seat <= this.seats; seat++) {
      const seesBacks = (place: number): boolean => (machine.sight.backs(place) & (1 << seat)) !== 0;
      const all = !this.secrecy.hidesKinds && hidingPlaces.every(seesBacks) ? hidingPlaces[0] : DARK;
      for (let place = 1; place < width; place++) labels[seat * width + place] = place;
      for (const place of hidingPlaces) labels[seat * width + place] = !seesBacks(place) ? DARK : isBare ? place : all;
    }
  }

  /** The labels as far as the seat can tell. Where a secret may decide who sees what, others get the seat's own. */
  asKnownTo(seat: number): Int32Array {
    const { labels, width } = this;
    const { zones } = this.machine.program.rules;
    const isPlain = !this.secrecy.hasFaceDown && zones.every(({ see, backs }) => backs === "all" && isFixed(see));
    return labels.map((label, at) => (isPlain ? label : labels[seat * width + (at % width)]));
  }

  restore(saved: Int32Array): void {
    this.labels.set(saved);
    this.moves.length = 0;
    for (const label of saved) this.nextLabel = Math.max(this.nextLabel, label + 1);
  }

  moving(card: number, from: number, to: number): void {
    // The machine's constructor lays out the cards, before there is anything to remember.
    if (!this.machine) return;
    this.moves.push(card, from, to, from === 0 ? this.knowersOfKinds() : this.machine.sight.face(card));
  }

  moved(): void {
    const { moves, machine, labels, width } = this;
    const { sight, memory, program } = machine;
    const everyone = (2 << this.seats) - 2;
    for (let at = 0; at < moves.length; at += 4) {
      const strangers = everyone & ~moves[at + 3];
      const blind = strangers && strangers & ~sight.face(moves[at]);
      if (this.onDealt && strangers === everyone) this.noteDeal(moves[at], moves[at + 2], blind);
      for (let seat = 1; blind >> seat !== 0; seat++)
        if (blind & (1 << seat)) this.join(seat, moves[at + 1], moves[at + 2]);
    }
    for (let at = 0; at < moves.length; at += 4) {
      const from = moves[at + 1];
      if (from === 0 || from === moves[at - 3] || memory.state[program.layout.counts + from] > 0) continue;
      const [watchers, label] = [sight.backs(from), this.nextLabel++];
      for (let seat = 1; seat <= this.seats; seat++) if (watchers & (1 << seat)) labels[seat * width + from] = label;
    }
    moves.length = 0;
  }

  turnBegan(): void {}
  shuffled(): void {}
  changed(): void {}
  paid(): void {}
  rolled(): void {}
  revealed(): void {}
  said(): void {}

  private noteDeal(card: number, to: number, blind: number): void {
    const { program, memory } = this.machine;
    const { zone, holder } = program.layout.places[to - 1] ?? {};
    if (program.rules.zones[zone]?.per === "player" && !(blind & (1 << holder)))
      this.onDealt?.(holder, memory.state[card + Piece.Kind]);
  }

  /** Place 0, whence cards are made and whither they are removed, is always dark. */
  private join(seat: number, one: number, other: number): void {
    const { labels, width } = this;
    const first = seat * width;
    const kept = Math.min(labels[first + one], labels[first + other]);
    const lost = Math.max(labels[first + one], labels[first + other]);
    if (kept !== lost) for (let at = first; at < first + width; at++) if (labels[at] === lost) labels[at] = kept;
  }

  private knowersOfKinds(): number {
    const { program, memory } = this.machine;
    const doubts = this.secrecy.doubtsAt(program.positions[memory.registers[Register.Position]]);
    return doubts & (Doubt.Kinds | Doubt.Branch) ? 0 : -1;
  }
}

/** Whether it names the same seats throughout: all, none, or the owner. */
function isFixed(see: Zone["see"]): boolean {
  return typeof see === "string" || !findExpr(see.players, ({ op }) => op !== "list" && op !== "local");
}
