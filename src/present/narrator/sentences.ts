// Chooses the log's phrase for each event. It reads one seat's events alone, so it can give nothing away.
import type { EventOf, GameEvent } from "../../model/observation.ts";
import { type Cast, listed, phrase, type Term } from "../../model/wording.ts";
import { choiceLine, joinSequel, type Sequel } from "./choices.ts";
import { resultTerm } from "./ending.ts";
import { merged, moveLine } from "./moves.ts";
import { cardsTerm, type EventLine, has, isSame, joining, nowOf } from "./terms.ts";
import { paymentLine, valueLine } from "./values.ts";

const LONGEST_RUN = 64;

export interface Sentence {
  term: Term;
  /** The events that it tells of. */
  run: GameEvent[];
  /** It came of what was said before it. */
  isEffect: boolean;
  /** It says who did it. */
  isActive: boolean;
}

/** A line with its run so far. */
interface Told {
  line: EventLine<GameEvent>;
  run: GameEvent[];
  key?: string;
}

/** By event: its sentence, if it has one. That of a run lies with its last event. No run goes on into the next move. */
export function sentencesOf(events: readonly GameEvent[], cast: Cast): (Sentence | undefined)[] {
  const told = linesOf(events, cast);
  for (const [at, event] of events.entries()) if (event.type === "chose") joinDeed(event, at, events, told, cast);
  let hasHead = false;
  return events.map((event, at) => {
    if (event.first || event.type === "chose") hasHead = false;
    const one = told[at];
    if (!one) return undefined;
    const isEffect = hasHead && !one.line.stands && !STANDING.includes(event.type);
    if (!isEffect) hasHead = event.type !== "turn" && event.type !== "value";
    return { term: termOf(one), run: one.run, isEffect, isActive: Boolean(one.line.doer) };
  });
}

const STANDING: GameEvent["type"][] = ["turn", "chose", "roll", "reveal", "say", "end"];

function termOf({ line, run }: Told): Term {
  return (run.length > 1 && line.together?.(run)) || line.alone;
}

function linesOf(events: readonly GameEvent[], cast: Cast): (Told | undefined)[] {
  const told: (Told | undefined)[] = [];
  let last = -1;
  let choices = new Set<EventOf<"chose">>();
  let [actor, buyer]: Term[] = [null, null];
  events.forEach((event, at) => {
    if (event.first) [last, choices, actor] = [-1, new Set(), null];
    if (event.first || STANDING.includes(event.type)) buyer = null;
    if (event.type === "turn") actor = { player: event.seat };
    if (event.type === "chose") actor = buyer = { player: event.seat };
    if (event.type === "chose" && (event.form === "choice" || event.form === "together")) choices.add(event);
    const line = storesChoice(event, choices) ? undefined : lineOf(event, actor, buyer, cast);
    if (!line) return;
    const before = told[last];
    const key = line.together && JSON.stringify([event.type, event.cause, line.key]);
    const isJoined = key !== undefined && before?.key === key && before.run.length < LONGEST_RUN;
    if (isJoined || (before && isRollOf(event, before.run[0], cast))) told[last] = undefined;
    told[at] = { line, key, run: isJoined ? [...before.run, event] : [event] };
    last = at;
  });
  return told;
}

/** Gives a choice the sentence of the move that shows it, which then has none of its own. */
function joinDeed(
  choice: EventOf<"chose">,
  at: number,
  events: readonly GameEvent[],
  told: (Told | undefined)[],
  cast: Cast,
): void {
  const sequels = new Map<Sequel, number>();
  for (let next = at + 1; next < events.length; next++) {
    const [{ type, first, cause }, one] = [events[next], told[next]];
    // Choices that are made at once are all told before any of their effects.
    if (type === "chose" && !first && choice.says && sequels.size === 0) continue;
    if (first || STANDING.includes(type)) break;
    if (type !== "move" || cause !== choice.cause || !one) continue;
    const run = one.run as EventOf<"move">[];
    const isOneWay = run.every(({ from, to }) => from === run[0].from && to === run[0].to);
    sequels.set({ move: isOneWay ? merged(run) : run[0], sentence: termOf(one), doer: one.line.doer }, next);
  }
  const [alone, sequel] = joinSequel(choice, [...sequels.keys()], cast) ?? [];
  if (alone === undefined || !sequel) return;
  const from = sequels.get(sequel) ?? at;
  told[at] = { line: { alone }, run: [choice, ...(told[from]?.run ?? [])] };
  told[from] = undefined;
}

