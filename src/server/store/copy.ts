import type { Database, Statement } from "./database.ts";

type Row = Record<string, Statement[1] | ArrayBuffer>;

/** Both databases take this many parameters in a statement, with room to spare. */
const ROWS_AT_ONCE = 500;

export interface Copied {
  tables: number;
  matches: number;
  files: number;
}

/**
 * Copies what `to` lacks, and changes nothing that it has. A table goes over whole or not at all, and after its match, so a
 * copy that was cut short can be run again.
 */
export async function copyStore(from: Database, to: Database): Promise<Copied> {
  /** Copies each row of `name` whose key is new, with the rows of `parts` that belong to it. */
  async function copy(name: string, key: string[], parts: string[] = [], partKey = key): Promise<number> {
    const keysIn = async (database: Database): Promise<string[]> =>
      (await database.run<Row>([`SELECT ${key} FROM ${name}`])).map((row) => JSON.stringify(Object.values(row)));
    const present = new Set(await keysIn(to));
    const missing = (await keysIn(from)).filter((json) => !present.has(json));
    for (const json of missing) {
      const insertsOf = async (table: string, columns: string[]): Promise<Statement[]> => {
        const isThat = columns.map((column, at) => `${column} = $${at + 1}`).join(" AND ");
        return inserts(table, await from.run([`SELECT * FROM ${table} WHERE ${isThat}`, ...JSON.parse(json)]));
      };
      const statements = await Promise.all([insertsOf(name, key), ...parts.map((part) => insertsOf(part, partKey))]);
      await to.run(...statements.flat());
    }
    return missing.length;
  }

  const files = await copy("files", ["name"]);
  const matches = await copy("matches", ["table_id", "match_no"], ["saves"]);
  return { files, matches, tables: await copy("tables", ["id"], ["rooms", "requests"], ["table_id"]) };
}

function inserts(table: string, rows: Row[]): Statement[] {
  const statements: Statement[] = [];
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const some = rows.slice(start, start + ROWS_AT_ONCE);
    const columns = Object.keys(some[0]);
    const marks = some.map((_, row) => `(${columns.map((_, at) => `$${row * columns.length + at + 1}`)})`);
    const values = some
      .flatMap((row) => Object.values(row))
      .map((value) => (value instanceof ArrayBuffer ? Buffer.from(value) : value));
    statements.push([`INSERT INTO ${table} (${columns}) VALUES ${marks}`, ...values]);
  }
  return statements;
}
