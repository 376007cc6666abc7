// A board whose cells have positions, from the same figure as the page's, and in its colours.
import type { BoardInfo } from "../../model/game-info.ts";
import type { Surface, ZoneLook } from "../../model/presentation.ts";
import { type CellFace, type Placing, type Point, planOf, type Size } from "../../present/board.ts";
import {
  arrowShape,
  type BoardFigure,
  figureOf,
  isDark,
  type Segment,
  writtenStats,
} from "../../present/board-figure.ts";
import type { CellContents } from "../../present/cells.ts";
import { BLACK, inkOn, mix, type Presented, WHITE } from "../../present/color.ts";
import { joined } from "../../present/drawing/content.ts";
import { INK } from "../../present/drawing/frame.ts";
import {
  around,
  type Box,
  band,
  type Drawing,
  inset,
  type Mark,
  type Measure,
  MM,
  middle,
  moved,
  polygon,
  polyline,
  rounded,
  square,
  turned,
} from "../../present/drawing/marks.ts";
import type { Sketch } from "../../present/drawing/sketch.ts";
import { runsIn } from "../../present/runs.ts";
import { TILE } from "../paper.ts";
import { hexagon, labelled, smallSketch } from "./pieces.ts";

export interface PrintedBoard extends ZoneLook {
  game: Presented;
  info: { board: BoardInfo };
  cells: (CellFace & CellContents)[];
  /** The size of the cards or the tiles that are laid on its cells, if any are. */
  holds?: Size;
  /** That of its picture, in any unit. */
  pictureSize?: Size;
}

/** A board that has yet to be given a size. It is measured in the width of a cell. */
export interface BoardDesign extends Size {
  /** The least and the most that a cell may be wide, in points. */
  cellWidths: [number, number];
  /** The widest piece that has room on any cell. */
  pieceWidth: number;
  draw(cellWidth: number, measure: Measure): Drawing;
}

interface Colors {
  frame: string;
  light: string;
  dark: string;
}

const WOOD = "#4b3528";
const PARCHMENT = { frame: "#f6efdc", light: "#e4d6b3", dark: "#d3c094" };
const SLATE = { frame: WOOD, light: "#86a79f", dark: "#688d86" };
const TRIANGLES = { ground: "#b08450", light: "#f3e6c8" };
const ARROWS = { up: "#7a4e22", down: "#c2352b" };
/** A track of more cells than this winds. Those with a text need more room than a long row leaves them. */
const STRAIGHT = { bare: 12, wordy: 4 };
const CELL_WIDTHS = { least: 14 * MM, wordy: 30 * MM, withParts: 48 * MM, most: 50 * MM };

export function designBoard(board: PrintedBoard): BoardDesign {
  const { cells, surface, holds, pictureSize } = board;
  const isWordy = cells.some(({ text }) => text);
  const plan = planOf(board, isWordy || holds ? STRAIGHT.wordy : STRAIGHT.bare);
  const figure = figureOf(board, plan, { proportions: pictureSize && pictureSize.height / pictureSize.width });
  const hasParts = cells.some(({ part }) => part);
  // Where cards lie on squares, those take their shape. Any other cell must have room for one whichever way it lies.
  const isSquared = ["squares", "checkered"].includes(surface?.cells ?? "") && !surface?.plan?.stretches;
  const tall = holds && isSquared && figure.depth === 1 ? holds.height / holds.width : 1;
  const isLaidOn = holds !== undefined && (isSquared || holds.width <= TILE.width);
  const least = hasParts ? CELL_WIDTHS.withParts : isWordy ? CELL_WIDTHS.wordy : CELL_WIDTHS.least;
  const most = surface?.stack ? least * 1.8 : Math.max(CELL_WIDTHS.most, least * 1.25);
  // A frame is wide enough for what is written on it, and no wider for having large cells.
  const ruled = Math.min(0.45, Math.max(figure.width, figure.height) * 0.045);
  const rim = figure.labels.length > 0 ? 0.75 : figure.rulers.length > 0 ? ruled : ruled / 2;
  const smallest = figure.placings.reduce((least, { size, line }) => (line ? least : Math.min(least, size)), 1);
  return {
    width: figure.width + 2 * rim,
    height: figure.height * tall + 2 * rim,
    cellWidths: isLaidOn ? [holds.width, holds.width] : [least, most],
    pieceWidth: smallest * (hasParts ? 1 : 0.88),
    draw: (unit, measure) => new BoardSketch(board, figure, { unit, tall, rim }, measure).drawing,
  };
}

