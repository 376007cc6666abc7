import type { Database } from "./database.ts";
import { givenRows, text, whole } from "./rows.ts";
import type { SavedLine } from "./tables.ts";

export interface KeptMatch {
  table: string;
  match: number;
  keptAt: number;
  /** JSON. */
  notes: string;
  lines: SavedLine[];
}

const CLEARED_AT_ONCE = 50;

/** The matches that have ended or have a remark, oldest first. They are read one at a time, since there may be very many. */
export async function* keptMatches(database: Database): AsyncGenerator<KeptMatch> {
  const all = `SELECT table_id AS "table", match_no AS "match", kept_at AS "keptAt", notes FROM matches
    WHERE kept_at > 0 ORDER BY kept_at, table_id, match_no`;
  const one = "SELECT at, thought, line FROM saves WHERE table_id = $1 AND match_no = $2 ORDER BY number";
  for (const kept of await database.run<Omit<KeptMatch, "lines">>([all]))
    yield { ...kept, lines: await database.run([one, kept.table, kept.match]) };
}

/** Removes some matches that were kept before that time, or not at all, unless they are still on their tables. Gives whether there were any. */
export async function clearMatches(database: Database, before: number): Promise<boolean> {
  const isOnTable = "EXISTS (SELECT 1 FROM tables WHERE id = table_id AND tables.match_no = matches.match_no)";
  const due = `SELECT table_id, match_no FROM matches WHERE kept_at <= $1 AND NOT ${isOnTable} LIMIT ${CLEARED_AT_ONCE}`;
  const rows = (await database.run<object>([due, before])).map((row) => Object.values(row));
  const isDue = `(table_id, match_no) IN (SELECT ${text(0)}, ${whole(1)} FROM ${givenRows(database)})`;
  const json = JSON.stringify(rows);
  if (rows.length > 0)
    await database.run([`DELETE FROM matches WHERE ${isDue}`, json], [`DELETE FROM saves WHERE ${isDue}`, json]);
  return rows.length > 0;
}
