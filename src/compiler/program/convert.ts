import type { Expr } from "../../rules/expression.ts";
import { isList, isOnHeap, textItems } from "../../rules/layout.ts";
import { constantItems } from "../../rules/operators.ts";
import {
  CARD,
  CARD_OR_PLAYER,
  isMixed,
  itemType,
  KIND,
  type ListType,
  listOf,
  NUMBER,
  type Scalar,
  type TallyType,
  TEXT,
  type Type,
  UNKNOWN,
} from "../../rules/types.ts";
import { constant, equal, none, op } from "./build.ts";
import { asCard, asPlayer, cardsIn, kindOf, last, only, single } from "./lists.ts";
import type { Program } from "./program.ts";
import { asWord, isTally, spread, tallyOf } from "./tallies.ts";
import { ANSWER, isNested, isNone, isPooled, isUnknown } from "./types.ts";

/** A place or a list of places, as their cards. */
export function cardsOf(program: Program, places: Expr): Expr {
  return program.lift(places, cardsIn);
}

/** What an expression is a list of, where nothing else says: a zone reads as its cards, and one item as a list of one. */
export function asList(program: Program, expr: Expr): Expr {
  if (isNone(expr.type)) return none(listOf(UNKNOWN));
  if (expr.type.is === "place" || isPooled(expr.type)) return cardsOf(program, expr);
  if (isTally(expr.type)) return spread(program, expr);
  return isList(expr.type) ? expr : single(expr);
}

export function holdsOne(program: Program, type: Type): boolean {
  return program.zoneOf(type)?.holds === 1;
}

/** Pooled zones, such as `players.hand`, as their cards. Anything else stays as it is. */
export function unpooled(program: Program, expr: Expr): Expr {
  return isPooled(expr.type) ? cardsOf(program, expr) : expr;
}

/** What a view or the console shows for an expression: a zone that is named comes out as its cards. */
export function asShown(program: Program, expr: Expr): Expr {
  return expr.op === "zone" ? asList(program, expr) : unpooled(program, expr);
}

/** The expression as the type `to`, with every conversion spelled out, or nothing if it cannot be one. */
export function convert(program: Program, expr: Expr, to: Type): Expr | undefined {
  const from = expr.type;
  if (isNone(to)) return expr;
  if (isNone(from)) return expr.op === "constant" || isOnHeap(to) ? none(to) : { ...expr, type: to };
  if (isTally(to)) return toTally(program, expr, to);
  if (!isList(to)) return isList(from) ? undefined : convertScalar(program, expr, to);
  if (isUnknown(from)) return { ...expr, type: to };
  if (isNested(from) || isNested(to)) return convertNested(program, expr, to);
  if (isTally(from) && !isTally(to.of)) return convert(program, spread(program, expr), to);
  if (itemType(from).is === "place" && (to.of.is === "card" || to.of.is === "kind")) {
    return convert(program, cardsOf(program, expr), to);
  }
  if (!isList(from)) {
    const item = convert(program, expr, to.of);
    return item && single(item);
  }
  if (isNone(to.of) || holdsAsItIs(to.of, from.of)) return expr;
  if (expr.op === "constant") {
    const items = constantItems(expr.constant).map((item) => convert(program, constant(from.of, item), to.of));
    return items.every((item) => item !== undefined) ? op("list", to, ...items) : undefined;
  }
  let fits = true;
  const converted = program.lift(expr, (item) => {
    const result = convert(program, item, to.of);
    fits = result !== undefined;
    return result ?? item;
  });
  return fits ? converted : undefined;
}

/** A list where lists are wanted is one of them, and lists where their items are wanted are joined. */
function convertNested(program: Program, expr: Expr, to: ListType): Expr | undefined {
  const levels = (type: Type): number => (isList(type) ? levels(type.of) + 1 : 0);
  if (isUnknown(to) || program.domains.join(to, expr.type) === to) return expr;
  if (levels(expr.type) < levels(to)) {
    const inner = convert(program, expr, to.of);
    return inner && only(inner);
  }
  let fits = true;
  const converted = program.iterate("map", expr, (item) => {
    const result = convert(program, item, to);
    fits = result !== undefined;
    return result ?? item;
  });
  return fits ? converted : undefined;
}

/** Words and cards count once each. Words that the tally can never have are a slip. */
function toTally(program: Program, expr: Expr, to: TallyType): Expr | undefined {
  if (isTally(expr.type)) return expr;
  if (isUnknown(expr.type)) return none(to);
  if (program.tallyLike.has(program.domains.of(expr.type).name)) return undefined;
  const tally = tallyOf(program, itemType(expr.type).is === "place" ? cardsOf(program, expr) : expr);
  const words = tally && isTally(tally.type) ? tally.type.words : [];
  return words.length === 0 || to.words.length === 0 || words.some((word) => to.words.includes(word))
    ? tally
    : undefined;
}

function toText(program: Program, expr: Expr): Expr | undefined {
  const word = asWord(program, expr);
  if (word?.op !== "constant") return word && op("spelling", TEXT, word);
  return constant(TEXT, textItems(program.rules.words[Number(word.constant) - 1] ?? ""));
}

