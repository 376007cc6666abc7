import { type Block, clamp, fitsIn, type Point, type Size, viewport, widthOf } from "../draw/block.ts";

const PANS = new Map<string, Point>([
  ["pageup", { x: 0, y: -6 }],
  ["pagedown", { x: 0, y: 6 }],
  ["shift-up", { x: 0, y: -3 }],
  ["shift-down", { x: 0, y: 3 }],
  ["shift-left", { x: -7, y: 0 }],
  ["shift-right", { x: 7, y: 0 }],
]);

/** How a person has panned and zoomed a table that is too large for the window. */
export class Camera {
  /** How many sizes smaller than its largest the main board is drawn. Until they choose, the largest that fits. */
  #zoom: number | undefined;
  #shownZoom = 0;
  #pan = { x: 0, y: 0 };

  /** Pans, if it is a key for that. Any other key gives false, and brings the cursor back in sight. */
  press(name: string): boolean {
    const by = PANS.get(name);
    this.#pan = by ? { x: this.#pan.x + by.x, y: this.#pan.y + by.y } : { x: 0, y: 0 };
    return by !== undefined;
  }

  /** The next smaller size, and after the smallest the largest. */
  zoom(): void {
    this.#zoom = this.#shownZoom + 1;
  }

  /** Picks one of a board's pictures, which come largest first: the one zoomed to, or else the first that fits `size`. */
  choose(forms: Iterable<Block>, size: Size | undefined): Block {
    const seen: Block[] = [];
    for (const form of forms) {
      seen.push(form);
      if (this.#zoom === undefined ? !size || fitsIn(form, size) : seen.length > this.#zoom) break;
    }
    if (this.#zoom !== undefined && this.#zoom >= seen.length) this.#zoom = 0;
    this.#shownZoom = this.#zoom ?? seen.length - 1;
    return seen[this.#shownZoom] ?? [];
  }

  /** The part of `block` that is in sight, having panned from `center`. Panning stops at the edges. */
  show(block: Block, size: Size, center: Point): Block {
    const within = (at: number, seen: number, whole: number): number =>
      clamp(at, seen >> 1, whole - seen + (seen >> 1));
    const start = { x: within(center.x, size.width, widthOf(block)), y: within(center.y, size.height, block.length) };
    const x = within(start.x + this.#pan.x, size.width, widthOf(block));
    const y = within(start.y + this.#pan.y, size.height, block.length);
    this.#pan = { x: x - start.x, y: y - start.y };
    return viewport(block, size, { x, y });
  }
}
