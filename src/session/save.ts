import { GameError, type GameSource, type Settings } from "../compiler/index.ts";
import { ENGINE_REVISION } from "../rules/tables.ts";
import type { ChanceOutcome, HistoryEntry } from "../runtime/index.ts";

export const SAVE_VERSION = 1;

/** The keys of an opening, a move, a time-out and an edit, apart from `chance`. */
const STEP_FORMS = ["", "move: string, seat: number", "timeout: boolean", "edit: string, seat: number"];

const NOT_AN_ENTRY = "it is not in the form of an entry.";

/** Keeps a save's lines, which have no line ends. Each method returns once they are safe, or throws. */
export interface SaveStore {
  /** A game begins, a rematch too: its header and its opening. Earlier lines are no longer needed. */
  begin(lines: readonly string[]): void;
  append(line: string): void;
}

/** A save that cannot be read or written. */
export class SaveError extends Error {
  override name = "SaveError";
}

export interface SaveHeader {
  save: typeof SAVE_VERSION;
  /** Of the engine that the game began under. The first release wrote none. */
  revision?: number;
  settings: Settings;
  seats: (string | null)[];
  names?: string[];
  source: GameSource;
}

/** Steps that were typed at the console, and run as `seat`. */
export interface Edit {
  edit: string;
  seat: number;
  chance?: ChanceOutcome[];
}

export type SavedStep = HistoryEntry | Edit;

/** Play goes on under other rules from the last restart point, with `steps` played again. */
export interface RuleChange {
  rules: GameSource;
  steps: SavedStep[];
}

export type SaveEntry = SavedStep | RuleChange;

/** Takes back that many of the entries before it. */
export interface Undo {
  undo: number;
}

export interface Save {
  header: SaveHeader;
  /** The header's line. */
  line: number;
  /** Without those that were taken back. There are none if the opening was cut off. */
  entries: { line: number; entry: SaveEntry }[];
}

export function damaged(line: number, cause: unknown): SaveError {
  if (cause instanceof GameError) return new SaveError(`The rules in the save cannot be used.\n${cause.message}`);
  // Such errors come from data of the wrong shape, and their messages would mean nothing to a player.
  const isMalformed = cause instanceof TypeError || cause instanceof RangeError;
  const why = isMalformed ? NOT_AN_ENTRY : cause instanceof Error ? cause.message : cause;
  return new SaveError(`Line ${line} of the save is damaged: ${why}`);
}

/** Reads the games in a save, rematches last. Whether their moves fit their rules shows only when they are replayed. */
export function parseSave(lines: readonly string[]): Save[] {
  const games: Save[] = [];
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const data = parseObject(text);
    const save = games.at(-1);
    if (text.trim() === "") continue;
    if (data && "save" in data) games.push({ header: readHeader(data, line), line, entries: [] });
    else if (!save) break;
    else if (!data) throw damaged(line, "it is not a JSON object.");
    else if ("undo" in data) takeBack(save, data.undo, line);
    else if (isStep(data) || isRuleChange(data)) save.entries.push({ line, entry: data as SaveEntry });
    else throw damaged(line, NOT_AN_ENTRY);
  }
  if (games.length === 0) throw new SaveError("This is not a saved game, or its first line is damaged.");
  return games;
}

function isRuleChange({ rules, steps }: Record<string, unknown>): boolean {
  return isSource(rules) && isListOf(steps, isStep) && steps.length > 0;
}

function isStep(data: unknown): boolean {
  if (!isObject(data)) return false;
  const { chance = [], ...rest } = data;
  const form = Object.entries(rest).map(([key, value]) => `${key}: ${typeof value}`);
  return isListOf(chance, isObject) && STEP_FORMS.includes(form.sort().join(", "));
}

function takeBack({ entries }: Save, count: unknown, line: number): void {
  if (typeof count !== "number" || !Number.isInteger(count) || count < 1 || count >= entries.length) {
    throw damaged(line, "it takes back moves that were not made.");
  }
  entries.length -= count;
}

function readHeader(data: Record<string, unknown>, line: number): SaveHeader {
  const { save, revision = 1, settings, seats, names, source } = data;
  if (typeof save === "number" && save > SAVE_VERSION) {
    throw new SaveError(
      `The save has version ${save}, and this tt reads version ${SAVE_VERSION}. Update tt to open it.`,
    );
  }
  if (typeof revision === "number" && revision > ENGINE_REVISION) {
    throw new SaveError("The save was played with a newer tt. Update tt to open it.");
  }
  const isSound =
    save === SAVE_VERSION &&
    Number.isInteger(revision) &&
    Number(revision) >= 1 &&
    isSource(source) &&
    isListOf(seats, (seat) => seat === null || isText(seat)) &&
    (names === undefined || isListOf(names, isText)) &&
    isObject(settings) &&
    settings.players === seats.length &&
    (settings.set === undefined || (isObject(settings.set) && Object.values(settings.set).every(isSetting)));
  if (!isSound) throw damaged(line, "it does not say what was played, and by whom.");
  return data as unknown as SaveHeader;
}

function isSource(data: unknown): data is GameSource {
  return (
    isObject(data) &&
    isText(data.file) &&
    isText(data.text) &&
    isObject(data.sheets) &&
    Object.values(data.sheets).every(isSheet) &&
    (data.includes === undefined || (isObject(data.includes) && Object.values(data.includes).every(isText)))
  );
}

function isSheet(data: unknown): boolean {
  const isRow = (row: unknown): boolean => isObject(row) && isListOf(row.cells, isText);
  return isObject(data) && isListOf(data.header, isText) && isListOf(data.rows, isRow);
}

/** A JSON object, or nothing. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const data: unknown = JSON.parse(text);
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

function isListOf(data: unknown, isItem: (item: unknown) => boolean): data is unknown[] {
  return Array.isArray(data) && data.every(isItem);
}

function isText(data: unknown): data is string {
  return typeof data === "string";
}

function isSetting(data: unknown): boolean {
  return ["number", "boolean", "string"].includes(typeof data);
}
