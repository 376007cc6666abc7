// The moves that a hand makes at a real table. Each tells of itself in a message, which hides what each seat cannot see.
import type { Handling } from "../../model/handling.ts";
import type { Expr } from "../../rules/expression.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import { firstPlace } from "../../rules/places.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, FLAG, listOf, NUMBER, PLACE, PLAYER } from "../../rules/types.ts";
import { SURFACE, type Zone } from "../../rules/zone.ts";
import { roomIn } from "../expressions/boards.ts";
import { and, arithmetic, choice, constant, equal, exists, none, not, number, op, or, when } from "../program/build.ts";
import { isZone, lieOf, looking, pileOf, setLie } from "../program/lies.ts";
import { allSeats, any, cardsIn, first, last, pieces, placeOfCard, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { type FreeMove, type FreePhrase, hasPiles, hasThings, type MoveContext, piecesOf } from "./context.ts";
import { AMOUNTS, ANY_AMOUNT, dealing, flatThings, flipping, hasFlatThings, hasHands, upTo } from "./moves.ts";

const DICE = [4, 6, 8, 10, 12, 20, 100];
const MOST_SIDES = 1000;

const hasSurface = (program: Program): boolean => hasThings(program) && program.rules.zones.some(isSurface);
const isSurface = (zone: Zone): boolean => zone.isSurface === true;
const isOpen = ({ see }: Zone): boolean => see === "all";
const isPlain = ({ board }: Zone): boolean => !board;
const isCrowded = ({ board, holds, limits }: Zone): boolean => !!board && (holds ?? limits) !== undefined;

export const HANDLING_MOVES: Record<Handling, FreeMove> = {
  put: { exists: hasThings, build: (context) => laying(context, false) },
  lay: { exists: hasFlatThings, build: (context) => laying(context, true) },
  capture: {
    exists: (program) => hasThings(program) && program.rules.zones.some(isCrowded),
    build: ({ program, may, pick, at }) => {
      const piece = pick("piece", may.inReach(), "captureWith");
      const isFull = (cell: Expr): Expr => and(not(may.hasRoom(cell, number(1))), any(cardsIn(cell)));
      const cells = program.where(may.shared(isCrowded), (cell) =>
        and(isFull(cell), not(equal(cell, placeOfCard(piece)))),
      );
      const cell = pick("cell", cells, "captureWhere");
      const [cards, pit] = [last(cardsIn(cell)), pitOf(program)];
      const taking: Step = pit ? { do: "move", cards, to: pit, bottom: false, at } : { do: "remove", cards, at };
      return [taking, { do: "move", cards: piece, to: cell, bottom: false, at }];
    },
  },
  overturn: {
    exists: hasFlatThings,
    build: (context) => {
      const { program, may, at } = context;
      const [keep, cards] = pickSeveral(context, () => flatThings(context, may.inReach()), "flipWhat");
      const flip = program.forEach("card", cards, at, (card) => [flipping(context, card)]);
      return [keep, ...tell(context, "overturned", cards), flip, { do: "reorder", how: "reverse", cards, at }];
    },
  },
  rotate: {
    refusal: "needsOpen",
    exists: hasThings,
    build: (context) => {
      const { program, may, at } = context;
      const [keep, cards] = pickSeveral(context, () => may.inReach(isOpen), "rotateWhat");
      const [ask, isSideways] = program.keep("sideways", lieOf(program, "sideways", first(cards)), at);
      const told = when(isSideways, tell(context, "straightened", cards), at, tell(context, "rotated", cards));
      return [keep, ask, setLie(program, "sideways", cards, not(isSideways), at), ...told];
    },
  },
  peek: {
    exists: hasThings,
    build: (context) => {
      const [keep, cards] = pickSeveral(context, () => context.may.unseen(), "peekWhat");
      return [
        keep,
        ...tell(context, "peeked", cards, { place: placeOfCard(first(cards)) }),
        ...looking(context.program, cards, context.me, context.at),
      ];
    },
  },
  show: {
    exists: (program) => hasThings(program) && program.rules.seats.length > 1,
    build: (context) => {
      const { program, may, pick, me, at } = context;
      const card = pick("card", may.secrets(), "showWhat");
      const others = program.where(allSeats(), (seat) => not(equal(seat, me)));
      const player = pick("player", others, "showWhom");
      const [keep, cards] = withMore(context, card, may.secrets());
      return [keep, ...tell(context, "shown", cards, { player }), { do: "reveal", cards, to: single(player), at }];
    },
  },
  mark: {
    refusal: "needsOpen",
    exists: hasThings,
    build: (context) => {
      const { program, may, pick, at } = context;
      const card = pick("card", may.inReach(isOpen), "markWhat");
      const amount = pick("amount", constant(listOf(NUMBER), AMOUNTS), "markBy", ANY_AMOUNT);
      const [keep, cards] = withMore(context, card, may.inReach(isOpen));
      const counted = (one: Expr): Step[] =>
        tell(context, "marked", single(one), { total: lieOf(program, "counters", one) });
      return [keep, setLie(program, "counters", cards, amount, at, "+="), program.forEach("card", cards, at, counted)];
    },
  },
  arrange: {
    exists: hasPiles,
    build: (context) => {
      const { program, may, pick, at } = context;
      const isRow = (zone: Zone): boolean => !zone.board && !zone.isSurface && !may.isPile(zone);
      const hasOthers = (card: Expr): Expr => op(">", FLAG, program.count(cardsIn(placeOfCard(card))), number(1));
      const card = pick("card", program.where(may.inReach(isRow), hasOthers), "arrangeWhat");
      const row = cardsIn(placeOfCard(card));
      const position = pick("position", op("range", listOf(NUMBER), number(1), program.count(row)), "arrangeWhere");
      const [keep, cards] = withMore(context, card, row);
      return [keep, { do: "reorder", how: "insert", cards, position, at }];
    },
  },
  search: {
    exists: hasPiles,
    build: (context) => {
      const [keep, cards] = pickPile(context, context.may.unseen(isPlain), "searchWhat");
      return [
        keep,
        ...tell(context, "searched", cards, { place: placeOfCard(first(cards)) }),
        ...looking(context.program, cards, context.me, context.at),
      ];
    },
  },
  close: {
    exists: hasThings,
    build: ({ program, me, pick, at }) => {
      const isPrivy = (card: Expr): Expr => equal(lieOf(program, "privy", card), me);
      const card = pick("card", program.where(pieces(), isPrivy), "closeWhat");
      return [setLie(program, "privy", program.where(pileOf(program, card), isPrivy), none(PLAYER), at)];
    },
  },
  mix: {
    refusal: "needsPile",
    exists: hasSurface,
    build: (context) => {
      const { program, may, pick, require, at } = context;
      const card = pick("card", may.inReach(isSurface), "shuffleWhat");
      const [keep, picked, more] = withMore(context, card, cardsIn(placeOfCard(card)));
      const pile = pileOf(program, card);
      require(or(any(more), op(">", FLAG, program.count(pile), number(1))));
      return [keep, { do: "reorder", how: "mix", cards: choice(any(more), picked, pile), at }];
    },
  },
  cut: {
    exists: hasPiles,
    build: (context) => {
      const { may, at } = context;
      const [keep, cards] = pickPile(
        context,
        may.inReach((zone) => isSurface(zone) || (isPlain(zone) && may.isPile(zone))),
        "cutWhat",
      );
      return [keep, { do: "reorder", how: "cut", cards, at }];
    },
  },
  share: {
    refusal: "needsPile",
    exists: (program) => hasSurface(program) && hasHands(program),
    build: (context) => {
      const { program, may, pick } = context;
      const card = pick("card", inPiles(program, may.inReach(isSurface)), "dealFrom");
      const pile = pileOf(program, card);
      return dealing(context, pile, pick("count", upTo(program.count(pile)), "dealCount"), placeOfCard(card));
    },
  },
  recall: {
    exists: hasPiles,
    build: (context) => {
      const { program, may, pick, at } = context;
      const strays = (home: Expr): Expr =>
        program.where(pieces(), (card) =>
          and(equal(lieOf(program, "home", card), home), not(equal(placeOfCard(card), home))),
        );
      const homes = may.shared((zone) => isPlain(zone) && !isSurface(zone) && zone.holds === undefined);
      const place = pick(
        "zone",
        program.where(homes, (home) => any(strays(home))),
        "recallWhere",
      );
      // Its order would tell who held what.
      const shuffle = when(
        isZone(program, place, (zone) => !isOpen(zone)),
        [{ do: "shuffle", places: place, at }],
        at,
      );
      return [
        say(context, "recalled", { place }),
        { do: "move", cards: strays(place), to: place, bottom: false, at },
        ...shuffle,
      ];
    },
  },
  throw: {
    exists: () => true,
    build: (context) => {
      const { program, pick, at } = context;
      const sides = pick("sides", constant(listOf(NUMBER), DICE), "throwWhat", {
        between: { min: 2, max: MOST_SIDES },
      });
      const local = program.addLocal("face", NUMBER);
      const roll: Step = { do: "random", from: op("range", listOf(NUMBER), number(1), sides), into: { local }, at };
      return [roll, say(context, "thrown", { face: program.readLocal(local), sides })];
    },
  },
};

function laying(context: MoveContext, isDown: boolean): Step[] {
  const { program, may, pick, me, at } = context;
  const things = (): Expr => (isDown ? flatThings(context, may.inReach()) : may.inReach());
  const card = pick("card", things(), isDown ? "layWhat" : "moveWhat");
  const fits = (zone: Zone): boolean => !isDown || isOpen(zone) || zone.see === "top";
  const isNew = (place: Expr): Expr => or(not(equal(place, placeOfCard(card))), isZone(program, place, isSurface));
  const to = pick("place", program.where(may.targets(fits), isNew), isDown ? "layWhere" : "moveWhere");
  const coordinate = (name: "x" | "y", isAsked: Expr): Expr =>
    pick(name, constant(listOf(NUMBER), [0]), name === "x" ? "putAcross" : "putDown", {
      between: { min: -SURFACE.reach, max: SURFACE.reach },
      optional: name === "x",
      if: isAsked,
    });
  const x = coordinate("x", isZone(program, to, isSurface));
  const y = coordinate("y", exists(x));
  // As a condition, the room would be tried against every set of further things.
  const room = arithmetic("-", roomIn(program, to), program.count(cardsIn(to)), at);
  const [keep, cards] = withMore(context, card, things(), arithmetic("-", room, number(1), at));
  const slides = when(equal(to, placeOfCard(card)), tell(context, "slid", cards), at);
  return [keep, ...slides, { do: "lay", cards, to, x, y, ...(isDown && { downBy: me }), at }];
}

/** Ends the picks with any further things. Gives the step that keeps them all, what reads those, and the further ones alone. */
function withMore(
  { program, pick, at }: MoveContext,
  card: Expr,
  things: Expr,
  max = number(PLAY_LIMITS.pickItems),
): [Step, Expr, Expr] {
  const others = program.where(things, (other) => not(equal(other, card)));
  const count = { min: number(0), max };
  const more = pick("more", others, "withWhat", { count, ordered: true });
  return [...program.keep("things", op("join", listOf(CARD), single(card), more), at), more];
}

function pickSeveral(context: MoveContext, things: () => Expr, prompt: FreePhrase): [Step, Expr, Expr] {
  return withMore(context, context.pick("card", things(), prompt), things());
}

function inPiles(program: Program, things: Expr): Expr {
  return program.where(things, (card) => op(">", FLAG, program.count(pileOf(program, card)), number(1)));
}

/** A pile is picked by any of its things. */
function pickPile({ program, pick, at }: MoveContext, things: Expr, prompt: FreePhrase): [Step, Expr] {
  return program.keep("pile", pileOf(program, pick("card", inPiles(program, things), prompt)), at);
}

/** Where captured pieces go: the first zone that all share and see into, other than a surface. */
function pitOf({ rules }: Program): Expr | undefined {
  const isPit = (zone: Zone): boolean =>
    zone.per === "game" && isPlain(zone) && isOpen(zone) && !isSurface(zone) && zone.holds === undefined;
  const zone = rules.zones.findIndex(isPit);
  return zone < 0 ? undefined : constant(PLACE, firstPlace(rules, zone));
}

/** One thing is named, and several are counted. */
function tell(context: MoveContext, key: FreePhrase, cards: Expr, params: Record<string, Expr> = {}): Step[] {
  const { program, at } = context;
  const count = program.count(cards);
  const [one, many] = [{ things: first(cards) }, { things: "several" as const, count }];
  return when(equal(count, number(1)), [say(context, key, { ...params, ...one })], at, [
    say(context, key, { ...params, ...many }),
  ]);
}

/** A phrase as a message. A parameter is an expression, or another phrase that reads the same parameters. */
function say({ program, me, at }: MoveContext, key: FreePhrase, given: Record<string, Expr | FreePhrase>): Step {
  const params: typeof given = { who: me, ...given };
  const partsOf = (phrase: FreePhrase): (string | Expr)[] =>
    piecesOf(program, phrase, Object.keys(params)).flatMap((piece, index) => {
      const param = index % 2 === 1 ? params[piece] : undefined;
      return typeof param === "string" ? partsOf(param) : (param ?? (piece || []));
    });
  return { do: "say", text: partsOf(key), banner: false, at };
}
