// Writes a game around a designer's card list. Each choice that it makes stands in the file, where it can be changed.
import { stringify } from "yaml";
import { compileToPlay, type Diagnostic, GameError } from "../../compiler/index.ts";
import { isAssetPath, leavesFolder } from "../../compiler/paths.ts";
import { type SheetOptions, spellRequest, withOptions } from "../../compiler/sheets/request.ts";
import { isBareName } from "../../compiler/syntax/tokens.ts";
import type { GameFolder } from "../folder.ts";
import { Allowance } from "../limits.ts";
import { readSource } from "../source.ts";
import { describeCell } from "./cell-name.ts";
import { listed, type SheetColumn, type Table } from "./columns.ts";
import type { Finding } from "./finding.ts";
import { type Page, readPages, splitTab, withTitles } from "./index.ts";
import { guessCopies, guessNames } from "./names.ts";
import { fieldName, headerWith } from "./rows.ts";
import { tableOf } from "./table.ts";
import { titledAs, titlesFor } from "./titles.ts";

export interface SheetStart {
  title: string;
  /** The spreadsheet's path in the folder, perhaps with a tab. */
  path: string;
  encoding?: string;
  /** Gives the folder in which the game will find these pictures, unless that is its own. */
  placePictures?(names: string[]): Promise<string | undefined>;
}

export interface StartedGame {
  text: string;
  /** What was made of the spreadsheet, and what was left out, in sentences. */
  choices: string[];
}

/** One tab, on its way to being a group of cards. */
interface Deck {
  name: string;
  path: string;
  page: Page;
  options: SheetOptions;
  table: Table;
}

/** Each round mends every fault that shows, and a mend may bring others to light. */
const ROUNDS = 12;

/** Throws `FileProblem`, or `GameError` for a fault that only an edit of the spreadsheet can mend. */
export async function gameAround(folder: GameFolder, start: SheetStart): Promise<StartedGame> {
  const { title, path, encoding } = start;
  const pages = await readPages(folder, path, { encoding }, new Allowance());
  const tables = withTitles(pages, titlesFor("name"));
  const decks: Deck[] = [];
  const choices = new Set<string>();
  for (const page of tables.length > 0 ? tables : [{ rows: [], findings: [] }]) {
    const name = tables.length > 1 ? groupName(page.tab ?? "", decks) : "card";
    const options = guessTitles(page, encoding ? { encoding } : {});
    const own = pages.length > 1 ? `${splitTab(path)[0]}#${page.tab}` : path;
    const deck = { name, path: own, page, options, table: read({ page, options }).table };
    await chooseColumns(deck, start);
    setRulesAside(deck, choices);
    settle(deck, choices);
    decks.push(deck);
  }
  for (let round = 0; ; round++) {
    const text = gameText(title, decks, choices);
    const { source } = await readSource("game.yaml", new TextEncoder().encode(text), folder);
    const { rules, diagnostics } = compileToPlay(source);
    const mended = decks.filter((deck) => round < ROUNDS && mendCells(deck, diagnostics, choices));
    for (const deck of mended) settle(deck, choices);
    if (mended.length > 0) continue;
    if (!rules) throw new GameError(diagnostics, source);
    return { text, choices: [...decks.map(describeDeck), ...choices] };
  }
}

function read({ page, options }: Pick<Deck, "page" | "options">): ReturnType<typeof tableOf> {
  return tableOf(page, { options, group: [] }, new Allowance());
}

/** Notes above the table may be as wide as it is, but have no title for the names. */
function guessTitles(page: Page, options: SheetOptions): SheetOptions {
  const likely = headerWith(page.rows, [...titlesFor("name"), ...titlesFor("copies"), ...titlesFor("text")]);
  const { table, findings } = read({ page, options });
  const { header } = table;
  if (!likely && findings.some(({ mend }) => mend?.options.titles)) return { ...options, titles: "none" };
  const isBetter = likely && likely.line !== header.line && likely.cells.size >= header.cells.size;
  return isBetter && !headerWith([header], titlesFor("name")) ? { ...options, titles: `${likely.line}` } : options;
}

function groupName(tab: string, decks: Deck[]): string {
  const name = `${fieldName(tab)}_card`;
  const isFree = isBareName(name) && !decks.some((deck) => deck.name === name);
  return isFree ? name : `card_${decks.length + 1}`;
}

const RULE_KEYS = ["pick", "if", "do", "triggers", "modifiers"];

/** Fields that would make a card a rule, a die or a tile, or put it somewhere. A card list means none of that. */
const KEYS = [...RULE_KEYS, ..."in owner every state list file faces edges face_up".split(" ")];

