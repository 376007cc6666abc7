// The log in few words, turn by turn, for screens with little room.
import { wordsOf } from "../../model/grammar.ts";
import type { EventOf, GameEvent, Observation } from "../../model/observation.ts";
import { type Cards, parsePlace } from "../../model/view.ts";
import {
  type Cast,
  castOf,
  cellTerm,
  listed,
  locate,
  phrase,
  spell,
  type Term,
  tokensOf,
} from "../../model/wording.ts";
import { isLayingOut, playBegins, type SeatLog } from "./entries.ts";
import { caused } from "./log.ts";
import { type Sentence, sentencesOf } from "./sentences.ts";
import { has, holderOf, isCount, isSame, nowOf } from "./terms.ts";

export type { SeatLog };

/** Where room is short, the lighter remarks are left out first. */
export const WEIGHTS = { detail: 0, change: 1, event: 2 };

/** One event or several like ones. */
export interface Remark extends Pick<Observation, "text" | "tone" | "type"> {
  weight: number;
  /** The index in the log of the last one. */
  at: number;
}

/** A turn, or in a game without turns, a decision and what came of it. */
export interface Paragraph {
  /** Whose turn it was, if anyone's. Their name is left out of the remarks. */
  seat?: number;
  turn?: number;
  /** "Turn 3", or empty outside turns. */
  title: string;
  remarks: Remark[];
}

/** A sentence, and the event that it lies with. */
interface Said extends Sentence {
  event: Observation;
  at: number;
}

/** More cards than this are counted. */
const MOST_NAMED = 6;

/** The log from the index `from` on. It leaves out how the table was set up. */
export function retell(state: SeatLog, from = 0): Paragraph[] {
  const { game, log } = state;
  const cast = castOf(state);
  const hasTurns = log.some(({ type }) => type === "turn");
  const isShared = sharesTurns(state);
  const paragraphs: Paragraph[] = [{ title: "", remarks: [] }];
  /** The player whose name goes without saying, which it does only until somebody else is spoken of. */
  let own: number | undefined;
  for (const group of runsOf(saidIn(log, from, cast), groupKey)) {
    const said = group[group.length - 1];
    const { event, at } = said;
    if (event.type === "turn") {
      own = isShared ? undefined : event.seat;
      const title = spell(phrase(game.hasRounds ? "brief.round" : "brief.turn", { turn: event.turn }), cast);
      paragraphs.push({ seat: own, turn: event.turn, title, remarks: [] });
      continue;
    }
    if (!hasTurns && event.type === "chose" && log[at - 1]?.type !== "chose")
      paragraphs.push({ title: "", remarks: [] });
    if (event.type === "chose" && event.form === "sealed") continue;
    const events = group.flatMap(({ run }) => run);
    const brief = groupKey(said) === undefined ? undefined : runTerm(events, own, cast);
    const remark = tokensOf(brief ?? withoutName(said.term, own, cast), cast);
    if (remark.length === 0) continue;
    if (has(remark[0], "player")) own = undefined;
    const text = spell(caused(event, { parts: remark }), cast);
    paragraphs[paragraphs.length - 1].remarks.push({
      text,
      weight: weightOf(said),
      tone: event.tone,
      type: event.type,
      at,
    });
  }
  return paragraphs
    .filter(({ remarks }) => remarks.length > 0)
    .map((paragraph) => ({ ...paragraph, remarks: folded(paragraph.remarks, cast) }));
}

function saidIn(log: readonly Observation[], from: number, cast: Cast): Said[] {
  const sentences = sentencesOf(log.slice(from), cast);
  const told = new Set(sentences.flatMap((sentence) => sentence?.run ?? []));
  const begun = playBegins(log);
  return log.slice(from).flatMap((event, index) => {
    const at = from + index;
    if (at < begun && isLayingOut(event)) return [];
    // A server of an earlier release sends events without all the data for their sentences.
    const asSent = { term: event.text, run: [event], isEffect: false, isActive: false };
    const sentence = sentences[index] ?? (event.text && !told.has(event) && asSent);
    return sentence ? { ...sentence, event, at } : [];
  });
}

/** Whether a turn is everyone's, as a trick is, and not one player's. */
function sharesTurns({ game, log }: SeatLog): boolean {
  let [active, turns, others] = [0, 0, 0];
  for (const event of log) {
    if (event.type === "turn") [active, turns] = [event.seat, turns + 1];
    else if (event.type === "chose" && active !== 0 && event.seat !== active) others++;
  }
  return game.hasRounds || others >= Math.max(2, turns * 1.5);
}

