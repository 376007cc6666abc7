import axe from "axe-core";
import { expect, test } from "vitest";
import { button, DESKTOP, describeInBrowser, PHONE, sitDown } from "./harness.ts";

/** Tricks, a market of cards, a score sheet with dice, a map, and pegs. */
const GAMES = ["hearts", "dominion", "yahtzee", "routes", "mastermind"];

/** What axe-core finds serious or critical, each with where it is. */
async function faultsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(async () => {
    // Contrast is judged on what stays, not on what is fading.
    for (const animation of document.getAnimations()) animation.finish();
    return window.axe.run({ resultTypes: ["violations"] });
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`));
}

describeInBrowser("axe-core", [...GAMES, "draughts"], ({ visit, server, startGame }) => {
  test("finds no serious fault in the lobby or the waiting room, and does find one that is planted", async () => {
    const page = await visit(server().origin);
    await page.getByRole("button", { name: /^Hearts/ }).waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await page.getByRole("button", { name: /^Hearts/ }).click();
    await sitDown(page, "Amber");
    expect(await faultsOf(page)).toEqual([]);
    await page.evaluate(() => document.body.append(document.createElement("button")));
    expect(await faultsOf(page)).toEqual([expect.stringContaining("button-name")]);
  });

  test.each(GAMES)("finds no serious fault in %s, on a desktop or a phone", async (game) => {
    const pages = await startGame({ game, ...(game === "hearts" && { players: 4 }) }, [DESKTOP, PHONE]);
    for (const page of pages) {
      expect(await faultsOf(page)).toEqual([]);
      if (!(await page.locator(".my-move").count())) continue;
      // In the middle of a move, or of reading a card.
      await page.locator(".felt [data-live], .options button, .choices > button").first().dispatchEvent("click");
      await page.locator("dialog, [data-picked], .picks button, .deed").first().waitFor({ state: "attached" });
      expect(await faultsOf(page)).toEqual([]);
    }
  });

  test("finds no serious fault on a board, in its history or in its rules", async () => {
    const [page] = await startGame({ game: "draughts" });
    await button(page, "History").click();
    await button(page, "Now").waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await button(page, "Rules").click();
    await page.getByRole("dialog").waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });
});
