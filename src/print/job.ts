// What printing and exporting both start from: all that is in the box, and the fonts and pictures to paint it with.
import { compileToPlay, type GameSource, type Settings } from "../compiler/index.ts";
import type { GameFolder } from "../files/folder.ts";
import { MM } from "../present/drawing/marks.ts";
import type { Rules } from "../rules/tables.ts";
import { listBoards } from "./boards.ts";
import { savingInk, straysInto } from "./drawings/finishes.ts";
import type { Cutout } from "./drawings/pieces.ts";
import { drawRules } from "./drawings/rules.ts";
import { componentsInPlay } from "./in-play.ts";
import { type Item, listPieces, type PlainDie, SORTS } from "./items.ts";
import { Fonts } from "./painting/fonts.ts";
import { Pictures } from "./painting/pictures.ts";
import { warningsOfMissing } from "./painting/scripts.ts";
import { type OpenFont, readFonts } from "./painting/typefaces.ts";
import { PAPERS, TOKEN, USUAL_BLEED } from "./paper.ts";
import type { Press } from "./press.ts";
import { openingOf, type PrintWarning, someOf } from "./problems.ts";

/** A compiled game, and the folder of its pictures and fonts. */
export interface PrintableGame {
  rules: Rules;
  folder: GameFolder;
}

/** Lengths are in points. */
export interface JobOptions {
  paper?: keyof typeof PAPERS;
  /** For all text that names no font, and for the characters that a named one lacks. */
  fonts?: OpenFont[];
  bleed?: number;
  /** The margin that text on cards keeps out of. */
  safe?: number;
  saveInk?: boolean;
}

export interface Job extends PrintableGame {
  press: Press;
  /** Cards, then tiles, shapes and tokens, then boards, then the pages of the rules. */
  items: Item[];
  dice: PlainDie[];
  fonts: Fonts;
  pictures: Pictures;
  /** Of all that has been drawn so far. */
  warnings(): PrintWarning[];
}

/** How much of its colour an area keeps when ink is saved. On a card it is only decoration. */
const TINTS = { card: 0, other: 0.22 };
const MOST_TOLD = 10;

/** A set for the most players serves for fewer too. */
export function forMostPlayers(source: GameSource, settings: Settings, rules: Rules): Rules {
  if (settings.players !== undefined || rules.seats.length === rules.players.max) return rules;
  return compileToPlay(source, { ...settings, players: rules.players.max }).rules ?? rules;
}

export async function openJob(game: PrintableGame, press: Press, options: JobOptions): Promise<Job> {
  const { rules, folder } = game;
  const { bleed = 0, safe = 0, saveInk = false } = options;
  const paper = PAPERS[options.paper ?? "a4"];
  const named = await readFonts(rules.files ?? [], folder);
  const fonts = new Fonts(press, named.fonts, options.fonts);
  const { measure } = fonts;
  const pictures = new Pictures(folder, press);
  await pictures.findAll(rules.files ?? []);

  const components = componentsInPlay(rules);
  const boards = await listBoards(components, rules, paper, pictures, measure);
  const hasPicture = (path: string): boolean => !pictures.warnings.has(path);
  const { items: pieces, dice } = listPieces(components, rules, {
    measure,
    safe,
    pieceWidth: boards.pieceWidth,
    cellWidth: boards.cellWidth ?? TOKEN.width,
    hasPicture,
  });
  const rulebook = drawRules(components, rules, paper, measure).map(
    (page): Item => ({ is: "rules", name: "rules", copies: 1, size: paper, face: () => page, back: () => page }),
  );

  const [cutShort, straying] = [new Map<string, string>(), new Set<string>()];
  const saved = new WeakMap<Cutout, Cutout>();
  const finished = (item: Item, drawing: Cutout): Cutout => {
    for (const text of drawing.cut) if (!cutShort.has(text)) cutShort.set(text, item.name);
    if (bleed > 0 && safe === 0 && item.is === "card" && straysInto(USUAL_BLEED, drawing, measure))
      straying.add(item.name);
    if (!saveInk) return drawing;
    const lighter = saved.get(drawing) ?? savingInk(drawing, TINTS[item.is === "card" ? "card" : "other"]);
    saved.set(drawing, lighter);
    return lighter;
  };
  const items = [...pieces, ...boards.items, ...rulebook]
    .sort((one, other) => SORTS.indexOf(one.is) - SORTS.indexOf(other.is))
    .map((item) => ({ ...item, face: () => finished(item, item.face()), back: () => finished(item, item.back()) }));

  const warnings = (): PrintWarning[] => [
    ...named.warnings,
    ...first([...pictures.warnings.values()], "pictures are left out"),
    ...first(Array.from(cutShort, warningOfCut), "texts are cut short"),
    ...(straying.size > 0 ? [warningOfStraying([...straying])] : []),
    ...warningsOfMissing(fonts.missing),
  ];
  return { ...game, press, items, dice, fonts, pictures, warnings };
}

function first(warnings: PrintWarning[], what: string): PrintWarning[] {
  if (warnings.length <= MOST_TOLD + 1) return warnings;
  const rest = { message: `${warnings.length - MOST_TOLD} more ${what}.`, hint: "Mend those above, and print again." };
  return [...warnings.slice(0, MOST_TOLD), rest];
}

function warningOfCut([text, name]: [string, string]): PrintWarning {
  return {
    message: `On "${openingOf(name)}", the text "${openingOf(text)}" does not fit even in the smallest print, so it is cut short.`,
    hint: "Shorten it.",
  };
}

function warningOfStraying(names: string[]): PrintWarning {
  const margin = Math.round((USUAL_BLEED / MM) * 10) / 10;
  return {
    message: `Text lies within ${margin} mm of the cut, where a cutter may clip it, on ${someOf(names.map(openingOf), 5)}.`,
    hint: `Add --safe ${margin} to move it in, or move its box under \`look.cards\`.`,
  };
}
