import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { button, describeInBrowser, eventually, headline, place } from "./harness.ts";

const RULES = readFileSync("test/web/games/pack.yaml", "utf8");
const folder = mkdtempSync(join(tmpdir(), "tt-page-"));
const file = join(folder, "pack.yaml");
writeFileSync(file, RULES);
afterAll(() => rmSync(folder, { recursive: true }));

const notice = (page) => page.getByRole("alert").allInnerTexts().then(String);

describeInBrowser("interruptions", ["connect-four", "draughts", file, "--watch"], ({ startGame }) => {
  test("a reload gives the seat back, and a move made while the line is down is played once it is up", async () => {
    const [amber, teal] = await startGame({ game: "connect-four" });
    await place(amber, "board/d1").click();

    let isDown = false;
    let line;
    await teal.routeWebSocket(/socket$/, (socket) => {
      line = socket;
      if (isDown) socket.close();
      else socket.connectToServer();
    });
    await teal.reload();
    await eventually(() => headline(teal)).toContain("Your move");

    isDown = true;
    await line.close();
    await eventually(() => notice(teal)).toContain("connection is lost");
    await place(teal, "board/d2").click();
    expect(await place(amber, "board/d2").locator(".token").count()).toBe(0);
    isDown = false;
    await eventually(() => place(amber, "board/d2").getAttribute("aria-label")).toContain("yellow");
    await eventually(() => notice(teal)).toBe("");
    expect(await amber.locator(".board .token").count()).toBe(2);
  });

  test("on a slow line, Escape and a second tap wait for the pick that they follow", async () => {
    const [black] = await startGame({ game: "draughts" });
    let answers = Promise.resolve();
    await black.routeWebSocket(/socket$/, (socket) => {
      socket.connectToServer().onMessage((message) => answers.then(() => socket.send(message)));
    });
    await black.reload();
    await eventually(() => headline(black)).toContain("Your move");
    const whileStalled = async (act) => {
      let release;
      answers = new Promise((done) => {
        release = done;
      });
      await act();
      release();
      await black.locator("[data-taken]").waitFor({ state: "detached" });
    };

    await whileStalled(async () => {
      await place(black, "board/c3").click();
      await black.keyboard.press("Escape");
    });
    await eventually(() => place(black, "board/e3").getAttribute("data-live")).not.toBeNull();
    await eventually(() => black.getByRole("button", { name: "Back" }).count()).toBe(0);

    await whileStalled(async () => {
      await place(black, "board/e3").click();
      await place(black, "board/f4").click();
    });
    await eventually(() => place(black, "board/f4").locator(".thing").count()).toBe(1);
  });

  test("edited rules reach the table, and a broken edit leaves it playing", async () => {
    const [amber] = await startGame({ game: "pack" });
    writeFileSync(file, RULES.replace("text: Runs", "text: Leaps"));
    await eventually(() => place(amber, "field:1").textContent()).toContain("Leaps");
    expect(await notice(amber)).toContain("new rules");

    writeFileSync(file, RULES.replace("from: hand", "from: hnad"));
    await eventually(() => notice(amber)).toContain("old rules");
    await button(amber, "Dismiss").click();
    await place(amber, "hand:1").locator(".thing").click();
    await eventually(() => headline(amber)).toBe("Waiting for Teal");
  });
});
