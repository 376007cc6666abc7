import { isOfWholes, type Pick, STAND_IN_TEXT } from "../../rules/action.ts";
import { NO_NUMBER, noneOf, textItems } from "../../rules/layout.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import { itemType, type Scalar } from "../../rules/types.ts";
import { freeLocals } from "../../rules/walk.ts";
import type { Random } from "../random.ts";
import type { ActionCode, Entries, Executable, PickCode } from "./executable.ts";
import type { Lists } from "./lists.ts";
import { type Memory, Register } from "./memory.ts";
import type { EarlierPick, Twins } from "./twins.ts";
import { Wholes } from "./wholes.ts";

/** Ends a pick that could have gone on, or declines an optional one. */
export const DONE = NO_NUMBER;

/** A pick among more numbers than this is one move with an amount, and not that many moves. */
export const MOST_SINGLE_NUMBERS = 20;

/** The cost of trying one item, in fuel. */
const TRY = 20;
const ENDLESS = 0x3fff_ffff;

export interface PickForm extends PickCode {
  pick: Pick;
  type: Scalar;
  isOfCards: boolean;
  /** It takes one number. */
  isAmount: boolean;
  /** The picks so far that may hold cards. */
  earlier: EarlierPick[];
  /** It has a `count`. */
  isList: boolean;
  /** Its options are lists or texts. To the builder, the address of one is a single item. */
  isWhole: boolean;
  /** The items of a whole come in one order only. */
  isOrdered: boolean;
  /** Its options depend on the items picked so far. */
  isChain: boolean;
  /** It belongs to a choice, which takes what there is. */
  isCapped: boolean;
  /** `[a, b]` and `[b, a]` are one move. */
  isSet: boolean;
  /** Nothing depends on its items, so each of them leads to a legal move and none has to be tried. */
  isSure: boolean;
  isOptional: boolean;
  /** What it holds while nothing is picked. */
  blank: number;
}

export interface ActionForm extends ActionCode {
  action: number;
  /** It is the question of a `choose` or an `ask`. */
  isChoice: boolean;
  picks: PickForm[];
}

/**
 * Builds a seat's move one item at a time, in its row of the answers. `at` is the index of the pick under way.
 * Nothing here allocates but for wholes, so playouts use it too.
 */
export class MoveBuilder {
  readonly forms: ActionForm[];
  /** Set by `remaining`: whether the pick may end here, and how many more items it needs and allows. */
  mayEnd = false;
  needed = 0;
  allowed = 0;
  /** Has the last word on a whole move of an action that is tried. */
  judge = (_seat: number, _form: ActionForm): boolean => true;
  private readonly wholes: Wholes;

  constructor(
    { rules, questions }: Executable,
    private readonly memory: Memory,
    private readonly lists: Lists,
    private readonly twins: Twins,
    entries: Entries,
  ) {
    this.wholes = new Wholes(memory, lists, twins);
    const choices = new Set(questions.flatMap(({ step, actions }) => (step.do === "choose" ? actions : [])));
    this.forms = rules.actions.map(({ picks }, action) => {
      const code = entries.actions[action];
      return {
        action,
        isChoice: choices.has(action),
        guards: code.guards,
        attempt: code.attempt,
        picks: picks.map((pick, at): PickForm => {
          const { pushOptions, mayRepeat, comparesTwins, isAsked, mayDecline, min, max, prompt, note } = code.picks[at];
          const type = itemType(pick.from.type);
          const isList = pick.count !== undefined;
          const isChain = isList && freeLocals(pick.from).has(pick.local);
          return {
            pushOptions,
            mayRepeat,
            comparesTwins,
            isAsked,
            mayDecline,
            min,
            max,
            prompt,
            note,
            pick,
            type,
            isOfCards: type.is === "card",
            isAmount: type.is === "number" && !isList && !isOfWholes(pick),
            earlier: cardPicks(picks.slice(0, isList && pick.repeats ? at + 1 : at)),
            isList,
            isWhole: isOfWholes(pick),
            isOrdered: pick.ordered || type.is === "text",
            isChain,
            isCapped: choices.has(action) && !isChain,
            isSet: isList && !pick.ordered && !isChain,
            isSure: at === picks.length - 1 && !code.guards[at + 1] && !isChain && !code.attempt,
            isOptional: pick.optional,
            blank: isList || isOfWholes(pick) ? 0 : noneOf(type),
          };
        }),
      };
    });
  }

