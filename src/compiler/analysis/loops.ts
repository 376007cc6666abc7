import { flowOf, pausesFor } from "../../rules/core-steps.ts";
import type { Expr } from "../../rules/expression.ts";
import { isModified } from "../../rules/operators.ts";
import { describeLine } from "../../rules/span.ts";
import type { StepOf, Target, ValueTarget } from "../../rules/step.ts";
import { BUILT_IN_VALUES, builtInValue, type Modifier, type Rules } from "../../rules/tables.ts";
import type { Resource } from "../../rules/traits.ts";
import { itemType } from "../../rules/types.ts";
import { allSteps, findExpr, readsOf, valuesIn, walkThrough, writesOf } from "../../rules/walk.ts";
import { constantOf } from "../program/build.ts";
import type { Report } from "../report.ts";
import { quote, verbatim } from "../spelling.ts";

/** Looking through the calls of many loops would take quadratic time. */
const LOOPS_CHECKED = 50;

/** A `while` whose steps can neither leave it nor change its condition never ends. */
export function checkLoops(rules: Rules, report: Report): void {
  const steps = allSteps(rules);
  const loops = steps.flatMap((step) => (step.do === "while" && constantOf(step.while) !== 0 ? step : []));
  if (loops.length === 0) return;
  const written = new Set(valuesIn(steps.flatMap(writesOf)));
  for (const loop of loops.slice(0, LOOPS_CHECKED)) {
    if (mayEnd(rules, loop)) {
      warnOfFixedCondition(rules, loop, written, report);
      continue;
    }
    report.error(
      loop.at,
      "endless",
      "Once this loop starts it never ends, because its steps do not change its condition.",
      "Change what the condition reads inside the loop, or leave it with `stop`.",
    );
  }
}

/** Players may play on in such a loop, but whoever gave it a condition meant that to end it. */
function warnOfFixedCondition(rules: Rules, loop: StepOf<"while">, written: Set<number>, report: Report): void {
  const read: Resource[] = [];
  walkThrough(rules, loop.while, (node) => {
    if ("op" in node) read.push(...readsOf(node, rules));
  });
  const values = valuesIn(read);
  const isFixed = (value: number): boolean =>
    value >= BUILT_IN_VALUES.length &&
    !written.has(value) &&
    !rules.modifiers.some(({ changes }) => "value" in changes && changes.value === value);
  if (values.length === 0 || values.length < read.length || !values.every(isFixed)) return;
  const { name } = rules.values[values[0]];
  const message = `No step changes ${quote(name)}, so this condition stays as it is.`;
  report.warn(
    loop.at,
    "endless",
    message,
    `Change it inside the loop, with a step such as ${verbatim(`${name} += 1`)}.`,
  );
}

function mayEnd(rules: Rules, loop: StepOf<"while">): boolean {
  const read = new Set<string>();
  let ends = false;
  walkThrough(rules, [loop.while, rules.modifiers.map((modifier) => [modifier.if, modifier.amount])], (node) => {
    if (!("op" in node)) return;
    ends ||= node.op === "after";
    for (const resource of [...readsOf(node, rules), ...mayRead(node)]) read.add(keyOf(resource));
  });
  walkThrough(rules, loop.body, (node, isOwn) => {
    if (!("do" in node)) return;
    // A game that goes on without end, but lets people play, is for the playtest to judge.
    ends ||=
      flowOf(node) === "finish" ||
      pausesFor(node) === "decision" ||
      (isOwn && flowOf(node) === "stop") ||
      writesOf(node).some((resource) => read.has(keyOf(resource)));
  });
  return ends;
}

/** More that a condition is taken to read. Without it, some endless loops that format 1 accepts would be refused. */
function mayRead(expr: Expr): Resource[] {
  const name = expr.op === "value" ? BUILT_IN_VALUES[expr.value] : expr.op;
  if (name === "turn") return [{ value: builtInValue("active") }];
  return name === "cells" || name === "owner" || name === "face_up" ? ["cards"] : [];
}

function keyOf(resource: Resource): string {
  if (typeof resource === "string") return resource;
  return "local" in resource ? `local ${resource.local}` : `value ${resource.value}`;
}

/** A number cannot be worked out if its modifiers read it, or read numbers whose modifiers do. */
export function checkModifierCircles(rules: Rules, report: Report): void {
  const nameOf = (changes: Modifier["changes"]): string =>
    ("field" in changes ? rules.fields[changes.field] : rules.values[changes.value]).name;
  const needs = new Map<string, Map<string, Modifier>>(
    rules.modifiers.map(({ changes }) => [nameOf(changes), new Map()]),
  );
  for (const modifier of rules.modifiers) {
    walkThrough(rules, [modifier.if, modifier.amount], (part) => {
      if (!("op" in part) || (part.op !== "field" && part.op !== "value") || !isModified(part, rules)) return;
      const read = nameOf(part.op === "field" ? { field: part.field } : { value: part.value });
      if (needs.has(read)) needs.get(nameOf(modifier.changes))?.set(read, modifier);
    });
  }
  const done = new Set<string>();
  const visit = (name: string, path: [string, Modifier][]): void => {
    const start = path.findIndex(([earlier]) => earlier === name);
    if (start >= 0) {
      const circle = path.slice(start);
      const links = circle.map(
        ([changed, { name: cause, at }], index) =>
          `${cause} (${describeLine(at, circle[0][1].at.file)}) changes ${quote(changed)} by reading ${quote(circle[index + 1]?.[0] ?? name)}`,
      );
      const hint = `Read the printed number instead, which no modifier changes: ${verbatim(`card.name.${name}`)}.`;
      report.error(
        circle[0][1].at,
        "circle",
        `These modifiers depend on each other in a circle: ${links.join("; ")}.`,
        hint,
      );
    } else if (!done.has(name)) {
      for (const [read, modifier] of needs.get(name) ?? []) visit(read, [...path, [name, modifier]]);
      done.add(name);
    }
  };
  for (const name of needs.keys()) visit(name, []);
}

/** A loop over the players who are still in goes over them as they were at its start. */
export function warnOfEliminated(rules: Rules, report: Report): void {
  const isEliminated = (part: Expr | Target): part is ValueTarget =>
    "value" in part && part.value === builtInValue("eliminated");
  for (const loop of allSteps(rules)) {
    if (loop.do !== "for" || itemType(loop.list.type).is !== "player" || !findExpr(loop.list, isEliminated)) continue;
    const { name } = rules.locals[loop.item];
    // Named steps and actions have a `me` of their own, so the loop's player is known by name.
    const isPlayer = (expr?: Expr): boolean =>
      expr?.op === "list" ? expr.args.every(isPlayer) : expr?.op === "local" && rules.locals[expr.local].name === name;
    let [asks, putsOut, tests] = [false, false, false];
    walkThrough(rules, loop.body, (node) => {
      if ("op" in node)
        tests ||= isEliminated(node) ? isPlayer(node.of) : node.op === "contains" && isPlayer(node.args[1]);
      else if (node.do !== "set") asks ||= pausesFor(node) === "decision";
      else putsOut ||= isEliminated(node.target) && constantOf(node.to) === 1 && !isPlayer(node.target.of);
    });
    if (!asks || !putsOut || tests) continue;
    report.warn(
      loop.at,
      "impossible",
      "A player who is put out during this loop still gets their round of it, and is asked.",
      `To pass over them, put the steps under ${verbatim(`if: not ${name}.eliminated`)}.`,
    );
  }
}
