import { isMap } from "yaml";
import { NAME } from "../compiler/spelling.ts";
import { asScalar } from "../compiler/yaml/quoting.ts";
import type { Draft } from "./draft.ts";
import { parse } from "./scalars.ts";

/** The game's text with a group of cards for a spreadsheet. They start in its first zone that all share, if it has one. */
export function withSheet(draft: Draft, text: string, path: string): string {
  const { rules, definitions } = draft.lastSound ?? draft;
  const stem =
    path
      .replace(/^.*\/|\.\w+$/g, "")
      .toLowerCase()
      .match(new RegExp(NAME.source, "gu"))
      ?.join("_") ?? "sheet";
  let name = stem;
  while (name === "cards" || definitions.some((one) => one.name === name)) name = `more_${name}`;
  const zone = rules?.zones.find(({ per, board }) => per === "game" && !board)?.name;
  const group = `${name}: { ${[`file: ${asScalar(path, true)}`, zone ? `in: ${zone}` : []].flat().join(", ")} }`;
  const root = parse(text);
  const cards = isMap(root) ? root.get("cards") : undefined;
  if (!isMap(cards) || !cards.range) return `${text.replace(/^cards: *\n/m, "").trimEnd()}\n\ncards:\n  ${group}\n`;
  const [from] = cards.range;
  if (cards.flow) return `${text.slice(0, from + 1)} ${group},${text.slice(from + 1)}`;
  return `${text.slice(0, from)}${group}\n${text.slice(text.lastIndexOf("\n", from) + 1, from)}${text.slice(from)}`;
}
