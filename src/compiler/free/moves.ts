// The plain moves of a table without rules. Programs and saves depend on their text.
import type { Pick } from "../../rules/action.ts";
import type { Expr } from "../../rules/expression.ts";
import type { Step } from "../../rules/step.ts";
import { builtInValue, type Value } from "../../rules/tables.ts";
import { FLAG, KIND, listOf, NUMBER } from "../../rules/types.ts";
import { findMember, isOfZone, perPlace, readZone } from "../expressions/members.ts";
import { and, arithmetic, assign, choice, constant, equal, exists, none, not, number, op } from "../program/build.ts";
import { allOf, cardsIn, placeOfCard, seatsFrom, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { rollPiece } from "../steps/chance.ts";
import { type FreeMove, hasPiles, hasThings, type MoveContext, type Option, pickOption } from "./context.ts";

const MOST_DEALT = 20;
export const AMOUNTS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 10, -10];
export const ANY_AMOUNT: Partial<Pick> = { between: { min: -999_999, max: 999_999 } };

export const hasFlatThings = (program: Program): boolean =>
  hasThings(program) && program.rows.some(({ spec }) => !spec.faces);
export const hasHands = (program: Program): boolean =>
  hasPiles(program) && program.rules.zones.some(({ per, board }) => per === "player" && !board);

export const FREE_MOVES: Record<string, FreeMove> = {
  move: {
    exists: hasThings,
    build: ({ program, may, pick, at }) => {
      const card = pick("card", may.cards(), "moveWhat");
      const elsewhere = program.where(may.targets(), (place) => not(equal(place, placeOfCard(card))));
      return [{ do: "move", cards: card, to: pick("place", elsewhere, "moveWhere"), bottom: false, at }];
    },
  },
  flip: {
    exists: hasFlatThings,
    build: (context) => [flipping(context, context.pick("card", flatThings(context, context.may.cards()), "flipWhat"))],
  },
  roll: {
    exists: (program) => hasThings(program) && program.cardMembers.has("faces") && program.cardMembers.has("face"),
    build: (context) => {
      const die = context.pick("die", having(context, "face"), "rollWhat");
      return rollPiece(context.program, die, context.at);
    },
  },
  turn: {
    exists: (program) => hasThings(program) && program.cardMembers.has("edges") && program.cardMembers.has("facing"),
    build: (context) => {
      const { program, pick, at } = context;
      const tile = pick("tile", having(context, "facing"), "turnWhat");
      const facing = findMember(program, tile, "facing");
      if (facing?.op !== "value") return [];
      const turned = arithmetic("%", arithmetic("+", facing, number(1), at), number(4), at);
      return [assign({ value: facing.value, of: facing.of }, turned, at)];
    },
  },
  count: {
    isPrivate: true,
    exists: (program) => hasThings(program) && counters(program, ["card"]).length > 0,
    build: (context) => counting(context, ["card"], context.pick("card", context.may.faces(), "countOnWhat")),
  },
  tally: {
    isPrivate: true,
    exists: (program) => counters(program, ["place"]).length > 0,
    build: (context) => counting(context, ["place"], context.pick("place", context.may.sources(), "countWhere")),
  },
  score: {
    isPrivate: true,
    exists: (program) => counters(program, ["game", "player", "team"]).length > 0,
    build: (context) => counting(context, ["game", "player", "team"]),
  },
  draw: {
    log: "drew",
    exists: hasPiles,
    build: (context) => {
      const { program, may, pick, at } = context;
      const [from, amount] = pickPile(context, "draw");
      const piles = may.targets((zone) => !zone.board);
      const places = program.where(piles, (place) => mayReceive(context, place, from, amount));
      const to = single(pick("place", places, "drawWhere"));
      return [{ do: "deal", count: amount, from, to, bottom: false, at }];
    },
  },
  deal: {
    log: "dealt",
    exists: hasHands,
    build: (context) => dealing(context, ...pickPile(context, "deal")),
  },
  shuffle: {
    exists: hasPiles,
    build: ({ may, pick, at }) => {
      const places = pick("zone", may.piles(2), "shuffleWhat");
      return [{ do: "shuffle", places, at }];
    },
  },
  add: {
    isPrivate: true,
    exists: hasThings,
    build: ({ program, may, pick, me, at }) => {
      const places = pick("place", may.targets(), "addWhere");
      const kinds = pick("kind", allOf(KIND, program.rules.kinds), "addWhat");
      const field = program.firstOwners;
      const owner = field === undefined ? me : op("else", me.type, program.readField(field, kinds), me);
      return [{ do: "create", kinds, count: number(1), places, owner, ownerAtFirst: me, at }];
    },
  },
  remove: {
    exists: hasThings,
    build: ({ may, pick, at }) => [{ do: "remove", cards: pick("card", may.cards(), "removeWhat"), at }],
  },
};

