// The built-in functions of pieces that cover several cells. They read the cards' plain fields.
import { BLANK, FILLED, inCorner, type LatticePoint, plot } from "../../model/shape.ts";
import type { Expr } from "../../rules/expression.ts";
import { type Constant, KIND, listOf, NUMBER, PLACE } from "../../rules/types.ts";
import { isHexagonal } from "../../rules/zone.ts";
import { FILE_LIMITS } from "../limits.ts";
import { op } from "../program/build.ts";
import type { Program, Row } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { checkLimit, fail, failQuietly } from "../report.ts";
import { quote } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import { isMapping, positionOf, readFlag, Text } from "../yaml/nodes.ts";
import { lowerCells } from "./boards.ts";
import { type DrawnSign, readFigure, readRows } from "./drawings.ts";
import { lowerAs } from "./lower.ts";
import { demand } from "./mismatch.ts";

/** The ways that a piece can lie wholly on some cells, each as the list of those that it covers. */
export function placements(scope: Scope, [piece, within, covering]: Ast[]): Expr {
  const { program } = scope;
  const cellsOf = (ast: Ast): Expr => demand(program, lowerCells(scope, ast), listOf(PLACE), ast);
  const cells = cellsOf(within);
  const boards = [program.zoneOf(cells.type) ?? program.rules.zones].flat().flatMap(({ board }) => board ?? []);
  const [isHex, ...others] = new Set(boards.filter(({ shape }) => shape !== "map").map(isHexagonal));
  if (isHex === undefined || others.length > 0) {
    const message = `A shape lies on squares or on hexagons, and it is not clear which ${quote(within.source)} are.`;
    fail(within.at, "wrong-type", message, "Take the cells from one board that has a `grid` or a `hex`.");
  }
  const ways = perShape(scope, piece, `ways on ${isHex ? "hexagons" : "squares"}`, listOf(NUMBER), (shape, row) => {
    const squares = plot(readFigure(shape, isHex), isHex);
    const steps = waysToLie(squares, isHex, mayBe(row, "turns"), mayBe(row, "flips")).flat();
    return [squares.length, ...steps.flatMap(({ x, y }) => [x, y])];
  });
  return op("placements", listOf(cells.type), ways, cells, covering ? cellsOf(covering) : cells);
}

export function area(scope: Scope, [piece]: Ast[]): Expr {
  return perShape(scope, piece, "area", NUMBER, (shape) => squaresIn(shape).length);
}

/** Reads a field that is worked out from each kind's `shape`. */
function perShape(
  scope: Scope,
  piece: Ast,
  name: string,
  type: Expr["type"],
  read: (shape: Text | Text[], row: Row) => Constant,
): Expr {
  const { program } = scope;
  if (!program.cardMembers.has("shape")) failWithoutShapes(program, piece);
  for (const field of ["shape", "turns", "flips"]) program.symbols.refer("field", field);
  const ofRow = (row: Row): Constant => {
    const shape = row.spec.shape as Text | Text[] | undefined;
    if (!shape) return null;
    return program.report.attempt(() => squaresIn(shape) && read(shape, row)) ?? null;
  };
  const field = program.field(`${name} of shape`, "kind", type, () => program.rows.map(ofRow));
  // Not folded, so that a kind which is only ever named here still counts as used.
  return { op: "field", type, field, of: lowerAs(scope, piece, KIND) };
}

function failWithoutShapes(program: Program, { at }: Ast): never {
  if (program.mayBeLost("shape")) failQuietly();
  return fail(at, "unknown-name", "No card has a `shape`.", 'Draw each piece\'s in quotes: `shape: "##./.##"`.');
}

function squaresIn(shape: Text | Text[]): DrawnSign[] {
  const hint = 'Draw a shape with `#` and `.`, and put `/` between its rows: `"##./.##"`.';
  if (isMapping(shape)) fail(positionOf(shape), "wrong-shape", "This is no drawing.", hint);
  const squares = readRows(shape)
    .flat()
    .filter(({ text }) => text !== BLANK);
  const stray = squares.find(({ text }) => text !== FILLED);
  if (stray) fail(stray.at(), "bad-value", `${quote(stray.text)} is no part of a shape.`, hint);
  if (squares.length === 0) fail(positionOf(shape), "bad-value", "This shape covers nothing.", hint);
  checkLimit(positionOf(shape), "This shape covers too many cells", squares.length, FILE_LIMITS.shapeCells);
  return squares;
}

/** A piece may be turned and flipped, unless its field of that name says no. */
function mayBe({ spec }: Row, field: "turns" | "flips"): boolean {
  const given = spec[field];
  return !(given instanceof Text && readFlag(given.text) === false);
}

/** Each way has its squares in the order of a board's cells. Those that look the same are one. */
function waysToLie(squares: LatticePoint[], isHex: boolean, turns: boolean, flips: boolean): LatticePoint[][] {
  const turned = ({ x, y }: LatticePoint): LatticePoint => (isHex ? { x: x + y, y: -x } : { x: y, y: -x });
  const flipped = ({ x, y }: LatticePoint): LatticePoint => ({ x: isHex ? -x - y : -x, y });
  const ways = new Map<string, LatticePoint[]>();
  for (let way of flips ? [squares, squares.map(flipped)] : [squares]) {
    for (let left = turns ? (isHex ? 6 : 4) : 1; left > 0; left--, way = way.map(turned)) {
      const points = inCorner(way).sort((a, b) => a.y - b.y || a.x - b.x);
      ways.set(points.map(({ x, y }) => `${x} ${y}`).join(), points);
    }
  }
  return [...ways.values()];
}
