// Measures text as the page will set it, and loads the designer's fonts.
import { type Measure, remembered } from "../../present/drawing/marks.ts";

interface OwnFont {
  url: string;
  family: string;
  isSettled: boolean;
  settled: Promise<void>;
}

const fonts = new Map<string, OwnFont>();
let pen: { context: CanvasRenderingContext2D | null; family: string } | undefined;

const measureNow: Measure = (text, { bold, italic, font }) => {
  pen ??= {
    context: document.createElement("canvas").getContext("2d"),
    family: getComputedStyle(document.body).fontFamily,
  };
  if (!pen.context) return text.length;
  pen.context.font = `${italic ? "italic " : ""}${bold ? 700 : 400} 100px ${font ? familyOf(font) : pen.family}`;
  return pen.context.measureText(text).width / 100;
};

let measureKnown = remembered(measureNow);

export const measure: Measure = (text, typeface) => measureKnown(text, typeface);

export function familyOf(path: string): string {
  return `${fonts.get(path)?.family ?? "none"}, sans-serif`;
}

/** Starts to load a font. Gives nothing once it has come, or has failed to: the page's own font then stands in. */
export function awaitFont(path: string, url: string): Promise<void> | undefined {
  const known = fonts.get(path);
  // Under --watch, a changed file comes from a new address.
  const font = known?.url === url ? known : loadFont(`look-${document.fonts.size}`, url);
  fonts.set(path, font);
  return font.isSettled ? undefined : font.settled;
}

function loadFont(family: string, url: string): OwnFont {
  const face = new FontFace(family, `url(${JSON.stringify(url)})`);
  const settle = (): void => {
    font.isSettled = true;
    measureKnown = remembered(measureNow);
  };
  document.fonts.add(face);
  const font: OwnFont = { url, family, isSettled: false, settled: face.load().then(settle, settle) };
  return font;
}
