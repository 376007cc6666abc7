import type { Cards, CellView, Datum, Lie, PlayerView, Values, View, Zones } from "../../model/view.ts";
import { BUILT_IN_VALUES, builtInValue, type Readout, type Rules } from "../../rules/tables.ts";
import { Header, Piece } from "../machine/layout.ts";
import type { Lies } from "../machine/lies.ts";
import type { Machine } from "../machine/machine.ts";
import { idOfPlace } from "../machine/place-names.ts";
import { includes } from "../machine/sight.ts";
import { type Masker, REFEREE } from "./masker.ts";

/** The table as one seat may see it. Nothing else about the position leaves the runtime. */
export function viewOf(machine: Machine, masker: Masker, seat: number): View {
  return machine.inspect(() => new Viewer(machine, masker, seat).view());
}

/** By place id: something for each card there. */
type ByPlace<Item> = [string, (Item | null)[]][];

class Viewer {
  private readonly rules: Rules;
  private readonly backs: ByPlace<string> = [];
  private readonly hosts: ByPlace<number> = [];
  private readonly marks: ByPlace<Values> = [];
  private readonly lies: [string, Lie[]][] = [];
  private readonly hasMarks: boolean;

  constructor(
    private readonly machine: Machine,
    private readonly masker: Masker,
    private readonly seat: number,
  ) {
    this.rules = machine.program.rules;
    this.hasMarks = this.rules.values.some(({ isMark }) => isMark);
  }

  view(): View {
    const { rules } = this;
    const { state } = this.machine.memory;
    const view: View = {
      seat: Math.max(this.seat, 0),
      active: state[Header.Active],
      turn: state[Header.Turn],
      values: this.values("game", 0),
      zones: this.zones("game", 0),
      players: rules.seats.map((_, index) => this.player(index + 1)),
    };
    if (rules.teams.length > 0) {
      view.teams = rules.teams.map((name, index) => ({
        team: index + 1,
        name,
        values: this.values("team", index + 1),
        zones: this.zones("team", index + 1),
      }));
    }
    if (this.backs.length > 0) view.backs = Object.fromEntries(this.backs);
    if (this.hosts.length > 0) view.hosts = Object.fromEntries(this.hosts);
    if (this.marks.length > 0) view.marks = Object.fromEntries(this.marks);
    if (this.lies.length > 0) view.lies = Object.fromEntries(this.lies);
    return view;
  }

  private player(seat: number): PlayerView {
    const name = this.masker.cast.players[seat - 1];
    const player: PlayerView = { seat, name, values: this.values("player", seat), zones: this.zones("player", seat) };
    const modified = this.masker.modifications.apply(player.values, "player", seat, this.seat);
    if (modified) player.modified = modified;
    if (this.rules.teams.length > 0) player.team = this.value(builtInValue("team"), seat) as string | null;
    if (this.value(builtInValue("eliminated"), seat)) player.eliminated = true;
    return player;
  }

  /** A plain zone's values have no cell to lie in, so they are listed here, as `zone.value`. */
  private values(per: "game" | "player" | "team", holder: number): Values {
    const values = this.entries(per, holder);
    for (const readout of this.rules.readouts)
      if (readout.per === per)
        values.push([readout.name, this.masker.guard(() => this.readout(readout, holder)) ?? null]);
    this.rules.zones.forEach((zone, index) => {
      if (zone.per !== per || zone.board) return;
      const entries = this.entries("place", this.machine.program.layout.placeOf(index, holder), index);
      for (const [name, datum] of entries) values.push([`${zone.name}.${name}`, datum]);
    });
    return Object.fromEntries(values);
  }

  private entries(per: string, holder: number, zone?: number): [string, Datum][] {
    const entries: [string, Datum][] = [];
    for (let index = BUILT_IN_VALUES.length; index < this.rules.values.length; index++) {
      const value = this.rules.values[index];
      if (value.per === per && value.zone === zone && !value.internal && !value.hidden)
        entries.push([value.name, this.value(index, holder)]);
    }
    return entries;
  }

