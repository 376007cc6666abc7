// The page as a far-off player has it: in Firefox, on a slow line, through the nginx of docs/hosting.md.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchFirefox, serve } from "../../scripts/browser.js";
import { describeWith, freePort } from "../programs.ts";
import { eventually, gather, scratch } from "../server/harness.ts";

const ROUND_TRIP = 300;

/** Gives the port of a line to `port` on which all is late. */
async function slowLine(port) {
  const line = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), ROUND_TRIP / 2));
      from.on("close", () => setTimeout(() => to.destroy(), ROUND_TRIP / 2)).on("error", () => {});
    }
  });
  await once(line.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void line.close());
  return line.address().port;
}

async function startNginx(nginx, port, origin) {
  const folder = scratch();
  const [certificate, key, log] = ["site.pem", "site.key", "error.log"].map((name) => join(folder, name));
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  const keyPair = ["-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate];
  execFileSync("openssl", ["req", "-x509", ...subject, ...keyPair], { stdio: "pipe" });
  const site = /```nginx\n(.*?)```/s
    .exec(readFileSync("docs/hosting.md", "utf8"))[1]
    .replace("443", `127.0.0.1:${port}`)
    .replace(/\S+\.pem/, certificate)
    .replace(/\S+\.key/, key)
    .replace(/\S+\.log/, log)
    .replace("http://127.0.0.1:7700", origin);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const settings = `daemon off; master_process off; pid ${folder}/pid; events {} http { ${paths.join(" ")} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), settings);
  const child = spawn(nginx, ["-e", log, "-c", join(folder, "nginx.conf")]);
  onTestFinished(() => void child.kill());
  const ca = readFileSync(certificate);
  const statusOf = (path) =>
    new Promise((done) =>
      get({ host: "127.0.0.1", servername: "localhost", port, path, ca }, (answer) =>
        done(answer.resume().statusCode),
      ).on("error", done),
    );
  await eventually(() => statusOf("/tt/api/lobby")).toBe(200);
  return { statusOf, log };
}

describeWith("nginx", "apt-get install nginx", "a proxy", (nginx) => {
  describeWith(["firefox", "firefox-esr"], "apt-get install firefox-esr", "Firefox", (firefox) => {
    test("a far-off player opens a table, drags a card, and loses a race for another without harm", async () => {
      const port = await freePort();
      const url = `https://localhost:${await slowLine(port)}/tt/`;
      const origin = `http://127.0.0.1:${await freePort()}`;
      const words = ["card-table", "--port", new URL(origin).port, "--url", url, "--trust-proxy", "127.0.0.1"];
      const [server, browser] = await Promise.all([serve(...words), launchFirefox(firefox)]);
      onTestFinished(() => Promise.all([server.stop(), browser.close()]));
      const { statusOf, log } = await startNginx(nginx, port, origin);

      const page = await browser.newPage();
      const troubles = [];
      page.on("pageerror", (error) => troubles.push(error.message));
      await page.goto(url);
      await page.locator("button ::-p-text(Card Table)").click();
      await page.locator("input[autocomplete=nickname]").fill("Amber");
      await page.keyboard.press("Enter");
      await page.waitForSelector("::-p-text(Rename)");
      const id = page.url().slice(`${url}t/`.length);
      const [red] = await gather(`${origin}/t/${id}`, 1);
      await red.play("draw deck 1 table");

      async function drag(from, to, meanwhile = () => {}) {
        const middleOf = async (selector) => (await page.waitForSelector(`.felt ${selector}`)).clickablePoint();
        const [start, end] = [await middleOf(from), await middleOf(to)];
        await page.mouse.move(start.x, start.y);
        await page.mouse.down();
        await page.mouse.move(end.x, end.y, { steps: 4 });
        await meanwhile();
        await page.mouse.up();
      }
      await drag("[data-place=table] .thing", '[data-place="hand:1"]', () => red.play("put #1@table North.hand"));
      await page.waitForSelector("::-p-text(Red took it first)");
      await drag("[data-place=deck] .thing", '[data-place="hand:1"]');
      await page.waitForSelector('[data-place="hand:1"] .thing[data-name]');
      expect(red.state.view.players.map(({ zones }) => zones.hand)).toEqual([[null], [expect.any(Object)]]);
      expect(troubles).toEqual([]);

      await server.stop();
      expect(await statusOf(`/tt/t/${id}`)).toBe(502);
      expect(readFileSync(log, "utf8")).not.toContain(id);
    });
  });
});
