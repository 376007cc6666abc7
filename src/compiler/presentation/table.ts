// The keys of `look` that are about the whole table: its colours, names, values and layouts.
import { CSS_COLORS, colorKey } from "../../model/color.ts";
import type { LayoutArea, Presentation, ValueLook } from "../../model/presentation.ts";
import type { Rules } from "../../rules/tables.ts";
import { FLAG, itemType, NUMBER, type Type } from "../../rules/types.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program } from "../program/program.ts";
import { fail } from "../report.ts";
import type { ValueLookSpec } from "../schema/look.ts";
import { quote } from "../spelling.ts";
import { entries, isOn, keyOf, oneOrMany, positionOf, type Text } from "../yaml/nodes.ts";
import { COLORS, guessSeats, guessValues, shownStates, shownValues } from "./defaults.ts";
import { readIconName } from "./icons.ts";
import { GAP, readColor, readCount, readName, wordsOf } from "./reading.ts";

export function readColors({ rules, spec, report }: Program): Pick<Presentation, "colors" | "seats" | "felt"> {
  const colors = { ...COLORS };
  const lists = new Map<string, string[]>();
  const words = [...rules.seats, ...rules.words, ...Object.keys(colors), ...CSS_COLORS];
  for (const [key, given] of entries(spec.look?.colors)) {
    report.attempt(() => {
      readName(key, "role or word", ["table", "seats", ...words]);
      if (Array.isArray(given) && key.text !== "seats")
        fail(positionOf(given), "wrong-shape", "Only `seats` takes a list.", "Write one colour.");
      const list = oneOrMany(given).map((color) => readColor(colors, color));
      if (key.text === "table" || key.text === "seats") lists.set(key.text, list);
      else colors[colorKey(key.text)] = list[0];
    });
  }
  const [felt] = lists.get("table") ?? [];
  const seats = guessSeats(rules, colors).map((seat, at) => ({
    ...seat,
    color: lists.get("seats")?.[at] ?? seat.color,
  }));
  return { colors, seats, ...(felt && { felt }) };
}

export function readNames({ rules, spec, report }: Program): Presentation["names"] {
  const cells = rules.zones.flatMap(({ board }) => board?.cells ?? []);
  const named = [
    ...rules.zones,
    ...rules.values.filter(({ internal }) => !internal),
    ...rules.readouts,
    ...rules.options,
  ];
  const names = [...[...named, ...rules.fields, ...cells].map(({ name }) => name), ...rules.seats, ...rules.teams];
  const given = entries(spec.look?.names);
  for (const [key] of given) report.attempt(() => readName(key, "zone, cell, value, field, role or team", names));
  return Object.fromEntries(given.map(([key, label]) => [key.text, label.text]));
}

export function readValues(program: Program, colors: Presentation["colors"]): Presentation["values"] {
  const values = guessValues(program.rules);
  for (const [key, given] of entries(program.spec.look?.values)) {
    program.report.attempt(() => {
      const { as, icon, color, of, show } = given;
      const guess = Object.hasOwn(values, key.text) ? values[key.text].as : "number";
      const form = (as?.text as ValueLook["as"] | undefined) ?? guess;
      checkForm(findValue(program, key), given);
      values[key.text] = {
        as: show && !isOn(show) ? "nothing" : form,
        ...(icon && { icon: readIconName(program, icon) }),
        ...(color && { color: readColor(colors, color) }),
        ...(of && { of: readMost(program.rules, of, MOST[form] ?? FILE_LIMITS.number) }),
      };
    });
  }
  return values;
}

const MOST: Partial<Record<ValueLook["as"], number>> = { counters: 30, track: 1000 };

type ShownValue = ReturnType<typeof shownValues>[number];

/** An option is drawn as a value of the table, once `look` names it. */
function valuesOf(rules: Rules): ShownValue[] {
  const types = { number: NUMBER, boolean: FLAG } as Record<string, Type | undefined>;
  const options = rules.options.map(
    ({ name, value }): ShownValue => ({ name, per: "game", type: types[typeof value] ?? { is: "word" } }),
  );
  return [...shownValues(rules), ...options];
}

/** An option may be set to anything, and that must not make the file faulty. */
function readMost({ options }: Rules, given: Text, limit: number): number {
  const { value } = options.find(({ name }) => name === given.text) ?? {};
  return typeof value === "number" ? Math.max(1, Math.min(value, limit)) : readCount(given, limit);
}