  slot(seat: number, at: number): number {
    return seat * this.memory.answerSize + 1 + at;
  }

  /** Starts the action with nothing picked. An action of -1 is a pass. */
  begin(seat: number, action: number): void {
    this.memory.answers[this.slot(seat, -1)] = action + 1;
    if (action >= 0) this.clear(seat, this.forms[action], 0);
  }

  /** Adds an item, or `DONE`, and gives the pick that is then under way. */
  take(seat: number, form: ActionForm, at: number, item: number): number {
    const { answers } = this.memory;
    const slot = this.slot(seat, at);
    if (item !== DONE && form.picks[at].isList) {
      if (this.picked(seat, form, at) >= PLAY_LIMITS.pickItems) this.memory.fail("endless-pick");
      answers[slot] = this.lists.append(answers[slot], item);
      return at;
    }
    if (item !== DONE) answers[slot] = item;
    this.clear(seat, form, at + 1);
    return at + 1;
  }

  /** How many items the pick has so far. */
  picked(seat: number, form: ActionForm, at: number): number {
    return form.picks[at].isList ? this.memory.heap[this.memory.answers[this.slot(seat, at)]] : 0;
  }

  /** Whether the parts of the action's `if` hold that can be told once `done` picks are made. */
  allows(seat: number, form: ActionForm, done: number): boolean {
    const guard = form.guards[done];
    return guard === undefined || guard(seat);
  }

  /** Whether the pick is passed over, because its `if` does not hold. Its only way on is then `DONE`. */
  skips(seat: number, form: ActionForm, at: number): boolean {
    const { isAsked } = form.picks[at];
    return isAsked !== undefined && !isAsked(seat);
  }

  /** The list of items that the pick could add, whether or not they lead to a legal move. */
  remaining(seat: number, form: ActionForm, at: number): number {
    const start = this.lists.open();
    this.pushRemaining(seat, form, at);
    return this.lists.seal(start);
  }

  /** The indexes, from 0, of the items that are not the same option as an earlier one. */
  distinct(seat: number, form: ActionForm, at: number, list: number): number {
    const { heap, scratch } = this.memory;
    const start = this.lists.open();
    this.lists.pushAll(list);
    this.dropRepeats(seat, form, at, start);
    for (let index = 0, kept = start; kept < this.lists.open(); index++) {
      if (heap[list + 1 + index] === scratch[kept]) scratch[kept++] = index;
    }
    return this.lists.seal(start);
  }

  /** Whether the action has any legal move. */
  isAvailable(seat: number, action: number): boolean {
    this.begin(seat, action);
    const form = this.forms[action];
    return this.allows(seat, form, 0) && this.completes(seat, form, 0, 0);
  }

  /** Whether a legal move goes on with this item. A set's further items come from index `floor` on. */
  leadsOn(seat: number, form: ActionForm, at: number, item: number, floor: number): boolean {
    if (form.picks[at].isSure && floor === 0) return true;
    const { answers, registers } = this.memory;
    const slot = this.slot(seat, at);
    const before = answers[slot];
    const heapTop = registers[Register.HeapTop];
    this.memory.burn(TRY);
    const next = this.take(seat, form, at, item);
    const found =
      next === at
        ? this.completes(seat, form, at, form.picks[at].isSet ? floor : 0)
        : this.allows(seat, form, next) && this.completes(seat, form, next, 0);
    answers[slot] = before;
    registers[Register.HeapTop] = heapTop;
    return found;
  }

