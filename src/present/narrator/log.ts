import type { GameEvent, Observation } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import { type Cast, phrase, spell, type Term } from "../../model/wording.ts";
import { isCount, sentencesOf } from "./sentences.ts";

/** By a seat's list of events: those that have been worded so far. */
const logs = new WeakMap<readonly GameEvent[], Observation[]>();

/** Logs are most of a long match's memory, so those who are told an event in the same words share one observation. */
const latest = { spoken: new WeakMap<GameEvent, Observation>(), silent: new WeakMap<GameEvent, Observation>() };

/** What was worded last. Seats are asked for one after another, and most have seen the same. */
let last: { cast: Cast; news: GameEvent[]; worded: Observation[] } | undefined;

/** The seat's events, each with its sentence. Only those that are new since the last call are worded. */
export function logOf(
  match: { cast: Cast; events(seat: number): readonly GameEvent[] },
  seat: number,
): readonly Observation[] {
  const events = match.events(seat);
  const log = logs.get(events) ?? [];
  logs.set(events, log);
  const news = events.slice(log.length);
  if (news.length === 0) return log;
  const isRepeat =
    last?.cast === match.cast && last.news.length === news.length && last.news.every((event, at) => event === news[at]);
  if (!last || !isRepeat) last = { cast: match.cast, news, worded: narrate(news, match.cast) };
  for (const observation of last.worded) log.push(observation);
  return log;
}

export function narrate(events: readonly GameEvent[], cast: Cast): Observation[] {
  const sentences = sentencesOf(events, cast);
  return events.map((event, at) => {
    const text = spell(caused(event, sentences[at]), cast);
    const shared = text ? latest.spoken : latest.silent;
    if (shared.get(event)?.text !== text) shared.set(event, compact({ ...event, text }));
    return shared.get(event) as Observation;
  });
}

/** V8 gives a parsed object no spare room, unlike one that was spread. Its parts stay shared. */
function compact(observation: Observation): Observation {
  return Object.assign(JSON.parse(JSON.stringify(observation)), observation);
}

export function caused({ cause }: GameEvent, sentence: Term | undefined = ""): Term {
  return cause && sentence ? phrase("log.caused", { cause, sentence }) : sentence;
}

/** The last lines of the log. A run of like lines, such as each copy of a card paying out, is its last and a count. */
export function latestLines(log: readonly Observation[], most: number, cast: Cast): (Observation & { at: number })[] {
  const runs: { at: number; count: number }[] = [];
  for (let at = log.length - 1; at >= 0 && runs.length <= most; at--) {
    const run = runs.at(-1);
    if (!log[at].text) continue;
    if (run && areAlike(log[run.at], log[at])) run.count++;
    else runs.push({ at, count: 1 });
  }
  return runs.reverse().map(({ at, count }) => {
    const sentence = log[at].text;
    return { ...log[at], at, text: count > 1 ? spell(phrase("log.repeated", { sentence, count }), cast) : sentence };
  });
}

/** They read the same, or one card changes one number by the same amount again. */
function areAlike(one: Observation, other: Observation): boolean {
  const payout = (event: GameEvent): string | undefined =>
    event.type === "value" && event.cause && isCount(event)
      ? JSON.stringify([event.cause, event.name, event.holder, Number(event.to) - Number(event.from)])
      : undefined;
  return (payout(one) ?? one.text) === (payout(other) ?? other.text);
}

/** The cast of a match, from what a screen is given. */
export function castOf({ game, view }: Pick<SeatState, "game" | "view">): Cast {
  const [players, teams] = [view.players, view.teams ?? []].map((sides) => sides.map(({ name }) => name));
  return { players, teams, zones: game.zones, free: game.free };
}
