// What a card that is dealt is worth. The shuffle has made the experiment: some seats got it early, and some did not.
import { type Gap, meanOf, quantile, sum } from "../statistics.ts";
import type { Bench } from "./bench.ts";
import type { Play } from "./trial.ts";

export interface Deal {
  effect: Gap;
  /** How many seats were dealt it early, and the share of those that ever chose it for anything. */
  games: number;
  used: number;
  example?: Play;
}

/** A deal is early if it comes in the first part of a short game. A later one would tell how long the seat had lasted. */
const EARLY = { shortGames: 0.1, part: 0.4 };

/** By kind, for each that was dealt early to some seats and not to others. */
export function dealsOf(bench: Bench): Map<number, Deal> {
  const { games } = bench;
  const last =
    EARLY.part *
    quantile(
      games.map(({ decisions }) => decisions),
      EARLY.shortGames,
    );
  const usual = games[0].seats.map((_, at) => sum(games.map(({ seats }) => bench.winOf(seats[at]))) / games.length);
  const records = games.flatMap(({ seats }, index) =>
    seats.map((record, at) => ({ record, index, seat: at + 1, gain: bench.winOf(record) - usual[at] })),
  );
  const holders = new Map<number, typeof records>();
  for (const one of records)
    for (const [kind, decision] of one.record.dealt)
      if (decision <= last && !holders.get(kind)?.push(one)) holders.set(kind, [one]);

  const deals = new Map<number, Deal>();
  for (const [kind, all] of holders) {
    // Of a common card, only the earlier half of the deals count, or there would be nobody to compare with.
    const times = all.map(({ record }) => record.dealt.get(kind) ?? 0);
    const latest = quantile(times, Math.min(1, records.length / all.length / 2));
    const early = all.filter((_, at) => times[at] <= latest);
    const without = 1 - early.length / records.length;
    if (without === 0 || early.length < 2) continue;
    // The gains of all seats add up to 0, so those of the others follow from these.
    const { size, error } = meanOf(
      early.map(({ gain }) => gain),
      true,
    );
    const used = early.filter(({ record }) => record.picked.has(kind));
    const example = (size > 0 ? used : early).find(({ gain }) => gain * size > 0);
    deals.set(kind, {
      effect: { size: size / without, error: error / Math.sqrt(without) },
      games: early.length,
      used: used.length / early.length,
      example: example && { index: example.index, seat: example.seat },
    });
  }
  return deals;
}
