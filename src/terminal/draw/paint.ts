import { Chalk, type ChalkInstance, type ColorSupportLevel } from "chalk";
import { isNarrow, type Line, type Style } from "./line.ts";

const LOOKS = ["ink", "paper", "bold", "italic", "dim", "inverse"] as const;

/** Turns a line of the screen into text with escape codes. At level 0 there is no colour, but the other styles remain. */
export function paint(line: Line, level: ColorSupportLevel): string {
  const chalk = new Chalk({ level: level || 1 });
  let painted = "";
  let run = "";
  line.forEach(({ char, style }, index) => {
    // Terminals disagree on the widths of emoji and of many scripts, so the next column is named outright.
    const isDoubtful = char === "" || (!isNarrow(char) && line[index + 1]?.char !== "");
    run += isDoubtful ? `${char}\x1b[${index + 2}G` : char;
    const next = line[index + 1]?.style;
    if (next && LOOKS.every((look) => next[look] === style[look])) return;
    painted += brush(chalk, level ? style : { ...style, ink: undefined, paper: undefined })(run);
    run = "";
  });
  return painted;
}

function brush(chalk: ChalkInstance, style: Style): ChalkInstance {
  let result = chalk;
  if (style.ink) result = result.hex(style.ink);
  if (style.paper) result = result.bgHex(style.paper);
  if (style.bold) result = result.bold;
  if (style.italic) result = result.italic;
  if (style.dim) result = result.dim;
  return style.inverse ? result.inverse : result;
}
