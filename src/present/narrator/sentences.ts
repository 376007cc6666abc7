// Chooses the log's phrase for each event. It reads one seat's events alone, so it can give nothing away.
import type { EventOf, GameEvent, HeldValue } from "../../model/observation.ts";
import type { Cards, Result } from "../../model/view.ts";
import { type Cast, listed, locate, phrase, type Term, wordsOf } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";

/** More cards or places than this are counted, and not named. */
const MOST_NAMED = 8;
const LONGEST_RUN = 64;

/** What an event says by itself. Neighbours with an equal `key` and cause make a run, which is said once. */
interface Line<Event = GameEvent> {
  alone: Term;
  key?: unknown;
  together?(run: Event[]): Term;
}

/** By event: its sentence, if it has one. That of a run lies with its last event. No run goes on into the next move. */
export function sentencesOf(events: readonly GameEvent[], cast: Cast): (Term | undefined)[] {
  const told: ({ line: Line; run: GameEvent[]; key?: string } | undefined)[] = [];
  let last = -1;
  let choices = new Set<EventOf<"chose">>();
  events.forEach((event, at) => {
    if (event.first) [last, choices] = [-1, new Set()];
    if (event.type === "chose" && (event.form === "choice" || event.form === "together")) choices.add(event);
    const line = storesChoice(event, choices) ? undefined : lineOf(event, cast);
    if (!line) return;
    const before = told[last];
    const key = line.together && JSON.stringify([event.type, event.cause, line.key]);
    const isJoined = key !== undefined && before?.key === key && before.run.length < LONGEST_RUN;
    if (isJoined || (before && echoes(event, before.run[0], cast))) told[last] = undefined;
    told[at] = { line, key, run: isJoined ? [...before.run, event] : [event] };
    last = at;
  });
  return Array.from(told, (one) => (one && one.run.length > 1 ? one.line.together?.(one.run) : one?.line.alone));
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

/** Whether the event shows who moved and all that they picked, so that their move needs no line of its own. */
function echoes(event: GameEvent, choice: GameEvent, cast: Cast): boolean {
  if (choice.type !== "chose" || (choice.form !== "action" && choice.form !== "choice")) return false;
  const { seat, name, picks = [] } = choice;
  const isBare = choice.form === "action" && picks.length === 0;
  if (event.type === "roll") return isBare && name === "roll" && event.seat === seat;
  if (event.type !== "move") return false;
  const ends = [event.from, event.to].flatMap((place) => (place ? { place, ...locate(place, cast) } : []));
  const people = [...ends.map(({ owner }) => owner), ownerShown(event, cast)];
  const isNamed = (person: Term): boolean => people.some((one) => isSame(one, person));
  if (!isNamed({ player: seat })) return false;
  // An action without picks is plain from its name: `draw` from a draw, and `take` from a move to the zone `taken`.
  if (isBare) return name === event.manner || ends.some(({ zone }) => zone.name.startsWith(name));
  const cards = [...event.cards];
  const takeCard = ({ card, in: place = event.from }: Extract<Term, { card: unknown }>): boolean => {
    const at = cards.findIndex((face) => face?.name === card);
    return place === event.from && at >= 0 && cards.splice(at, 1).length > 0;
  };
  const isShown = (pick: Term): boolean => {
    if (has(pick, "place")) return ends.some(({ place }) => place === pick.place);
    if (!has(pick, "card")) return has(pick, "player") && isNamed(pick);
    if (pick.card === null) return ends.length === 2 && (choice.form === "action" || picks.length > 1);
    // A kind that is named may be a guess at the card that then turns up.
    return (pick.in !== undefined || !event.unveiled) && takeCard(pick);
  };
  return picks.length > 0 && picks.every(isShown);
}

function lineOf(event: GameEvent, cast: Cast): Line | undefined {
  switch (event.type) {
    case "turn":
      return { alone: phrase("log.turn", { turn: event.turn, who: { player: event.seat } }) };
    case "chose":
      return choiceLine(event, cast);
    case "timeout":
      return undefined;
    case "move":
      return moveLine(event, cast);
    case "shuffle":
      return { alone: phrase("log.shuffled", { place: { place: event.place } }) };
    case "value":
      return valueLine(event, cast);
    case "pay":
      return paymentLine(event);
    case "roll":
      return rollLine(event);
    case "reveal":
      return revealLine(event);
    case "say":
      return event.parts && { alone: { parts: event.parts } };
    case "end":
      return { alone: resultTerm(event.result) };
  }
}

/** For a line that is said in one way, however long its run. */
function joining<Event>(event: Event, key: unknown, together: (run: Event[]) => Term): Line<Event> {
  return { alone: together([event]), key, together };
}

function choiceLine(event: EventOf<"chose">, cast: Cast): Line<EventOf<"chose">> | undefined {
  const { seat, name, form, question } = event;
  const who = { player: seat };
  const picksOf = ({ seat, picks = [] }: EventOf<"chose">): Term[] => picks.map((pick) => pickTerm(pick, seat, cast));
  const answerOf = (one: EventOf<"chose">): Term => (one.picks?.length ? picksOf(one) : null);
  if (form === undefined) return undefined;
  if (form === "sealed" || form === "pass")
    return { alone: phrase(form === "pass" ? "log.passes" : "log.hasChosen", { who }) };
  if (form === "action") {
    const [action, seen] = [spaced(name), picksOf(event).filter((pick) => !isHidden(pick))];
    return {
      alone: phrase(seen.length > 0 ? "log.actsOn" : "log.acts", { who, action, picks: listed(seen, "comma") }),
    };
  }
  const [choice, answer] = [spaced(name), answerOf(event)];
  const alone = question
    ? phrase(question.length > 0 ? "log.answers" : "log.says", { question: { parts: question }, who, answer })
    : phrase("log.picks", { who, picks: answer, choice });
  const together = (run: EventOf<"chose">[]): Term => {
    const answers = run.map((one) => phrase("log.answer", { who: { player: one.seat }, picks: answerOf(one) }));
    return phrase("log.together", { choice, answers: listed(answers, "comma") });
  };
  return form === "together" ? { alone, key: name, together } : { alone };
}

/** A cell of the mover's own board needs no owner. */
function pickTerm(pick: Term, seat: number, cast: Cast): Term {
  if (!has(pick, "place")) return pick;
  const { owner, cell } = locate(pick.place, cast);
  return has(owner, "player") && owner.player === seat ? (cell ?? pick) : pick;
}

function moveLine(event: EventOf<"move">, cast: Cast): Line<EventOf<"move">> | undefined {
  if (event.from === event.to) return undefined;
  const [source, target] = [event.from, event.to].map((place) => (place ? locate(place, cast) : undefined));
  const [from, to] = [{ place: event.from ?? "" }, { place: event.to ?? "" }];
  const { length: count, 0: first } = event.cards;
  const [what, owner, isOnBoard] = [cardsTerm(event), ownerShown(event, cast), touchesBoard(event, cast)];
  const cards = owner ? phrase("common.owned", { owner, thing: what }) : what;
  if (!source || !target) {
    const verb = target ? (isOnBoard ? "log.put" : "log.added") : "log.removed";
    return joining(event, [verb, cards], (run) => {
      const places = run.map((move) => move.to ?? move.from ?? "");
      const sentence = phrase(verb, { cards, count, places: placesTerm(places, cast) });
      return new Set(places).size < run.length ? repeated(sentence, run.length) : sentence;
    });
  }
  if (event.manner === "draw") {
    const verb = source.zone.per === "player" ? "log.draws" : "log.drawsFrom";
    const sentence = phrase(verb, { who: target.owner ?? null, cards: what, from });
    return joining(event, sentence, (run) => repeated(sentence, run.length));
  }
  const alone = phrase("log.goes", { cards, count, from, to });
  const all = (run: EventOf<"move">[]): Cards => run.flatMap((move) => move.cards);
  if (event.manner === "gather")
    return { alone, key: to, together: (run) => phrase("log.gathered", { count: all(run).length, to }) };
  if (count > 1 || isOnBoard || !first) return { alone };
  const together = (run: EventOf<"move">[]): Term =>
    phrase("log.goTo", { cards: cardsTerm({ cards: all(run), inRow: event.inRow }), to });
  return { alone, key: [source.zone.name, to], together };
}

/** On a shared board, whose piece it is matters most. */
function ownerShown(event: EventOf<"move">, cast: Cast): Term | undefined {
  const player = event.cards.length === 1 && !cast.free && event.cards[0]?.owner;
  return player && touchesBoard(event, cast) ? { player } : undefined;
}

function touchesBoard({ from, to }: EventOf<"move">, cast: Cast): boolean {
  const zones = [from, to].flatMap((place) => (place ? locate(place, cast).zone : []));
  return zones.some(({ per, board }) => board && per !== "player" && board.shape !== "slots");
}

function revealLine(event: EventOf<"reveal">): Line<EventOf<"reveal">> {
  const place = { place: event.place };
  if (!event.turnedUp) return { alone: phrase("log.shown", { place, cards: cardsTerm(event) }) };
  return joining(event, place, (run) =>
    phrase("log.turnedUp", { place, cards: cardsTerm({ cards: run.flatMap(({ cards }) => cards), inRow: true }) }),
  );
}

function valueLine(event: EventOf<"value">, cast: Cast): Line<EventOf<"value">> {
  const { from, to, card = null, roller } = event;
  const [name, holder, now] = [spaced(event.name), holderOf(event), nowOf(event)];
  const place = { place: String(event.holder) };
  if (roller !== undefined) {
    return joining(event, roller, (run) =>
      phrase("log.rolls", { who: { player: roller }, dice: listed(run.map(nowOf), "comma") }),
    );
  }
  switch (event.builtIn && event.name) {
    case "eliminated":
      return { alone: phrase(to ? "log.isOut" : "log.isBackIn", { who: holder }) };
    case "clockwise":
      return { alone: phrase("log.reverses") };
    case "face_up":
      return { alone: phrase("log.turnedDown", { card, place }) };
    case "owner": {
      const together = (run: EventOf<"value">[]): Term => {
        const ids = run.map((one) => String(one.holder));
        return phrase("log.allBelong", { places: placesTerm(ids, cast), owner: now });
      };
      return { alone: phrase("log.belongs", { card: holder, owner: now }), key: now, together };
    }
  }
  if (typeof to === "boolean" && holder && !wordsOf("common.verbs", cast).some((verb) => name.startsWith(`${verb} `)))
    return { alone: phrase(to ? "log.flagOn" : "log.flagOff", { holder, name }) };
  const held = holder ? phrase("log.valueOf", { holder, name }) : name;
  const value = typeof event.holder === "number" ? phrase("common.owned", { owner: holder, thing: name }) : held;
  if (!event.isAdded || typeof from !== "number" || typeof to !== "number")
    return { alone: phrase("log.isNow", { value, now }) };
  return joining(event, [value, event.index, to > from], ([first]) =>
    phrase("log.counts", { value, now, change: signed(to - Number(first.from)) }),
  );
}

function paymentLine(event: EventOf<"pay">): Line<EventOf<"pay">> | undefined {
  const { name, from, to } = event;
  if (event.amount === 0 && !from) return undefined;
  const side = (seat?: number, value?: HeldValue): Term => {
    if (!value) return seat ? { player: seat } : phrase("common.bank");
    return holderOf(value) ?? phrase("common.shared", { thing: spaced(value.name) });
  };
  const [payer, payee] = [side(from, event.payer), side(to, event.payee)];
  return joining(event, [name, from ?? event.payer, to ?? event.payee], (run) => {
    const amount = run.reduce((sum, payment) => sum + payment.amount, 0);
    return phrase(amount === 0 ? "log.cannotPay" : "log.pays", { payer, payee, amount });
  });
}

function rollLine(event: EventOf<"roll">): Line<EventOf<"roll">> {
  const { dice, seat } = event;
  const who = { player: seat };
  if (!dice) return joining(event, seat, () => phrase("log.rollsInSecret", { who }));
  if (dice.length !== 2) return { alone: phrase("log.rolls", { who, dice: listed(dice, "comma") }) };
  return { alone: phrase("log.rollsPair", { who, first: dice[0], second: dice[1], total: dice[0] + dice[1] }) };
}

function resultTerm({ outcome, winners }: Result): Term {
  const who = winners.map((player) => ({ player }));
  if (outcome === "win") return phrase("log.wins", { who, count: winners.length });
  if (outcome === "tie") return winners.length > 0 ? phrase("log.tie", { who }) : phrase("log.drawn");
  return phrase(`log.${outcome}`);
}

/** "2 × Copper, Estate and a card". Cards in a row keep their order, and dice go by what they show. */
function cardsTerm({ cards, inRow, areDice }: Pick<EventOf<"move">, "cards" | "inRow" | "areDice">): Term {
  const seen = cards.filter((card) => card !== null);
  if (areDice) {
    const dice = phrase("common.dice", { count: cards.length });
    return seen.length > 0 ? phrase("common.showing", { dice, faces: seen.map(({ face }) => String(face)) }) : dice;
  }
  const counts = new Map<string, number>();
  for (const { name } of seen) counts.set(name, (counts.get(name) ?? 0) + 1);
  if (counts.size > MOST_NAMED) return phrase("common.cards", { count: cards.length });
  const named =
    inRow && seen.length <= MOST_NAMED
      ? seen.map(({ name }) => name)
      : [...counts].map(([card, count]) => (count > 1 ? phrase("common.copies", { card, count }) : card));
  const hidden = cards.length - seen.length;
  return hidden > 0 ? [...named, phrase("common.cards", { count: hidden })] : named;
}

/** "a1, b1, c1 and 13 more". The cells of one player's board name that board once. */
function placesTerm(ids: string[], cast: Cast): Term {
  const places = [...new Set(ids)].map((place) => ({ place, ...locate(place, cast) }));
  const terms = places.map(({ place, zone, owner, cell }, at) => {
    const isSameBoard = owner && zone === places[at - 1]?.zone && isSame(owner, places[at - 1].owner);
    return (isSameBoard && cell) || { place };
  });
  return terms.length > MOST_NAMED ? [...terms.slice(0, 3), phrase("common.more", { count: terms.length - 3 })] : terms;
}

/** Null for one of the game's own values. */
export function holderOf({ holder, ofTeam, card }: HeldValue): Term {
  if (holder === undefined) return null;
  if (typeof holder === "number") return ofTeam ? { team: holder } : { player: holder };
  return card === undefined ? { place: holder } : phrase("common.cardIn", { card, place: { place: holder } });
}

/** A number of a player, a team or the game. */
export function isCount({ holder, from, to }: EventOf<"value">): boolean {
  return typeof holder !== "string" && typeof from === "number" && typeof to === "number";
}

export function nowOf({ now, to }: EventOf<"value">): Term {
  return now ?? to;
}

export function signed(change: number): string {
  return `${change < 0 ? "" : "+"}${change}`;
}

function repeated(sentence: Term, count: number): Term {
  return count === 1 ? sentence : phrase(count === 2 ? "log.twice" : "log.times", { sentence, count });
}

function isHidden(pick: Term): boolean {
  return has(pick, "card") && pick.card === null;
}

export function isSame(one: Term | undefined, other: Term | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function has<Key extends string>(term: Term | undefined, key: Key): term is Extract<Term, Record<Key, unknown>> {
  return typeof term === "object" && term !== null && key in term;
}