/** Rules in cells need the game's own rules around them, which a new table lacks. */
function setRulesAside(deck: Deck, choices: Set<string>): void {
  const references = RULE_KEYS.flatMap((key) => deck.options.columns?.[`card_${key}`] ?? []);
  if (references.length === 0) return;
  deck.options = withOptions(deck.options, { as_typed: references });
  choices.add(
    `What stands under ${listed(references)} is only text for now. If it is rules for tt, give the game a \`turn\`, and then take ${references.length > 1 ? "those columns" : "that column"} out of \`columns\` and \`as_typed\`.`,
  );
}

/** A column called "#" may number the cards, and then it has no number twice. */
function isAmount(column: SheetColumn | undefined): boolean {
  const cells = column?.cells.filter(Boolean) ?? [];
  return column?.title === "#" && cells.every((cell) => /^\d\d?$/.test(cell)) && new Set(cells).size < cells.length;
}

async function chooseColumns(deck: Deck, { placePictures }: SheetStart): Promise<void> {
  const { table } = deck;
  const columns = new Map<string, SheetColumn[]>();
  const having = (field: string): SheetColumn | undefined => table.columns.find((column) => column.field === field);
  const free = (): SheetColumn[] => table.columns.filter((column) => ![...columns.values()].flat().includes(column));
  const choose = (field: string, column: SheetColumn | undefined): void => {
    if (column) columns.set(field, [column]);
  };
  const hasPictures = ({ cells }: SheetColumn): boolean => cells.some(isAssetPath) && !cells.some(leavesFolder);

  choose("copies", having("copies") ?? guessCopies(table) ?? [having("number")].find(isAmount));
  choose("back", having("back") ?? titledAs("back", free()));
  choose("image", titledAs("image", free().filter(hasPictures)) ?? free().find(hasPictures));
  columns.set(
    "name",
    [having("name") ?? guessNames({ ...table, columns: free().length > 0 ? free() : table.columns })].flat(),
  );
  choose("text", titledAs("text", free()));
  for (const column of free()) {
    if (KEYS.includes(column.field) || column.field === "image") choose(`card_${column.field}`, column);
  }
  const stated = [...columns]
    .filter(([field, [column, other]]) => other || column.field !== field)
    .map(([field, all]) => [field, all.map(({ reference }) => reference)]);
  if (stated.length > 0) deck.options.columns = Object.fromEntries(stated);
  const pictures = columns.get("image")?.[0].cells.filter(Boolean);
  const folder = pictures && (await placePictures?.(pictures));
  if (folder) deck.options.pictures = folder;
}

/** Warnings whose mend leaves out nothing that could be a card, and guesses at no alphabet. */
const SAFE_TO_MEND = ["heading-row", "foreign-flag", "ambiguous-number", "no-name-column"];

/** Applies the mends that the reader offers, until it offers no more. */
function settle(deck: Deck, choices: Set<string>): void {
  for (let round = 0; round < 200; round++) {
    const { table, findings } = read(deck);
    deck.table = table;
    const before = deck.options;
    const wanted = findings.filter(({ severity, code }) => severity === "error" || SAFE_TO_MEND.includes(code));
    const mended = new Set<string>();
    for (const finding of wanted) {
      const mend = mendOf(finding, table, before);
      const key = JSON.stringify(mend?.options);
      if (!mend || mended.has(key)) continue;
      mended.add(key);
      apply(deck, finding.message, mend, choices);
    }
    if (deck.options === before) return;
  }
}

type Mend = NonNullable<Finding["mend"]>;

function mendOf({ code, mend, at }: Finding, table: Table, options: SheetOptions): Mend | undefined {
  const column = table.columns.find(({ place }) => place === at?.column);
  // A sheet has one locale. A number that does not fit it stays as it is.
  if (mend?.options.locale && options.locale) return column && takeAsTyped(column);
  if (mend || code !== "formula" || !column || column.field === "name") return mend;
  return leaveOut(column);
}

function takeAsTyped({ reference }: SheetColumn): Mend {
  return { to: "take the column as it is typed", options: { as_typed: [reference] } };
}

function leaveOut({ reference }: SheetColumn): Mend {
  return { to: `leave out the column "${reference}" until that is mended`, options: { ignore: [reference] } };
}

