// How a table's seats change hands: on request, for a rematch, and when people stay away.

import { botsFor } from "../../bots/index.ts";
import { phrase } from "../../model/wording.ts";
import { Refused } from "../refused.ts";
import { type ArrangingRequest, rearranged } from "./arranging.ts";
import type { Gathering } from "./gathering.ts";
import { carryIfAgreed } from "./polls.ts";
import type { RoomRecord } from "./record.ts";
import { type Circle, reseated } from "./reseating.ts";
import { afresh, openSeats, people, seatOf, without } from "./seating.ts";

export function circleOf({ game, record, isGone }: Gathering, key: string): Circle {
  return { game: game.info, seats: record.seats, bots: botsFor(game), isOver: record.status === "over", key, isGone };
}

/** The last open seat is kept for a host who wants it, until they have long been away. */
export function isSeatKept({ record: { host, keepsSeat, status, seats }, isGone }: Gathering): boolean {
  return !!keepsSeat && host !== undefined && status === "waiting" && !seatOf(seats, host) && !isGone({ key: host });
}

export function keepSeat(table: Gathering, key: string, keepsSeat: boolean): void {
  if (key !== table.record.host) throw new Refused(phrase("seating.hostOnly"));
  table.save({ keepsSeat });
}

export function seat(table: Gathering, key: string, request: ArrangingRequest): void {
  const { record, game, play } = table;
  if (request.type === "sit" && record.removed?.includes(key)) throw new Refused(phrase("seating.removed"));
  const changes = request.type === "vacate" ? vacating(table, key, request.seat) : handingOver(table, key, request);
  if (!play) {
    const arranged = rearranged(record, game.info, key, request, (settings) => table.build(settings));
    const isFilled = openSeats(arranged.seats ?? record.seats).length === 0;
    if (isFilled && key !== record.host && isSeatKept(table)) throw new Refused(phrase("seating.keptForHost"));
    table.arrange({ ...changes, ...arranged });
    return;
  }
  const { seats, notice } = reseated(circleOf(table, key), request) ?? {};
  if (!seats || notice === undefined) return;
  table.save({ ...changes, seats });
  table.announce(notice);
  if (record.status === "playing") table.note({ names: seats.map(({ name = "" }) => name) });
  play.reseat(seats);
  settleSeats(table);
}

/** Any player may open the seat of someone who is gone. The host may open anyone's, and so removes them. */
function vacating(table: Gathering, key: string, seat: number): Partial<RoomRecord> {
  const { seats, host, removed = [] } = table.record;
  const person = seats[seat - 1];
  if (key !== host && !seatOf(seats, key)) throw new Refused(phrase("seating.sitFirst"));
  if (person?.kind !== "person") throw new Refused(phrase("seating.nobodyThere"));
  if (table.isGone(person)) return person.key === host ? { host: key } : {};
  if (key !== host) throw new Refused(phrase("seating.stillHere", { who: table.nameAt(seat) }));
  return person.key === key ? {} : { removed: [...removed, person.key] };
}

/** A host who stands up needs no seat kept, and one who leaves hands the table to the next player. */
function handingOver({ record }: Gathering, key: string, { type }: ArrangingRequest): Partial<RoomRecord> {
  if (key !== record.host || (type !== "stand" && type !== "leave")) return {};
  const next = people(record.seats).find((person) => person.key !== key);
  return { keepsSeat: false, host: type === "leave" ? next?.key : key };
}

export function voteForRematch(table: Gathering, key: string): void {
  const { seats } = table.record;
  const { free } = table.started.session.game.info;
  if (people(seats).length > 0 && !seatOf(seats, key)) throw new Refused(phrase("seating.playersOnly"));
  if (!table.hasEnded && !free) throw new Refused(phrase("session.notOver"));
  const voted = seats.map((seat) =>
    seat.kind === "person" && seat.key === key ? { ...seat, wantsRematch: true } : seat,
  );
  table.save({ seats: voted });
  rematchIfAgreed(table);
}

/** Stops waiting for those who have gone. */
export function settleSeats(table: Gathering): void {
  const { status, seats } = table.record;
  if (status === "waiting" && people(seats).some(table.isGone)) table.save({ seats: without(seats, table.isGone) });
  else if (people(seats).some((person) => person.wantsRematch && !table.isGone(person))) rematchIfAgreed(table);
  carryIfAgreed(table);
}

/** After the end, those who have gone lose their seats. A free table is cleared only if all agree. */
function rematchIfAgreed(table: Gathering): void {
  const seats = without(table.record.seats, (person) => table.hasEnded && table.isGone(person));
  if (people(seats).every(({ wantsRematch }) => wantsRematch)) table.arrange({ seats: afresh(seats, table.game.info) });
}
