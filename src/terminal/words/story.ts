import { parseMove } from "../../model/move.ts";
import type { Observation } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import type { Cards } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { counted, describeDatum, withRepeats } from "./faces.ts";
import { nameOf, parsePlace } from "./places.ts";

/** Where room is short, the lighter remarks are left out first. */
export const WEIGHTS = { detail: 0, change: 1, event: 2 };

/** One observation or several like ones, in few words. */
export interface Remark extends Pick<Observation, "text" | "tone" | "type" | "cause"> {
  weight: number;
  /** The index in the log of the last one. */
  at: number;
}

/** A turn, or in a game without turns, a decision and what came of it. */
export interface Beat {
  /** Whose turn it was, if anyone's. Their name is left out of the remarks. */
  seat?: number;
  turn?: number;
  remarks: Remark[];
}

export type Tale = Pick<SeatState, "game" | "view" | "log">;

type Event<Type> = Extract<Observation, { type: Type }>;

/** More cards than this are counted. */
const MOST_NAMED = 6;

/** The log from the index `from` on, retold briefly. It leaves out how the table was set up. */
export function retell(tale: Tale, from = 0): Beat[] {
  const { log, view } = tale;
  const hasTurns = log.some(({ type }) => type === "turn");
  const isShared = sharesTurns(tale);
  const names = view.players.flatMap(({ name }) => [`${name} `, `${name}:`]);
  const begun = log.findIndex(({ type }) => type === "turn" || type === "chose");
  const beats: Beat[] = [{ remarks: [] }];
  for (let at = from; at < log.length; ) {
    const [event, run] = [log[at], runAt(log, at)];
    const followsChoice = log[at - 1]?.type === "chose";
    if (event.type === "turn") beats.push({ seat: isShared ? undefined : event.seat, turn: event.turn, remarks: [] });
    else if (!hasTurns && event.type === "chose" && !followsChoice) beats.push({ remarks: [] });
    const { seat, remarks } = beats[beats.length - 1];
    const isSetUp = (begun < 0 || at < begun) && event.type !== "say" && event.type !== "roll";
    // A name goes without saying only while nobody else has been spoken of.
    const isUnderstood = !remarks.some((remark) => names.some((name) => uncaused(remark).startsWith(name)));
    const text = isSetUp || isRedundant(log, at) ? "" : describeRun(run, tale, isUnderstood ? seat : undefined);
    at += run.length;
    if (text)
      remarks.push({
        text,
        weight: weightOf(event, followsChoice || isLaidOpen(run, tale)),
        tone: event.tone,
        cause: event.cause,
        type: event.type,
        at: at - 1,
      });
  }
  return beats.filter(({ remarks }) => remarks.length > 0).map((beat) => ({ ...beat, remarks: folded(beat.remarks) }));
}

/** Whether a turn is everyone's, as a trick is, and not one player's. */
function sharesTurns({ game, log }: Tale): boolean {
  let [active, turns, others] = [0, 0, 0];
  for (const event of log) {
    if (event.type === "turn") [active, turns] = [event.seat, turns + 1];
    else if (event.type === "chose" && active !== 0 && event.seat !== active) others++;
  }
  return game.hasRaces || others >= Math.max(2, turns * 1.5);
}

export function turnWord({ game }: Pick<Tale, "game">): string {
  return game.hasRaces ? "Round" : "Turn";
}

function folded(remarks: Remark[]): Remark[] {
  let repeats = 0;
  return remarks.flatMap((remark, at) => {
    repeats = remark.text === remarks[at - 1]?.text ? repeats + 1 : 1;
    if (remark.text === remarks[at + 1]?.text) return [];
    return repeats > 1 ? { ...remark, text: `${remark.text} (×${repeats})` } : remark;
  });
}

/** One card, laid where everyone sees it. */
function isLaidOpen([event, other]: Observation[], { game }: Tale): boolean {
  if (event.type !== "move" || other || event.cards.length > 1 || !event.to) return false;
  const { zone } = parsePlace(event.to);
  return game.zones.some(({ name, open }) => name === zone && open);
}

/** `isPlay` marks what stands for a player's choice, which may itself be secret. */
function weightOf(event: Observation, isPlay: boolean): number {
  const { detail, change, event: heavy } = WEIGHTS;
  switch (event.type) {
    case "move":
      return !event.cards.some(Boolean) ? detail : isPlay ? heavy : change;
    case "value":
      return isOnTable(event) ? detail : event.cause || event.name === "eliminated" ? heavy : change;
    case "chose":
      return event.move === "pass" ? detail : heavy;
    default:
      return event.type === "shuffle" ? detail : heavy;
  }
}

/** The observation, and those after it that can be told in the same breath. */
function runAt(log: readonly Observation[], start: number): Observation[] {
  const keyOf = (event: Observation | undefined): string | undefined => {
    if (event?.type === "move" && event.to) return JSON.stringify([event.cause, event.to]);
    if (event?.type !== "value") return undefined;
    return isOnTable(event) || isCount(event) ? JSON.stringify([event.cause, event.name]) : undefined;
  };
  const key = keyOf(log[start]);
  let end = start + 1;
  while (key !== undefined && keyOf(log[end]) === key) end++;
  return log.slice(start, end);
}

