import { createHash, randomBytes } from "node:crypto";
import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import { phrase, type Speaker } from "../model/wording.ts";
import {
  type Answers,
  CLOSE,
  type ClientMessage,
  PROTOCOL,
  type Request,
  type ServerMessage,
} from "../protocol/messages.ts";
import { parseObject } from "../session/save.ts";
import { Feed } from "./feed.ts";
import { TokenBucket } from "./limits.ts";
import { readMessage } from "./parse.ts";
import type { Visitor } from "./presence.ts";
import { Refused, refusalFor } from "./refused.ts";
import type { Room } from "./room.ts";
import type { Services } from "./services.ts";
import type { Store } from "./store.ts";

/** What each message takes from a socket's allowance, where that is more than 1. */
const COSTS = new Map<unknown, number>(Object.entries({ sync: 20, chat: 20, hint: 100 }));
/** How many messages in a row may be over the limit before the socket is closed. */
const MOST_EXCESS = 1000;
const ROUND_TRIPS_KEPT = 3;
/** A close frame has room for 123 bytes of reason, and a longer one throws. */
const REASON_BYTES = 123;

export function hangUp(socket: WebSocket, code: number, reason: string): void {
  const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(REASON_BYTES));
  socket.close(code, reason.slice(0, read));
}

/** One socket at one table: it checks and paces what comes in, and sends nothing until it is stored. */
export class Connection implements Visitor {
  key = "";
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  readonly #room: Room;
  readonly #requests: RequestLedger;
  readonly #services: Services;
  readonly #feed = new Feed();
  readonly #messages: TokenBucket;
  readonly #work: TokenBucket;
  #excess = 0;
  #mayRace = true;
  /** The game that the visitor was last shown. */
  #game: Speaker;
  #roundTrips: number[] = [];
  #ping: { nonce: Buffer; at: number } | undefined;
  #heardAt = performance.now();

