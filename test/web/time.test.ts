import { expect, test } from "vitest";
import { DESKTOP, describeInBrowser, eventually, place } from "./harness.ts";

/** Runs in the page. Notes how many cards the trick has after each change, and how many things have flown. */
function watch() {
  window.seen = { tricks: [], flights: 0 };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...args) {
    window.seen.flights++;
    return animate.apply(this, args);
  };
  new MutationObserver(() => {
    const cards = document.querySelectorAll("[data-place^=played] .thing").length;
    if (cards !== (window.seen.tricks.at(-1)?.cards ?? 0)) window.seen.tricks.push({ cards, at: performance.now() });
  }).observe(document.body, { subtree: true, childList: true });
}

describeInBrowser("time on the page", ["test/web/inputs/tricks.yaml"], ({ startGame }) => {
  test("a whole trick stays for a second or more, and flies only where motion is welcome", async () => {
    const pages = await startGame({ game: "tricks" }, [DESKTOP, { ...DESKTOP, reducedMotion: "no-preference" }]);
    for (const page of pages) await page.evaluate(watch);
    for (const [index, page] of pages.entries())
      await place(page, `hand:${index + 1}`)
        .locator("[data-live]")
        .first()
        .click();

    const seen = (page) => page.evaluate(() => window.seen);
    for (const page of pages) {
      await eventually(async () => (await seen(page)).tricks.map(({ cards }) => cards)).toEqual([1, 2, 0]);
      const [, whole, gathered] = (await seen(page)).tricks;
      expect(gathered.at - whole.at).toBeGreaterThan(1000);
    }
    const [calm, lively] = await Promise.all(pages.map(seen));
    expect([calm.flights, lively.flights]).toEqual([0, 4]);
  });
});
