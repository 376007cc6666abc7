import { isOnHeap, storedItemType } from "../../rules/layout.ts";
import type { TextTemplate } from "../../rules/step.ts";
import type { Type } from "../../rules/types.ts";
import { Header, Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { includes } from "../machine/sight.ts";
import { cardSlots, spotOf, valueSlots } from "./inspector.ts";

/** Adds a word to a 32-bit hash. */
export function mix(hash: number, word: number): number {
  const stirred = Math.imul(hash ^ word, 0x9e37_79b1) + 0x7f4a_7c15;
  return stirred ^ (stirred >>> 15);
}

export function hashOfText(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

const HEADER = [Header.Active, Header.Turn, Header.Asked, Header.Outcome, Header.Winners];

/** Hashes what a seat sees of a position, so that positions which look the same to it get the same number. */
export class ObservationHash {
  private readonly places: readonly number[];
  private readonly values: ReturnType<typeof valueSlots>;
  /** A state that names a card is left out, because a card's address is no observation. */
  private readonly cardSlots = cardSlots(this.machine.program).filter(
    ({ type, value }) => type.is !== "card" && !this.machine.program.rules.values[value].isMark,
  );
  private readonly marks = cardSlots(this.machine.program).filter(
    ({ value }) => this.machine.program.rules.values[value].isMark,
  );
  /** By kind. */
  private readonly backs = [0, ...this.machine.program.rules.kinds.map(({ back = "" }) => hashOfText(back))];

  /** With `places`, it hashes only the cards in those, and only the values that some seat does not see. */
  constructor(
    private readonly machine: Machine,
    places?: readonly number[],
  ) {
    const { rules, layout } = machine.program;
    this.places = places ?? layout.places.map((_, index) => index + 1);
    this.values = valueSlots(machine.program).filter(
      ({ value }) => !rules.values[value].internal && (!places || rules.values[value].see !== "all"),
    );
  }

  of(seat: number): number {
    return this.machine.inspect(() => this.position(seat));
  }

  /** Adds a datum as the seat sees it: a card is its kind, or 0 if it is hidden. */
  datum(hash: number, stored: number, type: Type, seat: number): number {
    const { memory, sight } = this.machine;
    if (type.is === "card" && stored >= 0)
      return mix(hash, includes(sight.face(stored), seat) ? memory.state[stored + Piece.Kind] : 0);
    if (!isOnHeap(type)) return mix(hash, stored);
    let whole = mix(hash, memory.heap[stored]);
    for (let at = 1; at <= memory.heap[stored]; at++)
      whole = this.datum(whole, memory.heap[stored + at], storedItemType(type), seat);
    return whole;
  }

  /** Adds the values that are filled into a message. */
  parts(hash: number, text: TextTemplate, parts: readonly number[], seat: number): number {
    let whole = hash;
    let next = 0;
    for (const part of text) if (typeof part !== "string") whole = this.datum(whole, parts[next++], part.type, seat);
    return whole;
  }

  private position(seat: number): number {
    const { machine, places, values } = this;
    const { sight, memory, program } = machine;
    const { state } = memory;
    let hash = seat;
    for (const address of HEADER) hash = mix(hash, state[address]);
    for (const { value, holder, address, type } of values) {
      if (includes(sight.value(value, holder), seat)) hash = this.datum(hash, state[address], type, seat);
    }
    for (const place of places) {
      let card = state[program.layout.bottoms + place];
      if (card === 0 || !includes(sight.backs(place), seat)) continue;
      for (hash = mix(hash, place); card !== 0; card = state[card + Piece.Next]) {
        hash = includes(sight.face(card), seat)
          ? this.face(hash, card)
          : mix(hash, this.backs[state[card + Piece.Kind]]);
        for (const { value, address, type } of this.marks) {
          if (value === program.rules.host) hash = mix(hash, spotOf(machine, state[card + address]));
          else if (includes(sight.value(value, card), seat)) hash = this.datum(hash, state[card + address], type, seat);
        }
      }
    }
    return includes(machine.asked, seat) ? this.question(hash, seat) : hash;
  }

  private face(hash: number, card: number): number {
    const { memory, sight } = this.machine;
    let whole = mix(hash, memory.state[card + Piece.Kind] * 32 + sight.shownOwner(card));
    for (const { address } of this.cardSlots) whole = mix(whole, memory.state[card + address]);
    return whole;
  }

  /** A prompt, and the options of a choice, may tell what the table does not. */
  private question(hash: number, seat: number): number {
    const { question, entries, memory, program, builder } = this.machine;
    if (question?.step.do !== "choose") {
      return question?.prompt
        ? this.parts(hash, question.prompt, entries.prompts[memory.state[Header.Question]](seat), seat)
        : hash;
    }
    const { action } = question.step;
    const [{ prompt, from }] = program.rules.actions[action].picks;
    const [code] = entries.actions[action].picks;
    builder.begin(seat, action);
    const isSecret = program.rules.actions[action].secret;
    const options = isSecret
      ? this.datum(hash, builder.remaining(seat, builder.forms[action], 0), from.type, seat)
      : hash;
    return prompt ? this.parts(options, prompt, code.prompt(seat), seat) : options;
  }
}
