import fc from "fast-check";
import { expect, test } from "vitest";
import { BIDDING, COUNTING, RACING } from "./games.ts";
import { caughtUp, eventually, gameFile, gather, host, visit, wire } from "./harness.ts";

const each = (guest, name) => guest.state.view.players.map(({ values }) => values[name]);

async function sitAt(text, players, settings = {}, limits = {}) {
  const link = await (await host(gameFile(text), { limits })).open({ players, ...settings });
  return { link, guests: await gather(link, players) };
}

test("a move is applied once, however often and on however many sockets it is sent", async () => {
  const { link, guests } = await sitAt(COUNTING, 1);
  const lines = [await wire(link, guests[0]), await wire(link, guests[0])];
  const move = { type: "move", id: "same", move: "add 2" };
  for (let round = 0; round < 3; round++) {
    expect(await Promise.all(lines.map(({ ask }) => ask(move)))).toEqual(Array(2).fill({ type: "reply", id: "same" }));
  }
  await caughtUp(guests);
  expect(guests[0].state).toMatchObject({ moves: 1, view: { values: { total: 2 } } });
});

test("one player's ids do not shadow another's", async () => {
  const { link, guests } = await sitAt(COUNTING, 2);
  for (const guest of guests) await (await wire(link, guest)).ask({ type: "move", id: "1", move: "add 1" });
  await caughtUp(guests);
  expect(guests[0].state.moves).toBe(2);
});

test("a move whose reply was lost is sent again, and counts once", async () => {
  const [red] = (await sitAt(COUNTING, 1)).guests;
  const first = red.socket;
  red.loses = () => {
    if (red.socket === first) first.terminate();
    return red.socket === first;
  };
  expect(await red.play("add 2")).toBeUndefined();
  expect(red.socket).not.toBe(first);
  expect(red.state).toMatchObject({ moves: 1, view: { values: { total: 2 } } });
});

test("a move made while the line is down is played once it is back", async () => {
  const [red] = (await sitAt(COUNTING, 1)).guests;
  red.socket.terminate();
  await red.until(({ status }) => status === "reconnecting");
  expect(red.state.notice).toMatch(/connection is lost/);
  expect(await red.play("add 3")).toBeUndefined();
  expect(red.state).toMatchObject({ notice: undefined, view: { values: { total: 3 } } });
});

test("a client that misses an update puts itself right", async () => {
  const { link, guests } = await sitAt(COUNTING, 1);
  const [forgetful, attentive] = [await visit(link), await visit(link)];
  forgetful.loses = ({ position }) => position?.moves === 1;
  for (const move of ["add 1", "add 2"]) await guests[0].play(move);
  await eventually(() => [forgetful.state.moves, attentive.state.moves]).toEqual([2, 2]);
  expect(forgetful.state).toEqual(attentive.state);
});

test("a client that misses the last update learns of it from a pong", async () => {
  const { link, guests } = await sitAt(COUNTING, 1);
  const forgetful = await visit(link);
  forgetful.loses = ({ type }) => type === "update";
  await guests[0].play("add 1");
  forgetful.socket.send('{"type":"ping"}');
  await eventually(() => forgetful.state.moves).toBe(1);
});

test("illegal and out-of-turn moves are refused with a reason, and change nothing", async () => {
  const [red, blue] = (await sitAt(COUNTING, 2)).guests;
  const before = red.state;
  expect(await red.play("add 4")).toMatch(/4/);
  expect(await blue.play("add 1")).toMatch(/turn|wait/i);
  expect(await red.play("x".repeat(20_000))).toMatch(/too long/);
  await caughtUp([red]);
  expect(red.state).toEqual(before);
});

test("of two answers to one question the first wins, and the other client is put right", async () => {
  const { link, guests } = await sitAt(COUNTING, 1);
  const tabs = [guests[0], await visit(link, guests[0])];
  const refusals = await Promise.all([tabs[0].play("add 1"), tabs[1].play("add 2")]);
  expect(refusals.filter(Boolean)).toEqual(["Too late: the game has moved on."]);
  for (const tab of tabs) expect(tab.state.view.values.total).toBe(refusals[0] ? 2 : 1);
});

test("simultaneous moves that are still legal are all accepted", async () => {
  const { guests } = await sitAt(BIDDING, 3);
  for (let round = 0; round < 3; round++) {
    expect(await Promise.all(guests.map((guest) => guest.play(`bid ${guest.seat}`)))).toEqual(Array(3).fill(undefined));
    await caughtUp(guests);
  }
  expect(each(guests[0], "spent")).toEqual([3, 6, 9]);
});

test("a sealed choice that is sent twice does not answer the next one too", async () => {
  const [red, blue] = (await sitAt(BIDDING, 2)).guests;
  await red.play("bid 1");
  await caughtUp([blue]);
  expect(await Promise.all([blue.play("bid 2"), blue.play("bid 2")])).toEqual([
    undefined,
    expect.stringMatching(/late/),
  ]);
});

