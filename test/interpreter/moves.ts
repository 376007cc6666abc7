// Finds legal moves by trying every way to go on. An action's `if` is tested whole, once the picks that it reads are made.
import type { Pick } from "../../src/rules/action.ts";
import { CARD, itemType } from "../../src/rules/types.ts";
import { readsLocal } from "../../src/rules/walk.ts";
import type { See } from "../../src/rules/zone.ts";
import { bind, evaluate } from "./expressions.ts";
import { FACE_UP, itemsOf, type Locals, noneOf, OWNER, type World, without } from "./world.ts";

/** Ends a pick that could go on, or declines one. */
export const DONE = "done";

type Item = number | typeof DONE;

interface Room {
  left: number[];
  mayEnd: boolean;
}

/** An action with some of its picks made. It holds only while the question is open. */
export class Draft {
  readonly world: World;
  readonly action: number;
  readonly isChoice: boolean;
  readonly locals: Locals;
  /** The pick under way, and its items so far. */
  readonly at: number;
  readonly items: number[];
  #room: Room | undefined;

  constructor(world: World, action: number, isChoice: boolean, locals: Locals, at = 0, items: number[] = []) {
    Object.assign(this, { world, action, isChoice, at, items });
    this.locals = this.pick ? bind(locals, this.pick.local, this.#isOfItems ? items : null) : locals;
  }

  /** The pick is one of several lists or texts, which is put together item by item. */
  get isOfWholes(): boolean {
    return ["list", "text"].includes(this.pick.from.type.of.is);
  }

  get #isOfItems(): boolean {
    return Boolean(this.pick.count) || this.isOfWholes;
  }

  /** Missing once the move is whole. */
  get pick(): Pick | undefined {
    return this.world.rules.actions[this.action].picks[this.at];
  }

