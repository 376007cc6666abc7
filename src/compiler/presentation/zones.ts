// `look.zones`, laid over the guesses.
import type { Plan, Presentation, Surface, ZoneLook } from "../../model/presentation.ts";
import { fieldsIn, parseRichText, type RichText } from "../../model/rich-text.ts";
import type { Board, Zone } from "../../rules/zone.ts";
import type { Program } from "../program/program.ts";
import { fail } from "../report.ts";
import type { ZoneLookSpec } from "../schema/look.ts";
import { plural, quote } from "../spelling.ts";
import { entries, isOn, keyOf, oneOrMany, positionOf, type Text } from "../yaml/nodes.ts";
import { orderOf } from "./defaults.ts";
import { noteFile } from "./files.ts";
import { planLines, planPositions } from "./plans.ts";
import { readColor, readCount, readLabels, readName } from "./reading.ts";

type Key = keyof ZoneLookSpec;

const FOR_ROWS: Key[] = ["order", "by"];
const FOR_BOARDS: Key[] = ["style", "picture", "rows", "columns", "at", "labels", "cells", "stack", "over"];
const PLANS = ["rows", "columns", "at"] as const;
const MOST_ROOM = 40;

export function readZones(program: Program, guesses: ZoneLook[], colors: Presentation["colors"]): ZoneLook[] {
  const { rules, spec, report } = program;
  const looks = guesses.map((guess) => ({ ...guess }));
  for (const [key, given] of entries(spec.look?.zones)) {
    report.attempt(() => {
      const index = readName(key, "zone", zoneNames(program));
      checkKeys(rules.zones[index], given);
      const { show, order, by, room, color, count } = given;
      const look = looks[index];
      // Each key is tried by itself, so that one run reports all their faults.
      const parts: (() => Partial<ZoneLook> | undefined)[] = [
        () => show && { isTucked: !isOn(show) },
        () => count && { isCounted: isOn(count) },
        () => order && { order: oneOrMany(order).map((field) => readOrder(program, field)) },
        () => by && { by: readField(program, by) },
        () => room && { room: readCount(room, MOST_ROOM) },
        () => color && { color: readColor(colors, color) },
        () => boardLook(program, rules.zones[index], look, given),
      ];
      for (const part of parts) Object.assign(look, report.attempt(part));
    });
  }
  for (const { surface } of looks) if (surface?.upon) looks[zoneNames(program).indexOf(surface.upon)].isTucked = true;
  return looks;
}

function zoneNames({ rules }: Program): string[] {
  return rules.zones.map(({ name }) => name);
}

function checkKeys({ name, board }: Zone, given: ZoneLookSpec): void {
  const stray = (board ? FOR_ROWS : FOR_BOARDS).find((key) => given[key]);
  if (stray) {
    const message = `${quote(stray)} is for a zone ${board ? "without" : "with"} cells, and ${quote(name)} has ${board ? "them" : "none"}.`;
    fail(keyOf(given, stray).at, "bad-value", message, "Remove it.");
  }
  const [plan, another] = PLANS.filter((key) => given[key]);
  if (another)
    fail(keyOf(given, another).at, "duplicate", `${quote(plan)} has laid out the cells already.`, "Keep only one.");
  if (board?.shape === "growing" && plan)
    fail(keyOf(given, plan).at, "bad-value", "A growing board has no fixed cells to lay out.", "Remove it.");
}

/** Names and numbers have an order of their own, and a list of names would give the cards away. */
function readOrder(program: Program, given: Text): Presentation["order"][number] {
  const field = readField(program, given);
  return field === "name" ? { field, values: [] } : orderOf(program.rules, field);
}

/** A field that players see on cards. */
function readField({ rules, spec }: Program, field: Text): string {
  if (spec.hide?.some(({ text }) => text === field.text))
    fail(field.at, "bad-value", `Players never see ${quote(field.text)}.`, "Take it out of `hide`, or use another.");
  const fields = rules.fields.filter(({ per, shown }) => per === "kind" && shown);
  const states = rules.values.filter(({ per, internal }) => per === "card" && !internal);
  const names = [...new Set(["name", ...[...fields, ...states].map(({ name }) => name)])];
  return names[readName(field, "field", names)];
}

function boardLook(program: Program, zone: Zone, guess: ZoneLook, given: ZoneLookSpec): Partial<ZoneLook> | undefined {
  const { board } = zone;
  if (!board || !guess.surface) return undefined;
  const { style, picture, labels, cells, stack, over } = given;
  const plan = planOf(program, board, given);
  const isColumns = guess.style === "slots" && stack && !plan;
  const surface: Surface = {
    ...guess.surface,
    cells: (style?.text as Surface["cells"] | undefined) ?? (picture ? "bare" : guess.surface.cells),
    ...(picture && { picture: noteFile(program, "picture", picture) }),
    ...(plan && { plan }),
    ...(labels && { labels: labelsFor(labels, board, plan) }),
    ...(cells && { says: readSays(program, cells) }),
    ...(stack && { stack: stack.text as Surface["stack"] }),
    ...(over && { [isColumns ? "upon" : "over"]: boardUnder(program, zone, over) }),
  };
  return { surface, ...(plan && { style: "plan" }), ...(surface.over && { isTucked: true }) };
}

function planOf({ report }: Program, board: Board, { rows, columns, at }: ZoneLookSpec): Plan | undefined {
  const lines = rows ?? columns;
  return lines ? planLines(board, lines, !rows) : at && planPositions(board, at, report);
}

function readSays({ rules }: Program, text: Text): RichText {
  const says = parseRichText(text.text);
  const fields = rules.fields.filter(({ per, shown }) => shown && (per === "kind" || per === "place"));
  const values = rules.values.filter(
    ({ per, internal, hidden }) => !internal && !hidden && (per === "card" || per === "place"),
  );
  const names = ["name", ...[...fields, ...values].map(({ name }) => name)];
  for (const field of fieldsIn(says)) {
    const start = text.text.indexOf(`$${field}`) + 1;
    readName(text.slice(start, start + field.length), "field that players see called", names);
  }
  return says;
}

function labelsFor(given: Text | Text[], board: Board, plan: Plan | undefined): string[] {
  const labels = readLabels(given);
  const columns = plan ? new Set(plan.spots.flatMap((spot) => spot?.x ?? [])).size : board.columns;
  if (labels.length <= columns) return labels;
  const message = `These are ${plural(labels.length, "label")}, and the board has ${plural(columns, "column")}.`;
  return fail(positionOf(given), "bad-value", message, "Give one for each column.");
}

function boardUnder(program: Program, zone: Zone, over: Text): string {
  const under = program.rules.zones[readName(over, "zone", zoneNames(program))];
  const cellsOf = ({ board }: Zone): string => JSON.stringify(board?.cells.map(({ name }) => name));
  if (under === zone || under.per !== zone.per || cellsOf(under) !== cellsOf(zone)) {
    const message = `${quote(zone.name)} cannot lie over ${quote(under.name)}.`;
    fail(over.at, "bad-value", message, "Name another board that has the same cells and the same `per`.");
  }
  const further = program.spec.look?.zones?.[under.name]?.over;
  if (further) fail(over.at, "circle", `${quote(under.name)} lies over a board itself.`, "Name the lowest board.");
  return under.name;
}
