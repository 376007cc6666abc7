// `tt studio`, which edits files on the disk.
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { studio } from "../../scripts/browser.js";
import { createStudio, Workspace } from "../../src/server/studio/index.ts";
import { folderWith } from "../files/folder.ts";
import { sitDown } from "../web/harness.ts";
import { button, DICE, describeStudio, eventually, setText, tableOf, textOf } from "./harness.ts";

async function start(text = DICE) {
  const outer = folderWith({ "secret.yaml": "name: Secret", "game/climb.yaml": text, "game/notes.txt": "mine" });
  const { link, stop } = await studio(outer, "game/climb.yaml");
  onTestFinished(stop);
  const file = join(outer, "game", "climb.yaml");
  const { origin, hash } = new URL(link);
  const authorization = `Bearer ${new URLSearchParams(hash.slice(1)).get("key")}`;
  const ask = (path, init = {}) =>
    fetch(`${origin}/api/file?${new URLSearchParams({ path })}`, {
      ...init,
      headers: { authorization, ...init.headers },
    });
  return { link, stop, origin, outer, file, ask, authorization, onDisk: () => readFileSync(file, "utf8") };
}

test("only the key reads or writes, and only a game's files within its folder", async () => {
  const { ask, origin, outer, authorization, onDisk } = await start();
  symlinkSync(join(outer, "secret.yaml"), join(outer, "game", "link.yaml"));
  symlinkSync(outer, join(outer, "game", "up"));
  const put = { method: "PUT", body: "changed" };
  expect(await (await ask("climb.yaml")).text()).toBe(DICE);
  for (const init of [{}, put]) {
    expect((await ask("climb.yaml", { ...init, headers: { authorization: "Bearer guess" } })).status).toBe(401);
    expect((await ask("climb.yaml", { ...init, headers: { origin: "http://example.org" } })).status).toBe(403);
    for (const path of [
      "../secret.yaml",
      join(outer, "secret.yaml"),
      "link.yaml",
      "up/secret.yaml",
      "notes.txt",
      ".git/a.yaml",
    ])
      expect([path, (await ask(path, init)).status]).toEqual([path, 403]);
  }
  expect((await ask("up/new.yaml", put)).status).toBe(403);
  expect([onDisk(), readFileSync(join(outer, "secret.yaml"), "utf8"), existsSync(join(outer, "new.yaml"))]).toEqual([
    DICE,
    "name: Secret",
    false,
  ]);

  const statusOf = (path, headers) =>
    new Promise((done) => request(origin, { path, headers }, (answer) => done(answer.resume().statusCode)).end());
  expect(await statusOf("/api/games", { authorization, host: "example.org" })).toBe(403);
  expect(await statusOf("/..%2f..%2fpackage.json")).toBe(404);
  expect(await statusOf("/../../package.json")).toBe(404);
});

test("a write that has not seen the latest version is refused", async () => {
  const { ask, file, onDisk } = await start();
  const headers = { "if-match": (await ask("climb.yaml")).headers.get("etag") };
  writeFileSync(file, "newer");
  expect((await ask("climb.yaml", { method: "PUT", body: "older", headers })).status).toBe(412);
  expect((await ask("climb.yaml", { method: "PUT", body: "blind" })).status).toBe(412);
  expect(onDisk()).toBe("newer");
});

test("the ticket that a browser is opened with works once", async () => {
  const { http, key, ticket } = createStudio({
    workspace: new Workspace(folderWith()),
    folder: "dist/studio",
    report: console.error,
  });
  await new Promise((listening) => http.listen(0, "127.0.0.1", listening));
  onTestFinished(() => http.close());
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ ticket }) };
  const enter = () => fetch(`http://127.0.0.1:${http.address().port}/api/enter`, init);
  expect(await (await enter()).json()).toEqual({ key });
  expect((await enter()).status).toBe(401);
});

describeStudio("tt studio", (visit) => {
  test("edits go both ways with the file's line ends, and a clash is the designer's to settle", async () => {
    const windows = (text) => text.replaceAll("\n", "\r\n");
    const { link, file, onDisk, stop } = await start(windows(DICE));
    const page = await visit(link);
    await tableOf(page).locator(".felt").waitFor();
    expect(page.url()).not.toContain("key");
    await setText(page, DICE.replace("Rope", "Cord"));
    await eventually(onDisk).toBe(windows(DICE.replace("Rope", "Cord")));
    writeFileSync(file, DICE.replace("Rope", "Line"));
    await tableOf(page).getByText("Line").first().waitFor();

    await page.route("**/api/versions", (route) => route.fulfill({ json: [] }));
    writeFileSync(file, DICE.replace("Rope", "Theirs"));
    await setText(page, DICE.replace("Rope", "Mine"));
    await button(page, "Keep mine").waitFor();
    expect(onDisk()).toContain("Theirs");
    await page.unrouteAll();
    await button(page, "Keep mine").click();
    await eventually(onDisk).toContain("Mine");

    await page.reload();
    await page.getByText("Saved on your disk").waitFor();
    await stop();
    await setText(page, DICE);
    await page.getByText("Your edits are not being saved").waitFor();
    expect(await textOf(page)).toBe(DICE);
  });

  test("Invite opens a table that follows edits, and its guest gets no files", async () => {
    const { link, origin } = await start();
    const page = await visit(link);
    await button(page, "Invite").click();
    const invitation = await page.getByRole("link", { name: "Take a seat" }).getAttribute("href");
    const guests = [await visit(invitation), await visit(invitation)];
    for (const [at, guest] of guests.entries()) await sitDown(guest, ["Amber", "Teal"][at]);
    await page.keyboard.press("Escape");
    await setText(page, DICE.replace("weight: 9", "weight: 77"));
    await guests[1].locator(".thing", { hasText: "77" }).waitFor();

    expect((await fetch(new URL("/api/file?path=climb.yaml", invitation))).status).toBe(404);
    await guests[1].goto(`${origin}/#open=climb.yaml`);
    await guests[1].getByText("This browser may not use these files").waitFor();
  });
});
