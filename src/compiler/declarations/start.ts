// What a drawing puts on a board.
import { BLANK } from "../../model/shape.ts";
import type { Board } from "../../rules/zone.ts";
import { type DrawnSign, readRows } from "../expressions/drawings.ts";
import type { Program } from "../program/program.ts";
import { fail, failQuietly, failUnknown } from "../report.ts";
import type { ZoneSpec } from "../schema/zones.ts";
import { alternatives, plural, quote } from "../spelling.ts";
import { entries, isMapping, oneOrMany, positionOf, Text } from "../yaml/nodes.ts";

interface Piece {
  kind: number;
  /** A seat. */
  owner?: number;
}

export interface DrawnPiece extends Piece {
  cell: number;
  /** Its place among the pieces that one sign stands for. */
  layer: number;
  copies: number;
  sign: DrawnSign;
}

export function keysOfZone({ spec }: Program, name: string): ZoneSpec {
  const node = spec.zones?.[name];
  return isMapping(node) ? node : {};
}

/** The pieces of a drawing, in the order of their cells. */
export function readStart(program: Program, zone: number, drawing: Text | Text[]): DrawnPiece[] {
  const { name, board } = program.rules.zones[zone];
  if (!board || board.shape === "growing" || board.shape === "map") {
    const message = `${quote(name)} has no fixed rows of cells to draw on.`;
    fail(positionOf(drawing), "bad-value", message, "Say where its cards start with their `in`.");
  }
  const legend = readLegend(program, keysOfZone(program, name));
  const rows = readRows(drawing).map((row) => row.flatMap((sign) => withGaps(sign, legend, board)));
  const drawn = board.rows === 1 ? [rows.flat()] : rows;
  if (drawn.length !== board.rows) {
    const message = `This drawing has ${plural(drawn.length, "row")}, and ${quote(name)} has ${board.rows}.`;
    fail(
      positionOf(drawing),
      "bad-value",
      message,
      "Draw each row on a line of its own under `|`, or put `/` between them.",
    );
  }
  const spaces = Array.from({ length: board.rows }, (): number[] => []);
  for (const [cell, { y, part }] of board.cells.entries()) if (!part) spaces[board.rows - y].push(cell);
  return drawn
    .flatMap((row, at) => onCells(board, row, spaces[at]))
    .flatMap(([cell, sign]) =>
      piecesFor(program, sign, legend).map((piece, layer) => ({ ...piece, cell, layer, sign })),
    )
    .sort((a, b) => a.cell - b.cell);
}

type Legend = Map<string, Piece[]>;

/** What each sign stands for: by the zone's `legend`, or else by a kind's `letter`, name or `symbol`. */
function readLegend(program: Program, spec: ZoneSpec): Legend {
  const legend: Legend = new Map([[BLANK, []]]);
  const add = (sign: unknown, ...pieces: Piece[]): void => {
    if (typeof sign === "string" && !legend.has(sign)) legend.set(sign, pieces);
  };
  for (const [sign, meaning] of entries(spec.legend))
    if (!isMapping(meaning)) add(sign.text, ...oneOrMany(meaning).map((words) => readPiece(program, words)));
  for (const [
    index,
    {
      spec: { letter },
    },
  ] of program.rows.entries()) {
    if (!(letter instanceof Text)) continue;
    const cases = [letter.text.toUpperCase(), letter.text.toLowerCase()].slice(0, program.rules.seats.length);
    for (const [seat, sign] of cases.entries()) add(sign, { kind: index + 1, owner: seat + 1 });
  }
  for (const [index, { name }] of program.rows.entries()) add(name, { kind: index + 1 });
  for (const [
    index,
    {
      spec: { symbol },
    },
  ] of program.rows.entries())
    add(symbol?.text, { kind: index + 1 });
  return legend;
}

/** A kind's name, perhaps after its owner's: `white King`. */
function readPiece({ rules, literals, symbols, incomplete }: Program, words: Text): Piece {
  const seat = literals.kinds.has(words.text) ? -1 : rules.seats.findIndex((name) => words.text.startsWith(`${name} `));
  const name =
    seat < 0 ? words : words.slice(words.text.length - words.text.slice(rules.seats[seat].length).trimStart().length);
  const kind = literals.kinds.get(name.text);
  if (!kind) return incomplete ? failQuietly() : failUnknown(name, "No card is called", literals.kinds.keys());
  symbols.refer("card", name.text, name.at);
  return seat < 0 ? { kind } : { kind, owner: seat + 1 };
}

/** A number that stands for nothing else is that many empty cells. */
function withGaps(sign: DrawnSign, legend: Legend, { cells }: Board): DrawnSign[] {
  if (legend.has(sign.text) || !/^[1-9]\d*$/.test(sign.text)) return [sign];
  if (Number(sign.text) > Math.min(cells.length, LONGEST_GAP))
    fail(sign.at(), "bad-value", `There is no room here for ${sign.text} empty cells.`, "Write a smaller number.");
  return Array(Number(sign.text)).fill({ ...sign, text: BLANK });
}

const LONGEST_GAP = 99;

/** A row has a sign for each of its cells. Among squares it may also have one for each gap in the outline. */
function onCells({ shape, columns, cells }: Board, row: DrawnSign[], spaces: number[]): [number, DrawnSign][] {
  if (row.length === spaces.length) return spaces.map((cell, at) => [cell, row[at]]);
  if (shape === "hex" || row.length !== columns) {
    const message = `This row is drawn with ${plural(row.length, "cell")}, and the board has ${spaces.length} there.`;
    fail(row[0].at(), "bad-value", message, `Draw a sign for each, and ${quote(BLANK)} for an empty one.`);
  }
  const filled = new Set(spaces.map((cell) => cells[cell].x));
  const stray = row.find(({ text }, at) => text !== BLANK && !filled.has(at + 1));
  if (stray) fail(stray.at(), "bad-value", "The board has no cell here.", `Write ${quote(BLANK)}.`);
  return spaces.map((cell) => [cell, row[cells[cell].x - 1]]);
}

/** A number before a sign says how many. */
function piecesFor(program: Program, sign: DrawnSign, legend: Legend): (Piece & { copies: number })[] {
  const [, copies = 1, text = sign.text] = (!legend.has(sign.text) && /^([1-9]\d*)(\D.*)$/.exec(sign.text)) || [];
  const pieces = legend.get(text);
  if (pieces) {
    for (const { kind } of pieces) program.symbols.refer("card", program.rows[kind - 1].name);
    return pieces.map((piece) => ({ ...piece, copies: Number(copies) }));
  }
  if (program.incomplete) failQuietly();
  const [example = "pawn"] = program.literals.kinds.keys();
  const hint = `Use ${alternatives([...legend.keys()])}, or give the zone a ${quote(`legend: { ${text}: ${example} }`)}.`;
  return fail(sign.at(), "unknown-name", `The sign ${quote(text)} stands for no card.`, hint);
}
