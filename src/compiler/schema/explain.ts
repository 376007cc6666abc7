import type { ErrorObject } from "ajv";
import { type Hint, respell, rewrite } from "../remedies.ts";
import { alternatives, closest, isSlipFor, quote } from "../spelling.ts";
import {
  entries,
  isFlow,
  isMapping,
  keyOf,
  type Mapping,
  type Node,
  positionOf,
  readFlag,
  sourceOf,
  Text,
} from "../yaml/nodes.ts";
import { wrongShape } from "./shape-slips.ts";
import { allows, type Explanation, itemBeside, type Shape, type Site, VERBS } from "./shapes.ts";
import { joinAbove, remedyForRunOn, twoSteps, unknownVerb } from "./step-slips.ts";

/** Puts one of the validator's errors in a designer's words. */
export function explain(error: ErrorObject, site: Site): Explanation {
  const { node } = site;
  const shape = (error.parentSchema ?? {}) as Shape;
  const { additionalProperty, missingProperty } = error.params;
  if (error.keyword === "enum") return wrongWord(site, shape);
  if (isMapping(node) && error.keyword === "additionalProperties") return unknownKey(node, additionalProperty, shape);
  if (isMapping(node) && error.keyword === "maxProperties") return unknownVerb(node, site);
  if (isMapping(node) && error.keyword === "required") return missingKey(node, missingProperty, site, shape);
  return { fault: [positionOf(node), "wrong-shape", ...wrongShape(site, shape)] };
}

function missingKey(node: Mapping, key: string, site: Site, { title = "this", properties = {} }: Shape): Explanation {
  const above = itemBeside(site, -1);
  const isStray = isMapping(above) && key in above && !Object.keys(node).some((own) => own in above || VERBS.has(own));
  const hint = isStray
    ? joinAbove(node, site, "If this belongs to the item above, remove its dash.")
    : `Add \`${key}:\` in line with its other keys. ${properties[key].description}`;
  const remedy = entries(node).length === 1 ? remedyForRunOn(node) : undefined;
  return { fault: [positionOf(node), "missing-key", `${capital(title)} needs ${quote(key)}.`, remedy ?? hint] };
}

const FLAGS: Record<string, string | undefined> = {
  on: "true",
  1: "true",
  y: "yes",
  off: "false",
  0: "false",
  n: "no",
};

function wrongWord({ node, key }: Site, shape: Shape): Explanation {
  const [typed, allowed] = [sourceOf(node), (shape.enum ?? []).map(String)];
  const at = positionOf(node);
  const flag = allowed.find((word) => word === FLAGS[typed.toLowerCase()]);
  const meant = node instanceof Text ? (flag ?? closest(typed, allowed)) : undefined;
  const hint = meant ? respell(at, meant) : `Use ${alternatives(allowed)}.`;
  return { fault: [at, "bad-value", `${quote(key)} cannot be ${quote(typed || "empty")}.`, hint], meant };
}

/** Other words for a key. Each counts only where that key is allowed. */
const SYNONYMS = new Map(
  Object.entries({
    name: "title",
    about: "description summary",
    values: "variables vars counters",
    start: "default initial init value",
    see: "visible visibility seen",
    from: "options choices among",
    to: "in into",
    then: "yes",
    else: "otherwise no",
    winner: "win wins winners",
    loser: "lose loses losers",
    holds: "max size capacity limit",
    if: "when condition",
    text: "description help",
    end: "ends ending endings",
  }).map(([key, words]) => [key, words.split(" ")]),
);

const IN_SCRIPT = "Moves and checks are the items of its `script`: `script: [play: draw, expect: count(hand) == 1]`.";
const STARTS_IN = "Cards say where they start: give them `in:` and this zone.";

