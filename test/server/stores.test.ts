// What either store must do.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIDDING, COUNTING, FREE_TABLE, RACING } from "./games.ts";
import { caughtUp, eventually, gameFile, gather, host, scratch, visit, wire } from "./harness.ts";
import { describeWithPostgres, restartableIn, SQLITE } from "./stores.ts";

describe("SQLite", () => suite(SQLITE));
describeWithPostgres("PostgreSQL", suite);

function suite(stores) {
  const restartable = restartableIn(stores);

  test("seats, chat, options, chance and the ids of moves outlive the server", async () => {
    const { first, restart } = await restartable(COUNTING);
    const [playing, waiting] = [await first.open({ players: 1 }), await first.open({ players: 3, set: { goal: 9 } })];
    const [[red], [early]] = [await gather(playing, 1), await gather(waiting, 1)];
    const move = { type: "move", id: "once", move: "add 1" };
    await (await wire(playing, red)).ask(move);
    await red.table.say("Hello \u{1f3b2}");
    for (let count = 0; count < 20; count++) await red.play("add 2");

    await restart();
    expect(await (await wire(playing, red)).ask(move)).toEqual({ type: "reply", id: "once" });
    const again = await visit(playing, red);
    expect(again.state).toEqual({ ...red.state, notice: undefined });
    expect(again.state.view.values.total).toBe(41);
    expect(again.table.chat).toEqual([{ seat: 1, name: "Red", text: "Hello \u{1f3b2}" }]);
    expect((await visit(waiting, early)).table).toMatchObject({ seats: [1], game: { options: [{ value: 9 }] } });
  });

  test("a table is loaded at its first visit, and a bot that was about to move then does", async () => {
    const { first, restart } = await restartable(COUNTING, { botDelay: 1e6 });
    const link = await first.open({ set: { goal: 2 }, listed: true });
    const [red] = await gather(link, 1);
    await red.table.addBot(2, "random");
    await red.play("add 1");
    red.table.close();

    const { directory, origin } = await restart();
    const { tables } = await (await fetch(`${origin}/api/lobby`)).json();
    expect(tables).toMatchObject([{ status: "playing", names: ["Red", "Bot 2"] }]);
    expect(directory.hall.find(tables[0].id)).toBeUndefined();
    const watcher = await visit(link);
    await eventually(() => watcher.state.result).toEqual({ outcome: "win", winners: [2] });
  });

  test("a race's timer runs again after a restart", async () => {
    const { first, restart } = await restartable(RACING);
    const link = await first.open({ set: { time: 100 } });
    await gather(link, 2);
    await restart();
    const watcher = await visit(link);
    const { moves } = watcher.state;
    await eventually(() => watcher.state.moves).toBeGreaterThan(moves);
  });

  test("a sealed choice stays made, and another's that crossed the restart is accepted", async () => {
    const { first, restart } = await restartable(BIDDING);
    const [red, blue] = await gather(await first.open(), 2);
    blue.loses = ({ type }) => type === "update";
    await red.play("bid 4");
    const closing = restart();
    expect(await blue.play("bid 7")).toBeUndefined();
    await closing;
    await eventually(() => red.state.view.players.map(({ values }) => values.spent)).toEqual([4, 7]);
  });

  test("a match keeps the rules that it started with, and the next one takes the new", async () => {
    const { file, first, restart } = await restartable(COUNTING);
    const [red] = await gather(await first.open({ players: 1, set: { goal: 4 } }), 1);
    await red.play("add 2");
    await restart(() => writeFileSync(file, COUNTING.replace("total += add", "total += add * 100")));
    await red.play("add 2");
    expect(red.state.view.values.total).toBe(4);
    await red.table.rematch();
    await red.play("add 2");
    expect(red.state.view.values.total).toBe(200);
  });

  test("a damaged table is reported, and the others go on", async () => {
    const { data, first, restart } = await restartable(COUNTING);
    const [damaged, sound] = [await first.open({ players: 1 }), await first.open({ players: 1 })];
    const guests = [...(await gather(damaged, 1)), ...(await gather(sound, 1))];
    for (const guest of guests) await guest.play("add 1");
    const id = damaged.split("/").at(-1);
    const second = await restart(() =>
      stores.sql(data, `UPDATE saves SET line = '{' WHERE table_id = '${id}' AND number = 3`),
    );

    await guests[0].until(({ status }) => status === "closed");
    expect(guests[0].table.problem).toMatch(/went wrong on the server/);
    expect(`${second.errors.splice(0)}`).toMatch(/Line 3 of the save is damaged/);
    expect(await guests[1].play("add 1")).toBeUndefined();
    await caughtUp(guests);
    second.errors.length = 0;
  });

  test("the lobby finds a visitor's own tables, and says where it is their move", async () => {
    const { first, restart } = await restartable(COUNTING);
    const links = [await first.open(), await first.open(), await first.open()];
    const [[red], [, blue]] = [await gather(links[0], 2), await gather(links[1], 2)];
    const [mine, theirs, never] = links.map((link) => link.split("/").at(-1));
    const tables = [
      { id: mine, token: red.token },
      { id: theirs, token: blue.token },
      { id: never, token: red.token },
    ];
    const { origin } = await restart();
    const headers = { "content-type": "application/json" };
    const answer = await fetch(`${origin}/api/mine`, { method: "POST", headers, body: JSON.stringify({ tables }) });
    expect((await answer.json()).tables).toMatchObject([
      { id: theirs, isYourMove: false },
      { id: mine, isYourMove: true },
    ]);
  });

  test("a picture is served from the store when its file is not on this computer", async () => {
    const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>';
    const folder = scratch();
    writeFileSync(join(folder, "fox.svg"), picture);
    const text = `${FREE_TABLE.replace("in: deck", "in: deck\n    image: fox.svg")}`;
    const data = await stores.fresh();
    const first = await host(gameFile(text, folder), { data });
    const link = await first.open();
    await first.close();
    rmSync(join(folder, "fox.svg"));
    await host([], { data, port: first.port });
    const answer = await fetch(`${link}/image?path=fox.svg`);
    expect([answer.headers.get("content-type"), await answer.text()]).toEqual(["image/svg+xml", picture]);
  });

  test("a finished match outlives its table, until it has been kept for long enough", async () => {
    const { data, file, first } = await restartable(COUNTING, { idle: { empty: 0, over: 0, inUse: 0 } });
    const link = await first.open({ players: 1, set: { goal: 1 } });
    const [red] = await gather(link, 1);
    await red.play("add 1");
    await first.reception.clear();
    await red.until(({ status }) => status === "closed");
    expect(red.table.problem).toMatch(/cleared away/);
    await first.close();
    const count = async () => (await stores.sql(data, "SELECT count(*) AS count FROM saves"))[0].count;
    expect(Number(await count())).toBeGreaterThan(1);
    const second = await host(file, { data, limits: { keep: 1 } });
    await second.reception.clear();
    await second.close();
    expect(Number(await count())).toBe(0);
  });
}