  constructor(socket: WebSocket, stream: Writable, room: Room, requests: RequestLedger, services: Services) {
    this.#socket = socket;
    this.#stream = stream;
    this.#room = room;
    this.#requests = requests;
    this.#services = services;
    this.#messages = new TokenBucket(services.limits.requests);
    this.#work = new TokenBucket(services.limits.work);
    const heartbeat = setInterval(() => this.#beat(), services.limits.heartbeat);
    socket.on("message", (data, isBinary) => this.#receive(isBinary ? undefined : parseObject(String(data))));
    socket.on("ping", () => this.#pace(1));
    socket.on("pong", (nonce) => this.#ponged(nonce));
    socket.on("close", () => {
      clearInterval(heartbeat);
      if (this.key) room.leave(this);
    });
    this.#beat();
  }

  get lag(): number {
    return Math.max(0, ...this.#roundTrips);
  }

  refresh(): void {
    try {
      const state = this.#room.stateFor(this);
      const news = this.#feed.next(state);
      this.#game = state.game;
      this.#mayRace = state.game.hasRaces;
      if (news) this.#write(news);
    } catch (error) {
      this.dismiss(refusalFor(error, this.#services.report).message);
    }
  }

  dismiss(why: string): void {
    hangUp(this.#socket, CLOSE.noTable, why);
  }

  async #receive(data: Record<string, unknown> | undefined): Promise<void> {
    // Messages go on arriving while a socket closes.
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (!this.key) return this.#greet(data);
    this.#heardAt = performance.now();
    const id = typeof data?.id === "string" ? data.id : undefined;
    const retry = this.#pace(COSTS.get(data?.type) ?? 1) || undefined;
    try {
      if (retry) throw new Refused(phrase("session.tooFast"));
      const obeyed = this.#obey(readMessage(data));
      this.#work.charge(performance.now() - this.#heardAt);
      await obeyed;
    } catch (error) {
      const message = refusalFor(error, this.#services.report).wordedFor(this.#game);
      this.#send(id === undefined ? { type: "error", message } : { type: "reply", id, refusal: message, retry });
    }
  }

  #greet(data: Record<string, unknown> | undefined): void {
    let code: number = CLOSE.malformed;
    try {
      if (data?.type !== "hello") throw new Refused('The first message must be a "hello".');
      if (typeof data.protocol === "number" && data.protocol !== PROTOCOL) {
        code = CLOSE.version;
        const older = data.protocol < PROTOCOL ? "Reload the page, or update tt" : "Its host must update tt";
        throw new Refused(`The server speaks protocol ${PROTOCOL}, not ${data.protocol}. ${older}.`);
      }
      readMessage(data);
      code = CLOSE.limit;
      // Only the hash is kept, so a copy of the store gives nobody a seat.
      this.key = createHash("sha256").update(String(data.token)).digest("base64url");
      this.#room.enter(this);
    } catch (error) {
      hangUp(this.#socket, code, refusalFor(error, this.#services.report).message);
    }
  }

  async #obey(message: ClientMessage): Promise<void> {
    const { store } = this.#services;
    if (message.type === "hello") throw new Refused("You have said hello already.");
    if (message.type === "ping") {
      store.whenStored(() => this.#write(JSON.stringify({ type: "pong", seq: this.#feed.seq })));
    } else if (message.type === "sync") {
      this.#feed.restart();
      store.whenStored(() => this.refresh());
    } else {
      const request: Request & { id: string } = message;
      this.#send({ type: "reply", id: request.id, ...(await this.#requests.answerOnce(this.#room, this, request)) });
    }
  }

  /** Gives 0, or how long the client must wait. */
  #pace(cost: number): number {
    const wait = this.#work.spend(0) || this.#messages.spend(cost);
    this.#excess = wait ? this.#excess + 1 : 0;
    if (this.#excess > MOST_EXCESS) hangUp(this.#socket, CLOSE.limit, "Too many messages.");
    return wait;
  }

  #beat(): void {
    const at = performance.now();
    const [quiet, { silence }] = [at - this.#heardAt, this.#services.limits];
    if (quiet > silence) this.#socket.terminate();
    // Only races need the round trip. Otherwise a ping just asks whether a quiet line is still there.
    if (this.#ping || (!this.#mayRace && quiet < silence / 3)) return;
    this.#ping = { nonce: randomBytes(4), at };
    this.#socket.ping(this.#ping.nonce);
  }

  #ponged(nonce: Buffer): void {
    if (!this.#ping?.nonce.equals(nonce)) {
      this.#pace(1);
      return;
    }
    const now = performance.now();
    this.#roundTrips = [...this.#roundTrips, now - this.#ping.at].slice(-ROUND_TRIPS_KEPT);
    this.#ping = undefined;
    // A socket that never says hello counts as silent.
    if (this.key) this.#heardAt = now;
  }

  #send(message: ServerMessage): void {
    const json = JSON.stringify(message);
    this.#services.store.whenStored(() => this.#write(json));
  }

  #write(json: string): void {
    if (this.#socket.bufferedAmount > this.#services.limits.backlogBytes) this.#socket.terminate();
    // An update and its reply leave in one write, which is the dearest part of a move.
    this.#stream.cork();
    this.#socket.send(json);
    process.nextTick(() => this.#stream.uncork());
  }
}

/** These do no harm when repeated. */
const REPEATABLE: readonly Request["type"][] = ["offer", "moves", "history", "hint", "proceed"];

/** Carries out each request once, however often and on however many sockets it is sent, across restarts too. */
export class RequestLedger {
  readonly #store: Store;
  /** Requests that have no answer yet, such as a call in a race that is still being judged. */
  readonly #underWay = new Map<string, Promise<Answers>>();

  constructor(store: Store) {
    this.#store = store;
  }

  async answerOnce(room: Room, visitor: Visitor, request: Request & { id: string }): Promise<Answers> {
    if (REPEATABLE.includes(request.type)) return room.answer(visitor, request);
    const mark = JSON.stringify([visitor.key.slice(0, 16), request.id]);
    const earlier = this.#underWay.get(room.id + mark);
    if (earlier) return earlier;
    if (this.#store.isDone(room.id, mark)) return {};

    const answer = room.answer(visitor, request);
    this.#underWay.set(room.id + mark, answer);
    try {
      await answer;
      // No other event comes between the change and its mark, so they are stored in one transaction.
      this.#store.markDone(room.id, mark);
      return {};
    } finally {
      this.#underWay.delete(room.id + mark);
    }
  }
}
