import { notoFont } from "./harness.ts";

const words = (...all) => Buffer.from(all.flatMap((word) => [word >> 8, word]));
const longs = (...all) => words(...all.flatMap((long) => [long >> 16, long]));

/** A WOFF whose weight starts at 100 and ends at 400, where that glyph's first contour lies `shift` units further right. */
export function variableFont(glyph, glyphs, shift) {
  const axis = [Buffer.from("wght"), longs(100 << 16, 100 << 16, 400 << 16), words(0, 256)];
  const fvar = Buffer.concat([words(1, 0, 16, 2, 1, 20, 0, 8), ...axis]);
  // One tuple, with its own peak and one point, which takes the rest of its contour along.
  const deltas = Buffer.concat([words(1, 10, 8, 0xa000, 0x4000), Buffer.from([1, 0, 0, 0, shift, 0, 0, 0])]);
  const starts = words(...Array.from({ length: glyphs + 1 }, (_, at) => (at > glyph ? deltas.length / 2 : 0)));
  const heading = [words(1, 0, 1, 0), longs(0), words(glyphs, 0), longs(20 + starts.length)];
  return withTables(notoFont("thai"), { fvar, gvar: Buffer.concat([...heading, starts, deltas]) });
}

function withTables(woff, tables) {
  const added = Object.entries(tables);
  const count = woff.readUInt16BE(12);
  const [head, grown] = [Buffer.from(woff.subarray(0, 44 + 20 * count)), 20 * added.length];
  head.writeUInt16BE(count + added.length, 12);
  for (let at = 48; at < head.length; at += 20) head.writeUInt32BE(head.readUInt32BE(at) + grown, at);
  let end = woff.length + grown;
  const entries = added.flatMap(([tag, { length }]) => {
    end += length;
    return [Buffer.from(tag), longs(end - length, length, length, 0)];
  });
  return Buffer.concat([head, ...entries, woff.subarray(head.length), ...Object.values(tables)]);
}
