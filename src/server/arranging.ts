import { botNames } from "../bots/index.ts";
import type { Settings } from "../compiler/index.ts";
import { phrase, type Speaker } from "../model/wording.ts";
import type { Request } from "../protocol/messages.ts";
import type { ChatLine, RoomState } from "../protocol/room.ts";
import type { Game } from "../runtime/index.ts";
import { Refused } from "./refused.ts";
import { openSeats, people, resized, type Seats, seatOf, withBot, without, withoutBot, withPerson } from "./seating.ts";

/** What is settled before a match starts. There are as many players as seats. */
export interface RoomSetup {
  listed: boolean;
  set: Settings["set"];
  seats: Seats;
}

/** What the store keeps of a table, as JSON. Every later release must read it, so it only ever gains optional fields. */
export interface RoomRecord extends RoomSetup, Pick<RoomState, "status" | "match"> {
  /** The game's name, so that the lobby need not compile it. */
  title: string;
  chat: readonly ChatLine[];
  usedAt: number;
  /** For a table that the host opened: the file and flags that it was opened with. */
  servedAs?: string;
}

export type ArrangingRequest = Extract<Request, { type: "sit" | "stand" | "configure" | "addBot" | "removeBot" }>;

export function settingsOf({ seats, set }: RoomSetup): Settings {
  return { players: seats.length, set };
}

/** Nobody takes turns in free play, so a bot would do nothing there. */
export function botsFor(game: Game): string[] {
  return game.info.free ? [] : botNames(game);
}

/** What a request by the holder of `key` would change. `build` compiles the table's game, and throws if it cannot. */
export function rearranged(
  table: RoomSetup,
  game: Speaker,
  key: string,
  request: ArrangingRequest,
  build: (settings: Settings) => Game,
): Partial<RoomSetup> {
  const { seats } = table;
  if (request.type === "sit") return { seats: withPerson(seats, game, key, request.name, request.seat) };
  if (request.type === "stand") return { seats: without(seats, (person) => person.key === key) };
  if (people(seats).length > 0 && !seatOf(seats, key)) throw new Refused(phrase("seating.sitFirst"));
  if (request.type === "removeBot") return { seats: withoutBot(seats, request.seat) };
  if (request.type === "addBot") {
    const bots = botsFor(build(settingsOf(table)));
    const { bot = bots[0], seat } = request;
    if (bots.length === 0) throw new Refused(phrase("seating.noBots"));
    if (!bots.includes(bot)) throw new Refused(phrase("seating.bots", { bots }));
    return { seats: (seat ? [seat] : openSeats(seats)).reduce((filled, at) => withBot(filled, game, at, bot), seats) };
  }
  const { listed = table.listed, players = seats.length } = request;
  const set = { ...table.set, ...request.set };
  build({ players, set });
  return { listed, set, seats: resized(seats, players) };
}
