import { isOnHeap, NO_NUMBER } from "../../../rules/layout.ts";
import type { Type } from "../../../rules/types.ts";
import { Header, Piece } from "../../machine/layout.ts";
import type { Machine } from "../../machine/machine.ts";
import { PASS } from "../../machine/questions.ts";
import { Outcome } from "../../machine/turns.ts";
import { hashOfText, mix } from "../hash.ts";
import { valueSlots } from "../inspector.ts";
import { Cards, sideOf } from "./cards.ts";
import { Data, type Viewpoint } from "./data.ts";
import { Faces } from "./faces.ts";
import { Readings } from "./readings.ts";
import { FeatureNames, type SparseVector } from "./vector.ts";

/** What an ending counts as, so that it weighs more than any one card. */
const EMPHASIS = 50;

interface ValueFeatures {
  address: number;
  type: Type;
  /** By viewer. */
  firsts: number[];
  /** For a value on a place. */
  place: number;
  name: number;
}

/**
 * Describes positions and moves by whole numbers, from one seat's side of the table. The features follow from the
 * types of the game's state, so they need no author. The machine must hold nothing that the viewer does not know.
 */
export class Features {
  private readonly declared = new FeatureNames();
  /** By feature. Feature 0 is always 1. */
  readonly names = this.declared.names;
  readonly cards: Cards;
  readonly readings: Readings;
  private readonly data: Data;
  private readonly seats: number;
  private readonly stage: Record<"seat" | "turn" | "active" | "asked" | "question" | "ending" | "unseen", number>;
  private readonly scalars: ValueFeatures[];
  private readonly compounds: ValueFeatures[];
  /** By action, from `PASS` on. */
  private readonly actions: { taken: number; picks: { first: number; type: Type }[] }[];

  constructor(
    private readonly machine: Machine,
    private readonly viewpoint: Viewpoint,
    meter: { fuel: number },
  ) {
    const { declared } = this;
    const { rules, layout, questions } = machine.program;
    const faces = new Faces(machine.program);
    this.seats = layout.seats;
    declared.add("always");
    this.cards = new Cards(machine, declared, faces, viewpoint);
    this.data = new Data(machine, declared, faces, viewpoint);
    this.readings = new Readings(machine, this.data, this.cards, meter);
    this.stage = {
      seat: declared.add("seat", this.seats + 1),
      turn: declared.add("turn"),
      active: declared.add("active", this.seats + 1),
      asked: declared.add("asked", this.seats + 1),
      ending: declared.add("ending", 3),
      unseen: declared.add("unseen"),
      question: declared.names.length,
    };
    for (const { actions } of questions) declared.add(`question ${actions.map((at) => rules.actions[at].name)}`);

    const values = this.declareValues();
    this.scalars = values.filter(({ type }) => !isOnHeap(type) && type.is !== "card");
    this.compounds = values.filter(({ type }) => isOnHeap(type) || type.is === "card");
    this.actions = [{ name: "pass", picks: [] }, ...rules.actions].map(({ name, picks }) => ({
      taken: declared.add(`action ${name}`),
      picks: picks.map(({ local }, at) => {
        const { type } = rules.locals[local];
        return { first: this.data.declare(`pick ${name} ${at}`, type), type };
      }),
    }));
  }

  /** The cards, and the values that are single words. */
  addTable(into: SparseVector): void {
    const { state } = this.machine.memory;
    into.add(0, 1);
    into.add(this.stage.seat + this.viewpoint.seat, 1);
    this.cards.addAll(into);
    for (const value of this.scalars) this.addValue(into, value, state[value.address], 1);
  }

  /** How the table differs from the state `before`, given the cards that have changed. */
  addChanges(into: SparseVector, before: Int32Array, cards: readonly number[]): void {
    const { state } = this.machine.memory;
    for (const card of cards) {
      if (card < before.length) this.cards.add(into, before, card, -1);
      this.cards.add(into, state, card, 1);
    }
    for (const value of this.scalars) {
      if (before[value.address] === state[value.address]) continue;
      this.addValue(into, value, before[value.address], -1);
      this.addValue(into, value, state[value.address], 1);
    }
  }

