import { makeMove, parseMove } from "../../model/move.ts";
import { whyNotTyped } from "../../present/picker/labels.ts";
import {
  advance,
  amountToward,
  entryFor,
  firstRealMenu,
  leadsTo,
  type Menu,
  type MenuEntry,
  stepAmount,
} from "../../present/picker/menu.ts";
import { type Placing, placingOf } from "../../present/picker/placing.ts";
import { complete, type Reading, read } from "../../present/picker/typing.ts";
import type { Point } from "../draw/block.ts";
import { type Direction, moveCursor } from "./cursor.ts";

/** The menu that the screen shows, with its cursor and what has been typed. */
export class PromptLine {
  /** The menus so far, each with where its cursor was. */
  readonly #earlier: { menu: Menu; focus: number }[] = [];
  #reading: Reading;
  typed = "";
  /** An index into the menu's entries, or -1. */
  focus = 0;
  /** Why the table did not take the text that was typed. */
  refusal: string | undefined;
  #placing: Placing | undefined;

  constructor(first: Menu) {
    this.#reading = untyped(first);
  }

  get menu(): Menu {
    return this.#reading.menus[this.#reading.menus.length - 1];
  }

  /** Those of the menu's entries that fit what is typed. */
  get matches(): MenuEntry[] {
    return this.#reading.matches;
  }

  get focused(): MenuEntry | undefined {
    return this.menu.entries[this.focus];
  }

  /** The shape that is being laid, as it would lie at the cursor. */
  get placing(): Placing | undefined {
    const { picker } = this.menu;
    const placing = this.#placing?.laying.candidate.from === picker ? this.#placing : placingOf(picker);
    const [spot] = this.focused?.spots ?? [];
    const cell = spot && "place" in spot ? spot.place : undefined;
    return cell === undefined ? undefined : cell === placing?.aim ? placing : placing?.at(cell);
  }

  /** Turns or flips the shape. The cursor follows, if the shape no longer fits there. */
  pose(placing: Placing): void {
    const { places } = placing.laying;
    const cell = places.find((place) => place === placing.aim) ?? places[0];
    this.#settle();
    this.#show(
      this.menu,
      this.menu.entries.findIndex(({ spots }) => spots.some((spot) => "place" in spot && spot.place === cell)),
    );
    this.#placing = placing.heldAt(cell);
  }

  /** Whether there is anything to take back. */
  get isUnderWay(): boolean {
    return this.#earlier.length > 0 || this.typed !== "";
  }

  /** Passes over a first question that has only one answer. */
  async skipAhead(): Promise<void> {
    const first = this.menu;
    const menu = await firstRealMenu(first);
    if (menu !== first && this.menu === first && !this.typed) this.#show(menu, 0);
  }

  async type(typed: string): Promise<void> {
    this.refusal = undefined;
    const isText = this.#reading.menus[0].typed;
    if (!isText) this.#reading = await read(this.#reading.menus[0], typed);
    this.typed = typed.trimStart();
    this.focus = isText && this.typed ? -1 : this.menu.entries.indexOf(this.matches[0]);
    // From here on, what is typed is the text itself.
    if (!isText && this.menu.typed && this.#reading.rest.length === 0) {
      this.#settle();
      this.#show(this.menu, 0);
    }
  }

  /** Completes what is typed, or else goes on to the next entry. */
  async tab(): Promise<void> {
    if (this.typed && this.focused) await this.type(complete(this.typed, this.#reading, this.focused));
    else if (!this.typed) this.focus = (this.focus + 1) % (this.menu.entries.length || 1);
  }

  point(anchors: ReadonlyMap<number, Point>, direction: Direction): void {
    const open = [...anchors].filter(([index]) => this.matches.includes(this.menu.entries[index]));
    this.focus = moveCursor(new Map(open), this.focus, direction);
  }

  /** Steps the amount up or down. False if none is being picked, or the cursor is elsewhere. */
  step(steps: number): boolean {
    if (!this.menu.amount || this.focus > 0) return false;
    this.#settle();
    this.#show(stepAmount(this.menu, steps), 0);
    return true;
  }

  /** Puts the cursor on the entry that is least far, unless all are infinitely so. */
  seek(distance: (entry: MenuEntry) => number): void {
    const distances = this.menu.entries.map(distance);
    const least = Math.min(...distances);
    if (Number.isFinite(least)) this.focus = distances.indexOf(least);
  }

  /** Puts the cursor on the next pick of a whole move. */
  suggest(move: string): void {
    if (this.menu.amount) this.#show(amountToward(this.menu, move), 0);
    this.seek((entry) => (leadsTo(entry, move) ? 0 : Number.POSITIVE_INFINITY));
    if (this.placing) this.pose(this.placing.toward(parseMove(move)));
  }

  /** Drops what is typed, or else the last pick. False if there was neither. */
  back(): boolean {
    const last = this.typed ? { menu: this.#reading.menus[0], focus: 0 } : this.#earlier.pop();
    if (last) this.#show(last.menu, last.focus);
    return last !== undefined;
  }

  /** Takes the entry under the cursor, and gives the move once it is whole. Words that fit none go to the table to judge. */
  async accept(): Promise<string | undefined> {
    const [{ menu, focus, placing }, { menus, rest }] = [this, this.#reading];
    const asked = menus.length === 1 && !this.focused ? menu.typed : undefined;
    const whole = asked ? menu.picker.typed(asked, this.typed) : placing?.laying.candidate;
    const focused = whole ? entryFor(whole) : this.focused;
    if (!focused) return `${makeMove(menus[0].picker.words)} ${this.typed}`.trim();
    const isJustASpace = this.typed !== "" && rest.length === 0 && menus.length > 1;
    const next = isJustASpace ? menu : await advance(menu, focused, menus.length > 1);
    if (asked && next === undefined) this.refusal = whyNotTyped(menu.picker.game, asked, this.typed);
    if (typeof next !== "object") return next;
    this.#settle();
    if (!isJustASpace) this.#earlier.push({ menu, focus });
    this.#show(next, next.count?.picked ? Math.min(focus, next.entries.length - 1) : 0);
    return undefined;
  }

  /** The picks that typed words have passed through count as made. */
  #settle(): void {
    for (const menu of this.#reading.menus.slice(0, -1)) this.#earlier.push({ menu, focus: 0 });
  }

  #show(menu: Menu, focus: number): void {
    this.#reading = untyped(menu);
    this.typed = "";
    this.refusal = undefined;
    this.focus = focus;
  }
}

function untyped(menu: Menu): Reading {
  return { menus: [menu], rest: [], matches: menu.entries, isClear: false };
}
