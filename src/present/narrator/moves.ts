// The sentences for things that move. The verb follows from whose the two places are, and who sees them.
import { indefinite, isListed } from "../../model/grammar.ts";
import type { EventOf } from "../../model/observation.ts";
import { type Cast, locate, phrase, type Term } from "../../model/wording.ts";
import { cardsTerm, type EventLine, isSame, joining, placesTerm, repeated } from "./terms.ts";

type Move = EventOf<"move">;
type End = ReturnType<typeof locate>;

/** `actor` is the player whose move or turn it is, if that is known. */
export function moveLine(event: Move, actor: Term, cast: Cast): EventLine<Move> | undefined {
  if (event.from === event.to) return undefined;
  const [source, target] = endsOf(event, cast);
  if (!source || !target) return makingLine(event, actor, cast);
  const line = passageLine(event, source, target, actor, cast);
  if (!line.doer && cast.presentation?.zones?.[cast.zones.indexOf(target.zone)]?.isTucked) return undefined;
  if (event.manner === "draw")
    return Object.assign(
      line,
      joining(event, line.alone, (run) => repeated(line.alone, run.length)),
    );
  const to = { place: event.to ?? "" };
  const isPlain = event.cards.length === 1 && event.cards[0] && !isBoard(source) && !isBoard(target) && !line.stands;
  if (!isPlain && event.manner !== "gather") return line;
  const together = (run: Move[]): Term => {
    const all = merged(run);
    if (run.every(({ from }) => from === event.from)) return passageLine(all, source, target, actor, cast).alone;
    if (event.manner === "gather") return phrase("log.gathered", { count: all.cards.length, to });
    const cards = cardsTerm(all, cast);
    return target.owner ? phrase("log.takes", { who: target.owner, cards }) : phrase("log.goTo", { cards, to });
  };
  return Object.assign(line, { key: event.manner ? to : [source.zone.name, to], together });
}

/** A run of moves as one. */
export function merged(run: Move[]): Move {
  return { ...run[0], cards: run.flatMap(({ cards }) => cards) };
}

export function endsOf({ from, to }: Move, cast: Cast): (End | undefined)[] {
  return [from, to].map((place) => (place ? locate(place, cast) : undefined));
}

/** A cell of a board that the players share. */
export function isBoard(end: End | undefined): boolean {
  return end?.zone.board !== undefined && end.zone.per !== "player" && end.zone.board.shape !== "slots";
}

/** On a shared board, whose piece it is matters most. */
export function ownerShown(event: Move, cast: Cast): Term {
  const player = event.cards.length === 1 && !cast.free && event.cards[0]?.owner;
  return player && endsOf(event, cast).some(isBoard) ? { player } : null;
}

/** What is moved, as the object of a verb: "a stone". */
export function objectOf(event: Move, cast: Cast): Term {
  const name = event.cards[0]?.name ?? "";
  return ownerShown(event, cast) && /^\p{Ll}/u.test(name) ? indefinite(name) : cardsTerm(event, cast);
}

/** What is moved, where the sentence names nobody else: "North's stone". */
function subjectOf(event: Move, cast: Cast): Term {
  const [owner, thing] = [ownerShown(event, cast), cardsTerm(event, cast)];
  return owner ? phrase("common.owned", { owner, thing }) : thing;
}

/** Things that are made, or taken out of the game. */
function makingLine(event: Move, actor: Term, cast: Cast): EventLine<Move> {
  const [owner, isOnBoard] = [ownerShown(event, cast), endsOf(event, cast).some(isBoard)];
  const isOwn = isSame(owner, actor);
  const who = owner && !event.cause && isOwn === Boolean(event.to) ? actor : null;
  const passive = event.to ? (isOnBoard ? "log.put" : "log.added") : "log.removed";
  const verb = who ? (event.to ? "log.places" : "log.captures") : passive;
  const cards = who && isOwn ? objectOf(event, cast) : subjectOf(event, cast);
  const line = joining(event, [verb, cards], (run) => {
    const ids = run.map((move) => move.to ?? move.from ?? "");
    const sentence = phrase(verb, { who, cards, count: event.cards.length, places: placesTerm(ids, cast) });
    return new Set(ids).size < run.length ? repeated(sentence, run.length) : sentence;
  });
  return { ...line, doer: event.to ? who : null };
}

/** Things that go from one place to another. */
function passageLine(event: Move, source: End, target: End, actor: Term, cast: Cast): EventLine<Move> {
  const [from, to] = [{ place: event.from ?? "" }, { place: event.to ?? "" }];
  const [cards, owner] = [objectOf(event, cast), ownerShown(event, cast)];
  const [giver = null, taker = null] = [source.owner, target.owner];
  const by = (who: Term, verb: ActiveVerb, other: Term = null): EventLine<Move> => ({
    alone: phrase(verb, { who, cards, from: other ?? from, to: other ?? to, places: to }),
    doer: who,
  });
  const passively = (): EventLine<Move> => {
    const params = { cards: subjectOf(event, cast), count: event.cards.length, from, to, places: to };
    return { alone: phrase(source.cell !== undefined && source.cell === target.cell ? "log.put" : "log.goes", params) };
  };

  if (event.manner === "draw") return by(taker, source.zone.per === "player" ? "log.draws" : "log.drawsFrom");
  if (cast.free) return actor ? by(actor, "log.moves") : passively();
  if (owner && !isSame(owner, actor)) return passively();
  if (owner && isBoard(source) && isBoard(target)) {
    const piece = phrase("common.shared", { thing: cardsTerm(event, cast) });
    return { alone: phrase("log.moves", { who: owner, cards: piece, from, to }), doer: owner };
  }
  if (!giver) return taker ? by(taker, "log.takesFrom") : passively();
  if (taker && !isSame(giver, taker))
    return isSame(taker, actor) ? by(taker, "log.takesFrom", giver) : by(giver, "log.gives", taker);
  if (isListed(target.zone.name, "discards", cast)) return by(giver, "log.discards");
  if (!taker && isListed(target.zone.name, "stores", cast)) return by(giver, "log.returns");
  if (isBoard(target)) return by(giver, source.zone.open ? "log.places" : "log.playsOn");
  if (!source.zone.open && target.zone.open)
    return event.areDice ? by(giver, "log.shows") : { stands: !event.cause, ...by(giver, "log.plays") };
  return taker ? passively() : by(giver, "log.putsIn");
}

type ActiveVerb = `log.${
  | ("draws" | "drawsFrom" | "takesFrom" | "gives" | "returns" | "discards")
  | ("moves" | "places" | "plays" | "playsOn" | "shows" | "putsIn")}`;
