import { expect, test } from "vitest";
import {
  button,
  DESKTOP,
  describeInBrowser,
  drag,
  eventually,
  headline,
  middleOf,
  PHONE,
  place,
  touch,
} from "./harness.ts";

const things = (page, id) => place(page, id).locator(".thing");
const names = (page, id) => things(page, id).evaluateAll((all) => all.map(({ dataset }) => dataset.name ?? "hidden"));

describeInBrowser("free play", ["card-table", "chess-set"], ({ startGame }) => {
  test("two browsers share a table, and each is offered and shown only what the zones permit", async () => {
    const [amber, teal] = await startGame({ game: "card-table" }, [DESKTOP, PHONE]);
    await things(amber, "deck").click();
    await button(amber, "deal…").click();
    await amber.locator(".amount").getByRole("textbox").fill("3");
    for (const name of ["Choose 3", "hand"]) await button(amber, name).click();
    await eventually(() => names(teal, "hand:1")).toEqual(["hidden", "hidden", "hidden"]);
    await eventually(() => things(amber, "hand:1").count()).toBe(3);

    await things(teal, "hand:1").last().tap();
    expect(await teal.locator("dialog button").allTextContents()).toEqual(["add…"]);
    await teal.keyboard.press("Escape");

    const card = (await names(amber, "hand:1")).at(-1);
    await drag(things(amber, "hand:1").last(), place(amber, "table"));
    await eventually(() => names(teal, "table")).toEqual([card]);
    await things(teal, "table").tap();
    await button(teal, "flip").tap();
    await eventually(() => names(amber, "table")).toEqual(["hidden"]);

    await teal.locator("[data-name=counter]").first().tap();
    await button(teal, "count…").tap();
    await button(teal, "worth").tap();
    await button(teal, "5").tap();
    await eventually(async () => (await amber.locator(".token-number").allInnerTexts()).sort()).toEqual(["0", "5"]);

    await button(teal, "History").tap();
    await eventually(() => headline(teal)).toBe("Looking back: move 3 of 4");
    await button(teal, "Earlier").tap();
    await eventually(() => names(teal, "table")).toEqual([card]);
    await button(teal, "Earlier").tap();
    await eventually(() => names(teal, "table")).toEqual([]);
    expect(await names(teal, "hand:1")).toEqual(["hidden", "hidden", "hidden"]);
    await button(teal, "Now").tap();
    await eventually(() => names(teal, "table")).toEqual(["hidden"]);
  });

  test("cards are laid face down, piled, turned, counted, selected and searched for, by mouse, keys and finger", async () => {
    const [amber, teal] = await startGame({ game: "card-table" }, [DESKTOP, PHONE]);
    const { mouse, keyboard } = amber;
    const piles = () => place(teal, "table").locator(".surface-spot").count();
    for (const count of [1, 2]) {
      await drag(things(amber, "deck"), place(amber, "hand:1"));
      await eventually(() => things(amber, "hand:1").count()).toBe(count);
    }
    const [kept, laid] = await names(amber, "hand:1");
    const [card, middle] = [await middleOf(things(amber, "hand:1").last()), await middleOf(place(amber, "table"))];
    await mouse.move(card.x, card.y);
    await mouse.down();
    await mouse.move(middle.x - 150, middle.y, { steps: 4 });
    await teal.locator(".pointer").getByText("Amber").waitFor();
    await keyboard.down("Shift");
    await mouse.up();
    await keyboard.up("Shift");
    await eventually(() => names(teal, "table")).toEqual(["hidden"]);
    await eventually(() => names(amber, "table")).toEqual([laid]);

    await drag(things(amber, "hand:1"), things(amber, "table"));
    await eventually(() => names(teal, "table")).toEqual([kept]);
    await eventually(() => names(amber, "table")).toEqual([kept]);
    expect(await things(teal, "table").locator(".count").innerText()).toBe("2");
    await keyboard.press("r");
    await place(teal, "table").locator(".sideways").waitFor();
    await things(teal, "table").tap();
    await button(teal, "counters…").tap();
    await teal.locator(".amount").getByRole("textbox").fill("37");
    await button(teal, "Choose 37").tap();
    await eventually(() => amber.locator(".counters").allInnerTexts()).toEqual(["37"]);

    await keyboard.press("x");
    await eventually(() => headline(amber)).toBe("1 thing selected");
    for (const key of [...Array(8).fill("ArrowRight"), "Enter"]) await keyboard.press(key);
    await eventually(piles).toBe(2);
    await button(amber, "Undo").click();
    await eventually(piles).toBe(1);

    await things(teal, "deck").tap();
    await button(teal, "search").tap();
    await eventually(() => teal.locator(".found button").count()).toBe(50);
    await teal.locator(".found button").first().tap();
    await eventually(() => names(amber, "hand:2")).toEqual(["hidden"]);
    await button(teal, "Shuffle and close").tap();
    await teal.getByRole("dialog").waitFor({ state: "detached" });
    await button(teal, "Undo").tap();
    await button(amber, "Refuse").click();
    await amber.getByRole("log", { name: "Chat" }).getByText("Amber does not agree.").waitFor();
    expect(await teal.getByText("Too late").count()).toBe(0);
  });

  test("a surface is panned and zoomed, and a card then lands where it is let go", async () => {
    const [amber] = await startGame({ game: "card-table" }, [DESKTOP]);
    const { mouse } = amber;
    const { x, y } = await middleOf(place(amber, "table"));
    await drag(things(amber, "deck"), place(amber, "table"));
    const width = async () => (await things(amber, "table").first().boundingBox()).width;
    const before = await width();
    await button(amber, "Zoom out").click();
    await eventually(width).toBeLessThan(before * 0.8);
    await mouse.move(x + 200, y);
    await mouse.down();
    await mouse.move(x + 50, y + 40, { steps: 3 });
    await mouse.up();
    await drag(things(amber, "deck"), place(amber, "table"));
    await eventually(() => things(amber, "table").count()).toBe(2);
    const [first, second] = await Promise.all((await things(amber, "table").all()).map(middleOf));
    expect([first.x - second.x, first.y - second.y].map((part) => Math.round(part / 10))).toEqual([-15, 4]);
  });

  test("a player changes a value of their own by choosing it", async () => {
    const [amber, teal] = await startGame({ game: "card-table" }, [DESKTOP, PHONE]);
    await teal.locator(".mine .value").first().tap();
    await button(teal, "5").tap();
    await eventually(() => amber.locator('[data-seat="2"] .value b').first().innerText()).toBe("5");
  });

  test("a piece that is dropped on another captures it", async () => {
    const [white] = await startGame({ game: "chess-set" });
    await drag(place(white, "board/d1"), place(white, "board/d7"));
    await eventually(() => names(white, "box")).toEqual(["Black Pawn"]);
    expect(await names(white, "board/d7")).toEqual(["White Queen"]);
  });

  test("a piece is dragged by a finger, and another is moved by keyboard", async () => {
    const [white, black] = await startGame({ game: "chess-set" }, [PHONE, DESKTOP]);
    const path = await Promise.all(["e2", "e3", "e4"].map((cell) => middleOf(place(white, `board/${cell}`))));
    await touch(white, ...path.map((point) => [point]));
    await eventually(() => names(black, "board/e4")).toEqual(["White Pawn"]);

    await place(black, "board/d7").focus();
    await black.keyboard.press("Enter");
    await eventually(() => black.evaluate(() => document.activeElement.textContent)).toBe("move…");
    await black.keyboard.press("Enter");
    await eventually(() => black.evaluate(() => document.activeElement.ariaLabel)).toBe("d6");
    await black.keyboard.press("ArrowUp");
    await black.keyboard.press("Enter");
    await eventually(() => names(white, "board/d5")).toEqual(["Black Pawn"]);
  });
});
