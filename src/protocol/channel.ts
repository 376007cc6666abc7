import type { Pointer } from "../model/table.ts";
import { type Speaker, say } from "../model/wording.ts";
import {
  CLOSE,
  type ClientMessage,
  type Feature,
  MAX_MESSAGE,
  PROTOCOL,
  type Reply,
  type Request,
  type ServerMessage,
  type SnapshotMessage,
  type UpdateMessage,
} from "./messages.ts";

/** What we use of a WebSocket. The browser's and that of the package `ws` both fit. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: "open" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number; reason: string }) => void): void;
}

/** While it is `paused`, the server cannot store moves. A `closed` channel has given up for good. */
export type ChannelStatus = "connecting" | "open" | "paused" | "reconnecting" | "closed";

export interface ChannelOptions {
  token: string;
  wants: Feature[];
  dial(): Socket;
  onPointer(seat: number, pointer: Pointer): void;
  onState(message: SnapshotMessage | UpdateMessage): void;
  onStatus(): void;
  /** Whose phrases it refuses in, once the table has said. */
  game?(): Speaker;
}

const BEAT_MS = 1500;
/** After how many beats without a message a ping is sent, and after how many more without one the line counts as dead. */
const BEATS = { quiet: 3, unanswered: 4 };
const RETRY_MS = { first: 100, most: 2000 };
const FINAL_CODES: readonly number[] = Object.values(CLOSE);

/** 128 random bits, as text. */
export function makeToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A line to one table that outlives its sockets: every request gets its reply, and no update is skipped. */
export class Channel {
  status: ChannelStatus = "connecting";
  /** Why play is paused, or the last socket closed, if the server said. */
  problem: string | undefined;
  /** A request has been waiting for its reply for longer than a sound line takes. */
  isLagging = false;

  readonly #options: ChannelOptions;
  #socket: Socket | undefined;
  readonly #unanswered = new Map<string, { message: ClientMessage; resolve(reply: Reply): void }>();
  /** Keeps our ids apart from those of an earlier client with the same token. */
  readonly #idPrefix = makeToken().slice(0, 10);
  #requests = 0;
  /** Missing while we wait for a snapshot. */
  #seq: number | undefined;
  #silence = 0;
  /** The beats since something was sent that the server must answer. */
  #waited: number | undefined;
  #retryMs = RETRY_MS.first;
  #retry: ReturnType<typeof setTimeout> | undefined;
  readonly #pinger = setInterval(() => this.#ping(), BEAT_MS);

  constructor(options: ChannelOptions) {
    this.#options = options;
    this.#dial();
  }

  request(request: Request): Promise<Reply> {
    const id = `${this.#idPrefix}-${++this.#requests}`;
    const message = { ...request, id };
    if (this.status === "closed") return Promise.resolve(this.#givenUp(id));
    // The server would hang up on it, and again each time that it was resent.
    if (new TextEncoder().encode(JSON.stringify(message)).length > MAX_MESSAGE) {
      return Promise.resolve({ type: "reply", id, refusal: say(this.#options.game?.(), "session.tooMuch") });
    }
    return new Promise((resolve) => {
      this.#unanswered.set(id, { message, resolve });
      if (this.status === "open") this.#send(message);
    });
  }

  /** It is dropped if the line is down. */
  point(pointer: Pointer): void {
    if (this.status === "open") this.#send({ type: "point", ...pointer });
  }

  close(): void {
    clearInterval(this.#pinger);
    clearTimeout(this.#retry);
    this.#hangUp();
    for (const [id, { resolve }] of this.#unanswered) resolve(this.#givenUp(id));
    this.#unanswered.clear();
    this.#setStatus("closed");
  }

  #givenUp(id: string): Reply {
    return { type: "reply", id, refusal: this.problem ?? say(this.#options.game?.(), "session.closed") };
  }

  #dial(): void {
    const socket = this.#options.dial();
    this.#socket = socket;
    this.#waited = 0;
    socket.addEventListener("open", () => {
      const { token, wants } = this.#options;
      if (socket === this.#socket) this.#send({ type: "hello", protocol: PROTOCOL, token, wants });
    });
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(String(data)));
    });
    socket.addEventListener("close", ({ code, reason }) => {
      if (socket === this.#socket) this.#lost(code, reason);
    });
    // Every error is followed by a close.
    socket.addEventListener("error", () => {});
  }

  #receive(message: ServerMessage): void {
    [this.#silence, this.#waited] = [0, undefined];
    switch (message.type) {
      case "reply":
        this.#answer(message);
        break;
      case "snapshot":
        this.#advance(message);
        if (this.status !== "open" && this.status !== "closed") this.#resume();
        break;
      case "update":
        if (message.seq - 1 === this.#seq) this.#advance(message);
        else if (this.#seq !== undefined) this.#sync();
        break;
      case "pong":
        if (this.status === "open" && message.seq !== this.#seq) this.#sync();
        break;
      case "pointer":
        this.#options.onPointer(message.seat, message);
        break;
      case "error":
        if (!message.isPaused) break;
        this.problem = message.message;
        this.#setStatus("paused");
    }
    this.#setLagging(false);
  }

  #answer(reply: Reply): void {
    const asked = this.#unanswered.get(reply.id);
    if (!asked) return;
    if (reply.retry === undefined) {
      this.#unanswered.delete(reply.id);
      asked.resolve(reply);
    } else {
      setTimeout(() => this.status === "open" && this.#send(asked.message), reply.retry);
    }
  }

  #advance(message: SnapshotMessage | UpdateMessage): void {
    this.#seq = message.seq;
    this.#options.onState(message);
  }

  #sync(): void {
    this.#seq = undefined;
    this.#send({ type: "sync" });
  }

  #resume(): void {
    this.problem = undefined;
    this.#retryMs = RETRY_MS.first;
    for (const { message } of this.#unanswered.values()) this.#send(message);
    this.#setStatus("open");
  }

  /** A line that has gone dead may never close by itself. */
  #ping(): void {
    if (!this.#socket) return;
    if (this.#waited === undefined) {
      if (++this.#silence >= BEATS.quiet) this.#send({ type: "ping" });
    } else if (++this.#waited > BEATS.unanswered) this.#lost(0, "");
    else if (this.#waited > 1) this.#setLagging(this.#unanswered.size > 0);
  }

  #setLagging(isLagging: boolean): void {
    if (isLagging === this.isLagging) return;
    this.isLagging = isLagging;
    this.#options.onStatus();
  }

  #lost(code: number, reason: string): void {
    this.problem = reason || undefined;
    if (FINAL_CODES.includes(code)) {
      this.close();
      return;
    }
    this.#hangUp();
    // The jitter keeps a restarted server from meeting all its clients at once.
    this.#retry = setTimeout(() => this.#dial(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.most);
    this.#setStatus("reconnecting");
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#seq = undefined;
    socket?.close();
  }

  #send(message: ClientMessage): void {
    if (message.type !== "point") this.#waited ??= 0;
    this.#socket?.send(JSON.stringify(message));
  }

  #setStatus(status: ChannelStatus): void {
    this.status = status;
    this.#options.onStatus();
  }
}
