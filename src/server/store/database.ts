/** SQL that SQLite and PostgreSQL both read, with `$1` and so on for its parameters. */
export type Statement = [sql: string, ...parameters: (string | number | Uint8Array | null)[]];

/** All that the store needs of a database. Its tables are those of `schema.ts`. */
export interface Database {
  readonly traits: Traits;
  /** Runs the statements as one transaction, and gives the rows of the first once it is durable. Throws `StoreError`. */
  run<Row>(...statements: Statement[]): Promise<Row[]>;
  close(): Promise<void>;
}

export interface Traits {
  /** Whether other servers may be using it, and it may be out of reach for a while. */
  isShared: boolean;
  /** The address of this computer on the way to the database, which the other servers can most likely reach too. */
  localAddress?: string;
  /** What the two spell differently: the function that makes a JSON list into rows of `value`, and the time in milliseconds. */
  each: string;
  now: string;
}

/** The store cannot be opened, read or written. */
export class StoreError extends Error {
  override name = "StoreError";
  readonly hint: string;

  constructor(message: string, hint: string) {
    super(message);
    this.hint = hint;
  }
}

/** A `reader` changes nothing and keeps no server out. Its store must be there already. */
export type Access = "server" | "reader";

export function isDatabaseUrl(data: string): boolean {
  return /^postgres(ql)?:\/\//i.test(data);
}

/** The value of `--data` without any password. */
export function nameOfStore(data: string): string {
  return isDatabaseUrl(data) ? data.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "") : data;
}

/** `data` is a folder or PostgreSQL's address. Without it, the store ends with the process. */
export async function openDatabase(data: string | undefined, access: Access): Promise<Database> {
  return data !== undefined && isDatabaseUrl(data)
    ? (await import("./postgres.ts")).openPostgres(data, access)
    : (await import("./sqlite.ts")).openSqlite(data, access);
}
