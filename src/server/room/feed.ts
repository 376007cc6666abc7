import { hash } from "node:crypto";
import type { GameInfo } from "../../model/game-info.ts";
import type { SeatPosition } from "../../model/table.ts";
import { type Feature, type LogPage, PROTOCOL, type UpdateMessage } from "../../protocol/messages.ts";
import { patchBetween } from "../../protocol/patch.ts";
import type { ChatLine, RoomState } from "../../protocol/room.ts";
import type { LogReader } from "../../session/index.ts";

/** A page has at least this many entries, and begins with a move. */
const PAGE = 100;
/** A shorter position is sent whole, since working its patch out would cost more than it saves. */
const WORTH_PATCHING = 4000;

/** All that one visitor may know of a table, and the only thing that is ever sent unasked, but for pointers. */
export interface VisitorState {
  game: GameInfo;
  room: RoomState;
  chat: readonly ChatLine[];
  position?: SeatPosition;
  log?: LogReader;
  /** Stays the same for as long as the log only grows. */
  era?: object;
}

interface Sent extends Pick<VisitorState, "game" | "era"> {
  seat: number;
  /** These two are digests, or the JSON that a patch needs. Thousands of views as objects would keep the garbage collector busy. */
  room: string;
  position: string | undefined;
  isKept: boolean;
  logged: number;
  lastChat: ChatLine | undefined;
}

/** Turns a visitor's successive states into one socket's snapshots and updates. */
export class Feed {
  seq: number;
  readonly #wants: readonly Feature[];
  #sent: Sent | undefined;

  /** `seq` is the last that the socket was sent. */
  constructor(seq: number, wants: readonly Feature[]) {
    this.seq = seq;
    this.#wants = wants;
  }

  /** Makes the next message a snapshot. */
  restart(): void {
    this.#sent = undefined;
  }

  /** The message as JSON, or nothing if the visitor would learn nothing from it. */
  next({ game, room, chat, position, log, era }: VisitorState): string | undefined {
    const json = position && JSON.stringify(position);
    const isKept = this.#wants.includes("patches") && (json?.length ?? 0) >= WORTH_PATCHING;
    const before = this.#sent;
    const now: Sent = {
      game,
      era,
      seat: room.seat,
      room: digest(JSON.stringify(room)),
      position: isKept ? json : json && digest(json),
      isKept,
      logged: log?.length ?? 0,
      lastChat: chat.at(-1),
    };
    this.#sent = now;

    if (!before || before.game !== game || before.era !== era || before.seat !== room.seat) {
      const head = { type: "snapshot", protocol: PROTOCOL, seq: ++this.seq };
      return joined({ ...head, game, room, ...this.pageOf(log), chat }, json);
    }
    const news: Partial<UpdateMessage> = {};
    const hasMoved = now.position !== before.position;
    if (now.room !== before.room) news.room = room;
    if (now.logged > before.logged) news.log = log?.read(before.logged, now.logged);
    if (now.lastChat !== before.lastChat) news.chat = chat.slice(before.lastChat && chat.indexOf(before.lastChat) + 1);
    if (hasMoved && before.isKept) news.patch = patchBetween(JSON.parse(before.position as string), position);
    if (!hasMoved && Object.keys(news).length === 0) return undefined;
    return joined({ type: "update", seq: ++this.seq, ...news }, hasMoved && !news.patch ? json : undefined);
  }

  /** As much of the log as the visitor wants. */
  pageOf(log: LogReader | undefined): LogPage {
    let start = log && this.#wants.includes("pages") ? Math.max(0, log.length - PAGE) : 0;
    const least = Math.max(0, start - PAGE);
    while (start > least && !log?.event(start).first) start--;
    return { log: log?.read(start, log.length) ?? [], ...(start > 0 && { logStart: start }) };
  }
}

function digest(json: string): string {
  return hash("sha256", json, "base64");
}

/** The position is most of a message, and is JSON already. */
function joined(message: object, position: string | undefined): string {
  const json = JSON.stringify(message);
  return position ? `${json.slice(0, -1)},"position":${position}}` : json;
}
