import type { Span } from "../../rules/span.ts";
import type { Field } from "../../rules/tables.ts";
import { type Constant, FLAG, listOf, NUMBER, PLACE, type Scalar, zoneOf } from "../../rules/types.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program } from "../program/program.ts";
import { respell } from "../remedies.ts";
import { checkLimit, fail, failOverLimit } from "../report.ts";
import { closest, isName, isSlipFor, quote } from "../spelling.ts";
import { type Node, oneOrMany, positionOf, readFlag, readInteger, Text } from "../yaml/nodes.ts";
import { asTallies, worthsOf } from "./tallies.ts";

/** One field of all cards or cells: what each gives, by its index. */
export interface Column {
  key: Text;
  cells: Map<number, Node>;
}

/** Fields that are for reading. They are never numbers or lists, and expressions cannot spell them. */
export const PROSE = new Set(["text", "symbol", "image", "back"]);

export function addToColumn(columns: Map<string, Column>, key: Text, index: number, node: Node): void {
  if (node instanceof Text && (node.isBlank || (node.text === "none" && !node.quoted))) return;
  const column = columns.get(key.text) ?? { key, cells: new Map() };
  columns.set(key.text, column);
  column.cells.set(index, node);
  checkLimit(key.at, "There are too many different fields", columns.size, FILE_LIMITS.fields);
}

/** Types a column by all that it holds: numbers by word, numbers, flags, cells, or else words. One list makes them all lists. */
export function typeColumn(program: Program, { key, cells }: Column, size: number): Pick<Field, "type" | "constants"> {
  const nodes = [...new Set(cells.values())];
  const numbers = worthsOf(program, key.text);
  const [scalar, read] = PROSE.has(key.text)
    ? asProse(program, key, nodes)
    : numbers
      ? asWords(program, key, nodes, numbers)
      : (asTallies(program, key, nodes) ?? asNumbers(program, nodes) ?? asFlags(nodes) ?? asWords(program, key, nodes));
  const results = new Map(nodes.map((node) => [node, read(node)]));
  const hasLists = scalar.is !== "tally" && [...results.values()].some(Array.isArray);
  const constants = Array.from({ length: size }, (_, index): Constant => {
    const result = results.get(cells.get(index) ?? key) ?? null;
    return hasLists && typeof result === "number" ? [result] : result;
  });
  return { type: hasLists ? listOf(scalar) : scalar, constants };
}

type Reading = [Scalar, (node: Node) => Constant];

function texts(node: Node): Text[] {
  const items = oneOrMany(node);
  const nested = items.find((item) => !(item instanceof Text));
  if (!nested) return items as Text[];
  const message = "A field holds a number, a word or a list of them.";
  return fail(positionOf(nested), "wrong-shape", message, "Write it as `[a, b, c]`.");
}

function asProse({ literals, domains }: Program, key: Text, nodes: Node[]): Reading {
  const spell = (node: Node): string =>
    texts(node)
      .map(({ text }) => text.trim())
      .join(", ");
  return [domains.add(key.text, nodes.map(spell)), (node) => literals.id(spell(node))];
}

const RANGE = /^([+-]?\d+) *(?:-|–|\.\.) *([+-]?\d+)$/;

/** `3`, `2-3`, `2..3`, `2 or 3`, `9, 10`, or the name of an option that is a number. */
function asNumbers(program: Program, nodes: Node[]): Reading | undefined {
  const option = (name: string): number | undefined => {
    const declared = program.names.get(name);
    if (declared?.is !== "option" || declared.constant.type.is !== "number" || declared.constant.op !== "constant")
      return undefined;
    return Number(declared.constant.constant);
  };
  const parts = ({ text }: Text): string[] => text.split(/,| or /).map((part) => part.trim());
  const isNumeric = (part: string): boolean => (readInteger(part) ?? option(part)) !== undefined || RANGE.test(part);
  const holdsNumbers = (item: Text): boolean =>
    isAsTyped(item) ? readInteger(item.text) !== undefined : parts(item).every(isNumeric);
  if (!nodes.every((node) => texts(node).every(holdsNumbers))) return undefined;
  let budget = FILE_LIMITS.listItems * 100;
  const numbers = (part: string, at: Span): number[] => {
    program.symbols.refer("option", part, at);
    const [, from = option(part) ?? part, to = from] = RANGE.exec(part) ?? [];
    const items = readRange(Number(from), Number(to), at);
    budget -= items.length;
    return budget < 0
      ? failOverLimit(at, "This field holds too many numbers in all", FILE_LIMITS.listItems * 100)
      : items;
  };
  const read = (node: Node): Constant => {
    const all = texts(node).flatMap((item) => parts(item).flatMap((part) => numbers(part, item.at)));
    return node instanceof Text && all.length === 1 ? all[0] : all;
  };
  return [NUMBER, read];
}

