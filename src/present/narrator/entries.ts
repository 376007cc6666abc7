// The log as a reader takes it in: what was done, each deed with its effects folded under it.
import type { GameEvent, Observation } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import type { Cards } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { isCount } from "./terms.ts";

export type SeatLog = Pick<SeatState, "game" | "view" | "log">;

/** An observation that has a sentence, with its index in the log. */
export type LogLine = Observation & { at: number };

export type LogEntry = LogLine & {
  effects: LogLine[];
  /** It stands for all that was laid out before play. */
  isSetUp?: true;
};

/** The log from the index `from` on. A run of like lines, such as each copy of a card paying out, is its last and a count. */
export function entriesOf({ game, log }: Pick<SeatLog, "game" | "log">, from = 0): LogEntry[] {
  const runs: { line: LogLine; count: number }[] = [];
  // That somebody has chosen is news only until the game goes on.
  const settled = log.findLastIndex((event) => !isSealed(event));
  for (let at = from; at < log.length; at++) {
    if (!log[at].text || (at < settled && isSealed(log[at]))) continue;
    const before = runs.at(-1);
    const count = before && areAlike(before.line, log[at]) ? (runs.pop()?.count ?? 0) : 0;
    runs.push({ line: { ...log[at], at }, count: count + 1 });
  }
  const entries: LogEntry[] = [];
  const begun = playBegins(log);
  let setUp: LogEntry | undefined;
  for (const { line, count } of runs) {
    if (count > 1) line.text = say(game, "log.repeated", { sentence: line.text, count });
    if (line.at < begun && isLayingOut(line)) {
      setUp ??= entries[entries.push({ ...line, text: say(game, "log.setUp"), effects: [], isSetUp: true }) - 1];
      setUp.effects.push(line);
    } else if (line.isEffect && entries.length > 0) entries[entries.length - 1].effects.push(line);
    else entries.push({ ...line, effects: [] });
  }
  return entries;
}

/** It tells only that a player has chosen, while others still are. */
function isSealed(event: GameEvent): boolean {
  return event.type === "chose" && event.form === "sealed";
}

/** The index of the first turn or choice. */
export function playBegins(log: readonly GameEvent[]): number {
  const at = log.findIndex(({ type }) => type === "turn" || type === "chose" || type === "timeout");
  return at < 0 ? log.length : at;
}

/** Of what happens before play, messages, rolls and what is shown only once are news. */
export function isLayingOut(event: GameEvent): boolean {
  return event.type === "reveal" ? event.turnedUp === true : !["say", "roll", "end"].includes(event.type);
}

/** All the cards that the sentence of a `reveal` names: those that are turned up one by one share the last one's. */
export function cardsShown(log: readonly Observation[], at: number): Cards {
  const last = log[at];
  if (last.type !== "reveal") return [];
  const before = log[at - 1];
  const isOfRun =
    last.turnedUp && !last.first && before?.type === "reveal" && before.place === last.place && !before.text;
  return isOfRun ? [...cardsShown(log, at - 1), ...last.cards] : last.cards;
}

/** They read the same, or one card changes one number by the same amount again. */
function areAlike(one: Observation, other: Observation): boolean {
  const payout = (event: GameEvent): string | undefined =>
    event.type === "value" && event.cause && isCount(event)
      ? JSON.stringify([event.cause, event.name, event.holder, Number(event.to) - Number(event.from)])
      : undefined;
  return (payout(one) ?? one.text) === (payout(other) ?? other.text);
}