function findValue({ rules, spec }: Program, name: Text): ShownValue {
  if (spec.hide?.some(({ text }) => text === name.text))
    fail(name.at, "bad-value", `Players never see ${quote(name.text)}.`, "Take it out of `hide`, or remove this.");
  const values = [...valuesOf(rules), ...shownStates(rules)];
  return values[readName(name, "value", values.map(nameOf))];
}

/** What each form can draw, and the words for that. */
const FITS: Record<string, [fits: (type: Type) => boolean, what: string] | undefined> = {
  dice: [(type) => itemType(type).is === "number", "a number or a list of numbers"],
  counters: [({ is }) => is === "number", "a number"],
  track: [({ is }) => is === "number", "a number"],
  badge: [({ is }) => is === "player" || is === "flag", "a player or a flag"],
};

function checkForm({ name, type, per }: ShownValue, given: ValueLookSpec): void {
  const { as, of } = given;
  const stray = per === "card" && (["as", "icon", "color", "of"] as const).find((key) => given[key]);
  if (stray) {
    const message = `${quote(name)} is a card's state, and takes only \`show\` here.`;
    fail(keyOf(given, stray).at, "bad-value", message, "Say how it is drawn under `look.cards`.");
  }
  const [fits, what] = FITS[as?.text ?? ""] ?? [];
  if (!as || !fits) return;
  if (!fits(type))
    fail(as.at, "wrong-type", `${quote(`as: ${as.text}`)} draws ${what}, which ${quote(name)} is not.`, "Remove it.");
  if (as.text !== "track") return;
  if (per === "place") fail(as.at, "bad-value", "A track does not fit in a cell.", "Write `as: counters`.");
  if (!of) fail(as.at, "missing-key", "A track needs its length.", "Add `of`, as in `{ as: track, of: 121 }`.");
}

/** Reads `table` or `player`. As in a CSS grid, a name that is repeated fills a rectangle. */
export function readLayout(program: Program, which: "table" | "player", values: Presentation["values"]): LayoutArea[] {
  const rows = (program.spec.look?.[which] ?? []).map(wordsOf);
  const width = Math.max(0, ...rows.map(({ length }) => length));
  // A short row's last name fills the rest of it, so a row of one name is as wide as the table.
  const grid = rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? row.at(-1)));
  const blocks = new Map<string, LayoutArea | undefined>();
  for (const [row, line] of grid.entries()) {
    for (const [column, word] of line.entries()) {
      if (!word || word.text === GAP || blocks.has(word.text)) continue;
      const block = program.report.attempt(() => {
        checkPlace(program.rules, which, word, values);
        return rectangleAt(grid, row, column);
      });
      blocks.set(word.text, block);
    }
  }
  return [...blocks.values()].filter((block) => block !== undefined);
}

function checkPlace(rules: Rules, which: "table" | "player", word: Text, looks: Presentation["values"]): void {
  const all = [...rules.zones, ...valuesOf(rules).filter(({ per }) => per !== "place")];
  const index = readName(word, "zone or value", all.map(nameOf));
  const { name, per } = all[index];
  if (which === "player" && per !== "player")
    fail(word.at, "bad-value", `${quote(name)} is not a player's own.`, "Put it in `table`.");
  if (which === "table" && per !== "game" && index >= rules.zones.length && looks[name]?.as !== "track") {
    const hint = `Put it in \`player\`, or give it ${quote("as: track")} under \`values\`.`;
    fail(word.at, "bad-value", `Each ${per} has a ${quote(name)} of their own.`, hint);
  }
}

function rectangleAt(grid: (Text | undefined)[][], row: number, column: number): LayoutArea {
  const name = grid[row][column]?.text ?? "";
  const found = grid.flatMap((line, y) => line.flatMap((word, x) => (word?.text === name ? { word, x, y } : [])));
  const last = found[found.length - 1];
  const [rows, columns] = [last.y - row + 1, last.x - column + 1];
  if (found.length === rows * columns && found.every(({ x }) => x >= column && x <= last.x))
    return { name, row, column, rows, columns };
  const hint = `Repeat it only in places that touch, and write \`${GAP}\` for a gap.`;
  return fail(last.word.at, "bad-value", `The places of ${quote(name)} do not make a rectangle.`, hint);
}

function nameOf({ name }: { name: string }): string {
  return name;
}
