// Times the static studio in Chromium, from an empty cache: the figures of docs/studio.md.
// Usage: node bench/studio/run.js, after a build.
import { DESKTOP, hostStudio, launchChromium } from "../../scripts/browser.js";
import { median } from "../turns.js";

const RUNS = 5;
const GOALS = { ready: 2000, kilobytes: 600, errors: 200, table: 500 };

const [host, browser] = await Promise.all([hostStudio(), launchChromium()]);
const found = { ready: [], kilobytes: [], errors: [], table: [] };

/** Resolves to the time at which the words have come into the document. */
function timeOf(frame, selector, words) {
  const watch = ([where, wanted]) =>
    new Promise((done) => {
      const look = () => document.querySelector(where)?.textContent.includes(wanted) && done(Date.now());
      new MutationObserver(look).observe(document, { subtree: true, childList: true, characterData: true });
      look();
    });
  return frame.evaluate(watch, [selector, words]);
}

async function timeKey(page, key, ...sign) {
  const shown = timeOf(...sign);
  await page.waitForTimeout(100);
  const pressed = Date.now();
  await page.keyboard.press(key);
  const time = (await shown) - pressed;
  if (time < 0) throw new Error(`"${sign.at(-1)}" was there before the key.`);
  return time;
}

// The first run is for the host, which packs each file once.
for (let run = 0; run <= RUNS; run++) {
  const context = await browser.newContext(DESKTOP);
  const page = await context.newPage();
  host.sent.length = 0;
  const asked = Date.now();
  await page.goto(`${host.link}#example=games/dominion.yaml`, { waitUntil: "commit" });
  const ready = (await timeOf(page, ".cm-content", "Dominion")) - asked;
  // These are asked for only once the editor is drawn.
  const before = host.sent.slice(0, host.sent.findIndex(({ path }) => path.endsWith("dominion.yaml")) + 1);

  await page.frameLocator("iframe[title='The table']").locator(".felt").waitFor();
  const [, table] = page.frames();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+f");
  await page.keyboard.type("Smithy, cost: 4");
  for (const key of ["Enter", "Escape", "ArrowRight"]) await page.keyboard.press(key);
  await page.waitForTimeout(4000);
  const errors = await timeKey(page, "+", page, ".problems .error", "Line");
  await page.keyboard.press("Backspace");
  await page.waitForTimeout(4000);
  const followed = await timeKey(page, "7", table, ".felt", "47");

  const kilobytes = before.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  for (const [name, figure] of Object.entries({ ready, kilobytes, errors, table: followed }))
    if (run > 0) found[name].push(figure);
  await context.close();
}
const whole = host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
await browser.close();
host.stop();

for (const [name, figures] of Object.entries(found)) {
  const rounded = figures.map(Math.round);
  const [middle, range] = [median(rounded), `${Math.min(...rounded)} to ${Math.max(...rounded)}`];
  console.log(`${name}: ${middle} (${range}), which is ${(middle / GOALS[name]).toFixed(2)} of ${GOALS[name]}`);
  if (middle > GOALS[name]) process.exitCode = 1;
}
console.log(`With the compiler and the table, ${Math.round(whole)} kilobytes were sent.`);
