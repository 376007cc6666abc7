import { constantItems } from "../../rules/operators.ts";
import type { Span } from "../../rules/span.ts";
import { itemType } from "../../rules/types.ts";
import { walk } from "../../rules/walk.ts";
import type { Program } from "../program/program.ts";
import type { Sort } from "../program/symbols.ts";
import { type Hint, respell, rewrite } from "../remedies.ts";
import { closest, quote, suggest, verbatim } from "../spelling.ts";
import { BUILT_IN_EVENTS } from "../steps/events.ts";
import { entries, keyOf, sourceOf } from "../yaml/nodes.ts";

/** Reports what the file declares, and neither play nor its tests can use. */
export function checkUnused(program: Program, isTested: (is: Sort, name: string) => boolean): void {
  const { rules, report, spec, symbols } = program;
  checkEvents(program);
  if (report.failures > 0) return;
  const warn = (at: Span, message: string, hint: string): void => report.warn(at, "unused", message, hint);
  for (const [name, { is, at }] of program.names) {
    if (symbols.isUsed(is, name) || (rules.free && (is === "zone" || is === "value")) || isTested(is, name)) continue;
    warn(at, `Nothing uses the ${is} ${quote(name)}.`, "Use it, or remove it.");
  }
  for (const [name, action] of program.actions) {
    if (symbols.isUsed("action", name) || rules.free || rules.actions[action].anytime) continue;
    const hint = `Add it to a step: ${verbatim(`act: [${name}]`)}.`;
    warn(rules.actions[action].at, `No step offers the action ${quote(name)}.`, hint);
  }
  for (const [name, at] of program.stepFields) {
    if (symbols.isUsed("field", name) || isTested("field", name)) continue;
    const hint = `Add a step such as ${verbatim(`run: card.${name}`)}. Steps that read the card's \`pick\` go under \`do\`.`;
    warn(at, `Nothing runs the steps under ${quote(name)}.`, hint);
  }
  const carrier = !program.uses.use && program.rows.find((row) => row.spec.do ?? row.spec.pick ?? row.spec.if);
  if (carrier) {
    const message = `Nothing uses the \`pick\`, \`if\` or \`do\` of ${quote(carrier.name)}.`;
    warn(carrier.at, message, "Add the step `use: card` where a card is played.");
  }
  if (spec.end && !program.uses.turns) {
    const hint = rules.free ? "Add a `turn`." : "End it with the step `win`, or use `turns`.";
    warn(keyOf(spec, "end").at, "`end` is checked after each turn, and this game has no turns.", hint);
  }
  checkBindings(program);
  checkIdleFields(program);
  if (!rules.free) checkAbsentCards(program);
}

/** A bound name that nothing reads is a slip or a leftover, unless it names a choice, which needs a name anyway. */
function checkBindings({ rules, names, bindings, localVariables, report }: Program): void {
  const choices = new Set(rules.actions.map(({ name }) => name));
  for (const [local, { name, at }] of bindings) {
    if (choices.has(name) || localVariables.get(local)?.reads || report.full) continue;
    const near = closest(name, [...names.keys(), ...choices]);
    report.warn(at, "unused", `Nothing reads ${quote(name)}.`, near ? respell(at, near) : "Use it, or remove it.");
  }
}

