import type { LineColumn } from "../../rules/span.ts";
import { FileProblem } from "../problem.ts";
import { describeCell } from "./cell-name.ts";

/** Stands for a formula whose result was not saved. */
export const UNCALCULATED = "#FORMULA!";

/** Longer cells are prose, which no spreadsheet mistakes for a number. */
const SHORT = 40;

const NUMBERS = /^[+-]?\d+( *(-|\.\.|,|or) *[+-]?\d+)*$/;
const MONEY = /^(-?)(?:\p{Sc} ?(\d+)(?:[.,]00)?|(\d+)(?:[.,]00)? ?\p{Sc})$/u;
const FORMULA_ERROR = /^(#(NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|SPILL!|CALC!|ERROR!)|Err:5\d\d)$/;
/** With grouped digits, a decimal comma, or an accountant's sign. */
const DRESSED_NUMBER = /^[+-]?(\(\d+\)|\d+-|[1-9]\d{0,2}([,.'’ ]\d{3})+([.,]0+)?|\d+,0+)$/;
const MEANT_FOR_DATES = /date|day|when|time|born|added|edited|created|changed|modified/;

/** How the months are shortened in English, French, German, Spanish, Portuguese, Italian and Dutch. */
const MONTHS = [
  "jan(v|uary)?|ene|gen",
  "feb(ruary)?|f[eé]vr?",
  "mar(s|ch)?|mär|mrz|mrt",
  "apr(il)?|avr|abr",
  "ma[yig]|mei",
  "june?|juin|giu",
  "july?|juil|lug",
  "aug(ust)?|août|ago",
  "sep(t|tember)?|set",
  "oct(ober)?|okt|out|ott",
  "nov(ember)?",
  "dec(ember)?|déc|dez|dic",
].map((spellings) => new RegExp(`^(${spellings})$`, "i"));

interface PlacedText {
  text: string;
  at: LineColumn;
}

/** Among numbers, a dash or "n/a" is how people write that there is none, and a currency sign is only a format. */
export function tidyColumn(typed: string[]): string[] {
  const cells = typed.map(tidyCell);
  const bare = cells.map((text) => (/^([-–—]|n\/a)?$/i.test(text) ? "" : text.replace(MONEY, "$1$2$3")));
  const filled = bare.filter(Boolean);
  return filled.length > 0 && filled.every((text) => text.length <= SHORT && NUMBERS.test(text)) ? bare : cells;
}

/** Undoes what spreadsheets and autocorrection do to a short cell, where there is no doubt about what was typed. */
function tidyCell(text: string): string {
  if (text.length > SHORT || /^\d*$/.test(text)) return text;
  if (/^(true|false)$/i.test(text)) return text.toLowerCase();
  const bare = text
    .replace(/[！-～…]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^="(.*)"$|^'(?=[+-]?\d)(.*)$/, "$1$2")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace("...", "..")
    .replace(/^-?\d(\.\d+)?e\+\d+$/i, (number) => `${Number(number)}`)
    .replace(/^([+-]?\d+)\.00?$/, "$1");
  return NUMBERS.test(bare) ? bare : text;
}

/** The cells of one column that a spreadsheet has changed in a way that cannot be undone for certain. */
export function doubtfulCells(field: string, cells: PlacedText[]): FileProblem[] {
  const short = cells.filter(({ text }) => text.length <= SHORT);
  // Among words, "4 July" or "1,000" is just more text.
  const isNumberLike = (text: string): boolean => NUMBERS.test(text) || DRESSED_NUMBER.test(text) || !!dateIn(text);
  const isNumeric = short.filter(({ text }) => isNumberLike(text)).length > cells.length / 2;

  return short.flatMap(({ text, at }) => {
    const doubt = (code: string, message: string, hint: string): FileProblem[] => [
      new FileProblem(code, `The cell in ${describeCell(at)} (${field}) ${message}.`, hint, at),
    ];
    if (text === UNCALCULATED) {
      return doubt("formula", "has a formula without its result", "Open the file in your spreadsheet, and save it.");
    }
    if (FORMULA_ERROR.test(text)) {
      const hint = "Mend the formula. To type text that starts with + or =, put an apostrophe before it.";
      return doubt("formula", `holds the spreadsheet's error ${text}`, hint);
    }
    if (!isNumeric) return [];
    const date = MEANT_FOR_DATES.test(field) ? undefined : dateIn(text);
    if (date) {
      const range = date.sort((a, b) => a - b).join("..");
      const hint = `If you meant a range, type ${range}, which a spreadsheet leaves alone. If it is a date, put "date" in the column's title.`;
      return doubt("range-became-date", `holds the date ${text}, as happens to a range like ${date.join("-")}`, hint);
    }
    if (DRESSED_NUMBER.test(text)) {
      const hint = "Write one number plainly, as in 1000 or -3, and several with `or`, as in 1 or 100.";
      return doubt("ambiguous-number", `holds ${text}, which can be read in more than one way`, hint);
    }
    return [];
  });
}

/** Autocorrection gives one "blue" a capital or a full stop, and a rule about blue then passes over that card. */
export function strayedSpellings(field: string, cells: PlacedText[]): FileProblem[] {
  if (field === "name" || field === "text") return [];
  const firsts = new Map<string, PlacedText>();
  return cells.flatMap((cell) => {
    if (cell.text.length < 3 || cell.text.length > SHORT) return [];
    const key = cell.text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const first = firsts.get(key) ?? cell;
    firsts.set(key, first);
    if (first.text === cell.text) return [];
    const message = `The ${field} is "${cell.text}" in ${describeCell(cell.at)}, but "${first.text}" in row ${first.at.line}.`;
    return new FileProblem("two-spellings", message, "To the rules these are two words. Spell them alike.", cell.at);
  });
}

/** The day and month, in either order, if the text is a date as some spreadsheet writes one. */
function dateIn(text: string): number[] | undefined {
  const numeric =
    /^\d{4}[-/.](\d\d?)[-/.](\d\d?)([ T][\d:.]+Z?)?$/.exec(text) ??
    /^(\d\d?)[/.](\d\d?)[/.](\d\d|\d{4})( [\d:]+( [AP]M)?)?$/.exec(text) ??
    /^(\d\d?)-(\d\d?)-\d{4}$/.exec(text) ??
    /^(\d\d?)[月월] ?(\d\d?)[日일]$/.exec(text);
  if (numeric) return [Number(numeric[1]), Number(numeric[2])];

  const parts = text.split(/[-.,/ ]+/).filter(Boolean);
  const words = parts.filter((part) => !/^\d+$/.test(part));
  const day = parts.find((part) => /^\d\d?$/.test(part));
  const month = words.length === 1 ? MONTHS.findIndex((name) => name.test(words[0])) + 1 : 0;
  return day && month && parts.length <= 3 ? [Number(day), month] : undefined;
}
