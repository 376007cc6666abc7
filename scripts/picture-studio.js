// Makes docs/images/studio.png. Run `npm run build` first.
import { hostStudio, launchChromium } from "./browser.js";
import { savePicture } from "./photography.js";

const [host, browser] = await Promise.all([hostStudio(), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, reducedMotion: "reduce" });
  await page.goto(`${host.link}#example=games/dominion.yaml`);
  const table = page.frameLocator("iframe[title='The table']");
  await table.getByRole("button", { name: /spend all/i }).click();
  await table.getByText("Buy a card").waitFor();
  await table.locator(".thing", { hasText: "Province" }).click({ force: true });
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2500);
  await savePicture("docs/images/studio.png", await page.screenshot());
} finally {
  await browser.close();
  host.stop();
}
