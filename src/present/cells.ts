// What a cell shows of the things on it. A piece stands there, and a card that has only words lies flat.
import type { ZoneLook } from "../model/presentation.ts";
import { fieldsIn } from "../model/rich-text.ts";
import type { CellView } from "../model/view.ts";
import type { Presented } from "./color.ts";
import { runsOf, type TextRun } from "./runs.ts";
import type { Thing } from "./things.ts";

export interface CellContents {
  /** What is written across the cell: the designer's `cells`, or else the name of the first thing that lies flat. */
  says: TextRun[];
  /** The thing that `says` speaks for, which is not drawn besides. */
  spoken?: Thing;
  /** The colour of the topmost thing that lies flat, which covers the cell's own. */
  cover?: string;
  /** The fields and values that `says` has told, which need not be written again. */
  told: string[];
  /** What lies on the same cell of a board that is drawn over this one. */
  marks: Thing[];
}

/** Nothing but its name tells it from others: it has no picture, and is not just a colour or somebody's piece. */
export function liesFlat(thing: Thing | null): boolean {
  if (!thing || thing.symbol || thing.image || thing.letter || thing.isPeg) return false;
  return thing.form === "card" || thing.form === "token" || (thing.form === "piece" && !thing.paint);
}

export function contentsOf(
  game: Presented,
  { surface }: ZoneLook,
  { values }: CellView,
  things: (Thing | null)[],
  marks: Thing[],
): CellContents {
  const flat = things.filter((thing) => thing !== null).filter(liesFlat);
  const cover = flat.findLast(({ paint }) => paint)?.paint;
  if (!surface?.says) return { says: flat[0] ? [{ text: flat[0].name }] : [], spoken: flat[0], cover, told: [], marks };
  const [first] = things;
  const told = fieldsIn(surface.says);
  const isQuoted = told.some((field) => first && Object.hasOwn(first.face, field) && !Object.hasOwn(values, field));
  const fields = first ? { ...first.face, ...values } : values;
  const spoken = isQuoted && first ? first : undefined;
  return { says: runsOf(game, surface.says, fields), spoken, cover: cover ?? spoken?.paint, told, marks };
}
