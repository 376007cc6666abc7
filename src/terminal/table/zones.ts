import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { type Block, beside, flow, widthOf } from "../draw/block.ts";
import { ACCENT, parseColor, readable } from "../draw/color.ts";
import { DIM, join, type Line, slice, text, truncate } from "../draw/line.ts";
import { fieldsOf, keyFields, playingCard, upperFace, wordField } from "../words/faces.ts";
import { type Area, facesInSight, type Group, groupsOf, isHand, orderIn } from "../words/places.ts";
import { BACK, chip, marked, times } from "./chips.ts";
import { drawBack, drawFace, drawOutline, type FaceSize, isTextCard, textCardSize } from "./faces.ts";
import { type Detail, isTerse, type Mark, markOf, type Scene } from "./scene.ts";

/** The narrowest that a fanned card can be and still show its corner. */
const FAN = { large: 4, medium: 3 };
const MOST_PICTURES = 30;

/** More cards than this are counted, or merged where they are alike. */
const FEW = 8;

type Shown = Group & { mark: Mark };

/** What to draw, in order. Of cards that are one option, the first stands for it. */
function shownGroups(scene: Scene, area: Area, merges: boolean): Shown[] {
  const taken = new Set<number | undefined>();
  const groups = merges || area.info.layout === "stacks" ? groupsOf(area.cards) : runsOf(scene, area);
  const compare = orderIn(scene.game, area.info.name);
  return groups
    .sort((one, other) => compare(one.face, other.face))
    .map((group) => {
      const mark = markOf(scene, area.place, group.indexes);
      const isRepeat = taken.has(mark.option);
      taken.add(mark.option);
      return { ...group, mark: isRepeat ? { picked: mark.picked } : mark };
    });
}

/** A pile is its top card. Backs next to each other are one picture, unless they can be chosen one by one. */
function runsOf(scene: Scene, { cards, info, place }: Area): Group[] {
  if (info.layout === "pile") {
    return cards.slice(-1).map((face) => ({ face, indexes: face ? [cards.length - 1] : [...cards.keys()] }));
  }
  const optionAt = (index: number): number | undefined => markOf(scene, place, [index]).option;
  const groups: Group[] = [];
  cards.forEach((face, index) => {
    const last = groups.at(-1);
    if (!face && last && !last.face && (cards.length > FEW || optionAt(index) === optionAt(index - 1)))
      last.indexes.push(index);
    else groups.push({ face, indexes: [index] });
  });
  return groups;
}

/** A zone's name is also where the zone as a whole is chosen. */
export function heading(scene: Scene, { info, cards, place }: Area): Line {
  const hasCount = info.layout === "pile" && cards.length > 1 && cards.at(-1);
  const mark = markOf(scene, place, [undefined]);
  const name = text(`${spaced(info.name)}${hasCount ? ` ×${cards.length}` : ""}`, mark.option === undefined ? DIM : {});
  return marked(name, mark);
}

function backLabel({ view: { backs } }: Scene, { place }: Area, { indexes }: Group): string {
  const back = backs && Object.hasOwn(backs, place) ? backs[place][indexes[indexes.length - 1]] : null;
  return [back, indexes.length > 1 || !back ? indexes.length : ""].filter(Boolean).join(" ");
}

/** A zone as pictures of cards under its name. Nothing if they would take too much room. */
export function drawPictures(scene: Scene, area: Area, size: FaceSize, width: number): Block | undefined {
  const groups = shownGroups(scene, area, false);
  if (groups.length > MOST_PICTURES) return undefined;
  const worded = groups.flatMap(({ face }) => (face && isTextCard(face) ? face : []));
  const inside = textCardSize(worded, size, Math.floor(width / groups.length) - 2);
  const draw = (isFanned: boolean): Block[] =>
    groups.map(({ face, indexes, mark }, at) =>
      face
        ? drawFace(face, size, mark, inside, isFanned && at < groups.length - 1)
        : drawBack(backLabel(scene, area, { face, indexes }), size, mark),
    );
  const pictures = draw(false);
  const hasCorners = groups.every(({ face }) => !face || playingCard(face));
  const gap = worded.length === 0 && widthOf(beside(pictures)) <= width ? 1 : 0;
  const row = groups.length > 0 ? beside(pictures, gap) : drawOutline(size);
  const areDice = groups.every(({ face }) => face && upperFace(face) !== undefined);
  if (areDice && size === "large" && widthOf(row) > width) return drawPictures(scene, area, "medium", width);
  const body =
    widthOf(row) <= width ? row : !hasCorners ? flow(pictures, width, 0) : fanned(draw(true), width, FAN[size]);
  const mostRows = area.holder === 0 || isHand(area.info) ? 2 : 1;
  if (!body || body.length > row.length * mostRows || widthOf(body) > width) return undefined;
  return [truncate(heading(scene, area), Math.max(widthOf(body), 12)), ...body];
}

