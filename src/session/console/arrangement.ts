import { groupBy } from "../../model/group-by.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Position } from "../../runtime/index.ts";

export type TableContents = Pick<Position, "cards" | "values">;
/** A step, as the YAML that it is written in. */
export type StepData = string | Record<string, string | number | string[]>;

type Card = Position["cards"][number];
type Named = Position["values"][number][1];

/** Equal cards in a row are written once, with a count, from this many on. */
const RUN = 3;

/** Writes what lies on a table in the game's own language. */
export class TableWriter {
  readonly #rules: Rules;
  readonly #table: TableContents;

  constructor(rules: Rules, table: TableContents) {
    this.#rules = rules;
    this.#table = table;
  }

  /** Steps that turn any table of this game into this one. */
  steps(): StepData[] {
    const assignments = this.values().map(({ target, value }) => `${target} = ${value}`);
    return [...this.#clearing(), ...this.#creations(), ...this.#states(), ...this.#riders(), ...assignments];
  }

  /** Each value, as an expression that names it and one that gives it. */
  values(): { target: string; value: string; isOwn: boolean; is: string }[] {
    return this.#table.values.flatMap(([key, named]) => {
      const [, name, per, holder, place] = /^(\S+)(?: of (player|team) (\d+)| of (.+))?$/s.exec(key) ?? [];
      const isDull = ["<eliminated>", "<team>"].includes(name) && !named.value;
      if (!name || name.startsWith("(") || isDull) return [];
      const owner = per ? this.#holder(per, Number(holder)) : place && this.place(place);
      const target = [owner, name.replace(/^<|>$/g, "")].filter(Boolean).join(".");
      return [{ target, value: this.#literal(named), isOwn: !name.startsWith("<"), is: named.is }];
    });
  }

  seat(seat: number): string {
    const { seats, zones, values, options, kinds } = this.#rules;
    const name = seats[seat - 1];
    const isTaken = [...zones, ...values, ...options].some((thing) => thing.name === name);
    return isBare(name) && !isTaken && !kinds.some((kind) => kind.name === name) ? name : `seats[${seat}]`;
  }

  /** From a place id. */
  place(id: string): string {
    const [, name, holder, cell] = /^([^:/]+)(?::(\d+))?(?:\/(.*))?$/s.exec(id) ?? [];
    const zone = this.#rules.zones.find((each) => each.name === name);
    const whole = holder && zone ? `${this.#holder(zone.per, Number(holder))}.${name}` : name;
    if (cell === undefined) return whole;
    if (isBare(cell)) return `${whole}.${cell}`;
    return `${whole}[${(zone?.board?.cells.findIndex((each) => each.name === cell) ?? 0) + 1}]`;
  }

  /** The cards of each place that has any, bottom first. */
  piles(): Map<string, Card[]> {
    return groupBy(this.#table.cards, ({ place }) => place);
  }

  /** Without quotes where it can be nothing else. */
  #kind(name: string): string {
    const { seats, teams, zones, values, options } = this.#rules;
    const taken = [...seats, ...teams, ...[...zones, ...values, ...options].map((thing) => thing.name)];
    return /^\p{Lu}\p{Ll}+$/u.test(name) && !taken.includes(name) ? name : quoted(name);
  }

  #holder(per: string, holder: number): string {
    return per === "team" ? `teams[${holder}]` : this.seat(holder);
  }

