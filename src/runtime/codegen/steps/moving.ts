import type { Expr } from "../../../rules/expression.ts";
import { isList, NO_NUMBER } from "../../../rules/layout.ts";
import { cellsIn } from "../../../rules/places.ts";
import type { Step, StepOf } from "../../../rules/step.ts";
import { itemType, listOf, NUMBER, type Scalar } from "../../../rules/types.ts";
import { targetsOf } from "../../../rules/walk.ts";
import { type BitBoard, Header, Piece } from "../../machine/layout.ts";
import { Register } from "../../machine/memory.ts";
import { flag, type Js, js, literalOf, type Writer } from "../code.ts";
import { build, each, eachStored, list, push } from "../expressions/lists.ts";
import { datum, number } from "../expressions/scalars.ts";
import { allocate, freeing, type JsScope } from "../scope.ts";
import { assignList, eachHolder } from "./assignments.ts";
import type { RoutineCall, RoutineWriter } from "./routine.ts";

export function move({ cards, to, onto, bottom }: StepOf<"move">, scope: JsScope): void {
  const goal = scope.out.variable(datum(onto ?? to, scope));
  const how = onto ? js`moveOnto` : js`move`;
  // Cards that go underneath keep their order.
  const ordered: Expr = bottom && isList(cards.type) ? { op: "reversed", type: cards.type, args: [cards] } : cards;
  eachFixed(ordered, scope, (card) => scope.out.line(js`pieces.${how}(${card}, ${goal}, ${flag(bottom)});`));
}

export function remove({ cards }: StepOf<"remove">, scope: JsScope): void {
  eachFixed(cards, scope, (card) => scope.out.line(js`pieces.remove(${card});`));
}

export function shuffle({ places }: StepOf<"shuffle">, scope: JsScope): void {
  eachFixed(places, scope, (place) => scope.out.line(js`dealer.shuffle(${place});`));
}

export function lay({ cards, to, x, y, downBy }: StepOf<"lay">, scope: JsScope): void {
  const args = [list(cards, scope), ...[to, x, y].map((part) => datum(part, scope)), downBy ? datum(downBy, scope) : 0];
  scope.out.line(js`handler.lay(${args});`);
}

export function reorder({ how, cards, position }: StepOf<"reorder">, scope: JsScope): void {
  const method = { insert: js`insert`, reverse: js`reverse`, mix: js`mix`, cut: js`cut` }[how];
  scope.out.line(js`handler.${method}(${[list(cards, scope), position ? number(position, scope) : 0]});`);
}

export function deal({ count, from, to, bottom, into }: StepOf<"deal">, scope: JsScope): void {
  const source = from.type.is === "place" ? [datum(from, scope), 0] : [0, list(from, scope)];
  const args = [count ? number(count, scope) : NO_NUMBER, ...source, list(to, scope), flag(bottom)];
  const dealt = allocate(scope, js`dealer.deal(${args})`);
  if (into) assignList(into, dealt, scope);
}

export function create(step: StepOf<"create">, scope: JsScope): void {
  const { kinds, count, places, into } = step;
  const owner = (scope.unit.rules.revision === 1 && step.ownerAtFirst) || step.owner;
  const { out } = scope;
  const [copies, seat] = [out.once(number(count, scope)), out.once(datum(owner, scope))];
  const fixedKinds = out.once(isList(kinds.type) ? list(kinds, scope) : datum(kinds, scope));
  const makeAll = (keep: (card: Js) => void): void => {
    const makeIn = (place: Js): void => {
      const make = (kind: Js): void => {
        const one = (): void => keep(createOne(kind, place, seat, itemType(places.type), scope));
        const left = out.name();
        if (literalOf(copies) === 1) one();
        else out.block(js`for (var ${left} = ${copies}; ${left} > 0; ${left}--)`, one);
      };
      if (isList(kinds.type)) eachStored(fixedKinds, scope, make);
      else out.branch(js`${fixedKinds} !== 0`, () => make(fixedKinds));
    };
    if (isList(places.type)) eachStored(list(places, scope), scope, makeIn);
    else makeIn(out.once(datum(places, scope)));
  };
  const listAll = (): void => makeAll((card) => push(card, scope));
  if (into) assignList(into, build(scope, listAll), scope);
  else makeAll(() => {});
}

