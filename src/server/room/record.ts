import { hash } from "node:crypto";
import type { Settings } from "../../compiler/index.ts";
import type { ChatLine, HouseRules, Keeping, RoomState, TableListing } from "../../protocol/room.ts";
import type { MatchNotes } from "../../simulate/playtests/notes.ts";
import { DAY } from "../limits.ts";
import type { Terms } from "../services.ts";
import type { Summary } from "../store/tables.ts";
import { openSeats, people, type Seats } from "./seating.ts";

/** What the store keeps of a table, as JSON. Every later release must read it, so it only ever gains optional fields. */
export interface RoomRecord extends Pick<RoomState, "listed" | "status" | "match"> {
  /** The game's name, so that the lobby need not compile it. */
  title: string;
  set: Settings["set"];
  /** There are as many players as seats. */
  seats: Seats;
  chat: readonly ChatLine[];
  usedAt: number;
  /** For a table that `tt serve` opened: the file and flags that it was opened with. */
  servedAs?: string;
  /** The key of whoever opened it, and whether the last open seat is kept for them. */
  host?: string;
  keepsSeat?: boolean;
  /** The keys of those whom the host has removed. */
  removed?: readonly string[];
  rules?: HouseRules;
  /** Of the current match. */
  notes?: MatchNotes;
}

/** Only the hash of a token is kept, so a copy of the store gives nobody a seat. */
export function keyOf(token: string): string {
  return hash("sha256", token, "base64url");
}

export function settingsOf({ seats, set }: RoomRecord): Settings {
  return { players: seats.length, set };
}

export function summaryOf(record: RoomRecord, awaited: readonly number[] = []): Summary {
  const { match, listed, status, seats, servedAs, usedAt } = record;
  const isEmpty = status === "waiting" && people(seats).length === 0;
  return {
    match,
    isListed: listed && status !== "over",
    idle: servedAs ? "inUse" : status === "over" ? "over" : isEmpty ? "empty" : "inUse",
    awaited: awaited.reduce((bits, seat) => bits | (1 << seat), 0),
    usedAt,
  };
}

export function listingOf(id: string, { title, status, seats }: RoomRecord): TableListing {
  const names = seats.flatMap((seat) => (seat.kind === "open" ? [] : [seat.name]));
  return { id, game: title, status, seats: seats.length, open: openSeats(seats).length, names };
}

export function keepingOf({ isLasting, limits: { keep } }: Terms): Keeping | undefined {
  if (!isLasting || keep === 0) return undefined;
  return Number.isFinite(keep) ? { days: keep / DAY } : {};
}