/** A value that takes the picks of an open choice of its name needs no sentence. Each choice is used up by that. */
function storesChoice(event: GameEvent, choices: Set<EventOf<"chose">>): boolean {
  if (event.type !== "value") return false;
  const isOwn = typeof event.holder === "number" && !event.ofTeam;
  const choice = [...choices].find(({ name, seat }) => name === event.name && (!isOwn || seat === event.holder));
  if (!choice?.picks || !choices.delete(choice)) return false;
  const picks = choice.picks.map((pick) => (has(pick, "card") ? { card: pick.card, face: pick.face } : pick));
  return picks.length === 0 ? [event.to ?? []].flat().length === 0 : isSame(picks, [nowOf(event)].flat());
}

/** The action `roll` is plain from the roll. */
function isRollOf(event: GameEvent, choice: GameEvent, { free }: Cast): boolean {
  const roller = event.type === "roll" ? event.seat : event.type === "value" && event.roller;
  const isBare = choice.type === "chose" && choice.form === "action" && (free || !choice.picks?.length) && !choice.says;
  return isBare && choice.name === "roll" && choice.seat === roller;
}

function lineOf(event: GameEvent, actor: Term, buyer: Term, cast: Cast): EventLine<GameEvent> | undefined {
  switch (event.type) {
    case "turn":
      return { alone: phrase("log.turn", { turn: event.turn, who: { player: event.seat } }) };
    case "chose":
      return choiceLine(event, cast);
    case "timeout":
      if (event.says) return { alone: { parts: event.says }, stands: true };
      return event.isWindow && { alone: phrase("log.noResponse"), stands: true };
    case "move":
      return moveLine(event, actor, cast);
    case "shuffle":
      return shuffleLine(event, actor, cast);
    case "value":
      return valueLine(event, buyer, cast);
    case "pay":
      return paymentLine(event, cast);
    case "roll":
      return rollLine(event);
    case "reveal":
      return revealLine(event, cast);
    case "say":
      return event.parts && { alone: { parts: event.parts } };
    case "end":
      return { alone: resultTerm(event.result) };
  }
}

function shuffleLine({ place, count, isCut }: EventOf<"shuffle">, who: Term, cast: Cast): EventLine<GameEvent> {
  if (!cast.free || (!count && !isCut)) return { alone: phrase("log.shuffled", { place: { place } }) };
  const things = count ? phrase("free.several", { count }) : { place };
  return { alone: phrase(isCut ? "free.didCut" : "free.didMix", { who, things }) };
}

function revealLine(event: EventOf<"reveal">, cast: Cast): EventLine<EventOf<"reveal">> {
  const place = { place: event.place };
  if (!event.turnedUp) return { alone: phrase("log.shown", { place, cards: cardsTerm(event, cast) }) };
  return joining(event, place, (run) => {
    const cards = cardsTerm({ cards: run.flatMap((one) => one.cards), inRow: true }, cast);
    return phrase("log.turnedUp", { place, cards });
  });
}

function rollLine(event: EventOf<"roll">): EventLine<EventOf<"roll">> {
  const { dice, seat } = event;
  const who = { player: seat };
  if (!dice) return joining(event, seat, () => phrase("log.rollsInSecret", { who }));
  if (dice.length !== 2) return { alone: phrase("log.rolls", { who, dice: listed(dice, "comma") }) };
  return { alone: phrase("log.rollsPair", { who, first: dice[0], second: dice[1], total: dice[0] + dice[1] }) };
}