function colorsOf({ style, color, surface }: PrintedBoard): Colors {
  const form = surface?.cells;
  const usual =
    style === "map" ? PARCHMENT : style === "track" || style === "plan" ? { ...PARCHMENT, frame: WOOD } : SLATE;
  if (form === "triangles") return { ...usual, light: TRIANGLES.light, dark: color ?? usual.dark };
  if (!color) return usual;
  if (form === "checkered") return { frame: WOOD, light: mix("#fff4dc", color, 0.3), dark: color };
  const isHole = form === "circles" && style !== "map";
  const light = isHole ? mix(BLACK, color, 0.45) : form === "squares" ? color : mix("#fff4dc", color, 0.3);
  return { frame: color, light, dark: color };
}

class BoardSketch {
  readonly drawing: Sketch;
  private readonly colors: Colors;
  private readonly form: Surface["cells"];
  private readonly isMap: boolean;

  /** `unit` is a cell's width in points. `tall` stretches the board, and `rim` is its frame, in cells. */
  constructor(
    private readonly board: PrintedBoard,
    private readonly figure: BoardFigure,
    private readonly scale: { unit: number; tall: number; rim: number },
    measure: Measure,
  ) {
    const { unit, tall, rim } = scale;
    const size = { width: (figure.width + 2 * rim) * unit, height: (figure.height * tall + 2 * rim) * unit };
    this.drawing = smallSketch(size, measure);
    this.colors = colorsOf(board);
    this.form = board.surface?.cells ?? "squares";
    this.isMap = board.info.board.shape === "map";

    this.drawGround();
    this.drawLines(figure.crossings, inkOn(this.colors.frame), 0.03);
    const linkColor = this.form === "points" ? inkOn(this.colors.frame) : "#a8996f";
    for (const link of figure.links) this.drawLines([link], link.color ?? linkColor, link.color ? 0.2 : 0.06);
    // Large places go first, since small ones may lie on their rims.
    const placings = figure.placings.toSorted((one, other) => +!!one.line - +!!other.line || other.size - one.size);
    const isCorner = ({ index }: Placing): boolean => board.cells[index].part === "corner";
    for (const placing of placings.toSorted((one, other) => +isCorner(one) - +isCorner(other))) this.drawCell(placing);
    for (const arrow of figure.arrows) this.drawArrow(arrow);
    for (const placing of placings) this.writeOn(placing);
    this.writeAround();
  }

  private at({ x, y }: Point): Point {
    const { unit, tall, rim } = this.scale;
    return { x: (x + rim) * unit, y: (y * tall + rim) * unit };
  }

  private boxOf(placing: Placing): Box {
    const width = this.scale.unit * placing.size;
    return around(this.at(placing), { width, height: width * this.figure.depth * this.scale.tall });
  }

  private drawGround(): void {
    const { drawing, board, scale } = this;
    const { surface, pictureSize } = board;
    const field = inset(drawing.bounds, scale.rim * scale.unit);
    const { frame } = this.colors;
    if (this.form === "hexagons" && !surface?.picture && this.figure.labels.length === 0) {
      // The frame follows the cells, which seldom fill a rectangle.
      const spaces = this.figure.placings.filter(({ index }) => !board.cells[index].part);
      const path = spaces.map((placing) => hexagon(this.at(placing), scale.unit)).join(" ");
      const margin = Math.min(...spaces.map(({ x }) => x)) - 0.5;
      drawing.marks.push({
        is: "shape",
        path,
        fill: frame,
        stroke: frame,
        lineWidth: 2 * (scale.rim + margin) * scale.unit,
      });
    } else drawing.fill(drawing.bounds, 3 * MM, frame);
    if (!surface?.picture || !pictureSize) return;
    const picture: Mark = { is: "picture", path: surface.picture, box: { x: 0, y: 0, ...pictureSize }, covers: false };
    const [across, down] = [field.width / pictureSize.width, field.height / pictureSize.height];
    drawing.marks.push({ is: "group", matrix: [across, 0, 0, down, field.x, field.y], marks: [picture] });
  }