  /** Pushes every distinct way to go on with the pick, legal or not. */
  pushCandidates(seat: number, form: ActionForm, at: number): void {
    const start = this.lists.open();
    this.pushRemaining(seat, form, at);
    this.dropRepeats(seat, form, at, start);
    if (this.mayEnd) this.lists.push(DONE);
  }

  /** Makes a move at random that opens with this item, if there is one. An action without picks needs no item. */
  finishesAtRandom(seat: number, form: ActionForm, item: number, random: Random): boolean {
    if (form.picks.length === 0) return this.completes(seat, form, 0, 0);
    if (form.attempt) return this.drawsOn(seat, form, 0, item, random);
    if (!this.leadsOn(seat, form, 0, item, 0)) return false;
    this.finishAtRandom(seat, form, this.take(seat, form, 0, item), random);
    return true;
  }

  /** Draws the rest of the move before it is tried, and goes back if it fails. Mostly that is the only trial. */
  private drawsOn(seat: number, form: ActionForm, from: number, item: number, random: Random): boolean {
    const { answers, scratch, registers } = this.memory;
    this.memory.burn(TRY);
    const at = this.take(seat, form, from, item);
    if (at > from && !this.allows(seat, form, at)) return false;
    if (at === form.picks.length) return this.judge(seat, form);
    const slot = this.slot(seat, at);
    const before = answers[slot];
    const start = this.lists.open();
    this.pushCandidates(seat, form, at);
    let count = this.lists.open() - start;
    for (; count > 0; count--) {
      const index = start + (count > 1 ? random.below(count) : 0);
      if (this.drawsOn(seat, form, at, scratch[index], random)) break;
      answers[slot] = before;
      scratch[index] = scratch[start + count - 1];
    }
    registers[Register.ScratchTop] = start;
    return count > 0;
  }

  /** Finishes a move that can be finished, taking each item at random among those that keep it so. */
  private finishAtRandom(seat: number, form: ActionForm, from: number, random: Random): void {
    const { scratch, registers } = this.memory;
    for (let at = from; at < form.picks.length; ) {
      const start = this.lists.open();
      this.pushCandidates(seat, form, at);
      let item = DONE;
      for (let count = this.lists.open() - start; count > 0; count--) {
        const index = start + (count > 1 ? random.below(count) : 0);
        item = scratch[index];
        if (count === 1 || this.leadsOn(seat, form, at, item, 0)) break;
        scratch[index] = scratch[start + count - 1];
      }
      registers[Register.ScratchTop] = start;
      at = this.take(seat, form, at, item);
    }
  }

  private dropRepeats(seat: number, form: ActionForm, at: number, start: number): void {
    const { mayRepeat, comparesTwins, isOfCards, isWhole, earlier } = form.picks[at];
    if (this.lists.open() > this.memory.scratch.length) this.memory.fail("too-much-work", "lists");
    if (!mayRepeat || isWhole || this.lists.open() <= start + 1) return;
    if (comparesTwins && !this.twins.goesByLooks) this.dropBarredTwins(seat, form, at, start);
    this.twins.dropRepeats(start, seat, isOfCards ? earlier : undefined);
  }

  /** A card that leads to no legal move must not stand for a later twin, which may. */
  private dropBarredTwins(seat: number, form: ActionForm, at: number, start: number): void {
    const { mayEnd, twins } = this;
    const { scratch, registers } = this.memory;
    const end = this.lists.open();
    let kept = start;
    for (let index = start; index < end; index++) {
      const card = scratch[index];
      const standsForOthers = !twins.isAmong(card, start, kept, seat) && twins.isAmong(card, index + 1, end, seat);
      if (standsForOthers && !this.leadsOn(seat, form, at, card, 0)) twins.splits++;
      else scratch[kept++] = card;
    }
    registers[Register.ScratchTop] = kept;
    this.mayEnd = mayEnd;
  }

