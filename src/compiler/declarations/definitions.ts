import type { Program } from "../program/program.ts";
import { NAME } from "../spelling.ts";
import { parseSignature } from "../syntax/parser.ts";
import { entries, isMapping, type Node, Text } from "../yaml/nodes.ts";

/** `stop`, `cancel`, or text with an `=` that is no comparison. */
export function isStatement(node: Node): boolean {
  return node instanceof Text && /^(?:stop|cancel)$|[\p{L}\p{N}_)\]] *[+*-]?=(?!=)/u.test(node.text);
}

/** Whether a YAML list is steps rather than data. */
export function isSteps(node: Node): node is Node[] {
  return Array.isArray(node) && node.some((item) => !(item instanceof Text) || isStatement(item));
}

/** Their bodies are compiled where they are called, since the arguments give them their types. */
export function declareDefinitions(program: Program): void {
  for (const [{ text, at }] of entries(program.spec.actions)) program.symbols.define("action", text, at);
  for (const [key, body] of entries(program.spec.define)) {
    program.declaring(NAME.exec(key.text)?.[0] ?? key.text, () => {
      const { name, params } = parseSignature(key);
      const at = key.locate(0, name.length);
      program.declare(name, isSteps(body) ? { is: "steps", params, body, at } : { is: "formula", params, body, at });
    });
  }
  for (const [{ text, at }, spec] of entries(program.spec.values)) {
    const body = isMapping(spec) && spec.is;
    if (body) program.declaring(text, () => program.declare(text, { is: "formula", params: [], body, at }));
  }
}
