import { BLACK, WHITE } from "../../present/color.ts";
import { type CardIndex, causesOf, type Thing } from "../../present/things.ts";
import { drawTile } from "../boards/tiles.ts";
import { type Block, clamp, flowLines, paragraphs, type Size, stamp, widthOf, withHeight } from "../draw/block.ts";
import { ACCENT, filled, readable } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, onto, restyle, type Style, sized, text, wrap } from "../draw/line.ts";
import { BACK, CARD_PAPER, figureOf, markLabel, nameLine, selectable, suitStyle } from "./chips.ts";
import type { Mark } from "./marks.ts";

export type FaceSize = "large" | "medium";

/** Inside the border. */
const PLAYING_CARD: Record<FaceSize, Size> = { large: { width: 7, height: 5 }, medium: { width: 3, height: 2 } };
const TEXT_CARD = {
  large: { narrowest: 13, widest: 20, highest: 7 },
  medium: { narrowest: 10, widest: 16, highest: 3 },
};

const LONGEST_NAME = 20;

/** The suit marks of a number card, row by row: left, middle and right. */
const PIPS = [
  "   | x |   ",
  " x |   | x ",
  " x | x | x ",
  "x x|   |x x",
  "x x| x |x x",
  "x x|x x|x x",
  "x x|xxx|x x",
  "xxx|x x|xxx",
  "xxx|xxx|xxx",
  "xxx|xxxx|xxx",
];

/** `inside` is the size of a card that is mostly text. Of a card that `isCovered`, only the left edge will show. */
export function drawFace(thing: Thing, size: FaceSize, mark: Mark, inside: Size, isCovered = false): Block {
  const { name, color, index, shows, tile, isPeg } = thing;
  if (index) return framed(playingCardBody(index, size, isCovered), { paper: CARD_PAPER, ink: "#77736a" }, mark);
  if (shows !== undefined) return drawDie(shows, size, mark, color);
  if (tile) return framed(drawTile(thing, tile), DIM, mark);
  if (isPeg && color) return framed([onto(sized(text(name), 7, "center"), filled(color))], DIM, mark);
  return framed(cutTo(textCardBody(thing, inside.width, size), inside), color ? readable(color) : DIM, mark);
}

export function isTextCard({ index, shows, tile, isPeg }: Thing): boolean {
  return !index && shows === undefined && !tile && !isPeg;
}

/** `label` is written across the middle: a count, or the back's own name. */
export function drawBack(label: string, size: FaceSize, mark: Mark): Block {
  const { width, height } = PLAYING_CARD[size];
  const body = Array.from({ length: height }, () => text("░".repeat(width), BACK));
  const lines = label ? wrap(text(label, { ...BACK, ink: WHITE, bold: true }), width).slice(0, height) : [];
  const written = lines.map((line) => onto(sized(line, width, "center"), BACK));
  stamp(body, written, { x: 0, y: (height - lines.length) >> 1 });
  return framed(body, BACK, mark);
}

/** Where a card would lie. */
export function drawOutline(size: FaceSize): Block {
  const { width, height } = PLAYING_CARD[size];
  const sides = Array.from({ length: height }, () => `┆${" ".repeat(width)}┆`);
  return [`╭${"┄".repeat(width)}╮`, ...sides, `╰${"┄".repeat(width)}╯`].map((row) => text(row, DIM));
}

export function drawDie(value: string, size: FaceSize, mark: Mark = {}, color = CARD_PAPER): Block {
  const style = filled(color);
  const pips = size === "large" && /^[1-6]$/.test(value) ? pipRows(Number(value), "●") : undefined;
  const rows = pips ?? (size === "large" ? ["", value, ""] : [value]);
  const width = Math.max(size === "large" ? 7 : 3, Math.min(12, text(value).length));
  return framed(
    rows.map((row) => onto(sized(text(row, BOLD), width, "center"), style)),
    style,
    mark,
  );
}

function pipRows(count: number, pip: string): string[] {
  return PIPS[count - 1].split("|").map((row) => Array.from(row).join(" ").replaceAll("x", pip));
}

function playingCardBody(card: CardIndex, size: FaceSize, isCovered: boolean): Block {
  const { width, height } = PLAYING_CARD[size];
  const rank = text(card.rank, BOLD);
  const count = Number(card.rank);
  const middle = count >= 1 && count <= PIPS.length ? pipRows(count, card.sign) : ["", card.sign, ""];
  const rows =
    size === "medium" || isCovered
      ? withHeight([rank, text(card.sign)], height).map((row) => sized(row, width))
      : [
          sized([...rank, ...text(card.sign)], width),
          ...middle.map((row) => sized(text(row), width, "center")),
          sized([...text(card.sign), ...rank], width, "right"),
        ];
  return rows.map((row) => onto(row, suitStyle(card)));
}

/** One size for all of these cards: as much as the wordiest needs, and no wider than `share` if that can be helped. */
export function textCardSize(things: Thing[], size: FaceSize, share: number): Size {
  const { narrowest, widest, highest } = TEXT_CARD[size];
  const needed = widthOf(things.flatMap((thing) => textCardBody(thing, widest, size)));
  const names = widthOf(things.map(nameLine));
  const width = Math.min(Math.max(needed, 3), Math.max(clamp(share, narrowest, widest), Math.min(names, LONGEST_NAME)));
  const lines = things.map((thing) => textCardBody(thing, width, size).length);
  return { width, height: Math.min(highest, Math.max(size === "large" && needed > 3 ? 3 : 1, ...lines)) };
}

/** A small card has no room for its text. */
function textCardBody(thing: Thing, width: number, size: FaceSize): Block {
  const about = thing.text.trim().replace(/\s+/g, " ");
  const facts = thing.brief.flatMap((stat) => {
    const figure = text(figureOf(stat), stat.changes.length > 0 ? { ...ACCENT, bold: true } : {});
    return wrap(join([text(stat.label, DIM), figure]), width, 1);
  });
  const causes = thing.brief.map(causesOf).filter(Boolean);
  return [
    restyle(nameLine(thing), BOLD),
    ...flowLines(facts, width, 1),
    ...causes.flatMap((cause) => paragraphs(`*${cause}`, width, ACCENT)),
    ...(about && size === "large" ? paragraphs(about, width) : []),
  ];
}

function cutTo(lines: Block, { width, height }: Size): Block {
  const last = join([lines[height - 1] ?? [], text(lines.length > height ? "…" : "", DIM)]);
  return [...withHeight(lines, height - 1), last].map((line) => sized(line, width));
}

function framed(body: Block, style: Style, mark: Mark): Block {
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = mark.focused ? "┏┓┗┛━┃" : "╭╮╰╯─│";
  const border = mark.focused ? { ...ACCENT, bold: true, paper: style.paper } : style;
  const edge = (left: string, right: string): Line => text(left + across.repeat(body[0].length) + right, border);
  const sides = body.map((line) => [...text(down, border), ...line, ...text(down, border)]);
  const picture = [edge(topLeft, topRight), ...sides, edge(bottomLeft, bottomRight)];
  const label = markLabel(mark);
  const tab = style.paper ? restyle(label, { paper: "#bfe8e4", ink: BLACK }) : label;
  stamp(picture, [selectable(tab, mark)], { x: 1, y: picture.length - 1 });
  // The cursor finds a card by its corner, which shows even when it is fanned and has no number.
  stamp(picture, [restyle(text(bottomLeft, border), { option: mark.option })], { x: 0, y: picture.length - 1 });
  return picture;
}
