import type { Socket } from "node:net";
import pg from "pg";
import { type Access, type Database, nameOfStore, type Statement, StoreError } from "./database.ts";
import { noStore, refuseNewer, STORE_VERSION, schema } from "./schema.ts";

/** Any number, which every tt takes as a lock while it looks for its tables. */
const SETTING_UP = 0x7474;

const SETTINGS = {
  connectionTimeoutMillis: 5000,
  // The first is for a database that is silent. It ends only our wait, and would leave the query holding its connection.
  query_timeout: 10_000,
  statement_timeout: 9000,
  // A server that freezes in the middle of a transaction must lose its locks, or nobody could take its tables over.
  idle_in_transaction_session_timeout: 4000,
  fallback_application_name: "tt",
  // Times and counts fit a number.
  types: { getTypeParser: (id) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id)) },
} satisfies pg.PoolConfig;

export async function openPostgres(url: string, access: Access): Promise<Database> {
  const name = nameOfStore(url);
  const pool = new pg.Pool({ ...SETTINGS, connectionString: url });
  // A connection that breaks while it is idle is replaced, and one that is in use fails its query.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  /** A connection that has failed is closed, which rolls its transaction back. */
  async function using<Answer>(work: (client: pg.PoolClient) => Promise<Answer>): Promise<Answer> {
    let client: pg.PoolClient | undefined;
    try {
      client = await pool.connect();
      const answer = await work(client);
      client.release();
      return answer;
    } catch (error) {
      client?.release(true);
      if (error instanceof StoreError) throw error;
      const { message, code } = error as NodeJS.ErrnoException;
      const hint = "Check that PostgreSQL is running, and that the address names a user and a database of tt's own.";
      throw new StoreError(`Cannot use "${name}": ${message || code}.`, hint);
    }
  }

  const localAddress = await using(async (client) => {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${SETTING_UP})`);
    const { rows } = await client.query("SELECT to_regclass('tt_store') AS marker, getdatabaseencoding() AS encoding");
    const [{ marker, encoding }] = rows;
    if (marker) refuseNewer(name, (await client.query("SELECT version FROM tt_store")).rows[0].version);
    else if (access === "reader") throw noStore(name);
    else if (!["UTF8", "SQL_ASCII"].includes(encoding))
      throw new StoreError(`"${name}" is in ${encoding}, which lacks most letters.`, "Make the database in UTF8.");
    else await client.query(`${schema("")} CREATE TABLE tt_store AS SELECT ${STORE_VERSION} AS version`);
    await client.query("COMMIT");
    return (client.connection.stream as Socket).localAddress;
  }).catch(async (error) => {
    await pool.end();
    throw error;
  });

  const now = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)";
  return {
    traits: { isShared: true, localAddress, each: "json_array_elements", now },
    run: (...statements: Statement[]) =>
      using(async (client) => {
        const results = [];
        const all: Statement[] = statements.length > 1 ? [["BEGIN"], ...statements, ["COMMIT"]] : statements;
        for (const [sql, ...parameters] of all) results.push(await client.query(sql, parameters));
        return results[statements.length > 1 ? 1 : 0].rows;
      }),
    close: () => pool.end(),
  };
}
