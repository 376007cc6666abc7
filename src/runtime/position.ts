import { decode, encode, isList, type Nested, noneOf } from "../rules/layout.ts";
import { BUILT_IN_VALUES, builtInValue } from "../rules/tables.ts";
import type { Scalar, Type } from "../rules/types.ts";
import { ReplayError } from "./errors.ts";
import type { FrameVariable } from "./machine/executable.ts";
import { Header, Piece } from "./machine/layout.ts";
import type { Machine } from "./machine/machine.ts";
import { Register } from "./machine/memory.ts";
import { idOfPlace } from "./machine/place-names.ts";

/** A card is its index in the position's `cards`, and a player is a seat, which among cards is negative. */
type Name = number | string | null;
type Named = { is: string; value: Nested<Name> };

/** A restart point by name, so that it can be laid out again under edited rules. It holds secrets. */
export interface Position {
  seats: number;
  kinds: string[];
  decisions: number;
  /** Each under its name and holder. */
  values: [string, Named][];
  cards: { kind: string; place: string; anonymous: boolean; state: [string, Named][] }[];
  /** The routines under way, outermost first. */
  frames: { key: string; variables: [string, Named][] }[];
}

/** The machine must be stopped at the start of a round. */
export function readPosition(machine: Machine): Position {
  const { rules, layout } = machine.program;
  const { state, stack } = machine.memory;
  const cards = layout.places.flatMap((_, index) => machine.pieces.cardsIn(index + 1));
  const indexOfCard = new Map(cards.map((card, index) => [card, index]));
  const tables = nameTables(machine);
  const nameOf = (stored: number, type: Scalar): Name => {
    if (stored === noneOf(type)) return null;
    return type.is === "card" && stored > 0
      ? (indexOfCard.get(stored) ?? null)
      : (tables.get(type.is)?.[stored - 1] ?? stored);
  };
  const named = (stored: number, type: Type): Named => ({
    is: typeName(type),
    value: decode(machine.lists, type, stored, nameOf),
  });
  return {
    seats: layout.seats,
    kinds: rules.kinds.map(({ name }) => name),
    decisions: state[Header.Decisions],
    values: valueSlots(machine).map(({ key, address, type }) => [key, named(state[address], type)]),
    cards: cards.map((card) => ({
      kind: rules.kinds[state[card + Piece.Kind] - 1].name,
      place: idOfPlace(machine.program, state[card + Piece.Place]),
      anonymous: state[card + Piece.Anonymous] !== 0,
      state: stateSlots(machine).map(({ key, address, type }) => [key, named(state[card + address], type)]),
    })),
    frames: machine.frames().map(({ breakpoint: { key, variables }, address }) => ({
      key,
      variables: variableKeys(variables).map((name, index) => [
        name,
        named(stack[address + index], variables[index].type),
      ]),
    })),
  };
}

