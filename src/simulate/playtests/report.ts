import { groupBy } from "../../model/group-by.ts";
import { median, quantile, type Rate, rateOf, sum } from "../statistics.ts";
import type { PlayedMatch } from "./match.ts";

interface Range {
  median: number;
  min: number;
  max: number;
}

/** All the matches of one game with one number of players. Only those that were finished count for length and wins. */
export interface GameReport {
  name: string;
  players: number;
  finished: number;
  length?: { seconds: Range; turns: Range; moves: Range };
  seats: { name: string; wins: Rate }[];
  /** The slowest first. `slow` is what nine in ten took no longer than. */
  thinking: { action: string; decisions: number; median: number; slow: number }[];
  cards: { name: string; offered: number; taken: number }[];
  neverTaken: string[];
  rating?: { mean: number; count: number };
  matches: Omit<PlayedMatch, "game" | "seats" | "thoughts" | "cards">[];
}

export function reportsOf(matches: readonly PlayedMatch[]): GameReport[] {
  const groups = groupBy(matches, ({ game, seats }) => JSON.stringify([game, seats.length]));
  return [...groups.values()].map(reportOf).sort((a, b) => a.name.localeCompare(b.name, "en") || a.players - b.players);
}

function reportOf(matches: readonly PlayedMatch[]): GameReport {
  const [{ game: name, seats }] = matches;
  const finished = matches.filter(({ result }) => result);
  const rangeOf = (key: "seconds" | "turns" | "moves"): Range => {
    const all = finished.map((match) => match[key]);
    return { median: median(all), min: Math.min(...all), max: Math.max(...all) };
  };
  const winsOf = (seat: number): number =>
    finished.filter(({ result }) => result?.outcome === "win" && result.winners.includes(seat)).length;
  const ratings = matches.flatMap((match) => match.ratings);
  const cards = cardsOf(matches);
  const isAnyFinished = finished.length > 0;
  return {
    name,
    players: seats.length,
    finished: finished.length,
    length: isAnyFinished
      ? { seconds: rangeOf("seconds"), turns: rangeOf("turns"), moves: rangeOf("moves") }
      : undefined,
    seats: isAnyFinished
      ? seats.map((seat, at) => ({ name: seat, wins: rateOf(winsOf(at + 1), finished.length) }))
      : [],
    thinking: thinkingOf(matches),
    cards,
    neverTaken: cards.filter(({ taken }) => taken === 0).map((card) => card.name),
    rating: ratings.length > 0 ? { mean: sum(ratings) / ratings.length, count: ratings.length } : undefined,
    matches: matches.map(({ game, seats, thoughts, cards, ...match }) => match),
  };
}

function thinkingOf(matches: readonly PlayedMatch[]): GameReport["thinking"] {
  const byAction = groupBy(
    matches.flatMap(({ thoughts }) => thoughts),
    ({ action }) => action,
  );
  const rows = Array.from(byAction, ([action, thoughts]) => {
    const times = thoughts.map(({ seconds }) => seconds);
    return { action, decisions: times.length, median: median(times), slow: quantile(times, 0.9) };
  });
  return rows.sort((a, b) => b.median - a.median);
}

/** The least taken come first, and of those the most offered. */
function cardsOf(matches: readonly PlayedMatch[]): GameReport["cards"] {
  const byName = groupBy(
    matches.flatMap(({ cards }) => [...cards]),
    ([name]) => name,
  );
  const rows = Array.from(byName, ([name, counts]) => ({
    name,
    offered: sum(counts.map(([, { offered }]) => offered)),
    taken: sum(counts.map(([, { taken }]) => taken)),
  }));
  return rows.sort((a, b) => a.taken / a.offered - b.taken / b.offered || b.offered - a.offered);
}
