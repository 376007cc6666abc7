// The editor and the table beside it, in the static studio.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hostStudio } from "../../scripts/browser.js";
import { folderWith, tt } from "../files/folder.ts";
import { drag } from "../web/harness.ts";
import {
  action,
  button,
  DICE,
  describeStudio,
  eventually,
  give,
  openGame,
  pointOf,
  problemsOf,
  setText,
  TABLET,
  tableOf,
  textOf,
} from "./harness.ts";

describeStudio("editing in the studio", (visit) => {
  let host;
  beforeAll(async () => {
    host = await hostStudio();
  });
  afterAll(() => host.stop());

  const heightOf = (table) =>
    table
      .locator(".holder.mine")
      .innerText()
      .then((text) => /height\s*(\d+)/i.exec(text)?.[1]);

  test("the tutorial ends with a game that plays, and that is kept", async () => {
    const page = await visit(host.link, TABLET);
    await page.getByText("Make your first game").tap();
    while (!(await button(page, "Done").isVisible())) {
      if (await button(page, "Type it for me").isVisible()) await button(page, "Type it for me").tap();
      await button(page, "Next").tap();
    }
    const text = await textOf(page);
    expect(text).toContain("together: players");
    expect(tt(["check", "my.yaml"], folderWith({ "my.yaml": text })).stdout).toContain("no errors");
    await button(page, "Play").tap();
    const table = tableOf(page);
    await table.getByText("Choose a card").waitFor();
    await page.getByText("Saved in this browser").waitFor();
    await page.getByLabel("All games").tap();
    await page.getByRole("listitem").getByText("My game").waitFor();
  });

  test("an edit keeps the position, a broken one keeps the game, and one click mends it", async () => {
    const page = await visit(host.link);
    const table = await openGame(page, DICE);
    await action(table, "step").click();
    await eventually(() => heightOf(table)).toBe("1");
    await setText(page, DICE.replace("height += 1", "heigth += 10"));
    await eventually(() => problemsOf(page)).toMatch(/Line 18.*heigth/s);
    await action(table, "step").click();
    await eventually(() => heightOf(table)).toBe("2");

    await page.getByLabel("Problems").getByText("Fix it").click();
    await table.getByText("The rules have changed").first().waitFor({ state: "attached" });
    await action(table, "step").click();
    await eventually(() => heightOf(table)).toBe("12");
    await button(page, "Step back").click();
    await eventually(() => heightOf(table)).toBe("2");
    expect(await textOf(page)).toBe(DICE.replace("+= 1", "+= 10"));
  });

  test("the editor indents, completes, explains, finds and renames", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    await page.mouse.move(...(await pointOf(page, "players: 2", "players")));
    await page.getByText("How many play").waitFor();

    await page.mouse.click(...(await pointOf(page, "pick:", "pack")));
    await page.keyboard.press("F12");
    await eventually(() => page.locator(".cm-activeLine").innerText()).toContain("pack: {}");
    await page.keyboard.press("F2");
    await page.getByLabel("New name").fill("sack");
    await page.keyboard.press("Enter");
    await page.getByText("in: sack").waitFor();

    await page.locator(".cm-content").focus();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("setup:\n- shuffle: sack\n- hei");
    await page.getByRole("option", { name: "height" }).waitFor();
    await page.getByRole("option", { name: "height" }).click();
    await page.keyboard.type(" = 3");
    expect(await textOf(page)).toBe(`${DICE.replaceAll("pack", "sack")}setup:\n  - shuffle: sack\n  - height = 3`);
  });

  test("Why? leads from an unlit card and from the log to the rule, and an arranged position becomes a test", async () => {
    const page = await visit(host.link);
    const table = await openGame(page, DICE.replace("  pack: {}", "  pack: {}\n  hand: { per: player }"));
    await table.locator(".thing", { hasText: "Anvil" }).click({ force: true });
    await eventually(() => page.getByLabel("Why", { exact: true }).innerText()).toMatch(/weight < 5.*weight is 9/s);
    await eventually(() => page.locator(".cm-activeLine").innerText()).toContain("pick:");

    await action(table, "step").click();
    await button(table, "Log").click();
    await table.locator("button", { hasText: /South's height/ }).click();
    await eventually(() => page.locator(".cm-activeLine").innerText()).toContain("height += 1");
    await button(table, "Log").click();

    await action(table, "step").waitFor();
    await button(page, "Arrange").click();
    await page.getByLabel("Card", { exact: true }).selectOption("Anvil");
    await page.getByLabel("Zone").selectOption("South.hand");
    await button(page, "Bring it").click();
    await drag(table.locator('[data-place="hand:1"] .thing'), table.locator('[data-place="pack"]'));
    await table.locator('[data-place="pack"] .thing', { hasText: "Anvil" }).waitFor();
    await page.getByLabel("South.height").fill("49");
    await page.keyboard.press("Enter");
    await eventually(() => heightOf(table)).toBe("49");
    await button(page, "Keep as a test").click();
    await page.getByText("now among the tests").waitFor();
    const text = await textOf(page);
    expect(text).toContain("South.height == 49");
    expect(tt(["test", "my.yaml"], folderWith({ "my.yaml": text })).status).toBe(0);
  });

  test("the grid, a picture and a spreadsheet change the text and nothing else, and the gallery follows", async () => {
    const page = await visit(host.link);
    await openGame(page, DICE);
    await button(page, "Cards").click();
    await button(page, "Grid of cards").click();
    await page.getByLabel("weight of Rope").fill("2");
    await page.keyboard.press("Enter");
    await page.locator("[data-card=Anvil][aria-current=true] img").waitFor();
    await give(page, "rope.png", readFileSync("docs/images/look/card-first.png"));
    await page.getByText("Rope now has that picture").waitFor();
    await button(page, "climb.yaml").click();
    expect(await textOf(page)).toBe(DICE.replace("weight: 1 }", "weight: 2, image: art/rope.png }"));

    await give(page, "tools.csv", "Name;Weight\r\nAxe;3\r\n");
    await page.locator("[data-card=Axe] img").waitFor();
  });

  test("the table can be seen as any seat, and bots that learn can take them all", async () => {
    const page = await visit(`${host.link}#example=games/tic-tac-toe.yaml`);
    const table = tableOf(page);
    await page.getByLabel("See it as").selectOption("2");
    await table.locator(".holder.mine", { hasText: "bot" }).waitFor();
    await button(page, "Seats").click();
    await page.getByRole("dialog").getByRole("combobox").first().selectOption("learned");
    await page.keyboard.press("Escape");
    await button(table, "Rematch").waitFor();
  });

  test("a report can be stopped, and a finding opens its game", async () => {
    const page = await visit(`${host.link}#example=templates/card.yaml`);
    await button(page, "Balance").click();
    await button(page, "A full report").click();
    await eventually(() => page.getByRole("progressbar").getAttribute("value").then(Number)).toBeGreaterThan(0);
    await button(page, "Stop").click();
    await button(page, "A quick look").click();
    await page
      .getByRole("listitem")
      .filter({ hasText: "Coin is weak" })
      .getByText("Watch it")
      .click({ timeout: 90_000 });
    await tableOf(page).getByText("you · bot").waitFor();
    await button(page, "New game").click();
    await tableOf(page).getByText("Your move").waitFor();
  });
});
