import { eastAsianWidth } from "get-east-asian-width";

/** Colours are `#rrggbb`. */
export interface Style {
  ink?: string;
  paper?: string;
  bold?: boolean;
  italic?: boolean;
  dim?: boolean;
  inverse?: boolean;
  /** The index of the option that this is a picture of, which is how the cursor finds it. */
  option?: number;
  /** It pictures the last move, which is kept in sight while there is no cursor. */
  isFresh?: boolean;
  /** It stands for things that there was no room for. */
  isAbridged?: boolean;
}

/** One column of the screen. A wide character is followed by a glyph whose `char` is empty. */
export interface Glyph {
  readonly char: string;
  readonly style: Style;
}

export type Line = Glyph[];

export const BOLD: Style = { bold: true };
export const DIM: Style = { dim: true };

/** Latin, punctuation, arrows, box drawing and shapes: one code unit and one column each. */
const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc\u2660-\u2667\u2713\u2800-\u28ff]*$/;

/** What a terminal puts in one cell or two: a flag, an emoji with all that is joined to it, or a letter with its marks. */
const GLYPH =
  /\p{RI}{2}|\p{ExtPict}(?:\u200d\p{ExtPict}|[\p{EMod}\p{Mn}\p{Cf}])*|[^\p{Mn}\p{Me}\p{Cf}][\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]*/gu;
const EMOJI = /^(?:\p{EPres}|\p{Emoji}(?:\ufe0f|\p{EMod}))/u;

/** Whether all terminals agree on how wide this is. */
export function isNarrow(words: string): boolean {
  return NARROW.test(words);
}

/** Keeps a designer's or a player's text from steering the terminal. Line breaks survive. */
export function harmless(words: string): string {
  return words.replace(/\t|\r(?=\n)/g, " ").replace(/(?!\n)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** The only way from a string to the screen. */
export function text(words: string, style: Style = {}): Line {
  const line: Line = [];
  if (isNarrow(words)) for (const char of words) line.push({ char, style });
  else {
    for (const char of harmless(words).replaceAll("\n", " ").match(GLYPH) ?? []) {
      line.push({ char, style });
      if (EMOJI.test(char) || eastAsianWidth(char.codePointAt(0) ?? 0) === 2) line.push({ char: "", style });
    }
  }
  return line;
}

export const SEPARATOR = text(" · ", DIM);

export function spaces(count: number, style: Style = {}): Line {
  return new Array<Glyph>(Math.max(0, count)).fill({ char: " ", style });
}

/** Many times faster than `flat` and `flatMap`, which would take most of the time that a picture needs. */
export function concatenated(parts: readonly Line[]): Line {
  return ([] as Line).concat(...parts);
}

export function unstyled(line: Line): string {
  return line.map((glyph) => glyph.char).join("");
}

/** Lays `style` over the line's own. */
export function restyle(line: Line, style: Style): Line {
  return line.map((glyph) => ({ char: glyph.char, style: { ...glyph.style, ...style } }));
}

/** Lays `style` under the line's own. */
export function onto(line: Line, style: Style): Line {
  return line.map((glyph) => ({ char: glyph.char, style: { ...style, ...glyph.style } }));
}

/** Leaves out the empty parts. */
export function join(parts: readonly Line[], separator: Line = spaces(1)): Line {
  return concatenated(
    parts.filter((part) => part.length > 0).map((part, index) => (index ? separator.concat(part) : part)),
  );
}

/** Half of a wide character becomes a space. */
export function slice(line: Line, from: number, to: number): Line {
  const part = line.slice(from, Math.max(from, to));
  if (part[0]?.char === "") part[0] = { ...part[0], char: " " };
  if (part.length > 0 && line[to]?.char === "") part[part.length - 1] = { ...line[to], char: " " };
  return part;
}

export function trimmed(line: Line): Line {
  return line.slice(0, line.findLastIndex(({ char, style }) => char !== " " || style.paper || style.inverse) + 1);
}

export function truncate(line: Line, width: number): Line {
  if (line.length <= width) return line;
  return width < 1 ? [] : [...slice(line, 0, width - 1), ...text("…", line[width - 1].style)];
}

/** Exactly `width` columns. */
export function sized(line: Line, width: number, align: "left" | "center" | "right" = "left"): Line {
  const kept = truncate(line, width);
  const room = width - kept.length;
  const before = { left: 0, center: Math.floor(room / 2), right: room }[align];
  return spaces(before).concat(kept, spaces(room - before));
}

/** One line with a part at each end. The left one gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  return truncate([...sized(left, width - right.length), ...right], width);
}

/** Breaks at spaces where it can. */
export function wrap(line: Line, width: number, indent = 0): Line[] {
  const lines: Line[] = [];
  for (let start = 0; start < line.length || lines.length === 0; ) {
    const margin = lines.length > 0 ? indent : 0;
    const room = Math.max(2, width - margin);
    let end = Math.min(line.length, start + room);
    if (end < line.length) {
      const space = line.slice(start, end + 1).findLastIndex((glyph) => glyph.char === " ");
      if (space > 0) end = start + space;
      else if (line[end].char === "") end--;
    }
    lines.push([...spaces(margin), ...line.slice(start, end)]);
    start = line[end]?.char === " " ? end + 1 : end;
  }
  return lines;
}
