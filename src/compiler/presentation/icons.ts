import type { IconLook } from "../../model/icons.ts";
import { BUNDLED_ICONS, findIcon } from "../../model/icons.ts";
import { isPicturePath } from "../../model/pictures.ts";
import type { Presentation } from "../../model/presentation.ts";
import { spaced } from "../../model/words.ts";
import type { Program } from "../program/program.ts";
import { type Remedy, respell } from "../remedies.ts";
import { fail } from "../report.ts";
import type { IconSpec } from "../schema/look-icons.ts";
import { closest, isName, quote } from "../spelling.ts";
import { entries, Text } from "../yaml/nodes.ts";
import { noteFile } from "./files.ts";
import { readColor } from "./reading.ts";

type IconSpecs = Record<string, Text | IconSpec>;

/** A sign stands within a line of text, many times over. */
const LONGEST_SIGN = 12;
const PICTURES = "the path of a PNG, JPEG, WebP or SVG picture";

/** The file's `look.icons`. */
export function readIcons(program: Program, colors: Presentation["colors"]): Record<string, IconLook> {
  const icons = entries(ownIcons(program)).flatMap(([name, given]) => {
    const icon = program.report.attempt(() =>
      readIcon(program, colors, name, given instanceof Text ? { as: given } : given),
    );
    return icon ? [[name.text, icon] as const] : [];
  });
  return Object.fromEntries(icons);
}

/** Gives the name of an icon, which must be a bundled one or the file's own. */
export function readIconName(program: Program, name: Text): string {
  const own = Object.keys(ownIcons(program));
  if (findIcon(Object.fromEntries(own.map((key) => [key, { sign: key }])), name.text)) return name.text;
  const hint = respelt(name, own) ?? `Add it under \`look.icons\`, as in ${quote(`${name.text}: star`)}.`;
  return fail(name.at, "unknown-name", `There is no icon ${quote(name.text)}.`, hint);
}

function ownIcons({ spec }: Program): IconSpecs {
  return spec.look?.icons ?? {};
}

function readIcon(program: Program, colors: Presentation["colors"], name: Text, given: IconSpec): IconLook {
  const { as, color, sign, label } = given;
  if (!name.text.split("-").every(isName)) {
    const hint = "Use one word that begins with a letter, so that it can be written in braces.";
    fail(name.at, "bad-value", `${quote(name.text)} cannot be the name of an icon.`, hint);
  }
  const namesake = findIcon({}, name.text);
  const plain = { sign: namesake?.sign ?? spaced(name.text) };
  const icon = !as
    ? (namesake ?? plain)
    : isPicturePath(as.text)
      ? { ...plain, ...(namesake?.color && { color: namesake.color }), picture: noteFile(program, "picture", as) }
      : (bundled(as.text) ?? { sign: readLetters(as) });
  return {
    ...icon,
    ...(color && { color: readColor(colors, color) }),
    ...(sign && { sign: readSign(sign) }),
    ...(label && { label: label.text }),
  };
}

/** Capitals, such as `VP`, are meant to be shown. */
function bundled(name: string): IconLook | undefined {
  return name === name.toUpperCase() ? undefined : findIcon({}, name);
}

/** What is meant to be shown as it is, unless it reads like a slip for a bundled icon or a path. */
function readLetters(letters: Text): string {
  const { text, at } = letters;
  if (/\w[./\\]\w{2}/.test(text)) fail(at, "bad-value", `${quote(text)} is no picture.`, `Give ${PICTURES}.`);
  if (!/^[a-z_-]{3,}$/.test(text)) return readSign(letters);
  const hint = `Give an emoji or ${PICTURES}, or write ${quote(`{ sign: ${text} }`)} to show the word itself.`;
  return fail(at, "unknown-name", `There is no bundled icon ${quote(text)}.`, respelt(letters, []) ?? hint);
}

function readSign({ text, at }: Text): string {
  if (text.trim() !== "" && [...text].length <= LONGEST_SIGN && !/\p{Cc}/u.test(text)) return text;
  return fail(at, "bad-value", "This cannot stand for an icon.", `Write an emoji, or 1 to ${LONGEST_SIGN} characters.`);
}

function respelt({ text, at }: Text, own: string[]): Remedy | undefined {
  const near = closest(text, [...own, ...Object.keys(BUNDLED_ICONS)]);
  return near === undefined ? undefined : respell(at, near);
}
