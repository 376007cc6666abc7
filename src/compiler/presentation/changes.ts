import { Report } from "../report.ts";
import type { GameSource } from "../source.ts";
import { isMapping, Text } from "../yaml/nodes.ts";
import { parseYaml } from "../yaml/parse.ts";

/** Whether two versions of a game differ at most in `look` and in comments, so that all play under one is play under the other. */
export function haveSameRules(one: GameSource, other: GameSource): boolean {
  return rulesOf(one) === rulesOf(other);
}

function rulesOf({ file, text, sheets, includes = {} }: GameSource): string {
  const files = [[file, text], ...Object.entries(includes)].map(([path, yaml]) => {
    const root = parseYaml(yaml, new Report(path));
    return [path, isMapping(root) ? { ...root, look: undefined } : yaml];
  });
  return JSON.stringify([files, sheets], (_, node) => (node instanceof Text ? [node.quoted, node.text] : node));
}