export function readRange(from: number, to: number, at: Span): number[] {
  checkLimit(at, "This number is too large", Math.max(Math.abs(from), Math.abs(to)), FILE_LIMITS.number);
  if (to < from) fail(at, "bad-value", `The range from ${from} to ${to} is empty.`, "Put the smaller number first.");
  if (to - from >= FILE_LIMITS.listItems) failOverLimit(at, "This range holds too many numbers", FILE_LIMITS.listItems);
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** A cell of a column that `as_typed` names, in which `5-3` and `1,000` are words. */
export function isAsTyped({ quoted, at }: Text): boolean {
  return quoted && at.within !== undefined;
}

function asFlags(nodes: Node[]): Reading | undefined {
  const read = (node: Node): boolean | undefined => (node instanceof Text ? readFlag(node.text) : undefined);
  return nodes.every((node) => read(node) !== undefined) ? [FLAG, (node) => Number(read(node))] : undefined;
}

function asWords(program: Program, key: Text, nodes: Node[], numbers?: Map<string, number>): Reading {
  const { literals } = program;
  // `action, attack` is two words, but a sentence with a comma is one.
  const words = (node: Node): Text[] => {
    const parts = node instanceof Text && !node.quoted ? node.text.split(/, */) : [];
    const isSeveral = parts.length > 1 && parts.every((part) => isName(part) || readInteger(part) !== undefined);
    return isSeveral && node instanceof Text ? parts.map((part) => node.with(part)) : texts(node);
  };
  const reader =
    (id: (word: string) => number) =>
    (node: Node): Constant => {
      const ids = words(node).map(({ text }) => id(text));
      return node instanceof Text && ids.length === 1 ? ids[0] : ids;
    };
  const all = nodes.flatMap(words);
  const [odd, ...more] = all.filter(({ text }) => readInteger(text) === undefined);
  if (odd && more.length === 0 && all.length > 1) program.oddNumbers.set(key.text, odd);
  const cells = key.text === "color" || numbers ? undefined : cellType(program, all);
  const board = cells && zoneOf(cells);
  if (board !== undefined) literals.useBoard(board);
  if (cells) return [cells, reader((name) => literals.cells.get(name)?.place ?? 0)];
  const spelled = all.map(({ text }) => text);
  return [literals.declare(program.domains.add(key.text, spelled, numbers)), reader((word) => literals.id(word))];
}

/** The type of a column of cells' names. Where nearly all are, the rest are slips. */
function cellType({ literals, report }: Program, words: Text[]): Scalar | undefined {
  const strays = words.filter(({ text }) => !literals.cells.has(text));
  const slips =
    strays.length * 2 < words.length && strays.length < 20
      ? strays.map(({ text }) => closest(text, literals.cells.keys()))
      : [undefined];
  if (slips.includes(undefined)) return undefined;
  for (const [index, { text, at }] of strays.entries()) {
    report.error(at, "unknown-name", `No cell is called ${quote(text)}.`, respell(at, slips[index] ?? ""));
  }
  const [zone, other] = new Set(words.flatMap(({ text }) => literals.cells.get(text)?.zone ?? []));
  return other === undefined ? { is: "place", zone } : PLACE;
}

/** A field that is nearly a built-in key, or that one row has and is nearly one that more rows have, is a slip. */
export function warnOfStrayFields({ report }: Program, columns: Map<string, Column>, reserved: string[]): void {
  for (const [name, { key, cells }] of columns) {
    const [row] = cells.keys();
    const isRival = ({ cells: others }: Column): boolean =>
      cells.size === 1 && !others.has(row) && (others.size > 1 || [...others.keys()][0] < row);
    const rivals = [...columns].filter(([, column]) => isRival(column)).map(([other]) => other);
    const meant = reserved.includes(name)
      ? undefined
      : (reserved.find((other) => isSlipFor(name, other)) ?? rivals.find((other) => isSlipFor(name, other, 5)));
    if (meant)
      report.warn(
        key.at,
        "unknown-key",
        `${quote(name)} makes a new field, but is very like ${quote(meant)}.`,
        columns.get(meant)?.cells.has(row)
          ? `This row has ${quote(meant)} already. Remove one, or rename this.`
          : respell(key.at, meant),
      );
  }
}
