// One server's time and lines, shared among many.
import { get } from "node:http";
import { applyPatch } from "rfc6902";
import { expect, test } from "vitest";
import { packagePath } from "../../src/host/files.ts";
import { CLOSE } from "../../src/protocol/messages.ts";
import { parseLink } from "../../src/protocol/routes.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { COUNTING, DAWDLING } from "./games.ts";
import { caughtUp, eventually, gameFile, gather, host, visit, wire } from "./harness.ts";

test("in Dominion a move sends under 2 KB at the median, as patches that lead where whole positions do", async () => {
  const link = await (await host(packagePath("games", "dominion.yaml"))).open({ players: 2 });
  const guests = await gather(link, 2);
  const whole = await visit(link, { token: guests[0].token, wants: [] });
  const chance = seededRandom(16);
  for (let count = 0; count < 120; count++) {
    const mover = guests.find((guest) => guest.isAwaited);
    const moves = await mover.moves();
    await mover.play(moves[chance.below(moves.length)]);
    await caughtUp([...guests, whole]);
  }
  const updates = guests[0].received.filter((text) => text.includes('"patch"'));
  expect(updates.map((text) => Buffer.byteLength(text)).sort((a, b) => a - b)[updates.length >> 1]).toBeLessThan(2000);

  const messages = guests[0].received.map((text) => JSON.parse(text));
  const { position } = messages.findLast(({ type }) => type === "snapshot");
  for (const { patch = [] } of messages) expect(applyPatch(position, patch).filter(Boolean)).toEqual([]);
  const positions = whole.received.flatMap((text) => JSON.parse(text).position ?? []);
  expect([positions.length, JSON.stringify(position)]).toEqual([121, JSON.stringify(positions.at(-1))]);
  expect(guests[0].state).toEqual(whole.state);
  expect(whole.received.join()).not.toContain('"patch"');
});

test("a latecomer who wants pages gets the end of the log, and can ask for any earlier page", async () => {
  const link = await (await host(gameFile(COUNTING))).open({ players: 1 });
  const [red] = await gather(link, 1);
  for (let count = 0; count < 150; count++) await red.play("add 1");
  const { log } = red.state;
  const { messages, ask } = await wire(link, { token: red.token, hello: { wants: ["pages"] } });
  const { history } = await ask({ type: "history", id: "1", moves: 70 });
  for (const page of [messages[0], history]) {
    expect(page.log.length).toBeLessThan(110);
    expect(page.log).toEqual(log.slice(page.logStart, page.logStart + page.log.length));
  }
  expect(messages[0].logStart + messages[0].log.length).toBe(log.length);
  expect((await visit(link, red)).state.log).toEqual(log);
});

test("a move that takes seconds holds up no other table, and is still answered", async () => {
  const server = await host([gameFile(COUNTING), gameFile(DAWDLING)], { limits: { slice: 50 } });
  const [quick] = await gather(await server.open({ players: 1 }), 1);
  const link = await server.open({ game: "1" });
  const [slow, other] = await gather(link, 2);
  let isAnswered = false;
  const reply = slow.play("c 1").finally(() => (isAnswered = true));
  await eventually(() => server.directory.hall.find(parseLink(link).id)).toBeUndefined();
  for (let count = 0; count < 10; count++) expect(await quick.play("add 1")).toBeUndefined();
  expect(isAnswered).toBe(false);
  await reply;
  await other.until(() => other.state.notice || other.state.result);
  await eventually(() => other.table.status).toBe("open");
});

test("limits by address believe a trusted proxy, and nobody else", async () => {
  const limits = { perAddress: { newTables: { perSecond: 0.001, burst: 2 }, sockets: 1 } };
  const statuses = async ({ post }, addresses) => {
    const all = [];
    for (const address of addresses) all.push((await post({ game: "0" }, { "x-forwarded-for": address })).status);
    return all;
  };
  const behind = await host(gameFile(COUNTING), { limits, proxies: ["127.0.0.1"] });
  const forged = ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"];
  expect(await statuses(behind, forged)).toEqual([200, 200, 429, 200]);
  expect(await statuses(behind, ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1"])).toEqual([
    200, 200, 429, 200,
  ]);
  expect(await statuses(await host(gameFile(COUNTING), { limits }), forged)).toEqual([200, 200, 200, 200]);

  const link = await behind.open();
  const from = (address) => wire(link, { headers: { "x-forwarded-for": address } });
  const [first, second, third] = [await from("192.0.2.3"), await from("192.0.2.3"), await from("192.0.2.4")];
  expect(await second.closed).toEqual({ code: CLOSE.limit, reason: "Too many tables are open at your address." });
  for (const { ask } of [first, third]) expect(await ask({ type: "ping" })).toMatchObject({ type: "pong" });
});

test("an offer of HTTP/2 is passed over, and a link keeps working at the end of a sentence", async () => {
  const server = await host(gameFile(COUNTING));
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABk" };
  const answer = await new Promise((done) => get(`${server.origin}/api/lobby`, { headers }, done));
  expect(answer.resume().statusCode).toBe(200);
  const link = await server.open();
  for (const marks of [".", ").", ","]) {
    const page = await fetch(link + marks);
    expect([page.url, await page.text(), parseLink(link + marks)]).toEqual([link, "the page", parseLink(link)]);
  }
});
