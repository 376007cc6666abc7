// The clients here are bare sockets that know only protocol 1.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { host, scratch, wire } from "../server/harness.ts";
import { bytesOf, expectKept, fixture, folderOf, GAMES } from "./fixtures.ts";

const folder = folderOf("others");
const FOR_EVER = Number.POSITIVE_INFINITY;

/** Ids and counts that a client only hands back or compares. */
const OPAQUE = ["id", "seq"];

/** A client that keeps what the server tells it, as the protocol says to. */
async function client(link, token?) {
  const { ask, messages } = await wire(link, { token });
  let requests = 0;
  return {
    async ask(request) {
      const message = { id: `new ${++requests}`, ...request };
      const answer = await ask(message);
      expect(answer.id).toBe(message.id);
      return answer;
    },
    async known() {
      const pong = await ask({ type: "ping" });
      const states = messages.filter(({ type }) => type === "snapshot" || type === "update");
      expect([...states, pong].map(({ seq }) => seq)).toEqual([...states.map((_, index) => index + 1), states.length]);
      const since = states.slice(states.findLastIndex(({ type }) => type === "snapshot"));
      const appended = (key) => since.flatMap((message) => message[key] ?? []);
      return Object.assign({}, ...since, { type: "snapshot", log: appended("log"), chat: appended("chat") });
    },
  };
}

test("an old store has a table of every game", () => {
  expect(fixture("tables").map(({ game }) => game)).toEqual(GAMES);
});

test("each table of an old store opens whole, tells its clients what it told them, and goes on", async () => {
  const data = scratch();
  writeFileSync(join(data, "tables.sqlite"), bytesOf("tables.sqlite"));
  const { origin } = await host([], { data, limits: { idle: { empty: FOR_EVER, over: FOR_EVER, inUse: FOR_EVER } } });
  for (const { game, id, tokens, done, next } of fixture("tables")) {
    const clients = [];
    for (const token of [undefined, ...tokens]) {
      clients.push(await client(`${origin}/t/${id}`, token));
      await clients.at(-1).known();
    }
    const everyone = () => Promise.all(clients.map((each) => each.known()));
    const mover = clients[next.seat];
    const { decision } = (await mover.known()).position;
    const goOn = next.move ? { type: "move", move: next.move } : { type: "proceed", decision: decision.id };
    const answer = {
      repeated: await clients[done.seat].ask(done.request),
      before: await everyone(),
      offer: await mover.ask({ type: "offer", words: next.move?.split(" ").slice(0, 1) ?? [] }),
      moves: await mover.ask({ type: "moves" }),
      history: await mover.ask({ type: "history", moves: 2 }),
      refused: await mover.ask({ type: "move", move: "no such move" }),
      played: await mover.ask(goOn),
      after: next.drawsChance ? undefined : await everyone(),
    };
    expect(answer.played.refusal, game).toBeUndefined();
    expectKept("server", game, answer, OPAQUE);
  }
});

test("a table is made, arranged, played and played again with the old messages", async () => {
  const { origin, post } = await host(join(folder, "parlour.yaml"));
  const said = [];
  const http = async (request) => {
    const response = await request;
    const [type] = response.headers.get("content-type").split(";");
    said.push({ status: response.status, type, body: type.endsWith("json") ? await response.json() : undefined });
    return said.at(-1).body;
  };
  const { id } = await http(post({ game: "0", players: 3, set: { goal: 2 }, listed: true }));
  const link = `${origin}/t/${id}`;
  const [red, blue, watcher] = [await client(link), await client(link), await client(link)];
  const say = async (who, request) => said.push([await who.ask(request), await who.known(), await watcher.known()]);
  const both = async (request) => {
    for (const who of [red, blue]) await say(who, request);
  };

  await http(post({ game: "no such game" }));
  for (const path of ["/", `/t/${id}`, `/t/${id}/image?path=sun.svg`]) await http(fetch(origin + path));
  await say(red, { type: "sit", name: "Red", seat: 2 });
  await say(red, { type: "addBot", seat: 3, bot: "random" });
  await http(fetch(`${origin}/api/lobby`));
  await say(red, { type: "removeBot", seat: 3 });
  await say(red, { type: "configure", players: 2, set: { goal: 1 }, listed: false });
  await say(red, { type: "stand" });
  await say(watcher, { type: "chat", text: "Good luck", name: "Grey" });
  await say(red, { type: "sit", name: "Red" });
  await say(blue, { type: "sit", name: "Blue" });
  await both({ type: "proceed", decision: (await red.known()).position.decision.id });
  expect(await red.ask({ type: "hint" })).toMatchObject({ hint: expect.stringMatching(/^bid [12]$/) });
  await say(red, { type: "offer", words: ["bid"] });
  await both({ type: "move", move: "bid 2", seen: { match: 1, moves: 0 } });
  await say(blue, { type: "move", move: "pass" });
  await say(red, { type: "move", move: "grab", seen: { match: 1, moves: 0 } });
  await say(red, { type: "move", move: "grab", reaction: 200 });
  await both({ type: "rematch" });
  await say(red, { type: "no such request" });
  await say(red, { type: "chat", id: undefined });
  expectKept("server", "a new table", said, OPAQUE);
});

test("a socket gets a snapshot when it asks, and is closed with the old codes", async () => {
  const { origin, open } = await host(join(folder, "parlour.yaml"));
  const link = await open();
  const { send, ask, messages } = await wire(link);
  send({ type: "sync" });
  await ask({ type: "ping" });
  const codeAfter = async (link, hello) => {
    const { send, closed } = await wire(link, { hello: false });
    send({ type: "hello", protocol: 1, token: "0123456789abcdef", ...hello });
    return (await closed).code;
  };
  const codes = [
    await codeAfter(link, { token: "short" }),
    await codeAfter(link, { protocol: 0 }),
    await codeAfter(`${origin}/t/nowhere`, {}),
  ];
  expectKept("server", "sockets", { snapshots: messages.filter(({ type }) => type === "snapshot").length, codes });
});

test("tt join --json prints what it printed", async () => {
  const { open } = await host(join(folder, "alone.yaml"));
  const tt = spawn(process.execPath, ["dist/tt.js", "join", await open(), "--name", "Red", "--json"]);
  tt.stdin.end("add 9\nadd 1\nadd 2\n");
  const lines = (await text(tt.stdout)).trim().split("\n");
  expectKept("server", "join", { printed: lines.map((line) => JSON.parse(line)) });
});
