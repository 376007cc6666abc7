import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { greek, latinIn, MARKET } from "../present/greek.ts";
import { button, DESKTOP, describeInBrowser, eventually, fillSeats, PHONE } from "./harness.ts";

const folder = mkdtempSync(join(tmpdir(), "tt-"));
writeFileSync(join(folder, "market.yaml"), MARKET);
afterAll(() => rmSync(folder, { recursive: true }));

/** All that the page shows, or tells a screen reader. */
function wordsOn(page) {
  return page.evaluate(() => {
    const told = [...document.querySelectorAll("body *")].flatMap((element) =>
      ["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
    );
    const shown = [...document.body.children].filter(({ localName }) => localName !== "noscript");
    return [document.title, ...shown.map(({ textContent }) => textContent), ...told]
      .join("\n")
      .replaceAll(location.href, "");
  });
}

describeInBrowser("another language", [join(folder, "market.yaml"), "pig"], ({ visit, server }) => {
  test.each([
    ["a desktop", DESKTOP],
    ["a phone", PHONE],
  ])("a game that replaces every phrase has no English left on %s", async (_, device) => {
    const link = await server().openTable({ game: "market" });
    const page = await visit(link, device);
    const seen = [];
    const look = async () => seen.push(await wordsOn(page));
    await page.getByLabel(greek("Your name")).fill("Ζωή");
    await look();
    await fillSeats(link, 1);
    await page.keyboard.press("Enter");
    await page.locator(".felt").waitFor();
    await look();
    for (const opener of ["Rules", "Players and link"]) {
      await button(page, greek(opener)).click();
      await page.getByRole("dialog").waitFor();
      await look();
      await page.keyboard.press("Escape");
    }
    await page.locator(".felt .thing[data-live]").first().click();
    await look();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /ρίξε/i }).click();
    await page.getByRole("button", { name: new RegExp(`^${greek("yes")}$`, "i") }).click();
    await button(page, greek("Look back")).waitFor();
    await look();
    await button(page, greek("Look back")).click();
    await eventually(() => wordsOn(page)).toContain(greek("Looking back"));
    await look();
    expect(await page.locator("html").getAttribute("lang")).toBe("el");
    expect(latinIn(seen.join("\n"))).toEqual([]);
  });
});
