// Makes docs/images/page.png: two games against bots, on a desktop and on a phone. Run `npm run build` first.
import { DESKTOP, launchChromium, PHONE, serve } from "./browser.js";
import { savePicture, settle, sitDown } from "./photography.js";

const HEIGHT = 720;
const SCENES = [
  { table: { game: "duel" }, device: DESKTOP, width: 1200, turns: 9, showing: ".card" },
  { table: { game: "hearts" }, device: PHONE, width: 360, turns: 2, showing: ".middle .thing" },
];

const [server, browser] = await Promise.all([serve(), launchChromium()]);
try {
  const shots = [];
  for (const scene of SCENES) shots.push(await photograph(scene));
  await savePicture("docs/images/page.png", await sideBySide(shots));
} finally {
  await Promise.all([server.stop(), browser.close()]);
}

/** Takes the first thing on offer, again and again, until the game is that many turns old and shows that. */
async function photograph({ table, device, width, turns, showing }) {
  const page = await sitDown(browser, await server.openTable(table), {
    ...device,
    viewport: { width, height: HEIGHT },
  });
  for (;;) {
    await page.locator(".my-move").waitFor();
    const age = await page.locator(".line-turn").count();
    if (age >= turns && (await page.locator(showing).count()) > 0) break;
    await page.evaluate(() => {
      const kinds = [
        "dialog .menu button",
        ".choices .primary:enabled",
        ".felt [data-live]",
        ".choices button:enabled",
      ];
      kinds
        .map((kind) => document.querySelector(kind))
        .find(Boolean)
        ?.click();
    });
    await page.waitForTimeout(300);
  }
  await settle(page);
  return page.screenshot();
}

async function sideBySide(shots) {
  const page = await browser.newPage({ viewport: { width: 2000, height: 1000 } });
  const frame = "border: 8px solid #050a0b; border-radius: 24px";
  const images = shots.map((shot) => `<img style="${frame}" src="data:image/png;base64,${shot.toString("base64")}">`);
  await page.setContent(`<div style="display: inline-flex; gap: 24px">${images.join("")}</div>`);
  return page.locator("div").screenshot({ omitBackground: true });
}
