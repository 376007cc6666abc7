import type { Observation } from "../../model/observation.ts";
import { spotKey } from "../../present/picker/spots.ts";
import type { Area, Cell, Scene } from "../../present/scene.ts";
import type { Thing } from "../../present/things.ts";
import { text } from "../draw/line.ts";

/** How a card or a cell takes part in the choice that is being made. */
export interface Highlight {
  /** Set if it can be chosen now. */
  option?: number;
  /** What to type for it. */
  number?: number;
  /** What choosing it would bring. */
  note?: string;
  focused?: boolean;
  picked?: boolean;
  /** It came into the hand since the viewer's last move. */
  isNew?: boolean;
  /** A tile as it would lie here, if the option under the cursor were taken. */
  preview?: Thing;
  /** The shape that is being laid would cover it. */
  isCovered?: boolean;
}

/** All that the picture of the table depends on. */
export interface MarkedScene extends Scene {
  log: readonly Observation[];
  /** The seats that people play at this screen. */
  people: readonly number[];
  waiting: readonly number[];
  /** By `spotKey`. */
  marks: ReadonlyMap<string, Highlight>;
}

/** From the roomiest way to draw a zone to the tightest, which leaves it out. */
export type Detail = "large" | "medium" | "slips" | "listed" | "named" | "short" | "counted" | "bare";

/** Stands where things were left out for lack of room. The title bar then says how to see them. */
export const ABRIDGED = text("…", { dim: true, isAbridged: true });

export function hasPictures(detail: Detail): detail is "large" | "medium" {
  return detail === "large" || detail === "medium";
}

export function isRoomy(detail: Detail): boolean {
  return hasPictures(detail) || detail === "slips" || detail === "listed";
}

export function isTerse(detail: Detail): boolean {
  return detail === "short" || detail === "counted" || detail === "bare";
}

/** The mark of a picture that stands for these cards. Without an index, it stands for the place itself. */
export function markOf(scene: MarkedScene, place: string, indexes: readonly (number | undefined)[]): Highlight {
  const marks = indexes.map((index) => scene.marks.get(spotKey({ place, index }))).filter((mark) => !!mark);
  const open = marks.find((mark) => mark.focused) ?? marks.find((mark) => mark.option !== undefined);
  const [picked, isNew] = [marks.some((mark) => mark.picked), marks.some((mark) => mark.isNew)];
  const isCovered = marks.some((mark) => mark.isCovered);
  return { ...open, picked, isNew, isCovered, preview: marks.find((mark) => mark.preview)?.preview };
}

/** A zone that is tucked away comes out while there is something to choose in it. */
export function isShown(scene: MarkedScene, area: Area): boolean {
  if (!area.isTucked) return true;
  return [area, ...area.cells]
    .map((one) => cellMark(scene, one))
    .some(({ option, picked }) => option !== undefined || picked);
}

/** The mark of a cell, together with all that lies on it. */
export function cellMark(scene: MarkedScene, { place, things }: Cell | Area): Highlight {
  return markOf(scene, place, [undefined, ...things.keys()]);
}
