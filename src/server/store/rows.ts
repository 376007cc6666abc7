// One statement serves any number of tables, by taking its rows as one parameter of JSON.
import type { Database } from "./database.ts";

/** The first parameter, a JSON list of lists, as rows. */
export function givenRows({ traits }: Database): string {
  return `${traits.each}($1) AS given`;
}

/** An item of such a row, as text and as a number. */
export const text = (index: number): string => `(value ->> ${index})`;
export const whole = (index: number): string => `CAST(value ->> ${index} AS BIGINT)`;

export function rowsOf(ids: readonly string[]): string {
  return JSON.stringify(ids.map((id) => [id]));
}

export function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