  #clearing(): StepData[] {
    return this.#rules.zones.map(({ name, per, board }) => ({
      remove: `${{ game: "", player: "seats.", team: "teams." }[per]}${name}${board ? ".cards" : ""}`,
    }));
  }

  #creations(): StepData[] {
    const piles = [...this.piles().values()];
    const lone = piles.filter((pile) => pile.length === 1 && pile[0].place.includes("/")).flat();
    const alike = groupBy(lone, (card) => JSON.stringify([card.kind, ownerOf(card)]));
    return [
      ...piles.filter(([first]) => !lone.includes(first)).flatMap((pile) => this.#pile(pile)),
      ...Array.from(alike.values(), (cards) => ({
        create: this.#kind(cards[0].kind),
        in: cards.map(({ place }) => this.place(place)),
        ...this.#owner(cards[0]),
      })),
    ];
  }

  #pile(pile: Card[]): StepData[] {
    const runs = stretches(pile, (a, b) => a.kind === b.kind && ownerOf(a) === ownerOf(b));
    const isMixable = (a: Card[], b: Card[]): boolean =>
      a.length < RUN && b.length < RUN && ownerOf(a[0]) === ownerOf(b[0]);
    return stretches(runs, isMixable).map((stretch) => {
      const cards = stretch.flat();
      const names = cards.map(({ kind }) => this.#kind(kind));
      const isRun = stretch.length === 1 && cards.length > 1;
      return {
        create: stretch.length === 1 ? names[0] : names,
        ...(isRun && { count: cards.length }),
        in: this.place(cards[0].place),
        ...this.#owner(cards[0]),
      };
    });
  }

  /** A player's zone gives its cards their owner by itself. */
  #owner(card: Card): { owner?: string } {
    const owner = ownerOf(card);
    if (owner === Number(/^[^/]*:(\d+)/.exec(card.place)?.[1]) && !this.#rules.teams.length) return {};
    return { owner: owner ? this.seat(owner) : "none" };
  }

  /** What differs from the state in which each card is made. */
  #states(): string[] {
    const { kinds, values } = this.#rules;
    return this.#table.cards.flatMap((card, index) =>
      card.state.flatMap(([name, named]) => {
        const kind = kinds.findIndex((each) => each.name === card.kind);
        const start = values.find((value) => value.per === "card" && value.name === name)?.starts[kind] ?? null;
        const isAsMade = named.value === start || (named.is === "flag" && !named.value && !start);
        if (name.startsWith("<") || isAsMade) return [];
        return [
          `${this.#card(index)}.${name} = ${this.#literal(name === "face_up" ? { ...named, is: "flag" } : named)}`,
        ];
      }),
    );
  }

  /** A rider is made beside its host, so putting it there moves no card. And a card in a player's zone may be another's. */
  #riders(): StepData[] {
    return this.#table.cards.flatMap((card, index) => {
      const host = card.state.find(([name]) => name === "<host>")?.[1].value ?? null;
      const { owner } = this.#owner(card);
      const giving = owner && card.place.includes(":") ? [`${this.#card(index)}.owner = ${owner}`] : [];
      return [...(host === null ? [] : [{ move: this.#card(index), onto: this.#card(Number(host)) }]), ...giving];
    });
  }

  #card(index: number): string {
    const { cards } = this.#table;
    const { place } = cards[index];
    return `${this.place(place)}[${index - cards.findIndex((card) => card.place === place) + 1}]`;
  }

  #literal({ is, value }: Named): string {
    if (Array.isArray(value)) {
      return `[${value.map((item) => this.#literal({ is: is.replace("list of ", ""), value: item })).join(", ")}]`;
    }
    if (is === "flag") return String(!!value);
    if (value === null) return "none";
    if (is === "player") return this.seat(Number(value));
    if (is === "card") return Number(value) < 0 ? this.seat(-value) : this.#card(Number(value));
    if (is === "place") return this.place(String(value));
    if (is === "team") return `teams[${this.#rules.teams.indexOf(String(value)) + 1}]`;
    return typeof value === "string" ? quoted(value) : String(value);
  }
}

export function quoted(name: string): string {
  return name.includes('"') ? `'${name}'` : `"${name}"`;
}

function isBare(name: string): boolean {
  return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name);
}

function ownerOf({ state }: Card): number {
  return Number(state.find(([name]) => name === "<owner>")?.[1].value ?? 0);
}

/** Splits a list wherever two neighbours do not belong together. */
function stretches<Item>(items: readonly Item[], belong: (a: Item, b: Item) => boolean): Item[][] {
  const all: Item[][] = [];
  for (const [index, item] of items.entries()) {
    if (index > 0 && belong(items[index - 1], item)) all[all.length - 1].push(item);
    else all.push([item]);
  }
  return all;
}
