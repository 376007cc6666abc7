// Many tables at a move a second each, on loopback, against a real `tt serve` with its store on disk.
// Usage: node bench/server/run.js [--game hearts] [--tables 500] [--ramp 16] [--seconds 30] [--whole] [--data URL]
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { applyPatch } from "rfc6902";
import { WebSocket } from "ws";

// The clients' own garbage collections would be timed as the server's delays.
setFlagsFromString("--heap-growing-percent=1000");

const TARGET = { milliseconds: 50, megabytes: 500 };

const { values: flags } = parseArgs({
  options: {
    game: { type: "string", default: "hearts" },
    tables: { type: "string", default: "500" },
    ramp: { type: "string", default: "16" },
    seconds: { type: "string", default: "30" },
    whole: { type: "boolean" },
    data: { type: "string" },
  },
});

const wants = flags.whole ? [] : ["patches", "pages"];

/** A seat that leaves states unread until it must move, so that the load takes little of the server's processor. */
class Client {
  #socket;
  #replies = new Map();
  #requests = 0;
  #position;
  #unread = [];

  async connect(origin, id) {
    this.#socket = new WebSocket(`${origin.replace("http", "ws")}/t/${id}/socket`, { skipUTF8Validation: true });
    this.#socket.on("message", (data) => {
      if (data.includes('"position":')) this.#unread = [data];
      else if (data.includes('"patch":')) this.#unread.push(data);
      else if (data.includes('"type":"reply"')) this.#answer(JSON.parse(data));
    });
    await once(this.#socket, "open");
    this.#socket.send(JSON.stringify({ type: "hello", protocol: 1, token: randomUUID(), wants }));
    return this;
  }

  get position() {
    for (const { position, patch } of this.#unread.splice(0).map((data) => JSON.parse(data))) {
      if (patch) applyPatch(this.#position, patch);
      else this.#position = position;
    }
    return this.#position;
  }

  ask(request) {
    const id = `${++this.#requests}`;
    this.#socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve) => this.#replies.set(id, resolve));
  }

  #answer(reply) {
    if (reply.refusal) throw new Error(`The server refused: ${reply.refusal}`);
    this.#replies.get(reply.id)(reply);
    this.#replies.delete(reply.id);
  }
}

async function openTable(origin, game) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${origin}/api/tables`, { method: "POST", headers, body: JSON.stringify({ game }) });
  if (response.status === 429) return sleep(200).then(() => openTable(origin, game));
  const { id, error } = await response.json();
  if (error) throw new Error(error);
  return id;
}

async function seatClients(origin, id, count) {
  const clients = [];
  while (clients.length < count) {
    clients.push(await new Client().connect(origin, id));
    await clients.at(-1).ask({ type: "sit", name: randomUUID().slice(0, 8) });
  }
  return clients;
}

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Builds a random move pick by pick, as a page does. */
async function chooseMove(client) {
  let offer = anyOf(client.position.decision.actions);
  while (!offer.move) {
    const { word, move } = anyOf(offer.choices);
    offer = move ? { move } : (await client.ask({ type: "offer", words: [...offer.words, word] })).offer;
  }
  return offer.move;
}

/** One table, and the client that moved last, whose state is sure to be fresh. */
class Table {
  constructor(clients) {
    this.clients = clients;
    this.mover = clients[0];
  }

  /** Gives the request of the next move, past any pause or end. */
  async prepare() {
    for (
      let { decision } = this.mover.position;
      !decision || decision.mode === "pause";
      { decision } = this.mover.position
    ) {
      const request = decision ? { type: "proceed", decision: decision.id } : { type: "rematch" };
      await Promise.all(this.clients.map((client) => client.ask(request)));
      await this.mover.ask({ type: "moves" });
    }
    this.mover = this.clients[this.mover.position.decision.seats[0] - 1];
    return { type: "move", move: await chooseMove(this.mover) };
  }
}

/** Moves at fixed times. The wait for a late answer counts against the next move too, so that no stall goes unmeasured. */
async function playTable(table, start, seconds, latencies) {
  let answeredAt = 0;
  for (let second = 0; second < seconds; second++) {
    const due = start + second * 1000;
    await sleep(due - performance.now());
    const request = await table.prepare();
    const sentAt = performance.now() - Math.max(0, answeredAt - due);
    await table.mover.ask(request);
    answeredAt = performance.now();
    latencies.push(answeredAt - sentAt);
  }
}

/** The peak on Linux, and elsewhere the present size. */
function megabytesOf(pid) {
  const kibibytes =
    process.platform === "linux"
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]
      : execFileSync("ps", ["-o", "rss=", "-p", `${pid}`]);
  return (Number(kibibytes) * 1024) / 1e6;
}

/** Seconds of processor time so far. Only Linux says it finely enough. */
function busySecondsOf(pid) {
  if (process.platform !== "linux") return Number.NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}

async function measure(server) {
  const printed = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const [origin] = /http:\/\/[^/]+/.exec(printed) ?? [];
  if (!origin) throw new Error("The server did not start.");
  const [game] = (await (await fetch(`${origin}/api/lobby`)).json()).games;
  const seats = Math.max(game.players.min, Math.min(2, game.players.max));
  const tables = [];
  while (tables.length < Number(flags.tables)) {
    tables.push(new Table(await seatClients(origin, await openTable(origin, game.id), seats)));
  }
  // Real tables are not in step, so each joins in its own second, and is timed once all are playing.
  const ramp = Number(flags.ramp);
  const first = performance.now();
  await Promise.all(
    tables.map((table, index) => {
      const late = ramp && index % ramp;
      return playTable(table, first + (late + Math.random()) * 1000, ramp - late, []);
    }),
  );

  const latencies = [];
  const busyBefore = busySecondsOf(server.pid);
  const start = performance.now() + 500;
  await Promise.all(
    tables.map((table) => playTable(table, start + Math.random() * 1000, Number(flags.seconds), latencies)),
  );
  const busy = ((busySecondsOf(server.pid) - busyBefore) * 1000) / latencies.length;
  const megabytes = megabytesOf(server.pid);

  latencies.sort((a, b) => a - b);
  const at = (share) => latencies[Math.ceil(latencies.length * share) - 1];
  console.log(`${game.name}: ${tables.length} tables, ${tables.length * seats} sockets, ${latencies.length} moves`);
  console.log(
    `median ${at(0.5).toFixed(1)} ms, 99th percentile ${at(0.99).toFixed(1)} ms, worst ${at(1).toFixed(1)} ms`,
  );
  console.log(`server memory ${megabytes.toFixed(0)} MB at most, processor time ${busy.toFixed(2)} ms a move`);
  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, shared by the server and its clients`,
  );
  return at(0.99) < TARGET.milliseconds && megabytes < TARGET.megabytes;
}

const data = mkdtempSync(join(tmpdir(), "tt-load-"));
const command = ["dist/tt.js", "serve", flags.game, "--port", "0", "--data", flags.data ?? data];
const server = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(data, { recursive: true, force: true });
});
process.exit((await measure(server)) ? 0 : 1);
