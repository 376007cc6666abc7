import { expect, test } from "vitest";
import { DESKTOP, describeInBrowser, eventually, middleOf, PHONE, place } from "./harness.ts";

describeInBrowser("columns, points and pictured cards", ["klondike", "morris", "dominoes"], ({ startGame }) => {
  test.each([
    ["phone", PHONE],
    ["desktop", DESKTOP],
  ])("a line of piles and slots keeps together on a %s, with places of one size", async (_, device) => {
    const [page] = await startGame({ game: "klondike" }, [device]);
    const [stock, waste, last] = await Promise.all(
      ["stock", "waste", "foundation/4"].map((id) => place(page, id).locator(".thing, .vacancy").boundingBox()),
    );
    expect(waste.width).toBeCloseTo(stock.width, 0);
    expect(last.width).toBeCloseTo(stock.width, 0);
    expect(last.y).toBeLessThan(stock.y + stock.height / 2);
  });

  test("a column lies on its face-down cards, and a tap on a zone that is a pick makes the move", async () => {
    const [page] = await startGame({ game: "klondike" }, [PHONE]);
    const column = place(page, "column/7").locator(".thing");
    expect(await column.evaluateAll((things) => things.map(({ dataset }) => !!dataset.name))).toEqual([
      ...Array(6).fill(false),
      true,
    ]);
    expect(await place(page, "covered/7").count()).toBe(0);

    const turned = async () => Number(await place(page, "waste").locator("h3 b").textContent());
    const stock = place(page, "stock").and(page.locator("[data-live]"));
    await stock.waitFor();
    const before = await turned();
    await stock.tap();
    await eventually(turned).toBeGreaterThan(before);
  });

  test("a map of points has rulers along its rim, and a tap takes a piece without a closer look", async () => {
    const [amber, teal] = await startGame({ game: "morris" }, [PHONE, PHONE]);
    const ruler = (text) => middleOf(amber.locator(".board").getByText(text, { exact: true }));
    const [c, five, c5, a1] = await Promise.all([
      ruler("c"),
      ruler("5"),
      middleOf(place(amber, "board/c5")),
      middleOf(place(amber, "board/a1")),
    ]);
    expect(Math.abs(c.x - c5.x) + Math.abs(five.y - c5.y)).toBeLessThan(4);
    expect(c.y).toBeGreaterThan(a1.y);
    expect(five.x).toBeLessThan(a1.x);

    const tap = (page, point) => place(page, `board/${point}`).and(page.locator("[data-live]")).tap();
    for (const [at, point] of ["a7", "a1", "d7", "d1", "g7"].entries()) {
      await tap(at % 2 ? teal : amber, point);
      if (point !== "g7")
        await place(at % 2 ? amber : teal, `board/${point}`)
          .locator(".thing")
          .waitFor();
    }
    await tap(amber, "a1");
    await eventually(() => place(teal, "board/a1").locator(".thing").count()).toBe(0);
  });

  test("a closer look does not list the fields that a card's picture shows", async () => {
    const [page] = await startGame({ game: "dominoes", players: 2 }, [DESKTOP]);
    await place(page, "hand:1").locator(".thing").last().hover();
    await page.locator(".close-up .card").waitFor();
    expect(await page.locator(".close-up .card-notes").count()).toBe(0);
  });
});