  private drawLines(segments: Segment[], stroke: string, width: number): void {
    const path = segments.map(({ from, to }) => polyline([this.at(from), this.at(to)])).join(" ");
    if (path) this.drawing.marks.push({ is: "shape", path, stroke, lineWidth: width * this.scale.unit });
  }

  private groundOf({ index }: Placing): string | undefined {
    const { paint } = this.board.cells[index];
    // Paler than its colour, so that pieces of that colour still stand out.
    if (paint) return this.isMap ? paint : mix("#dfe6dc", paint, 0.55);
    if (this.form === "points" || this.form === "bare") return undefined;
    const isCheckered = this.form === "checkered" || this.form === "triangles";
    return isCheckered && isDark(this.board, index) ? this.colors.dark : this.colors.light;
  }

  private drawCell(placing: Placing): void {
    const { drawing, form, figure, scale } = this;
    const [box, fill, cell] = [this.boxOf(placing), this.groundOf(placing), this.board.cells[placing.index]];
    const center = middle(box);
    const line = { stroke: mix(fill ?? WHITE, BLACK, this.isMap ? 0.7 : 0.3), lineWidth: this.isMap ? 1 : 0.6 };
    const shape = (path: string): Mark => ({ is: "shape", path, fill, ...line });
    if (cell.part) {
      const { angle = 0, length = 0 } = placing.line ?? {};
      const size = placing.line ? { width: length * scale.unit, height: box.width * 0.4 } : square(box.width * 0.6);
      const path = rounded(around(center, size), box.width);
      drawing.marks.push(turned([{ is: "shape", path, ...line, fill: cell.paint ?? PARCHMENT.frame }], angle, center));
    } else if (!fill) {
      // Nothing else would show where a piece goes.
      if (form === "bare")
        drawing.marks.push({ is: "shape", path: rounded(around(center, square(4)), 2), fill: INK, stroke: WHITE });
    } else if (form === "hexagons") drawing.marks.push(shape(hexagon(center, box.width)));
    else if (form === "triangles") {
      drawing.fill(box, 0, TRIANGLES.ground, TRIANGLES.ground, 0.3);
      const [base, tip] = placing.grows === "up" ? [1, 0.1] : [0, 0.9];
      const corners = [
        [0.02, base],
        [0.98, base],
        [0.5, tip],
      ];
      drawing.marks.push(
        shape(polygon(corners.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height })))),
      );
    } else if (form === "squares" || form === "checkered")
      drawing.marks.push(shape(rounded(box, figure.isNamed ? box.width * 0.1 : 0)));
    else
      drawing.marks.push(
        shape(rounded(inset(box, box.width * (cell.isRoute ? 0.1 : this.isMap ? 0 : 0.06)), box.width)),
      );
  }

  private drawArrow({ from, to }: Segment): void {
    const { unit } = this.scale;
    const [start, end] = [from, to].map((point) => this.at(point)).map(({ x, y }) => ({ x: x / unit, y: y / unit }));
    const { angle, isDown, shaft, rungs, head } = arrowShape({ from: start, to: end });
    const color = isDown ? ARROWS.down : ARROWS.up;
    const marks: Mark[] = [
      { is: "shape", path: shaft + rungs, stroke: color, lineWidth: isDown ? 0.13 : 0.05 },
      { is: "shape", path: head, fill: color },
    ];
    this.drawing.marks.push(moved([turned(marks, angle, { x: 0, y: 0 })], this.at(to), unit));
  }

  private writeOn(placing: Placing): void {
    const { drawing, board, figure, form, isMap } = this;
    const cell = board.cells[placing.index];
    const box = this.boxOf(placing);
    const ground = form === "triangles" ? TRIANGLES.ground : (this.groundOf(placing) ?? this.colors.frame);
    const color = inkOn(ground);
    const isRound = form !== "squares" && form !== "checkered" && form !== "triangles";
    const room = isRound ? around(middle(box), square(box.width * 0.76)) : inset(box, box.width * 0.06);
    const size = Math.min(box.width * 0.2, 13);
    const label = runsIn(board.game, cell.label);

    if (cell.image) drawing.picture(cell.image, room, false);
    const stats = writtenStats(board, cell);
    const [only] = stats;
    const isAlone = stats.length === 1 && typeof only.value === "number" && !cell.text && cell.says.length === 0;
    // A place's colour often matters to the rules, so it is named too, for printers and eyes without it.
    const colorName = isMap && figure.isNamed ? cell.colorName : undefined;
    const large = joined([cell.emblem, isAlone && cell.isRoute ? [{ text: only.text }] : []], " ");
    const figures = isAlone && cell.isRoute ? [] : joined(labelled(board.game, stats), "\u00a0· ");
    const small = joined(
      [cell.says, runsIn(board.game, cell.text), runsIn(board.game, colorName ?? ""), figures],
      "\n",
    );
    const isHeaded = figure.isNamed && !isMap;
    const body = isHeaded && small.length > 0 ? band(room, 0.24, 1) : room;
    const share = small.length === 0 ? 1 : large.length === 0 ? 0 : cell.text ? 0.35 : 0.62;
    drawing.write(large, band(body, 0, share), { size: box.width * 0.5, color, bold: true });
    drawing.write(small, band(body, share, 1), { size: size * 0.9, color });

    const heading = { ...room, height: size * 1.25 };
    if (isMap && figure.isNamed && !cell.isRoute) this.writePlate(label, { x: middle(box).x, y: box.y + box.height });
    else if (isHeaded) {
      const y = form === "triangles" && placing.grows !== "up" ? room.y + room.height - heading.height : room.y;
      drawing.write(
        label,
        { ...heading, y },
        { size, color, bold: true, align: isRound || placing.grows ? "center" : "left" },
      );
    } else if (figure.rulers.length > 0 && !cell.part && this.groundOf(placing) && form !== "circles") {
      // On a board of several sheets, the rulers are far away.
      const faint = { size: Math.min(size * 0.6, 7), color: mix(ground, color, 0.45) };
      const corner = { ...room, y: isRound ? room.y - size * 0.4 : room.y, height: faint.size * 1.25 };
      drawing.write([{ text: cell.name }], corner, { ...faint, align: isRound ? "center" : "left" });
    }
  }

  /** A place's name, over whatever links pass under it. */
  private writePlate(runs: CellContents["says"], { x, y }: Point): void {
    const size = Math.min(this.scale.unit * 0.24, 12);
    const room = around({ x, y: y + size * 0.5 }, { width: this.scale.unit * 1.9, height: size * 1.25 });
    const lettering = { size, color: INK, bold: true };
    const set = this.drawing.tryOut(runs, room, lettering);
    this.drawing.fill(inset(around(middle(room), set), -size * 0.3, 0), size * 0.4, WHITE, INK, 0.4);
    this.drawing.write(runs, room, lettering);
  }

  /** The rulers, or the designer's headings. */
  private writeAround(): void {
    const { drawing, figure, board } = this;
    const { unit, rim } = this.scale;
    const color = inkOn(this.colors.frame);
    const size = Math.min(unit * rim * 0.6, 13);
    for (const ruler of figure.rulers) {
      const { x, y } = this.at(ruler);
      const gap = size * 0.8;
      const spot = ruler.side === "below" ? { x, y: y + gap } : { x: x - gap, y };
      drawing.write([{ text: ruler.text }], around(spot, square(size * 1.4)), { size, color });
    }
    for (const label of figure.labels) {
      const { x, y } = this.at(label);
      const box = { x: x - unit / 2, y: y - unit * 0.65, width: unit, height: unit * 0.62 };
      drawing.write(runsIn(board.game, label.text), box, { size: unit * 0.5, color, bold: true });
    }
  }
}
