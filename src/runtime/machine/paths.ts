import { builtInValue } from "../../rules/tables.ts";
import { Piece } from "./layout.ts";
import type { Machine } from "./machine.ts";
import { Register } from "./memory.ts";
import { type ActionForm, DONE } from "./move-builder.ts";
import { PASS } from "./questions.ts";
import { END_OF_TEXT, narrowed, type Whole } from "./wholes.ts";

/**
 * A move, or the start of one: an action's index or `PASS`, then the items picked. `DONE` ends a pick that
 * could have gone on; one that cannot ends by itself, and one that is passed over leaves no trace. A meld is
 * its items, and a text is its code points and `END_OF_TEXT`.
 */
export type Path = readonly number[];

export interface MoveNode {
  /** The pick under way, or -1 while no action is chosen. */
  at: number;
  /** What may come next. It is empty once the move is whole. */
  next: number[];
  /** Items that are among the pick's options, but lead to no legal move. */
  barred: number[];
  /** Those of `next` that are on offer only because cards that look alike are told apart. */
  toldApart?: number[];
  /** In a pick of wholes: what each legal one still lacks. */
  lists?: number[][];
  picked: number;
  min: number;
  max: number;
}

/** Walks the tree of a seat's legal moves at the open question. */
export class Paths {
  constructor(private readonly machine: Machine) {}

  /** With `inOrder`, a set's items come in one order only, so that each whole move has one path. */
  node(seat: number, path: Path, inOrder = false): MoveNode {
    const { twins, questions, question } = this.machine;
    const look = (): MoveNode =>
      this.machine.inspect(() =>
        path.length === 0 ? this.actions(seat) : this.items(seat, path, this.write(seat, path), inOrder),
      );
    const { splits } = twins;
    const node = look();
    if (twins.splits === splits) return node;
    const plain = new Set(twins.byLooks(look).next);
    // A seat that is asked only to keep a secret, and has no move by the cards' looks, passes as it always did.
    const onlyPasses = path.length === 0 && plain.has(PASS) && plain.size === 1;
    if (onlyPasses && question?.mayFindNothing && questions.maySkip(question)) return { ...node, next: [PASS] };
    return { ...node, toldApart: node.next.filter((item) => !plain.has(item)) };
  }

  /** The actions with which the seat may interrupt the open question. */
  interruptions(seat: number): MoveNode {
    const { machine } = this;
    const { builder, question, program, memory } = machine;
    const node: MoveNode = { at: -1, next: [], barred: [], picked: 0, min: 1, max: 1 };
    if (!question || question.mode === "pause" || program.rules.seats[seat - 1] === undefined) return node;
    const isIn = memory.state[program.layout.values[builtInValue("eliminated")] + seat] === 0;
    memory.registers[Register.Position] = question.position;
    for (const action of program.anytime.filter((one) => machine.interrupts(seat, one)))
      (isIn && machine.inspect(() => builder.isAvailable(seat, action)) ? node.next : node.barred).push(action);
    return node;
  }

  /** The cards in this one's place that are the same option after `path`, itself included. */
  twinsOf(seat: number, path: Path, card: number): number[] {
    const { twins, builder, pieces, memory } = this.machine;
    return this.machine.inspect(() => {
      const { earlier } = builder.forms[path[0]].picks[this.write(seat, path)[0]];
      return twins.of(card, pieces.cardsIn(memory.state[card + Piece.Place]), seat, earlier);
    });
  }

  /** Every whole move. The machine must be at the same question whenever the next is asked for. */
  *all(seat: number, path: Path = []): Generator<Path> {
    const { next } = this.node(seat, path, true);
    if (next.length === 0 && path.length > 0) yield path;
    for (const item of next) {
      const longer = [...path, item];
      if (this.surelyEnds(longer)) yield longer;
      else yield* this.all(seat, longer);
    }
  }

  /** How many moves `all` would give. */
  count(seat: number, path: Path = []): number {
    const { next } = this.node(seat, path, true);
    if (next.length === 0) return path.length > 0 ? 1 : 0;
    if (path.length > 0 && this.hasAllPicks(path[0], path.length)) return next.length;
    return next.reduce((sum, item) => sum + this.count(seat, [...path, item]), 0);
  }

  /** True of most whole moves, and cheaper than a look at their node. */
  surelyEnds(path: Path): boolean {
    return path[0] === PASS || this.hasAllPicks(path[0], path.length - 1);
  }