  private pushRemaining(seat: number, form: ActionForm, at: number): void {
    const { scratch, registers } = this.memory;
    const pick = form.picks[at];
    const start = this.lists.open();
    if (this.skips(seat, form, at)) {
      this.needed = 0;
      this.allowed = 0;
      this.mayEnd = true;
      return;
    }
    pick.pushOptions(seat);
    if (this.lists.open() >= scratch.length) this.memory.fail("too-much-work", "lists");
    this.memory.burn(this.lists.open() - start);
    if (pick.isWhole) this.wholes.tidy(start, seat, pick);
    if (pick.pick.typed) this.standIn(seat, form, at, start);
    if (pick.isList) {
      this.measure(seat, form, at, start);
      if (this.allowed === 0 || this.needed > this.allowed) registers[Register.ScratchTop] = start;
    } else {
      this.needed = 1;
      this.allowed = 1;
      this.mayEnd = mayDecline(pick, seat);
    }
  }

  /** Adds the stand-in to the texts that are pushed from `start` on, unless one of them leads to a legal move. */
  private standIn(seat: number, form: ActionForm, at: number, start: number): void {
    for (let index = start; index < this.lists.open(); index++)
      if (this.leadsOn(seat, form, at, this.memory.scratch[index], 0)) return;
    this.lists.push(this.lists.of(textItems(STAND_IN_TEXT)));
  }

  /** For a pick with a count, whose options are pushed from `start` on: drops those used up, and works out its room. */
  private measure(seat: number, form: ActionForm, at: number, start: number): void {
    const { pick, min, max, isChain, isCapped } = form.picks[at];
    const picked = this.picked(seat, form, at);
    if (!pick.repeats) this.lists.drop(start, this.memory.answers[this.slot(seat, at)]);
    const left = this.lists.open() - start;
    let least = left > 0 ? picked + 1 : 1;
    let most = ENDLESS;
    if (pick.count !== "all") {
      const available = (pick.repeats || isChain) && left > 0 ? ENDLESS : picked + left;
      most = Math.min(max(seat), available);
      least = isCapped ? Math.min(min(seat), available) : min(seat);
    }
    // A pick that is under way and cannot end within the limit would run out of work first, and blame that.
    const whole = pick.count === "all" && !isChain ? picked + left : least;
    if (picked > 0 && whole > PLAY_LIMITS.pickItems && whole <= most) this.memory.fail("endless-pick");
    this.needed = Math.max(least - picked, 0);
    this.allowed = Math.max(most - picked, 0);
    this.mayEnd = this.needed === 0 || (picked === 0 && mayDecline(form.picks[at], seat));
  }

  private completes(seat: number, form: ActionForm, at: number, floor: number): boolean {
    if (at === form.picks.length) return form.attempt === undefined || this.judge(seat, form);
    const { heap } = this.memory;
    const pick = form.picks[at];
    const left = this.remaining(seat, form, at);
    const end = heap[left] - (pick.isSet && !pick.pick.repeats ? Math.max(this.needed - 1, 0) : 0);
    if (this.mayEnd && this.leadsOn(seat, form, at, DONE, 0)) return true;
    // The first item is no repeat, and mostly settles it.
    if (floor === 0 && end > 0 && this.leadsOn(seat, form, at, heap[left + 1], 0)) return true;
    const indexes = this.distinct(seat, form, at, left);
    for (let i = 1; i <= heap[indexes] && heap[indexes + i] < end; i++) {
      const index = heap[indexes + i];
      if (index > 0 && index >= floor && this.leadsOn(seat, form, at, heap[left + 1 + index], index)) return true;
    }
    return false;
  }

  private clear(seat: number, { picks }: ActionForm, at: number): void {
    if (at < picks.length) this.memory.answers[this.slot(seat, at)] = picks[at].blank;
  }
}

function mayDecline(pick: PickForm, seat: number): boolean {
  return pick.isOptional && (pick.mayDecline === undefined || pick.mayDecline(seat));
}

function cardPicks(picks: Pick[]): EarlierPick[] {
  return picks.flatMap((pick, at) =>
    itemType(pick.from.type).is === "card" ? { at, isList: !!pick.count || isOfWholes(pick) } : [],
  );
}