/** A secret choice says nothing, and an open one often says the same as its first effect. */
function isRedundant(log: readonly Observation[], at: number): boolean {
  const event = log[at];
  if (event.type === "chose") return event.move === undefined || event.text.endsWith(" has chosen");
  if (event.type !== "move" || event.cause || !event.to) return false;
  let start = at;
  while (start > 0 && log[start].type !== "chose" && log[start].type !== "turn") start--;
  const choice = log[start];
  const picks = choice.type === "chose" && choice.text ? parseMove(choice.move ?? "").slice(1) : [];
  return (
    picks.includes(parsePlace(event.to).cell ?? "") || event.cards.every((card) => card && picks.includes(card.name))
  );
}

function describeRun(run: Observation[], tale: Tale, seat: number | undefined): string {
  const [event] = run;
  const own = seat === undefined ? "" : nameOf(tale.view, seat);
  const values = run as Event<"value">[];
  let words = without(own, uncaused(event));
  if (event.type === "turn" || run.every(({ text }) => !text)) words = "";
  else if (event.type === "move" && event.to) words = describeMoves(run as Event<"move">[], tale, seat);
  else if (event.type === "value" && event.name === "face")
    words = without(own, uncaused(run.findLast(({ text }) => text) ?? event));
  else if (event.type === "value" && isOnTable(event)) words = describeStates(values, tale);
  else if (event.type === "value" && isCount(event)) words = describeCounts(values, tale, own);
  return words && event.cause ? `${event.cause}: ${words}` : words;
}

function uncaused({ text, cause }: Pick<Observation, "text" | "cause">): string {
  return cause && text.startsWith(`${cause}: `) ? text.slice(cause.length + 2) : text;
}

/** "South rolls 3" is "rolls 3" in South's own turn. */
function without(name: string, words: string): string {
  const opening = name && [`${name}: `, `${name}'s `, `${name} `].find((one) => words.startsWith(one));
  return opening ? words.slice(opening.length) : words;
}

/** A value of a card or a place. */
function isOnTable({ holder }: Event<"value">): boolean {
  return typeof holder === "string";
}

/** A number of a player, a team or the game. */
function isCount({ holder, from, to }: Event<"value">): boolean {
  return typeof holder !== "string" && typeof from === "number" && typeof to === "number";
}

/** "North's coins +3", or for several holders, "North +3, East +1 coins". */
function describeCounts(run: Event<"value">[], { view }: Tale, own: string): string {
  const [{ name }] = run;
  const holders = Object.hasOwn(view.players[0].values, name) ? view.players : (view.teams ?? []);
  const totals = new Map<string, number>();
  for (const { holder, from, to } of run) {
    const whose = holders[Number(holder) - 1]?.name ?? "";
    totals.set(whose, (totals.get(whose) ?? 0) + Number(to) - Number(from));
  }
  const changes = [...totals].flatMap(([whose, by]) => (by ? { whose, by: `${by > 0 ? "+" : ""}${by}` } : []));
  if (changes.length > 1) return `${changes.map(({ whose, by }) => `${whose} ${by}`).join(", ")} ${spaced(name)}`;
  return changes.map(({ whose, by }) => `${whose && whose !== own ? `${whose}'s ` : ""}${spaced(name)} ${by}`).join("");
}

/** A piece on a board goes by its cell. */
function describeStates(run: Event<"value">[], tale: Tale): string {
  const [{ name, to }] = run;
  const things = run.map(({ holder, card }) =>
    card && parsePlace(String(holder)).cell === undefined ? card : describeWhere(String(holder), tale, undefined),
  );
  if (run.some((one) => String(one.to) !== String(to))) {
    return `${spaced(name)}: ${run.map((one, at) => `${things[at]} ${describeDatum(one.to)}`).join(", ")}`;
  }
  const state = typeof to === "boolean" ? `${to ? "" : "not "}${spaced(name)}` : `${spaced(name)} ${describeDatum(to)}`;
  return `${withRepeats(things).join(", ")}: ${state}`;
}

/** Where cards came from matters if that is a cell, or another player's. */
function describeMoves(run: Event<"move">[], tale: Tale, seat: number | undefined): string {
  const [{ from, to = "" }] = run;
  const source = from !== undefined && run.every((move) => move.from === from) ? parsePlace(from) : undefined;
  const isNotable = source && (source.cell !== undefined || ![0, seat, parsePlace(to).holder].includes(source.holder));
  const isStep = source?.cell !== undefined && parsePlace(to).cell !== undefined;
  const origin = from !== undefined && isNotable ? `${isStep ? "" : " from"} ${describeWhere(from, tale, seat)}` : "";
  return `${describeCards(run.flatMap(({ cards }) => cards))}${origin} → ${describeWhere(to, tale, seat)}`;
}

function describeCards(cards: Cards): string {
  const names = cards.flatMap((card) => card?.name ?? []);
  const shown = withRepeats(names.length > MOST_NAMED ? names.sort() : names);
  if (shown.length > MOST_NAMED) return counted(cards.length, "card");
  const hidden = cards.length - names.length;
  return [...shown, ...(hidden > 0 ? [counted(hidden, "card")] : [])].join(", ");
}

function describeWhere(place: string, { game, view }: Tale, seat: number | undefined): string {
  const { zone, holder, cell } = parsePlace(place);
  const isTeam = game.zones.some(({ name, per }) => name === zone && per === "team");
  const owner = isTeam ? view.teams?.[holder - 1]?.name : holder !== 0 && holder !== seat && nameOf(view, holder);
  const name = cell === undefined ? spaced(zone) : /^\d+$/.test(cell) ? `${spaced(zone)} ${cell}` : cell;
  return owner ? `${owner}'s ${name}` : name;
}
