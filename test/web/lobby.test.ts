import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { button, DESKTOP, describeInBrowser, eventually, headline, PHONE, place, sitDown } from "./harness.ts";

/** Serves `origin` under /games, as a web server with other things on it would. */
async function proxyFor(origin) {
  const { hostname: host, port } = new URL(origin);
  const inner = (url) => (url.startsWith("/games/") ? url.slice("/games".length) : "/outside-the-proxy");
  const proxy = createServer((asked, answer) => {
    const { method, headers } = asked;
    const passBack = (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    asked.pipe(request({ host, port, method, headers, path: inner(asked.url) }, passBack));
  });
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = connect(Number(port), host);
    server.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const end of [socket, server]) end.on("error", () => {});
    socket.pipe(server).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${proxy.address().port}/games/`;
}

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

  test("a bot fills the table and a hint lights a cell, under a proxy's path", async () => {
    const address = await proxyFor(server().origin);
    const amber = await visit(address);
    await amber.getByRole("button", { name: "Connect Four" }).click();
    await sitDown(amber, "Amber");
    await button(amber, "Start now, with a bot").click();
    await button(amber, "Hint").click();
    await amber.locator(".cell[data-hinted]").click();
    await eventually(() => amber.locator(".board .token").count()).toBe(2);
    expect(amber.url()).toContain(`${address}t/`);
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

  test("a link to no table says so", async () => {
    const page = await visit(`${server().origin}/t/nothing-here`);
    await page.getByRole("link", { name: "See all games" }).click();
    await page.getByRole("heading", { name: "Start a game" }).waitFor();
    expect(page.url()).toBe(`${server().origin}/`);
  });
});
