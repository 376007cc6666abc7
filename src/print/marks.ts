import type { Mark } from "../present/drawing/marks.ts";
import { outlineOf } from "../present/outlines.ts";
import type { Canvas } from "./canvas.ts";

type MarkOf<Is extends Mark["is"]> = Extract<Mark, { is: Is }>;

/** In ems: the line that thickens the letters of a font that has no bold of its own. */
const FALSE_BOLD = 0.035;

/** Paints a drawing's marks into the PDF. */
export function paintMarks(canvas: Canvas, marks: readonly Mark[]): void {
  const { doc } = canvas;
  for (const mark of marks) {
    if (mark.is === "text") paintText(canvas, mark);
    else if (mark.is === "shape") paintShape(doc, mark);
    else if (mark.is === "icon") canvas.apart(() => paintIcon(doc, mark));
    else if (mark.is === "picture") canvas.picture(mark.path, mark.box, mark.covers);
    else {
      canvas.apart(() => {
        if (mark.matrix) doc.transform(...mark.matrix);
        paintMarks(canvas, mark.marks);
      });
    }
  }
}

function paintShape(doc: PDFKit.PDFDocument, { path, fill, stroke, lineWidth = 1 }: MarkOf<"shape">): void {
  doc.path(path);
  if (stroke) doc.lineWidth(lineWidth).fillAndStroke(fill, stroke);
  else doc.fill(fill);
}

function paintIcon(doc: PDFKit.PDFDocument, { icon, box, color, rim }: MarkOf<"icon">): void {
  const outline = outlineOf(icon);
  if (!outline) return;
  const { path, side } = outline;
  doc.translate(box.x, box.y).scale(box.width / side);
  if (rim)
    doc
      .path(path)
      .lineWidth(side * rim.share)
      .lineJoin("round")
      .stroke(rim.color);
  doc.path(path).fill(color);
}

function paintText({ doc, fonts }: Canvas, mark: MarkOf<"text">): void {
  const { text, size, color, bold, italic } = mark;
  let x = mark.x - (fonts.measure(text, mark) * size) / 2;
  for (const run of fonts.runs(text, mark)) {
    const stroke = Boolean(bold && run.isOwn && mark.font);
    if (stroke) doc.lineWidth(size * FALSE_BOLD).strokeColor(color);
    // Naming features makes PDFKit shape the run as a whole, which right-to-left scripts need.
    const options = {
      lineBreak: false,
      baseline: "alphabetic" as const,
      features: [],
      oblique: italic,
      fill: true,
      stroke,
    };
    // It takes a parsed font too, though its types do not say so.
    doc
      .font(run.font as unknown as Buffer, size)
      .fillColor(color)
      .text(run.text, x, mark.y, options);
    x += doc.widthOfString(run.text, options);
  }
}
