// How things lie at a free table, and the two steps that only its handlings use.
import { builtInValue } from "../../src/rules/tables.ts";
import type { Interpreter } from "./steps.ts";
import type { World } from "./world.ts";

const SLOT = { x: 115, y: 155 };
/** The slots of a surface, in rows of seven from the middle outward. */
const OUTWARD = [0, ...Array.from({ length: 30 }, (_, at) => [at + 1, -at - 1]).flat()];
const SLOTS = OUTWARD.flatMap((row) => OUTWARD.slice(0, 7).map((column) => ({ x: column, y: row })));

const read = (world: World, card, part) => world.get(world.rules.lie[part], card);
const write = (world: World, card, parts) => {
  for (const [part, to] of Object.entries(parts)) world.set(world.rules.lie[part], card, to);
};
const pointOf = (world: World, card) => ({ x: read(world, card, "x"), y: read(world, card, "y") });

/** The card is about to be laid in another place. */
export function arrive(world: World, card: number, place: number): void {
  const { see, isSurface } = world.zoneOf(place);
  const others = isSurface ? world.cardsIn(place).map((other) => pointOf(world, other)) : [];
  const isFree = (slot) =>
    !others.some(({ x, y }) => Math.round(x / SLOT.x) === slot.x && Math.round(y / SLOT.y) === slot.y);
  const slot = SLOTS.find(isFree);
  write(world, card, { privy: null, x: isSurface ? slot.x * SLOT.x : null, y: isSurface ? slot.y * SLOT.y : null });
  if (see !== "all") write(world, card, { sideways: 0, counters: 0 });
}

/** Each of the cards `after` lies as the one `before` did. */
export function trade(world: World, before: number[], after: number[]): void {
  const parts = ["x", "y", "sideways", "counters"];
  const lies = before.map((card) => Object.fromEntries(parts.map((part) => [part, read(world, card, part)])));
  for (const [at, card] of after.entries()) write(world, card, { ...lies[at], privy: null });
}

function asTheyLie(game: Interpreter, cards: number[]): number[] {
  const places = new Set(cards.map((card) => game.card(card).place));
  return [...places].flatMap((place) => game.cardsIn(place).filter((card) => cards.includes(card)));
}

function raise(game: Interpreter, card: number): void {
  const { place } = game.card(card);
  game.piles.set(place, [...game.cardsIn(place).filter((other) => other !== card), card]);
}

export function lay(game: Interpreter, cards: number[], to: number, { x, y }, downBy, sees): void {
  const [first, ...points] = [cards[0], ...cards].map((card) => pointOf(game, card));
  const isThere = (card) => !cards.includes(card) && read(game, card, "x") === x && read(game, card, "y") === y;
  const joinsPile = game.cardsIn(to).some(isThere);
  for (const card of asTheyLie(game, cards)) {
    const at = cards.indexOf(card);
    const isKnown = downBy && sees(downBy, card, game);
    if (game.card(card).place === to) raise(game, card);
    else game.move(card, to);
    const isLoose = first.x === null || points[at].x === null;
    const offset = isLoose ? { x: at * SLOT.x, y: 0 } : { x: points[at].x - first.x, y: points[at].y - first.y };
    if (x !== null) write(game, card, joinsPile ? { x, y } : { x: x + offset.x, y: y + offset.y });
    if (!downBy || !["all", "top"].includes(game.zoneOf(to).see)) continue;
    game.set(builtInValue("face_up"), card, 0);
    if (isKnown) write(game, card, { privy: downBy });
  }
}

export function reorder(game: Interpreter, how: string, cards: number[], position: number): void {
  const { place } = game.card(cards[0]);
  const [all, before] = [game.cardsIn(place), asTheyLie(game, cards)];
  if (how === "reverse") {
    for (const card of before.toReversed()) if (game.zoneOf(game.card(card).place).isSurface) raise(game, card);
  } else if (how === "insert") {
    game.piles.set(place, all.filter((card) => !cards.includes(card)).toSpliced(position - 1, 0, ...cards));
    if (game.zoneOf(place).see !== "all") trade(game, all, all);
  } else {
    const depth = how === "cut" && game.chance.roll(before.length - 1);
    const after = depth ? [...before.slice(depth), ...before.slice(0, depth)] : game.chance.shuffle(before);
    game.piles.set(
      place,
      all.map((card) => after[before.indexOf(card)] ?? card),
    );
    for (const card of after) game.card(card).isAnonymous = true;
    trade(game, before, after);
  }
}
