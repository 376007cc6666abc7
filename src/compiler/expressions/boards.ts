import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import {
  CARD,
  type Constant,
  DIRECTIONS,
  itemType,
  KIND,
  listOf,
  NUMBER,
  PLACE,
  PLAYER,
  zoneOf,
} from "../../rules/types.ts";
import { arithmetic, choice, constant, equal, exists, none, number, op } from "../program/build.ts";
import { asList } from "../program/convert.ts";
import { any, cardsIn, first, last, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { DIRECTION } from "../program/types.ts";
import { fail, failQuietly } from "../report.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import { lower, lowerAs, overItems } from "./lower.ts";
import { findMember } from "./members.ts";
import { demand } from "./mismatch.ts";

// The built-in functions of boards and tiles.

const SIDES = ["north", "east", "south", "west"];

/** The directions, clockwise. A hexagon has six directions, all of them sides. */
function ringOf({ rules }: Program, which: "all" | "sides"): number[] {
  const isHex = rules.zones.some(({ board }) => board?.shape === "hex");
  const has = (word: string): boolean =>
    isHex ? word !== "north" && word !== "south" : which === "all" || SIDES.includes(word);
  return DIRECTIONS.flatMap((word, index) => (has(word) ? [index + 1] : []));
}

export function directions(program: Program, which: "all" | "sides"): Expr {
  return constant(listOf(DIRECTION), ringOf(program, which));
}

export function reach(scope: Scope, ast: Ast): Expr {
  const { program } = scope;
  if (ast.is !== "by")
    fail(
      ast.at,
      "wrong-type",
      "`reach` needs to know where each item leads.",
      `Write ${verbatim(`reach(${ast.source} by neighbors(it))`)}.`,
    );
  const lowered = lower(scope, ast.list);
  const start = lowered.type.is === "place" ? single(lowered) : asList(program, lowered);
  return overItems(scope, "reach", start, ast, (inner) => lowerAs(inner, ast.body, start.type));
}

export function toward(scope: Scope, [cellAst, direction]: Ast[], how: "neighbor" | "ray"): Expr {
  const cell = onBoard(scope, lowerAs(scope, cellAst, PLACE), cellAst);
  return op(how, how === "ray" ? listOf(cell.type) : cell.type, cell, lowerAs(scope, direction, DIRECTION));
}

export function neighbors(scope: Scope, ast: Ast): Expr {
  const lowered = lower(scope, ast, PLACE);
  const cells = onBoard(scope, demand(scope.program, lowered, isList(lowered.type) ? listOf(PLACE) : PLACE, ast), ast);
  return scope.program.lift(cells, (cell) => op("neighbors", listOf(cell.type), cell));
}

/** In a game with one board, whatever has neighbours is a cell of it. */
function onBoard({ program }: Scope, cells: Expr, ast: Ast): Expr {
  const { zones } = program.rules;
  const boards = [...zones.keys()].filter((zone) => zones[zone].board);
  const zone = zoneOf(cells.type) ?? (boards.length === 1 ? boards[0] : undefined);
  if (zone === undefined) return cells;
  if (!zones[zone].board)
    fail(
      ast.at,
      "wrong-type",
      `${quote(ast.source)} is not on a board.`,
      "Give its zone a `grid`, `hex`, `track` or `cells`.",
    );
  const type = { is: "place", zone } as const;
  return { ...cells, type: isList(cells.type) ? listOf(type) : type };
}

export function line(scope: Scope, cellsAst: Ast, playerAst?: Ast): Expr {
  const { program } = scope;
  const cells = onBoard(scope, lowerAs(scope, cellsAst, listOf(PLACE)), cellsAst);
  if (!playerAst) return op("line", NUMBER, cells);
  const player = lowerAs(scope, playerAst, PLAYER);
  const owned = program.where(cells, (cell) => equal(program.readBuiltIn("owner", last(cardsIn(cell))), player));
  return op("line", NUMBER, owned);
}

export function turned(scope: Scope, [direction, turns]: Ast[]): Expr {
  const { program } = scope;
  const ring = ringOf(program, "all");
  const stride = number(ring.length / ringOf(program, "sides").length);
  const steps = arithmetic("*", lowerAs(scope, turns, NUMBER), stride, turns.at);
  const from = placeIn(program, ring, lowerAs(scope, direction, DIRECTION));
  return round(directions(program, "all"), ring.length, from, steps, turns);
}

/** What a tile shows that way, as it lies. A cell stands for its tile. */
export function edge(scope: Scope, [tileAst, direction]: Ast[]): Expr {
  const { program } = scope;
  const edgesOf = (tile: Expr): Expr =>
    findMember(program, tile, "edges") ??
    (program.mayBeLost("edges")
      ? failQuietly()
      : fail(tileAst.at, "unknown-name", "No card has `edges`.", "Give the tiles theirs: north, east, south, west."));
  const given = lower(scope, tileAst, CARD);
  const tile =
    given.type.is === "place"
      ? first(program.where(cardsIn(given), (card) => any(edgesOf(card))))
      : demand(program, given, given.type.is === "kind" ? KIND : CARD, tileAst);
  const edges = edgesOf(tile);
  const sides = SIDES.map((side) => program.literals.id(side));
  const back = arithmetic("-", number(0), findMember(program, tile, "facing") ?? none(), direction.at);
  return round(edges, SIDES.length, placeIn(program, sides, lowerAs(scope, direction, DIRECTION)), back, direction);
}

/** Where a direction stands in a fixed list of them, from 1. */
function placeIn(program: Program, ids: number[], direction: Expr): Expr {
  const places = (): Constant[] => DIRECTIONS.map((_, index) => ids.indexOf(index + 1) + 1 || null);
  return program.readField(program.field(`place in ${ids}`, "word", NUMBER, places), direction);
}

/** The item that lies `steps` on from the place `from`, round a list of that length. */
function round(list: Expr, length: number, from: Expr, steps: Expr, { at }: Ast): Expr {
  const plus = (a: Expr, b: Expr): Expr => arithmetic("+", a, b, at);
  const wrapped = (a: Expr): Expr => arithmetic("%", a, number(length), at);
  const index = plus(wrapped(plus(plus(from, wrapped(steps)), number(length - 1))), number(1));
  const type = itemType(list.type);
  return choice(exists(from), op("index", type, list, index), none(type));
}
