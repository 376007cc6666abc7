import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COUNTING } from "./games.ts";
import { caughtUp, eventually, gather, host, scratch } from "./harness.ts";
import { expectFirstRelease, firstRelease, restartableIn, SQLITE } from "./stores.ts";

const restartable = restartableIn(SQLITE);

test("a store of the first release opens to the same tables", () => expectFirstRelease(firstRelease()));

test("a store that is in use, newer or not a store gets a clear message, and is left alone", async () => {
  const { file, data, first } = await restartable(COUNTING);
  const path = join(data, "tables.sqlite");
  await expect(host(file, { data })).rejects.toThrow(`Another server is using "${path}".`);
  await first.close();

  SQLITE.sql(data, "PRAGMA user_version = 3");
  const newer = readFileSync(path);
  await expect(host(file, { data })).rejects.toThrow(/written by a newer tt: it has version 3, and this one reads 2/);
  expect(readFileSync(path)).toEqual(newer);

  const other = join(scratch(), "tables.sqlite");
  writeFileSync(other, "These are my notes. ".repeat(100));
  await expect(host(file, { data: join(other, "..") })).rejects.toThrow(/not a database/);
  await expect(host(file, { data: other })).rejects.toThrow(/a file is in the place of its folder/);
  expect(readFileSync(other, "utf8")).toBe("These are my notes. ".repeat(100));
});

test("a move that cannot be stored is neither acknowledged nor shown", async () => {
  const { data, first, restart } = await restartable(COUNTING);
  const link = await first.open({ players: 1 });
  const [red] = await gather(link, 1);
  const full = "CREATE TRIGGER full BEFORE INSERT ON saves BEGIN SELECT RAISE(ABORT, 'the disk is full'); END";
  const second = await restart(() => SQLITE.sql(data, full));
  await caughtUp([red]);
  const before = red.received.length;
  const reply = red.play("add 1");
  await eventually(() => `${second.errors}`).toMatch(/can no longer be stored: the disk is full/);
  second.errors.length = 0;
  await second.close();
  await red.until(({ status }) => status === "reconnecting");
  red.table.close();
  expect(await reply).toBeDefined();
  expect(red.received.slice(before)).toEqual([]);
});
