import { botsFor } from "../../bots/index.ts";
import type { Settings } from "../../compiler/index.ts";
import { phrase, type Speaker } from "../../model/wording.ts";
import type { RequestOf } from "../../protocol/messages.ts";
import type { Game } from "../../runtime/index.ts";
import { Refused } from "../refused.ts";
import { type RoomRecord, settingsOf } from "./record.ts";
import { botAmong, openSeats, people, resized, seatOf, withBot, without, withoutBot, withPerson } from "./seating.ts";

export type ArrangingRequest = RequestOf<"sit" | "stand" | "leave" | "vacate" | "configure" | "addBot" | "removeBot">;

/** What a request by the holder of `key` would change before the start. `build` compiles the table's game, and throws if it cannot. */
export function rearranged(
  table: RoomRecord,
  game: Speaker,
  key: string,
  request: ArrangingRequest,
  build: (settings: Settings) => Game,
): Partial<RoomRecord> {
  const { seats } = table;
  if (request.type === "sit") return { seats: withPerson(seats, game, key, request.name, request.seat) };
  if (request.type === "stand" || request.type === "leave")
    return { seats: without(seats, (person) => person.key === key) };
  if (request.type === "vacate") return { seats: without(seats, (person) => person === seats[request.seat - 1]) };
  if (people(seats).length > 0 && !seatOf(seats, key) && key !== table.host)
    throw new Refused(phrase("seating.sitFirst"));
  if (request.type === "removeBot") return { seats: withoutBot(seats, request.seat) };
  if (request.type === "addBot") {
    const { seat } = request;
    const bot = botAmong(botsFor(build(settingsOf(table))), request.bot);
    return { seats: (seat ? [seat] : openSeats(seats)).reduce((filled, at) => withBot(filled, game, at, bot), seats) };
  }
  const { listed = table.listed, players = seats.length } = request;
  const set = { ...table.set, ...request.set };
  build({ players, set });
  return { listed, set, seats: resized(seats, players) };
}
