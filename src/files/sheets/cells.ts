// Undoes what spreadsheets do to cells, and doubts what cannot be undone for certain.
import type { LineColumn } from "../../rules/span.ts";
import { describeCell } from "./cell-name.ts";
import type { SheetColumn } from "./columns.ts";
import type { Finding } from "./finding.ts";
import { localeOfFlags, monthNamed } from "./locales.ts";
import type { SheetRow } from "./rows.ts";

/** Longer cells are prose, which no spreadsheet mistakes for a number. */
const SHORT = 40;

const NUMBERS = /^[+-]?\d+( *(-|\.\.|,|or) *[+-]?\d+)*$/;
const MONEY = /^(-?)(?:\p{Sc} ?(\d+)(?:[.,]00)?|(\d+)(?:[.,]00)? ?\p{Sc})$/u;
const FORMULA_ERROR = /^(#(NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|SPILL!|CALC!|ERROR!|GETTING_DATA)|Err:5\d\d)$/;
/** The shape that errors have in other languages, and the signs of a column that was too narrow. */
const LIKE_AN_ERROR = /^(#[¡¿]?[\p{Lu}\d/_.]{2,}[!?]|#\p{Lu}[/.]?\p{Lu}|#N\/\p{Lu}+|#{4,}|\p{Lu}\p{Ll}+ ?:5\d\d)$/u;
/** With grouped digits, a decimal comma, or an accountant's sign. */
const DRESSED_NUMBER = /^[+-]?(\(\d+\)|\d+-|[1-9]\d{0,2}([,.'’ ]\d{3})+([.,]0+)?|\d+,0+)$/;

const UNFINISHED_NUMBER = /^(nan|-?inf(inity)?|null|tb[dc]|todo|\?+|(\p{L}+\.? |~)\d+|\d+ ?\?|-?\d+\.\d+)$/iu;

const SAYS_DATE = /(^|_)(dates?|datum|fecha|дата)(_|$)|日付|日期/;
const MAY_BE_DATE = /date|day|when|time|born|added|edited|created|changed|modified/;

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

/** A filled cell. */
interface Cell {
  text: string;
  at: LineColumn;
  failure?: "error" | "uncalculated";
}

/** What is known of the way in which the sheet writes its numbers. */
export interface Notation {
  hasLocale: boolean;
  isCommaFree: boolean;
}

/** What is wrong or doubtful in the cells of one column. */
export function doubtCells(column: SheetColumn, body: SheetRow[], notation: Notation): Finding[] {
  const cells = body
    .map(({ line, failed }, row) => ({
      text: column.cells[row],
      at: { line, column: column.place },
      failure: failed?.get(column.place),
    }))
    .filter(({ text }) => text !== "");
  const failed = cells.flatMap((cell) => failedFormula(column, cell));
  if (column.isAsTyped) return failed;
  const short = cells.filter(({ text, failure }) => text.length <= SHORT && !failure && !FORMULA_ERROR.test(text));
  // Among words, "4 July" or "1,000" is just more text.
  const isNumberLike = (text: string): boolean => NUMBERS.test(text) || DRESSED_NUMBER.test(text) || !!dateIn(text);
  const isNumeric = short.filter(({ text }) => isNumberLike(text)).length > cells.length / 2;
  return [
    ...failed,
    ...short.flatMap((cell) => (LIKE_AN_ERROR.test(cell.text) ? foreignError(column, cell) : [])),
    ...(isNumeric ? [...dates(column, short), ...dressedNumbers(column, short)] : []),
    ...(isNumeric
      ? wordAmongNumbers(
          column,
          short.filter(({ text }) => !isNumberLike(text)),
        )
      : []),
    ...(isNumeric && !notation.hasLocale ? decimalCommas(column, short, notation) : []),
    ...(notation.hasLocale ? [] : foreignFlags(column, cells)),
    ...strayedSpellings(column, short),
  ];
}

function about({ field }: SheetColumn, { at }: Cell, what: string): Pick<Finding, "message" | "at"> {
  return { message: `The cell in ${describeCell(at)} (${field}) ${what}.`, at };
}

function asTyped({ reference }: SheetColumn): Finding["mend"] {
  return { to: "take the column as it is typed", options: { as_typed: [reference] } };
}

const MEND_FORMULA = "Mend the formula. To type text that starts with + or =, put an apostrophe before it.";

function failedFormula(column: SheetColumn, cell: Cell): Finding[] {
  const { text, failure } = cell;
  if (!failure && (column.isAsTyped || !FORMULA_ERROR.test(text))) return [];
  const [what, hint] =
    failure === "uncalculated"
      ? [
          "has a formula without its result",
          "Open the file in your spreadsheet, and save it. In LibreOffice, press Ctrl+Shift+F9 first.",
        ]
      : [`holds the spreadsheet's error ${text}`, MEND_FORMULA];
  return [{ severity: "error", code: "formula", ...about(column, cell, what), hint }];
}

function foreignError(column: SheetColumn, cell: Cell): Finding {
  const what = `holds ${cell.text}, which looks like a spreadsheet's error`;
  return {
    severity: "warning",
    code: "formula",
    ...about(column, cell, what),
    hint: MEND_FORMULA,
    mend: asTyped(column),
  };
}

/** Spreadsheets turn 11-12 into a date. A title such as "When" excuses dates only if they could be no ranges. */
function dates(column: SheetColumn, cells: Cell[]): Finding[] {
  const { field } = column;
  if (SAYS_DATE.test(field)) return [];
  const found = cells.flatMap((cell) => {
    const date = dateIn(cell.text);
    return date ? { cell, date } : [];
  });
  const isMixed = cells.some(({ text }) => /^\d\d?(\D|$)/.test(text) && NUMBERS.test(text) && !dateIn(text));
  const isSure = !MAY_BE_DATE.test(field) || isMixed;
  const areLikeRanges = /when|time|day/.test(field) && found.every(({ date }) => Math.max(...date) <= 12);
  return (isSure ? found : found.slice(0, areLikeRanges ? 1 : 0)).map(({ cell, date }) => {
    const [from, to] = date.sort((a, b) => a - b);
    return {
      severity: isSure ? "error" : "warning",
      code: "range-became-date",
      ...about(column, cell, `holds the date ${cell.text}, as happens to a range like ${from}-${to}`),
      hint: `If you meant a range, type ${from}..${to}, which a spreadsheet leaves alone. If it is a date, put "date" in the column's title.`,
      mend: asTyped(column),
    };
  });
}

function dressedNumbers(column: SheetColumn, cells: Cell[]): Finding[] {
  return cells
    .filter(({ text }) => DRESSED_NUMBER.test(text))
    .map((cell) => {
      const locale = /\.\d{3}|,0{1,2}$/.test(cell.text) ? "de" : "en";
      const to = `read it as a whole number, with a decimal ${locale === "de" ? "comma" : "point"} elsewhere`;
      return {
        severity: "error",
        code: "ambiguous-number",
        ...about(column, cell, `holds ${cell.text}, which can be read in more than one way`),
        hint: "Write one number plainly, as in 1000 or -3, and several with `or`, as in 1 or 100.",
        mend: /[()]|-$/.test(cell.text) ? asTyped(column) : { to, options: { locale } },
      };
    });
}

/** One `about 2` or `TBD` turns all the numbers of its column into words. A lone `X` or `J` is likely meant. */
function wordAmongNumbers(column: SheetColumn, words: Cell[]): Finding[] {
  const [cell, other] = words;
  if (!cell || other || ["name", "text"].includes(column.field) || !UNFINISHED_NUMBER.test(cell.text)) return [];
  const what = `holds ${cell.text}, which is no number, though the rest of its column are`;
  const hint = "Write a whole number, or leave the cell empty.";
  return [{ severity: "warning", code: "not-a-number", ...about(column, cell, what), hint, mend: asTyped(column) }];
}

/** `1,5` is read as two numbers, which is right only where the column holds lists. */
function decimalCommas(column: SheetColumn, cells: Cell[], { isCommaFree }: Notation): Finding[] {
  const isPair = (text: string): boolean => /^[+-]?\d+,\d+$/.test(text) && !DRESSED_NUMBER.test(text);
  if (cells.some(({ text }) => NUMBERS.test(text) && /, |,.*,|or/.test(text))) return [];
  const isLikeList = ([first, second]: string[]): boolean =>
    Number(second) > Number(first) && !/^0|5$|\d{4}/.test(second);
  const cell = cells.find(({ text }) => isPair(text) && (isCommaFree || !isLikeList(text.split(","))));
  if (!cell) return [];
  return [
    {
      severity: "warning",
      code: "ambiguous-number",
      ...about(column, cell, `holds ${cell.text}, which is read as two numbers`),
      hint: `If they are two, write ${cell.text.replace(",", " or ")}. The rules count only in whole numbers.`,
      mend: { to: "read the comma as a decimal one", options: { locale: "de" } },
    },
  ];
}

function foreignFlags(column: SheetColumn, cells: Cell[]): Finding[] {
  const locale = cells.length > 0 ? localeOfFlags(cells.map(({ text }) => text)) : undefined;
  if (!locale) return [];
  return [
    {
      severity: "warning",
      code: "foreign-flag",
      ...about(column, cells[0], `holds ${cells[0].text}, which is read as a word, not as true or false`),
      hint: "Write yes and no in that column.",
      mend: { to: "read the sheet in its own language", options: { locale } },
    },
  ];
}

/** Autocorrection gives one "blue" a capital or a full stop, and a rule about blue then passes over that card. */
function strayedSpellings(column: SheetColumn, cells: Cell[]): Finding[] {
  const { field } = column;
  if (field === "name" || field === "text") return [];
  const firsts = new Map<string, Cell>();
  return cells.flatMap((cell): Finding[] => {
    if (cell.text.length < 3) return [];
    const key = cell.text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const first = firsts.get(key) ?? cell;
    firsts.set(key, first);
    if (first.text === cell.text) return [];
    const message = `The ${field} is "${cell.text}" in ${describeCell(cell.at)}, but "${first.text}" in row ${first.at.line}.`;
    const hint = "To the rules these are two words. Spell them alike.";
    return [{ severity: "warning", code: "two-spellings", message, hint, at: cell.at }];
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
  const month = words.length === 1 ? monthNamed(words[0]) : undefined;
  return day && month && parts.length <= 3 ? [Number(day), month] : undefined;
}
