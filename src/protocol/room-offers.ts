// What a visitor may do about the people at a table, for any screen.
import type { Refusal } from "../model/table.ts";
import { say } from "../model/wording.ts";
import type { RemoteTable } from "./remote-table.ts";
import type { RoomState } from "./room.ts";

export interface RoomOffer {
  label: string;
  run(): Promise<Refusal>;
}

/** The open poll in words, with this visitor's ways to answer it. */
export function pollOffers(table: RemoteTable): { question: string; offers: RoomOffer[] } | undefined {
  const { room, game } = table;
  if (!room?.poll) return undefined;
  const { motion, by, awaited } = room.poll;
  const answer = (key: "agree" | "refuse" | "withdraw"): RoomOffer => ({
    label: say(game, `seating.${key}`),
    run: () => table.vote(key === "agree"),
  });
  if (awaited.includes(room.seat)) {
    const question = say(game, motion === "undo" ? "seating.asksUndo" : "seating.asksEnd", { who: nameAt(room, by) });
    return { question, offers: [answer("agree"), answer("refuse")] };
  }
  const question = say(game, "seating.awaitingConsent", { names: awaited.map((seat) => nameAt(room, seat)) });
  return { question, offers: by === room.seat ? [answer("withdraw")] : [] };
}

/** What may be done with somebody else's seat in a match. */
export function seatOffers(table: RemoteTable, seat: number): RoomOffer[] {
  const { room, game } = table;
  if (!room || seat === room.seat || (!room.seat && !room.host?.isYou)) return [];
  const taken = room.seats[seat - 1];
  const who = taken.kind === "open" ? { typed: table.state().view.players[seat - 1].name } : nameAt(room, seat);
  const mayHaveBot = room.seat > 0 && room.bots.length > 0 && room.status === "playing";
  const bot = mayHaveBot ? [{ label: say(game, "seating.giveToBot", { who }), run: () => table.addBot(seat) }] : [];
  const opening = say(game, "seating.openToOthers", { who });
  if (taken.kind === "open") return bot;
  if (taken.kind === "bot")
    return taken.isStandIn && room.seat ? [{ label: opening, run: () => table.removeBot(seat) }] : [];
  if (taken.isGone) return [...bot, { label: opening, run: () => table.vacate(seat) }];
  return room.host?.isYou ? [{ label: say(game, "seating.removePlayer", { who }), run: () => table.vacate(seat) }] : [];
}

/** The ways out of a match, for someone who has a seat in it. */
export function exitOffers(table: RemoteTable): { end?: RoomOffer; leave?: RoomOffer } {
  const { room, game } = table;
  if (!room?.seat) return {};
  const end = { label: say(game, "seating.endGame"), run: () => table.end() };
  return {
    end: room.status === "playing" ? end : undefined,
    leave: { label: say(game, "seating.leaveTable"), run: () => table.leave() },
  };
}

function nameAt({ seats }: RoomState, seat: number): { typed: string } {
  const taken = seats[seat - 1];
  return { typed: taken.kind === "open" ? "" : taken.name };
}