/** A word of `rank: { A: 1, J: 10 }`, as its number. */
function toNumber(program: Program, expr: Expr): Expr | undefined {
  const { name, numbers } = program.domains.of(expr.type);
  const worths = () => program.rules.words.map((word) => numbers?.get(word) ?? null);
  return numbers && program.readField(program.field(`worth of ${name}`, "word", NUMBER, worths), expr);
}

function holdsAsItIs(to: Type, from: Type): boolean {
  return from.is === to.is && from.is !== "word" && (isMixed(to) || !isMixed(from));
}

function convertScalar(program: Program, expr: Expr, to: Scalar): Expr | undefined {
  const from = itemType(expr.type);
  if (holdsAsItIs(to, from)) return expr;
  if (isMixed(from) && to.is === "player") return asPlayer(expr);
  if (isMixed(from)) return convertScalar(program, asCard(expr), to);
  if (isMixed(to) && from.is === "player") return op("as", to, expr);
  if (to.is === "text") return toText(program, expr);
  if (from.is === "word" && to.is === "number") return toNumber(program, expr);
  if (from.is === "text" || from.is === "tally") return undefined;
  if (from.is === "word" && to.is === "word" && from.domain === to.domain) return expr;
  if (from.is === "card" && to.is === "kind") return kindOf(expr);
  if (from.is === "place" && to.is === "card" && holdsOne(program, from)) return last(cardsIn(expr));
  if (to.is === "flag" && program.domains.of(from) === program.domains.of(ANSWER))
    return equal(expr, program.literals.word("yes", ANSWER));
  if (expr.op !== "constant") return respell(program, expr, to);
  if (typeof expr.constant !== "number") return none(to);
  if (from.is === "number" && to.is !== "word" && to.is !== "kind") return undefined;
  return program.literals.ofType(program.literals.of(from, expr.constant), to);
}

/** Words compare by spelling with other words, and with the names of cards, cells, roles and teams. */
function respell(program: Program, expr: Expr, to: Scalar): Expr | undefined {
  const from = itemType(expr.type);
  if (from.is === "word" && to.is === "word") {
    const [mine, theirs] = [program.domains.of(from), program.domains.of(to)];
    return mine === theirs || [...mine.words].some((word) => theirs.words.has(word)) ? expr : undefined;
  }
  const field = program.literals.translation(from, to);
  return field === undefined ? undefined : program.readField(field, expr);
}

/** Both expressions as one type, converting the more particular: a zone to cards, a card or a word to a card's name. */
export function unify(program: Program, a: Expr, b: Expr): [Expr, Expr] | undefined {
  const same = program.domains.join(a.type, b.type);
  const constants = a.op === "constant" || b.op === "constant";
  if (same && (itemType(same).is !== "word" || !constants || isUnknown(a.type) || isUnknown(b.type))) {
    return [retype(a, same), retype(b, same)];
  }
  for (const type of candidates(program, a, b)) {
    const left = convert(program, a, type);
    const right = left && convert(program, b, type);
    if (left && right) {
      const shared = isTally(type) ? (program.domains.join(left.type, right.type) ?? type) : type;
      return [retype(left, shared), retype(right, shared)];
    }
  }
  return undefined;
}

/** Like `unify`, for what is put together and not compared: there, cards and players may mix. */
export function unifyOrMix(program: Program, a: Expr, b: Expr): [Expr, Expr] | undefined {
  const mixed = (expr: Expr): Expr => {
    const type = isList(expr.type) ? listOf(CARD_OR_PLAYER) : CARD_OR_PLAYER;
    return itemType(expr.type).is === "player" ? (convert(program, expr, type) ?? expr) : expr;
  };
  const sorts = [a, b].map(({ type }) => itemType(type).is);
  const mayMix = sorts.includes("player") && (sorts.includes("card") || sorts.includes("place"));
  const cards = (expr: Expr): Expr => (itemType(expr.type).is === "place" ? asList(program, expr) : expr);
  return mayMix ? unify(program, mixed(cards(a)), mixed(cards(b))) : unify(program, a, b);
}

/** The types that two expressions might share, the likeliest first. */
function candidates(program: Program, a: Expr, b: Expr): Type[] {
  const types = [a.type, b.type];
  if (types.some(isNested)) return types.filter(isNested);
  if (types.some(isTally) && !types.some((type) => isList(type) && isTally(type.of))) return types.filter(isTally);
  const [x, y] = types.map(itemType);
  if (types.some(isMixed) && [x.is, y.is].includes("player"))
    return [types.some(isList) ? listOf(CARD_OR_PLAYER) : CARD_OR_PLAYER];
  const flexible = (expr: Expr): number => (expr.op === "constant" ? 2 : Number(itemType(expr.type).is === "word"));
  const merged = program.domains.join(x, y);
  const items = merged ? [itemType(merged)] : flexible(a) > flexible(b) ? [y, x] : [x, y];
  if (!merged && [x.is, y.is].some((is) => is === "place" || is === "card")) items.push(CARD, KIND);
  const lists = items.map(listOf);
  return types.some(isList) ? lists : [...items, ...lists];
}

function retype(expr: Expr, type: Type): Expr {
  if (isNone(expr.type) && (expr.op === "constant" || isOnHeap(type))) return none(type);
  return expr.type === type ? expr : { ...expr, type };
}
