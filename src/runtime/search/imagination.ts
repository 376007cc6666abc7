import { NO_NUMBER, noneOf } from "../../rules/layout.ts";
import { Doubt, secrecyOf } from "../../rules/secrecy/index.ts";
import { itemType, type Type } from "../../rules/types.ts";
import type { Breakpoint } from "../machine/executable.ts";
import { Header, Piece } from "../machine/layout.ts";
import type { Machine, Snapshot } from "../machine/machine.ts";
import { Register } from "../machine/memory.ts";
import type { Random } from "../random.ts";
import type { Viewpoint } from "./features/data.ts";
import { withoutHeuristics } from "./heuristics.ts";
import { cardSlots, valueSlots } from "./inspector.ts";
import { DARK, type Pools } from "./pools.ts";

/**
 * Turns the real position into a world that depends on no secret, and does it quickly. Each pool is dealt anew, and
 * any other secret goes back to its start. Cards keep their addresses, so a real move can be made in the world.
 */
export class Imagination implements Viewpoint {
  seat = 0;
  readonly relative: Int32Array;
  /** By pool: the places that hold its hidden cards. */
  readonly pooled = new Map<number, number[]>();
  /** Whether nothing was hidden, so that the world is the real position. */
  isReal = true;
  /** Whether the world is near enough to the truth, and the running steps free enough of secrets, to be played on. */
  isPlayable = true;
  private readonly program = this.machine.program;
  private readonly state = this.machine.memory.state;
  private readonly secrecy = secrecyOf(withoutHeuristics(this.program.rules));
  /** By a card's address: 1 if the seat does not see its face. And those cards. */
  private readonly isHidden = new Uint8Array(this.state.length);
  private readonly hidden: number[] = [];
  private readonly copies = new Int32Array(this.program.rules.kinds.length + 1);
  private readonly states = cardSlots(this.program);
  /** The values that some seat may not see, or that may name a card which it does not. */
  private readonly values = valueSlots(this.program).filter(({ value, type }) => {
    const { internal, see, per, zone = 0 } = this.program.rules.values[value];
    if (internal) return this.secrecy.hidesInternal(value) || namesCards(type);
    return see !== "all" || namesCards(type) || (per === "place" && this.program.rules.zones[zone].backs !== "all");
  });
  /** By breakpoint: whether its frame holds a secret, or its being there is one. */
  private readonly isSecretFrame = this.program.breakpoints.map(
    ({ at, variables }) =>
      (this.secrecy.doubtsAt(at) & Doubt.Branch) !== 0 || variables.some(({ local }) => this.secrecy.hidesLocal(local)),
  );

  constructor(private readonly machine: Machine) {
    this.relative = new Int32Array(machine.program.layout.seats + 1);
  }

  knows(card: number): boolean {
    return this.isHidden[card] === 0;
  }

  /** Lays the world on the machine. */
  imagine(truth: Snapshot, pools: Pools, seat: number, random: Random): void {
    const { machine, relative, hidden, isHidden } = this;
    machine.load(truth);
    this.seat = seat;
    for (let other = 1; other < relative.length; other++)
      relative[other] = ((other - seat + relative.length - 1) % (relative.length - 1)) + 1;
    for (const card of hidden) isHidden[card] = 0;
    hidden.length = 0;
    this.isReal = true;
    this.isPlayable = true;
    this.findHidden(pools);
    for (const [label, places] of this.pooled) this.deal(places, label === DARK, random);
    this.forgetStates();
    this.forgetValues();
    this.checkSteps();
  }

  private findHidden(pools: Pools): void {
    const { state, seat, pooled, hidden } = this;
    const { sight, pieces } = this.machine;
    const { bottoms } = this.program.layout;
    pooled.clear();
    for (const place of pools.hidingPlaces) {
      const before = hidden.length;
      const seesBacks = (sight.backs(place) >> seat) & 1;
      // Most cards of a place are seen alike, which spares asking for each.
      let isPlainSeen: boolean | undefined;
      for (let card = state[bottoms + place]; card !== 0; card = state[card + Piece.Next]) {
        const isPlain = state[card + Piece.FaceUp] === NO_NUMBER && state[card + Piece.Next] !== 0;
        const isSeen: boolean = (isPlain ? isPlainSeen : undefined) ?? ((sight.face(card) >> seat) & 1) === 1;
        if (isPlain) isPlainSeen = isSeen;
        if (!isSeen) this.isHidden[hidden[hidden.push(card) - 1]] = 1;
      }
      if (!seesBacks) {
        for (let at = before; at < hidden.length; at++) pieces.lift(hidden[at]);
        this.isPlayable = false;
      } else if (hidden.length > before) {
        const label = pools.of(seat, place);
        pooled.get(label)?.push(place) ?? pooled.set(label, [place]);
        if (label === DARK) this.isPlayable = false;
      }
    }
    this.isReal = hidden.length === 0 && this.isPlayable;
  }

