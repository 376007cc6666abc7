// Whether a table tells what its cards are called, and how many there are of each.
import { columnLetters } from "./cell-name.ts";
import { listed, type SheetColumn, type Table } from "./columns.ts";
import type { Finding } from "./finding.ts";
import { titledAs } from "./titles.ts";

/** Without a `name`, a card is called by all its other cells. */
const NOT_NAMING = new Set([
  "copies",
  "in",
  "owner",
  "pick",
  "if",
  "do",
  "triggers",
  "modifiers",
  "text",
  "symbol",
  "image",
  "back",
]);

const isProse = (text: string): boolean => text.length > 24 || text.split(" ").length > 3;
const isWordy = (text: string): boolean => /\p{L}{3}|[^\0-\u2fff]/u.test(text);

/** A row as one text, to tell whether two are alike. */
function rowText(columns: SheetColumn[], row: number): string {
  return columns.map(({ cells }) => cells[row]).join("\0");
}

/** The first two rows that agree in these columns, but not in all. Rows that agree in all are copies. */
function firstClash({ body, columns }: Table, by: SheetColumn[]): [number, number] | undefined {
  const firsts = new Map<string, number>();
  for (const row of body.keys()) {
    const first = firsts.get(rowText(by, row)) ?? row;
    firsts.set(rowText(by, row), first);
    const isNamed = by.length !== 1 || by[0].field !== "name" || by[0].cells[row] !== "";
    if (first !== row && isNamed && rowText(columns, first) !== rowText(columns, row)) return [first, row];
  }
  return undefined;
}

/** The columns that would make the best names: one with such a title, one that tells the rows apart, or two. */
export function guessNames(table: Table): SheetColumn[] {
  const full = table.columns.filter(({ field, cells }) => !NOT_NAMING.has(field) && cells.every(Boolean));
  const short = full.filter(({ cells }) => !cells.some(isProse));
  const telling = (column: SheetColumn): boolean => !firstClash(table, [column]);
  const isWords = ({ cells }: SheetColumn): boolean =>
    cells.some(isWordy) && !cells.some((cell) => /\.\w{3,4}$/.test(cell));
  const single = titledAs("name", table.columns) ?? short.filter(isWords).find(telling);
  if (single) return [single];
  if (short.length > 1 && !firstClash(table, short.slice(0, 2))) return short.slice(0, 2).reverse();
  const worded = table.columns.filter(isWords);
  return [worded.find(({ cells }) => cells.every(Boolean)) ?? worded[0] ?? table.columns[0]];
}

/** A name is one line. Where the game file chose its column, rows that share a name are numbered. */
export function tidyNames({ columns }: Table): void {
  const names = columns.find(({ field }) => field === "name");
  if (!names) return;
  names.cells = names.cells.map((name) => name.replace(/ *[\n\t\u2028\u2029]\s*/g, " "));
  if (!names.isChosen) return;
  const [typed, counts, given] = [new Set(names.cells), new Map<string, number>(), new Map<string, string>()];
  names.cells = names.cells.map((name, row) => {
    const known = name && given.get(rowText(columns, row));
    if (known !== undefined) return known;
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && typed.has(`${name} ${count}`)) count++;
    counts.set(name, count);
    const own = count === 1 ? name : `${name} ${count}`;
    given.set(rowText(columns, row), own);
    return own;
  });
}

export function doubtNames(table: Table): Finding[] {
  const { body, columns, header } = table;
  const names = columns.find(({ field }) => field === "name");
  const naming = columns.filter(({ field }) => !NOT_NAMING.has(field));
  const nameOf = (row: number): string =>
    listed([
      naming
        .flatMap(({ cells }) => cells[row] || [])
        .reverse()
        .join(" "),
    ]);
  const hasProse = (row: number): boolean => naming.some(({ cells }) => isProse(cells[row]));
  const clash = firstClash(table, names ? [names] : naming);
  const rows = clash && `Rows ${body[clash[0]].line} and ${body[clash[1]].line}`;
  if (names) {
    const at = (row: number): Finding["at"] => ({ line: body[row].line, column: names.place });
    const nameless = [...body.keys()].filter((row) => !names.cells[row]);
    if (clash) {
      const mend = { to: "have such names numbered", options: { columns: { name: [names.reference] } } };
      const message = `${rows} differ, but both are called ${listed([names.cells[clash[1]]])}.`;
      return [{ severity: "error", code: "duplicate", message, hint: "Rename one.", at: at(clash[1]), mend }];
    }
    const row = nameless.length > 1 ? nameless.find(hasProse) : undefined;
    if (row === undefined) return [];
    const message = `Row ${body[row].line} has no name, so its card is called ${nameOf(row)}.`;
    const mend = { to: "leave out the rows without one", options: { skip: { [names.reference]: [""] } } };
    return [{ severity: "warning", code: "nameless-row", message, hint: "Give it a name.", at: at(row), mend }];
  }
  // Two or three short cells, such as a suit and a rank, make a good name.
  const guess = guessNames(table);
  const isOneOfMany =
    guess.length === 1 && naming.length > 1 && guess[0].cells.some(isWordy) && !firstClash(table, guess);
  if (!clash && !isOneOfMany && naming.length <= 3 && ![...body.keys()].some(hasProse)) return [];
  const outcome = clash ? `${rows} would then have one name` : `The first is then ${nameOf(0)}`;
  const references = guess.map(({ reference }) => reference);
  return [
    {
      severity: clash ? "error" : "warning",
      code: "no-name-column",
      message: `No column of this spreadsheet is known to hold the names, so each card is called by its cells. ${outcome}.`,
      hint: `Its titles are ${listed([...header.cells.values()])}.`,
      mend: { to: `name the cards by ${listed(references)}`, options: { columns: { name: references } } },
    },
  ];
}

/** The column that seems to say how many there are of each card, if none is known to. */
export function guessCopies({ columns }: Table): SheetColumn | undefined {
  if (columns.some(({ field }) => field === "copies")) return undefined;
  const isCount = ({ isChosen, cells }: SheetColumn): boolean =>
    !isChosen && cells.every((cell) => /^\d{0,4}$/.test(cell));
  return titledAs("copies", columns.filter(isCount));
}

/** `isRead` tells whether the game's rules have a use of their own for a field. */
export function doubtCopies(table: Table, isRead: (field: string) => boolean): Finding[] {
  const column = guessCopies(table);
  if (!column || isRead(column.field)) return [];
  return [
    {
      severity: "warning",
      code: "no-copies-column",
      message: `There is one of each card, because column ${columnLetters(column.place)}, "${column.title}", is taken for a field.`,
      hint: "No rule reads that field.",
      mend: { to: "have it say how many", options: { columns: { copies: [column.reference] } } },
    },
  ];
}
