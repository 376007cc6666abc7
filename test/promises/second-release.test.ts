// What users had with the second release. See README.md in the fixtures' folder.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { hostStudio } from "../../scripts/browser.js";
import { compileGame } from "../../src/core.ts";
import { tt } from "../files/folder.ts";
import { host, scratch, visit } from "../server/harness.ts";
import { describeWithPostgres } from "../server/stores.ts";
import { restored } from "../session/harness.ts";
import { action, describeStudio, give, tableOf } from "../studio/harness.ts";
import { losses } from "./losses.ts";

const read = (name) => readFileSync(`test/fixtures/release-2/${name}`);
const unpacked = (name) => gunzipSync(read(`${name}.gz`));
const plain = (data) => JSON.parse(JSON.stringify(data));

const FILES = unzipSync(read("games.zip"));
const SAVES = JSON.parse(unpacked("saves.json"));
const TABLES = JSON.parse(unpacked("tables.json"));

test.each(Object.keys(FILES).filter((name) => /^[^/]*\.yaml$/.test(name)))("%s opens and starts", async (name) => {
  const match = (await compileGame(FILES[name], { files: FILES })).start({ seed: 1 });
  expect(match.result() ?? match.waiting()[0]).toBeTruthy();
});

test.each(Object.keys(SAVES))("a save of %s opens to the same table, with the same moves", (name) => {
  const { lines, view, moves } = SAVES[name];
  const { match } = restored(lines);
  expect(losses(view, plain(match.openView()))).toEqual([]);
  for (const { seat, move } of moves) expect(() => match.clone().play(seat, move), move).not.toThrow();
});

async function expectWhole(data, tables) {
  const forEver = Number.POSITIVE_INFINITY;
  const { origin } = await host([], { data, limits: { idle: { empty: forEver, over: forEver, inUse: forEver } } });
  expect(tables).toHaveLength(4);
  for (const { id, token, view, move, picture } of tables) {
    const guest = await visit(`${origin}/t/${id}`, { token });
    expect(losses(view, plain(guest.state.view))).toEqual([]);
    if (move) expect(await guest.play(move)).toBeUndefined();
    if (picture) expect(await (await fetch(`${origin}/t/${id}/image?path=${picture}`)).text()).toContain("<svg");
  }
  expect(tt(["playtests", data], scratch()).stdout).toContain("The middle is too strong");
}

test("its store in SQLite opens, with its tables, pictures and remarks", async () => {
  const data = scratch();
  writeFileSync(join(data, "tables.sqlite"), unpacked("tables.sqlite"));
  await expectWhole(data, TABLES.sqlite);
});

describeWithPostgres("its store in PostgreSQL", ({ fresh, sql }) => {
  test("opens, with its tables, pictures and remarks", async () => {
    const data = await fresh();
    await sql(data, `${unpacked("tables.sql")}`);
    await expectWhole(data, TABLES.postgres);
  });
});

describeStudio("its studio's work", (visitPage) => {
  async function studio(ending = "") {
    const { link, stop } = await hostStudio();
    onTestFinished(stop);
    return visitPage(link + ending);
  }

  async function expectPlayable(page) {
    await action(tableOf(page), "climb").click();
    await tableOf(page)
      .locator(".holder.mine", { hasText: /height\s*10/i })
      .waitFor();
    await expect
      .poll(() => tableOf(page).locator("[href^='blob:'], [src^='blob:'], [href^='data:']").count())
      .toBeGreaterThan(0);
  }

  test("opens from a zip", async () => {
    const page = await studio();
    await give(page, "climb.zip", read("studio.zip"));
    await expectPlayable(page);
  });

  test("opens from a link", async () => {
    await expectPlayable(await studio(`${read("studio-link.txt")}`.trim()));
  });
});

test("a program written against it runs", () => {
  const { code } = transformSync(`${read("program.ts")}`, { loader: "ts" });
  expect(execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8" })).toBe("ok\n");
});
