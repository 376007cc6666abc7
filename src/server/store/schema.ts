import { StoreError } from "./database.ts";

export const STORE_VERSION = 2;

/**
 * docs/hosting.md says what each table holds. Whatever users wrote is stored as JSON, which escapes the NULs and stray
 * surrogates that text columns would refuse or mangle. Each move rewrites a row of `tables`, so all that is long lies in
 * `rooms`. `clustered` is what keeps a table in the order of its key.
 */
export function schema(clustered: string): string {
  return `
    CREATE TABLE servers (id TEXT PRIMARY KEY, address TEXT NOT NULL, seen_at BIGINT NOT NULL);
    CREATE TABLE tables (id TEXT PRIMARY KEY, server TEXT, lease BIGINT NOT NULL DEFAULT 0, match_no INTEGER NOT NULL,
      listed INTEGER NOT NULL, idle TEXT NOT NULL, awaited INTEGER NOT NULL, opened_at BIGINT NOT NULL,
      used_at BIGINT NOT NULL, served_as TEXT);
    CREATE INDEX listed_tables ON tables (opened_at) WHERE listed = 1;
    CREATE TABLE rooms (table_id TEXT PRIMARY KEY, room TEXT NOT NULL, game TEXT NOT NULL);
    CREATE TABLE files (name TEXT PRIMARY KEY, type TEXT NOT NULL, tag TEXT NOT NULL, bytes BYTEA NOT NULL);
    CREATE TABLE matches (table_id TEXT, match_no INTEGER, kept_at BIGINT NOT NULL, notes TEXT NOT NULL,
      PRIMARY KEY (table_id, match_no));
    CREATE INDEX kept_matches ON matches (kept_at);
    CREATE TABLE saves (table_id TEXT, match_no INTEGER, number INTEGER, at BIGINT NOT NULL, thought BIGINT,
      line TEXT NOT NULL, PRIMARY KEY (table_id, match_no, number)) ${clustered};
    CREATE TABLE requests (table_id TEXT, request TEXT, PRIMARY KEY (table_id, request)) ${clustered};`;
}

export function refuseNewer(name: string, version: number): void {
  if (version <= STORE_VERSION) return;
  const message = `"${name}" was written by a newer tt: it has version ${version}, and this one reads ${STORE_VERSION}.`;
  throw new StoreError(message, "It was left as it is. Update tt, or name another store.");
}

export function noStore(name: string): StoreError {
  return new StoreError(`"${name}" holds no tables of tt.`, "Name what you gave `tt serve` as --data.");
}
