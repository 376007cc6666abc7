// The log in few words, turn by turn, for screens with little room.
import type { EventOf, GameEvent, Observation } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import { type Cards, parsePlace } from "../../model/view.ts";
import {
  type Cast,
  cellTerm,
  listed,
  locate,
  phrase,
  spell,
  type Term,
  tokensOf,
  wordsOf,
} from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { castOf, caused } from "./log.ts";
import { has, holderOf, isCount, isSame, nowOf, sentencesOf, signed } from "./sentences.ts";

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

export type SeatLog = Pick<SeatState, "game" | "view" | "log">;

/** More cards than this are counted. */
const MOST_NAMED = 6;

/** The log from the index `from` on. It leaves out how the table was set up. */
export function retell(state: SeatLog, from = 0): Paragraph[] {
  const { game, log } = state;
  const cast = castOf(state);
  const sentences = sentencesOf(log.slice(from), cast);
  const hasTurns = log.some(({ type }) => type === "turn");
  const isShared = sharesTurns(state);
  const begun = log.findIndex(({ type }) => type === "turn" || type === "chose");
  const paragraphs: Paragraph[] = [{ title: "", remarks: [] }];
  /** The player whose name goes without saying, which it does only until somebody else is spoken of. */
  let own: number | undefined;
  let end = from;
  for (const run of runsOf(log.slice(from), runKey)) {
    const [start, [event]] = [end, run];
    end += run.length;
    const followsChoice = log[start - 1]?.type === "chose";
    if (event.type === "turn") {
      own = isShared ? undefined : event.seat;
      const title = spell(phrase(game.hasRaces ? "brief.round" : "brief.turn", { turn: event.turn }), cast);
      paragraphs.push({ seat: own, turn: event.turn, title, remarks: [] });
      continue;
    }
    if (!hasTurns && event.type === "chose" && !followsChoice) paragraphs.push({ title: "", remarks: [] });
    const isSetUp = (begun < 0 || start < begun) && event.type !== "say" && event.type !== "roll";
    const spoken = run.findLastIndex(({ text }) => text);
    if (isSetUp || spoken < 0 || isRedundant(log, start)) continue;
    // A server of an earlier release sends events without all the data for their sentences.
    const sentence = sentences[start + spoken - from] ?? run[spoken].text;
    const remark = tokensOf(runTerm(run, own, cast) ?? withoutName(sentence, own, cast), cast);
    if (remark.length === 0) continue;
    if (has(remark[0], "player")) own = undefined;
    const weight = weightOf(event, followsChoice || isLaidOpen(run, state));
    const text = spell(caused(event, { parts: remark }), cast);
    paragraphs[paragraphs.length - 1].remarks.push({ text, weight, tone: event.tone, type: event.type, at: end - 1 });
  }
  return paragraphs
    .filter(({ remarks }) => remarks.length > 0)
    .map((paragraph) => ({ ...paragraph, remarks: folded(paragraph.remarks, cast) }));
}

