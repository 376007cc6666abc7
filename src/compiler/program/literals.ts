import type { Expr } from "../../rules/expression.ts";
import { listPlaces } from "../../rules/places.ts";
import { DIRECTIONS, KIND, NUMBER, PLAYER, type Scalar, TEAM } from "../../rules/types.ts";
import { constant, constantOf, none } from "./build.ts";
import type { Program } from "./program.ts";
import { DIRECTION } from "./types.ts";

/** Everything that has a name as its value: words, kinds of card, cells of shared boards, roles and teams. */
export class Literals {
  private readonly wordIds = new Map<string, number>();
  /** The first declared set of words that holds each spelling. */
  private readonly homes = new Map<string, Scalar>();
  readonly kinds = new Map<string, number>();
  readonly cells = new Map<string, { place: number; zone: number }>();
  private readonly cellNames = new Map<number, string>();

  constructor(private readonly program: Program) {
    for (const word of DIRECTIONS) this.id(word);
  }

  id(word: string): number {
    const id = this.wordIds.get(word) ?? this.program.rules.words.push(word);
    this.wordIds.set(word, id);
    return id;
  }

  word(spelling: string, type: Scalar): Expr {
    return constant(type, this.id(spelling));
  }

  /** Lets expressions spell the words of this type. */
  declare(type: Scalar): Scalar {
    for (const word of this.program.domains.of(type).words) {
      this.id(word);
      if (!this.homes.has(word)) this.homes.set(word, type);
    }
    return type;
  }

  declareCell(name: string, place: number, zone: number): void {
    if (!this.cells.has(name)) this.cells.set(name, { place, zone });
    this.cellNames.set(place, name);
  }

  /** A board is in use once one of its cells is named. */
  useBoard(zone: number): void {
    this.program.symbols.refer("zone", this.program.rules.zones[zone].name);
  }

  /** The constant of this type that is spelled so. */
  ofType(spelling: string | undefined, type: Scalar): Expr | undefined {
    if (spelling === undefined) return undefined;
    const { seats, hasRoles, teams } = this.program.rules;
    if (type.is === "word")
      return this.program.domains.of(type).words.has(spelling) ? this.word(spelling, type) : undefined;
    const cell = type.is === "place" && this.cells.get(spelling);
    if (cell) {
      this.useBoard(cell.zone);
      return constant({ is: "place", zone: cell.zone }, cell.place);
    }
    let id = type.is === "kind" ? this.kinds.get(spelling) : 0;
    if (type.is === "player" && hasRoles) id = seats.indexOf(spelling) + 1;
    if (type.is === "team") id = teams.indexOf(spelling) + 1;
    return id ? constant(type, id) : undefined;
  }

  /** Whatever is spelled so. */
  find(spelling: string): Expr | undefined {
    for (const type of [PLAYER, TEAM, KIND, this.homes.get(spelling) ?? DIRECTION, { is: "place" } as const]) {
      const found = this.ofType(spelling, type);
      if (found) return found;
    }
    return undefined;
  }

  of(type: Scalar, id: number): string | undefined {
    const { words, kinds, seats, teams } = this.program.rules;
    if (type.is === "number") return String(id);
    if (type.is === "kind") return kinds[id - 1]?.name;
    if (type.is === "place") return this.cellNames.get(id);
    const names: Partial<Record<Scalar["is"], string[]>> = { word: words, player: seats, team: teams };
    return names[type.is]?.[id - 1];
  }

  /** The spellings that a constant of this type may have, or that any may. */
  all(type?: Scalar): string[] {
    const { seats, hasRoles, teams } = this.program.rules;
    const names: Partial<Record<Scalar["is"], Iterable<string>>> = {
      player: hasRoles ? seats : [],
      team: teams,
      kind: this.kinds.keys(),
      word: type ? this.program.domains.of(type).words : [...this.homes.keys(), ...DIRECTIONS],
      place: this.cells.keys(),
    };
    return type ? [...(names[type.is] ?? [])] : Object.values(names).flatMap((some) => [...some]);
  }

  /** A field that turns words into what they name, or the reverse. There is none if the two share no spelling. */
  translation(from: Scalar, to: Scalar): number | undefined {
    const { program } = this;
    const per = from.is;
    if (per !== "word" && per !== "kind" && per !== "player" && per !== "place") return undefined;
    if ((per === "word") === (to.is === "word")) return undefined;
    const [word, named] = per === "word" ? [from, to] : [to, from];
    const shared = [...this.program.domains.of(word).words]
      .map((spelling) => this.ofType(spelling, named))
      .find((found) => found);
    if (!shared) return undefined;
    const { words, kinds, seats } = program.rules;
    const name = `${program.typeKey(from)} as ${program.typeKey(to)}`;
    return program.field(name, per, per === "word" ? shared.type : to, () => {
      const holders = per === "place" ? listPlaces(program.rules) : { word: words, kind: kinds, player: seats }[per];
      return holders.map((_, index) => constantOf(this.ofType(this.of(from, index + 1), to) ?? none()) ?? null);
    });
  }

  /** A field that gives each word of the type its position among them. */
  ranks(type: Scalar): number {
    const { name, words } = this.program.domains.of(type);
    return this.program.field(`rank of ${name}`, "word", NUMBER, () => {
      const ranks = new Map([...words].map((word, index) => [this.id(word), index + 1]));
      return this.program.rules.words.map((_, index) => ranks.get(index + 1) ?? null);
    });
  }
}
