import { spaced } from "../../model/words.ts";
import type { Assignment } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { walk } from "../../rules/walk.ts";
import { Header, NONE, Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { Register } from "../machine/memory.ts";
import { idOfPlace } from "../machine/place-names.ts";
import type { Line } from "./logbook.ts";
import { capital, placesPhrase, rollSentence } from "./sentences.ts";
import type { Speller } from "./speller.ts";

/** Words for values that change or are paid. */
export class ValueLines {
  private readonly machine: Machine;
  private readonly speller: Speller;
  /** By line and column: how the step there changes a value. */
  private readonly ways = new Map<string, Assignment | "random">();

  constructor(machine: Machine, speller: Speller) {
    const { routines, actions } = machine.program.rules;
    walk([routines, actions], (part) => {
      if (!("do" in part) || !(part.do === "random" || (part.do === "set" && "value" in part.target))) return;
      this.ways.set(`${part.at.line}:${part.at.column}`, part.do === "set" ? part.how : part.do);
    });
    this.machine = machine;
    this.speller = speller;
  }

  /** Whether the running step rolls a die that is a card. */
  isRoll(value: number): boolean {
    return value === this.speller.faceValue && this.way() === "random";
  }

  /** Dice that are rolled one after another make one sentence. */
  rolled(die: number, before: number, seat: number): Line {
    const { program, memory } = this.machine;
    const { zone, holder } = program.layout.places[memory.state[die + Piece.Place] - 1];
    const roller = program.rules.zones[zone].per === "player" ? holder : memory.state[Header.Active];
    const who = this.speller.names[roller - 1];
    if (!this.speller.sees(die, seat)) {
      const text = rollSentence(who, null);
      return { type: "roll", seat: roller, dice: null, text, run: { key: text, item: "", say: () => text } };
    }
    const item = this.speller.dieFace(die) ?? "";
    const say = (faces: (string | number)[]): string => `${who} rolls ${faces.join(", ")}`;
    return {
      ...this.changed(this.speller.faceValue, die, before, seat),
      text: say([item]),
      run: { key: `roll ${who}`, item, say },
    };
  }

  changed(value: number, holder: number, before: number, seat: number): Line {
    const { program, memory } = this.machine;
    const { name, per, type } = program.rules.values[value];
    const after = memory.state[program.layout.values[value] + holder];
    const place = per === "card" ? memory.state[holder + Piece.Place] : holder;
    return {
      type: "value",
      name,
      ...(per !== "game" && { holder: per === "card" || per === "place" ? idOfPlace(program, place) : holder }),
      ...(per === "card" && { card: this.speller.cardName(holder) }),
      from: this.speller.datum(before, type, seat),
      to: this.speller.datum(after, type, seat),
      ...this.words(value, holder, before, after, seat),
    };
  }

  /** A value of -1 is the bank. */
  paid(amount: number, ...sides: [value: number, holder: number][]): Line {
    const { values } = this.machine.program.rules;
    const [from, to] = sides.map(([value, holder]) => (values[value]?.per === "player" ? holder : undefined));
    const [giver, taker] = sides.map(([value, holder]) =>
      value < 0 ? "the bank" : (this.holderName(value, holder) ?? `the ${spaced(values[value].name)}`),
    );
    const { name } = values[sides[0][0] < 0 ? sides[1][0] : sides[0][0]];
    const say = (amounts: (string | number)[]): string => {
      const total = amounts.reduce((sum: number, part) => sum + Number(part), 0);
      if (total === 0 && !from) return "";
      return `${giver.replace(/^the /, "The ")} ${total === 0 ? `has nothing to pay ${taker}` : `pays ${taker} ${total}`}`;
    };
    const run = { key: `pay ${sides}`, item: amount, say };
    return { type: "pay", name, ...(from && { from }), ...(to && { to }), amount, text: say([amount]), run };
  }

  private words(
    value: number,
    holder: number,
    before: number,
    after: number,
    seat: number,
  ): Pick<Line, "text" | "run"> {
    const { type, per } = this.machine.program.rules.values[value];
    const name = spaced(this.machine.program.rules.values[value].name);
    const who = this.holderName(value, holder);
    const now = this.speller.phrase(after, type, seat);
    if (value === builtInValue("eliminated")) return { text: `${who} is ${after === 0 ? "back in" : "out"}` };
    if (value === builtInValue("clockwise")) return { text: "Play changes direction" };
    if (value === builtInValue("owner")) {
      const item = this.speller.place(this.machine.memory.state[holder + Piece.Place]);
      const say = (places: (string | number)[]): string => `The pieces on ${placesPhrase(places)} now belong to ${now}`;
      return { text: `${capital(who ?? "")} now belongs to ${now}`, run: { key: `owner ${now}`, item, say } };
    }
    const isPerson = per === "player" || per === "team";
    const holderName = isPerson || who === undefined ? who : capital(who);
    if (type.is === "flag" && holderName && !/^(is|has|can|may|must) /.test(name))
      return { text: `${holderName} is ${after === 0 ? "no longer" : "now"} ${name}` };
    const subject = holderName === undefined ? capital(name) : `${holderName}${isPerson ? "'s" : ":"} ${name}`;
    if (type.is !== "number" || before === NONE || after === NONE || !["+=", "-="].includes(this.way() ?? ""))
      return { text: `${subject} is now ${now}` };
    const say = ([first]: (string | number)[]): string => {
      const change = after - Number(first);
      return `${subject} now ${now} (${change < 0 ? "" : "+"}${change})`;
    };
    return {
      text: say([before]),
      run: { key: `${subject} ${per === "card" ? holder : ""} ${after > before}`, item: before, say },
    };
  }

  private way(): string | undefined {
    const { program, memory } = this.machine;
    const { line, column } = program.positions[memory.registers[Register.Position]];
    return this.ways.get(`${line}:${column}`);
  }

  private holderName(value: number, holder: number): string | undefined {
    const { program, memory } = this.machine;
    switch (program.rules.values[value].per) {
      case "game":
        return undefined;
      case "player":
        return this.speller.names[holder - 1];
      case "team":
        return program.rules.teams[holder - 1];
      case "place":
        return this.speller.place(holder);
      case "card":
        return `${this.speller.cardName(holder)} in ${this.speller.place(memory.state[holder + Piece.Place])}`;
    }
  }
}