/** Tells whether the mend changed anything. */
function apply(deck: Deck, fault: string, { to, options }: Mend, choices: Set<string>): boolean {
  const more = withOptions(deck.options, options);
  const isGone = (references: string[]): boolean => references.some((each) => options.ignore?.includes(each));
  const kept = Object.entries(more.columns ?? {}).filter(([, references]) => !isGone(references));
  if (more.columns) more.columns = Object.fromEntries(kept);
  if (JSON.stringify(more) === JSON.stringify(deck.options)) return false;
  deck.options = more;
  choices.add(`${deck.page.tab ? `${deck.page.tab}: ` : ""}${fault} The game file says to ${to}.`);
  return true;
}

/** Mends what the compiler finds in the deck's cells, each column in the mildest way that has not been tried. */
function mendCells(deck: Deck, diagnostics: Diagnostic[], choices: Set<string>): boolean {
  const { table, path } = deck;
  const done = new Set<SheetColumn>();
  const mended = diagnostics.map(({ file, line, column: place, severity, code, message }) => {
    const column = table.columns.find((each) => each.place === place);
    if (file !== path || !column || done.has(column)) return false;
    const fault = `In ${describeCell({ line, column: place })}: ${message}`;
    const { field, reference, isAsTyped, isChosen } = column;
    if (field === "name") {
      const name = table.body.find((row) => row.line === line)?.cells.get(place) ?? "";
      const mend = { to: "leave the row out", options: { skip: { [reference]: [name] } } };
      return code === "duplicate" && apply(deck, fault, mend, choices);
    }
    done.add(column);
    if (field === "copies" || (line === table.header.line && !isChosen)) {
      const { copies, ...others } = deck.options.columns ?? {};
      if (field === "copies") deck.options = { ...deck.options, columns: others };
      const mend = { to: `call the column card_${field}`, options: { columns: { [`card_${field}`]: [reference] } } };
      return apply(deck, fault, mend, choices);
    }
    if (!isAsTyped) return apply(deck, fault, takeAsTyped(column), choices);
    return severity === "error" && apply(deck, fault, leaveOut(column), choices);
  });
  return mended.includes(true);
}

function describeDeck({ page, options, table: { body, columns } }: Deck): string {
  const roles = { name: "names", copies: "copies", text: "text", image: "pictures", back: "backs" };
  const found = Object.entries(roles).flatMap(([role, words]) => {
    const column = columns.find(({ field }) => field === role);
    return column ? `${words} from ${listed(options.columns?.[role] ?? [column.reference])}` : [];
  });
  const rows = `${body.length} row${body.length === 1 ? "" : "s"}${page.tab ? ` of "${page.tab}"` : ""}`;
  return `It reads ${rows}, with ${found.join(", ")}.`;
}

function gameText(title: string, decks: Deck[], choices: Set<string>): string {
  const remarks = [...choices].map((choice) => `# ${choice.replace(/[\s\p{Cc}]+/gu, " ")}\n`).join("");
  const zoneOf = ({ name }: Deck): string =>
    decks.length === 1 ? "deck" : name.replace(/(^|_)card(?=$|_\d+$)/, "$1deck");
  const group = (deck: Deck): string => {
    const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;
    const options = Object.fromEntries(Object.entries(deck.options).filter(([, value]) => !isEmpty(value)));
    const keys = spellRequest(deck.path, options).map((line) => `      ${line}`);
    return [`  ${deck.name}:`, `    in: ${zoneOf(deck)}`, "    file:", ...keys].join("\n");
  };
  return `${stringify({ name: title }, { lineWidth: 0 })}about: A table without rules, with the cards of a spreadsheet.
rules: |
  Nothing is enforced. Shuffle, deal, move and flip as you would at a real table.

players: 1-6

# The spreadsheet is read each time, so go on editing your cards there. Under \`file\`, these keys say how:
#   columns: { name: Title, copies: Qty, text: Effect, image: Art, back: Deck }
#   ignore: [Notes]          leaves out columns
#   keep: { Set: Base }      reads only some rows, and \`skip\` leaves some out
${remarks}cards:
${decks.map(group).join("\n")}

# Zones are where cards lie. \`see\` says who sees their faces, and \`take\` who may take from them.
zones:
${decks.map((deck) => `  ${zoneOf(deck)}: { see: nobody }`).join("\n")}
  hand: { per: player, see: owner, take: owner }
  table: {}
  discard: { see: top }

# Counters, which players set by hand.
values:
  score: { per: player }

setup:
${decks.map((deck) => `  - shuffle: ${zoneOf(deck)}`).join("\n")}

# Once the rules settle, add \`turn\` and \`end\`, and tt will enforce them and play against you.
# For an example, run: tt new example --from card
`;
}
