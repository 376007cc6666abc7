// The sentence for what a player chose. Where a move of cards shows the whole choice, the two are said as one.
import { isListed, verbOf } from "../../model/grammar.ts";
import type { EventOf } from "../../model/observation.ts";
import { type Cast, listed, locate, nameOf, phrase, type Term } from "../../model/wording.ts";
import { endsOf, isBoard, objectOf, ownerShown } from "./moves.ts";
import { cardsTerm, cardTerm, type EventLine, has, isSame } from "./terms.ts";

type Choice = EventOf<"chose">;
type Move = EventOf<"move">;

/** A move that followed a choice, with its own sentence. */
export interface Sequel {
  move: Move;
  sentence: Term;
  doer?: Term;
}

export function choiceLine(event: Choice, cast: Cast): EventLine<Choice> | undefined {
  const { seat, name, form, question, says } = event;
  const who = { player: seat };
  if (says) return { alone: { parts: says.map((part) => bare(part, seat, cast)) } };
  if (form === undefined) return undefined;
  if (form === "sealed" || form === "pass")
    return { alone: phrase(form === "pass" ? "log.passes" : "log.hasChosen", { who }) };
  if (form === "action") return { alone: actionTerm(event, cast) };
  const answerOf = (one: Choice): Term => (one.picks?.length ? picksOf(one, cast) : null);
  const answer = answerOf(event);
  const alone = question
    ? phrase(question.length > 0 ? "log.answers" : "log.says", { question: { parts: question }, who, answer })
    : pickingTerm(event, cast);
  const together = (run: Choice[]): Term => {
    const answers = run.map((one) => {
      const params = { who: { player: one.seat }, picks: answerOf(one), answer: answerOf(one) };
      return phrase(one.question ? "log.says" : "log.picks", params);
    });
    return answers;
  };
  return form === "together" ? { alone, key: name, together } : { alone };
}

/** The one sentence for a choice and the first of its `sequels` that shows it, if any does. */
export function joinSequel(choice: Choice, sequels: Sequel[], cast: Cast): [Term, Sequel] | undefined {
  const { seat, name, form, says, picks = [] } = choice;
  const who = { player: seat };
  if (form === "pass" || form === "sealed" || form === "together") return undefined;
  const showing = sequels.filter((one) => (form === undefined ? isSame(one.doer, who) : echoes(one, choice, cast)));
  const shown = showing.find(({ move }) => picks.some((pick) => isSame(pick, { place: move.to ?? "" }))) ?? showing[0];
  if (!shown) return form === "action" && !says ? withCardPlayed(choice, sequels, cast) : undefined;
  const { move, sentence } = shown;
  if (says) {
    // A card that was picked unseen is named by the move that shows it.
    const isOfPicks = says.some((part) => [part].flat().some((term) => has(term, "card") || has(term, "place")));
    const parts = says.map((part) => ([part].flat().some(isHidden) ? cardsTerm(move, cast) : bare(part, seat, cast)));
    return isOfPicks ? [{ parts }, shown] : undefined;
  }
  const verb =
    form === "action" && picks.length > 0 && !isPlain(name, cast) && verbOf(choice.label ?? name, cast)?.says;
  if (!verb || picks.some((pick) => has(pick, "player"))) return [sentence, shown];
  const [source, target] = endsOf(move, cast);
  const [from, to] = [{ place: move.from ?? "" }, { place: move.to ?? "" }];
  if (isBoard(source) && isBoard(target)) return [phrase("log.doesFromTo", { who, verb, from, to }), shown];
  if (!picks.some((pick) => has(pick, "card") || isSame(pick, from))) return undefined;
  const what = objectOf(move, cast);
  return [phrase(isBoard(target) ? "log.doesOn" : "log.doesTo", { who, verb, what, target: to }), shown];
}

/** An action whose first pick is a card from a hand, and that has others: "North casts Spark on Fox". */
function withCardPlayed(choice: Choice, [sequel]: Sequel[], cast: Cast): [Term, Sequel] | undefined {
  const { seat, picks = [], names = [] } = choice;
  const [source] = sequel ? endsOf(sequel.move, cast) : [];
  const [face, another] = sequel?.move.cards ?? [];
  if (!face || another !== undefined || source?.zone.open || !isSame(source?.owner, { player: seat })) return undefined;
  const played = { card: face.name, in: sequel.move.from };
  if (has(picks[0], "card") && picks[0].card === face.name && picks[0].in === played.in)
    return [actionTerm(choice, cast), sequel];
  // What was picked unseen is named by the move that shows it.
  if (!picks.some(isHidden)) return undefined;
  return [actionTerm({ ...choice, picks: [played, ...picks.slice(0, -1)], names: ["", ...names] }, cast), sequel];
}

/** The action's name says no more than the move's own sentence does. */
function isPlain(action: string, cast: Cast): boolean {
  return isListed(action.split("_")[0], "plainVerbs", cast);
}

