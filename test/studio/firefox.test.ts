// Both ways of running the studio, in Firefox.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { hostStudio, launchFirefox, studio } from "../../scripts/browser.js";
import { folderWith } from "../files/folder.ts";
import { describeWith } from "../programs.ts";
import { DICE, eventually } from "./harness.ts";

describeWith(["firefox", "firefox-esr"], "apt-get install firefox-esr", "the studio in Firefox", (firefox) => {
  let browser;
  beforeAll(async () => {
    browser = await launchFirefox(firefox);
  });
  afterAll(() => browser?.close());

  async function visit(link) {
    const [page, troubles] = [await browser.newPage(), []];
    page.on("pageerror", (error) => troubles.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(link);
    return page;
  }

  const press = (where, words) => where.locator(`button::-p-text(${words})`).click();
  const see = (where, words) => where.waitForSelector(`::-p-text(${words})`);

  async function tableOf(page) {
    const table = await (await page.waitForSelector("iframe[title='The table']")).contentFrame();
    await table.waitForSelector(".felt");
    return table;
  }

  async function typeAtEnd(page, text) {
    await page.locator(".cm-content").click();
    await page.keyboard.down("Control");
    await page.keyboard.press("End");
    await page.keyboard.up("Control");
    await page.keyboard.type(text);
  }

  test("the static studio mends a slip, plays, paints the cards, and keeps the work", async () => {
    const host = await hostStudio();
    onTestFinished(host.stop);
    const page = await visit(`${host.link}#example=templates/card.yaml`);
    const table = await tableOf(page);
    await table.locator('[data-place="hand:1"] .thing').click();
    await see(table, "North draws");
    await typeAtEnd(page, "\nabuot: A slip");
    await page.waitForSelector(".problems .error");
    await page.keyboard.press("Home");
    await page.keyboard.type("# ");
    await see(page, "No errors.");
    await press(page, "Cards");
    await page.waitForSelector("[data-card=Gem] img");
    await see(page, "Saved in this browser");
    await page.reload();
    await typeAtEnd(page, "!");
    await see(page, "abuot: A slip!");
  });

  test("tt studio writes the file, and its table follows", async () => {
    const folder = folderWith({ "climb.yaml": DICE });
    const { link, stop } = await studio(folder, "climb.yaml");
    onTestFinished(stop);
    const page = await visit(link);
    const table = await tableOf(page);
    await typeAtEnd(page, "setpu:\n- players.height = 37");
    await press(page, "Fix it");
    await eventually(() => readFileSync(join(folder, "climb.yaml"), "utf8")).toBe(
      `${DICE}setup:\n  - players.height = 37`,
    );
    await see(table, "37");
  });
});
