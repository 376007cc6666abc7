import type { Report } from "../report.ts";
import type { Mapping, Node } from "../yaml/nodes.ts";
import { schema } from "./validator.ts";

/** The parts of a JSON Schema that messages read. */
export interface Shape {
  title?: string;
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | false;
  required?: string[];
  items?: Shape;
  $ref?: string;
  if?: Shape;
  then?: Shape;
  else?: Shape;
  definitions?: Record<string, Shape>;
}

/** A node, with the key that it or its list stands under. */
export interface Site {
  node: Node;
  key: string;
  parent?: Mapping | Node[];
  /** Where the parent stands. */
  outer?: Site;
}

/** The item of the same list that is `step` places on. */
export function itemBeside({ node, parent }: Site, step: number): Node | undefined {
  return Array.isArray(parent) ? parent[parent.indexOf(node) + step] : undefined;
}

/** A fault, and how to go on: with a key or the value respelled, without some keys, or else without the node. */
export interface Explanation {
  fault: Parameters<Report["error"]>;
  rename?: [string, string];
  meant?: string;
  drop?: string[];
}

const { definitions = {} } = schema as Shape;

export function resolve(shape: Shape = {}): Shape {
  return shape.$ref ? definitions[shape.$ref.replace("#/definitions/", "")] : shape;
}

export function allows(shape: Shape | undefined, type: string): boolean {
  return [resolve(shape).type].flat().includes(type);
}

export function holdsSteps(shape: Shape | undefined): boolean {
  return resolve(shape?.items) === definitions.step;
}

/** The shape of each step, by its verb. */
export const VERBS = new Map<string, Shape>();
for (let shape: Shape | undefined = definitions.step; shape?.then; shape = shape.else)
  VERBS.set(shape.if?.required?.[0] ?? "", shape.then);
