// Notes the pictures and fonts that a game names. None is read here, since a game plays without them.
import { isPicturePath, pathFor } from "../../model/pictures.ts";
import { parseRichText } from "../../model/rich-text.ts";
import type { Face } from "../../model/view.ts";
import type { NamedFile } from "../../rules/tables.ts";
import { leavesFolder, outsideWords } from "../paths.ts";
import type { Program } from "../program/program.ts";
import { entries, type Mapping, type Node, Text, visitNodes } from "../yaml/nodes.ts";

/** Gives the path. Only a file that is noted is checked, watched, served and printed. */
export function noteFile({ rules, report }: Program, is: NamedFile["is"], { text: path, at }: Text): string {
  if (leavesFolder(path)) report.error(at, "outside-folder", ...outsideWords(path));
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

/** Notes every `image` of a card or a cell, and every `back` that is a picture, in the game file and in its spreadsheets. */
export function noteImages(program: Program): void {
  const note = (node: Node, key: string): void => {
    if (!(node instanceof Text) || node.isBlank) return;
    if (key === "image" || (key === "back" && isPicturePath(node.text))) noteFile(program, "picture", node);
  };
  const { spec } = program;
  const groups = [spec.cards, spec.zones].flatMap((section) => entries(section as Mapping | undefined));
  for (const [, group] of groups) visitNodes(group, note);
}
