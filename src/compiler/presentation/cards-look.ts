// Reads one template of `look.cards`.
import type { Caption, CardBack, CardBox, CardLook } from "../../model/card-look.ts";
import { isPicturePath } from "../../model/pictures.ts";
import type { Program } from "../program/program.ts";
import { respell } from "../remedies.ts";
import { fail } from "../report.ts";
import type { CaptionSpec, CardBoxSpec, CardLookSpec } from "../schema/look-cards.ts";
import { closest, quote } from "../spelling.ts";
import { entries, oneOrMany, positionOf, Text } from "../yaml/nodes.ts";
import type { CardFields } from "./cards-fields.ts";
import { noteFile } from "./files.ts";

/** In millimetres. */
const SIZES: Record<string, [number, number]> = {
  poker: [63.5, 88.9],
  bridge: [57.15, 88.9],
  mini: [44.45, 63.5],
  tarot: [69.85, 120.65],
  square: [63.5, 63.5],
};

/** In millimetres. The largest card still fits on a sheet of A4 or Letter. */
const SIDES = { least: 20, widest: 195, tallest: 265 };
const POINTS = { least: 4, most: 200 };

/** A key that is at fault is left out, so that one run finds every fault. */
export function readCardLook(spec: CardLookSpec, fields: CardFields): CardLook {
  const { report } = fields.program;
  const read = <Spec, Value>(node: Spec | undefined, reader: (node: Spec) => Value): Value | undefined =>
    node === undefined ? undefined : report.attempt(() => reader(node));
  const each = <Spec, Value>(nodes: Spec | Spec[] | undefined, reader: (node: Spec) => Value): Value[] | undefined =>
    read(nodes, (all) => oneOrMany(all).flatMap((node) => read(node, reader) ?? []));
  const text = (node: Text) => fields.readText(node);
  const caption = (node: CaptionSpec): Caption => readCaption(node, fields);
  return withoutGaps({
    size: read(spec.size, readSize),
    color: read(spec.color, text),
    picture: read(spec.picture, (node) => fields.readPicture(node)),
    art: read(spec.art, (node) => fields.readPicture(node, true)),
    font: spec.font && noteFile(fields.program, "font", spec.font),
    top: each(spec.top, caption),
    text: each(spec.text, caption),
    foot: each(spec.foot, caption),
    boxes: each(spec.boxes, (box) => readBox(box, fields)),
    short: read(spec.short, text),
    back: read(spec.back, (node) => readBack(fields.program, node)),
    values: read(spec.values, (values) =>
      Object.fromEntries(entries(values).map(([key, node]) => [key.text, fields.readValue(key, node)])),
    ),
  });
}

function withoutGaps<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

function readSize({ text, at }: Text): [number, number] {
  if (Object.hasOwn(SIZES, text)) return SIZES[text];
  const [, across, down, unit = "mm"] = /^([\d.]+) *(?:mm|in)? *[x×] *([\d.]+) *(mm|in)?$/.exec(text) ?? [];
  const [width, height] = [across, down].map((side) => Number(side) * (unit === "in" ? 25.4 : 1));
  if (Number.isNaN(width + height)) {
    const near = closest(text, Object.keys(SIZES));
    const hint = "Write `poker`, `bridge`, `mini`, `tarot`, `square`, or a size such as `45x68mm` or `2.5x3.5in`.";
    fail(at, "bad-value", `${quote(text)} is no size of card.`, near ? respell(at, near) : hint);
  }
  if (Math.min(width, height) < SIDES.least || width > SIDES.widest || height > SIDES.tallest) {
    const range = `from ${SIDES.least}x${SIDES.least}mm to ${SIDES.widest}x${SIDES.tallest}mm`;
    fail(
      at,
      "bad-value",
      `A card cannot be ${quote(text)}.`,
      `Give a size ${range}, or in inches as in \`2.5x3.5in\`.`,
    );
  }
  return [width, height];
}

function readBack(program: Program, node: Text): CardBack {
  const { text, at } = node;
  if (/\$\p{L}/u.test(text)) {
    const hint =
      "Write a picture, a colour or a word. For backs that players may tell apart, put one in each card's `back` field.";
    fail(at, "leak", "A back cannot show a field, because it is seen while the card is hidden.", hint);
  }
  return isPicturePath(text) ? { picture: noteFile(program, "picture", node) } : { word: text };
}

function readCaption(spec: CaptionSpec | CardBoxSpec, fields: CardFields): Caption {
  if (spec instanceof Text) return { show: fields.readText(spec) };
  return withoutGaps({
    show: spec.show ? fields.readText(spec.show) : [],
    if: spec.if && fields.readCondition(spec.if),
  });
}

function readBox(spec: CardBoxSpec, fields: CardFields): CardBox {
  if (!spec.show && !spec.picture && !spec.fill)
    fail(positionOf(spec), "missing-key", "This box has nothing in it.", "Give it `show`, `picture` or `fill`.");
  const [color, fill] = [spec.color, spec.fill].map((node) => node && fields.readText(node));
  return withoutGaps({
    ...readCaption(spec, fields),
    at: readPlace(spec.at),
    size: spec.size && readPoints(spec.size),
    font: spec.font && noteFile(fields.program, "font", spec.font),
    align: spec.align?.text as CardBox["align"],
    color,
    fill,
    picture: spec.picture && fields.readPicture(spec.picture),
  });
}

function readPlace(nodes: Text[]): CardBox["at"] {
  const [left, top, width, height] = nodes.map(({ text }) => Number.parseFloat(text));
  const example = "Write its left, top, width and height in per cent of the card, as in `[10, 5, 80, 12]`.";
  if (nodes.length !== 4 || nodes.some(({ text }) => !/^\d+(\.\d+)?%?$/.test(text)) || width * height === 0)
    fail(positionOf(nodes), "bad-value", "A box's `at` needs four numbers, and the last two above 0.", example);
  const over = left + width > 100.01 ? `${left} + ${width}` : top + height > 100.01 ? `${top} + ${height}` : "";
  if (over) fail(positionOf(nodes), "bad-value", `This box runs off the card: ${over} is more than 100.`, example);
  return [left, top, width, height];
}

function readPoints({ text, at }: Text): number {
  const points = Number(text.replace(/ *pt$/, ""));
  if (points >= POINTS.least && points <= POINTS.most) return points;
  const hint = `Write a number of points from ${POINTS.least} to ${POINTS.most}, such as \`12\`.`;
  return fail(at, "bad-value", `${quote(text)} is no size of text.`, hint);
}
