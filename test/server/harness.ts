import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { readGame } from "../../src/host/files.ts";
import { makeToken } from "../../src/protocol/channel.ts";
import { RemoteTable } from "../../src/protocol/remote-table.ts";
import { parseLink } from "../../src/protocol/routes.ts";
import { startServer } from "../../src/server/index.ts";

export const ENDLESS = { perSecond: 1e6, burst: 1e6 };

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "tt-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function gameFile(text, folder = scratch()) {
  writeFileSync(join(folder, "game.yaml"), text);
  return join(folder, "game.yaml");
}

export function eventually(check) {
  return expect.poll(check, { timeout: 30_000, interval: 5 });
}

/** A server in this process, whose games are called `0`, `1` and so on. Its errors fail the test unless taken. */
export async function host(files, { limits = {}, port = 0, ...options } = {}) {
  const games = await Promise.all([files].flat().map((file) => readGame(file)));
  const errors = [];
  const server = await startServer({
    offerings: games.map(({ source }, id) => ({
      id: `${id}`,
      game: { path: resolve(source.file), source },
      settings: {},
    })),
    host: "127.0.0.1",
    ports: [port],
    page: new Map([
      ["/index.html", { type: "text/html", bytes: Buffer.from("the page") }],
      ["/page.js", { type: "text/javascript", bytes: Buffer.from("its script") }],
    ]),
    report: (error) => errors.push(error),
    failed: (error) => errors.push(error),
    limits: {
      botDelay: 0,
      slice: Number.POSITIVE_INFINITY,
      requests: ENDLESS,
      work: ENDLESS,
      newTables: ENDLESS,
      ...limits,
    },
    ...options,
  });
  const origin = `http://127.0.0.1:${server.address.port}`;
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });

  const post = (body, headers = {}) =>
    fetch(`${origin}/api/tables`, {
      method: "POST",
      headers: { "content-type": "application/json", connection: "close", ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
  async function open(settings = {}) {
    const { id, error } = await (await post({ game: "0", ...settings })).json();
    expect(error).toBeUndefined();
    return `${origin}/t/${id}`;
  }
  return { ...server, port: server.address.port, origin, errors, close, post, open };
}

/** A client whose line can be listened to, slowed and broken. */
export class Guest {
  /** Every message that the server sent. */
  received = [];
  /** Messages for which this is true are lost on the way to the client. */
  loses = (_message) => false;
  socket;
  table;
  token;

  constructor(link, { token = makeToken(), delay = 0, wants = undefined, headers = {} } = {}) {
    const later = (action) => (delay ? setTimeout(action, delay) : action());
    this.token = token;
    this.table = new RemoteTable(
      () => {
        const socket = new WebSocket(parseLink(link).socket, { autoPong: false, headers });
        this.socket = socket;
        socket.on("ping", (nonce) => later(() => later(() => socket.pong(nonce))));
        return {
          send: (text) => later(() => socket.send(text)),
          close: () => socket.terminate(),
          addEventListener: (type, listener) =>
            socket.addEventListener(type, (event) => {
              if (type === "message") this.received.push(event.data);
              if (type !== "message" || !this.loses(JSON.parse(event.data))) later(() => listener(event));
            }),
        };
      },
      token,
      wants,
    );
    onTestFinished(() => this.table.close());
  }

  get seat() {
    return this.table.room.seat;
  }

  get state() {
    return this.table.state(this.seat);
  }

  get isAwaited() {
    return this.table.started && (this.state.decision?.seats.includes(this.seat) ?? false);
  }

  play(move, reaction?) {
    return this.table.play(this.seat, move, reaction);
  }

  moves() {
    return this.table.legalMoves(this.seat);
  }

  until(isTrue) {
    return new Promise((done) => {
      const look = () => isTrue(this.table) && done(stop());
      const stop = this.table.subscribe(look);
      look();
    });
  }
}

export async function visit(link, options = {}) {
  const guest = new Guest(link, options);
  await guest.until((table) => table.status !== "connecting");
  return guest;
}

/** Seats that many people, one after another. */
export async function gather(link, count, options = {}) {
  const guests = [];
  for (const name of ["Red", "Blue", "Green", "Gold", "Pink", "Grey", "Teal"].slice(0, count)) {
    guests.push(await visit(link, options));
    expect(await guests.at(-1).table.sit(name)).toBeUndefined();
  }
  await caughtUp(guests);
  return guests;
}

/** A reply follows every update that was due before it. */
export function caughtUp(guests) {
  return Promise.all(guests.map(({ table }) => table.offer(0, [])));
}

/** A bare socket, for saying what the real client never would. */
export async function wire(link, { token = makeToken(), hello = true, ...options } = {}) {
  const socket = new WebSocket(parseLink(link).socket, options);
  const messages = [];
  const closed = new Promise((done) => socket.on("close", (code, reason) => done({ code, reason: `${reason}` })));
  socket.on("message", (data) => messages.push(JSON.parse(`${data}`)));
  socket.on("error", () => {});
  onTestFinished(() => socket.terminate());
  await once(socket, "open");

  const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  async function ask(message) {
    const before = messages.length;
    const answer = () => messages.slice(before).find(({ type }) => ["reply", "error", "pong"].includes(type));
    send(message);
    while (!answer()) await once(socket, "message");
    return answer();
  }
  if (hello) send({ type: "hello", protocol: 1, token, ...hello });
  return { socket, messages, closed, send, ask };
}
