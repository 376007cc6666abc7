import type { Figures } from "./figures.ts";
import type { Section, TableRow } from "./outline.ts";
import { isJudged, outliersOf, peersOf, pooledWins, type UsageFigures } from "./usage.ts";
import { amount, decimal, percent } from "./words.ts";

/** Of an action with more options than `above` and no costs, such as a whole deck, the ends are enough. */
const LONG_LIST = { above: 24, ends: 5 };

export function usageTable({ usage, choices: { games } }: Figures): Section {
  const neverTaken = new Set(
    usage.filter(({ item, taken }) => item === null && taken === 0).map(({ action }) => action),
  );
  const shown = usage.filter(({ action, item }) => item === null || !neverTaken.has(action));
  const hasCosts = shown.some(({ cost }) => cost !== null);
  const hasItems = shown.some(({ item }) => item !== null);
  const notable = new Set(outliersOf(usage).map(({ card }) => card));
  const middling = middlingOf(shown);

  const row = (entry: UsageFigures): TableRow => {
    const { action, item, cost, available, taken, wins } = entry;
    const peers = isJudged(entry) ? peersOf(entry, usage) : [];
    // Who did most of what everyone always does says nothing about it.
    const hasRate = wins.of > 0 && (item !== null || taken < available);
    return {
      cells: [
        item ?? action,
        ...(hasCosts ? [`${cost ?? ""}`] : []),
        decimal(available / games),
        available > 0 ? percent(taken / available) : "",
        ...(hasRate ? [percent(wins.rate), ((wins.high - wins.low) * 50).toFixed(1)] : ["", ""]),
        ...(hasItems ? [peers.length > 0 ? percent(pooledWins(peers).rate) : ""] : []),
      ],
      bar: hasRate ? wins : undefined,
      isMember: item !== null,
      isNotable: notable.has(entry),
      isMinor: middling.has(entry) && !notable.has(entry),
    };
  };
  const beside = hasItems ? `, beside its peers (${hasCosts ? "cards of like cost" : "the other options"})` : "";
  return {
    id: "usage",
    title: "Cards and actions",
    note:
      `From ${amount(games, "games")}: how often each was offered in a game and then taken, and the wins of whoever ` +
      `took it most${beside}. Wins are a correlation, and prove no cause.`,
    header: ["", ...(hasCosts ? ["cost"] : []), "offers", "taken", "wins", "±", ...(hasItems ? ["peers"] : [])],
    rows: shown.length > 1 ? shown.map(row) : [],
  };
}

function middlingOf(usage: UsageFigures[]): Set<UsageFigures> {
  const lists = [...new Set(usage.map(({ action }) => action))].map((name) =>
    usage.filter(({ action, item, cost }) => action === name && item !== null && cost === null),
  );
  return new Set(
    lists
      .filter((list) => list.length > LONG_LIST.above)
      .flatMap((list) => list.sort((a, b) => a.wins.rate - b.wins.rate).slice(LONG_LIST.ends, -LONG_LIST.ends)),
  );
}
