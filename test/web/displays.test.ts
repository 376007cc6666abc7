import { expect, test } from "vitest";
import { button, DESKTOP, describeInBrowser, eventually, headline, middleOf, PHONE, place, touch } from "./harness.ts";

const FILES = ["islands", "meadows", "pack", "darts"].map((name) => `test/web/games/${name}.yaml`);

describeInBrowser("maps, tiles, sheets and modifiers", [...FILES, "gin-rummy"], ({ startGame }) => {
  test("a map has its places where the file puts them, with their links, holders and tickets", async () => {
    const [page] = await startGame({ game: "islands", players: 2 }, [DESKTOP]);
    const [ash, birch, cedar] = await Promise.all(
      ["Ash", "Birch", "Cedar"].map((name) => middleOf(place(page, `sea/${name}`))),
    );
    expect((birch.x - ash.x) / (ash.y - cedar.y)).toBeCloseTo(2, 1);
    expect([birch.y, cedar.x]).toEqual([ash.y, ash.x]);
    expect(await page.locator(".lines .link").count()).toBe(4);

    await place(page, "tickets").locator(".thing").hover();
    await eventually(() => page.locator(".mentioned").allInnerTexts()).toEqual(["Ash", "Dune"]);
    await place(page, "sea/Birch").hover();
    await eventually(() => page.locator(".close-up").textContent()).toContain("Holds the only well");

    const colorOf = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);
    const mine = await colorOf(page.locator(".mine .avatar"));
    expect(await colorOf(place(page, "sea/Ash"))).not.toBe(mine);
    await place(page, "sea/Ash").click();
    await eventually(() => place(page, "sea/Ash").getAttribute("aria-label")).toBe("Ash, holder Amber");
    await page.locator(".lines").hover({ force: true, position: { x: 1, y: 1 } });
    await eventually(() => colorOf(place(page, "sea/Ash"))).toBe(mine);
  });

  test("a tile is turned by its picture, and the table zooms and pans", async () => {
    const [amber, teal] = await startGame({ game: "meadows" }, [DESKTOP, PHONE]);
    await place(amber, "hand:1").locator(".thing").first().click();
    await place(amber, "land/e1").and(amber.locator("[data-live]")).click();
    const turned = button(amber, "Shore, north field, east field, south wood, west lake");
    const turnOf = (page) =>
      place(page, "land/e1")
        .locator(".tile-picture")
        .evaluate(({ style }) => style.rotate);
    await turned.hover();
    await eventually(() => turnOf(amber)).toBe("270deg");
    await place(amber, "land/e1").click();
    await place(teal, "land/e2").waitFor();
    expect(await turnOf(teal)).toBe("270deg");

    const width = async (page) => (await place(page, "land/middle").boundingBox()).width;
    const [small, { x, y }] = [await width(teal), await middleOf(teal.locator(".zoom-port"))];
    const apart = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    await touch(teal, apart(30), apart(60), apart(90));
    await eventually(() => width(teal)).toBeGreaterThan(small * 1.4);

    await place(amber, "land/e2").waitFor();
    for (let clicks = 0; clicks < 4; clicks++) await button(amber, "Zoom in").click();
    const before = await middleOf(place(amber, "land/middle"));
    const grip = await middleOf(amber.locator(".zoom-port"));
    await amber.mouse.move(grip.x, grip.y);
    await amber.mouse.down();
    await amber.mouse.move(grip.x + 60, grip.y + 40, { steps: 4 });
    await amber.mouse.up();
    const after = await middleOf(place(amber, "land/middle"));
    expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([60, 40]);
  });

  test("a score sheet has a column for each player, and says what a box would score", async () => {
    const [amber, teal] = await startGame({ game: "darts" }, [PHONE, DESKTOP]);
    expect(await place(amber, "sheet:1/Right").innerText()).toBe("10 points");
    await place(amber, "sheet:1/Right").tap();
    const row = teal.getByRole("row").filter({ hasText: "Right" });
    await eventually(() => row.getByRole("cell").allTextContents()).toEqual(["10", "20 points"]);
  });

  test("a hand is sorted by suit or by rank, with the ace where the file has it", async () => {
    const [page] = await startGame({ game: "gin-rummy", players: 2 }, [DESKTOP]);
    const ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
    const suits = ["clubs", "diamonds", "spades", "hearts"];
    const hand = async () => {
      const names = await place(page, "hand:1")
        .locator(".thing")
        .evaluateAll((all) => all.map(({ dataset }) => dataset.name));
      return names.map((name) => name.split(" ")).map(([rank, suit]) => [ranks.indexOf(rank), suits.indexOf(suit)]);
    };
    const dealt = await hand();
    expect(dealt).toHaveLength(10);
    expect(dealt).toEqual(dealt.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]));
    await page.getByTitle("Sort by rank").click();
    await eventually(hand).toEqual(dealt.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));
  });

  test("a card flies to where it is played, and a modified number shows what changed it", async () => {
    const [amber, teal] = await startGame({ game: "pack" }, [{ ...DESKTOP, reducedMotion: "no-preference" }, PHONE]);
    await amber.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        window.flown = { name: this.dataset.name, rise: Number.parseFloat(frames.translate[0].split(" ")[1]) };
        return animate.call(this, frames, timing);
      };
    });
    await place(amber, "hand:1").locator(".thing").click();
    await eventually(() => headline(teal)).toContain("Your move");
    await eventually(() => amber.evaluate(() => window.flown?.name)).toBe("Wolf");
    expect(await amber.evaluate(() => window.flown.rise)).toBeGreaterThan(50);

    const hare = place(teal, "field:1").locator("[data-name=Hare]");
    expect(await hare.locator(".drawing").textContent()).toMatch(/power3▲/);
    expect(await place(teal, "field:2").textContent()).not.toContain("▲");
    await hare.tap();
    expect(await teal.getByRole("dialog").innerText()).toContain("+1 power from Wolf");
  });
});
