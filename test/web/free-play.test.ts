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
