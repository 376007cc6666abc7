// How work is kept, and how games leave the static studio and come into it.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strToU8, unzipSync, zipSync } from "fflate";
import { extractText } from "unpdf";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hostStudio, PHONE } from "../../scripts/browser.js";
import { folderWith, tt } from "../files/folder.ts";
import {
  action,
  button,
  DICE,
  describeStudio,
  downloadOf,
  eventually,
  give,
  openGame,
  problemsOf,
  setText,
  tableOf,
  textOf,
} from "./harness.ts";

const linkTo = (files) =>
  `#game=${Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))).toString("base64url")}`;

describeStudio("keeping and sharing in the studio", (visit) => {
  let host;
  beforeAll(async () => {
    host = await hostStudio();
  });
  afterAll(() => host.stop());

  test("work outlasts its tab, errors and all, and a second tab follows the first", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    const other = await visit(page.url(), page);
    await other.locator(".cm-content").waitFor();
    await setText(page, `${DICE}oops: [`);
    await other.getByText("oops").first().waitFor();
    await Promise.all([page.close(), other.close()]);

    const again = await visit(host.link, page);
    await again.getByRole("link", { name: "Open", exact: true }).click();
    expect(await textOf(again)).toBe(`${DICE}oops: [`);
  });

  test("a zip that was made by hand opens, and comes out with the same bytes", async () => {
    const files = {
      "main.yaml": `\uFEFF${DICE.replace("players: 2", "include: bits/more.yaml\nplayers: 2").replaceAll("\n", "\r\n")}`,
      "bits/more.yaml": "zones:\n  tent: {}\n",
    };
    const page = await visit(host.link);
    const packed = {
      "Game/bits/more.yaml": files["bits/more.yaml"],
      "__MACOSX/Game/._main.yaml": "\0",
      "Game/main.yaml": files["main.yaml"],
      "../out.yaml": "",
    };
    await give(page, "game.zip", Buffer.from(linkTo(packed).slice("#game=".length), "base64url"));
    await tableOf(page).locator(".felt").waitFor();
    await button(page, "Export").click();
    const zip = unzipSync(await downloadOf(page, page.getByText("All the game's files")));
    expect(Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [path, `${Buffer.from(bytes)}`]))).toEqual(
      files,
    );
  });

  test.each([
    ["game.zip", "PK\x03\x04 and no more", /damaged/],
    ["game.zip", zipSync({ "notes.csv": strToU8("a") }), /no game file/],
    ["game.zip", zipSync({ "big.yaml": new Uint8Array(33 * 2 ** 20) }, { level: 1 }), /too large/],
    ["rules.docx", "PK", /no part of a game/],
  ])("a file that is no game is refused: %s", async (name, contents, message) => {
    const page = await visit(host.link);
    await give(page, name, contents);
    expect(await page.getByRole("alert").innerText()).toMatch(message);
  });

  test("a spreadsheet alone starts a game, which prints", async () => {
    const page = await visit(host.link);
    await give(page, "Beasts.csv", "name,power\nHare,1\nWolf,3\n");
    await tableOf(page).locator(".felt").waitFor();
    await button(page, "Print").click();
    const { text } = await extractText(new Uint8Array(await downloadOf(page, button(page, "Make the PDF"))));
    expect(text.join()).toMatch(/Hare.*Wolf/s);
  });

  test("a shared link plays on a phone, and a game too large for one is offered as a file", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    await button(page, "Share").click();
    const phone = await visit(await page.getByLabel("Link to this game").inputValue(), PHONE);
    await action(tableOf(phone), "step").tap();
    await tableOf(phone)
      .locator(".holder.mine", { hasText: /height\s*1/i })
      .waitFor();

    await page.keyboard.press("Escape");
    await setText(
      page,
      `${DICE}${randomBytes(20_000)
        .toString("base64")
        .replace(/.{1,80}/g, "# $&\n")}`,
    );
    await button(page, "Share").click();
    await page.getByText("too large for a link").waitFor();
  });

  test("a stranger's game cannot freeze the page, run its text, or take the place of the designer's own", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    const own = page.url();
    const markup = "<img src=x onerror=alert(1)>";
    const hostile = DICE.replace("name: Rope", `name: "${markup}"`).replace(
      "- height += 1",
      "- while: height >= 0\n        do: [height = 1]",
    );
    await page.goto(host.link + linkTo({ "climb.yaml": hostile }));
    const table = tableOf(page);
    await table.getByText(markup).first().waitFor({ state: "attached" });
    await action(table, "step").click();
    await table.getByText("without ending").first().waitFor();
    const frame = page.frames().find((one) => one.url().endsWith("player.html"));
    await expect(frame.evaluate(() => indexedDB.open("tt studio"))).rejects.toThrow(/SecurityError|denied/);

    await setText(page, `${hostile}# mine now`);
    await page.getByText("Saved in this browser").waitFor();
    expect(page.url()).not.toBe(own);
    await page.goto(own);
    await page.getByText("Rope").first().waitFor();
    expect(await textOf(page)).toBe(DICE);
    await eventually(() => problemsOf(page)).toBe("No errors.");
  });

  test("`tt export --to html` makes one file that plays offline, with its picture and a bot that learns", async () => {
    const text = DICE.replace("weight: 1 }", "weight: 1, image: rope.svg, text: </script><b> }").replace(
      ">= 50",
      ">= 2",
    );
    const folder = folderWith({
      "climb.yaml": text,
      "rope.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>',
    });
    expect(tt(["export", "climb.yaml", "--to", "html"], folder).status).toBe(0);
    writeFileSync(join(folder, "rope.svg"), "");
    const page = await visit(`${pathToFileURL(join(folder, "climb.html"))}`);
    await page.getByLabel("North").selectOption("learned");
    await button(page, "Play").click();
    expect(await page.locator(".thing image").getAttribute("href")).toMatch(/^data:image\/svg\+xml;base64,.{50}/);
    await page.getByText("</script><b>").first().waitFor({ state: "attached" });
    await action(page, "step").click();
    await page.getByText("Turn 3").waitFor();
    await action(page, "step").click();
    await button(page, "Rematch").waitFor();
  });

  test("an exported page says so where a site lets it start no worker", async () => {
    const folder = folderWith({ "climb.yaml": DICE });
    expect(tt(["export", "climb.yaml", "--to", "html"], folder).status).toBe(0);
    const file = join(folder, "climb.html");
    const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
    writeFileSync(file, readFileSync(file, "utf8").replace("<title>", `${policy}<title>`));
    // The browser's complaint is expected here, so it goes to a page that the suite does not watch.
    const page = await (await visit("about:blank")).context().browser().newPage();
    await page.goto(`${pathToFileURL(file)}`);
    expect(await page.getByRole("alert").textContent()).toMatch(/cannot run here/);
  });
});