function fanned(pictures: Block[], width: number, narrowest: number): Block | undefined {
  const last = pictures.length - 1;
  const step = Math.floor((width - widthOf(pictures[last] ?? [])) / last);
  if (last < 1 || step < narrowest) return undefined;
  return beside(
    pictures.map((picture, at) => (at === last ? picture : picture.map((line) => slice(line, 0, step)))),
    0,
  );
}

/** A zone as words that may go on over several lines. Its name stays with the first, if they fit together. */
export function zoneWords(scene: Scene, area: Area, detail: Detail, width: number): Line[] {
  const { cards, info } = area;
  const name = heading(scene, area);
  if (cards.length === 0) return [join([name, text("–", DIM)])];
  const merges =
    info.layout === "row" &&
    !cards.some((card) => card && playingCard(card)) &&
    (detail !== "listed" || cards.length > FEW);
  const groups = shownGroups(scene, area, merges);
  if (detail === "counted" && groups.length > 2) return [join([name, text(String(cards.length))])];
  const stats = isTerse(detail) || detail === "named" || info.layout !== "row" ? [] : sharedNumbers(groups);
  const isLong = groups.length > 1 && join(groups.map(({ face }) => (face ? chip(face) : []))).length > width / 3;
  const inSight = isTerse(detail) && isLong ? facesInSight(scene) : [];
  const [first, ...rest] = groups.map(({ face, indexes, mark }) => {
    if (!face) return marked(text(`░${backLabel(scene, area, { face, indexes })}░`, BACK), mark);
    const card = inSight.length > 0 && mark.option === undefined ? shortChip(face, inSight) : chip(face);
    return marked([...join([card, numbersOf(face, stats)]), ...times(indexes.length)], mark);
  });
  const title = join([name, text(stats.length > 0 ? `(${stats.map(spaced).join("/")})` : "", DIM)]);
  return title.length + first.length < width ? [join([title, first]), ...rest] : [title, first, ...rest];
}

/** A symbol will do for a name, if no other card in sight has it. */
function shortChip(face: Face, inSight: readonly Face[]): Line {
  const symbol = wordField(face, "symbol");
  const isShared = (other: Face): boolean => other.symbol === face.symbol && other.name !== face.name;
  const isTelling = symbol !== "" && !inSight.some(isShared);
  return isTelling ? text(symbol, readable(parseColor(face.color))) : chip(face, true);
}

/** The numbers that matter on these cards. What they cost does only if there are few others. */
function sharedNumbers(groups: Group[]): string[] {
  const fields = groups.flatMap(({ face }) => (face ? keyFields(face) : []));
  const names = [...new Set(fields.flatMap(({ name, value }) => (typeof value === "number" ? name : [])))];
  return (names.length > 2 ? names.filter((name) => name !== "cost") : names).slice(0, 3);
}

/** In the order of `names`. A modified number is shown whether or not it is among them. */
function numbersOf(face: Face, names: string[]): Line {
  const fields = fieldsOf(face);
  const listed = names.map((name) => fields.find((field) => field.name === name));
  const shown = [
    listed.some(Boolean) ? listed.map((field) => field?.shown ?? "–").join("/") : "",
    ...fields
      .filter((field) => field.isModified && !listed.includes(field))
      .map((field) => `${spaced(field.name)} ${field.shown}`),
  ].filter(Boolean);
  return text(shown.length > 0 ? `(${shown.join(", ")})` : "", fields.some((field) => field.isModified) ? ACCENT : DIM);
}
