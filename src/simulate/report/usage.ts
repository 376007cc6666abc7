import type { Rules } from "../../rules/tables.ts";
import type { Game } from "../../runtime/index.ts";
import { type Rate, rateOf } from "../statistics.ts";
import type { Activity, Usage } from "../tally.ts";

/** An action, or with an `item`, a card or word that it picks. */
export interface UsageFigures {
  action: string;
  item: string | null;
  /** The card's key under `cards`, and its field `cost` or `price`. */
  group: string | null;
  cost: number | null;
  /** In decisions. */
  available: number;
  taken: number;
  /** The wins of whoever took it more often than anyone else. A correlation, and no proof of a cause. */
  wins: Rate;
}

/** The commonest actions first, each before its cards, which go by group and cost. */
export function usageOf({ rules, offeredActions }: Game, { usage }: Activity): UsageFigures[] {
  const unseen = [...new Set(offeredActions.map((action) => rules.actions[action].name))]
    .filter((action) => !usage.has(action))
    .map((action): Usage => ({ action, item: null, available: 0, taken: 0, led: 0, ledAndWon: 0 }));
  const kinds = new Map(rules.kinds.map(({ name }, kind) => [name, kind]));
  const actions = [...rules.actions.map(({ name }) => name), "pass"];
  const groups = [...new Set(rules.kinds.map(({ group }) => group))];

  const ranked = [...usage.values(), ...unseen].map(({ action, item, available, taken, led, ledAndWon }) => {
    const kind = item === null ? undefined : kinds.get(item);
    const [group, cost] = kind === undefined ? [null, null] : [rules.kinds[kind].group, costOf(rules, kind)];
    const place = item === null ? -1 : (kind ?? rules.words.indexOf(item));
    return {
      figures: { action, item, group, cost, available, taken, wins: rateOf(ledAndWon, led) },
      rank: [
        -(usage.get(action)?.taken ?? 0),
        actions.indexOf(action),
        group === null ? -1 : groups.indexOf(group),
        cost ?? 0,
        place,
      ],
    };
  });
  return ranked
    .sort((a, b) => a.rank.map((rank, key) => rank - b.rank[key]).find(Boolean) ?? 0)
    .map(({ figures }) => figures);
}

function costOf({ fields }: Rules, kind: number): number | null {
  const cost = fields.find(({ name, per }) => per === "kind" && /^(cost|price)$/i.test(name))?.constants[kind];
  return typeof cost === "number" ? cost : null;
}