/** Loads the position into the machine. What is new in its rules starts as they say; what cannot be placed throws. */
export function layPosition(machine: Machine, position: Position): void {
  const { rules, layout, breakpoints } = machine.program;
  const { state, stack, registers } = machine.memory;
  const { pieces } = machine;
  if (position.seats !== layout.seats) throw new ReplayError("The number of players has changed.");
  machine.load(machine.initial);
  for (const place of layout.places.keys()) for (const card of pieces.cardsIn(place + 1)) pieces.lift(card);
  state[Header.Size] = pieces.first;

  const ids = new Map(
    [...nameTables(machine)].map(([is, names]) => [is, new Map(names.map((name, index) => [name, index + 1]))]),
  );
  const idOf = (is: string, name: string): number => {
    const id = ids.get(is)?.get(name);
    if (id === undefined) throw new ReplayError(`${name} is in play, but the new rules do not have it.`);
    return id;
  };
  const oldKinds = new Set(position.kinds);
  for (const { kind, place, copies, owner = 0 } of rules.pieces.filter(
    (added) => !oldKinds.has(rules.kinds[added.kind - 1].name),
  )) {
    for (let copy = 0; copy < copies; copy++) pieces.create(kind, place, owner);
  }
  const cards = position.cards.map(({ kind, place }) => pieces.create(idOf("kind", kind), idOf("place", place), 0));
  pieces.forgetMoves();

  const storedOf = (value: Name, type: Scalar): number => {
    if (value === null) return noneOf(type);
    return typeof value === "string"
      ? idOf(type.is, value)
      : type.is === "card" && value >= 0
        ? (cards[value] ?? 0)
        : value;
  };
  const stored = (key: string, old: Named | undefined, type: Type): number => {
    if (old?.is === typeName(type)) return encode(machine.lists, type, old.value, storedOf);
    throw new ReplayError(
      old
        ? `${key} was a ${old.is}, and is now a ${typeName(type)}.`
        : `${key} has no value yet at this point of the game.`,
    );
  };

  const values = new Map(position.values);
  for (const { key, address, type } of valueSlots(machine))
    if (values.has(key)) state[address] = stored(key, values.get(key), type);
  state[Header.Decisions] = position.decisions;
  position.cards.forEach((card, index) => {
    const old = new Map(card.state);
    for (const { key, address, type } of stateSlots(machine).filter((slot) => old.has(slot.key))) {
      if (address === Piece.Owner) pieces.setOwner(cards[index], stored(key, old.get(key), type));
      else state[cards[index] + address] = stored(key, old.get(key), type);
    }
    state[cards[index] + Piece.Anonymous] = Number(card.anonymous);
  });

  for (const frame of position.frames.toReversed()) {
    const breakpoint = breakpoints.findIndex(({ key }) => key === frame.key);
    if (breakpoint < 0) throw new ReplayError("The loop that the game is in is no longer there.");
    const old = new Map(frame.variables);
    const { variables } = breakpoints[breakpoint];
    for (const [index, key] of variableKeys(variables).entries())
      stack[registers[Register.StackTop]++] =
        variables[index].isAudience && !old.has(key) ? 0 : stored(key, old.get(key), variables[index].type);
    stack[registers[Register.StackTop]++] = breakpoint;
  }
}

interface Slot {
  key: string;
  address: number;
  type: Type;
}

function valueSlots({ program }: Machine): Slot[] {
  const { rules, layout } = program;
  return rules.values.flatMap(({ name, per, type, zone, internal }, value) => {
    if (per === "card") return [];
    const holders = per === "game" ? [0] : Array.from({ length: layout.holders(per) }, (_, index) => index + 1);
    const prefix = internal ? `(${name})` : value < BUILT_IN_VALUES.length ? `<${name}>` : name;
    return holders
      .filter((holder) => per !== "place" || layout.places[holder - 1].zone === zone)
      .map((holder) => ({
        key:
          per === "game" ? prefix : `${prefix} of ${per === "place" ? idOfPlace(program, holder) : `${per} ${holder}`}`,
        address: layout.values[value] + holder,
        type,
      }));
  });
}

function stateSlots({ program: { rules, layout } }: Machine): Slot[] {
  return rules.values.flatMap(({ name, per, type }, value) =>
    per === "card"
      ? [
          {
            key: value === builtInValue("owner") || value === rules.host ? `<${name}>` : name,
            address: layout.values[value],
            type,
          },
        ]
      : [],
  );
}

function nameTables({ program }: Machine): Map<string, string[]> {
  const { rules, layout } = program;
  return new Map([
    ["word", rules.words],
    ["team", rules.teams],
    ["kind", rules.kinds.map(({ name }) => name)],
    ["place", layout.places.map((_, index) => idOfPlace(program, index + 1))],
  ]);
}

function variableKeys(variables: FrameVariable[]): string[] {
  return variables.map(
    ({ name }, index) => name + "'".repeat(variables.slice(0, index).filter((other) => other.name === name).length),
  );
}

function typeName(type: Type): string {
  return isList(type) ? `list of ${typeName(type.of)}` : type.is;
}