  /** Whether a legal move goes on with this text, where the path has come to a pick that is typed. */
  allowsTyping(seat: number, path: Path, text: readonly number[]): boolean {
    const { builder, lists } = this.machine;
    return this.machine.inspect(() =>
      builder.leadsOn(seat, builder.forms[path[0]], this.write(seat, path)[0], lists.of(text), 0),
    );
  }

  /** Whether a legal move goes on with this very item, which the node may leave out for a twin or as one of many numbers. */
  allowsItem(seat: number, path: Path, item: number): boolean {
    const { builder, lists } = this.machine;
    return this.machine.inspect(() => {
      const [form, [at]] = [builder.forms[path[0]], this.write(seat, path)];
      const { between } = form.picks[at].pick;
      const isOffered = between
        ? between.min <= item && item <= between.max
        : lists.items(builder.remaining(seat, form, at)).includes(item);
      return isOffered && builder.leadsOn(seat, form, at, item, 0);
    });
  }

  /** Writes the path into the seat's answers, and gives the pick under way with the index its set goes on from. */
  write(seat: number, path: Path): [at: number, floor: number] {
    const { builder, lists } = this.machine;
    builder.begin(seat, path[0]);
    const form = builder.forms[path[0]];
    let at = path[0] === PASS ? 0 : this.nextAsked(seat, form, 0);
    let floor = 0;
    for (let i = 1; i < path.length; i++) {
      if (form.picks[at].isWhole && path[i] !== DONE) {
        const [address, length] = this.wholeAt(seat, form, at, path.slice(i));
        if (length === undefined) {
          this.machine.memory.answers[builder.slot(seat, at)] = address;
          break;
        }
        at = this.nextAsked(seat, form, builder.take(seat, form, at, address));
        i += length - 1;
        continue;
      }
      const isSet = form.picks[at].isSet && path[i] !== DONE;
      floor = isSet ? lists.items(builder.remaining(seat, form, at)).indexOf(path[i]) : 0;
      const next = builder.take(seat, form, at, path[i]);
      at = next === at && this.endsByItself(seat, form, at) ? builder.take(seat, form, at, DONE) : next;
      at = this.nextAsked(seat, form, at);
      if (at < form.picks.length && builder.picked(seat, form, at) === 0) floor = 0;
    }
    return [at, floor];
  }

  /** The whole move in the seat's answers, as `Questions.answer` leaves it. */
  read(seat: number): Path {
    const { builder, lists, memory } = this.machine;
    const action = memory.answers[builder.slot(seat, -1)] - 1;
    if (action === PASS) return [PASS];
    const form = builder.forms[action];
    const path = [action];
    form.picks.forEach(({ isList, isWhole, type }, at) => {
      if (builder.skips(seat, form, at)) return;
      const answer = memory.answers[builder.slot(seat, at)];
      if (isWhole) path.push(...this.spelling(seat, form, at, answer));
      else if (!isList) path.push(answer === 0 && type.is !== "number" && type.is !== "flag" ? DONE : answer);
      else if (answer === 0 || !this.endsByItself(seat, form, at)) path.push(...lists.items(answer), DONE);
      else path.push(...lists.items(answer));
    });
    return path;
  }

  /** The whole that these items open with, and how many of them it takes. If they stop short, the list of them. */
  private wholeAt(seat: number, form: ActionForm, at: number, items: Path): [address: number, length?: number] {
    const { lists } = this.machine;
    const { type, isOrdered } = form.picks[at];
    if (type.is === "text") {
      const end = items.indexOf(END_OF_TEXT);
      return end < 0 ? [lists.of(items)] : [lists.of(items.slice(0, end)), end + 1];
    }
    let wholes = this.wholes(seat, form, at);
    for (const [index, item] of items.entries()) {
      if (item !== DONE) wholes = narrowed(wholes, item, isOrdered);
      const complete = wholes.find(({ rest }) => rest.length === 0);
      if (complete && (item === DONE || wholes.length === 1)) return [complete.address, index + 1];
    }
    return [lists.of(items)];
  }

  /** The items by which a path names this whole. */
  private spelling(seat: number, form: ActionForm, at: number, address: number): Path {
    const items = this.machine.lists.items(address);
    if (address === 0) return [DONE];
    if (form.picks[at].type.is === "text") return [...items, END_OF_TEXT];
    return [...items, DONE].slice(0, this.wholeAt(seat, form, at, [...items, DONE])[1]);
  }

