import { endOf, type Span, span } from "../../rules/span.ts";
import { type Hint, respell, rewrite } from "../remedies.ts";
import { closest, quote } from "../spelling.ts";
import { entries, isFlow, isMapping, keyOf, type Mapping, positionOf, sourceOf, Text, typedOf } from "../yaml/nodes.ts";
import { asScalar, PROSE_KEYS } from "../yaml/quoting.ts";
import { type Explanation, holdsSteps, itemBeside, type Site, VERBS } from "./shapes.ts";

/** The keys that steps have besides their verbs. */
const COMPANIONS = ["from", "to", "in", "then", "else", "do", "until", "count", "as", "by", "at"];

const OTHER_VERBS: Record<string, string | undefined> = {
  ...{ print: "say", log: "say", message: "say", foreach: "for", for_each: "for" },
  ...{ pick: "choose", select: "choose", call: "run", destroy: "remove", delete: "remove" },
  ...{ switch: "cases", match: "cases" },
};

/** A step that is written as a sentence, such as `draw 1 from deck to hand`, as keys. */
export function remedyForSentence(node: Text): Hint | undefined {
  const [, verb, rest] = /^([a-z]+)(?::(?!=) *| +(?![ .[]|[-+*/:]?=)|$)(.*)/s.exec(node.text) ?? [];
  if (!VERBS.has(verb)) return undefined;
  const [keys, missing] = spellStep(verb, rest, node.inFlow);
  if (missing.length > 0) return `Write it as keys, each with a colon: ${[...keys, ...missing].join(", ")}`;
  if (node.at.within) return `In a cell, write it with colons and commas: ${keys.join(", ")}`;
  const text = node.inFlow ? `{ ${keys.join(", ")} }` : stack(keys, node.at);
  const advice = node.quoted
    ? "Quotes round a whole step make it text. Write"
    : "Put a colon and a space after the verb:";
  return rewrite(node.at, text, () => `${advice} ${node.inFlow ? text : `- ${stack(keys, { column: 3 })}`}`);
}

/** Likewise for `draw: 1 from deck to hand`. */
export function remedyForRunOn(step: Mapping): Hint | undefined {
  const [[verb, value], second] = entries(step);
  if (second || !VERBS.has(verb.text) || !(value instanceof Text)) return undefined;
  const [keys, missing] = spellStep(verb.text, value.text, isFlow(step));
  if (missing.length > 0 || keys.length < 2) return undefined;
  if (value.at.within) return `Give each part a key: ${keys.join(", ")}`;
  const text = isFlow(step) ? `{ ${keys.join(", ")} }` : stack(keys, verb.at);
  return rewrite(positionOf(step), text, () => `Give each part a key:\n- ${stack(keys, { column: 3 })}`);
}

/** Splits what follows a verb at the words that are its keys. Also gives the keys that it still needs. */
function spellStep(verb: string, rest: string, inFlow: boolean): [keys: string[], missing: string[]] {
  const { properties = {}, required = [] } = VERBS.get(verb) ?? {};
  const others = PROSE_KEYS.has(verb) ? [] : Object.keys(properties).filter((key) => key !== verb);
  const parts = [verb, ...(others.length > 0 ? rest.split(new RegExp(`,? (${others.join("|")}):? `)) : [rest])];
  const found = new Map<string, string>();
  for (let index = 0; index < parts.length && parts[index + 1]; index += 2) {
    const [key, value] = [parts[index], parts[index + 1].trim()];
    found.set(key, `${key}: ${holdsSteps(properties[key]) ? `[${asScalar(value, true)}]` : asScalar(value, inFlow)}`);
  }
  return [[...found.values()], required.filter((key) => !found.has(key)).map((key) => `${key}: ...`)];
}

function stack(lines: string[], { column }: Pick<Span, "column">): string {
  return lines.join(`\n${" ".repeat(column - 1)}`);
}

/** Two verbs under one dash. */
export function twoSteps(step: Mapping, first: string, second: string): Explanation {
  const keys = entries(step).map(([key]) => key.text);
  const drop = keys.slice(keys.indexOf(second));
  const { at } = keyOf(step, second);
  const message = `${quote(first)} and ${quote(second)} are two steps, but have one dash between them.`;
  const explained = (hint: Hint): Explanation => ({ fault: [at, "wrong-shape", message, hint], drop });
  if (second === "if" && !step.then)
    return explained(
      "To make a step conditional, put it under `then:`. To narrow a choice, write `from: ... where ...`.",
    );
  const shown = `- ${second}: ${step[second] instanceof Text ? sourceOf(step[second]) : "..."}`;
  if (isFlow(step)) return explained(`Give each step a dash of its own: ${shown}`);
  const body = VERBS.get(first)?.required?.find((key) => !step[key] && holdsSteps(VERBS.get(first)?.properties?.[key]));
  if (!body) return explained(rewrite(dashOf(at), "- ", () => `Give each step a dash of its own: ${shown}`));
  const rest = span(at.file, at, endOf(positionOf(step)));
  const text = stack([`${body}:`, `  - ${typedOf(step, rest).replaceAll("\n", "\n    ")}`], at);
  return explained(rewrite(rest, text, () => `Put its steps under \`${body}:\`, each with a dash: ${shown}`));
}

/** Where the dash before a key stands, or would. */
function dashOf({ file, line, column }: Span): Span {
  return span(file, { line, column: Math.max(1, column - 2) }, { line, column });
}

/** A mapping among steps that has no verb. */
export function unknownVerb(step: Mapping, site: Site): Explanation {
  const keys = entries(step).map(([name]) => name);
  const slip = keys.find(({ text }) => !COMPANIONS.includes(text));
  if (!slip) return strayCompanion(step, keys[0], site);
  const message = `There is no step ${quote(slip.text)}.`;
  const [word] = slip.text.split(" ");
  if (VERBS.has(word)) return lateColon(step, slip, word);

  const statement =
    keys.length === 1 || word === "set" || word === "add" ? statementFor(step, slip.text, site) : undefined;
  if (statement) {
    const say = (text: string): string => `This kind of step is written without a colon: \`- ${text}\`.`;
    return {
      fault: [slip.at, "unknown-key", message, rewrite(positionOf(step), asScalar(statement, isFlow(step)), say)],
    };
  }
  const near = (Object.hasOwn(OTHER_VERBS, slip.text) && OTHER_VERBS[slip.text]) || closest(slip.text, VERBS.keys());
  if (near) return { fault: [slip.at, "unknown-key", message, respell(slip.at, near)], rename: [slip.text, near] };
  const instead = slip.text.includes("{")
    ? "For numbers by word, write `2 * wood + ore`."
    : "To choose between two values, write `if a then b else c`.";
  const hint = /[^=!<>]=[^=]/.test(slip.text)
    ? `A colon has no place in an expression. ${instead}`
    : `To change a value, write it without a colon: \`- coins += 1\`. The steps are ${[...VERBS.keys()].join(", ")}.`;
  return { fault: [slip.at, "unknown-key", message, hint] };
}

/** The step of text that a mapping such as `score: +1`, `let x: 1` or `stop:` stands for. */
function statementFor(step: Mapping, key: string, site: Site): string | undefined {
  const value = sourceOf(step[key]);
  if (["stop", "break", "cancel"].includes(key)) return key;
  if (value === "" || isMapping(step[key])) return undefined;
  if (key === "add" && step.to) return `${sourceOf(step.to)} += ${value}`;
  if (key === "set") return step.to ? `${value} = ${sourceOf(step.to)}` : value.includes("=") ? value : undefined;
  if (key === "let") return `let ${value}`;
  if (/^let \S+$/.test(key)) return `${key} = ${value}`;
  let root = site;
  while (root.outer) root = root.outer;
  const { values } = root.node as Mapping;
  if (!isMapping(values) || !(key.replace(/^.*\./, "") in values)) return undefined;
  return /^[+-]/.test(value) ? `${key} ${value[0]}= ${value.replace(/^.=? */, "")}` : `${key} = ${value}`;
}

/** `if score > 1:`, with its steps below it. */
function lateColon(step: Mapping, slip: Text, verb: string): Explanation {
  const { properties = {}, required = [] } = VERBS.get(verb) ?? {};
  const head = `${verb}: ${asScalar(slip.text.slice(verb.length + 1), isFlow(step))}`;
  const body = required.find((key) => holdsSteps(properties[key]));
  const hint = `Write \`- ${head}\`${body ? `, and put its steps under \`${body}:\`` : ""}.`;
  const isFixable = body && Array.isArray(step[slip.text]) && !isFlow(step);
  const remedy = isFixable ? rewrite(slip.at, stack([head, body], slip.at), () => hint) : hint;
  return { fault: [slip.at, "syntax", `The colon goes right after ${quote(verb)}.`, remedy] };
}

function strayCompanion(step: Mapping, key: Text, site: Site): Explanation {
  const hint = "If it belongs to the step above, remove its dash and line it up with that step's first word.";
  return { fault: [key.at, "wrong-shape", `${quote(key.text)} is not a step by itself.`, joinAbove(step, site, hint)] };
}

/** Takes away an item's dash, so that its keys join those of the item above. */
export function joinAbove(item: Mapping, site: Site, hint: string): Hint {
  const above = itemBeside(site, -1);
  const at = positionOf(item);
  const joins = isMapping(above) && !isFlow(above) && !isFlow(item) && positionOf(above).column === at.column;
  return joins && !Object.keys(item).some((key) => key in above) ? rewrite(dashOf(at), "  ", () => hint) : hint;
}
