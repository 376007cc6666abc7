import { expect, test } from "vitest";
import {
  button,
  DESKTOP,
  describeInBrowser,
  drag,
  eventually,
  headline,
  hold,
  middleOf,
  PHONE,
  place,
  touch,
} from "./harness.ts";

const INPUTS = ["wall-of-numbers", "fire", "sixes", "cargo", "tickets"].map((name) => `test/web/inputs/${name}.yaml`);
const GAMES = ["draughts", "mastermind", "yahtzee", "snap", "hearts", ...INPUTS];

const pieces = (page, id) => place(page, id).locator(".thing").count();
const logOf = (page) => page.getByRole("log", { name: "Log", includeHidden: true }).textContent();
const tapAt = (page, { x, y }) => page.touchscreen.tap(x, y);

describeInBrowser("making a move", GAMES, ({ startGame }) => {
  test.each([
    ["a mouse", DESKTOP],
    ["a finger", PHONE],
  ])("a double jump is dragged by %s, and rests on the way", async (_, device) => {
    const pages = await startGame({ game: "draughts" }, [device, DESKTOP]);
    const [black, white] = pages;
    async function carry(page, from, to) {
      const cells = [from, to].map((cell) => place(page, `board/${cell}`));
      await page.locator(".my-move").waitFor();
      if (page === white || device === DESKTOP) await drag(...cells);
      else {
        const [start, end] = await Promise.all(cells.map(middleOf));
        await touch(page, [start], [{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }], [end]);
      }
      await eventually(() => pieces(page, `board/${to}`)).toBe(1);
    }
    for (const [turn, move] of ["a3 b4", "b6 a5", "g3 f4", "a7 b6", "f4 e5", "f6 d4"].entries())
      await carry(pages[turn % 2], ...move.split(" "));

    await carry(black, "e3", "c5");
    expect([await pieces(black, "board/e3"), await pieces(white, "board/e3")]).toEqual([0, 1]);
    expect(await headline(black)).not.toContain("999");
    await carry(black, "c5", "a7");
    await eventually(() => pieces(white, "board/a7")).toBe(1);
    expect([await pieces(white, "board/d4"), await pieces(white, "board/b6")]).toEqual([0, 0]);
  });

  test("an amount is stepped or typed beside the other moves, and Enter alone plays nothing", async () => {
    const [page] = await startGame({ game: "wall-of-numbers", players: 3 }, [PHONE]);
    for (const name of ["fold", "call", "raise 40"]) {
      const { x, y, width, height } = await button(page, name).boundingBox();
      expect([x >= 0, x + width <= 390, y + height <= 844], name).toEqual([true, true, true]);
    }
    await page.keyboard.press("Enter");
    await button(page, "More").tap();
    await button(page, "raise 41").waitFor();
    await page.keyboard.type("39");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("button", { name: /^raise/ }).isDisabled()).toBe(true);
    await page.keyboard.type("0");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await eventually(() => headline(page)).toBe("You win!");
    expect(await logOf(page)).toContain("391");
  });

  test("a finger reads a lit place or a lit card before it is played, and a long press never plays", async () => {
    const [page] = await startGame({ game: "fire" }, [PHONE]);
    await place(page, "valley/Green").tap();
    expect(await page.getByRole("dialog").innerText()).toMatch(/2 × flame/);
    await button(page, "Choose").tap();

    const card = place(page, "hand:1").locator("[data-live]");
    await hold(card);
    expect(await page.getByRole("dialog").textContent()).toContain("flame");
    expect(await page.getByRole("dialog").getByRole("button", { name: "Choose" }).count()).toBe(0);
    await page.keyboard.press("Escape");
    expect(await headline(page)).toContain("Your move");
  });

  test("any card is enlarged by the pointer or by a key, and stays unplayed", async () => {
    const [page] = await startGame({ game: "hearts", players: 4 }, [DESKTOP]);
    const card = place(page, "hand:1").locator(".thing").last();
    await card.hover();
    await page.locator(".close-up").waitFor();
    await card.focus();
    await page.keyboard.press("i");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    expect(await page.locator("[data-picked]").count()).toBe(0);
  });

  test("four taps on one spot are four of one colour, and the fifth is nothing", async () => {
    const [, maker] = await startGame({ game: "mastermind" }, [DESKTOP, PHONE]);
    const spot = await middleOf(button(maker, "green"));
    const picks = () => maker.locator(".picks button").evaluateAll((all) => all.map(({ title }) => title));
    for (const count of [1, 2, 3, 4, 4]) {
      await tapAt(maker, spot);
      await eventually(picks).toEqual(Array(count).fill("Take back green"));
      expect(await middleOf(button(maker, "green"))).toEqual(spot);
    }
    expect(await button(maker, "Confirm").isEnabled()).toBe(true);
  });

  test("with a die picked, a click on an unlit box plays nothing", async () => {
    const [page] = await startGame({ game: "yahtzee", players: 1 }, [DESKTOP]);
    await place(page, "tray").locator(".thing").first().click();
    await page.locator("[data-picked]").waitFor();
    await place(page, "sheet:1/Chance").click();
    await button(page, "reroll").click();
    await eventually(() => headline(page)).toContain("Roll 2 of 3");
    expect(await place(page, "sheet:1/Chance").getAttribute("data-live")).toBe("");
  });

  test("of equal dice, the one that is picked is the one that changes", async () => {
    const [page] = await startGame({ game: "sixes" }, [DESKTOP]);
    const dice = place(page, "tray").locator(".thing");
    const faces = () => dice.evaluateAll((all) => all.map(({ ariaLabel }) => /\d/.exec(ariaLabel)[0]).join(""));
    for (const [index, after] of [
      [2, "661"],
      [1, "611"],
      [0, "111"],
    ]) {
      await dice.nth(index).click();
      await button(page, "Done").click();
      await eventually(faces).toBe(after);
    }
  });

  test("a double tap that turns the cards is no call, and the table says what makes a match", async () => {
    const [page] = await startGame({ game: "snap", players: 2, set: { compare: "by_suit" } }, [PHONE]);
    expect(await page.locator(".top-bar").innerText()).toContain("by suit");
    await button(page, "Turn the cards, and match by suit").waitFor();
    await page.evaluate(async () => {
      const big = () => document.querySelector(".big");
      const later = (delay) => new Promise((done) => setTimeout(done, delay));
      await later(200);
      const turning = big();
      const first = performance.now();
      turning.click();
      while (!big() || big() === turning) await later(5);
      await later(150);
      // A slow machine must not stretch the gap.
      const value = Math.min(performance.now(), first + 300);
      big().dispatchEvent(Object.defineProperty(new MouseEvent("click"), "timeStamp", { value }));
    });
    await eventually(() => logOf(page)).toMatch(/No match|Missed|was first/);
    expect(await logOf(page)).not.toMatch(/Amber (called|was first)/);
  });

  test("a heap says how many of it are picked, and the last button says what it does", async () => {
    const [page] = await startGame({ game: "cargo" }, [PHONE]);
    const fish = place(page, "hand:1").locator("[data-name=Fish]");
    for (const count of [1, 2]) {
      await fish.tap();
      await eventually(() => fish.locator(".spoken").getAttribute("aria-label")).toContain(`${count} picked`);
    }
    expect(await fish.evaluate((heap) => getComputedStyle(heap, "::before").content)).toContain("2");
    expect(await headline(page)).toMatch(/Pay two cards.*2 of 2/s);
    expect(await button(page, "launch").getAttribute("data-note")).toContain("2 × Fish");
  });

  test("a table too tall for the window scrolls until all that can be chosen shows", async () => {
    const [page] = await startGame({ game: "tickets" }, [{ ...PHONE, viewport: { width: 320, height: 480 } }]);
    await page.locator(".felt[data-scrolls]").waitFor();
    const inSight = (all) => {
      const { top, bottom } = document.querySelector(".felt").getBoundingClientRect();
      return all.map((one) => one.getBoundingClientRect()).filter((box) => box.top >= top && box.bottom <= bottom)
        .length;
    };
    await eventually(() => page.locator("[data-live]").evaluateAll(inSight)).toBe(3);
  });

  test("the history's keys work after a click on its buttons, and going through it changes no score", async () => {
    const [page] = await startGame({ game: "yahtzee", players: 1 }, [DESKTOP]);
    for (const box of ["Chance", "Sixes"]) {
      await page.locator(`[data-place="sheet:1/${box}"][data-live]`).click();
      await page.locator(`[data-place="sheet:1/${box}"]:not([data-live])`).waitFor();
    }
    await button(page, "History").click();
    await button(page, "Earlier").click();
    await eventually(() => headline(page)).toContain("the start");
    await eventually(() => place(page, "sheet:1/Chance").innerText()).toBe("");
    expect(await page.locator(".change:visible").count()).toBe(0);
    await page.keyboard.press("ArrowRight");
    await eventually(() => headline(page)).toContain("move 1 of 2");
    await page.keyboard.press("Escape");
    await eventually(() => headline(page)).toContain("Your move");
    expect(await page.locator(".change").count()).toBe(0);
  });
});
