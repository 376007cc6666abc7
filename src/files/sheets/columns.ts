// Finds the table among a spreadsheet's rows, and takes the rows and columns of it that the game file asks for.
import type { SheetOptions } from "../../compiler/sheets/request.ts";
import { readFlag } from "../../compiler/yaml/nodes.ts";
import { type Allowance, MOST_COLUMNS, tooWide } from "../limits.ts";
import { FileProblem, likelyMeant } from "../problem.ts";
import { cellPosition, columnLetters } from "./cell-name.ts";
import type { Finding } from "./finding.ts";
import { fieldName, findHeader, type SheetRow } from "./rows.ts";

/** A column of the spreadsheet as the game reads it. */
export interface SheetColumn {
  field: string;
  /** Where it stands, from 1. */
  place: number;
  /** As it is typed, or empty. */
  title: string;
  /** What the game file may call it. */
  reference: string;
  /** The game file gave it its field. */
  isChosen: boolean;
  isAsTyped: boolean;
  /** One for each row of the body. */
  cells: string[];
}

export interface Table {
  header: SheetRow;
  /** Without the cells of ignored columns. */
  body: SheetRow[];
  columns: SheetColumn[];
  /** What the game file may call the column at a place. */
  refer(place: number): string;
}

/** The titles that have always meant the names, the likeliest first. */
const NAME_TITLES = ["name", "card_name", "cardname", "card", "title"];

/** The titles by which the row of titles is known. */
export function titlesNamed({ columns = {}, keep = {}, skip = {} }: SheetOptions): string[] {
  const named = [...Object.values(columns).flat(), ...Object.keys(keep), ...Object.keys(skip)];
  return [...named.filter((title) => !isLetters(title)), "name"];
}

export function findTable(rows: SheetRow[], options: SheetOptions, findings: Finding[], allowance: Allowance): Table {
  const header = options.titles ? statedHeader(rows, options.titles) : findHeader(rows, titlesNamed(options));
  const below = header
    ? rows.filter(
        (row) => (row.line > header.line || options.titles === "none") && !isComment(row) && !repeats(row, header),
      )
    : [];
  if (!header || below.length === 0) {
    const hint = "Give it a row of titles, such as name and cost, and a row for each card below that.";
    throw new FileProblem("empty-sheet", "This spreadsheet has no rows under a row of column titles.", hint);
  }
  const titles = new Titles(header, below);
  // A column of notes that has since been deleted should stop no game.
  const placesOf = (references: string[] = []): Set<number> => {
    for (const reference of references.filter((reference) => titles.find(reference).length === 0)) {
      const { code, message, hint } = titles.unknown(reference);
      findings.push({ severity: "warning", code, message, hint });
    }
    return new Set(references.flatMap((reference) => titles.find(reference)));
  };
  const [ignored, asTyped] = [placesOf(options.ignore), placesOf(options.as_typed)];
  const fields = assignFields(titles, options, ignored);
  const used = new Set(fields.flatMap(({ places }) => places));
  const body = chooseRows(below, titles, options, findings)
    .map((row) => ({
      ...row,
      cells: new Map([...row.cells].filter(([place]) => used.has(place) || !ignored.has(place))),
    }))
    .filter(({ cells }) => cells.size > 0);
  if (body.length === 0) {
    const hint = "Look at `keep`, `skip` and `ignore` under this `file`.";
    throw new FileProblem("empty-sheet", "None of this spreadsheet's rows is left to read.", hint);
  }
  // Empty cells take room in a table too.
  allowance.spend(
    "cells",
    body.reduce((gaps, { cells }) => gaps + Math.max(0, fields.length - cells.size), 0),
  );
  const refer = (place: number): string => titles.refer(place);
  const columns = fields.map(({ field, places, isChosen }): SheetColumn => {
    const [place] = places;
    const cells = body.map((row) => places.flatMap((each) => row.cells.get(each) ?? []).join(" "));
    const title = header.cells.get(place) ?? "";
    return { field, place, title, reference: refer(place), isChosen, isAsTyped: asTyped.has(place), cells };
  });
  return { header, body, columns, refer };
}

function statedHeader(rows: SheetRow[], number: string): SheetRow {
  if (number === "none") {
    const places = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))].sort((a, b) => a - b);
    if (places.length > MOST_COLUMNS) throw tooWide(rows[0].line);
    return { line: 1, cells: new Map(places.map((place) => [place, `Column ${columnLetters(place)}`])) };
  }
  const header = rows.find(({ line }) => `${line}` === number);
  if (header) return header;
  const hint = "Give `titles` the number of the row that has the columns' titles, or `none`.";
  throw new FileProblem("bad-value", `This spreadsheet has nothing in row ${number}.`, hint);
}

export function firstCell({ cells }: SheetRow): [place: number, text: string] {
  const [first] = cells;
  return first;
}