/** "North folds", "North steals from West", "North plays Guard on West (Priest)". */
function actionTerm(event: Choice, cast: Cast): Term {
  const who = { player: event.seat };
  const name = event.label ?? event.name;
  const verb = verbOf(name, cast);
  const picks = picksOf(event, cast);
  const named = picks.map((pick, at) => withName(pick, event, at, cast));
  if (!verb || verb.rest) {
    const seen = named.filter((pick) => !isHidden(pick));
    const sentence = verb
      ? phrase("log.doesTo", { who, verb: verb.says, what: verb.rest })
      : phrase("log.acts", { who, action: { name } });
    return seen.length > 0 ? phrase("log.withPicks", { sentence, picks: listed(seen, "comma") }) : sentence;
  }
  const kinds = (event.picks ?? []).map(sortOf);
  // A card of a later pick is what the first is used on.
  const isTarget = (at: number): boolean =>
    !isHidden(picks[at]) && event.names?.[at] !== event.names?.[kinds.indexOf("thing")] && !kinds.includes("target");
  const sorts = kinds.map((kind, at) => (kind === "thing" && isTarget(at) ? "target" : kind));
  const sorted = (sort: ReturnType<typeof sortOf>): Term[] => named.filter((_, at) => sorts[at] === sort);
  const [things, targets, rest] = [sorted("thing"), sorted("target"), sorted("other")];
  const params = { who, verb: verb.says, what: things, target: targets, link: verb.link };
  if (picks.length === 0) return phrase("log.does", params);
  if (rest.length === picks.length) return phrase("log.doesTo", { ...params, what: listed(picks, "comma") });
  const isPath = things.length === 0 && targets.length > 1 && event.picks?.every((pick) => !has(pick, "player"));
  const linked = verb.link ? phrase("log.linked", params) : targets;
  let sentence = phrase("log.doesTo", { ...params, what: things.length > 0 ? things : linked });
  if (isPath) sentence = phrase("log.doesFromTo", { ...params, from: targets[0], to: targets.slice(1) });
  else if (things.length > 0 && targets.length > 0)
    sentence = phrase(verb.link ? "log.doesLinked" : "log.doesOn", params);
  return rest.length > 0 ? phrase("log.withPicks", { sentence, picks: listed(rest, "comma") }) : sentence;
}

/** A bare number among other picks says what it is: "way 6". Several of one pick say it once. */
function withName(pick: Term, { name: action, names = [] }: Choice, at: number, cast: Cast): Term {
  const name = names[at] ?? "";
  const isTelling =
    name.length > 2 && name !== names[at - 1] && !action.includes(name) && !isListed(name, "vague", cast);
  return typeof pick === "number" && isTelling ? phrase("log.named", { name: { name }, pick }) : pick;
}

/** "North bids 3", "North picks hearts as the trump", "North picks e3". */
function pickingTerm(event: Choice, cast: Cast): Term {
  const [who, picks, verb] = [{ player: event.seat }, picksOf(event, cast), verbOf(event.name, cast)];
  if (verb && !verb.rest && picks.length > 0) return actionTerm(event, cast);
  const needsName = event.picks?.some((pick) => sortOf(pick) === "other") && !isListed(event.name, "vague", cast);
  const choice = nameOf(event.name, cast);
  return phrase(needsName && choice.length > 2 ? "log.picksAs" : "log.picks", { who, picks, choice });
}

function sortOf(pick: Term): "thing" | "target" | "other" {
  if (has(pick, "card")) return pick.face === undefined ? "thing" : "other";
  return has(pick, "place") || has(pick, "player") ? "target" : "other";
}

function picksOf({ seat, picks = [] }: Choice, cast: Cast): Term[] {
  const isOneCard = picks.filter((pick) => has(pick, "card")).length === 1;
  return picks.map((pick) => {
    if (typeof pick === "string") return { name: pick };
    return isOneCard && has(pick, "card") && pick.card && !pick.face
      ? cardTerm(pick.card, cast)
      : bare(pick, seat, cast);
  });
}

/** A cell of the mover's own board needs no owner. */
function bare(term: Term, seat: number, cast: Cast): Term {
  if (Array.isArray(term)) return term.map((item) => bare(item, seat, cast));
  if (!has(term, "place")) return term;
  const { owner, cell } = locate(term.place, cast);
  return cell && isSame(owner, { player: seat }) ? { name: cell } : term;
}

/** Whether the move shows who made it and all that they picked. */
function echoes({ move }: Sequel, { seat, name, form, says, picks = [] }: Choice, cast: Cast): boolean {
  const ends = [move.from, move.to].flatMap((place) => (place ? { place, ...locate(place, cast) } : []));
  const people = [...ends.map(({ owner }) => owner), ownerShown(move, cast)];
  const isNamed = (person: Term): boolean => people.some((one) => isSame(one, person));
  // The designer's own sentence says who, even if the cards stay in the middle of the table.
  const isTold = cast.free || (says && !picks.some(isHidden));
  if (!isNamed({ player: seat }) && !(isTold && ends.length === 2)) return false;
  // An action without picks is plain from its name: `draw` from a draw, and `take` from a move to the zone `taken`.
  if (form === "action" && picks.length === 0) return name === move.manner || isPlain(name, cast);
  const cards = [...move.cards];
  const takeCard = ({ card, in: place = move.from }: Extract<Term, { card: unknown }>): boolean => {
    const at = cards.findIndex((face) => face?.name === card);
    return place === move.from && at >= 0 && cards.splice(at, 1).length > 0;
  };
  const isShown = (pick: Term): boolean => {
    if (has(pick, "place")) return ends.some(({ place }) => place === pick.place);
    if (has(pick, "player")) return isNamed(pick);
    // The designer's own sentence tells as much of a word beside the card as it should.
    if (says && typeof pick === "string") return picks.some((other) => has(other, "card"));
    // How far a piece goes, or how it is turned, can be seen on the board.
    if (!has(pick, "card")) return typeof pick === "number" && picks.length > 1 && ends.some(isBoard);
    if (pick.card === null) return ends.length === 2 && (form === "action" || picks.length > 1);
    // A kind that is named may be a guess at the card that then turns up.
    return (pick.in !== undefined || !move.unveiled) && takeCard(pick);
  };
  return picks.length > 0 && picks.every(isShown);
}

function isHidden(pick: Term): boolean {
  return has(pick, "card") && pick.card === null;
}
