// Servers that share a PostgreSQL.
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { COUNTING } from "./games.ts";
import { caughtUp, eventually, gameFile, gather, host, visit } from "./harness.ts";
import { failure, serve, tt } from "./processes.ts";
import { describeWithPostgres, expectFirstRelease, firstRelease } from "./stores.ts";

/** The same table, through the server at that port. */
const through = ({ port }, link) => link.replace(/:\d+/, `:${port}`);

describeWithPostgres("several servers", (postgres) => {
  async function pair(limits = {}) {
    const [file, data] = [gameFile(COUNTING), await postgres.fresh()];
    return Promise.all([host(file, { data, limits }), host(file, { data, limits })]);
  }

  test("any server takes any link, and one that stops hands its tables on", async () => {
    const [one, other] = await pair();
    const link = await other.open({ listed: true });
    const [red] = await gather(through(one, link), 1);
    const blue = await visit(link);
    await blue.table.sit("Blue");
    await red.until(({ started }) => started);
    expect([await red.play("add 1"), await caughtUp([blue]).then(() => blue.play("add 2"))]).toEqual([
      undefined,
      undefined,
    ]);
    for (const { origin } of [one, other])
      expect((await (await fetch(`${origin}/api/lobby`)).json()).tables).toMatchObject([{ names: ["Red", "Blue"] }]);

    const { socket } = blue;
    await one.close();
    expect(await (await visit(link, red)).play("add 3")).toBeUndefined();
    await eventually(() => blue.state.view.values.total).toBe(6);
    expect(blue.socket).toBe(socket);
  });

  test("20 kills across two servers lose no acknowledged move, and repeat none", async () => {
    const words = [gameFile(COUNTING), "--players", 2, "--data", await postgres.fresh()];
    const servers = [await serve(...words), await serve(...words)];
    const [link] = servers[0].links;
    expect(servers[1].links).toEqual([through(servers[1], link)]);
    const guests = [await visit(link), await visit(servers[1].links[0])];
    for (const guest of guests) await guest.table.sit();
    const acknowledged = [];
    let isPlaying = true;
    const playing = (async () => {
      while (isPlaying) {
        const mover = guests[acknowledged.length % 2];
        await mover.until(({ started }) => started && mover.state.moves === acknowledged.length);
        expect(await mover.play("add 1")).toBeUndefined();
        acknowledged.push(mover.state.view.values.luck);
        expect(mover.state.moves).toBe(acknowledged.length);
      }
    })();

    // Each kill is of the server that has just taken the table over.
    for (const [kill, delay] of fc.sample(fc.integer({ min: 0, max: 40 }), { seed: 16, numRuns: 20 }).entries()) {
      const count = acknowledged.length;
      await Promise.race([playing, eventually(() => acknowledged.length).toBeGreaterThan(count + 1)]);
      await sleep(delay);
      const { child, status, port } = servers[kill % 2];
      child.kill("SIGKILL");
      await status;
      servers[kill % 2] = await serve(...words, "--port", port);
    }
    isPlaying = false;
    await playing;

    // A move that was lost and then sent again would have rolled another die.
    const { log, view } = (await visit(link)).state;
    expect(view.values.total).toBe(acknowledged.length);
    expect(log.flatMap(({ dice }) => dice ?? [])).toEqual(acknowledged);
  }, 300_000);

  test("a server that was frozen wakes to find its table gone on, and cannot fork it", async () => {
    const words = [gameFile(COUNTING), "--players", 1, "--data", await postgres.fresh()];
    const [frozen, other] = [await serve(...words), await serve(...words)];
    const [here] = await gather(frozen.links[0], 1);
    const there = await visit(other.links[0], here);
    await here.play("add 1");
    await caughtUp([there]);

    frozen.child.kill("SIGSTOP");
    const stale = here.play("add 2");
    expect(await there.play("add 3")).toBeUndefined();
    frozen.child.kill("SIGCONT");
    expect(await stale).toMatch(/Too late/);
    expect(await here.play("add 1")).toBeUndefined();
    await caughtUp([there]);
    expect(there.state.view.values.total).toBe(5);
    expect(here.state.log).toEqual(there.state.log);
  });

  test("while the database is away, play pauses and says so, and then goes on", async () => {
    const servers = await pair({ pulse: 100 });
    const link = await servers[0].open({ players: 1 });
    const [red] = await gather(link, 1);
    const watcher = await visit(through(servers[1], link));
    await red.play("add 1");

    await postgres.stop();
    const reply = red.play("add 2");
    for (const guest of [red, watcher]) await eventually(() => guest.state.notice).toMatch(/paused.*database/);
    expect(red.state.view.values.total).toBe(1);
    const lobby = await fetch(`${servers[0].origin}/api/lobby`);
    expect([lobby.status, await lobby.text()]).toEqual([503, expect.not.stringContaining("postgres://")]);
    await postgres.start();
    expect(await reply).toBeUndefined();
    for (const guest of [red, watcher])
      await eventually(() => guest.state).toMatchObject({ notice: undefined, view: { values: { total: 3 } } });
    for (const { errors } of servers) expect(`${errors.splice(0)}`).toMatch(/^Play is paused until the database/);
  });

  test("a query that is given up does not stay behind, waiting for a lock with a connection of its own", async () => {
    const [data, empty] = [await postgres.fresh(), await postgres.fresh()];
    await (await host(gameFile(COUNTING), { data })).close();
    const locker = new pg.Client(data);
    await locker.connect();
    onTestFinished(() => locker.end());
    await locker.query("BEGIN; LOCK TABLE files");
    expect(await failure("copy", data, empty)).toMatch(/^1 error: Cannot use .*timeout/);
    expect(await postgres.sql(data, "SELECT pid FROM pg_locks WHERE NOT granted")).toEqual([]);
  });

  test("tt copy takes a store of the first release into PostgreSQL, once", async () => {
    const [folder, data] = [firstRelease(), await postgres.fresh()];
    for (const count of [4, 0]) {
      const run = tt("copy", folder, data);
      expect([await run.status, run.out]).toEqual([0, expect.stringContaining(`Copied ${count} tables`)]);
    }
    await expectFirstRelease(data);
    expect(await failure("copy", await postgres.fresh(), folder)).toMatch(/^1 error: .* holds no tables of tt/);
  });

  test("a database of a newer tt is refused", async () => {
    const [file, data] = [gameFile(COUNTING), await postgres.fresh()];
    await (await host(file, { data })).close();
    await postgres.sql(data, "UPDATE tt_store SET version = 3");
    await expect(host(file, { data })).rejects.toThrow(/written by a newer tt/);
  });
});
