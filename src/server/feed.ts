import { hash } from "node:crypto";
import type { GameInfo } from "../model/game-info.ts";
import type { SeatState } from "../model/table.ts";
import { PROTOCOL, type SnapshotMessage, type UpdateMessage } from "../protocol/messages.ts";
import type { ChatLine, RoomState } from "../protocol/room.ts";

/** All that one visitor may know of a table, and the only thing that is ever sent unasked. */
export interface VisitorState {
  game: GameInfo;
  room: RoomState;
  chat: readonly ChatLine[];
  state?: SeatState;
  /** Stays the same for as long as the log only grows. */
  era?: object;
}

interface Sent extends Pick<VisitorState, "game" | "era"> {
  seat: number;
  /** `room` and `position` are digests: thousands of whole views, each kept for a second, would keep the garbage collector busy. */
  room: string;
  position: string | undefined;
  logged: number;
  lastChat: ChatLine | undefined;
}

/** Turns a visitor's successive states into one socket's snapshots and updates. */
export class Feed {
  seq = 0;
  #sent: Sent | undefined;

  /** Makes the next message a snapshot. */
  restart(): void {
    this.#sent = undefined;
  }

  /** The message as JSON, or nothing if the visitor would learn nothing from it. */
  next({ game, room, chat, state, era }: VisitorState): string | undefined {
    const { game: _, log = [], ...rest } = state ?? {};
    const position = state && JSON.stringify(rest);
    const before = this.#sent;
    const now: Sent = {
      game,
      era,
      seat: room.seat,
      room: digest(JSON.stringify(room)),
      position: position && digest(position),
      logged: log.length,
      lastChat: chat.at(-1),
    };
    this.#sent = now;

    if (!before || before.game !== game || before.era !== era || before.seat !== room.seat) {
      const head = { type: "snapshot", protocol: PROTOCOL, seq: ++this.seq } as const;
      return joined({ ...head, game, room, log: [...log], chat: [...chat] }, position);
    }
    const news: Partial<UpdateMessage> = {};
    if (now.room !== before.room) news.room = room;
    if (now.logged > before.logged) news.log = log.slice(before.logged);
    if (now.lastChat !== before.lastChat) news.chat = chat.slice(before.lastChat && chat.indexOf(before.lastChat) + 1);
    const moved = now.position === before.position ? undefined : position;
    if (!moved && Object.keys(news).length === 0) return undefined;
    return joined({ type: "update", seq: ++this.seq, ...news }, moved);
  }
}

function digest(json: string): string {
  return hash("sha256", json, "base64");
}

/** The position is most of a message, and is JSON already. */
function joined(message: SnapshotMessage | UpdateMessage, position: string | undefined): string {
  const json = JSON.stringify(message);
  return position ? `${json.slice(0, -1)},"position":${position}}` : json;
}
