import { type Area, liesAbreast } from "../../present/scene.ts";
import type { Block, Size } from "../draw/block.ts";
import { Camera } from "../table/camera.ts";
import type { MarkedScene } from "../table/marks.ts";
import { sketchOf } from "./cells.ts";
import { gridForms, hexForms } from "./grid.ts";
import { latticeForms } from "./lattice.ts";
import { columnForms, slotForms } from "./lists.ts";
import { mapForms } from "./map.ts";
import { planForms } from "./plan.ts";
import { growingForms } from "./tiles.ts";
import { trackForms } from "./track.ts";

/** Each shape draws itself in several sizes, the largest first. */
const FORMS = {
  grid: gridForms,
  hex: hexForms,
  growing: growingForms,
  track: trackForms,
  slots: slotForms,
  map: mapForms,
};

/** The largest picture of a board that fits, or else its smallest, unless a camera has been zoomed. */
export function drawBoard(scene: MarkedScene, area: Area, size: Size, camera = new Camera()): Block {
  const { board } = area.info;
  if (!board) return [];
  const sketch = sketchOf(scene, area, size);
  if (liesAbreast(area)) return camera.choose(columnForms(scene, sketch), size);
  const { plan, labels, stack } = area.surface ?? {};
  const isPlanned = plan || ((labels?.length || stack) && (board.shape === "grid" || board.shape === "track"));
  const hasParts = board.cells.some(({ part }) => part);
  const forms = hasParts ? latticeForms(sketch) : isPlanned ? planForms(sketch) : FORMS[board.shape](sketch);
  // Tiles cannot be matched in their overview, so a growing table pans rather than shrinks.
  return camera.choose(forms, board.shape === "growing" ? undefined : size);
}