function isComment(row: SheetRow): boolean {
  return /^(#|\/\/)\s/.test(firstCell(row)[1]);
}

/** Long lists often have their titles again further down. */
function repeats({ cells }: SheetRow, header: SheetRow): boolean {
  return cells.size === header.cells.size && [...cells].every(([place, text]) => header.cells.get(place) === text);
}

function isLetters(reference: string): boolean {
  return /^[A-Z]{1,3}$/.test(reference);
}

/** Looks up the columns that the game file names, by title or else by letter. */
class Titles {
  private readonly places = new Map<string, number[]>();
  private readonly filled: Set<number>;

  constructor(
    readonly header: SheetRow,
    body: SheetRow[],
  ) {
    for (const [place, title] of header.cells) this.places.set(spelled(title), [...this.byTitle(title), place]);
    this.filled = new Set([header, ...body].flatMap(({ cells }) => [...cells.keys()]));
  }

  find(reference: string): number[] {
    const titled = this.byTitle(reference);
    const lettered = cellPosition(`${reference}1`)?.column ?? 0;
    const isLettered = isLetters(reference) && this.filled.has(lettered);
    return titled.length === 0 && isLettered ? [lettered] : titled;
  }

  /** Of several with one title, the one that is spelled just so, or else the first. */
  demand(reference: string): number {
    const found = this.find(reference);
    if (found.length === 0) throw this.unknown(reference);
    return found.find((place) => this.header.cells.get(place) === reference) ?? found[0];
  }

  refer(place: number): string {
    const title = this.header.cells.get(place)?.replace(/\s+/g, " ");
    return title && this.byTitle(title).length === 1 ? title : columnLetters(place);
  }

  unknown(reference: string): FileProblem {
    const titles = [...this.header.cells.values()];
    const meant = likelyMeant(reference, titles);
    const hint = meant ? `Did you mean "${meant}"?` : `Its titles, in row ${this.header.line}, are ${listed(titles)}.`;
    return new FileProblem("unknown-column", `This spreadsheet has no column "${reference}".`, hint);
  }

  private byTitle(title: string): number[] {
    return this.places.get(spelled(title)) ?? [];
  }
}

function spelled(title: string): string {
  return fieldName(title) || title;
}

/** Some texts in quotation marks, for a message. */
export function listed(texts: string[]): string {
  const shown = texts.slice(0, 20).map((text) => `"${text.replace(/\s+/g, " ").slice(0, 40)}"`);
  return `${shown.join(", ")}${texts.length > shown.length ? " and more" : ""}`;
}

interface Assignment {
  field: string;
  places: number[];
  isChosen: boolean;
}

/** In the order of the sheet. A column that is one part of a field stays a field of its own too. */
function assignFields(titles: Titles, options: SheetOptions, ignored: Set<number>): Assignment[] {
  const chosen = Object.entries(options.columns ?? {})
    .map(([field, references]) => ({ field, places: references.map((each) => titles.demand(each)), isChosen: true }))
    .filter(({ places }) => places.length > 0);
  const renamed = new Set(chosen.flatMap(({ places }) => (places.length === 1 ? places : [])));
  const taken = new Set(chosen.map(({ field }) => field));
  const rest = [...titles.header.cells]
    .filter(([place]) => !renamed.has(place) && !ignored.has(place))
    .map(([place, title]) => ({ field: fieldName(title), places: [place], isChosen: false }));
  const name = taken.has("name") ? undefined : NAME_TITLES.find((title) => rest.some(({ field }) => field === title));
  for (const column of rest) {
    if (column.field === name) column.field = "name";
    else if (taken.has(column.field)) column.field += "_2";
  }
  return [...rest, ...chosen].sort((a, b) => a.places[0] - b.places[0]);
}

function chooseRows(rows: SheetRow[], titles: Titles, { keep, skip }: SheetOptions, findings: Finding[]): SheetRow[] {
  const alike = (text = ""): string => `${readFlag(text) ?? text.replace(/\s+/g, " ").toLowerCase()}`;
  const tests = (wanted: Record<string, string[]> = {}): ((row: SheetRow) => boolean)[] =>
    Object.entries(wanted).map(([reference, values]) => {
      const [place, all] = [titles.demand(reference), new Set(values.map(alike))];
      return ({ cells }) => all.has(alike(cells.get(place)));
    });
  for (const [reference, values] of Object.entries(keep ?? {})) {
    const place = titles.demand(reference);
    const held = [...new Set(rows.map(({ cells }) => cells.get(place) ?? ""))];
    const spellings = new Set(held.map(alike));
    const absent = values.find((value) => !spellings.has(alike(value)));
    if (absent === undefined) continue;
    const [message, hint] = [`No row has "${absent}" under "${reference}".`, `That column holds ${listed(held)}.`];
    if (values.some((value) => spellings.has(alike(value))))
      findings.push({ severity: "warning", code: "unknown-value", message, hint });
    else throw new FileProblem("unknown-value", message, hint);
  }
  const [kept, skipped] = [tests(keep), tests(skip)];
  return rows.filter((row) => kept.every((test) => test(row)) && !skipped.some((test) => test(row)));
}
