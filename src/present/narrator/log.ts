import type { GameEvent, Observation } from "../../model/observation.ts";
import { type Cast, phrase, spell, type Term } from "../../model/wording.ts";
import { sentencesOf } from "./sentences.ts";

/** By match and seat: the events that have been worded so far. */
const logs = new WeakMap<object, Observation[][]>();

/** What was worded last. Seats are asked for one after another, and most have seen the same. */
let last: { cast: Cast; news: readonly GameEvent[]; worded: Observation[] } | undefined;

/** The seat's events, each with its sentence. Only those that are new since the last call are worded. */
export function logOf(
  match: { cast: Cast; events(seat: number, from: number): readonly GameEvent[] },
  seat: number,
): readonly Observation[] {
  const seats = logs.get(match) ?? [];
  logs.set(match, seats);
  const log = seats[seat] ?? [];
  seats[seat] = log;
  for (const observation of narrateNews(match.events(seat, log.length), match.cast)) log.push(observation);
  return log;
}

/** Like `narrate`, but what several seats have seen alike is worded once. */
export function narrateNews(news: readonly GameEvent[], cast: Cast): readonly Observation[] {
  if (news.length === 0) return [];
  const isRepeat =
    last?.cast === cast && last.news.length === news.length && last.news.every((event, at) => event === news[at]);
  if (!last || !isRepeat) last = { cast, news, worded: narrate(news, cast) };
  return last.worded;
}

export function narrate(events: readonly GameEvent[], cast: Cast): Observation[] {
  const sentences = sentencesOf(events, cast);
  return events.map((event, at) => {
    const text = spell(caused(event, sentences[at]?.term), cast);
    const isEffect = sentences[at]?.isEffect || undefined;
    // In Node 20, a literal that opens with a spread and adds to it gets a new hidden class each time.
    return Object.assign({}, event, { text }, isEffect && { isEffect });
  });
}

export function caused({ cause }: GameEvent, sentence: Term | undefined = ""): Term {
  return cause && sentence ? phrase("log.caused", { cause, sentence }) : sentence;
}
