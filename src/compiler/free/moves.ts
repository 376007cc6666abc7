import type { free } from "../../model/phrases/free.ts";
import { say } from "../../model/wording.ts";
import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { builtInValue, type Value } from "../../rules/tables.ts";
import { FLAG, KIND, listOf, NUMBER } from "../../rules/types.ts";
import type { ZoneSource } from "../declarations/zones.ts";
import { findMember, isOfZone, perPlace, readZone } from "../expressions/members.ts";
import {
  and,
  arithmetic,
  assign,
  choice,
  constant,
  equal,
  exists,
  flag,
  none,
  not,
  number,
  op,
  when,
} from "../program/build.ts";
import { allOf, allSeats, cardsIn, placeOfCard, seatsFrom, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { speakerOf } from "../program/speaker.ts";
import { rollPiece } from "../steps/chance.ts";
import { Permissions } from "./permissions.ts";

type FreePhrase = keyof typeof free;

/** What a move of free play is written with. */
interface MoveContext {
  program: Program;
  zones: ZoneSource[];
  me: Expr;
  may: Permissions;
  at: Span;
  /** Adds a pick, and gives what reads it. */
  pick(name: string, from: Expr, fromText: string, prompt: FreePhrase): Expr;
}

/** A file without rules: everyone may make any move at any time, for ever. */
export function freePlay(program: Program, zones: ZoneSource[], at: Span): Step {
  const game = speakerOf(program);
  const words = (key: string): string => say(game, `free.${key as FreePhrase}`);
  const actions = Object.entries(FREE_MOVES).flatMap(([name, { isPrivate, exists, build }]) => {
    if (!exists(program)) return [];
    const index = program.addAction(name, at, { label: words(name), text: words(`${name}Help`), open: !isPrivate });
    const action = program.rules.actions[index];
    const me = program.readLocal(action.me);
    const pick: MoveContext["pick"] = (pickName, from, fromText, prompt) => {
      const made = program.pickOne(pickName, from, fromText, [words(prompt)]);
      action.picks.push(made);
      return program.readLocal(made.local);
    };
    action.body = build({ program, zones, me, may: new Permissions(program, zones, me), at, pick });
    return [index];
  });
  const own = program.actions.values();
  const race: Step = { do: "race", actions: [...own, ...actions], players: allSeats(), else: [], at };
  return { do: "while", while: flag(true), body: [race], at };
}

/** Its verb and its help are in the catalogue, under its name. */
interface FreeMove {
  /** Its picks may name what others cannot see, so they learn only of its effects. */
  isPrivate?: true;
  /** Whether the game has such things. */
  exists(program: Program): boolean;
  /** Makes its picks, the thing or zone that is clicked first, and gives its steps. */
  build(context: MoveContext): Step[];
}

const MOST_DEALT = 20;
const AMOUNTS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 10, -10];
const TAKE = "what you may take";
const PUT = "the places with room that you may put into";

const hasThings = ({ rules }: Program): boolean => rules.kinds.length > 0 && rules.zones.length > 0;
const hasPiles = (program: Program): boolean => hasThings(program) && program.rules.zones.some(({ board }) => !board);

