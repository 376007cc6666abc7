import type { Expr } from "../../rules/expression.ts";
import type { Step } from "../../rules/step.ts";
import { builtInValue, type Value } from "../../rules/tables.ts";
import { FLAG, KIND, listOf, NUMBER, PLACE } from "../../rules/types.ts";
import { findMember, perPlace, readZone } from "../expressions/members.ts";
import {
  and,
  any,
  arithmetic,
  cardsIn,
  choice,
  constant,
  count,
  equal,
  exists,
  iterate,
  none,
  not,
  number,
  op,
  readBuiltIn,
  readValue,
  seatsFrom,
  single,
} from "../program/build.ts";
import type { Program } from "../program/program.ts";
import { when } from "../steps/build.ts";
import { rollPiece } from "../steps/chance.ts";
import { assign } from "../steps/targets.ts";
import type { Hand } from "./table.ts";

interface FreeMove {
  text: string;
  /** Its picks may name what others cannot see, so they learn only of its effects. */
  isPrivate?: true;
  /** Whether the game has such things. */
  exists(program: Program): boolean;
  /** Makes its picks, the thing or zone that is clicked first, and gives its steps. */
  build(hand: Hand): Step[];
}

const MOST_DEALT = 20;
const AMOUNTS = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 10, -10];
const TAKE = "what you may take";
const PUT = "the places with room that you may put into";

const hasThings = ({ rules }: Program): boolean => rules.kinds.length > 0 && rules.zones.length > 0;
const hasPiles = (program: Program): boolean => hasThings(program) && program.rules.zones.some(({ board }) => !board);

export const FREE_MOVES: Record<string, FreeMove> = {
  move: {
    text: "Move a thing to another place",
    exists: hasThings,
    build: ({ program, may, pick, at }) => {
      const card = pick("card", may.cards(), TAKE, "Move what?");
      const elsewhere = iterate(program, "where", may.targets(), (place) =>
        not(equal(place, op("place", PLACE, card))),
      );
      return [{ do: "move", cards: card, to: pick("place", elsewhere, PUT, "Move it where?"), bottom: false, at }];
    },
  },
  flip: {
    text: "Turn a thing over",
    exists: (program) => hasThings(program) && program.rows.some(({ spec }) => !spec.faces),
    build: (hand) => {
      const { program, may, pick, at } = hand;
      const cards = may.cards();
      const card = pick(
        "card",
        program.cardMembers.has("face") ? op("without", cards.type, cards, having(hand, "face")) : cards,
        TAKE,
        "Flip what?",
      );
      const isOpen = (zone: number): boolean => ["all", "top"].includes(program.rules.zones[zone].see as string);
      const turned = perPlace(program, op("place", PLACE, card), "flipped", NUMBER, ({ zone }) =>
        Number(!isOpen(zone)),
      );
      const faceUp = choice(equal(readBuiltIn(program, "face_up", card), turned), none(NUMBER), turned);
      return [assign({ value: builtInValue("face_up"), of: card }, faceUp, at)];
    },
  },
  roll: {
    text: "Roll a die",
    exists: (program) => hasThings(program) && program.cardMembers.has("faces") && program.cardMembers.has("face"),
    build: (hand) =>
      rollPiece(
        hand.program,
        hand.pick("die", having(hand, "face"), "the dice that you may take", "Roll which die?"),
        hand.at,
      ),
  },
  turn: {
    text: "Turn a tile a quarter to the right",
    exists: (program) => hasThings(program) && program.cardMembers.has("edges") && program.cardMembers.has("facing"),
    build: (hand) => {
      const { program, pick, at } = hand;
      const facing = findMember(
        program,
        pick("tile", having(hand, "facing"), "the tiles that you may take", "Turn which tile?"),
        "facing",
      );
      if (facing?.op !== "value") return [];
      return [
        assign(
          { value: facing.value, of: facing.of },
          arithmetic("%", arithmetic("+", facing, number(1), at), number(4), at),
          at,
        ),
      ];
    },
  },
  count: {
    text: "Count a number on a thing up or down",
    isPrivate: true,
    exists: (program) => hasThings(program) && counters(program, ["card"]).length > 0,
    build: (hand) =>
      counting(hand, counters(hand.program, ["card"]), hand.pick("card", hand.may.faces(), TAKE, "Count on what?")),
  },
  tally: {
    text: "Count a number on a zone or cell up or down",
    isPrivate: true,
    exists: (program) => counters(program, ["place"]).length > 0,
    build: (hand) =>
      counting(
        hand,
        counters(hand.program, ["place"]),
        hand.pick(
          "place",
          hand.may.sources(() => true),
          TAKE,
          "Count where?",
        ),
      ),
  },
  score: {
    text: "Count a value of yours, or a shared one, up or down",
    isPrivate: true,
    exists: (program) => counters(program, ["game", "player", "team"]).length > 0,
    build: (hand) => counting(hand, counters(hand.program, ["game", "player", "team"])),
  },
  draw: {
    text: "Take things from the top of a zone to one place",
    exists: hasPiles,
    build: (hand) => {
      const { program, may, pick, at } = hand;
      const [from, amount] = pickPile(hand, "Draw");
      const places = iterate(
        program,
        "where",
        may.targets((zone) => !zone.board),
        (place) => and(not(equal(place, from)), may.hasRoom(place, amount)),
      );
      return [
        {
          do: "deal",
          count: amount,
          from,
          to: single(pick("place", places, PUT, "Draw to where?")),
          bottom: false,
          at,
        },
      ];
    },
  },
  deal: {
    text: "Deal things from the top of a zone to every player",
    exists: (program) => hasPiles(program) && program.rules.zones.some(({ per, board }) => per === "player" && !board),
    build: (hand) => {
      const { program, may, at } = hand;
      const [from, amount] = pickPile(hand, "Deal");
      const zones = hand.zones.filter(
        ({ zone }) => program.rules.zones[zone].per === "player" && !program.rules.zones[zone].board,
      );
      const copies = (zone: number): Expr =>
        iterate(program, "map", seatsFrom(hand.me), (player) => readZone(program, zone, player));
      const options = zones.map(
        (source): Option => ({
          name: program.rules.zones[source.zone].name,
          if: and(
            may.mayFillAll(source),
            not(
              any(
                iterate(program, "where", copies(source.zone), (place) =>
                  not(and(not(equal(place, from)), may.hasRoom(place, amount))),
                ),
              ),
            ),
          ),
          steps: () => [{ do: "deal", count: amount, from, to: copies(source.zone), bottom: false, at }],
        }),
      );
      return pickOption(hand, "zone", options, "Deal to everyone's what?")();
    },
  },
  shuffle: {
    text: "Shuffle a zone",
    exists: hasPiles,
    build: ({ may, pick, at }) => [
      {
        do: "shuffle",
        places: pick("zone", may.piles(2), "the zones with several things that you may take from", "Shuffle what?"),
        at,
      },
    ],
  },
  add: {
    text: "Add a new thing",
    isPrivate: true,
    exists: hasThings,
    build: ({ program, may, pick, me, at }) => {
      const places = pick("place", may.targets(), PUT, "Add where?");
      const kinds = pick(
        "kind",
        constant(
          listOf(KIND),
          program.rules.kinds.map((_, index) => index + 1),
        ),
        "the game's things",
        "Add what?",
      );
      return [{ do: "create", kinds, count: number(1), places, owner: me, at }];
    },
  },
  remove: {
    text: "Take a thing out of the game",
    exists: hasThings,
    build: ({ may, pick, at }) => [{ do: "remove", cards: pick("card", may.cards(), TAKE, "Remove what?"), at }],
  },
};

