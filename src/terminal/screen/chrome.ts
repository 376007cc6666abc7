import type { terminal } from "../../model/phrases/terminal.ts";
import { type Speaker, say } from "../../model/wording.ts";
import { type Block, type Size, withHeight } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, onto, slice, spread, text } from "../draw/line.ts";

/** A key, and what it does. */
export type KeyHelp = readonly [key: string, does: string];

/** The phrases that say what a key does, and need nothing filled in. */
type KeyPhrase = Exclude<Extract<keyof typeof terminal, `to${Capitalize<string>}`>, "toCallAs" | "toSitDown">;

const NAMED_KEY = /Enter|Esc|Space|Tab|PgUp|PgDn|Home|End/g;

export function keyName(game: Speaker, key: string): string {
  return key.replace(NAMED_KEY, (name) => say(game, `terminal.key${name as "Enter"}`));
}

/** Keys and what they do, in the game's words. */
export function keyHelp(game: Speaker, keys: Record<string, KeyPhrase | false | undefined>): KeyHelp[] {
  return Object.entries(keys).flatMap(([key, does]) =>
    does ? [[keyName(game, key), say(game, `terminal.${does}`)]] : [],
  );
}

export function titleBar(title: string, status: string, width: number): Line {
  return onto(spread(text(` ${title} `, BOLD), text(status && `${status} `), width), {
    paper: "#1f5f6b",
    ink: "#ffffff",
  });
}

/** As many keys as fit on the line. The last is never left out. */
export function keysLine(keys: readonly KeyHelp[], width: number): Line {
  const line = join(
    keys.map(([key, does]) => join([text(key, { ...ACCENT, bold: true }), text(does, DIM)])),
    text("  "),
  );
  return line.length > width && keys.length > 1 ? keysLine(keys.toSpliced(-2, 1), width) : line;
}

/** What is being typed, with a cursor. If it is too long, its end is shown. */
export function inputLine(typed: string, width: number): Line {
  const line = text(typed, BOLD);
  return [
    ...text("> ", { ...ACCENT, bold: true }),
    ...slice(line, Math.max(0, line.length + 3 - width), line.length),
    ...text(" ", { inverse: true }),
  ];
}

/** A whole screen: a title bar, a body and a line of keys. */
export function pageFrame(
  title: string,
  body: Block,
  keys: readonly KeyHelp[],
  { width, height }: Size,
  status = "",
): Block {
  return [
    titleBar(title, status, width),
    ...withHeight(body, height - 2),
    [...text(" "), ...keysLine(keys, width - 1)],
  ];
}
