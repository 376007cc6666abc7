import { randomBytes } from "node:crypto";
import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import { say } from "../../model/wording.ts";
import { CLOSE, type Hello, PROTOCOL, type ServerMessage } from "../../protocol/messages.ts";
import { parseObject } from "../../session/save.ts";
import { TokenBucket } from "../limits.ts";
import { Refused, refusalFor } from "../refused.ts";
import { keyOf } from "../room/record.ts";
import type { Services } from "../services.ts";
import { readMessage } from "./parse.ts";
import { type Finder, Tether } from "./tether.ts";

/** What each message takes from a socket's allowance, where that is more than 1. */
const COSTS = new Map<unknown, number>(Object.entries({ sync: 20, chat: 20, remark: 20, undo: 10, hint: 100 }));
/** How many messages in a row may be over the limit before the socket is closed. */
const MOST_EXCESS = 1000;
const ROUND_TRIPS_KEPT = 3;
/** A close frame has room for 123 bytes of reason, and a longer one throws. */
const REASON_BYTES = 123;

export function hangUp(socket: WebSocket, code: number, reason: string): void {
  const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(REASON_BYTES));
  socket.close(code, reason.slice(0, read));
}

/** One socket: it checks and paces what comes in, and times the line. */
export class Connection {
  /** It is there once the client has said hello. */
  tether: Tether | undefined;
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  readonly #table: string;
  readonly #finder: Finder;
  readonly #services: Services;
  readonly #messages: TokenBucket;
  #excess = 0;
  #roundTrips: number[] = [];
  #ping: { nonce: Buffer; at: number } | undefined;
  #heardAt = performance.now();

  constructor(socket: WebSocket, stream: Writable, table: string, finder: Finder, services: Services) {
    this.#socket = socket;
    this.#stream = stream;
    this.#table = table;
    this.#finder = finder;
    this.#services = services;
    this.#messages = new TokenBucket(services.limits.requests);
    const heartbeat = setInterval(() => this.#beat(), services.limits.heartbeat);
    socket.on("message", (data, isBinary) => this.#receive(isBinary ? undefined : parseObject(String(data))));
    socket.on("ping", () => this.#pace(1));
    socket.on("pong", (nonce) => this.#ponged(nonce));
    socket.on("close", () => {
      clearInterval(heartbeat);
      this.tether?.close();
    });
    this.#beat();
  }

  #receive(data: Record<string, unknown> | undefined): void {
    // Messages go on arriving while a socket closes.
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.tether) this.#pass(data, this.tether);
    else this.#greet(data);
  }

  #pass(data: Record<string, unknown> | undefined, tether: Tether): void {
    this.#heardAt = performance.now();
    const id = typeof data?.id === "string" ? data.id : undefined;
    const retry = this.#pace(COSTS.get(data?.type) ?? 1) || undefined;
    try {
      if (retry) throw new Refused(say(undefined, "session.tooFast"));
      const message = readMessage(data);
      if (message.type === "hello") throw new Refused("You have said hello already.");
      tether.send(message);
    } catch (error) {
      const { message } = refusalFor(error, this.#services.report);
      const answer: ServerMessage =
        id === undefined ? { type: "error", message } : { type: "reply", id, refusal: message, retry };
      this.#write(JSON.stringify(answer));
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
      const { token, wants = [] } = readMessage(data) as Hello;
      this.tether = new Tether({ table: this.#table, key: keyOf(token), wants }, this.#finder, {
        write: (json) => this.#write(json),
        hangUp: (closing, reason) => hangUp(this.#socket, closing, reason),
        lag: () => Math.max(0, ...this.#roundTrips),
        report: this.#services.report,
      });
    } catch (error) {
      hangUp(this.#socket, code, refusalFor(error, this.#services.report).message);
    }
  }

  /** Gives 0, or how long the client must wait. */
  #pace(cost: number): number {
    const wait = this.#messages.spend(cost);
    this.#excess = wait ? this.#excess + 1 : 0;
    if (this.#excess > MOST_EXCESS) hangUp(this.#socket, CLOSE.limit, "Too many messages.");
    return wait;
  }

  #beat(): void {
    const at = performance.now();
    const [quiet, { silence }] = [at - this.#heardAt, this.#services.limits];
    if (quiet > silence) this.#socket.terminate();
    // Only races need the round trip. Otherwise a ping just asks whether a quiet line is still there.
    if (this.#ping || (this.tether?.mayRace === false && quiet < silence / 3)) return;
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
    this.tether?.tellLag();
    // A socket that never says hello counts as silent.
    if (this.tether) this.#heardAt = now;
  }

  #write(json: string): void {
    if (this.#socket.bufferedAmount > this.#services.limits.backlogBytes) this.#socket.terminate();
    // An update and its reply leave in one write, which is the dearest part of a move.
    this.#stream.cork();
    this.#socket.send(json);
    process.nextTick(() => this.#stream.uncork());
  }
}