  /** What may come next in a legal move, each once. */
  options(): Item[] {
    if (!this.pick) return [];
    const { left, mayEnd } = this.room();
    const legal = [...new Set(left)].filter((item) => this.#add(item).canBeFinished());
    return mayEnd && this.#end().canBeFinished() ? [...legal, DONE] : legal;
  }

  /** Whether one option may stand for both items: they are cards that look alike, and nothing singles one out. */
  mayBeOne(a: Item, b: Item): boolean {
    if (!this.#lookAlike(a, b)) return false;
    const { world } = this;
    const { actions, fields, values, locals } = world.rules;
    const holders = [
      ...actions[this.action].picks.slice(0, this.at).map(({ local }) => [locals[local], [this.locals.get(local)]]),
      ...values.flatMap((value, index) =>
        value.see === "all" && value.per !== "card" && value.per !== "place" && !value.secret
          ? [[value, [...world.values[index].values()]]]
          : [],
      ),
    ].flatMap(([{ type }, held]) => (itemType(type).is === "card" ? held.map(itemsOf) : []));
    const numbers = world.rules.modifiers.flatMap(({ changes }) => {
      const isShown = "field" in changes ? fields[changes.field].shown : !values[changes.value].hidden;
      const { type, per } = "field" in changes ? fields[changes.field] : values[changes.value];
      return isShown && per !== "player" ? [{ op: "field" in changes ? "field" : "value", ...changes, type }] : [];
    });
    const numberOn = (card, read) => this.#read({ ...read, of: { op: "constant", constant: card, type: CARD } });
    return (
      holders.every((held) => held.includes(a) === held.includes(b)) &&
      numbers.every((read) => String(numberOn(a, read)) === String(numberOn(b, read)))
    );
  }

  /** A pick that cannot go on ends by itself. */
  take(item: Item): Draft {
    const next = item === DONE ? this.#end() : this.#add(item);
    if (next.at > this.at) return next.asked();
    const { left, mayEnd } = next.room();
    return left.length === 0 && mayEnd ? next.#end().asked() : next;
  }

  /** Past the picks whose `if` does not hold. */
  asked(): Draft {
    return this.#isSkipped ? this.#end().asked() : this;
  }

  /**
   * With `byLooks`, only the first of the cards that look alike is tried.
   * Where their order does not matter, further items are tried in one order only: from index `floor` on.
   */
  canBeFinished(byLooks = false, floor = 0): boolean {
    const { pick } = this;
    const { picks, if: condition } = this.world.rules.actions[this.action];
    const isSettled = condition && !picks.slice(this.at).some(({ local }) => readsLocal(condition, local));
    if (isSettled && !this.#read(condition)) return false;
    if (!pick) return this.isChoice || this.world.judge(this);
    const { left, mayEnd } = this.room();
    if (mayEnd && this.#end().canBeFinished(byLooks)) return true;
    if (this.isOfWholes && !this.#isSkipped)
      return this.#fitting().some(({ whole }) => this.#end(whole).canBeFinished(byLooks));
    const isSet = pick.count && !pick.ordered && !this.#isChain;
    return left.some((item, index) => {
      if (index < floor || (byLooks && left.slice(0, index).some((other) => this.#lookAlike(item, other))))
        return false;
      return this.#add(item).canBeFinished(byLooks, isSet ? index : 0);
    });
  }

  /** The items that the pick could add, legal or not, and whether it may end here. */
  room(): Room {
    this.#room ??= this.#measure();
    return this.#room;
  }

  #measure(): Room {
    const { from, count, repeats, optional, optionalIf } = this.pick;
    if (this.#isSkipped) return { left: [], mayEnd: true };
    const picked = this.items.length;
    const mayDecline = optional && picked === 0 && (!optionalIf || Boolean(this.#read(optionalIf)));
    if (this.isOfWholes) {
      const fitting = this.#fitting();
      const left = fitting.flatMap(({ rest }) => (this.#isInOrder ? rest.slice(0, 1) : rest));
      return { left, mayEnd: mayDecline || fitting.some(({ rest }) => rest.length === 0) };
    }
    const left = repeats ? this.#read(from) : without(this.#read(from), this.items);
    if (!count) return { left, mayEnd: mayDecline };
    if (count === "all") return { left, mayEnd: mayDecline || (picked > 0 && left.length === 0) };
    const available = repeats && left.length > 0 ? Number.POSITIVE_INFINITY : picked + left.length;
    const min = Math.min(this.#read(count.min), this.isChoice && !this.#isChain ? available : Number.POSITIVE_INFINITY);
    const max = this.#read(count.max);
    const isPossible = min <= max && (this.#isChain || min <= available);
    return { left: isPossible && picked < max ? left : [], mayEnd: mayDecline || picked >= min };
  }

  /** The wholes that the items so far are part of, with what each still lacks. A 0 ends a text. */
  #fitting(): { whole: number[]; rest: number[] }[] {
    const { from, typed } = this.pick;
    let wholes = this.#read(from).filter(({ length }) => length > 0 && length <= (typed ?? length));
    if (typed && !wholes.some((whole) => this.#end(whole).canBeFinished())) wholes = [...wholes, [63]];
    return wholes.flatMap((whole) => {
      const all = from.type.of.is === "text" ? [...whole, 0] : whole;
      const rest = without(all, this.items);
      const fits = this.#isInOrder
        ? this.items.every((item, at) => item === all[at])
        : rest.length + this.items.length === all.length;
      return fits ? { whole, rest } : [];
    });
  }

  get #isInOrder(): boolean {
    return this.pick.ordered || this.pick.from.type.of.is === "text";
  }

  get #isSkipped(): boolean {
    return Boolean(this.pick?.if && !this.#read(this.pick.if));
  }

  get #isChain(): boolean {
    return readsLocal(this.pick.from, this.pick.local);
  }

  #lookAlike(a: Item, b: Item): boolean {
    const seat = this.locals.get(this.world.rules.actions[this.action].me);
    return itemType(this.pick.from.type).is === "card" && a > 0 && b > 0 && lookAlike(a, b, seat, this.world);
  }

  #read(expr) {
    return evaluate(expr, this.world, this.locals);
  }

  #add(item: number): Draft {
    if (!this.#isOfItems) return this.#end(item);
    return new Draft(this.world, this.action, this.isChoice, this.locals, this.at, [...this.items, item]);
  }

  #picked() {
    if (this.isOfWholes && this.items.length > 0) return this.#fitting().find(({ rest }) => rest.length === 0).whole;
    return this.#isOfItems ? this.items : noneOf(itemType(this.pick.from.type));
  }

  #end(value = this.#picked()): Draft {
    return new Draft(this.world, this.action, this.isChoice, bind(this.locals, this.pick.local, value), this.at + 1);
  }
}

/** Whether the seat sees both cards, in one place, with the same face and state. */
function lookAlike(a: number, b: number, seat: number, world: World): boolean {
  if (world.card(a).kind !== world.card(b).kind || world.card(a).place !== world.card(b).place) return false;
  const shown = (card) =>
    world.rules.values.map(({ per }, value) => {
      const isHidden =
        [FACE_UP, ...Object.values(world.rules.lie ?? {})].includes(value) ||
        (value === OWNER && world.card(card).isAnonymous);
      return per === "card" && !isHidden ? world.get(value, card) : null;
    });
  return String(shown(a)) === String(shown(b)) && sees(seat, a, world) && sees(seat, b, world);
}

export function sees(seat: number, card: number, world: World): boolean {
  const { place } = world.card(card);
  const faceUp = world.get(FACE_UP, card);
  if (place !== null && world.rules.lie && world.get(world.rules.lie.privy, card) === seat) return true;
  if (place === null || faceUp === 0) return false;
  const { see, backs } = world.zoneOf(place);
  const allows = (who: See | "top") =>
    typeof who === "string"
      ? who === "all"
      : evaluate(who.players, world, new Map([[who.owner, world.places[place - 1].holder || null]])).includes(seat);
  const isShown = faceUp === 1 || (see === "top" && world.cardsIn(place).at(-1) === card);
  return allows(see) || (isShown && allows(backs));
}
