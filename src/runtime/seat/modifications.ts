import type { Datum, Modification, Modified } from "../../model/view.ts";
import { isList, NO_NUMBER, noneOf, sameStored } from "../../rules/layout.ts";
import type { Type } from "../../rules/types.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import type { Masker } from "./masker.ts";

/** A field or a value that modifiers change, and that views show. */
interface Changeable {
  name: string;
  type: Type;
  per: string;
  index: number;
  isField: boolean;
}

/** Tells a seat what modifiers have made of a card or of a player's values, and which did it. */
export class Modifications {
  private readonly changeable: Changeable[];

  constructor(
    private readonly machine: Machine,
    private readonly masker: Masker,
  ) {
    const { entries, program } = machine;
    this.changeable = [
      ...program.rules.fields.flatMap(({ name, type, shown }, index) =>
        shown && entries.modifiedFields[index] ? { name, type, per: "card", index, isField: true } : [],
      ),
      ...program.rules.values.flatMap(({ name, type, per, hidden }, index) =>
        !hidden && entries.modifiedValues[index] ? { name, type, per, index, isField: false } : [],
      ),
    ];
  }

  /** Puts the results into `shown`, which is the holder's face or values. */
  apply(shown: Record<string, unknown>, per: "card" | "player", holder: number, seat: number): Modified | undefined {
    let modified: Modified | undefined;
    for (const what of this.changeable) {
      const isOwnSight = !what.isField && (per === "player" || this.machine.program.rules.values[what.index].isMark);
      if (what.per !== per || (isOwnSight && !this.masker.seesValue(what.index, holder, seat))) continue;
      const read = this.masker.guard(() => this.read(what, holder, seat));
      if (read?.changes.length === 0) continue;
      shown[what.name] = read ? read.result : null;
      if (read) modified = { ...modified, [what.name]: read.changes };
    }
    return modified;
  }

  private read(what: Changeable, holder: number, seat: number): { result: Datum; changes: Modification[] } {
    const { entries, lists, program } = this.machine;
    const changes: Modification[] = [];
    let before = this.unmodified(what, holder);
    const read = (what.isField ? entries.modifiedFields : entries.modifiedValues)[what.index];
    const result = read(0, holder, (modifier, carrier, after) => {
      const change = !sameStored(lists, what.type, before, after) && this.difference(what.type, before, after, seat);
      const by = (): string => (carrier ? this.masker.label(carrier, seat) : program.rules.modifiers[modifier].name);
      if (change) changes.push({ by: by(), ...change });
      before = after;
    });
    return { result: this.masker.datum(result, what.type, seat), changes };
  }

  private unmodified({ index, isField }: Changeable, holder: number): number {
    const { memory, lists, program } = this.machine;
    if (!isField) return memory.state[holder + program.layout.values[index]];
    const { constants, type } = program.rules.fields[index];
    const printed = constants[memory.state[holder + Piece.Kind] - 1];
    return Array.isArray(printed) ? lists.of(printed) : (printed ?? noneOf(type));
  }

  private difference(type: Type, before: number, after: number, seat: number): Omit<Modification, "by"> | undefined {
    const { lists } = this.machine;
    if (type.is === "number") {
      const [from, to] = [before, after].map((number) => (number === NO_NUMBER ? 0 : number));
      return from === to ? undefined : { change: to - from };
    }
    const show = (stored: number): Datum => this.masker.datum(stored, type, seat);
    if (!isList(type)) return { change: 0, to: show(after) };
    const [gains, loses] = [lists.without(after, before), lists.without(before, after)].map(show) as Datum[][];
    return { change: 0, ...(gains.length > 0 && { gains }), ...(loses.length > 0 && { loses }) };
  }
}
