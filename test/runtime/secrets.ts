// Two ways to change what a seat cannot see: in the state itself, and by a twin game that took another course.
import { expect } from "vitest";
import { parse } from "yaml";
import { IllegalMove, ReplayError } from "../../src/runtime/index.ts";
import { Piece } from "../../src/runtime/machine/layout.ts";
import { take } from "./games.ts";

/** How many moves twins are followed for. */
const TWIN_MOVES = 8;

const sight = (match, seat) => JSON.stringify([match.view(seat), take(match.moves(seat), 20), match.decision(seat)]);

export function expectBlindToGarbling(match, seat) {
  const before = sight(match, seat);
  // Reading has left the match's position on its machine, where it can be changed behind the match's back.
  const { machine } = match.engine;
  const real = machine.save();
  garble(machine, seat);
  const after = sight(match, seat);
  machine.load(real);
  expect(after).toBe(before);
}

/** Passes the kinds of hidden cards along among those with the same back, and changes hidden numbers. */
function garble({ program: { rules, layout }, memory: { state }, pieces, sight: who }, seat) {
  const isHidden = (seats) => (seats & (1 << seat)) === 0;
  const cards = [...layout.places.keys()]
    .flatMap((place) => pieces.cardsIn(place + 1))
    .filter((card) => isHidden(who.face(card)));
  const values = rules.values.flatMap(({ per, type, internal }, value) =>
    per === "player" && type.is === "number" && !internal
      ? rules.seats.flatMap((_, index) =>
          isHidden(who.value(value, index + 1)) ? [layout.values[value] + index + 1] : [],
        )
      : [],
  );
  const backOf = (card) => rules.kinds[state[card + Piece.Kind] - 1].back;
  for (const back of new Set(cards.map(backOf))) {
    const alike = cards.filter((card) => backOf(card) === back);
    const kinds = alike.map((card) => state[card + Piece.Kind]);
    for (const [index, card] of alike.entries()) state[card + Piece.Kind] = kinds[(index + 1) % kinds.length];
  }
  for (const address of values) state[address] += 1;
}

/**
 * Plays the same entries in two matches that have just parted. A seat's log may first differ only in something that
 * the game file lets it see, and until then its view, moves and decision must be the same too.
 */
export function expectBlindToTwin(sees, seats, twins, entries) {
  const read = [];
  let blind = seats;
  for (const entry of [...entries.slice(0, TWIN_MOVES), undefined]) {
    blind = blind.filter((seat) => {
      const [one, other] = twins.map((match) => match.events(seat));
      let at = read[seat] ?? 0;
      while (at < one.length && (one[at] === other[at] || JSON.stringify(one[at]) === JSON.stringify(other[at]))) at++;
      read[seat] = at;
      if (at === one.length && at === other.length) {
        expect(sight(twins[1], seat)).toBe(sight(twins[0], seat));
        return true;
      }
      expect(mayDiffer(sees, seat, one[at], other[at]), `seat ${seat}: ${JSON.stringify([one[at], other[at]])}`).toBe(
        true,
      );
      return false;
    });
    if (!entry || blind.length === 0 || !twins.every((match) => fits(match, entry))) return;
  }
}

function fits(match, entry) {
  try {
    match.apply(entry);
    return true;
  } catch (error) {
    if (error instanceof IllegalMove || error instanceof ReplayError) return false;
    throw error;
  }
}

/** What the file's own `see` keys let a seat see, read without the runtime. A formula may name any player. */
export function declaredSight(game, text) {
  const { zones = {}, values = {} } = parse(text);
  const sees = (seat, holder, see = "all") => {
    if (see === "all" || see === "top") return true;
    if (see === "nobody" || seat === 0) return false;
    if (see === "owner") return seat === Number(holder);
    return !game.info.seats.includes(see) || see === game.info.seats[seat - 1];
  };
  const seesPlace = (seat, place) => {
    const [zone, holder] = place.split("/")[0].split(":");
    return sees(seat, holder, zones[zone]?.see);
  };
  return {
    move: (seat, { from, to }) => [from, to].some((place) => place && seesPlace(seat, place)),
    value: (seat, { name, holder }) => sees(seat, holder, values[name]?.see),
    picks: (seat, { seat: mover, name }) =>
      seat === mover || game.rules.actions.some((action) => action.name === name && action.open),
  };
}

/** A log shows faces only on their way to or from a place that the seat sees, or where they were turned up. */
export function expectDiscreetLog(sees, match, seat) {
  const turnedUp = new Set();
  const leaks = match.events(seat).filter((seen) => {
    if (seen.type === "reveal" && seen.place) turnedUp.add(seen.place);
    if (seen.type === "value") return !sees.value(seat, seen);
    return seen.type === "move" && seen.cards.some(Boolean) && !sees.move(seat, seen) && !turnedUp.has(seen.from);
  });
  expect(leaks).toEqual([]);
}

/** Whether twins may tell a seat these two different things. */
function mayDiffer(sees, seat, one, other) {
  const differ = (...keys) => keys.some((key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]));
  // The rules took another course, or another card brought the same kind of thing about.
  if (!one || !other || differ("type", "cause")) return true;
  switch (one.type) {
    case "move":
      return (
        differ("from", "to") || one.cards.length !== other.cards.length || (differ("cards") && sees.move(seat, one))
      );
    case "chose":
      return differ("seat", "name") || sees.picks(seat, one);
    case "value":
      return differ("name", "holder") || sees.value(seat, one);
    case "shuffle":
      return differ("place");
    default:
      return true;
  }
}
