import { expect, test } from "vitest";
import { button, DESKTOP, describeInBrowser, eventually, headline, PHONE, place, sitDown } from "./harness.ts";

describeInBrowser("the lobby", ["connect-four", "test/web/games/markup.yaml"], ({ visit, startGame, server }) => {
  test("a table is made, set up, listed, joined and watched", async () => {
    const amber = await visit(server().origin);
    await amber.getByRole("button", { name: "Connect Four" }).click();
    await sitDown(amber, "Amber");
    await amber.getByLabel("columns").fill("5");
    await amber.keyboard.press("Enter");
    await amber.getByLabel("public").click();
    expect(await amber.getByLabel("Link to this table").inputValue()).toBe(amber.url());

    const teal = await visit(server().origin, PHONE);
    await teal.getByRole("listitem").filter({ hasText: "Amber" }).getByRole("link", { name: "Join" }).tap();
    await sitDown(teal, "Teal");
    await eventually(() => amber.locator(".cell").count()).toBe(5 * 6);
    expect(await headline(teal)).toBe("Waiting for Amber");

    const watcher = await visit(amber.url());
    await place(amber, "board/c1").click();
    await place(watcher, "board/c1").locator(".token").waitFor();
    expect(await headline(watcher)).toContain("You are watching");
    expect(await watcher.locator("[data-live]").count()).toBe(0);
  });

  test("a bot fills the table and a hint lights a cell", async () => {
    const amber = await visit(server().origin);
    await amber.getByRole("button", { name: "Connect Four" }).click();
    await sitDown(amber, "Amber");
    await button(amber, "Start now, with a bot").click();
    await button(amber, "Hint").click();
    await amber.locator(".cell[data-hinted]").click();
    await eventually(() => amber.locator(".board .token").count()).toBe(2);
  });

  test("markup in names, chat, cards and rules stays text", async () => {
    const name = "<u id=injected>Amber</u>";
    const [amber, teal] = await startGame({ game: "markup" }, [DESKTOP, DESKTOP], [name, "Teal"]);
    await amber.getByLabel("Message", { exact: true }).fill("<img src=x onerror='injected=1'>");
    await amber.keyboard.press("Enter");
    await amber.getByRole("button", { name: "Bold" }).click();

    await eventually(() => teal.getByRole("log", { name: "Chat" }).innerText()).toBe(
      `${name} <img src=x onerror='injected=1'>`,
    );
    await eventually(() => place(teal, "hand:1").textContent()).toContain("<b id=injected>Bold</b>");
    expect(await teal.getByRole("heading", { level: 1 }).innerText()).toBe("<i id=injected>Title</i>");
    await teal.keyboard.press("?");
    expect(await teal.getByRole("dialog").innerText()).toContain('<img src=x onerror="window.injected = 1">');
    for (const page of [amber, teal]) {
      expect(await page.locator("#injected, hr, img[src=x], body script").count()).toBe(0);
    }
    const width = await teal.locator(".felt .card image").evaluate(async ({ href }) => {
      const picture = Object.assign(new Image(), { src: href.baseVal });
      await picture.decode();
      return picture.naturalWidth;
    });
    expect(width).toBe(40);
  });

  test("a double click opens one table, the lobby leads back to it, and a tab tells whose move it is", async () => {
    const amber = await visit(server().origin);
    await amber.getByRole("button", { name: "Connect Four" }).dblclick();
    await sitDown(amber, "Amber");
    const teal = await visit(amber.url());
    await sitDown(teal, "Teal");
    await eventually(() => Promise.all([amber.title(), teal.title()])).toEqual([
      "● Your move · Connect Four",
      "Connect Four",
    ]);
    await amber.getByRole("link", { name: "All games" }).click();
    const own = amber.getByRole("listitem").filter({ has: amber.getByRole("link", { name: "Open" }) });
    await eventually(() => own.allInnerTexts()).toEqual([
      expect.stringMatching(/Amber.*Teal[\s\S]*Your move|Your move[\s\S]*Amber/),
    ]);
    await own.getByRole("link").click();
    await eventually(() => headline(amber)).toMatch(/column|Your move/i);
  });

  test("when a player leaves, a newcomer takes over, and the two can end the game and ask for another", async () => {
    const [amber, teal] = await startGame({ game: "connect-four" }, [DESKTOP, PHONE]);
    await place(amber, "board/c1").click();
    await button(teal, "Players and link").tap();
    await button(teal, "Leave the table").tap();
    await button(teal, "Leave the table?").press("Enter");
    await button(amber, "Let a bot play for Teal").click();
    await button(amber, "Players and link").click();
    await button(amber, "Open the seat of Teal").click();
    await button(amber, "Open the seat of Teal?").press("Enter");
    const plum = await visit(amber.url());
    await sitDown(plum, "Plum");
    await amber.getByRole("log", { name: "Chat" }).getByText("Plum takes over from Teal.").waitFor();
    await amber.reload();
    await button(amber, "Players and link").click();
    await button(amber, "End the game").click();
    await button(amber, "End the game?").press("Enter");
    await button(plum, "Agree").click();
    await button(plum, "Players and link").click();
    await button(plum, "Leave the table").click();
    await button(plum, "Leave the table?").press("Enter");
    await amber
      .getByRole("button", { name: /Rematch|again/ })
      .first()
      .click();
    await amber.getByRole("heading", { name: /Waiting for/ }).waitFor();
  });

  test("a link to no table says so", async () => {
    const page = await visit(`${server().origin}/t/nothing-here`);
    await page.getByRole("link", { name: "See all games" }).click();
    await page.getByRole("heading", { name: "Start a game" }).waitFor();
    expect(page.url()).toBe(`${server().origin}/`);
  });
});