export const FREE_MOVES: Record<string, FreeMove> = {
  move: {
    exists: hasThings,
    build: ({ program, may, pick, at }) => {
      const card = pick("card", may.cards(), TAKE, "moveWhat");
      const elsewhere = program.where(may.targets(), (place) => not(equal(place, placeOfCard(card))));
      return [{ do: "move", cards: card, to: pick("place", elsewhere, PUT, "moveWhere"), bottom: false, at }];
    },
  },
  flip: {
    exists: (program) => hasThings(program) && program.rows.some(({ spec }) => !spec.faces),
    build: (context) => {
      const { program, may, pick, at } = context;
      const cards = may.cards();
      const flat = program.cardMembers.has("face") ? op("without", cards.type, cards, having(context, "face")) : cards;
      const card = pick("card", flat, TAKE, "flipWhat");
      const isOpen = (zone: number): boolean => ["all", "top"].includes(program.rules.zones[zone].see as string);
      const turned = perPlace(program, placeOfCard(card), "flipped", NUMBER, ({ zone }) => Number(!isOpen(zone)));
      const faceUp = choice(equal(program.readBuiltIn("face_up", card), turned), none(NUMBER), turned);
      return [assign({ value: builtInValue("face_up"), of: card }, faceUp, at)];
    },
  },
  roll: {
    exists: (program) => hasThings(program) && program.cardMembers.has("faces") && program.cardMembers.has("face"),
    build: (context) => {
      const die = context.pick("die", having(context, "face"), "the dice that you may take", "rollWhat");
      return rollPiece(context.program, die, context.at);
    },
  },
  turn: {
    exists: (program) => hasThings(program) && program.cardMembers.has("edges") && program.cardMembers.has("facing"),
    build: (context) => {
      const { program, pick, at } = context;
      const tile = pick("tile", having(context, "facing"), "the tiles that you may take", "turnWhat");
      const facing = findMember(program, tile, "facing");
      if (facing?.op !== "value") return [];
      const turned = arithmetic("%", arithmetic("+", facing, number(1), at), number(4), at);
      return [assign({ value: facing.value, of: facing.of }, turned, at)];
    },
  },
  count: {
    isPrivate: true,
    exists: (program) => hasThings(program) && counters(program, ["card"]).length > 0,
    build: (context) => counting(context, ["card"], context.pick("card", context.may.faces(), TAKE, "countOnWhat")),
  },
  tally: {
    isPrivate: true,
    exists: (program) => counters(program, ["place"]).length > 0,
    build: (context) => counting(context, ["place"], context.pick("place", context.may.sources(), TAKE, "countWhere")),
  },
  score: {
    isPrivate: true,
    exists: (program) => counters(program, ["game", "player", "team"]).length > 0,
    build: (context) => counting(context, ["game", "player", "team"]),
  },
  draw: {
    exists: hasPiles,
    build: (context) => {
      const { program, may, pick, at } = context;
      const [from, amount] = pickPile(context, "draw");
      const piles = may.targets((zone) => !zone.board);
      const places = program.where(piles, (place) => mayReceive(context, place, from, amount));
      const to = single(pick("place", places, PUT, "drawWhere"));
      return [{ do: "deal", count: amount, from, to, bottom: false, at }];
    },
  },
  deal: {
    exists: (program) => hasPiles(program) && program.rules.zones.some(({ per, board }) => per === "player" && !board),
    build: (context) => {
      const { program, may, at } = context;
      const [from, amount] = pickPile(context, "deal");
      const zones = context.zones.filter(
        ({ zone }) => program.rules.zones[zone].per === "player" && !program.rules.zones[zone].board,
      );
      const copies = (zone: number): Expr =>
        program.iterate("map", seatsFrom(context.me), (player) => readZone(program, zone, player));
      const options = zones.map(
        (source): Option => ({
          name: program.rules.zones[source.zone].name,
          if: and(
            may.mayFillAll(source),
            program.every(copies(source.zone), (place) => mayReceive(context, place, from, amount)),
          ),
          steps: () => [{ do: "deal", count: amount, from, to: copies(source.zone), bottom: false, at }],
        }),
      );
      return pickOption(context, "zone", options, "dealWhere")();
    },
  },
  shuffle: {
    exists: hasPiles,
    build: ({ may, pick, at }) => {
      const places = pick("zone", may.piles(2), "the zones with several things that you may take from", "shuffleWhat");
      return [{ do: "shuffle", places, at }];
    },
  },
  add: {
    isPrivate: true,
    exists: hasThings,
    build: ({ program, may, pick, me, at }) => {
      const places = pick("place", may.targets(), PUT, "addWhere");
      const kinds = pick("kind", allOf(KIND, program.rules.kinds), "the game's things", "addWhat");
      return [{ do: "create", kinds, count: number(1), places, owner: me, at }];
    },
  },
  remove: {
    exists: hasThings,
    build: ({ may, pick, at }) => [{ do: "remove", cards: pick("card", may.cards(), TAKE, "removeWhat"), at }],
  },
};

/** The visible things that have this state. */
function having({ program, may }: MoveContext, state: string): Expr {
  return program.where(may.faces(), (card) => exists(findMember(program, card, state) ?? none()));
}

function mayReceive({ may }: MoveContext, place: Expr, from: Expr, amount: Expr): Expr {
  return and(not(equal(place, from)), may.hasRoom(place, amount));
}

function pickPile({ program, may, pick }: MoveContext, verb: "draw" | "deal"): [from: Expr, amount: Expr] {
  const from = pick("zone", may.piles(1), "the zones that you may take from", `${verb}From`);
  const isCounted = perPlace(program, from, "counted", FLAG, ({ zone }) =>
    Number(program.rules.zones[zone].backs === "all"),
  );
  const held = op("min", NUMBER, op("list", listOf(NUMBER), program.count(cardsIn(from)), number(MOST_DEALT)));
  const amounts = op("range", listOf(NUMBER), number(1), choice(isCounted, held, number(MOST_DEALT)));
  return [from, pick("count", amounts, "what the zone holds", `${verb}Count`)];
}

interface Option {
  name: string;
  if: Expr;
  steps(): Step[];
}

/** Picks one of the options by its name. Gives what makes the steps, so that later picks can come first. */
function pickOption(
  { program, pick, at }: MoveContext,
  name: string,
  options: Option[],
  prompt: FreePhrase,
): () => Step[] {
  const names = options.map((option) => option.name);
  const type = program.domains.add(name, names);
  const words = names.map((word) => program.literals.word(word, type));
  const offered = options.map((option, index) => choice(option.if, words[index], none(type)));
  const picked = pick(name, op("list", listOf(type), ...offered), "what there is", prompt);
  return () => options.flatMap((option, index) => when(equal(picked, words[index]), option.steps(), at));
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
  const amount = pick("amount", constant(listOf(NUMBER), AMOUNTS), "1 to 5 or 10, up or down", "countBy");
  return steps();
}
