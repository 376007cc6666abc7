import { expect, test } from "vitest";
import { button, DESKTOP, describeInBrowser, drag, eventually, headline, PHONE, place } from "./harness.ts";

const GAMES = [
  "machi-koro",
  "snap",
  "tic-tac-toe",
  "breakthrough",
  "hearts",
  "mastermind",
  "snakes-and-ladders",
  "test/web/games/pile.yaml",
];

const isOver = (page) => button(page, "Rematch").isVisible();
const verdicts = (pages) => Promise.all(pages.map((page) => page.locator(".verdict").innerText()));
const lit = (page) => page.locator(".felt [data-live]");

/** Has every page take `step` again and again, until each shows the result. */
function playOut(pages, step) {
  return Promise.all(
    pages.map(async (page, index) => {
      while (!(await isOver(page))) {
        await step(page, index);
        await page.waitForTimeout(30);
      }
    }),
  );
}

/** The page may have moved on by the time of the click, which is then simply not made. */
async function clickIfThere(locator, how = "click") {
  if (await locator.first().isVisible())
    await locator
      .first()
      [how]({ timeout: 2000 })
      .catch(() => {});
}

describeInBrowser("games with rules", GAMES, ({ startGame }) => {
  test("a desktop and a phone finish Machi Koro", async () => {
    const pages = await startGame({ game: "machi-koro", set: { starting_coins: 60 } }, [DESKTOP, PHONE]);
    await playOut(pages, async (page, index) => {
      const how = index === 0 ? "click" : "tap";
      const landmark = page.locator(`[data-place="plans:${index + 1}"] [data-live]`);
      const answer = page.locator(
        "dialog .menu button, .felt:not(:has([data-live])) ~ .bottom .my-move .choices button",
      );
      await clickIfThere((await answer.count()) ? answer : landmark, how);
    });
    // Both build a landmark every turn, so the first player is first, unless doubles give the second an extra turn.
    const shown = await verdicts(pages);
    expect([
      ["You win!", "You lose"],
      ["You lose", "You win!"],
    ]).toContainEqual(shown);
    const winner = shown.indexOf("You win!") + 1;
    expect(await place(pages[0], `town:${winner}`).innerText()).toContain("Radio Tower");
  });

  test("two browsers finish Snap, by key and by tap", async () => {
    const [amber, teal] = await startGame({ game: "snap" }, [DESKTOP, PHONE]);
    // Teal calls every round, and takes the cards whenever he is wrong.
    await playOut([amber, teal], async (page) => {
      if (page === teal) return clickIfThere(page.locator(".big"), "tap");
      const pause = button(page, "Turn the cards, and match by rank");
      if (!(await pause.isVisible())) return;
      // Amber presses once, when the page is ready for it. A second press might be a call.
      await page.waitForTimeout(130);
      await page.keyboard.press("Space");
      await pause.waitFor({ state: "hidden", timeout: 2000 }).catch(() => {});
    });
    expect([
      ["You win!", "You lose"],
      ["You lose", "You win!"],
      ["A tie", "A tie"],
    ]).toContainEqual(await verdicts([amber, teal]));
    expect(await amber.getByRole("log", { name: "Log" }).innerText()).toMatch(/Teal (was first|called wrongly)/);
  });

  test("a board game is played by keyboard alone, and a rematch clears the board", async () => {
    const [amber, teal] = await startGame({ game: "tic-tac-toe" });
    const focused = (page) => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
    const turns = [
      [amber, ["ArrowRight"], "a1"],
      [teal, ["ArrowRight", "ArrowUp"], "b2"],
      [amber, [], "b1"],
      [teal, [], "a2"],
      [amber, [], "c1"],
    ];
    for (const [page, keys, cell] of turns) {
      await lit(page).first().waitFor();
      for (const key of keys) await page.keyboard.press(key);
      await eventually(() => focused(page)).toBe(cell);
      await page.keyboard.press("Enter");
      await place(page, `board/${cell}`).locator(".token").waitFor();
    }
    await eventually(() => headline(amber)).toBe("You win!");
    await eventually(() => headline(teal)).toBe("You lose\nAmber wins.");

    await button(amber, "Rematch").click();
    await eventually(() => headline(teal)).toContain("Amber wants a rematch");
    await button(teal, "Rematch").click();
    await eventually(() => amber.locator(".token").count()).toBe(0);
  });

  test("a piece is dragged or clicked to its cell, and each player sits behind their own", async () => {
    const [amber, teal] = await startGame({ game: "breakthrough" });
    const top = async (page, cell) => (await place(page, `board/${cell}`).boundingBox()).y;
    expect(await top(amber, "a1")).toBeGreaterThan(await top(amber, "a8"));
    expect(await top(teal, "a1")).toBeLessThan(await top(teal, "a8"));

    await drag(place(amber, "board/d2"), place(amber, "board/e3"));
    await place(teal, "board/e3").locator(".token").waitFor();

    await place(teal, "board/h7").click();
    await eventually(() => lit(teal).count()).toBe(2);
    await place(teal, "board/b7").click();
    await eventually(() => lit(teal).count()).toBe(3);
    await place(teal, "board/a6").click();
    await place(amber, "board/a6").locator(".token").waitFor();
    expect(await place(amber, "board/b7").locator(".token").count()).toBe(0);
    expect(await place(amber, "board/h7").locator(".token").count()).toBe(1);
  });

  test("several cards are picked, one is taken back, and nothing is sent until it is confirmed", async () => {
    const [amber, teal] = await startGame({ game: "hearts", players: 4 });
    const cards = place(amber, "hand:1").locator(".thing");
    const picked = () => cards.evaluateAll((all) => all.flatMap((card, at) => (card.ariaPressed ? at : [])));
    for (const [index, after] of [
      [0, [0]],
      [5, [0, 5]],
      [0, [5]],
      [7, [5, 7]],
      [12, [5, 7, 12]],
    ]) {
      await cards.nth(index).click({ position: { x: 8, y: 30 } });
      await eventually(picked).toEqual(after);
    }
    expect(await teal.locator("[data-seat='1']").getAttribute("aria-label")).toContain("to move");
    await button(amber, "Confirm").click();
    await eventually(() => headline(amber)).toMatch(/^Waiting for Teal\nYou chose [^,]+, [^,]+, [^,]+$/);
  });

  test("a card that is buried in a pile gets a button, and the card on top is not lit for it", async () => {
    const [page] = await startGame({ game: "pile", players: 2 }, [DESKTOP]);
    expect(await place(page, "grave").locator(".thing").getAttribute("data-name")).toBe("Thorn");
    expect(await lit(page).count()).toBe(0);
    await page.getByRole("button", { name: "Wolf" }).click();
    await eventually(() => headline(page)).toBe("You win!");
  });

  test("a roll waits for its player, though there is no other move", async () => {
    const [amber, teal] = await startGame({ game: "snakes-and-ladders" });
    await button(amber, "roll").waitFor();
    await amber.waitForTimeout(700);
    expect(await teal.locator(".die").count()).toBe(0);
    await amber.keyboard.press("Space");
    await eventually(() => teal.locator(".roll").innerText()).toContain("Amber rolled");
  });

  test("a row of pegs is built from buttons, and stands beside its score", async () => {
    const [breaker, maker] = await startGame({ game: "mastermind" }, [PHONE, DESKTOP]);
    async function lay(page, colors) {
      for (const [index, color] of colors.entries()) {
        await button(page, color).click();
        await eventually(() => page.locator(".picks button").count()).toBe(index + 1);
      }
      await button(page, "Confirm").click();
    }
    await lay(maker, ["red", "red", "blue", "green"]);
    await lay(breaker, ["red", "blue", "red", "white"]);
    const row = breaker.locator(".slot").first();
    await row.getByRole("img", { name: "1 black" }).waitFor();
    expect(await row.getByRole("img", { name: "2 white" }).count()).toBe(1);
    expect(await place(breaker, "code").locator("[data-name]").count()).toBe(0);
  });
});
