// The states of cards that moves change: what a card lies on, and what a zone resets.
import { CARD } from "../../rules/types.ts";
import type { Program } from "../program/program.ts";
import { fail, failQuietly, failUnknown } from "../report.ts";
import { isMapping, type Node, oneOrMany, positionOf, readFlag, visitNodes } from "../yaml/nodes.ts";
import type { ZoneSource } from "./zones.ts";

/** Only a game that puts cards `onto` others gives them a `host`, so no other pays for it or loses the name. */
export function declareHost({ spec, rules, cardMembers, report }: Program): void {
  let onto: Node | undefined;
  visitNodes(spec as Node, (node) => {
    if (isMapping(node) && node.move && !node.name) onto ??= node.onto;
  });
  if (!onto) return;
  const taken = ["host", "carries"].find((name) => cardMembers.has(name));
  if (taken) {
    const message = `\`onto\` gives every card its \`${taken}\`, and the cards have a field of that name.`;
    report.error(positionOf(onto), "duplicate", message, "Remove that field, or rename it.");
    return;
  }
  const starts = rules.kinds.map(() => null);
  rules.host = rules.values.length;
  rules.values.push({ name: "host", per: "card", type: CARD, starts, see: "all", internal: false, isMark: true });
  cardMembers.set("host", { value: rules.host });
}

export function declareResets({ rules, cardMembers, symbols, report, incomplete }: Program, zones: ZoneSource[]): void {
  const states = new Map(
    [...cardMembers].flatMap(([name, member]) =>
      "value" in member && member.value !== rules.host ? [[name, member.value]] : [],
    ),
  );
  for (const { zone, spec } of zones) {
    const names = oneOrMany(spec.resets);
    const isAll =
      names.length === 1 && !states.has(names[0].text) && (names[0].text === "all" || readFlag(names[0].text));
    if (names.length === 0 || (isAll === false && readFlag(names[0].text) === false)) continue;
    rules.zones[zone].resets = report.attempt(() => {
      if (states.size === 0 && !incomplete)
        fail(names[0].at, "bad-value", "No card has a `state` to reset.", "Give the cards one, or remove this.");
      if (isAll) return [...states.values()];
      return names.map((name) => {
        symbols.mention("field", name.text, name.at);
        if (incomplete || report.excused.has(name.text)) failQuietly();
        return states.get(name.text) ?? failUnknown(name, "No card has a state called", ["all", ...states.keys()]);
      });
    });
  }
}
