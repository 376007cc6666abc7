import { BLACK, WHITE } from "../../present/color.ts";
import type { CardIndex, Thing } from "../../present/things.ts";
import { drawTile } from "../boards/tiles.ts";
import { type Block, blank, centered, clamp, type Size, stack, stamp, widthOf, withHeight } from "../draw/block.ts";
import { ACCENT, filled, readable } from "../draw/color.ts";
import { BOLD, DIM, type Line, onto, restyle, type Style, sized, spaces, text, unstyled, wrap } from "../draw/line.ts";
import { BACK, CARD_PAPER, markLabel, NEW, nameLine, selectable, suitStyle } from "./chips.ts";
import type { Highlight } from "./marks.ts";
import { drawShape } from "./shapes.ts";
import { type CardWords, cardWords } from "./text-card.ts";

export type FaceSize = "large" | "medium";

/** Inside the border. */
const PLAYING_CARD: Record<FaceSize, Size> = { large: { width: 7, height: 5 }, medium: { width: 3, height: 2 } };
const TEXT_CARD = {
  large: { narrowest: 13, widest: 20, highest: 7 },
  medium: { narrowest: 10, widest: 16, highest: 3 },
};

const LONGEST_NAME = 20;
const ENLARGED_WIDTHS = [28, 44, 72];
const ENLARGED_HEIGHT = 12;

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
export function drawFace(thing: Thing, size: FaceSize, mark: Highlight, inside: Size, isCovered = false): Block {
  const { name, color, index, shows, tile, shape, isPeg } = thing;
  if (index) return framed(playingCardBody(index, size, isCovered), { paper: CARD_PAPER, ink: "#77736a" }, mark);
  if (shows !== undefined) return drawDie(shows, size, mark, color);
  if (shape) return framed(drawShape(shape, thing.paint), DIM, mark);
  if (tile) return framed(drawTile(thing, tile), DIM, mark);
  if (isPeg && color) return framed([onto(sized(text(name), 7, "center"), filled(color))], DIM, mark);
  return framed(textCardBody(cardWords(thing, inside.width), inside), edgeOf(thing), mark);
}

/** A card with nothing left out. It is higher than `room` if it must be. */
export function drawEnlarged(thing: Thing, room: Size): Block {
  const widths = ENLARGED_WIDTHS.map((width) => Math.min(width, room.width - 4));
  const bodies = widths.map((width) => {
    const { top, facts, prose, foot } = cardWords(thing, width, true);
    const picture = isTextCard(thing) ? [] : drawFace(thing, "large", {}, room);
    const upper = stack([top, centered(picture, width), prose, facts], 1);
    const gap = Math.max(
      Number(foot.length > 0),
      Math.min(room.height - 2, ENLARGED_HEIGHT) - upper.length - foot.length,
    );
    return [...upper, ...blank(gap), ...foot].map((line) => sized([...spaces(1), ...line], width + 2));
  });
  return framed(bodies.find((body) => body.length + 2 <= room.height) ?? bodies[bodies.length - 1], edgeOf(thing), {});
}

function edgeOf({ color }: Thing): Style {
  return color ? readable(color) : DIM;
}

export function isTextCard({ index, shows, tile, shape, isPeg }: Thing): boolean {
  return !index && shows === undefined && !tile && !shape && !isPeg;
}

/** `label` is written across the middle: a count, the back's own name, or what is known of the card. */
export function drawBack(label: string | Line, size: FaceSize, mark: Highlight): Block {
  const { height } = PLAYING_CARD[size];
  const line = typeof label === "string" ? text(label, { ...BACK, ink: WHITE, bold: true }) : label;
  const longest =
    typeof label === "string"
      ? 0
      : Math.max(
          ...unstyled(label)
            .split(" ")
            .map(({ length }) => length),
        );
  const width = Math.max(PLAYING_CARD[size].width, Math.min(longest, LONGEST_NAME));
  const body = Array.from({ length: height }, () => text("░".repeat(width), BACK));
  const lines = line.length > 0 ? wrap(line, width).slice(0, height) : [];
  const written = lines.map((line) => onto(sized(line, width, "center"), BACK));
  stamp(body, written, { x: 0, y: (height - lines.length) >> 1 });
  return framed(body, BACK, mark);
}

/** Where a card would lie. */
export function drawOutline(size: FaceSize, { width, height } = PLAYING_CARD[size]): Block {
  const sides = Array.from({ length: height }, () => `┆${" ".repeat(width)}┆`);
  return [`╭${"┄".repeat(width)}╮`, ...sides, `╰${"┄".repeat(width)}╯`].map((row) => text(row, DIM));
}

export function drawDie(value: string, size: FaceSize, mark: Highlight, color = CARD_PAPER): Block {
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
  const rank = text(card.rank, BOLD);
  const { height } = PLAYING_CARD[size];
  const width = Math.max(PLAYING_CARD[size].width, rank.length + Number(size === "large"));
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
  const linesAt = (width: number): Block[] => things.map((thing) => linesOf(cardWords(thing, width)));
  const needed = widthOf(linesAt(widest).flat());
  const names = widthOf(things.map(nameLine));
  const width = Math.min(Math.max(needed, 3), Math.max(clamp(share, narrowest, widest), Math.min(names, LONGEST_NAME)));
  const heights = linesAt(width).map((lines) => lines.length);
  return { width, height: Math.min(highest, Math.max(size === "large" && needed > 3 ? 3 : 1, ...heights)) };
}

function linesOf({ top, facts, prose, foot }: CardWords): Block {
  return [...top, ...facts, ...prose, ...foot];
}

/** The foot stays at the bottom, and what is cut above it ends in dots. */
function textCardBody(words: CardWords, { width, height }: Size): Block {
  const lines = linesOf(words);
  const foot = words.foot.slice(0, height - 1);
  const [upper, room] = [lines.slice(0, lines.length - foot.length), height - foot.length];
  const last = [...(upper[room - 1] ?? []), ...text(upper.length > room ? "…" : "", DIM)];
  return [...withHeight(upper, room - 1), last, ...foot].map((line) => sized(line, width));
}

function framed(body: Block, style: Style, mark: Highlight): Block {
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = mark.focused ? "┏┓┗┛━┃" : "╭╮╰╯─│";
  const border = mark.focused ? { ...ACCENT, bold: true, paper: style.paper } : style;
  const edge = (left: string, right: string): Line => text(left + across.repeat(body[0].length) + right, border);
  const sides = body.map((line) => [...text(down, border), ...line, ...text(down, border)]);
  const picture = [edge(topLeft, topRight), ...sides, edge(bottomLeft, bottomRight)];
  if (mark.isNew) stamp(picture, [onto(NEW, { paper: style.paper })], { x: 1, y: 0 });
  const label = markLabel(mark);
  const tab = style.paper ? restyle(label, { paper: "#bfe8e4", ink: BLACK }) : label;
  stamp(picture, [selectable(tab, mark)], { x: 1, y: picture.length - 1 });
  // The cursor finds a card by its corner, which shows even when it is fanned and has no number.
  stamp(picture, [restyle(text(bottomLeft, border), { option: mark.option })], { x: 0, y: picture.length - 1 });
  return picture;
}