  /** What is quicker to read anew than to compare: where the game stands, and the values that are lists or cards. */
  addStage(into: SparseVector): void {
    const { stage } = this;
    const { state } = this.machine.memory;
    const { seat, relative } = this.viewpoint;
    into.add(stage.turn, state[Header.Turn]);
    into.add(stage.active + relative[state[Header.Active]], 1);
    for (const value of this.compounds) this.addValue(into, value, state[value.address], 1);
    if (state[Header.Outcome] !== Outcome.Playing) {
      const hasWon = (state[Header.Winners] >> seat) & 1;
      into.add(stage.ending + (state[Header.Outcome] === Outcome.Tie ? 2 : hasWon), EMPHASIS);
    } else if (state[Header.Asked] === 0) into.add(stage.unseen, 1);
    else {
      const asked = state[Header.Asked] & (1 << seat) ? seat : 31 - Math.clz32(state[Header.Asked]);
      into.add(stage.asked + relative[asked], 1);
      into.add(stage.question + state[Header.Question], 1);
    }
  }

  /** The move in the viewer's answers. The cards that it picks and the viewer knows are pushed onto `picked`. */
  addMove(into: SparseVector, picked: number[]): void {
    const { builder, memory } = this.machine;
    const { answers, heap, state } = memory;
    const row = builder.slot(this.viewpoint.seat, -1);
    const { taken, picks } = this.actions[answers[row] - 1 - PASS];
    into.add(taken, 1);
    for (let at = 0; at < picks.length; at++) {
      const { first, type } = picks[at];
      const word = answers[row + 1 + at];
      this.data.add(into, first, type, word, 1);
      const { is } = type.is === "list" ? type.of : type;
      if (word === 0 || (is !== "card" && is !== "place")) continue;
      for (let left = type.is === "list" ? heap[word] : 1; left > 0; left--) {
        const item = type.is === "list" ? heap[word + left] : word;
        this.cards.addPicked(into, is === "card" ? state[item + Piece.Place] : item);
        if (is === "card" && this.viewpoint.knows(item)) picked.push(item);
      }
    }
  }

  private addValue(into: SparseVector, { type, firsts, place, name }: ValueFeatures, word: number, sign: number): void {
    this.data.add(into, firsts[this.viewpoint.seat], type, word, sign);
    if (place === 0 || word === 0 || word === NO_NUMBER || isOnHeap(type) || type.is === "card") return;
    this.cards.addToCode(into, place, mix(name, type.is === "player" ? this.viewpoint.relative[word] : word), sign);
  }

  private declareValues(): ValueFeatures[] {
    const { machine } = this;
    const { rules, layout } = machine.program;
    const firsts = new Map<string, number>();
    const slots = valueSlots(machine.program).filter(({ value }) => !rules.values[value].internal);
    return slots.map(({ address, type, value, holder }) => {
      const { name, per, zone = 0 } = rules.values[value];
      const place = per === "place" ? layout.places[holder - 1] : undefined;
      const scope = place ? rules.zones[zone].per : per;
      const firstFor = (viewer: number): number => {
        const isHeld = scope === "player" || scope === "team";
        const side = isHeld ? sideOf(machine, scope, place?.holder ?? holder, viewer) : 0;
        const title = `value ${name} ${side} ${place?.cell}`;
        if (!firsts.has(title)) firsts.set(title, this.data.declare(title, type));
        return firsts.get(title) ?? 0;
      };
      const byViewer = [0, ...rules.seats.map((_, at) => firstFor(at + 1))];
      return { address, type, firsts: byViewer, place: place ? holder : 0, name: hashOfText(name) };
    });
  }
}
