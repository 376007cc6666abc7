import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import Sqlite from "libsql";
import { type Access, type Database, type Statement, StoreError } from "./database.ts";
import { noStore, refuseNewer, STORE_VERSION, schema } from "./schema.ts";

const SCHEMA = schema("WITHOUT ROWID");

const FIRST_TABLES = ["tables", "saves", "requests"];

/** Version 1 had `tables (id, room, game)`, and the saves of current matches only. A damaged room is carried over as it is. */
const FROM_VERSION_1 = `
  ${FIRST_TABLES.map((name) => `ALTER TABLE ${name} RENAME TO old_${name};`).join(" ")}
  ${SCHEMA}
  INSERT INTO rooms SELECT * FROM old_tables;
  INSERT INTO requests SELECT * FROM old_requests;
  UPDATE old_tables SET room = '{"match": 0, "listed": false, "usedAt": 0}' WHERE NOT json_valid(room);
  INSERT INTO tables SELECT id, NULL, 0, room ->> 'match', room ->> 'listed' AND room ->> 'status' <> 'over',
    iif(room ->> 'status' = 'over' AND room ->> 'servedAs' IS NULL, 'over', 'inUse'), 0, rowid,
    max(room ->> 'usedAt', coalesce((SELECT max(at) FROM old_saves WHERE table_id = id), 0)), room ->> 'servedAs'
    FROM old_tables;
  INSERT INTO saves SELECT table_id, match_no, number, at, NULL, line FROM old_saves JOIN tables ON id = table_id;
  INSERT INTO matches SELECT id, match_no, iif(room ->> 'status' = 'over', used_at, 0), '{}'
    FROM tables JOIN old_tables USING (id) WHERE match_no > 0;
  ${FIRST_TABLES.map((name) => `DROP TABLE old_${name};`).join(" ")}`;

/** A server holds this on a file beside the store. It is the operating system's, so a kill leaves nothing stale behind. */
const LOCK = "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE";

/** An absolute path cannot be taken for an address, which this library would dial. */
function pathIn(folder: string): string {
  return resolve(folder, "tables.sqlite");
}

export function isInUse(folder: string): boolean {
  const path = `${pathIn(folder)}-lock`;
  const lock = existsSync(path) ? new Sqlite(path) : undefined;
  try {
    lock?.exec(LOCK);
    return false;
  } catch {
    return true;
  } finally {
    lock?.close();
  }
}

export function openSqlite(folder: string | undefined, access: Access): Database {
  const path = folder === undefined ? ":memory:" : pathIn(folder);
  const opened: Sqlite.Database[] = [];
  const open = (file: string): Sqlite.Database => opened[opened.push(new Sqlite(file)) - 1];
  const close = (): void => {
    for (const database of opened.splice(0).reverse()) database.close();
  };
  try {
    if (access === "reader" && !existsSync(path)) throw noStore(folder ?? "");
    if (access === "server" && folder !== undefined) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      open(`${path}-lock`).exec(LOCK);
    }
    let database = open(path);
    database.exec("PRAGMA busy_timeout = 1000");
    const [{ user_version: version }] = database.pragma("user_version") as { user_version: number }[];
    refuseNewer(path, version);
    if (access === "reader" && version === 0) throw noStore(path);
    if (access === "reader" && version < STORE_VERSION) database = copied(path, open(""));
    // With a write-ahead log, only FULL syncs at each commit; on macOS, only `fullfsync` makes a sync reach the disk.
    if (access === "server")
      database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    if (version < STORE_VERSION)
      database.exec(`BEGIN; ${version === 1 ? FROM_VERSION_1 : SCHEMA} PRAGMA user_version = ${STORE_VERSION}; COMMIT`);
    return connect(database, path, access, close);
  } catch (error) {
    close();
    if (error instanceof StoreError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const why = code === "EEXIST" || code === "ENOTDIR" ? "a file is in the place of its folder" : message;
    throw code === "SQLITE_BUSY"
      ? new StoreError(`Another server is using "${path}".`, "Stop that one, or name another folder.")
      : new StoreError(`Cannot open "${path}": ${why}.`, "It was left as it is. Name another folder.");
  }
}

/** A reader brings a temporary copy of an old store up to date, so that the tt which wrote it can still open it. */
function copied(path: string, copy: Sqlite.Database): Sqlite.Database {
  copy.prepare("ATTACH ? AS first").run(path);
  for (const name of FIRST_TABLES) copy.exec(`CREATE TABLE main.${name} AS SELECT * FROM first.${name}`);
  copy.exec("DETACH first; CREATE INDEX old_lines ON saves (table_id)");
  return copy;
}

function connect(database: Sqlite.Database, path: string, access: Access, close: () => void): Database {
  const statements = new Map<string, Sqlite.Statement<unknown[]>>();

  function run([sql, ...parameters]: Statement): unknown[] {
    const statement = statements.get(sql) ?? database.prepare<unknown[]>(sql.replaceAll("$", "?"));
    statements.set(sql, statement);
    if (/^SELECT|RETURNING/.test(sql)) return statement.all(parameters);
    statement.run(parameters);
    return [];
  }

  return {
    traits: { isShared: false, each: "json_each", now: "unixepoch() * 1000" },
    async run<Row>(...all: Statement[]) {
      try {
        database.exec("BEGIN");
        const [rows] = all.map(run);
        database.exec("COMMIT");
        return rows as Row[];
      } catch (error) {
        if (database.open && database.inTransaction) database.exec("ROLLBACK");
        const { message } = error as Error;
        if (access === "reader") throw new StoreError(`Cannot read "${path}": ${message}.`, "Name a sound copy of it.");
        const hint = "Every move that a player saw is safe. Make room on the disk, then start the server again.";
        throw new StoreError(`The tables can no longer be stored: ${message}.`, hint);
      }
    },
    async close() {
      try {
        // The connection lives on until its statements are collected, so its log is folded in by hand.
        if (access === "server") database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
      } catch {
        // The log is as durable, and is folded in at the next start.
      }
      close();
    },
  };
}
