import { placeOf } from "../../compiler/diagnostics.ts";
import { compileToPlay, type Diagnostic, type GameSource } from "../../compiler/index.ts";
import { componentsOf } from "../../compiler/presentation/components.ts";
import { quote } from "../../compiler/spelling.ts";
import type { GameFolder } from "../../files/folder.ts";
import { ROUGHLY, unfitTexts } from "../../present/drawing/fit.ts";
import type { Measure } from "../../present/drawing/marks.ts";
import { SMALLEST_PRINT } from "../../present/drawing/typeset.ts";
import { openingOf } from "../../print/problems.ts";
import { NOWHERE } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";

const MOST_TOLD = 10;

/** Warns of text that would be cut short on paper. Fonts are slow to open, so that waits until a card is in doubt. */
export async function warningsOfFit(source: GameSource, rules: Rules, folder: GameFolder): Promise<Diagnostic[]> {
  const game = componentsOf(rules);
  const faces = game.kinds.map(({ face }) => face);
  const inDoubt = new Set(unfitTexts(game, faces, ROUGHLY).map(({ face }) => face));
  if (inDoubt.size === 0) return [];
  const unfit = unfitTexts(game, [...inDoubt], await measureOnPaper(rules, folder));
  if (unfit.length === 0) return [];

  const named = compileToPlay(source, { players: rules.seats.length }).definitions.filter(({ is }) => is === "card");
  return unfit.slice(0, MOST_TOLD).map(({ face, text }, index): Diagnostic => {
    const names = [face.name, rules.kinds[faces.indexOf(face)].group];
    const [definition] = names.flatMap((name) => named.filter((each) => each.name === name));
    const others =
      index === MOST_TOLD - 1 && unfit.length > MOST_TOLD ? ` Nor do ${unfit.length - MOST_TOLD} more.` : "";
    return {
      ...placeOf(definition?.at ?? { ...NOWHERE, file: source.file }),
      severity: "warning",
      code: "limit",
      message: `On the card ${quote(face.name)}, the text "${openingOf(text)}" does not fit even at ${SMALLEST_PRINT} points.${others}`,
      hint: "Shorten it, or give it more room under `look.cards`, with a larger `size` or box.",
    };
  });
}

/** A font that cannot be read has a warning of its own. */
async function measureOnPaper({ files = [] }: Rules, folder: GameFolder): Promise<Measure> {
  const [{ Fonts }, { readFonts }, { nodePress }] = await Promise.all([
    import("../../print/painting/fonts.ts"),
    import("../../print/painting/typefaces.ts"),
    import("../../host/press.ts"),
  ]);
  return new Fonts(nodePress, (await readFonts(files, folder)).fonts).measure;
}