/** Why something lacks a key that one like it has, or that it might well have, by its title and that key. */
const REASONS: Record<string, Record<string, string | undefined> | undefined> = {
  "a card's state": {
    per: "Each card has a state of its own already. Remove `per`.",
    is: "A state is stored. For a number that is worked out, write a formula under `define`, or a modifier.",
  },
  "a zone's value": {
    per: "Each zone, or each of its cells, has its own. For one for each player, give the zone `per: player`.",
    is: "A zone's value is stored. For one that is worked out, write a formula under `define`.",
  },
  "a value": {
    max: "A value has no bounds. Cap it where it changes: `coins = min(coins + 1, 10)`.",
    min: "A value has no bounds. Hold it where it changes: `coins = max(coins - 1, 0)`.",
  },
  "an action": { cost: "To charge for it, write `if: coins >= 2`, and the step `coins -= 2` under `do`." },
  "an option": {
    per: "An option holds for the whole game. For something that each player has, use `values`.",
    see: "Everyone sees the options. For a secret, use `values`.",
  },
  "a zone": {
    start: STARTS_IN,
    cards: STARTS_IN,
    list: STARTS_IN,
    copies: `For several piles side by side, write \`slots\`. ${STARTS_IN}`,
    face_up: "To keep its cards face down, write `see: nobody`.",
  },
  "a zone's look": { under: "Give the zone that lies on top `over`, and the name of this one." },
  "a pick": {
    see: "All the picks of an action are told or kept alike. Give the action `see`.",
    if: "To narrow a pick, write `from: ... where ...`. A condition on the whole move goes beside `pick`.",
    by: "Whoever takes the action makes all its picks. For another player's, use a `choose` step with `by`.",
  },
  "a test": { expect: IN_SCRIPT, play: IN_SCRIPT, moves: IN_SCRIPT },
  "`if`": { elif: "Put another `if` step under `else:`." },
  "`for`": { in: "The list goes on the same line: `for: card in hand`." },
};

function unknownKey(
  node: Mapping,
  key: string,
  { title = "this", properties = {}, required = [] }: Shape,
): Explanation {
  const [first, second] = entries(node).flatMap(([{ text }]) => (VERBS.has(text) ? text : []));
  if (title.startsWith("`") && second !== undefined) return twoSteps(node, first, second);

  const { at } = keyOf(node, key);
  const message = `${capital(title)} has no key ${quote(key)}.`;
  const explained = (hint: Hint): Explanation["fault"] => [at, "unknown-key", message, hint];
  const reason = Object.hasOwn(REASONS[title] ?? {}, key) && REASONS[title]?.[key];
  if (reason) return { fault: explained(reason), drop: [key] };

  const [, name = "", value] = /^(\w+)(?: *= *|:| )(.+)/.exec(key) ?? [];
  if (Object.hasOwn(properties, name) && sourceOf(node[key]) === "")
    return { fault: explained(rewrite(at, `${name}: ${value}`)), drop: [key] };

  // YAML takes the icon `{$cost coin}` for keys in braces.
  if (isFlow(node) && entries(node).length === 1 && sourceOf(node[key]) === "" && /^[$\d]/.test(key)) {
    const remedy = rewrite(positionOf(node), `"{${key}}"`, (text) => `If it is an icon, put it in quotes: ${text}`);
    return { fault: explained(remedy), drop: [key] };
  }

  const free = Object.keys(properties).filter((name) => !(name in node));
  const fitting = free.filter((name) => fits(node[key], properties[name]));
  const needed = fitting.filter((name) => required.includes(name));
  const isOnlyStranger = Object.keys(node).every((name) => name === key || Object.hasOwn(properties, name));
  const likely = fitting.filter((name) => name.length > 2 || isSlipFor(key, name));
  const meant =
    closest(key, likely) ??
    (needed.length === 1 && isOnlyStranger ? needed[0] : undefined) ??
    fitting.find((name) => SYNONYMS.get(name)?.includes(key)) ??
    (key.length > 2 ? closest(key, free) : undefined);
  if (meant) return { fault: explained(respell(at, meant)), rename: [key, meant] };
  const others = free.length > 0 ? ` Its keys are ${alternatives(Object.keys(properties))}.` : "";
  return { fault: explained(`Remove it.${others}`), drop: [key] };
}

/** Whether the node has the right form for the shape, whatever is inside it. */
function fits(node: Node, shape: Shape): boolean {
  if (!(node instanceof Text)) return allows(shape, Array.isArray(node) ? "array" : "object");
  return shape.enum?.includes(readFlag(node.text) ?? node.text) ?? allows(shape, "string");
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
