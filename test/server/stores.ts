// The two kinds of store, behind one face: `fresh` gives an empty one's `--data`, and `sql` reaches into it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import pg from "pg";
import { afterAll, beforeAll, expect } from "vitest";
import { describeWith, freePort } from "../programs.ts";
import { gameFile, host, scratch, visit, wire } from "./harness.ts";

const FIRST_RELEASE = join(import.meta.dirname, "../fixtures/release-1/store");
/** PostgreSQL refuses to run as root. */
const USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export const SQLITE = {
  fresh: scratch,
  sql(data, sql) {
    const database = new Database(join(data, "tables.sqlite"));
    const rows = sql.startsWith("SELECT") ? database.prepare(sql).all() : database.exec(sql);
    database.close();
    return rows;
  },
};

/** A suite with a PostgreSQL of its own, which it may `stop` and `start`. */
export function describeWithPostgres(name, define) {
  describeWith("initdb", "apt-get install postgresql", name, (initdb) => {
    let [folder, port, server, databases] = ["", 0, undefined, 0];
    const urlOf = (database) => `postgres://tt@127.0.0.1:${port}/${database}`;

    async function sql(url, text) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    }
    async function start() {
      const words = ["-D", join(folder, "data"), "-p", `${port}`, "-h", "127.0.0.1", "-k", folder];
      server = spawn(join(dirname(initdb), "postgres"), words, { ...USER, cwd: folder, stdio: "ignore" });
      while (server.exitCode === null && !(await sql(urlOf("postgres"), "SELECT 1").catch(() => {}))) await sleep(50);
    }
    /** As a crash does, with no time to tidy up. */
    async function stop() {
      if (server.kill("SIGQUIT")) await once(server, "exit");
    }
    async function fresh() {
      await sql(urlOf("postgres"), `CREATE DATABASE tt${++databases}`);
      return urlOf(`tt${databases}`);
    }

    beforeAll(async () => {
      [folder, port] = [mkdtempSync(join(tmpdir(), "tt-postgres-")), await freePort()];
      chmodSync(folder, 0o777);
      const words = ["-D", "data", "-U", "tt", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
      execFileSync(initdb, words, { ...USER, cwd: folder, stdio: "pipe" });
      await start();
    });
    afterAll(async () => {
      await stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    });
    define({ fresh, sql, start, stop });
  });
}

export function restartableIn(stores) {
  return async (text, limits = {}) => {
    const [file, data] = [gameFile(text), await stores.fresh()];
    const first = await host(file, { data, limits });
    async function restart(meanwhile = () => {}) {
      await first.close();
      await meanwhile();
      return host(file, { data, port: first.port });
    }
    return { file, data, first, restart };
  };
}

export function firstRelease() {
  const data = scratch();
  cpSync(FIRST_RELEASE, data, { recursive: true });
  return data;
}

/** Checks that the store holds the tables that the first release left, and plays on at each. */
export async function expectFirstRelease(data) {
  const tables = JSON.parse(readFileSync(join(FIRST_RELEASE, "expected.json"), "utf8"));
  const idle = { empty: Number.POSITIVE_INFINITY, over: Number.POSITIVE_INFINITY, inUse: Number.POSITIVE_INFINITY };
  const { origin } = await host([], { data, limits: { idle } });
  expect(tables).toHaveLength(4);
  for (const { id, token, room, chat, view, done, move } of tables) {
    const link = `${origin}/t/${id}`;
    expect(await (await wire(link, { token })).ask(done)).toEqual({ type: "reply", id: done.id });
    const guest = await visit(link, { token });
    expect(guest.table).toMatchObject({ room, chat });
    if (!view) continue;
    expect(guest.state.view).toMatchObject(view);
    expect(await guest.play(move)).toBeUndefined();
  }
}
