// Each key and value of a file, with what the schema says of the spot where it stands. The file may be half typed.
import { isMap, isScalar, isSeq, parseDocument, type Scalar, type YAMLMap } from "yaml";
import { schema } from "../compiler/index.ts";
import { resolve, type Shape, VERBS } from "../compiler/schema/shapes.ts";

export interface Word {
  from: number;
  to: number;
  text: string;
  style: Scalar["type"];
  isKey: boolean;
  /** The keys that lead to it, without its own. */
  path: string[];
  /** The shape of the value that it is, or that it is the key of. */
  shape?: Shape;
  /** The mapping that it is a key of, with that one's shape. */
  map?: YAMLMap;
  holder?: Shape;
  /** The key is one of the language's own: this one, or for a value the one that it stands under. */
  isFixed: boolean;
  /** What it lies in begins here: a section, or one of the things that a section names. */
  bodyFrom: number;
}

export const STEP = resolve({ $ref: "#/definitions/step" });

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  const visit = (
    node: unknown,
    given: Shape | undefined,
    around: Pick<Word, "path" | "isFixed" | "bodyFrom">,
  ): void => {
    const shape = given && resolve(given);
    if (isScalar(node)) words.push({ ...spotOf(node), ...around, isKey: false, shape });
    else if (isSeq(node)) for (const item of node.items) visit(item, shape?.items ?? shape, around);
    if (!isMap(node)) return;
    const holder = shape === STEP ? ([...VERBS].find(([verb]) => node.has(verb))?.[1] ?? STEP) : shape;
    for (const { key, value } of node.items) {
      if (!isScalar(key)) continue;
      const spot = spotOf(key);
      const isFixed = Object.hasOwn(holder?.properties ?? {}, spot.text);
      const inner = (isFixed ? holder?.properties?.[spot.text] : holder?.additionalProperties) || undefined;
      const { path } = around;
      const bodyFrom = path.length === 0 || (path.length === 1 && !isFixed) ? spot.from : around.bodyFrom;
      words.push({ ...spot, isKey: true, path, shape: inner && resolve(inner), map: node, holder, isFixed, bodyFrom });
      visit(value, inner, { path: [...path, spot.text], isFixed, bodyFrom });
    }
  };
  visit(parse(text), schema as Shape, { path: [], isFixed: false, bodyFrom: 0 });
  return words;
}

/** Every scalar stays text, as it does for the compiler. */
export function parse(text: string): unknown {
  return parseDocument(text, { schema: "failsafe", uniqueKeys: false }).contents;
}

function spotOf({ range, value, type }: Scalar): Pick<Word, "from" | "to" | "text" | "style"> {
  const [from = 0, to = 0] = range ?? [];
  return { from, to, text: String(value ?? ""), style: type };
}

/** The keys whose values are words for people, in which only what follows a `$` is a name. */
const PROSE = new Set(
  "say text prompt note ask pause about name rules label labels log refusal stop timeout phrases".split(" "),
);

export function isProse({ path, isKey, isFixed }: Word): boolean {
  const isWording = ["names", "labels", "phrases"].some((key) => path.includes(key));
  return !isKey && (isWording || (isFixed && PROSE.has(path.at(-1) ?? "")));
}

/** Whether what follows this much of a message is part of a `$name` or a `$(…)`. */
export function isFilledIn(before: string): boolean {
  return /\$([\p{L}\p{N}_.]*|\((?:[^()]|\([^()]*\))*(?:\([^)]*)?)$/u.test(before);
}
