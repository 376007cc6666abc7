import { expect, test } from "vitest";
import { DESKTOP, describeInBrowser, eventually, middleOf, PHONE, place } from "./harness.ts";

const FILES = ["spread", "harbour", "stall"].map((name) => `test/web/games/${name}.yaml`);

describeInBrowser("the table", [...FILES, "reversi"], ({ startGame }) => {
  test("keeps a row with an empty place in one line, where the outline is as large as a card", async () => {
    const [page] = await startGame({ game: "stall", players: 2 }, [DESKTOP]);
    const shop = place(page, "shop");
    const [card, outline] = await Promise.all(
      [".thing", ".vacancy"].map((one) => shop.locator(one).first().boundingBox()),
    );
    for (const measure of ["y", "width", "height"]) expect(Math.abs(outline[measure] - card[measure])).toBeLessThan(8);
    const suns = await Promise.all([0, 6].map((at) => middleOf(page.locator(".as-counters .mark").nth(at))));
    expect(suns[1].y).toBeCloseTo(suns[0].y, 0);
  });

  test("without a look has its words, its empty slots, an honest pile, and a count over the ring", async () => {
    const [page] = await startGame({ game: "spread", players: 2 }, [PHONE]);
    expect(await Promise.all(["a1", "b1"].map((cell) => place(page, `words/${cell}`).innerText()))).toEqual([
      "CAMP",
      "COIN",
    ]);

    for (const seat of [1, 2])
      expect(await page.locator(`[data-place^="lines:${seat}/"] .vacancy:visible`).count()).toBe(15);

    expect(await place(page, "past").locator("h3").innerText()).toMatch(/8$/);
    expect(await place(page, "past").locator(".count").count()).toBe(0);

    const count = place(page, "town/Mill").and(page.locator("[data-live]")).locator(".count");
    const isOnTop = await count.evaluate((badge) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(".cell.cell.cell::after { inset: -50% !important; pointer-events: auto !important }");
      document.adoptedStyleSheets = [sheet];
      const { x, y, width, height } = badge.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === badge;
    });
    expect(isOnTop).toBe(true);
  });

  test("shows how many pieces each player has where they change hands", async () => {
    const [page] = await startGame({ game: "reversi", players: 2 }, [DESKTOP]);
    expect(await page.locator(".holder .value b").allInnerTexts()).toEqual(["2", "2"]);
  });

  test("follows a layout, which a phone reflows, and brings out a zone when it is needed", async () => {
    const [page] = await startGame({ game: "harbour", players: 2 }, [DESKTOP]);
    const boxes = () => Promise.all(["route/1", "route/4", "shop"].map((id) => place(page, id).boundingBox()));
    const [first, last, shop] = await boxes();
    expect([last.x, Math.round(last.y)]).toEqual([first.x, Math.round(first.y + first.height)]);
    expect(shop.x).toBeGreaterThan(first.x + 2 * first.width);

    const boats = await Promise.all((await place(page, "route/1").locator(".thing").all()).map(middleOf));
    expect(boats.map(({ y }) => y > first.y && y < last.y)).toEqual(Array(7).fill(true));
    expect(await place(page, "route/1").locator(".count").innerText()).toBe("7");

    const [picture, bay] = [
      await page.locator(".board-picture").boundingBox(),
      await middleOf(place(page, "isle/Bay")),
    ];
    expect((bay.x - picture.x) / picture.width).toBeCloseTo(0.25, 1);
    expect((bay.y - picture.y) / picture.height).toBeCloseTo(0.75, 1);

    expect(await place(page, "attic").count()).toBe(0);
    await page.setViewportSize(PHONE.viewport);
    await eventually(() => boxes().then(([, last, shop]) => shop.y > last.y + last.height)).toBe(true);
    await place(page, "shop").locator(".thing").first().click();
    await place(page, "attic").waitFor();
  });
});
