import { BLANK, findMisfit, rowsOf } from "../../model/shape.ts";
import type { Span } from "../../rules/span.ts";
import { FILE_LIMITS } from "../limits.ts";
import { checkLimit, fail } from "../report.ts";
import { plural, quote } from "../spelling.ts";
import { oneOrMany, positionOf, type Text } from "../yaml/nodes.ts";

/** One sign of a drawing. Its place is worked out only for a message. */
export interface DrawnSign {
  text: string;
  at(): Span;
}

/** The rows of a drawing, from the top. It is one text, or a list of rows. */
export function readRows(node: Text | Text[]): DrawnSign[][] {
  const rows = oneOrMany(node).flatMap((lines) =>
    rowsOf(lines.text).map((row) =>
      row.map(({ text, offset }) => ({ text, at: () => lines.locate(offset, offset + text.length) })),
    ),
  );
  const signs = rows.reduce((sum, { length }) => sum + length, 0);
  checkLimit(positionOf(node), "This drawing has too many signs", signs, FILE_LIMITS.places);
  if (signs === 0)
    fail(positionOf(node), "bad-value", "This drawing is empty.", 'Put one that starts with `#` in quotes: `"##/#."`.');
  return rows;
}

/** The rows of an outline or a shape, which must line up. */
export function readFigure(node: Text | Text[], isHex: boolean): DrawnSign[][] {
  const rows = readRows(node);
  const misfit = findMisfit(rows, isHex);
  if (misfit < 0) return rows;
  const [above, row] = [rows[misfit - 1], rows[misfit]];
  const rule = isHex
    ? "Rows of hexagons are centred, so their lengths are odd and even in turn."
    : "Rows of squares are all as long.";
  const message = `This row has ${plural(row.length, "sign")}, and the one above it has ${above.length}.`;
  return fail(row[0].at(), "bad-value", message, `${rule} Fill a gap with ${quote(BLANK)}.`);
}
