// Times how soon the page answers a tap on a phone, with the processor slowed four times: from the finger lifting to the
// end of the first frame that shows a change, and to the end of the first that shows the server's answer as well.
// Usage: node bench/tap/run.js [TAPS] [GAME...], after a build. Exits with 1 if a game's 90th percentile misses the target.
import { launchChromium, PHONE, serve } from "../../scripts/browser.js";

const [taps = "40", ...named] = process.argv.slice(2);
/** The largest bundled games: by their cards, by their rules, and by their cells. */
const GAMES = named.length > 0 ? named : ["dominion", "machi-koro", "routes", "battleship", "hex"];
const [SLOWING, TARGET] = [4, 100];

/** Runs in the page. Each tap leaves a promise of its two times in `window.answered`. */
function timeTaps() {
  const timeUntil = (start, isShown) =>
    new Promise((done) => {
      const observer = new MutationObserver((changes) => {
        if (!changes.some(isShown)) return;
        observer.disconnect();
        // A task that is queued in a frame's callback runs once that frame is laid out and painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - start);
        requestAnimationFrame(() => port2.postMessage(0));
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      setTimeout(done, 5000, Number.POSITIVE_INFINITY);
    });
  const onLift = ({ timeStamp }) => {
    const isAnswer = ({ attributeName }) => attributeName !== "data-taken";
    window.answered = Promise.all([timeUntil(timeStamp, () => true), timeUntil(timeStamp, isAnswer)]);
  };
  addEventListener("pointerup", onLift, { capture: true });
}

/** Runs in the page. Where to tap next: an open menu, else what ends the move, else something lit or a button. */
function aim(turn) {
  const choices = ".felt [data-live], .my-move .choices button:enabled:not(.picks *)";
  const selector = ["dialog .menu button", ".my-move .finish.primary:enabled"].find((one) =>
    document.querySelector(one),
  );
  const points = [...document.querySelectorAll(selector ?? choices)].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + Math.min(width / 2, 12), y: y + height / 2 };
    return control.contains(document.elementFromPoint(point.x, point.y)) ? point : [];
  });
  return points[(turn * 7) % points.length];
}

async function measure(browser, server, { id, players }) {
  const page = await browser.newPage(PHONE);
  await page.goto(await server.openTable({ game: id, players: players.max }));
  await page.getByRole("button", { name: "Sit down" }).tap();
  await page.getByRole("button", { name: /^Start now/ }).tap();
  await page.locator(".felt").waitFor();
  await page.evaluate(timeTaps);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });

  const times = [];
  for (let turn = 0; times.length < Number(taps); turn++) {
    await page.locator(".my-move, .verdict").waitFor({ timeout: 120_000 });
    if (await page.locator(".verdict").count()) break;
    // Longer than a forced move waits, so that whatever changes next is the tap's doing.
    await page.waitForTimeout(500);
    const point = await page.evaluate(aim, turn);
    if (!point) continue;
    await page.touchscreen.tap(point.x, point.y);
    times.push(await page.evaluate(() => window.answered));
  }
  await page.close();
  return times;
}

const [server, browser] = await Promise.all([serve(...GAMES), launchChromium()]);
try {
  const { games } = await (await fetch(`${server.origin}/api/lobby`)).json();
  const heads = ["game", "taps", "first change: median", "90th percentile", "whole answer: median", "90th percentile"];
  console.log(`| ${heads.join(" | ")} |\n${"| --- ".repeat(heads.length)}|`);
  for (const game of games) {
    const times = await measure(browser, server, game);
    const figures = [0, 1].flatMap((which) => {
      const sorted = times.map((both) => both[which]).sort((one, other) => one - other);
      return [0.5, 0.9].map((share) => sorted[Math.ceil(sorted.length * share) - 1]);
    });
    console.log(`| ${[game.id, times.length, ...figures.map((time) => `${time.toFixed(0)} ms`)].join(" | ")} |`);
    if (figures[1] > TARGET) process.exitCode = 1;
  }
  console.log(`The processor is slowed ${SLOWING} times. The target is ${TARGET} ms at the 90th percentile.`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
