import { afterAll, afterEach, beforeAll, describe, expect, vi } from "vitest";
import { WebSocket } from "ws";
import { DESKTOP, launchChromium, serve } from "../../scripts/browser.js";
import { makeToken } from "../../src/protocol/channel.ts";
import { RemoteTable } from "../../src/protocol/remote-table.ts";
import { parseLink } from "../../src/protocol/routes.ts";
import { needChromium } from "../programs.ts";

export { DESKTOP, PHONE } from "../../scripts/browser.js";

const PATIENCE = 30_000;
vi.setConfig({ testTimeout: 6 * PATIENCE });

/**
 * A suite with a browser and `tt serve` run with `args`, or a skipped one if there is no browser.
 * Any page that logs an error, breaks the content security policy or asks another host for anything fails its test.
 */
export function describeInBrowser(name, args, define) {
  describe.skipIf(!needChromium(name))(name, () => {
    let server;
    let browser;
    let troubles = [];
    beforeAll(async () => {
      [server, browser] = await Promise.all([serve(...args), launchChromium()]);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      const found = troubles;
      troubles = [];
      expect(found).toEqual([]);
    });
    afterAll(() => Promise.all([server?.stop(), browser?.close()]));

    /** Each visitor has a browser profile of their own. */
    async function visit(link, device = DESKTOP) {
      const page = await (await browser.newContext({ reducedMotion: "reduce", ...device })).newPage();
      const { host } = new URL(link);
      const check = (traffic) => new URL(traffic.url()).host === host || troubles.push(traffic.url());
      page.setDefaultTimeout(PATIENCE);
      page.on("pageerror", (error) => troubles.push(error.message));
      page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
      page.on("request", check);
      page.on("websocket", check);
      await page.goto(link);
      return page;
    }

    /** Opens a table with a player on each device, and fills any other seats. */
    async function startGame(table, devices = [DESKTOP, DESKTOP], names = ["Amber", "Teal"]) {
      const link = await server.openTable({ players: devices.length, ...table });
      await fillSeats(link, devices.length);
      const pages = await Promise.all(devices.map((device) => visit(link, device)));
      for (const [index, page] of pages.entries()) await sitDown(page, names[index]);
      await Promise.all(pages.map((page) => page.locator(".felt").waitFor()));
      return pages;
    }

    define({ visit, startGame, server: () => server });
  });
}

/** Leaves the first seats to `people`. The others get random bots, or at a free table players who do nothing. */
export async function fillSeats(link, people) {
  const dial = () => new RemoteTable(() => new WebSocket(parseLink(link).socket), makeToken());
  const host = dial();
  await eventually(() => host.room).toBeDefined();
  for (let seat = people + 1; seat <= host.room.seats.length; seat++) {
    const guest = host.game.free ? dial() : undefined;
    expect(await (guest ? guest.sit(undefined, seat) : host.addBot(seat, "random"))).toBeUndefined();
    guest?.close();
  }
  host.close();
}

export async function sitDown(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".felt").or(button(page, "Rename")).waitFor();
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function place(page, id) {
  return page.locator(`.felt [data-place="${id}"]`);
}

/** `expect` for what the page will come to show. */
export function eventually(read) {
  return expect.poll(read, { timeout: PATIENCE, interval: 25 });
}

export function headline(page) {
  return page.locator(".headline").innerText();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(from, to) {
  const { mouse } = from.page();
  const start = await middleOf(from);
  await mouse.move(start.x, start.y);
  await mouse.down();
  const end = await middleOf(to);
  await mouse.move(end.x, end.y, { steps: 4 });
  await mouse.up();
}

/** Puts fingers down at the first list of points, moves them through the others, and lifts them. */
export async function touch(page, first, ...later) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  await send("touchStart", first);
  for (const points of later) await send("touchMove", points);
  await send("touchEnd", []);
}

/** Rests a finger on something until a dialog opens, and lifts it. */
export async function hold(locator) {
  const page = locator.page();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await middleOf(locator)] });
  await page.getByRole("dialog").waitFor();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
