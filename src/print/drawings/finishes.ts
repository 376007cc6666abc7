// What is done to any drawing on its way to paper: bleed, guides, and saving ink.
import { luminance, mix, shade, WHITE } from "../../present/color.ts";
import { INK } from "../../present/drawing/frame.ts";
import {
  type Box,
  contains,
  type Drawing,
  inset,
  type Mark,
  type Measure,
  middle,
  moved,
  rounded,
} from "../../present/drawing/marks.ts";
import type { Cutout } from "./pieces.ts";

/** How far a reflection reaches under what it reflects, so that no paper shows between them. */
const SEAM = 0.2;
/** In points. A picture or an emoji up to this size is a sign in the text, and takes little ink. */
const SMALL = 30;
const FADED = 0.3;
const GUIDES = { cut: "#e0007a", safe: "#0091d5" };

export function boundsOf({ width, height }: Drawing): Box {
  return { x: 0, y: 0, width, height };
}

/** The drawing, with its backdrop run on past the cut. A rectangle's is reflected, so that nothing in it moves. */
export function withBleed(drawing: Cutout, bleed: number): Mark[] {
  const { width, height, marks, backdrop, outline } = drawing;
  if (bleed === 0 || backdrop.length === 0) return marks;
  const bounds = boundsOf(drawing);
  const clip = rounded(inset(bounds, -bleed), 0);
  if (outline) {
    const [{ x, y }, scale] = [middle(bounds), 1 + (2 * bleed) / Math.min(width, height)];
    return [{ is: "group", clip, marks: [moved(backdrop, { x: x - x * scale, y: y - y * scale }, scale)] }, ...marks];
  }
  const mirrors = (length: number) => [
    [-1, 2 * SEAM],
    [1, 0],
    [-1, 2 * (length - SEAM)],
  ];
  const reflected = (mark: Mark): Mark[] =>
    mirrors(width).flatMap(([across, x]) =>
      mirrors(height).flatMap(([down, y]): Mark[] =>
        across + down < 2 ? [{ is: "group", matrix: [across, 0, 0, down, x, y], marks: [mark] }] : [],
      ),
    );
  // Layer by layer, or the soft edge of a lower one would show as a line along the cut.
  return marks.flatMap((mark) =>
    backdrop.includes(mark) ? [{ is: "group", clip, marks: reflected(mark) }, mark] : mark,
  );
}

/** Lines for a proof: where the cut goes, and the safe margin within it. */
export function guidesOf(drawing: Cutout, safe: number): Mark[] {
  const line = (path: string, stroke: string): Mark => ({ is: "shape", path, stroke, lineWidth: 0.4 });
  if (drawing.outline) return [line(drawing.outline, GUIDES.cut)];
  const bounds = boundsOf(drawing);
  return [line(rounded(bounds, 0), GUIDES.cut), line(rounded(inset(bounds, safe), 0), GUIDES.safe)];
}

/** Whether any letter or icon comes within `safe` of the edge. */
export function straysInto(safe: number, drawing: Drawing, measure: Measure): boolean {
  const room = inset(boundsOf(drawing), safe);
  return drawing.marks.some((mark) => {
    if (mark.is !== "text") return mark.is === "icon" && !contains(room, mark.box);
    const width = measure(mark.text, mark) * mark.size;
    return !contains(room, { x: mark.x - width / 2, y: mark.y - mark.size * 0.75, width, height: mark.size * 0.9 });
  });
}

/** Each area keeps its outline, and only this `tint` of its colour. Letters turn dark, and large pictures pale. */
export function savingInk<Drawn extends Drawing>(drawing: Drawn, tint: number): Drawn {
  const dark = (color: string): string => (luminance(color) > 0.6 ? INK : shade(color, 0, 0.18));
  const faded = (mark: Mark): Mark => ({ is: "group", opacity: FADED, marks: [mark] });
  const saved = (mark: Mark, scale: number): Mark => {
    switch (mark.is) {
      case "shape": {
        const { fill, stroke, lineWidth = 1 } = mark;
        if (!fill) return { ...mark, stroke: stroke && mix(WHITE, stroke, lineWidth * scale > 1.5 ? FADED : 1) };
        const line = luminance(fill) < 0.75 && { stroke: fill, lineWidth: 0.8 / scale };
        return { ...mark, ...line, fill: mix(WHITE, fill, tint) };
      }
      case "text": {
        const isPicture = mark.size > SMALL && /\p{Emoji_Presentation}|\ufe0f/u.test(mark.text);
        return isPicture ? faded(mark) : { ...mark, color: dark(mark.color) };
      }
      case "icon":
        if (mark.box.width <= SMALL) return mark.rim ? mark : { ...mark, color: dark(mark.color) };
        return { ...mark, color: mix(WHITE, mark.color, FADED), rim: { color: dark(mark.color), share: 0.015 } };
      case "picture":
        return Math.min(mark.box.width, mark.box.height) * scale > SMALL ? faded(mark) : mark;
      case "group": {
        const [a, b] = mark.matrix ?? [1, 0];
        return { ...mark, marks: mark.marks.map((inner) => saved(inner, scale * Math.hypot(a, b))) };
      }
    }
  };
  return { ...drawing, marks: drawing.marks.map((mark) => saved(mark, 1)), backdrop: [] };
}
