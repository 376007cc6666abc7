import { series, spaced } from "../../model/words.ts";
import { type Outline, rateRow, type Section } from "../report/outline.ts";
import { amount, whole } from "../report/words.ts";
import type { GameReport } from "./report.ts";

/** With fewer finished games than this, even a large gap between seats is likely to be chance. */
const FEW_GAMES = 20;

type Listed = GameReport["matches"][number];

/** `replay` gives the command that shows a match. */
export function outlineOfPlaytests(reports: readonly GameReport[], replay: (id: string) => string): Outline {
  const all = reports.flatMap(({ matches }) => matches);
  const days = all.map(({ startedAt }) => startedAt.slice(0, 10)).sort();
  const when = days[0] === days.at(-1) ? `on ${days[0]}` : `from ${days[0]} to ${days.at(-1)}`;
  return {
    title: "Playtests",
    kind: "what people played",
    summary: `${all.length === 1 ? "1 match" : `${whole(all.length)} matches`}, played ${when}.`,
    sections: reports
      .flatMap((report) => [
        overview(report),
        wins(report),
        thinking(report),
        neverTaken(report),
        remarks(report, replay),
        list(report, replay),
      ])
      .filter(({ sentences, rows }) => (sentences ?? rows)?.length),
  };
}

function overview({ name, players, finished, length, rating, matches }: GameReport): Section {
  const abandoned = matches.filter(({ status }) => status === "abandoned").length;
  const unit = length?.turns.max ? "turns" : "moves";
  const range = (key: "seconds" | typeof unit, spell: (figure: number) => string): string => {
    const { median = 0, min = 0, max = 0 } = length?.[key] ?? {};
    return min === max ? spell(median) : `${spell(median)} (from ${spell(min)} to ${spell(max)})`;
  };
  const sentences = [
    `${amount(finished, "games")} came to an end by the rules${abandoned ? `, and the players broke off ${abandoned}` : ""}.`,
    length && `A typical game took ${range("seconds", duration)}, and ${range(unit, whole)} ${unit}.`,
    rating && `Players gave it ${rating.mean.toFixed(1)} stars of 5, in ${amount(rating.count, "ratings")}.`,
  ];
  return { id: "findings", title: `${name}, for ${players}`, sentences: sentences.flatMap((one) => one ?? []) };
}

function wins({ seats, finished }: GameReport): Section {
  return {
    id: "wins",
    title: "Wins by seat",
    note: finished < FEW_GAMES ? "So few games say little about the seats. `tt balance` plays thousands." : undefined,
    header: ["", "share", "95% interval"],
    rows: seats.map(({ name, wins: won }) => rateRow(name, won)),
  };
}

function thinking({ thinking: rows }: GameReport): Section {
  const slowest = Math.max(...rows.map(({ median }) => median), 0.001);
  return {
    id: "thinking",
    title: "Thinking time",
    note: "By what people chose to do. Bots' moves and forced ones are left out.",
    header: ["", "decisions", "typical", "9 in 10 within"],
    rows: rows.map(({ action, decisions, median, slow }) => ({
      cells: [spaced(action), whole(decisions), duration(median), duration(slow)],
      bar: { rate: median / slowest },
    })),
  };
}

function neverTaken({ cards }: GameReport): Section {
  const never = cards.filter(({ taken }) => taken === 0);
  const section = { id: "never", title: "Cards never taken" };
  if (cards.length > 0 && never.length === 0)
    return { ...section, sentences: ["People picked every card that they were offered."] };
  return {
    ...section,
    header: ["", "times on offer"],
    rows: never.map(({ name, offered }) => ({
      cells: [name, whole(offered)],
      bar: { rate: offered / never[0].offered },
    })),
  };
}

function remarks({ matches }: GameReport, replay: (id: string, moves: number) => string): Section {
  const sentences = matches.flatMap(({ id, remarks: pinned }) =>
    pinned.map(({ name, text, moves }) => `“${text}”, said ${name} at move ${whole(moves)}: ${replay(id, moves)}`),
  );
  return { id: "examples", title: "Remarks", sentences };
}

function list({ matches }: GameReport, replay: (id: string) => string): Section {
  const sentences = matches.map((match) => {
    const { id, startedAt, players, seconds } = match;
    const who = series(players.map(({ name }) => name));
    return `${startedAt.slice(0, 10)}, ${who}, ${duration(seconds)}. ${ending(match)}: ${replay(id)}`;
  });
  return { id: "examples", title: "Matches", sentences };
}

function ending({ status, result, players }: Listed): string {
  if (!result) return status === "abandoned" ? "Broken off" : "Not finished";
  const winners = series(result.winners.map((seat) => players[seat - 1].name));
  return { win: `${winners} won`, tie: "A tie", defeat: "All lost", unfinished: "Cut off at its limit" }[
    result.outcome
  ];
}

function duration(seconds: number): string {
  if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
