import { botsFor } from "../../bots/index.ts";
import type { RoomState, SeatInfo } from "../../protocol/room.ts";
import type { Gathering } from "./gathering.ts";
import { pollOf } from "./polls.ts";
import { keepingOf } from "./record.ts";
import { vacanciesFor } from "./reseating.ts";
import type { Seat } from "./seating.ts";
import { circleOf, isSeatKept } from "./seats.ts";

/** What the holder of `key` is told of the people at a table. It has no key of anyone's. */
export function roomStateFor(table: Gathering, key: string, edition: number): RoomState {
  const { listed, status, match, seats, host, rules, notes, removed } = table.record;
  const { play } = table;
  const seat = table.seatOf(key);
  const vacancies = play && !seat && !removed?.includes(key) ? vacanciesFor(circleOf(table, key)) : [];
  return {
    listed,
    status,
    match,
    seat,
    seats: seats.map((taken) => infoOf(taken, table)),
    watchers: watchersAt(table),
    bots: botsFor(table.game),
    edition: edition || undefined,
    host: host === undefined ? host : { seat: table.seatOf(host), isYou: host === key, keepsSeat: isSeatKept(table) },
    rules,
    timeLeft: play && rules?.clock ? seats.map((_, index) => play.turnClock.left(index + 1)) : undefined,
    vacancies: vacancies.length > 0 ? vacancies : undefined,
    poll: pollOf(table),
    keeping: keepingOf(table.services),
    rating: notes?.ratings?.[seat],
  };
}

export function watchersAt(table: Gathering): number {
  return [...table.presence.visits].filter(({ key }) => !table.seatOf(key)).length;
}

function infoOf(seat: Seat, { presence, isGone }: Gathering): SeatInfo {
  if (seat.kind === "open") return { kind: "open" };
  const { name } = seat;
  if (seat.kind === "bot") return { kind: "bot", name, bot: seat.bot, isStandIn: "replaces" in seat || undefined };
  const { key, wantsRematch } = seat;
  return { kind: "person", name, connected: presence.has(key), wantsRematch, isGone: isGone(seat) || undefined };
}