/** Groups the neighbours that have an equal key. An item without a key stands alone. */
function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string | undefined): Item[][] {
  const keys = items.map(keyOf);
  const runs: Item[][] = [];
  items.forEach((item, at) => {
    if (keys[at] !== undefined && keys[at] === keys[at - 1]) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}

/** Neighbours with an equal key are said as one, in fewer words. */
function groupKey({ event, isActive }: Said): string | undefined {
  if (event.type === "move") {
    // An arrow says too little of unnamed things that come from nowhere.
    const isVague = !event.from && !event.cards.some(Boolean);
    return isActive || isVague || !event.to ? undefined : JSON.stringify([event.cause, event.to]);
  }
  return event.type === "value" && event.roller === undefined && !event.builtIn && (isOnTable(event) || isCount(event))
    ? JSON.stringify([event.cause, event.name])
    : undefined;
}

/** A remark that would be made several times in a row is made once, with a count. */
function folded(remarks: Remark[], cast: Cast): Remark[] {
  return runsOf(remarks, ({ text }) => text).map((run) => {
    const [last, count] = [run[run.length - 1], run.length];
    return count > 1 ? { ...last, text: spell(phrase("brief.repeated", { sentence: last.text, count }), cast) } : last;
  });
}

/** "South rolls 3" is "rolls 3" in South's own turn. */
function withoutName(sentence: Term, own: number | undefined, cast: Cast): Term {
  const [first, second, ...rest] = tokensOf(sentence, cast);
  if (!has(first, "player") || first.player !== own || typeof second !== "string") return sentence;
  const joint = wordsOf("afterName", cast).find((one) => second.startsWith(one));
  return joint ? { parts: [second.slice(joint.length), ...rest] } : sentence;
}

function weightOf({ event, isEffect }: Said): number {
  const { detail, change, event: heavy } = WEIGHTS;
  switch (event.type) {
    case "move":
      return !event.cards.some(Boolean) ? detail : isEffect ? change : heavy;
    case "value":
      if (event.roller !== undefined) return heavy;
      return isOnTable(event) ? detail : event.cause || event.name === "eliminated" ? heavy : change;
    case "chose":
      return event.name === "pass" ? detail : heavy;
    default:
      return event.type === "shuffle" ? detail : heavy;
  }
}

/** Nothing, where the log's own sentence is brief enough. */
function runTerm(run: GameEvent[], own: number | undefined, cast: Cast): Term | undefined {
  const [event] = run;
  if (event.type === "move" && event.to) return movesTerm(run as EventOf<"move">[], own, cast);
  if (event.type !== "value") return undefined;
  if (isOnTable(event)) return statesTerm(run as EventOf<"value">[], cast);
  return isCount(event) ? countsTerm(run as EventOf<"value">[], own) : undefined;
}

/** A value of a card or a place. */
function isOnTable({ holder }: EventOf<"value">): boolean {
  return typeof holder === "string";
}

/** "North's coins +3", or for several holders, "North +3, East +1 coins". */
function countsTerm(run: EventOf<"value">[], own: number | undefined): Term {
  const name = { name: run[0].name };
  const totals = new Map<unknown, { owner: Term; by: number }>();
  for (const event of run) {
    const by = (totals.get(event.holder)?.by ?? 0) + Number(event.to) - Number(event.from);
    totals.set(event.holder, { owner: holderOf(event), by });
  }
  const changed = [...totals.values()].filter(({ by }) => by !== 0);
  const changes = changed.map(({ owner, by }) => {
    const thing = changed.length > 1 ? owner : ownedTerm(owner, name, own);
    return phrase("brief.value", { thing, value: `${by < 0 ? "" : "+"}${by}` });
  });
  return changes.length > 1 ? phrase("brief.counts", { changes: listed(changes, "comma"), name }) : (changes[0] ?? "");
}

/** A piece on a board goes by its cell. */
function statesTerm(run: EventOf<"value">[], cast: Cast): Term {
  const [name, value] = [{ name: run[0].name }, nowOf(run[0])];
  const things = run.map(({ holder, card }) =>
    card && parsePlace(String(holder)).cell === undefined ? card : whereTerm(String(holder), undefined, cast),
  );
  if (run.some((one) => !isSame(nowOf(one), value))) {
    const states = run.map((one, at) => phrase("brief.value", { thing: things[at], value: nowOf(one) }));
    return phrase("brief.states", { name, states: listed(states, "comma") });
  }
  const state =
    value === true ? name : phrase(value === false ? "brief.not" : "brief.value", { name, thing: name, value });
  return phrase("brief.state", { things: listed(withCopies(things), "comma"), state });
}

/** Where cards came from matters if that is a cell, or another player's. */
function movesTerm(run: EventOf<"move">[], own: number | undefined, cast: Cast): Term {
  const [{ from = "", to = "" }] = run;
  const [source, target] = [parsePlace(from), parsePlace(to)];
  const isOneSource = from !== "" && run.every((move) => move.from === from);
  const isNotable = isOneSource && (source.cell !== undefined || ![0, own, target.holder].includes(source.holder));
  const isStep = source.cell !== undefined && target.cell !== undefined;
  return phrase(!isNotable ? "brief.move" : isStep ? "brief.step" : "brief.moveFrom", {
    cards: briefCards(run.flatMap(({ cards }) => cards)),
    from: whereTerm(from, own, cast),
    to: whereTerm(to, own, cast),
  });
}

function briefCards(cards: Cards): Term {
  const names = cards.flatMap((card) => card?.name ?? []);
  const shown = withCopies((names.length > MOST_NAMED ? names.sort() : names).map((card) => ({ card })));
  if (shown.length > MOST_NAMED) return phrase("brief.cards", { count: cards.length });
  const hidden = cards.length - names.length;
  return listed(hidden > 0 ? [...shown, phrase("brief.cards", { count: hidden })] : shown, "comma");
}

function withCopies(things: Term[]): Term[] {
  return runsOf(things, (thing) => JSON.stringify(thing)).map(({ 0: thing, length: count }) =>
    count > 1 ? phrase("brief.copies", { thing, count }) : thing,
  );
}

function whereTerm(place: string, own: number | undefined, cast: Cast): Term {
  const { zone, owner, cell } = locate(place, cast);
  const thing = cell === undefined ? { name: zone.name } : cellTerm(zone.name, cell, cast);
  return ownedTerm(owner ?? null, thing, own);
}

function ownedTerm(owner: Term, thing: Term, own: number | undefined): Term {
  return !owner || isSame(owner, { player: own ?? 0 }) ? thing : phrase("common.owned", { owner, thing });
}