function checkEvents({ events, unheard, actions, report }: Program): void {
  const timed = [...actions.keys()].flatMap((action) => [`before ${action}`, `after ${action}`]);
  const faultless = report.failures === 0;
  const raised = [...events].filter(([, event]) => event.args).map(([name]) => name);
  for (const [name, { at, args }] of events) {
    if (args) continue;
    const near = closest(name, [...unheard.keys(), ...BUILT_IN_EVENTS, ...timed, ...raised]);
    if (near && !BUILT_IN_EVENTS.includes(name) && !timed.includes(name) && !report.excused.has(name)) {
      report.error(at, "unknown-name", `There is no event ${quote(name)}.`, respell(at, near));
    } else if (faultless) {
      const hint = name.includes(" ")
        ? (suggest(name, timed) ?? "It must name an action.")
        : `Raise it with ${verbatim(`emit: ${name}`)}. The built-in events are ${BUILT_IN_EVENTS.join(", ")}.`;
      report.warn(at, "impossible", `This trigger never fires, because nothing raises ${quote(name)}.`, hint);
    }
  }
  for (const [name, at] of report.failures === 0 ? unheard : []) {
    const near = closest(name, events.keys());
    report.warn(
      at,
      "unused",
      `No trigger answers ${quote(name)}.`,
      near ? respell(at, near) : `Add one with ${verbatim(`on: ${name}`)}, or remove this step.`,
    );
  }
}

/** Cards that start nowhere, and that no step could create or even name. */
function checkAbsentCards({ rules, rows, groups, report, spec }: Program): void {
  const absent = entries(spec.cards).filter(([key]) => groups.get(key.text)?.some((kind) => !rows[kind - 1].spec.in));
  if (absent.length === 0) return;
  const named = new Set(rules.pieces.map(({ kind }) => kind));
  let anyKind = false;
  walk([rules.formulas, rules.routines, rules.actions], (part) => {
    if ("do" in part) anyKind ||= part.do === "create" && part.kinds.op !== "constant";
    else if (part.op === "constant" && itemType(part.type).is === "kind")
      for (const kind of constantItems(part.constant)) named.add(kind);
  });
  for (const [key] of absent) {
    const kinds = groups.get(key.text) ?? [];
    const lost = kinds.filter((kind) => !rows[kind - 1].spec.in && !named.has(kind) && !anyKind);
    if (lost.length === 0) continue;
    const { name, at } = lost.length === kinds.length ? { name: key.text, at: key.at } : rows[lost[0] - 1];
    report.warn(
      at,
      "impossible",
      `${quote(name)} never comes into play.`,
      "Say where it starts, with `in`, or `create` it in a step.",
    );
  }
}

const AMOUNTS = ["count", "quantity", "qty", "amount"];
const LINKS = ["link", "neighbors", "neighbours", "adjacent"];
const ZONE_KEYS = ["holds", "see", "backs", "per", "refill", "layout", "take", "put"];

/** Any key of a card or a cell makes a field. One that no rule reads, and that has a key's name, was meant as that key. */
function checkIdleFields({ rules, rows, symbols, report }: Program): void {
  for (const { name, per } of rules.fields) {
    const at = symbols.find("field", name)?.at;
    if (!at || symbols.isUsed("field", name)) continue;
    const warn = (outcome: string, hint: Hint): void =>
      report.warn(at, "unused", `${quote(name)} is a field that no rule reads, so ${outcome}.`, hint);
    if (per === "kind" && !at.within && AMOUNTS.includes(name) && rows.some(({ spec }) => spec[name] && !spec.copies))
      warn(
        "there is one of each card",
        rewrite(at, "copies", (key) => `To say how many, write ${quote(key)}.`),
      );
    const isRule = ({ spec }: (typeof rows)[number]): boolean => /^on .*:|[+-]=/.test(sourceOf(spec[name] ?? []));
    if (per === "kind" && ["trigger", "modifier"].includes(name) && rows.some(isRule))
      warn("it does nothing", respell(at, `${name}s`));
    if (per === "place" && LINKS.includes(name)) warn("it joins no cells", respell(at, "links"));
    if (!ZONE_KEYS.includes(name)) continue;
    const own = name === "holds" ? " For a limit of each cell's own, give the zone `holds: it.holds`." : "";
    if (per === "place")
      warn("it does nothing on a cell", `Put it on the zone, where it counts for all the cells.${own}`);
    else warn("it does nothing on a card", "Put it on the zone where the cards lie.");
  }
}
