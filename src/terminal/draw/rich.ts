import type { Presented } from "../../present/color.ts";
import { runsIn, type TextRun, TREND_SIGNS } from "../../present/runs.ts";
import { ACCENT, readable } from "./color.ts";
import { concatenated, type Line, type Style, text } from "./line.ts";

/** An icon is its sign, in its own colour. */
export function runsLine(runs: readonly TextRun[], style: Style = {}): Line {
  return concatenated(
    runs.map(({ text: words, icon, color, bold, italic, trend }) => {
      const own = { ...style, ...(bold && { bold }), ...(italic && { italic }), ...readable(icon?.color ?? color) };
      return trend ? text(words + TREND_SIGNS[trend], { ...own, ...ACCENT, bold: true }) : text(words, own);
    }),
  );
}

/** A name, a label or a message, which may have icons and emphasis. */
export function rich(game: Presented, words: string, style: Style = {}): Line {
  return runsLine(runsIn(game, words), style);
}

/** Runs that may hold line breaks, as one line for each. */
export function runsLines(runs: readonly TextRun[]): Line[] {
  const lines: TextRun[][] = [[]];
  for (const run of runs) {
    const [first, ...others] = run.text.split("\n");
    lines[lines.length - 1].push({ ...run, text: first });
    lines.push(...others.map((text) => [{ ...run, text }]));
  }
  return lines.map((line) => runsLine(line)).filter((line) => line.length > 0);
}
