// Opens font files.
import { create, type Font, type Glyph } from "fontkit";
import { readAsset } from "../../files/assets.ts";
import type { GameFolder } from "../../files/folder.ts";
import { FileProblem } from "../../files/problem.ts";
import { hex } from "../../model/color.ts";
import type { NamedFile } from "../../rules/tables.ts";
import type { PrintWarning } from "../problems.ts";

/** One of the shapes that a glyph in colour is made of. Without a `color` it has that of the text. */
export interface Layer {
  glyph: Glyph;
  color?: string;
}

export interface OpenFont {
  font: Font;
  /** Nothing, for a glyph that is a plain outline. */
  layersOf(glyph: Glyph): Layer[] | undefined;
}

/** What fontkit knows of a font, and its types leave out. */
interface Tables {
  directory: { tables: Record<string, unknown> };
  COLR?: {
    version: number;
    baseGlyphRecord: { gid: number; firstLayerIndex: number; numLayers: number }[];
    layerRecords: { gid: number; paletteIndex: number }[];
  };
  fvar?: { axis: { axisTag: string; defaultValue: number }[] };
  CPAL?: { colorRecords: { red: number; green: number; blue: number }[] };
}

const REGULAR_WEIGHT = 400;

/** The fonts among a game's files, by their paths. One that cannot be used is left out, with a warning. */
export async function readFonts(
  files: readonly NamedFile[],
  folder: GameFolder,
): Promise<{ fonts: Map<string, OpenFont>; warnings: PrintWarning[] }> {
  const fonts = new Map<string, OpenFont>();
  const warnings: PrintWarning[] = [];
  for (const path of new Set(files.flatMap(({ is, path }) => (is === "font" ? path : [])))) {
    try {
      fonts.set(path, printableFont(path, (await readAsset(folder, { is: "font", path })).bytes));
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      warnings.push({ message: `${error.message} The font is left out.`, hint: error.hint });
    }
  }
  return { fonts, warnings };
}

/** A TrueType or OpenType font, or the first of a collection. Throws `FileProblem` if it has no outlines to print. */
export function printableFont(path: string, bytes: Uint8Array): OpenFont {
  try {
    const opened = openFont(bytes);
    // Embedding comes last, and is where a damaged font would fail.
    const subset = opened.font.createSubset();
    for (const glyph of opened.font.layout("Aa1").glyphs) subset.includeGlyph(glyph);
    if (canEmbed(opened.font)) subset.encode();
    return opened;
  } catch {
    throw new FileProblem(
      "not-a-font",
      `"${path}" is not a font that can be printed.`,
      "Give a .ttf or .otf file of plain outlines.",
    );
  }
}

/** fontkit reads the outlines of a WOFF2 font, but copies them wrongly into a PDF, so they are painted as paths. */
export function canEmbed({ type }: Font): boolean {
  return type !== "WOFF2";
}

/** For a font that is known to be sound. */
export function openFont(bytes: Uint8Array): OpenFont {
  const parsed = create(bytes);
  const first = "fonts" in parsed ? parsed.fonts[0] : parsed;
  // Many variable fonts start at their thinnest. `variationAxes` would throw for one whose axes have lost their names.
  const weight = (first as unknown as Tables).fvar?.axis.find(({ axisTag }) => axisTag === "wght");
  const font = weight && weight.defaultValue !== REGULAR_WEIGHT ? first.getVariation({ wght: REGULAR_WEIGHT }) : first;

  const { COLR, CPAL, directory } = font as unknown as Tables;
  if (COLR?.version) throw new RangeError("Its glyphs are painted with gradients.");
  // fontkit can neither embed a glyph in colour nor read its layers twice, so it is left to see plain ones.
  delete directory.tables.COLR;
  const colored = new Map(COLR?.baseGlyphRecord.map((record) => [record.gid, record]));
  const layersOf = ({ id }: Glyph): Layer[] | undefined => {
    const { firstLayerIndex: first = 0, numLayers } = colored.get(id) ?? {};
    if (!numLayers) return undefined;
    return COLR?.layerRecords.slice(first, first + numLayers).map(({ gid, paletteIndex }) => {
      const color = CPAL?.colorRecords[paletteIndex];
      return { glyph: font.getGlyph(gid), color: color && hex([color.red, color.green, color.blue]) };
    });
  };
  return { font, layersOf };
}
