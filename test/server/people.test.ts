// Tables that go on when people come and go.
import { expect, test } from "vitest";
import { makeToken } from "../../src/protocol/channel.ts";
import { BIDDING, COUNTING, FREE_TABLE } from "./games.ts";
import { caughtUp, eventually, gameFile, gather, host, visit } from "./harness.ts";

const IMPATIENT = { sweep: 5, away: { waiting: 1e6, started: 0 } };

async function seated(text, players, { limits = {}, set = {} } = {}) {
  const server = await host(gameFile(text), { limits });
  const link = await server.open({ players, set });
  return { server, link, guests: await gather(link, players) };
}

const notices = ({ table }) => table.chat.filter(({ isNotice }) => isNotice).map(({ text }) => text);

test("a player leaves, and a newcomer plays on with their hand", async () => {
  const {
    link,
    guests: [red, blue],
  } = await seated(FREE_TABLE, 2);
  await blue.play("draw deck 2 North.hand");
  const { hand } = blue.state.view.players[1].zones;
  expect(await blue.table.leave()).toBeUndefined();
  expect(blue.state.view.players[1].zones.hand).toEqual([null, null]);
  const green = await visit(link);
  expect(green.table.room.vacancies).toEqual([2]);
  expect(await green.table.sit("Green")).toBeUndefined();
  expect(green.state.view.players[1]).toMatchObject({ name: "Green", zones: { hand } });
  await caughtUp([red]);
  expect(notices(red)).toEqual(["Blue has left the table.", "Green takes over from Blue."]);
});

test("a bot plays for someone who is gone, but not for someone who is there, and gives the seat back", async () => {
  const {
    link,
    guests: [red, blue],
  } = await seated(COUNTING, 2, { limits: IMPATIENT });
  await red.play("add 1");
  expect(await red.table.addBot(2, "random")).toMatch(/Blue has not been away for long enough/);
  blue.table.close();
  await red.until(({ room }) => room.seats[1].isGone);
  expect(await (await visit(link)).table.addBot(2, "random")).toBeDefined();
  expect(await red.table.addBot(2, "random")).toBeUndefined();
  await red.until(() => red.state.moves === 2);

  expect(await (await visit(link)).table.sit("Green")).toMatch(/full/);
  const back = await visit(link, blue);
  expect(await back.table.sit()).toBeUndefined();
  await red.play("add 1");
  await caughtUp([back]);
  expect([back.isAwaited, back.state.moves]).toEqual([true, 3]);
});

test("only the host removes someone who is there, who then cannot sit again", async () => {
  const {
    guests: [red, blue, green],
  } = await seated(COUNTING, 3);
  expect(red.table.room.host).toMatchObject({ seat: 1, isYou: true });
  expect(await blue.table.vacate(3)).toMatch(/Green has not been away/);
  expect(await blue.table.setRules({ clock: 60 })).toMatch(/Only the table's host/);
  expect(await red.table.vacate(3)).toBeUndefined();
  expect(await green.table.sit("Green")).toMatch(/removed you/);
  await red.table.leave();
  await caughtUp([blue]);
  expect(blue.table.room.host).toMatchObject({ seat: 2, isYou: true });
});

test("the last seat is kept for a host who sent the link before sitting", async () => {
  const token = makeToken();
  const link = await (await host(gameFile(COUNTING))).open({ players: 2, token });
  await gather(link, 1);
  expect(await (await visit(link)).table.sit("Blue")).toMatch(/kept for the table's host/);
  const opener = await visit(link, { token });
  expect(await opener.table.sit("Green")).toBeUndefined();
  expect(opener.table.room).toMatchObject({ status: "playing", host: { seat: 2, isYou: true } });
});

test("those who are there can end the game, if they all agree", async () => {
  const {
    guests: [red, blue, green],
  } = await seated(COUNTING, 3, { limits: IMPATIENT });
  await red.table.end();
  await blue.table.vote(false);
  expect(blue.table.room).toMatchObject({ status: "playing" });
  await red.table.end();
  await blue.table.vote(true);
  expect(blue.table.room.poll).toEqual({ motion: "end", by: 1, awaited: [3] });
  green.table.close();
  await eventually(() => red.state.result).toEqual({ outcome: "unfinished", winners: [] });
  expect(await red.play("add 1")).toMatch(/over/);
});

test("others can sit at a finished table that all have left, and play the next match", async () => {
  const { link, guests } = await seated(COUNTING, 2, { limits: IMPATIENT, set: { goal: 1 } });
  await guests[0].play("add 1");
  for (const { table } of guests) table.close();
  const first = await visit(link);
  await first.until(({ room }) => room.vacancies?.length === 2);
  expect(await first.table.sit("Gold")).toBeUndefined();
  const [second] = await gather(link, 1);
  expect(second.table.room).toMatchObject({ status: "playing", match: 2, seats: [{ name: "Gold" }, { name: "Red" }] });
});

test("when the host's clock runs out, the default bot moves for whoever is late", async () => {
  const {
    guests: [red, blue],
  } = await seated(BIDDING, 2);
  expect(await red.table.setRules({ clock: 1 })).toMatch(/from 5 to/);
  await red.table.setRules({ clock: 5 });
  await red.play("bid 4");
  expect(red.table.room.timeLeft).toEqual([null, expect.any(Number)]);
  await blue.until(() => blue.state.moves === 2);
  expect(blue.state.view.players[0].values.spent).toBe(4);
  expect(notices(blue)).toEqual(["Each turn may now take 5 seconds.", "Blue is out of time, so a bot moves."]);
});

test("at a free table the mover undoes a slip alone, and a seen card only with everyone's consent", async () => {
  const { guests } = await seated(FREE_TABLE, 2);
  const [red, blue] = guests;
  const sizes = () => [blue.state.view.zones.deck.length, blue.state.view.players[0].zones.hand.length];
  await red.play("remove deck#52");
  expect(await blue.table.undo()).toMatch(/no move to take back/);
  expect(await red.table.undo()).toBeUndefined();
  await red.play("draw deck 1 South.hand");
  await red.table.undo();
  await blue.table.vote(false);
  expect(sizes()).toEqual([51, 1]);

  await red.table.undo();
  await blue.play("throw 6");
  expect(await blue.table.vote(true)).toMatch(/nothing to vote on/);
  await red.table.undo();
  await blue.table.vote(true);
  expect(sizes()).toEqual([52, 0]);
  expect(notices(blue).at(-1)).toBe("Red has taken back a move.");
});

test("a table with rules has undo once its host allows it, and a roll then needs consent", async () => {
  const {
    guests: [red, blue],
  } = await seated(COUNTING, 2);
  await red.play("add 3");
  expect(await red.table.undo()).toMatch(/Its host can allow/);
  await red.table.setRules({ undo: true });
  expect(await red.table.undo()).toMatch(/everyone's consent/);
  await blue.table.vote(true);
  await caughtUp([red]);
  expect(red.state).toMatchObject({ moves: 0, view: { values: { total: 0 } } });
  expect(await red.play("add 1")).toBeUndefined();
});

test("a name of nothing but invisible letters is no name, and a watcher is marked once", async () => {
  const link = await (await host(gameFile(COUNTING))).open({ players: 2 });
  const [red, watcher] = [await visit(link), await visit(link)];
  await red.table.sit("\u200b");
  await watcher.table.say("Hello", "Gold");
  expect(watcher.table.room.seats[0].name).toMatch(/^\w/);
  expect(watcher.table.chat).toEqual([{ seat: 0, name: "Gold (watching)", text: "Hello" }]);
});