/** Whether a turn is everyone's, as a trick is, and not one player's. */
function sharesTurns({ game, log }: SeatLog): boolean {
  let [active, turns, others] = [0, 0, 0];
  for (const event of log) {
    if (event.type === "turn") [active, turns] = [event.seat, turns + 1];
    else if (event.type === "chose" && active !== 0 && event.seat !== active) others++;
  }
  return game.hasRaces || others >= Math.max(2, turns * 1.5);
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

function runKey(event: GameEvent): string | undefined {
  if (event.type === "move") return event.to && JSON.stringify([event.cause, event.to]);
  return event.type === "value" && (isOnTable(event) || isCount(event))
    ? JSON.stringify([event.cause, event.name, event.roller])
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
  const joint = wordsOf("common.afterName", cast).find((one) => second.startsWith(one));
  return joint ? { parts: [second.slice(joint.length), ...rest] } : sentence;
}

/** One card, laid where everyone sees it. */
function isLaidOpen([event, other]: GameEvent[], { game }: SeatLog): boolean {
  if (event.type !== "move" || other || event.cards.length > 1 || !event.to) return false;
  const { zone } = parsePlace(event.to);
  return game.zones.some(({ name, open }) => name === zone && open);
}

/** `isPlay` marks what stands for a player's choice, which may itself be secret. */
function weightOf(event: GameEvent, isPlay: boolean): number {
  const { detail, change, event: heavy } = WEIGHTS;
  switch (event.type) {
    case "move":
      return !event.cards.some(Boolean) ? detail : isPlay ? heavy : change;
    case "value":
      return isOnTable(event) ? detail : event.cause || event.name === "eliminated" ? heavy : change;
    case "chose":
      return event.name === "pass" ? detail : heavy;
    default:
      return event.type === "shuffle" ? detail : heavy;
  }
}

/** A secret choice says nothing, and an open one often says the same as its first effect. */
function isRedundant(log: readonly Observation[], at: number): boolean {
  const event = log[at];
  if (event.type === "chose") return event.move === undefined || event.form === "sealed";
  if (event.type !== "move" || event.cause || !event.to) return false;
  let start = at;
  while (start > 0 && log[start].type !== "chose" && log[start].type !== "turn") start--;
  const choice = log[start];
  const picks = (choice.type === "chose" && choice.text && choice.move && choice.picks) || [];
  const { cell } = parsePlace(event.to);
  if (cell !== undefined) return picks.some((pick) => has(pick, "place") && parsePlace(pick.place).cell === cell);
  return event.cards.every((card) => picks.some((pick) => has(pick, "card") && pick.card === card?.name));
}

/** Nothing, where the log's own sentence is brief enough. */
function runTerm(run: GameEvent[], own: number | undefined, cast: Cast): Term | undefined {
  const [event] = run;
  if (event.type === "move" && event.to) return movesTerm(run as EventOf<"move">[], own, cast);
  if (event.type !== "value" || event.roller !== undefined) return undefined;
  if (isOnTable(event)) return statesTerm(run as EventOf<"value">[], cast);
  return isCount(event) ? countsTerm(run as EventOf<"value">[], own) : undefined;
}

/** A value of a card or a place. */
function isOnTable({ holder }: EventOf<"value">): boolean {
  return typeof holder === "string";
}

/** "North's coins +3", or for several holders, "North +3, East +1 coins". */
function countsTerm(run: EventOf<"value">[], own: number | undefined): Term {
  const name = spaced(run[0].name);
  const totals = new Map<unknown, { owner: Term; by: number }>();
  for (const event of run) {
    const by = (totals.get(event.holder)?.by ?? 0) + Number(event.to) - Number(event.from);
    totals.set(event.holder, { owner: holderOf(event), by });
  }
  const changed = [...totals.values()].filter(({ by }) => by !== 0);
  const changes = changed.map(({ owner, by }) => {
    const thing = changed.length > 1 ? owner : ownedTerm(owner, name, own);
    return phrase("brief.value", { thing, value: signed(by) });
  });
  return changes.length > 1 ? phrase("brief.counts", { changes: listed(changes, "comma"), name }) : (changes[0] ?? "");
}

/** A piece on a board goes by its cell. */
function statesTerm(run: EventOf<"value">[], cast: Cast): Term {
  const [name, value] = [spaced(run[0].name), nowOf(run[0])];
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
  const shown = withCopies(names.length > MOST_NAMED ? names.sort() : names);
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
  const thing = cell === undefined ? spaced(zone.name) : cellTerm(zone.name, cell);
  return ownedTerm(owner ?? null, thing, own);
}

function ownedTerm(owner: Term, thing: Term, own: number | undefined): Term {
  return !owner || isSame(owner, { player: own ?? 0 }) ? thing : phrase("common.owned", { owner, thing });
}
