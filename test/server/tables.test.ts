import { expect, test } from "vitest";
import { COUNTING, FREE_TABLE, PAUSING } from "./games.ts";
import { caughtUp, eventually, gameFile, gather, host, visit } from "./harness.ts";

const kinds = ({ table }) => table.room.seats.map(({ kind }) => kind);

test("a table starts once it is full, and later comers watch", async () => {
  const link = await (await host(gameFile(COUNTING))).open({ players: 2 });
  const [red] = await gather(link, 1);
  expect(red.table.room.status).toBe("waiting");
  expect(await red.play("add 1")).toBe("The game has not started yet.");

  const [second] = await gather(link, 1);
  expect(second.state.view.players.map(({ name }) => name)).toEqual(["Red", "Red 2"]);

  const late = await visit(link);
  expect(await late.table.sit("Late")).toBe("The table is full.");
  expect(await late.play("add 1")).toMatch(/watching/);
  expect(await red.play("add 3")).toBeUndefined();
  await caughtUp([late]);
  expect(late.state.view).toMatchObject({ seat: 0, values: { total: 3 } });
  expect(red.table.room.watchers).toBe(1);
});

test("the lobby offers the games, and lists only public tables", async () => {
  const server = await host(gameFile(COUNTING));
  const secret = await server.open();
  const listed = await server.open({ listed: true, players: 3 });
  await gather(listed, 1);
  expect(await (await fetch(`${server.origin}/api/lobby`)).json()).toEqual({
    protocol: 1,
    games: [{ id: "0", name: "Counting", about: "", players: { min: 1, max: 4 } }],
    tables: [{ id: listed.split("/").at(-1), game: "Counting", status: "waiting", seats: 3, open: 2, names: ["Red"] }],
  });
  expect(Buffer.from(secret.split("/").at(-1), "base64url")).toHaveLength(16);
});

test("those who sit arrange the seats, options and bots", async () => {
  const link = await (await host(gameFile(COUNTING))).open({ players: 4 });
  const [red, blue] = await gather(link, 2);
  const watcher = await visit(link);
  expect(await watcher.table.configure({ players: 3 })).toBe("Take a seat first.");
  expect(await watcher.table.sit("Green", 2)).toBe("That seat is taken.");
  expect(await red.table.configure({ players: 1 })).toBe("2 people have seats already.");
  expect(await red.table.configure({ players: 9 })).toMatch(/9/);
  expect(await red.table.configure({ set: { gaol: 5 } })).toMatch(/gaol/);
  expect(await red.table.addBot(3, "search:1000000000")).toMatch(/^The bots here are/);

  expect(await blue.table.sit(undefined, 4)).toBeUndefined();
  expect(await red.table.addBot(2, "random")).toBeUndefined();
  expect(kinds(red)).toEqual(["person", "bot", "open", "person"]);
  expect(await red.table.removeBot(2)).toBeUndefined();
  expect(await red.table.configure({ players: 3, set: { goal: 7 } })).toBeUndefined();
  expect(red.table.game.options).toMatchObject([{ name: "goal", value: 7 }]);
  expect(await red.table.addBot()).toBeUndefined();
  expect(red.state.view.players.map(({ name }) => name)).toEqual(["Red", "Bot 2", "Blue"]);
  expect(await red.table.stand()).toBe("The game has started.");

  await red.play("add 1");
  await blue.until(() => blue.isAwaited);
  expect(blue.state.moves).toBe(2);
});

test("a token gives its seat back, and no other token does", async () => {
  const link = await (await host(gameFile(COUNTING))).open();
  const [red, blue] = await gather(link, 2);
  await red.play("add 2");
  red.table.close();
  await blue.until(({ room }) => !room.seats[0].connected);

  expect(await (await visit(link)).table.sit("Red", 1)).toBe("The table is full.");
  const again = await visit(link, { token: red.token });
  expect(again.seat).toBe(1);
  expect(again.state.log).toEqual(red.state.log);
  expect(blue.received.join()).not.toContain(red.token);
});

test("a match that nobody is at leaves memory, and goes on when someone comes back", async () => {
  const server = await host(gameFile(COUNTING), { limits: { sweep: 5, awake: 0 } });
  const link = await server.open({ players: 1 });
  const [red] = await gather(link, 1);
  await red.play("add 2");
  const inMemory = () => server.directory.hall.find(link.split("/").at(-1));
  expect(inMemory()).toBeDefined();
  red.table.close();
  await eventually(inMemory).toBeUndefined();
  const again = await visit(link, red);
  expect(await again.play("add 3")).toBeUndefined();
  expect(again.state.view.values.total).toBe(5);
});

