// What a cell shows of the things on it. A piece stands there, and a thing that has only words lies flat.
import type { Surface } from "../model/presentation.ts";
import { fieldsIn } from "../model/rich-text.ts";
import type { Values } from "../model/view.ts";
import type { Presented } from "./color.ts";
import { runsOf, type TextRun } from "./runs.ts";
import type { Thing } from "./things.ts";

export interface CellContents {
  /** What is written across the cell: the designer's `cells`, or else the name of the first thing that lies flat. */
  says: TextRun[];
  /** The fields and values that `says` has told, which need not be written again. */
  told: string[];
  /** The things that are written, and not drawn as pieces. The first may be the one that `says` speaks for. */
  flat: Thing[];
  /** The colour of the topmost of those that has one. It covers the cell's own. */
  cover?: string;
  /** Names that are written small: of the other flat things, and of pieces that nothing else tells apart. */
  tags: string[];
  /** What lies on the same cell of a board that is drawn over this one. */
  marks: Thing[];
}

export interface Lying extends Pick<CellContents, "marks"> {
  values: Values;
  things: (Thing | null)[];
}

/** It has no picture, letter or number to be known by, and is more than a colour. */
function isPlain(thing: Thing | null): thing is Thing {
  if (!thing || thing.symbol || thing.image || thing.letter || thing.isPeg) return false;
  return thing.form === "card" || thing.form === "token" || thing.form === "piece";
}

/** For all the cells of a board, since a name matters only where there are several. */
export function contentsOf(game: Presented, surface: Surface | undefined, cells: Lying[]): CellContents[] {
  const plain = cells.flatMap(({ things }) => things.filter(isPlain));
  // Things that differ in colour are told apart already.
  const names = new Set(plain.filter(({ color }) => !color).map(({ name }) => name));
  const needsName = ({ color }: Thing): boolean => !color && names.size > 1;
  const liesFlat = (thing: Thing): boolean =>
    thing.form === "card" || (!thing.face.owner && (needsName(thing) || !/^\p{Ll}/u.test(thing.name)));
  const told = surface?.says ? fieldsIn(surface.says) : [];

  return cells.map(({ values, things, marks }) => {
    const [first] = things;
    const isQuoted = told.some((field) => first && Object.hasOwn(first.face, field) && !Object.hasOwn(values, field));
    const flat = things.filter(
      (thing): thing is Thing => (isQuoted && thing === first) || (isPlain(thing) && liesFlat(thing)),
    );
    const spoken = isQuoted || !surface?.says ? flat[0] : undefined;
    const says = surface?.says
      ? runsOf(game, surface.says, first ? { ...first.face, ...values } : values)
      : flat.slice(0, 1).map(({ name }) => ({ text: name }));
    const tagged = things
      .filter(isPlain)
      .filter((thing) => thing !== spoken && (flat.includes(thing) || needsName(thing)));
    const cover = flat.findLast(({ color, face }) => color || face.owner)?.paint;
    return { says, told, flat, cover, tags: [...new Set(tagged.map(({ name }) => name))], marks };
  });
}
