import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { DESKTOP, launchChromium } from "../../scripts/browser.js";
import { needChromium } from "../programs.ts";
import { button, eventually } from "../web/harness.ts";

export { button, eventually };

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

export const DICE = `name: Climb # to the top
players: 2
values:
  height: { per: player }
zones:
  pack: {}
cards:
  gear:
    in: pack
    list:
      - { name: Rope, weight: 1 } # light
      - { name: Anvil, weight: 9 }
turn:
  - act: [step, take]
actions:
  step:
    do:
      - height += 1
  take:
    pick: { card: pack where weight < 5 }
    do:
      - remove: card
end:
  - when: height >= 50
    winner: me
`;

/** A suite with Chromium. A page that logs an error, or asks another host for anything, fails its test. */
export function describeStudio(name, define) {
  return describe.skipIf(!needChromium(name))(name, () => {
    let browser;
    const troubles = [];
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(troubles.splice(0)).toEqual([]);
    });
    afterAll(() => browser?.close());

    /** Given a page in place of a device, it opens another tab of that one's browser. */
    define(async (link, device = DESKTOP) => {
      const context = device.context?.() ?? (await browser.newContext({ reducedMotion: "reduce", ...device }));
      const page = await context.newPage();
      page.setDefaultTimeout(30_000);
      page.on("pageerror", (error) => troubles.push(error.message));
      page.on("console", (message) => {
        if (message.type() === "error" && !message.text().startsWith("Failed to load")) troubles.push(message.text());
      });
      page.on("request", (request) => {
        if (!["", "127.0.0.1"].includes(new URL(request.url()).hostname)) troubles.push(request.url());
      });
      await page.goto(link);
      return page;
    });
  });
}

export const tableOf = (page) => page.frameLocator("iframe[title='The table']");
export const problemsOf = (page) => page.getByLabel("Problems").innerText();

/** All of it, as the designer would copy it: the editor draws only the lines in sight. */
export async function textOf(page) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  return page.locator(".cm-content").evaluate((editor) => {
    const clipboardData = new DataTransfer();
    editor.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain");
  });
}

export async function setText(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

/** Of a word of a line that is in sight. */
export function pointOf(page, line, word) {
  return page
    .locator(".cm-line", { hasText: line })
    .first()
    .evaluate((element, wanted) => {
      element.scrollIntoView({ block: "center" });
      const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (nodes.nextNode() && !nodes.currentNode.data.includes(wanted));
      const [range, at] = [new Range(), nodes.currentNode.data.indexOf(wanted)];
      range.setStart(nodes.currentNode, at);
      range.setEnd(nodes.currentNode, at + wanted.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, word);
}

export async function give(page, name, contents) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}

export async function downloadOf(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

/** Opens the text as a game of the designer's own. */
export async function openGame(page, text) {
  await give(page, "climb.yaml", text);
  await tableOf(page).locator(".felt").waitFor();
  return tableOf(page);
}

export function action(table, name) {
  return table.getByRole("button", { name: new RegExp(`^${name}$`, "i") });
}
