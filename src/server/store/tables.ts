import type { Database, Statement } from "./database.ts";
import { givenRows, idsOf, rowsOf, text, whole } from "./rows.ts";

/** Which of the limits on unused tables applies. */
export type Idleness = "empty" | "over" | "inUse";

/** What the lobby and the clearing of unused tables read, so that they need load no table. */
export interface Summary {
  match: number;
  isListed: boolean;
  idle: Idleness;
  /** The seats that the match waits for, as bits. */
  awaited: number;
  usedAt: number;
}

/** A line of a save. `thought` is how long a person took over the move, and is missing for a bot's. */
export interface SavedLine {
  at: number;
  thought?: number | null;
  line: string;
}

/** What has happened at a table since it was last stored. `room`, `game` and `notes` are JSON. */
export interface Change {
  summary: Summary;
  room?: string;
  game?: string;
  lines: (SavedLine & { match: number; number: number })[];
  requests: string[];
  /** `keptAt` is 0 for a match that is not worth keeping once it has left its table. */
  matches: { match: number; keptAt: number; notes: string }[];
}

/** The right to change a table. Each claim raises `lease`, and the store ignores whoever writes under an older one. */
export interface Lease {
  id: string;
  lease: number;
}

/** A table's lease, and the server that has it, unless that has stopped or has let it go. */
export interface Tenure extends Lease {
  holder?: { id: string; address: string; silentFor: number };
}

export interface StoredRoom {
  room: string;
  game: string;
  usedAt: number;
}

export interface StoredTable extends StoredRoom {
  lines: SavedLine[];
  requests: string[];
}

export interface TableRow {
  id: string;
  room: string;
  awaited: number;
}

/** Every row of a commit starts with a lease, and counts only if that still holds. */
const IS_HELD = `tables.id = ${text(0)} AND tables.lease = ${whole(1)}`;
const CLEARED_AT_ONCE = 200;

/** The queries about tables, for either database. Each method throws `StoreError`. */
export class TableStore {
  readonly #database: Database;
  readonly #given: string;

  constructor(database: Database) {
    this.#database = database;
    this.#given = givenRows(database);
  }

