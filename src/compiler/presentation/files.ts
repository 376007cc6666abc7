// Notes the pictures and fonts that a game names. None is read here, since a game plays without them.
import { isPicturePath, pathFor } from "../../model/pictures.ts";
import { parseRichText } from "../../model/rich-text.ts";
import type { Face } from "../../model/view.ts";

import { readSheet } from "../declarations/rows.ts";
import type { Program } from "../program/program.ts";
import { type Node, Text, visitNodes } from "../yaml/nodes.ts";

/** Gives the path. Only a file that is noted is checked, watched, served and printed. */
export function noteFile(program: Program, is: "picture" | "font", { text: path, at }: Text): string {
  const rules = program.rules as { files?: unknown[] };
  rules.files ??= [];
  rules.files.push({ is, path, at });
  return path;
}

/** Notes the picture that a text such as `art/$name.png` gives for each of these faces. */
export function notePictures(program: Program, node: Text, faces: readonly Face[]): void {
  const template = parseRichText(node.text);
  for (const path of new Set(faces.map((face) => pathFor(template, face)))) {
    if (path && isPicturePath(path)) noteFile(program, "picture", node.with(path));
  }
}

/** Notes every `image` of a card or a cell, in the game file and in its spreadsheets. */
export function noteImages(program: Program): void {
  const note = (node: Node, key: string): void => {
    if (key === "image" && node instanceof Text && !node.isBlank) noteFile(program, "picture", node);
    if (key === "file" && node instanceof Text && hasImages(node.text)) visitNodes(readSheet(program, node), note);
  };
  const { spec, source } = program;
  const hasImages = (path: string): boolean => source.sheets[path]?.header?.includes("image");
  for (const section of [spec.cards, spec.zones]) if (section) visitNodes(section as Node, note);
}