/** On a bit board this is most of a move, so the usual case is written out with its addresses known. */
function createOne(kind: Js, place: Js, owner: Js, placeType: Scalar, { unit, out }: JsScope): Js {
  const { layout, rules } = unit;
  const general = js`pieces.create(${kind}, ${place}, ${owner})`;
  const board = placeType.is === "place" ? layout.bitBoards.get(placeType.zone ?? -1) : undefined;
  if (!board || rules.onMove !== undefined || layout.pieceSize > Piece.State) return out.variable(general);

  const [card, cell] = [out.variable(js`S[${Header.Size}]`), out.variable(js`${place} - ${board.firstPlace}`)];
  const isFree = js`${cell} >>> 0 < ${cellsIn(rules.zones[board.zone])} && S[${layout.counts} + ${place}] === 0`;
  const words = [
    [Piece.Kind, kind],
    [Piece.Place, place],
    [Piece.Owner, owner],
    [Piece.Next, 0],
    [Piece.Previous, 0],
    [Piece.FaceUp, NO_NUMBER],
    [Piece.Anonymous, 0],
  ];
  const lay = (): void => {
    out.line(js`S[${Header.Size}] = ${card} + ${layout.pieceSize};`);
    for (const [offset, start] of words) out.line(js`S[${card} + ${offset}] = ${start};`);
    out.line(
      js`S[${layout.bottoms} + ${place}] = S[${layout.tops} + ${place}] = ${card}; S[${layout.counts} + ${place}] = 1;`,
    );
    for (const [word, bit] of wordsToMark(board, cell, out))
      out.line(js`S[${word}] |= ${bit}; S[${word} + (${owner} + 1) * ${board.words}] |= ${bit};`);
  };
  out.branch(js`!TRACING && ${isFree} && ${card} < S.length`, lay, () => out.line(js`${card} = ${general};`));
  return card;
}

/** Of two words it writes both, because the next mask would have to wait for an address that comes of a random draw. */
function wordsToMark({ address, words }: BitBoard, cell: Js, out: Writer): [word: Js, bit: Js][] {
  const bit = out.variable(js`1 << ${cell}`);
  if (words !== 2) return [[words === 1 ? js`${address}` : js`${address} + (${cell} >> 5)`, bit]];
  const high = out.variable(js`${bit} & -(${cell} >> 5)`);
  return [
    [js`${address}`, out.variable(js`${bit} ^ ${high}`)],
    [js`${address + 1}`, high],
  ];
}

export function roll({ sides, count, by, into }: StepOf<"roll">, scope: JsScope): void {
  const { out } = scope;
  const seat = out.once(datum(by, scope));
  const dice = allocate(scope, js`dealer.roll(${sides}, ${count ? number(count, scope) : 1})`);
  assignList(into, dice, scope, false);
  out.branch(js`TRACING`, () => {
    const value = "value" in into ? into : undefined;
    eachHolder(value, scope, (holder) =>
      out.line(js`tracer.rolled(${seat}, ${dice}, ${value?.value ?? -1}, ${holder});`),
    );
  });
}

/** Runs a step that moves cards, then tells the seats and the game's triggers. */
export function moving(step: Step, routine: RoutineWriter, write: () => void): void {
  const { unit, out } = routine;
  if (targetsOf(step).length > 0) write();
  else freeing(routine, () => void write());
  out.line(js`if (TRACING) tracer.moved();`);
  const { onMove } = unit.rules;
  if (onMove === undefined) return;
  const numbers = listOf(NUMBER);
  routine.holding("moves", numbers, allocate(routine, js`pieces.takeMoves()`), (moves) =>
    routine.holding("heard", NUMBER, js`0`, (heard) =>
      routine.forever((exit) => {
        out.line(js`if (${heard} >= H[${moves}] || R[${Register.Editing}] !== 0) ${exit}`);
        out.line(js`${heard} += 3;`);
        const args = [2, 1, 0].map((back) => js`H[${moves} + ${heard} - ${back}]`);
        routine.call(step, routineCall(onMove, args, routine));
      }),
    ),
  );
}

export function routineCall(index: number, args: Js[], { unit }: JsScope): RoutineCall {
  return { name: js`routine${index}`, key: unit.rules.routines[index].name, args, mayStop: unit.routineMayStop(index) };
}

/** Loops over what the items are now, whatever the loop then does to them. */
function eachFixed(items: Expr, scope: JsScope, visit: (item: Js) => void): void {
  if (isList(items.type)) eachStored(list(items, scope), scope, visit);
  else each(items, scope, visit);
}
