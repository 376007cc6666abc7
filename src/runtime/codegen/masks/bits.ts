import type { Expr } from "../../../rules/expression.ts";
import { cellsIn } from "../../../rules/places.ts";
import { SLICE } from "../../machine/bits.ts";
import { AXES } from "../../machine/boards.ts";
import type { BitBoard } from "../../machine/layout.ts";
import { type Js, joined, js, literalOf } from "../code.ts";
import { type JsScope, loop } from "../scope.ts";
import { type Filter, type Mask, planFilter } from "./plan.ts";
import { isAnySet, MaskWriter } from "./writer.ts";

/** A set of cells, as one piece of code for each of the board's words. Bits past the last cell are 0. */
export interface Bits {
  board: BitBoard;
  words: Js[];
}

/** The list as bits, if all its conditions allow that. It is for readers to whom order is nothing. */
export function bitsOf(list: Expr, scope: JsScope): Bits | undefined {
  const filter = planFilter(list, scope.unit);
  return filter?.rest.length === 0 ? written(filter, scope) : undefined;
}

/** The bits that pass those conditions that allow it, in the list's order, and the other conditions. */
export function filterBits(list: Expr, scope: JsScope): { bits: Bits; rest: Expr[] } | undefined {
  const filter = planFilter(list, scope.unit);
  return filter?.isInOrder ? { bits: written(filter, scope), rest: filter.rest } : undefined;
}

function written({ board, mask }: Filter, scope: JsScope): Bits {
  return { board, words: new MaskWriter(board, scope).write(mask) };
}

/** Whether the list has a cell, if it is all bits. Of several ways to be in it, the first that finds one ends the search. */
export function anyBit(list: Expr, scope: JsScope): Js | undefined {
  const filter = planFilter(list, scope.unit);
  if (filter?.rest.length !== 0) return undefined;
  const { out } = scope;
  const writer = new MaskWriter(filter.board, scope);
  const ways = waysInto(filter.mask);
  if (ways.length === 1) return isAnySet(writer.write(filter.mask));
  const isFound = out.variable(js`true`);
  out.exitable((exit) => {
    for (const way of ways) out.line(js`if (${isAnySet(writer.write(way))}) ${exit}`);
    out.line(js`${isFound} = false;`);
  });
  return isFound;
}

/** Masks whose union is this one. */
function waysInto(mask: Mask): Mask[] {
  if (mask.is === "or") return [...waysInto(mask.left), ...waysInto(mask.right)];
  if (mask.is !== "and" || mask.right.is !== "or") return [mask];
  return waysInto(mask.right).map((right) => ({ ...mask, right }));
}

export function bitCount({ words }: Bits): Js {
  const counts = words.map((word) => js`countBits(${word})`);
  return js`(${joined(counts, js` + `)})`;
}

export function eachBit({ board, words }: Bits, scope: JsScope, visit: (cell: Js) => void): void {
  const { out } = scope;
  const [index, rest] = [out.variable(js`0`), out.name()];
  const word = words.reduceRight((later, code, at) => js`${index} === ${at} ? ${code} : ${later}`);
  out.block(js`for (; ${index} < ${words.length}; ${index}++)`, () =>
    loop(scope, js`16`, js`for (var ${rest} = ${word}; ${rest} !== 0; ${rest} &= ${rest} - 1)`, () =>
      visit(out.variable(js`${board.firstPlace} + ${index} * 32 + lowestBit(${rest})`)),
    ),
  );
}

/**
 * One of the cells, drawn as `Questions.answer` would draw it. The set is not empty.
 * It goes by tables and has no branch, because the processor cannot foresee a random draw.
 */
export function randomCell({ board, words }: Bits, { unit, out }: JsScope): Js {
  const cells = cellsIn(unit.rules.zones[board.zone]);
  const slices = words.flatMap((word, at) =>
    [0, SLICE, 2 * SLICE]
      .filter((bit) => at * 32 + bit < cells)
      .map((bit) => {
        const bits = out.variable(js`${word} >>> ${bit} & ${2 ** SLICE - 1}`);
        return { first: at * 32 + bit, bits, count: out.variable(js`SLICE_COUNTS[${bits}]`) };
      }),
  );
  const counts = slices.map(({ count }) => count);
  const n = out.variable(js`moveRandom.below(${joined(counts, js` + `)})`);
  // These end up as the slice that holds the cell, its first place, and how many of the cells lie before it.
  const [bits, first, skipped] = [slices[0].bits, js`${board.firstPlace}`, js`0`].map((start) => out.variable(start));
  const passed = out.variable(js`0`);
  slices.slice(1).forEach((next, at) => {
    const last = slices[at];
    const isPast = out.variable(js`(${passed} += ${last.count}) - 1 - ${n} >> 31`);
    out.line(js`${bits} ^= (${last.bits} ^ ${next.bits}) & ${isPast};`);
    out.line(js`${first} += ${next.first - last.first} & ${isPast}; ${skipped} += ${last.count} & ${isPast};`);
  });
  return js`${first} + SLICE_BITS[${bits} * ${SLICE} + ${n} - ${skipped}]`;
}

/** Runs double in length at each step. Those that would cross an edge are struck out once, at the end. */
export function hasLine(bits: Bits, length: number, scope: JsScope): Js {
  if (length < 1) return js`true`;
  const writer = new MaskWriter(bits.board, scope);
  const starts = AXES.flatMap((axis) => {
    const fits = writer.staysOn(axis, length - 1);
    if (fits.every((word) => literalOf(word) === 0)) return [js`0`];
    let run = bits.words;
    for (let covered = 1; covered < length; covered = Math.min(covered * 2, length)) {
      run = writer.zip(run, js`&`, writer.slide(run, axis, Math.min(covered, length - covered)));
    }
    return writer.zip(fits, js`&`, run);
  });
  return isAnySet(starts);
}

export function longestLine(bits: Bits, scope: JsScope): Js {
  const { out } = scope;
  const writer = new MaskWriter(bits.board, scope);
  const longest = out.variable(js`0`);
  for (const axis of AXES) {
    const run = bits.words.map((word) => out.variable(word));
    const length = out.variable(js`0`);
    out.block(js`for (; ${isAnySet(run)}; ${length}++)`, () =>
      writer.assign(run, writer.zip(run, js`&`, writer.shift(run, axis))),
    );
    out.line(js`if (${length} > ${longest}) ${longest} = ${length};`);
  }
  return longest;
}