test("a seat is opened again when its holder has long been away before the start", async () => {
  const server = await host(gameFile(COUNTING), { limits: { sweep: 5, away: { waiting: 0, started: 0 } } });
  const [red, blue] = await gather(await server.open({ players: 3 }), 2);
  red.table.close();
  await eventually(() => kinds(blue)).toEqual(["open", "person", "open"]);
});

test("a rematch needs every player who is still there", async () => {
  const server = await host(gameFile(COUNTING), { limits: { sweep: 5, away: { waiting: 0, started: 0 } } });
  const [red, blue] = await gather(await server.open({ set: { goal: 3 } }), 2);
  expect(await red.table.rematch()).toBe("This game is not over yet.");
  await red.play("add 3");
  await red.table.rematch();
  expect(red.table.room).toMatchObject({ status: "over", match: 1 });
  await blue.table.rematch();
  await caughtUp([red]);
  expect(red.table.room).toMatchObject({ status: "playing", match: 2 });
  expect(red.state).toMatchObject({ moves: 0, view: { values: { total: 0 } } });

  await red.play("add 3");
  await red.table.rematch();
  blue.table.close();
  await eventually(() => kinds(red)).toEqual(["person", "open"]);
  expect(red.table.started).toBe(false);
});

test("a free table has no bots, and is not cleared while a player is away", async () => {
  const server = await host(gameFile(FREE_TABLE), { limits: { away: { waiting: 1e6, started: 0 } } });
  const link = await server.open();
  const [red] = await gather(link, 1);
  expect(await red.table.addBot()).toMatch(/without rules/);
  const [blue] = await gather(link, 1);
  blue.table.close();
  await red.until(({ room }) => room.seats[1].connected === false);
  await red.table.rematch();
  expect(red.table.room).toMatchObject({ status: "playing", match: 1 });
});

test("a pause waits for everyone who is there, and not for long", async () => {
  const patient = await host(gameFile(PAUSING), { limits: { pause: 1e6 } });
  const [red, blue, green] = await gather(await patient.open({ players: 3 }), 3);
  green.table.close();
  await red.until(({ room }) => !room.seats[2].connected);
  red.table.proceed();
  await caughtUp([red]);
  expect(red.state.decision).toMatchObject({ mode: "pause", seats: [2] });
  blue.table.proceed();
  await eventually(() => red.state.decision.mode).toBe("one");

  const [eager] = await gather(await (await host(gameFile(PAUSING), { limits: { pause: 10 } })).open(), 2);
  eager.table.proceed();
  await eventually(() => eager.state.decision.mode).toBe("one");
});

test("names and chat stay text, without control characters", async () => {
  const link = await (await host(gameFile(COUNTING), { limits: { chatLines: 2 } })).open({ players: 3 });
  const [markup, codes, proto, watcher] = await Promise.all([1, 2, 3, 4].map(() => visit(link)));
  await markup.table.sit("<b>'); DROP TABLE tables; --");
  await codes.table.sit("\u001b[2J\u202ea\0\nb");
  await proto.table.sit("__proto__");
  const names = ["<b>'); DROP TABLE tables", "\ufffd[2J\ufffda\ufffd b", "__proto__"];
  expect(proto.state.view.players.map(({ name }) => name)).toEqual(names);

  expect(await proto.table.say(" \n ")).toMatch(/nothing to say/);
  expect(await proto.table.say("x".repeat(501))).toMatch(/500 characters/);
  await proto.table.say("first");
  await proto.table.say("<script>\u009b1m");
  await watcher.table.say("hello", "__proto__");
  const kept = [
    { seat: 3, name: "__proto__", text: "<script>\ufffd1m" },
    { seat: 0, name: "__proto__ (watching)", text: "hello" },
  ];
  expect(watcher.table.chat.slice(1)).toEqual(kept);
  expect((await visit(link)).table.chat).toEqual(kept);
});

test("history shows each earlier state, and a hint is a legal move", async () => {
  const server = await host(gameFile(COUNTING));
  const [red, blue] = await gather(await server.open({ set: { goal: 6 } }), 2);
  await red.play("add 1");
  const { view, log } = red.state;
  await caughtUp([blue]);
  await blue.play("add 3");
  await caughtUp([red]);
  expect(await red.table.history(1, 1)).toEqual({ view, log });
  expect(await red.moves()).toContain(await red.table.hint());
});