/** Those of the things that are no dice. */
export function flatThings(context: MoveContext, things: Expr): Expr {
  return context.program.cardMembers.has("face") ? op("without", things.type, things, having(context, "face")) : things;
}

export function flipping({ program, at }: MoveContext, card: Expr): Step {
  const isOpen = (zone: number): boolean => ["all", "top"].includes(program.rules.zones[zone].see as string);
  const turned = perPlace(program, placeOfCard(card), "flipped", NUMBER, ({ zone }) => Number(!isOpen(zone)));
  const faceUp = choice(equal(program.readBuiltIn("face_up", card), turned), none(NUMBER), turned);
  return assign({ value: builtInValue("face_up"), of: card }, faceUp, at);
}

/** Picks a zone that every player has, and deals into it from a place, or from a pile that lies in the `source`. */
export function dealing(context: MoveContext, from: Expr, amount: Expr, source = from): Step[] {
  const { program, may, at } = context;
  const zones = context.zones.filter(
    ({ zone }) => program.rules.zones[zone].per === "player" && !program.rules.zones[zone].board,
  );
  const copies = (zone: number): Expr =>
    program.iterate("map", seatsFrom(context.me), (player) => readZone(program, zone, player));
  const options = zones.map(
    (hands): Option => ({
      name: program.rules.zones[hands.zone].name,
      if: and(
        may.mayFillAll(hands),
        program.every(copies(hands.zone), (place) => mayReceive(context, place, source, amount)),
      ),
      steps: () => [{ do: "deal", count: amount, from, to: copies(hands.zone), bottom: false, at }],
    }),
  );
  return pickOption(context, "zone", options, "dealWhere")();
}

/** How many may be drawn or dealt at once, of so many. */
export function upTo(held: Expr): Expr {
  return op(
    "range",
    listOf(NUMBER),
    number(1),
    op("min", NUMBER, op("list", listOf(NUMBER), held, number(MOST_DEALT))),
  );
}

/** The visible things that have this state. */
function having({ program, may }: MoveContext, state: string): Expr {
  return program.where(may.faces(), (card) => exists(findMember(program, card, state) ?? none()));
}

function mayReceive({ may }: MoveContext, place: Expr, from: Expr, amount: Expr): Expr {
  return and(not(equal(place, from)), may.hasRoom(place, amount));
}

function pickPile({ program, may, pick }: MoveContext, verb: "draw" | "deal"): [from: Expr, amount: Expr] {
  const from = pick("zone", may.piles(1), `${verb}From`);
  const isCounted = perPlace(program, from, "counted", FLAG, ({ zone }) =>
    Number(program.rules.zones[zone].backs === "all"),
  );
  const amounts = upTo(choice(isCounted, program.count(cardsIn(from)), number(MOST_DEALT)));
  return [from, pick("count", amounts, `${verb}Count`)];
}

function counters({ rules }: Program, holders: Value["per"][]): number[] {
  return [...rules.values.keys()].filter((index) => {
    const { name, per, type, internal } = rules.values[index];
    const isSide = per === "card" && (name === "face" || name === "facing");
    return index > builtInValue("face_up") && !internal && !isSide && type.is === "number" && holders.includes(per);
  });
}

function counting(context: MoveContext, holders: Value["per"][], holder?: Expr): Step[] {
  const { program, me, pick, at } = context;
  const options = counters(program, holders).map((value): Option => {
    const { name, per, zone } = program.rules.values[value];
    const of = holder ?? (per === "game" ? undefined : per === "team" ? program.readBuiltIn("team", me) : me);
    const isHeld =
      holder && zone !== undefined ? isOfZone(program, holder, zone) : exists(program.readValue(value, of));
    return { name, if: isHeld, steps: () => [assign({ value, ...(of && { of }) }, amount, at, "+=")] };
  });
  const steps = pickOption(context, "counter", options, "countWhat");
  const amount = pick("amount", constant(listOf(NUMBER), AMOUNTS), "countBy", ANY_AMOUNT);
  return steps();
}
