// An SVG on paper: as outlines where it has only plain colours, and else as pixels.
import { Parser } from "htmlparser2";
import type { Size } from "../../present/board.ts";
import type { Matrix } from "../../present/drawing/marks.ts";
import type { Press } from "../press.ts";

/** How a path is painted. */
export interface PathStyle {
  fill?: string;
  isEvenOdd?: boolean;
  stroke?: string;
  lineWidth?: number;
  /** Both are round unless they are given. */
  cap?: CanvasLineCap;
  join?: CanvasLineJoin;
  opacity?: number;
}

export interface Outlines extends Size {
  /** Each is moved by its matrices, from the outermost. */
  paths: (PathStyle & { data: string; matrices: Matrix[] })[];
}

/** An SVG's own size is taken to be in CSS pixels, and printed at 300 dots an inch, within these bounds. */
const PIXELS = { scale: 300 / 96, least: 600, most: 3000 };
/** In characters. Outlines are written out for each copy of a card, and pixels only once. */
const LONGEST_OUTLINES = 50_000;

/** All that outlines can have, of what the renderer simplifies an SVG to. */
const PLAIN: Record<string, RegExp> = {
  svg: /^(width|height|viewBox|xmlns.*)$/,
  defs: /^$/,
  g: /^(id|transform|opacity)$/,
  path: /^(id|d|transform|fill(-rule|-opacity)?|stroke(-width|-linecap|-linejoin|-miterlimit)?)$/,
};

let rendererReady: Promise<void> | undefined;

/** Gives a PNG, if not outlines. The renderer runs no script, and can reach neither the disk nor the network. */
export async function openSvg(bytes: Uint8Array, press: Press): Promise<Outlines | Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  rendererReady ??= initWasm(press.read("svgRenderer") as BufferSource);
  await rendererReady;
  const hasText = /<(\w+:)?text\b/.test(new TextDecoder().decode(bytes));
  const font = { fontBuffers: hasText ? [press.read("regular"), press.read("bold")] : [] };
  const parsed = new Resvg(bytes, { font });
  const [{ width, height }, simplified] = [{ width: parsed.width, height: parsed.height }, parsed.toString()];
  parsed.free();
  const outlines = simplified.length <= LONGEST_OUTLINES && outlinesOf(simplified);
  if (outlines) return outlines;

  const value = Math.round(Math.min(PIXELS.most, Math.max(PIXELS.least, PIXELS.scale * Math.max(width, height))));
  const scaled = new Resvg(bytes, { font, fitTo: { mode: width > height ? "width" : "height", value } });
  const image = scaled.render();
  const png = image.asPng();
  image.free();
  scaled.free();
  return png;
}

function outlinesOf(simplified: string): Outlines | undefined {
  const outlines: Outlines = { width: 0, height: 0, paths: [] };
  const open: { matrix?: Matrix; opacity: number; firstPath: number }[] = [];
  let isPlain = true;
  const numbersIn = (text = ""): number[] => Array.from(text.matchAll(/[-\d.]+(e[-+]?\d+)?/g), ([each]) => +each);
  const colorOf = (paint = "none"): string | undefined => (paint === "none" ? undefined : paint);

  const onopentag = (name: string, given: Record<string, string>): void => {
    isPlain &&= name in PLAIN && Object.keys(given).every((key) => PLAIN[name].test(key));
    let matrix = given.transform ? (numbersIn(given.transform) as Matrix) : undefined;
    if (name === "svg") {
      const [x, y, width, height] = numbersIn(given.viewBox);
      isPlain &&= Math.abs((width / height) * (+given.height / +given.width) - 1) < 0.005;
      Object.assign(outlines, { width, height });
      matrix = [1, 0, 0, 1, -x, -y];
    }
    open.push({ matrix, opacity: +(given.opacity ?? given["fill-opacity"] ?? 1), firstPath: outlines.paths.length });
    if (name !== "path") return;
    const [fill, stroke] = [colorOf(given.fill), colorOf(given.stroke)];
    const opacity = open.reduce((product, { opacity }) => product * opacity, 1);
    isPlain &&= !(opacity < 1 && stroke && (fill || given["fill-opacity"]));
    outlines.paths.push({
      ...{ data: given.d, matrices: open.flatMap(({ matrix }) => (matrix ? [matrix] : [])), fill, stroke, opacity },
      isEvenOdd: given["fill-rule"] === "evenodd",
      lineWidth: +(given["stroke-width"] ?? 1),
      cap: (given["stroke-linecap"] ?? "butt") as CanvasLineCap,
      join: (given["stroke-linejoin"]?.replace("-clip", "") ?? "miter") as CanvasLineJoin,
    });
  };
  const onclosetag = (): void => {
    const { opacity = 1, firstPath = 0 } = open.pop() ?? {};
    // Paths that fade together do not show through one another.
    isPlain &&= opacity === 1 || outlines.paths.length - firstPath <= 1;
  };
  new Parser({ onopentag, onclosetag }, { xmlMode: true }).end(simplified);
  return isPlain ? outlines : undefined;
}
