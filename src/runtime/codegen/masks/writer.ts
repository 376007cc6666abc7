import type { Board } from "../../../rules/zone.ts";
import { neighborOf, offsetOf, sidesOf } from "../../machine/boards.ts";
import type { BitBoard } from "../../machine/layout.ts";
import { type Js, joined, js, literalOf } from "../code.ts";
import { cleanTest, datum } from "../expressions/scalars.ts";
import type { JsScope } from "../scope.ts";
import { mayBeNone } from "../simplify/shapes.ts";
import type { Mask } from "./plan.ts";

const SIGNS = { and: js`&`, or: js`|`, xor: js`^` };

/** Writes the operations on whole planes that make up a mask. Everything it writes lies in one block. */
export class MaskWriter {
  private readonly shape: Board;
  private readonly all: Js[];
  /** What is already in variables, so that eight directions share their common parts. */
  private readonly written = new Map<Js, Js>();
  private readonly masks = new Map<Mask, Js[]>();

  constructor(
    private readonly board: BitBoard,
    private readonly scope: JsScope,
  ) {
    this.shape = scope.unit.rules.zones[board.zone].board as Board;
    this.all = this.fixed(() => true);
  }

  zip(left: Js[], operator: Js, right: Js[]): Js[] {
    return left.map((word, at) => {
      if (operator === "&" && (literalOf(word) === 0 || literalOf(right[at]) === 0)) return js`0`;
      if (literalOf(word) === (operator === "&" ? -1 : 0)) return this.scope.out.once(right[at]);
      return this.scope.out.variable(js`${word} ${operator} ${right[at]}`);
    });
  }

  /** The cells whose neighbour that way is one of these. */
  shift(words: Js[], direction: number): Js[] {
    return this.zip(this.staysOn(direction, 1), js`&`, this.slide(words, direction, 1));
  }

  /** The cells from which so many steps that way stay on the board. */
  staysOn(direction: number, steps: number): Js[] {
    return this.fixed((cell) => {
      let at = cell;
      for (let step = 0; step < steps && at >= 0; step++) at = neighborOf(this.shape, at, direction);
      return at >= 0;
    });
  }

  /** Gives each cell the bit that lies so many steps that way, which is rubbish where they leave the board. */
  slide(words: Js[], direction: number, steps: number): Js[] {
    const [columns, rows] = offsetOf(this.shape, direction) ?? [0, 0];
    const distance = (rows * this.shape.columns + columns) * steps;
    const [whole, part] = [distance >> 5, distance & 31];
    return words.map((_, at) => {
      const [low, high] = [words[at + whole], part === 0 ? undefined : words[at + whole + 1]];
      const halves = [...(low ? [js`${low} >>> ${part}`] : []), ...(high ? [js`${high} << ${32 - part}`] : [])];
      return halves.length === 0 ? js`0` : js`(${joined(halves, js` | `)} | 0)`;
    });
  }

  assign(variables: Js[], words: Js[]): void {
    for (const [at, variable] of variables.entries()) this.scope.out.line(js`${variable} = ${words[at]};`);
  }

  write(mask: Mask): Js[] {
    const words = this.masks.get(mask) ?? this.writeAnew(mask);
    this.masks.set(mask, words);
    return words;
  }

  private writeAnew(mask: Mask): Js[] {
    const { scope, board, all } = this;
    switch (mask.is) {
      case "fixed":
        return this.fixed(mask.has);
      case "occupied":
        return all.map((_, at) => this.shared(js`S[${board.address + at}]`));
      case "owned": {
        const owner = this.shared(datum(mask.by, scope));
        const plane = this.shared(js`${board.address + board.words} + ${owner} * ${board.words}`);
        if (!mayBeNone(mask.by)) return all.map((_, at) => this.shared(js`S[${plane} + ${at}]`));
        return all.map((_, at) =>
          this.shared(js`S[${plane} + ${at}] ^ (S[${board.address + at}] & (${owner} - 1) >> 31)`),
        );
      }
      case "when": {
        const flag = this.shared(js`(${cleanTest(mask.flag, scope)} ? -1 : 0)`);
        return all.map((word) => this.shared(js`${flag} & ${word}`));
      }
      case "not":
        return this.combine(all, js`^`, this.write(mask.of));
      case "and":
      case "or":
      case "xor":
        return this.combine(this.write(mask.left), SIGNS[mask.is], this.write(mask.right));
      case "beside":
        return this.shift(this.write(mask.of), mask.direction);
      case "facing":
        return this.facing(this.write(mask.stop), this.write(mask.of), mask.direction);
      case "flood":
        return this.flood(this.write(mask.from), this.write(mask.through));
    }
  }

  private flood(from: Js[], through: Js[]): Js[] {
    const { out } = this.scope;
    const [found, front] = [from, from].map((words) => words.map((word) => out.variable(word)));
    out.block(js`while (${isAnySet(front)})`, () => {
      const around = sidesOf(this.shape).map((direction) => this.shift(front, direction));
      const beside = around.reduce((left, right) => this.zip(left, js`|`, right));
      const fresh = this.zip(beside, js`&`, through).map((word, at) => js`${word} & ~${found[at]}`);
      this.assign(front, fresh);
      this.assign(found, this.zip(found, js`|`, front));
    });
    return found;
  }

  /** Spreads back from the wanted stops, through cells that are no stop. */
  private facing(stop: Js[], wanted: Js[], direction: number): Js[] {
    const { out } = this.scope;
    const open = this.combine(this.all, js`^`, stop);
    const found = this.shift(this.combine(stop, js`&`, wanted), direction).map((word) => out.variable(word));
    const front = this.zip(found, js`&`, open).map((word) => out.variable(word));
    // Two steps go in a round, because the processor cannot foresee how many there are.
    out.block(js`do`, () => {
      for (let step = 0; step < 2; step++) {
        const next = this.shift(front, direction);
        this.assign(found, this.zip(found, js`|`, next));
        this.assign(front, this.zip(next, js`&`, open));
      }
    });
    out.line(js`while (${isAnySet(front)});`);
    return found;
  }

  private combine(left: Js[], operator: Js, right: Js[]): Js[] {
    return left.map((word, at) => this.shared(js`${word} ${operator} ${right[at]}`));
  }

  private shared(code: Js): Js {
    const name = this.written.get(code) ?? this.scope.out.once(code);
    this.written.set(code, name);
    return name;
  }

  private fixed(has: (cell: number) => boolean): Js[] {
    const words = new Int32Array(this.board.words);
    for (const cell of this.shape.cells.keys()) if (has(cell)) words[cell >> 5] |= 1 << cell;
    return Array.from(words, (word) => js`${word}`);
  }
}

export function isAnySet(words: Js[]): Js {
  return js`((${joined(words, js` | `)}) !== 0)`;
}
