import { respell } from "../remedies.ts";
import type { Report } from "../report.ts";
import { isSlipFor, quote } from "../spelling.ts";
import { entries, isMapping, type Mapping, renameEntry, Text } from "../yaml/nodes.ts";

const PLAIN_KEYS = ["name", "copies", "in"];
const NESTED_KEYS = ["list", "every", "state", "pick", "triggers", "modifiers"];

/** Any key of a card makes a field, so the schema would pass a slip in a built-in key. It is reported and mended. */
export function respellCardKeys({ cards }: Mapping, report: Report): void {
  for (const [, group] of isMapping(cards) ? entries(cards) : []) {
    if (!isMapping(group)) continue;
    respellKeys(group, report);
    for (const row of Array.isArray(group.list) ? group.list : []) if (isMapping(row)) respellKeys(row, report);
  }
}

function respellKeys(card: Mapping, report: Report): void {
  for (const [key, node] of entries(card)) {
    const isSlip = (known: string): boolean =>
      !(known in card) && (isSlipFor(key.text, known) || key.text === `${known}s`);
    const meant = (node instanceof Text ? PLAIN_KEYS : NESTED_KEYS).find(isSlip);
    if (!meant) continue;
    report.error(key.at, "unknown-key", `A card has no key ${quote(key.text)}.`, respell(key.at, meant));
    renameEntry(card, key.text, meant);
  }
}