test("late moves are still told from fresh ones after the rules have changed", async () => {
  const file = gameFile(COUNTING);
  const server = await host(file, { isWatching: true });
  const [red] = await gather(await server.open({ players: 1 }), 1);
  for (let move = 0; move < 5; move++) await red.play("add 1");
  server.reception.reload({ path: file, source: { file, text: COUNTING.replace("1..3", "1..4"), sheets: {} } });
  await caughtUp([red]);
  expect(await Promise.all([red.play("add 4"), red.play("add 4")])).toEqual([undefined, expect.stringMatching(/late/)]);
  expect(red.state.view.values.total).toBe(9);
});

test("a move for an earlier match is refused", async () => {
  const { link, guests } = await sitAt(COUNTING, 1, { set: { goal: 1 } });
  await guests[0].play("add 1");
  await guests[0].table.rematch();
  const late = { type: "move", id: "1", move: "add 1", seen: { match: 1, moves: 0 } };
  expect((await (await wire(link, guests[0])).ask(late)).refusal).toMatch(/that match is over/);
});

test("the quicker reaction wins a race, though it arrives later on a slow line", async () => {
  const link = await (await host(gameFile(RACING), { limits: { lag: { slack: 50, most: 1e6 } } })).open();
  const slow = await visit(link, { delay: 700 });
  await slow.table.sit("Slow");
  const [near] = await gather(link, 1);
  const callAfter = async (guest, reaction) => {
    await guest.until((table) => table.started);
    await new Promise((done) => setTimeout(done, reaction));
    return guest.play("grab", reaction);
  };
  // The slow player's call arrives after 1,500 ms, and the other's after 800.
  expect(await Promise.all([callAfter(slow, 100), callAfter(near, 800)])).toEqual([
    undefined,
    expect.stringMatching(/quicker/),
  ]);
  expect(each(near, "wins")).toEqual([1, 0]);
});

test("nobody can claim a time that their line does not explain", async () => {
  const link = await (await host(gameFile(RACING), { limits: { lag: { slack: 50, most: 50 } } })).open();
  // This line's long round trip keeps nothing open beyond the limit.
  const liar = await visit(link, { delay: 600 });
  await liar.table.sit("Liar");
  const [honest] = await gather(link, 1);
  const lie = liar.until((table) => table.started).then(() => liar.play("grab", -5));
  expect(await honest.play("grab", 150)).toBeUndefined();
  expect(await lie).toMatch(/^Too late/);
  expect(each(honest, "wins")).toEqual([0, 1]);
});

test("malformed messages are answered, and harm nothing", async () => {
  const { link, guests } = await sitAt(COUNTING, 2);
  const before = guests[0].state;
  const { ask, socket, messages } = await wire(link, guests[1]);
  const types = ["sit", "stand", "configure", "addBot", "removeBot", "rematch", "move", "proceed", "offer", "history"];
  const field = fc.oneof(fc.jsonValue(), fc.constantFrom("__proto__", "add 1", -1, 0.5, 1e308, ["add"]));
  const fields = ["seat", "name", "move", "seen", "reaction", "words", "moves", "set", "players", "decision"];
  const request = fc.record(
    {
      type: fc.constantFrom(...types, "hello", "undo", "constructor", "__proto__"),
      id: fc.oneof({ arbitrary: fc.uuid(), weight: 5 }, fc.jsonValue()),
      ...Object.fromEntries(fields.map((name) => [name, field])),
    },
    { requiredKeys: ["type", "id"] },
  );
  const texts = fc.sample(fc.oneof(fc.string(), fc.json(), { arbitrary: request.map(JSON.stringify), weight: 6 }), {
    seed: 4,
    numRuns: 500,
  });
  for (const text of [...texts, "[".repeat(16_000)]) expect(["reply", "error"]).toContain((await ask(text)).type);
  socket.send(Buffer.from([0, 255]));
  await eventually(() => messages.at(-1).message).toMatch(/JSON object/);

  await caughtUp(guests);
  expect(guests[0].state).toEqual(before);
  expect(await guests[0].play("add 1")).toBeUndefined();
});

test("a fault in one table's rules is shown there, and stalls no other", async () => {
  const faulty = COUNTING.replace("total += add", "total += 6 / (add - 1)");
  const server = await host([gameFile(faulty), gameFile(COUNTING)]);
  const [unlucky] = await gather(await server.open({ players: 1 }), 1);
  const [other] = await gather(await server.open({ game: "1", players: 1 }), 1);
  expect(await unlucky.play("add 1")).toMatch(/game\.yaml:12/);
  expect(await other.play("add 1")).toBeUndefined();
  expect(await unlucky.play("add 2")).toBeUndefined();
});

test("other tables play on while a bot thinks", async () => {
  const ponderous = `${COUNTING}bots:\n  slow: { method: search, iterations: 1000000000 }\n`.replace(
    "1000000\n",
    "200\n",
  );
  const server = await host(gameFile(ponderous), { limits: { botThought: 1e6 } });
  const [waiting] = await gather(await server.open(), 1);
  await waiting.table.addBot();
  await waiting.play("add 1");
  const [other] = await gather(await server.open({ players: 1 }), 1);
  for (let move = 0; move < 10; move++) expect(await other.play("add 1")).toBeUndefined();
  expect(waiting.state).toMatchObject({ moves: 1, notice: undefined, decision: { seats: [2] } });
});
