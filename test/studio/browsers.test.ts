// What a browser or a web host may do to the static studio.
import { once } from "node:events";
import { createServer } from "node:http";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { hostStudio } from "../../scripts/browser.js";
import { button, DICE, describeStudio, downloadOf, eventually, give, openGame, setText, textOf } from "./harness.ts";

const alarmOf = (page) => eventually(() => page.getByRole("alert").allInnerTexts().then(String));

describeStudio("the studio in a browser", (visit) => {
  let host;
  beforeAll(async () => {
    host = await hostStudio();
  });
  afterAll(() => host.stop());

  async function devToolsOf(page) {
    const session = await page.context().newCDPSession(page);
    return (command, given) => session.send(command, { origin: new URL(host.link).origin, ...given });
  }

  test("that is full says so, and saves once there is room", async () => {
    const page = await visit(`${host.link}icon.svg`);
    const send = await devToolsOf(page);
    await send("Storage.overrideQuotaForOrigin", { quotaSize: 1 });
    await page.goto(`${host.link}#step=1`);
    await setText(page, DICE);
    await alarmOf(page).toMatch(/not being saved.*no more room/);
    await send("Storage.overrideQuotaForOrigin");
    await page.getByText("Saved in this browser").waitFor();
  });

  test("that forbids storage still opens games, and says that it cannot keep them", async () => {
    const page = await visit(`${host.link}icon.svg`);
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("The operation is insecure.", "SecurityError");
      };
    });
    await page.goto(host.link);
    await alarmOf(page).toMatch(/Allow this site to store data/);
    await page.getByRole("link", { name: "Make your first game" }).click();
    await setText(page, DICE);
    await alarmOf(page).toMatch(/not being saved.*Allow this site/);
  });

  test("whose data is cleared says so, and still exports the whole game", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    await give(page, "rope.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>');
    await page.getByText("now has that picture").waitFor();
    await page.getByText("Saved in this browser").waitFor();
    await (await devToolsOf(page))("Storage.clearDataForOrigin", { storageTypes: "indexeddb" });
    await alarmOf(page).toMatch(/not being saved.*deleted/);
    await button(page, "Export").click();
    const zip = unzipSync(await downloadOf(page, page.getByText("All the game's files")));
    expect(Object.keys(zip)).toEqual(["climb.yaml", "art/rope.svg"]);
  });

  test("makes way for a later studio in another tab", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    const later = await visit(`${host.link}icon.svg`, page);
    await later.evaluate(() => void indexedDB.open("tt studio", 2));
    await alarmOf(page).toMatch(/newer studio/);
  });

  test("tells of a file of its own that the host does not give, and neither hangs nor exports the excuse", async () => {
    const lacking = createServer(async ({ url }, response) => {
      if (/\/(job\.js|player\.css)$/.test(url)) return void response.writeHead(404).end("Sorry");
      const answer = await fetch(new URL(url, host.link));
      response.writeHead(answer.status, { "content-type": `${answer.headers.get("content-type")}` });
      response.end(Buffer.from(await answer.arrayBuffer()));
    });
    await once(lacking.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => lacking.close().closeAllConnections());
    const page = await visit(host.link.replace(/:\d+/, `:${lacking.address().port}`));
    await openGame(page, DICE);
    await button(page, "Export").click();
    await page.getByText("A page that plays the game").click();
    await eventually(() => page.locator("body").innerText()).toMatch(/"player.css" could not be fetched/);
    await page.keyboard.press("Escape");
    await button(page, "Balance").click();
    await page.getByText("A quick look").click();
    await eventually(() => page.locator("body").innerText()).toMatch(/A part of the studio has failed/);
  });

  test("mends a slip in its place, after accents that were pasted as characters of their own", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    const sound = DICE.replace("- height += 1", '- { say: "Crème brûlée: $(height)" }\n      - height += 1');
    await setText(page, sound.replace("$(height)", "$(heigth)").normalize("NFD"));
    await page.getByLabel("Problems").getByText("Fix it").click();
    await eventually(() => textOf(page)).toBe(sound);
  });
});
