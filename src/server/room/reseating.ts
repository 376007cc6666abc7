// Who may have which seat once a match has started.
import { phrase, type Speaker, type Term } from "../../model/wording.ts";
import { Refused } from "../refused.ts";
import type { ArrangingRequest } from "./arranging.ts";
import { botAmong, OPEN, type Seat, type SeatedPerson, type Seats, seatOf, withPerson } from "./seating.ts";

/** The table, as one visitor finds it. */
export interface Circle {
  game: Speaker;
  seats: Seats;
  /** Those that may take a seat. The first is the default. */
  bots: string[];
  isOver: boolean;
  key: string;
  isGone(person: SeatedPerson): boolean;
}

/** The seats that the visitor could take: any open one, their own from its stand-in, and after the end, those of people who are gone. */
export function vacanciesFor({ seats, key, isOver, isGone }: Circle): number[] {
  const isVacant = (seat: Seat): boolean =>
    seat.kind === "open" || (seat.kind === "bot" ? seat.replaces === key : isOver && isGone(seat));
  const vacant = seatOf(seats, key) ? [] : seats.flatMap((seat, index) => (isVacant(seat) ? index + 1 : []));
  const own = vacant.filter((seat) => seats[seat - 1].kind === "bot");
  return own.length > 0 ? own : vacant;
}

/** What a request would make of the seats, and what the table says of that. Nothing if it changes nothing. */
export function reseated(circle: Circle, request: ArrangingRequest): { seats: Seats; notice: Term } | undefined {
  const { seats, key } = circle;
  const own = seatOf(seats, key);
  const opened = (seat: number): Seats => seats.with(seat - 1, { kind: "open", name: seats[seat - 1].name });
  const nameAt = (seat: number): Term => ({ typed: seats[seat - 1].name ?? "" });
  switch (request.type) {
    case "sit":
      return own ? undefined : seated(circle, request.name, request.seat);
    case "leave":
      return own ? { seats: opened(own), notice: phrase("seating.hasLeft", { who: nameAt(own) }) } : undefined;
    case "vacate":
      return { seats: opened(request.seat), notice: phrase("seating.seatOpened", { who: nameAt(request.seat) }) };
    case "removeBot": {
      const taken = seats[request.seat - 1];
      if (!own || taken?.kind !== "bot" || taken.replaces === undefined) break;
      return { seats: opened(request.seat), notice: phrase("seating.seatOpened", { who: nameAt(request.seat) }) };
    }
    case "addBot":
      if (own && request.seat) return withStandIn(circle, request.seat, request.bot);
  }
  throw new Refused(phrase("seating.started"));
}

function seated(circle: Circle, name: string | undefined, wanted = 0): { seats: Seats; notice: Term } {
  const { game, key, isOver } = circle;
  const vacancies = vacanciesFor(circle);
  if (vacancies.length === 0) throw new Refused(phrase("seating.full"));
  if (wanted && !vacancies.includes(wanted)) throw new Refused(phrase("seating.taken"));
  const seat = wanted || vacancies[0];
  const former = circle.seats[seat - 1];
  const seats = withPerson(
    circle.seats.with(seat - 1, OPEN),
    game,
    key,
    former.kind === "bot" ? former.name : name,
    seat,
  );
  const person = seats[seat - 1] as SeatedPerson;
  const who = { typed: person.name };
  return {
    // Whoever sits down at a game that is over has come for the next.
    seats: seats.with(seat - 1, { ...person, wantsRematch: isOver }),
    notice:
      person.name === former.name
        ? phrase("seating.isBack", { who })
        : phrase("seating.takesOver", { who, former: { typed: former.name ?? "" } }),
  };
}

function withStandIn({ seats, bots, isGone }: Circle, seat: number, wanted?: string): { seats: Seats; notice: Term } {
  const [taken, bot] = [seats[seat - 1], botAmong(bots, wanted)];
  if (!taken || taken.kind === "bot") throw new Refused(phrase("seating.taken"));
  const { name = "" } = taken;
  if (taken.kind === "person" && !isGone(taken))
    throw new Refused(phrase("seating.stillHere", { who: { typed: name } }));
  return {
    seats: seats.with(seat - 1, { kind: "bot", name, bot, replaces: taken.kind === "person" ? taken.key : "" }),
    notice: phrase("seating.botStandsIn", { who: { typed: name } }),
  };
}