  private wholes(seat: number, form: ActionForm, at: number): Whole[] {
    const { builder, lists } = this.machine;
    const end = form.picks[at].type.is === "text" ? [END_OF_TEXT] : [];
    const addresses = lists.items(builder.remaining(seat, form, at));
    return addresses.map((address) => ({ address, rest: [...lists.items(address), ...end] }));
  }

  private nextAsked(seat: number, form: ActionForm, from: number): number {
    const { builder } = this.machine;
    let at = from;
    while (at < form.picks.length && builder.skips(seat, form, at)) at = builder.take(seat, form, at, DONE);
    return at;
  }

  private hasAllPicks(action: number, items: number): boolean {
    const { picks } = this.machine.builder.forms[action];
    return items === picks.length && !picks.some(({ isList, isWhole }) => isList || isWhole);
  }

  private endsByItself(seat: number, form: ActionForm, at: number): boolean {
    const { builder } = this.machine;
    return builder.remaining(seat, form, at) === 0 && builder.mayEnd;
  }

  private actions(seat: number): MoveNode {
    const { builder, question, questions, memory } = this.machine;
    const node: MoveNode = { at: -1, next: [], barred: [], picked: 0, min: 1, max: 1 };
    if (!question) return node;
    memory.registers[Register.Position] = question.position;
    for (const action of question.actions) (builder.isAvailable(seat, action) ? node.next : node.barred).push(action);
    if (questions.offersPass(question, seat) || node.next.length === 0) node.next.push(PASS);
    return node;
  }

  private items(seat: number, [action]: Path, [at, floor]: [number, number], inOrder: boolean): MoveNode {
    const { builder, memory } = this.machine;
    const node: MoveNode = { at, next: [], barred: [], picked: 0, min: 0, max: 0 };
    const form = builder.forms[action];
    if (action === PASS || at === form.picks.length) return node;
    if (form.picks[at].isWhole) return this.itemsOfWholes(seat, form, at, inOrder);
    const left = builder.remaining(seat, form, at);
    const { mayEnd, needed, allowed } = builder;
    node.picked = builder.picked(seat, form, at);
    node.min = node.picked + needed;
    node.max = node.picked + allowed;
    const { heap } = memory;
    const indexes = builder.distinct(seat, form, at, left);
    for (let i = 1; i <= heap[indexes]; i++) {
      const index = heap[indexes + i];
      if (inOrder && index < floor) continue;
      const item = heap[left + 1 + index];
      const isLegal = builder.leadsOn(seat, form, at, item, inOrder && form.picks[at].isSet ? index : 0);
      (isLegal ? node.next : node.barred).push(item);
    }
    if (mayEnd) (builder.leadsOn(seat, form, at, DONE, 0) ? node.next : node.barred).push(DONE);
    return node;
  }

  private itemsOfWholes(seat: number, form: ActionForm, at: number, isListing: boolean): MoveNode {
    const { builder, lists, memory } = this.machine;
    const { isOrdered } = form.picks[at];
    const picked = lists.items(memory.answers[builder.slot(seat, at)]);
    const wholes = picked.reduce((left, item) => narrowed(left, item, isOrdered), this.wholes(seat, form, at));
    const declining = builder.mayEnd && picked.length === 0 ? [{ address: DONE, rest: [] }] : [];
    const isNamedInOrder = ({ address }: Whole): boolean =>
      picked.every((item, index) => memory.heap[address + 1 + index] === item);
    const options = [...(isListing ? wholes.filter(isNamedInOrder) : wholes), ...declining];
    const legal = options.filter(({ address }) => builder.leadsOn(seat, form, at, address, 0));
    const onward = (some: Whole[]): Set<number> =>
      new Set([
        ...some.flatMap(({ rest }) => (isOrdered || isListing ? rest.slice(0, 1) : rest)),
        ...(some.some(({ rest }) => rest.length === 0) ? [DONE] : []),
      ]);
    const next = onward(legal);
    const sizes = wholes.map(({ rest }) => picked.length + rest.length).sort((a, b) => a - b);
    return {
      at,
      next: [...next],
      barred: [...onward(options)].filter((item) => !next.has(item)),
      lists: legal.map(({ rest }) => rest).filter((rest) => rest.length > 0),
      picked: picked.length,
      min: sizes[0] ?? 0,
      max: sizes.at(-1) ?? 0,
    };
  }
}
