// What the scripts that photograph the page have in common.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import UPNG from "upng-js";

/** Takes the first seat, and starts against bots. A free table has none, so somebody else takes the second seat. */
export async function sitDown(browser, link, device) {
  const page = await arrive(browser, link, device, "Amber");
  const felt = page.locator(".felt");
  await page.locator(".field-row button[type=submit]:not(.primary)").or(felt).first().waitFor();
  const withBots = page.locator(".waiting-room .panel > button.primary").first();
  if (await withBots.isVisible()) await withBots.click();
  else if (!(await felt.isVisible())) await arrive(browser, link, device, "Basil");
  await felt.waitFor();
  return page;
}

async function arrive(browser, link, device, name) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce", bypassCSP: true });
  page.setDefaultTimeout(60_000);
  await page.goto(link);
  await page.locator("input[autocomplete=nickname]").fill(name);
  await page.keyboard.press("Enter");
  return page;
}

export async function settle(page) {
  await page.locator(".announcement").last().waitFor({ state: "detached" });
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(1500);
}

/** The first few cards on the table, side by side. A card draws itself afresh for the room that it is given. */
export async function photographCards(page, width, most = 5) {
  await page.addStyleTag({
    content: `
      html, body { background: none !important }
      body > :not(#strip) { display: none }
      #strip { display: inline-flex; gap: ${width / 16}px; align-items: center; padding: 6px }
      #strip .card { width: ${width}px; flex: none }`,
  });
  await page.evaluate((most) => {
    const strip = Object.assign(document.createElement("div"), { id: "strip" });
    strip.append(...[...document.querySelectorAll(".felt .card")].slice(0, most));
    document.body.append(strip);
  }, most);
  await page.setViewportSize({ width: width * (most + 1), height: width * 3 });
  await page.waitForTimeout(1500);
  return page.locator("#strip").screenshot({ omitBackground: true });
}

/** A palette makes the file a third of the size. With 0 `colors` there is none. */
export async function savePicture(path, png, colors = 256) {
  const picture = UPNG.decode(png);
  const bytes = Buffer.from(UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, colors));
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytes);
  console.log(`${path}: ${Math.round(bytes.length / 1000)} kB`);
}