/** The visible things that have this state. */
function having({ program, may }: Hand, state: string): Expr {
  return iterate(program, "where", may.faces(), (card) => exists(findMember(program, card, state) ?? none()));
}

function pickPile({ program, may, pick }: Hand, verb: string): [from: Expr, amount: Expr] {
  const from = pick("zone", may.piles(1), "the zones that you may take from", `${verb} from where?`);
  const isCounted = perPlace(program, from, "counted", FLAG, ({ zone }) =>
    Number(program.rules.zones[zone].backs === "all"),
  );
  const most = choice(
    isCounted,
    op("min", NUMBER, op("list", listOf(NUMBER), count(program, cardsIn(from)), number(MOST_DEALT))),
    number(MOST_DEALT),
  );
  return [
    from,
    pick("count", op("range", listOf(NUMBER), number(1), most), "what the zone holds", `${verb} how many?`),
  ];
}

interface Option {
  name: string;
  if: Expr;
  steps(): Step[];
}

/** Picks one of the options by its name. Gives what makes the steps, so that later picks can come first. */
function pickOption({ program, pick, at }: Hand, name: string, options: Option[], prompt: string): () => Step[] {
  const type = program.domains.add(
    name,
    options.map((option) => option.name),
  );
  const words = options.map((option) => program.spellings.word(option.name, type));
  const picked = pick(
    name,
    op("list", listOf(type), ...options.map((option, index) => choice(option.if, words[index], none(type)))),
    "what there is",
    prompt,
  );
  return () => options.flatMap((option, index) => when(equal(picked, words[index]), option.steps(), at));
}

function counters({ rules }: Program, holders: Value["per"][]): number[] {
  return [...rules.values.keys()].filter((index) => {
    const { name, per, type, internal } = rules.values[index];
    const isSide = per === "card" && (name === "face" || name === "facing");
    return index > builtInValue("face_up") && !internal && !isSide && type.is === "number" && holders.includes(per);
  });
}

function counting(hand: Hand, values: number[], holder?: Expr): Step[] {
  const { program, me, pick, at } = hand;
  const options = values.map((value): Option => {
    const { name, per, zone } = program.rules.values[value];
    const of = holder ?? (per === "game" ? undefined : per === "team" ? readBuiltIn(program, "team", me) : me);
    const isHeld =
      holder && zone !== undefined
        ? equal(
            perPlace(program, holder, "zone", NUMBER, (place) => place.zone),
            number(zone),
          )
        : exists(readValue(program, value, of));
    return {
      name,
      if: isHeld,
      steps: () => [{ do: "set", target: { value, ...(of && { of }) }, how: "+=", to: amount, at }],
    };
  });
  const steps = pickOption(hand, "counter", options, "Count what?");
  const amount = pick("amount", constant(listOf(NUMBER), AMOUNTS), "1 to 5 or 10, up or down", "By how much?");
  return steps();
}