  private value(value: number, holder: number): Datum {
    const { memory, program } = this.machine;
    if (!this.masker.seesValue(value, holder, this.seat)) return null;
    return this.masker.datum(
      memory.state[program.layout.values[value] + holder],
      this.rules.values[value].type,
      this.seat,
    );
  }

  private readout({ formula, audience }: Readout, player: number): Datum {
    const { entries, lists } = this.machine;
    const isShown =
      audience === undefined ||
      this.seat === REFEREE ||
      lists.items(entries.formulas[audience](0, player)).includes(this.seat);
    return isShown
      ? this.masker.datum(entries.formulas[formula](0, player), this.rules.formulas[formula].body.type, this.seat)
      : null;
  }

  private zones(per: string, holder: number): Zones {
    const { program, sight, boards, lists } = this.machine;
    const zones = this.rules.zones.flatMap((zone, index): [string, Cards | CellView[]][] => {
      const { name, board } = zone;
      const first = program.layout.placeOf(index, holder);
      if (zone.per !== per || !this.isAmong(() => sight.backs(first))) return [];
      if (!board) return [[name, this.cards(first)]];
      const places =
        board.shape === "growing"
          ? lists.items(boards.inUse(index, holder))
          : board.cells.map((_, cell) => first + cell);
      const cells = places.map((place) => ({
        name: board.cells[place - first].name,
        cards: this.cards(place),
        values: Object.fromEntries([...this.masker.fields("place", place), ...this.entries("place", place, index)]),
      }));
      return [[name, cells]];
    });
    return Object.fromEntries(zones);
  }

  private cards(place: number): Cards {
    const { pieces, memory, program } = this.machine;
    const cards = pieces.cardsIn(place);
    const faces = cards.map((card) => (this.masker.sees(card, this.seat) ? this.masker.face(card, this.seat) : null));
    const backs = cards.map((card) => this.rules.kinds[memory.state[card + Piece.Kind] - 1].back ?? null);
    if (backs.some((back, index) => back !== null && !faces[index]))
      this.backs.push([idOfPlace(program, place), backs]);
    if (this.hasMarks) this.noteMarks(idOfPlace(program, place), cards, faces);
    if (pieces.lies) this.noteLies(pieces.lies, place, cards);
    return faces;
  }

  private noteLies(lies: Lies, place: number, cards: number[]): void {
    const { memory, sight, program } = this.machine;
    const { sideways, counters, privy } = lies.words;
    const all = cards.map((card): Lie => {
      const [x, y] = lies.pointOf(card);
      const isPrivy =
        this.seat > 0 && memory.state[card + privy] === this.seat && !includes(sight.showing(card), this.seat);
      return {
        ...(lies.isSurface(place) && { x, y }),
        ...(memory.state[card + sideways] !== 0 && { sideways: true }),
        ...(memory.state[card + counters] !== 0 && { counters: memory.state[card + counters] }),
        ...(isPrivy && { isPrivy }),
      };
    });
    if (all.some((lie) => Object.keys(lie).length > 0)) this.lies.push([idOfPlace(program, place), all]);
  }

  private noteMarks(place: string, cards: number[], faces: Cards): void {
    const indexes = new Map(cards.map((card, index) => [card, index]));
    const hosts = cards.map((card) => indexes.get(this.machine.pieces.hostOf(card)) ?? null);
    if (hosts.some((host) => host !== null)) this.hosts.push([place, hosts]);
    const marks = cards.map((card, index) => {
      const states = faces[index] ? [] : this.masker.states(card, this.seat, true);
      return states.length > 0 ? Object.fromEntries(states) : null;
    });
    if (marks.some((states) => states)) this.marks.push([place, marks]);
  }

  private isAmong(audience: () => number): boolean {
    return this.seat === REFEREE || includes(this.masker.guard(audience) ?? 0, this.seat);
  }
}