  async add(id: string, table: { room: string; game: string; servedAs?: string }, summary: Summary): Promise<void> {
    const { isListed, idle, usedAt } = summary;
    const row = [id, Number(isListed), idle, usedAt, table.servedAs ?? null];
    await this.#database.run(
      ["INSERT INTO tables VALUES ($1, NULL, 0, 0, $2, $3, 0, $4, $4, $5)", ...row],
      ["INSERT INTO rooms VALUES ($1, $2, $3)", id, table.room, table.game],
    );
  }

  async count(): Promise<number> {
    return (await this.#database.run<{ count: number }>(["SELECT count(*) AS count FROM tables"]))[0].count;
  }

  /** The newest come first. */
  listed(most: number): Promise<TableRow[]> {
    const all = "SELECT id, room, awaited FROM tables JOIN rooms ON table_id = id";
    return this.#database.run([`${all} WHERE listed = 1 ORDER BY opened_at DESC LIMIT $1`, most]);
  }

  /** The most recently used come first. */
  among(ids: readonly string[]): Promise<TableRow[]> {
    const sql = `SELECT tables.id, room, awaited FROM ${this.#given} JOIN tables ON tables.id = ${text(0)}
      JOIN rooms ON table_id = tables.id ORDER BY used_at DESC`;
    return this.#database.run([sql, rowsOf(ids)]);
  }

  async servedAs(servedAs: string): Promise<string[]> {
    return idsOf(await this.#database.run(["SELECT id FROM tables WHERE served_as = $1 ORDER BY opened_at", servedAs]));
  }

  async tenure(id: string): Promise<Tenure | undefined> {
    const sql = `SELECT lease, servers.id, address, ${this.#database.traits.now} - seen_at AS "silentFor"
      FROM tables LEFT JOIN servers ON servers.id = server WHERE tables.id = $1`;
    const [row] = await this.#database.run<Required<Tenure>["holder"] & { lease: number }>([sql, id]);
    return row && { id, lease: row.lease, holder: row.id ? row : undefined };
  }

  /** Takes over from that lease, unless another server was quicker. */
  async claim({ id, lease }: Lease, server: string): Promise<Lease | undefined> {
    const sql = "UPDATE tables SET server = $3, lease = lease + 1 WHERE id = $1 AND lease = $2 RETURNING id, lease";
    return (await this.#database.run<Lease>([sql, id, lease, server]))[0];
  }

  async release({ id, lease }: Lease): Promise<void> {
    await this.#database.run(["UPDATE tables SET server = NULL WHERE id = $1 AND lease = $2", id, lease]);
  }

  /** The ids of those leases that still hold. */
  async held(leases: readonly Lease[]): Promise<string[]> {
    const rows = JSON.stringify(leases.map(({ id, lease }) => [id, lease]));
    return idsOf(await this.#database.run([`SELECT tables.id FROM ${this.#given} JOIN tables ON ${IS_HELD}`, rows]));
  }

  async room(id: string): Promise<StoredRoom | undefined> {
    const sql = 'SELECT room, game, used_at AS "usedAt" FROM tables JOIN rooms ON table_id = id WHERE id = $1';
    return (await this.#database.run<StoredRoom>([sql, id]))[0];
  }

  /** After a claim, nobody else can change what this reads. */
  async read(id: string): Promise<StoredTable | undefined> {
    const read = <Row>(sql: string): Promise<Row[]> => this.#database.run([sql, id]);
    const [room, lines, requests] = await Promise.all([
      this.room(id),
      read<SavedLine>(`SELECT at, line FROM saves
        WHERE table_id = $1 AND match_no = (SELECT match_no FROM tables WHERE id = $1) ORDER BY number`),
      read<{ request: string }>("SELECT request FROM requests WHERE table_id = $1"),
    ]);
    return room && { ...room, lines, requests: requests.map(({ request }) => request) };
  }

  /**
   * Stores the changes of many tables at once, and gives the leases that still held. The first statement locks those. It
   * does no harm to commit the same again, as when the answer was lost.
   */
  commit(changes: readonly (Lease & Change)[]): Promise<Lease[]> {
    const given = this.#given;
    // SQLite reads an ON CONFLICT after a SELECT only if that has a WHERE.
    const held = `${given} CROSS JOIN tables WHERE ${IS_HELD}`;
    const statement = (sql: string, itemsOf: (change: Change) => unknown[][]): Statement[] => {
      const rows = changes.flatMap((change) => itemsOf(change).map((items) => [change.id, change.lease, ...items]));
      return rows.length > 0 ? [[sql, JSON.stringify(rows)]] : [];
    };
    return this.#database.run(
      ...statement(
        `UPDATE tables SET match_no = ${whole(2)}, listed = ${whole(3)}, idle = ${text(4)}, awaited = ${whole(5)},
          used_at = ${whole(6)} FROM ${given} WHERE ${IS_HELD} RETURNING tables.id, lease`,
        ({ summary: { match, isListed, idle, awaited, usedAt } }) => [[match, Number(isListed), idle, awaited, usedAt]],
      ),
      ...statement(
        `UPDATE rooms SET room = coalesce(${text(2)}, room), game = coalesce(${text(3)}, game)
          FROM ${held} AND table_id = tables.id`,
        ({ room, game }) => (room || game ? [[room, game]] : []),
      ),
      ...statement(
        `INSERT INTO saves SELECT tables.id, ${[2, 3, 4, 5].map(whole)}, ${text(6)} FROM ${held} ON CONFLICT DO NOTHING`,
        ({ lines }) => lines.map(({ match, number, at, thought, line }) => [match, number, at, thought, line]),
      ),
      ...statement(`INSERT INTO requests SELECT tables.id, ${text(2)} FROM ${held} ON CONFLICT DO NOTHING`, (change) =>
        change.requests.map((request) => [request]),
      ),
      ...statement(
        `INSERT INTO matches SELECT tables.id, ${whole(2)}, ${whole(3)}, ${text(4)} FROM ${held}
          ON CONFLICT (table_id, match_no) DO UPDATE SET kept_at = excluded.kept_at, notes = excluded.notes`,
        ({ matches }) => matches.map(({ match, keptAt, notes }) => [match, keptAt, notes]),
      ),
    );
  }

  /** Removes tables that were last used before the time for their kind, and gives their ids. The `spared` count as used. */
  async clear(before: Record<Idleness, number>, spared: readonly string[]): Promise<string[]> {
    const database = this.#database;
    const isGiven = `IN (SELECT ${text(0)} FROM ${this.#given})`;
    if (spared.length > 0)
      await database.run([`UPDATE tables SET used_at = $2 WHERE id ${isGiven}`, rowsOf(spared), Date.now()]);
    const limit = "CAST(CASE idle WHEN 'empty' THEN $2 WHEN 'over' THEN $3 ELSE $4 END AS BIGINT)";
    const unused = `SELECT id FROM tables WHERE used_at <= ${limit} AND id NOT ${isGiven} LIMIT ${CLEARED_AT_ONCE}`;
    const ids = idsOf(await database.run([unused, rowsOf(spared), before.empty, before.over, before.inUse]));
    const remove = (table: string, key: string): Statement => [
      `DELETE FROM ${table} WHERE ${key} ${isGiven}`,
      rowsOf(ids),
    ];
    if (ids.length > 0)
      await database.run(remove("tables", "id"), remove("rooms", "table_id"), remove("requests", "table_id"));
    return ids;
  }
}
