import { evaluate } from "../../rules/evaluate.ts";
import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import { firstPlace, type Place } from "../../rules/places.ts";
import {
  CARD,
  type Constant,
  DIRECTIONS,
  FLAG,
  itemType,
  KIND,
  listOf,
  NUMBER,
  PLACE,
  PLAYER,
  zoneOf,
} from "../../rules/types.ts";
import { type Cell, isHexagonal, limitOf, type Zone } from "../../rules/zone.ts";
import { arithmetic, choice, constant, equal, exists, none, not, number, op } from "../program/build.ts";
import { asList } from "../program/convert.ts";
import { any, cardsIn, first, last, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { DIRECTION, isUnknown } from "../program/types.ts";
import { fail, failQuietly } from "../report.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import type { BuiltIn } from "./functions.ts";
import { lower, lowerAs, overItems } from "./lower.ts";
import { findMember, perPlace } from "./members.ts";
import { demand } from "./mismatch.ts";
import { area, placements } from "./shapes.ts";

// The built-in functions of boards and tiles.

export function boardFunctions(): Record<string, BuiltIn> {
  return {
    full: { form: "full(zone)", lower: (scope, [places]) => full(scope, places) },
    reach: { form: "reach(start by onward)", lower: (scope, [arg]) => reach(scope, arg) },
    neighbor: { form: "neighbor(cell, direction)", lower: (scope, args) => toward(scope, args, "neighbor") },
    ray: { form: "ray(cell, direction)", lower: (scope, args) => toward(scope, args, "ray") },
    neighbors: { form: "neighbors(cell)", lower: (scope, [cell]) => neighbors(scope, cell) },
    line: { form: "line(cells, player?)", lower: (scope, [cells, player]) => line(scope, cells, player) },
    turned: { form: "turned(direction, turns)", lower: turned },
    edge: { form: "edge(tile, direction)", lower: edge },
    spaces: { form: "spaces(cells)", lower: (scope, [cells]) => touching(scope, cells, undefined) },
    corners: { form: "corners(cells)", lower: (scope, [cells]) => touching(scope, cells, "corner") },
    edges: { form: "edges(cells)", lower: (scope, [cells]) => touching(scope, cells, "edge") },
    placements: { form: "placements(piece, cells, covering?)", lower: (scope, args) => placements(scope, args) },
    area: { form: "area(piece)", lower: (scope, args) => area(scope, args) },
  };
}

const SIDES = ["north", "east", "south", "west"];

/** The directions, clockwise. A hexagon has six directions, all of them sides. */
function ringOf({ rules }: Program, which: "all" | "sides"): number[] {
  const isHex = rules.zones.some(({ board }) => board && isHexagonal(board));
  const has = (word: string): boolean =>
    isHex ? word !== "north" && word !== "south" : which === "all" || SIDES.includes(word);
  return DIRECTIONS.flatMap((word, index) => (has(word) ? [index + 1] : []));
}

export function directions(program: Program, which: "all" | "sides"): Expr {
  return constant(listOf(DIRECTION), ringOf(program, which));
}

function reach(scope: Scope, ast: Ast): Expr {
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

function toward(scope: Scope, [cellAst, direction]: Ast[], how: "neighbor" | "ray"): Expr {
  const cell = onBoard(scope, lowerAs(scope, cellAst, PLACE), cellAst);
  return op(how, how === "ray" ? listOf(cell.type) : cell.type, cell, lowerAs(scope, direction, DIRECTION));
}

function neighbors(scope: Scope, ast: Ast): Expr {
  return scope.program.lift(lowerCells(scope, ast), (cell) => op("neighbors", listOf(cell.type), cell));
}

/** A cell, or a list of them. */
export function lowerCells(scope: Scope, ast: Ast): Expr {
  const lowered = lower(scope, ast, PLACE);
  return onBoard(scope, demand(scope.program, lowered, isList(lowered.type) ? listOf(PLACE) : PLACE, ast), ast);
}

/** The cells of one sort that touch any of these, each once. Of a whole board, it is all that it has. */
function touching(scope: Scope, ast: Ast, part: Cell["part"]): Expr {
  const { program } = scope;
  const { rules } = program;
  const given = lowerCells(scope, ast);
  const hasParts = ({ board }: Zone): boolean =>
    board?.cells.some((cell) => cell.touches && cell.part === part) === true;
  const known = program.zoneOf(given.type);
  const [zone, other] = known ? [known].filter(hasParts) : rules.zones.filter(hasParts);
  if (!zone) {
    const [wanted, subject] = [part ? `${part}s` : "corners, edges", known ? quote(known.name) : "No board"];
    const message = `${subject} has ${known ? "no " : ""}${part ?? "corner"}s that are cells.`;
    fail(ast.at, "wrong-type", message, `Give the zone ${quote(`with: [${wanted}]`)}.`);
  }
  const type = listOf(other ? PLACE : { is: "place", zone: rules.zones.indexOf(zone) });
  const cellsOf = (index: number): Cell[] => rules.zones[index].board?.cells ?? [];
  if (given.op === "cells") {
    const isWanted = ({ zone, cell }: Place): Constant => Number(cellsOf(zone)[cell]?.part === part);
    const all = program.where(given, (cell) => perPlace(program, cell, `is ${part}`, FLAG, isWanted));
    const found = evaluate(rules, all);
    return found ? constant(type, found) : all;
  }
  const around = ({ zone, holder, cell }: Place): Constant => {
    const near = cellsOf(zone)[cell]?.touches?.filter((index) => cellsOf(zone)[index].part === part) ?? [];
    return near.map((index) => firstPlace(rules, zone, holder || 1) + index);
  };
  const found = program.lift(given, (cell) => ({
    ...perPlace(program, cell, `touching ${part}`, listOf(PLACE), around),
    type,
  }));
  return isList(given.type) ? op("distinct", type, found) : found;
}

function full(scope: Scope, ast: Ast): Expr {
  const { program } = scope;
  const lowered = lower(scope, ast, PLACE);
  const places = lowered.type.is === "place" ? lowered : demand(program, lowered, listOf(PLACE), ast);
  const zone = program.zoneOf(places.type);
  const holds = zone?.holds ?? (zone?.board || isUnknown(lowered.type) ? 1 : undefined);
  if (holds === undefined)
    fail(
      ast.at,
      "wrong-type",
      `${quote(ast.source)} is never full.`,
      "Give the zone a `holds`, or compare its `count`.",
    );
  if (zone?.board && !zone.holds && !zone.limits) {
    const message = `The cells of ${quote(zone.name)} have no limit, so \`full\` takes one card to fill each.`;
    program.report.warn(
      ast.at,
      "impossible",
      message,
      "Give the zone a `holds`, or test `any` or `count` of the cell.",
    );
  }
  const hasRoom = (place: Expr): Expr => {
    if (holds === 1 && !zone?.limits) return not(any(cardsIn(place)));
    return op("<", FLAG, program.count(cardsIn(place)), zone?.limits ? roomIn(program, place) : number(holds));
  };
  return not(isList(places.type) ? any(program.where(places, hasRoom)) : hasRoom(places));
}

/** The most that any place can hold. */
export function roomIn(program: Program, place: Expr): Expr {
  const limit = ({ zone, cell }: Place): number => limitOf(program.rules.zones[zone], cell) ?? PLAY_LIMITS.pieces;
  return perPlace(program, place, "holds", NUMBER, limit);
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

function line(scope: Scope, cellsAst: Ast, playerAst?: Ast): Expr {
  const { program } = scope;
  const cells = onBoard(scope, lowerAs(scope, cellsAst, listOf(PLACE)), cellsAst);
  if (!playerAst) return op("line", NUMBER, cells);
  const player = lowerAs(scope, playerAst, PLAYER);
  const owned = program.where(cells, (cell) => equal(program.readBuiltIn("owner", last(cardsIn(cell))), player));
  return op("line", NUMBER, owned);
}

function turned(scope: Scope, [direction, turns]: Ast[]): Expr {
  const { program } = scope;
  const ring = ringOf(program, "all");
  const stride = number(ring.length / ringOf(program, "sides").length);
  const steps = arithmetic("*", lowerAs(scope, turns, NUMBER), stride, turns.at);
  const from = placeIn(program, ring, lowerAs(scope, direction, DIRECTION));
  return round(directions(program, "all"), ring.length, from, steps, turns);
}

/** What a tile shows that way, as it lies. A cell stands for its tile. */
function edge(scope: Scope, [tileAst, direction]: Ast[]): Expr {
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
  const isHexagon = program.rows.some(({ spec }) => spec.edges?.length === 6);
  const sides = isHexagon ? ringOf(program, "sides") : SIDES.map((side) => program.literals.id(side));
  const back = arithmetic("-", number(0), findMember(program, tile, "facing") ?? none(), direction.at);
  return round(edges, sides.length, placeIn(program, sides, lowerAs(scope, direction, DIRECTION)), back, direction);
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