  /** The kinds are put in order first, so that the deal does not depend on where they really lay. */
  private deal(places: readonly number[], isDark: boolean, random: Random): void {
    const { state, copies, isHidden, machine } = this;
    const { layout, rules } = this.program;
    const { scratch } = machine.memory;
    let count = 0;
    for (const place of places) {
      for (let card = state[layout.bottoms + place]; card !== 0; card = state[card + Piece.Next]) {
        if (isHidden[card] === 0) continue;
        copies[isDark ? 1 : state[card + Piece.Kind]]++;
        scratch[count++] = card;
      }
    }
    for (let kind = 1; count > 0; kind++) {
      for (; copies[kind] > 0; copies[kind]--) {
        const at = random.below(count);
        const card = scratch[at];
        const place = state[card + Piece.Place];
        const { zone, holder } = layout.places[place - 1];
        const owner = rules.zones[zone].per === "player" ? holder : 0;
        scratch[at] = scratch[--count];
        if (state[card + Piece.Kind] !== kind) machine.pieces.setKind(card, kind);
        if (state[card + Piece.Owner] !== owner) machine.pieces.setOwner(card, owner);
        state[card + Piece.Anonymous] = 1;
        if (state[card + Piece.FaceUp] !== NO_NUMBER && !((machine.entries.faces[zone](holder) >> this.seat) & 1))
          state[card + Piece.FaceUp] = NO_NUMBER;
      }
    }
  }

  private forgetStates(): void {
    const { state, seat, machine } = this;
    const { rules, starts } = this.program;
    for (const { value, address, type } of this.states) {
      const { isMark } = rules.values[value];
      if (!isMark && type.is !== "card") {
        for (const card of this.hidden) state[card + address] = starts[value][state[card + Piece.Kind]];
        continue;
      }
      for (let card = machine.pieces.first; card < state[Header.Size]; card += machine.pieces.size) {
        const isSeen = isMark ? (machine.sight.value(value, card) >> seat) & 1 : this.knows(card);
        if (isSeen && !this.namesHidden(state[card + address], type)) continue;
        state[card + address] = noneOf(type);
        this.isReal = false;
      }
    }
  }

  private forgetValues(): void {
    const { state, seat, machine } = this;
    const { rules, starts } = this.program;
    const unseen = this.values.filter(({ value, holder, address, type }) => {
      const isSeen = rules.values[value].internal
        ? !this.secrecy.hidesInternal(value)
        : (machine.sight.value(value, holder) >> seat) & 1;
      return !isSeen || this.namesHidden(state[address], type);
    });
    for (const { value, holder, address } of unseen) {
      state[address] = starts[value][holder];
      this.isReal &&= rules.values[value].internal;
    }
  }

  private checkSteps(): void {
    const { state, program } = this;
    const { stack, registers } = this.machine.memory;
    if (this.secrecy.hidesSuccessor) state[Header.Successor] = 0;
    for (let top = registers[Register.StackTop]; top > 0 && this.isPlayable; ) {
      const { variables }: Breakpoint = program.breakpoints[stack[top - 1]];
      this.isPlayable = !this.isSecretFrame[stack[top - 1]];
      top -= variables.length + 1;
      for (let at = 0; at < variables.length; at++)
        this.isPlayable &&= !this.namesHidden(stack[top + at], variables[at].type);
    }
    this.isReal &&= this.isPlayable && !this.secrecy.hidesSuccessor;
  }

  private namesHidden(word: number, type: Type): boolean {
    if (type.is === "card") return this.isHidden[word] === 1;
    if (type.is !== "list" || this.hidden.length === 0 || !namesCards(type)) return false;
    return this.machine.lists.items(word).some((item) => this.namesHidden(item, type.of));
  }
}

function namesCards(type: Type): boolean {
  return itemType(type).is === "card";
}
