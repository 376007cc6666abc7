import { say } from "../../model/wording.ts";
import type { Size } from "../../present/board.ts";
import type { Presented } from "../../present/color.ts";
import { INK } from "../../present/drawing/frame.ts";
import { type Drawing, type Measure, polyline } from "../../present/drawing/marks.ts";
import { Sketch } from "../../present/drawing/sketch.ts";
import type { Lettering } from "../../present/drawing/typeset.ts";
import { blocksOf } from "../../present/prose.ts";
import type { TextRun } from "../../present/runs.ts";
import type { Rules } from "../../rules/tables.ts";
import { GREY } from "../paper.ts";

const MARGIN = 64;
const BODY = { size: 11, color: INK, align: "start" } as const;
const INDENT = 14;

/** The game's `rules` under its name, on as many pages as they need. No paragraph is divided between two. */
export function drawRules(game: Presented, rules: Rules, paper: Size, measure: Measure): Drawing[] {
  const blocks = blocksOf(rules.text);
  if (blocks.length === 0) return [];
  const pages = [new Sketch(paper, measure)];
  const [width, bottom] = [paper.width - 2 * MARGIN, paper.height - MARGIN];
  let y = MARGIN;
  const add = (runs: TextRun[], lettering: Lettering, gap: number, indent = 0): void => {
    if (!runs.some(({ text }) => text)) return;
    const column = { x: MARGIN + indent, y, width: width - 2 * indent, height: bottom - MARGIN };
    const { height } = pages[0].tryOut(runs, column, lettering);
    if (y + height > bottom) {
      pages.push(new Sketch(paper, measure));
      y = MARGIN;
    }
    pages[pages.length - 1].write(runs, { ...column, y, height }, lettering);
    y += height + gap;
  };

  const { min: least, max: most } = rules.players;
  const players =
    least === most ? say(game, "page.playerCount", { count: most }) : say(game, "page.playerRange", { least, most });
  add([{ text: rules.name }], { ...BODY, size: 28, bold: true }, 4);
  add([{ text: rules.about.replace(/\s+/g, " ").trim() }], { ...BODY, size: 13, italic: true }, 4);
  add([{ text: players }], { ...BODY, color: GREY }, 10);
  pages[0].marks.push({
    is: "shape",
    path: polyline([MARGIN, MARGIN + width].map((x) => ({ x, y }))),
    stroke: GREY,
    lineWidth: 0.6,
  });
  y += 14;
  for (const [at, { term, text, isItem }] of blocks.entries()) {
    const runs: TextRun[] = [...(term ? [{ text: `${term}  `, bold: true as const }] : []), { text }];
    add(runs, BODY, isItem && blocks[at + 1]?.isItem ? 4 : 9, isItem ? INDENT : 0);
  }
  return pages;
}
