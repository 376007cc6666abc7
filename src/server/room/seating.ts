import { phrase, type Speaker, say } from "../../model/wording.ts";
import { MAX_NAME } from "../../protocol/messages.ts";
import { Refused } from "../refused.ts";

export interface SeatedPerson {
  kind: "person";
  name: string;
  /** The hash of their token. */
  key: string;
  wantsRematch: boolean;
}

/** In a match, an open seat keeps the name that the log knows it by, and a stand-in the key of whom it `replaces`. */
export type Seat =
  { kind: "open"; name?: string } | { kind: "bot"; name: string; bot: string; replaces?: string } | SeatedPerson;

/** Seats count from 1. Each function leaves its argument alone, and throws `Refused` where it cannot oblige. */
export type Seats = readonly Seat[];

export const OPEN: Seat = { kind: "open" };

/**
 * One line without control characters, which could move a terminal's cursor or reorder what follows. It is empty if
 * nothing in it can be seen.
 */
export function plainText(text: string): string {
  if (/^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u.test(text)) return "";
  return text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd")
    .trim();
}

export function plainName(name: string | undefined, most = MAX_NAME): string {
  return plainText([...plainText(name ?? "")].slice(0, most).join(""));
}

export function people(seats: Seats): SeatedPerson[] {
  return seats.filter((seat) => seat.kind === "person");
}

/** 0 if they have none. */
export function seatOf(seats: Seats, key: string): number {
  return seats.findIndex((seat) => seat.kind === "person" && seat.key === key) + 1;
}

export function openSeats(seats: Seats): number[] {
  return seats.flatMap(({ kind }, index) => (kind === "open" ? [index + 1] : []));
}

export function withPerson(seats: Seats, game: Speaker, key: string, name?: string, wanted?: number): Seats {
  const own = seatOf(seats, key);
  const others = without(seats, (person) => person.key === key);
  const seat = openSeat(others, wanted || own);
  const earlier = people(seats).find((person) => person.key === key)?.name;
  const unique = uniqueName(others, plainName(name) || earlier || say(game, "seating.player", { seat }));
  return others.with(seat - 1, { kind: "person", name: unique, key, wantsRematch: false });
}

export function withBot(seats: Seats, game: Speaker, wanted: number, bot: string): Seats {
  const others = seats[wanted - 1]?.kind === "bot" ? withoutBot(seats, wanted) : seats;
  const seat = openSeat(others, wanted);
  return others.with(seat - 1, { kind: "bot", name: uniqueName(others, say(game, "seating.bot", { seat })), bot });
}

export function withoutBot(seats: Seats, seat: number): Seats {
  if (seats[seat - 1]?.kind !== "bot") throw new Refused(phrase("seating.noBot"));
  return seats.with(seat - 1, OPEN);
}

export function without(seats: Seats, leaves: (person: SeatedPerson) => boolean): Seats {
  return seats.map((seat) => (seat.kind === "person" && leaves(seat) ? OPEN : seat));
}

/** For another match: nobody has voted, and nothing stands in for anyone. */
export function afresh(seats: Seats, game: Speaker): Seats {
  return seats.reduce((fresh, seat, index): Seats => {
    if (seat.kind === "bot") return seat.replaces === undefined ? fresh : withBot(fresh, game, index + 1, seat.bot);
    return fresh.with(index, seat.kind === "open" ? OPEN : { ...seat, wantsRematch: false });
  }, seats);
}

/** A smaller table loses its open seats first, then its bots. */
export function resized(seats: Seats, size: number): Seats {
  if (people(seats).length > size) throw new Refused(phrase("seating.seated", { count: people(seats).length }));
  const kept = [...seats];
  while (kept.length < size) kept.push(OPEN);
  while (kept.length > size) {
    const kind = openSeats(kept).length > 0 ? "open" : "bot";
    const last = kept.findLastIndex((seat) => seat.kind === kind);
    kept.splice(last, 1);
  }
  return kept;
}

function openSeat(seats: Seats, wanted: number): number {
  const open = openSeats(seats);
  if (open.length === 0) throw new Refused(phrase("seating.full"));
  if (wanted > seats.length) throw new Refused(phrase("seating.size", { count: seats.length }));
  if (wanted && !open.includes(wanted)) throw new Refused(phrase("seating.taken"));
  return wanted || open[0];
}

/** The log and the chat speak of players by name, so no two may share one. */
function uniqueName(seats: Seats, name: string): string {
  const taken = seats.map((seat) => seat.name?.toLowerCase());
  let unique = name;
  for (let n = 2; taken.includes(unique.toLowerCase()); n++) unique = `${plainName(name, MAX_NAME - 3)} ${n}`;
  return unique;
}

/** The one that was asked for, or else the first. */
export function botAmong(bots: string[], bot = bots[0]): string {
  if (bots.length === 0) throw new Refused(phrase("seating.noBots"));
  if (!bots.includes(bot)) throw new Refused(phrase("seating.bots", { bots }));
  return bot;
}
