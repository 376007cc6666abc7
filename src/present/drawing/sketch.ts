import type { Size } from "../board.ts";
import { plainText } from "../runs.ts";
import { type Box, contains, type Drawing, inset, type Mark, type Measure, overlap, rounded } from "./marks.ts";
import { type Lettering, LINE_HEIGHT, type SetText, type SizedRun, SMALLEST_PRINT, typeset } from "./typeset.ts";

/** A drawing in the making. */
export class Sketch implements Drawing {
  readonly width: number;
  readonly height: number;
  readonly marks: Mark[] = [];
  readonly backdrop: Mark[] = [];
  readonly cut: string[] = [];
  isWhole = true;

  /** Text below the size `legible` cannot be read from where the card is seen. None comes within `safe` of the edge. */
  constructor(
    { width, height }: Size,
    private readonly measure: Measure,
    readonly legible = SMALLEST_PRINT,
    readonly safe = 0,
  ) {
    this.width = width;
    this.height = height;
  }

  get bounds(): Box {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  fill(box: Box, radius: number, fill: string, stroke?: string, lineWidth = 1): void {
    this.lay({ is: "shape", path: rounded(box, radius), fill, ...(stroke && { stroke, lineWidth }) }, box);
  }

  picture(path: string, box: Box, covers: boolean): void {
    this.lay({ is: "picture", path, box, covers }, box);
  }

  private lay(mark: Mark, box: Box): void {
    this.marks.push(mark);
    if (!contains(inset(this.bounds, 0.5), box)) this.backdrop.push(mark);
  }

  /** How the text would be set. */
  tryOut(runs: readonly SizedRun[], box: Box, lettering: Lettering): SetText {
    return typeset(this.measure, runs, box, { least: this.legible, ...lettering });
  }

  write(runs: readonly SizedRun[], box: Box, lettering: Lettering): void {
    const room = this.safe > 0 ? overlap(box, inset(this.bounds, this.safe)) : box;
    const { marks, size, isWhole } = this.tryOut(runs, room, lettering);
    this.marks.push(...marks);
    if (!isWhole) this.cut.push(plainText(runs));
    if (!isWhole || (marks.length > 0 && size < this.legible * 0.7)) this.isWhole = false;
  }

  /** Two parts go left and right, and three left, middle and right. Any other number are spread evenly. */
  writeRow(parts: SizedRun[][], box: Box, lettering: Lettering): void {
    const isPlaced = parts.length === 2 || parts.length === 3;
    const row = isPlaced ? parts : parts.filter((runs) => runs.length > 0);
    const gap = lettering.size * 0.25;
    const endless = { ...box, width: Infinity, height: Math.max(box.height, lettering.size * LINE_HEIGHT) };
    const wanted = row.map((runs) => this.tryOut(runs, endless, lettering).width);
    const room = box.width - gap * Math.max(0, wanted.filter(Boolean).length - 1);
    const widths = shareOut(wanted, room, isPlaced);
    let x = box.x;
    for (const [at, runs] of row.entries()) {
      const align = !isPlaced ? "center" : at === 0 ? "left" : at === row.length - 1 ? "right" : "center";
      this.write(runs, { ...box, x, width: widths[at] }, { ...lettering, align });
      x += widths[at] + (runs.length > 0 ? gap : 0);
    }
  }
}

/** Where room is short, narrow parts keep their width and wide ones shrink. Spare room centres the middle part. */
function shareOut(wanted: number[], room: number, isPlaced: boolean): number[] {
  const spare = room - wanted.reduce((sum, width) => sum + width, 0);
  if (spare >= 0 && isPlaced && wanted.length === 3) {
    const side = Math.max(wanted[0], wanted[2]);
    const [left, right] = 2 * side + wanted[1] <= room ? [side, side] : [wanted[0], wanted[2]];
    return [left, room - left - right, right];
  }
  if (spare >= 0) return wanted.map((width) => width + spare / wanted.length);
  let most = room / wanted.length;
  for (const [at, width] of wanted.toSorted((a, b) => a - b).entries())
    if (width < most) most += (most - width) / (wanted.length - at - 1);
  return wanted.map((width) => Math.min(width, most));
}
