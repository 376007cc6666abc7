import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { spaced } from "../../src/model/words.ts";
import { amountsOf } from "../../src/present/picker/amount.ts";
import { spotKey } from "../../src/present/picker/spots.ts";
import { atSupply } from "../../src/present/picker/supply.ts";
import { sceneOf } from "../../src/present/scene.ts";
import { makeToken } from "../../src/protocol/channel.ts";
import { RemoteTable } from "../../src/protocol/remote-table.ts";
import { parseLink } from "../../src/protocol/routes.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { DESKTOP, describeInBrowser, eventually, PHONE } from "./harness.ts";

const DRAFTS = readdirSync("test/drafts").flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
/** Enough for every draft to leave its opening behind. */
const MOVES = 30;

/** A finger and a keyboard. Each fails on a control that is hidden, covered or out of reach. */
const HANDS = [
  {
    device: PHONE,
    async press(control) {
      // Cards in a fan show only their left edge.
      const isFanned = await control.evaluate((element) => element.matches(".fan > *"));
      await control.tap(isFanned ? { position: { x: 6, y: 20 } } : {});
    },
  },
  {
    device: DESKTOP,
    async press(control) {
      await control.focus();
      expect(await control.evaluate((element) => element.tabIndex === 0 && element.matches(":focus"))).toBe(true);
      await control.page().keyboard.press("Enter");
    },
  },
];

/** A random legal move of one action, as the offers and choices on the way to it. */
async function randomMove(table, action, random) {
  const steps = [];
  for (let offer = action; ; ) {
    const mayStop = offer.move !== undefined && steps.length > 0;
    if (offer.choices.length === 0 || (mayStop && random.below(2) === 0)) return { steps, move: offer.move };
    const { choices } = atSupply(sceneOf(table.state()), offer);
    const choice = choices[random.below(choices.length)];
    steps.push({ offer, choice });
    offer = await table.offer(0, [...offer.words, choice.word]);
  }
}

/** Makes the move on the page, as a player who knows what they want. */
async function perform({ page, press }, action, steps, hasMoved) {
  const dock = page.locator(".my-move .choices");
  const named = (within, name) => within.getByRole("button", { name, disabled: false });
  const settle = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const verb = action.label ?? spaced(action.name);

  await page.locator(".my-move").waitFor();
  const opener = dock.getByRole("button", { name: `${verb}…`, exact: true });
  if (await opener.count()) await press(opener);

  for (const { offer, choice } of steps) {
    await settle();
    const lit = choice.spots.map((spot) => `[data-live][data-spots*='${JSON.stringify(spotKey(spot))}']:visible`);
    const label = (choice.face?.name ?? spaced(choice.label)).replace(/\W/g, "\\$&");
    const buttons = dock
      .locator("button:not(.finish, .picks *)")
      .and(named(dock, new RegExp(`(^|\\s)${label}(?!\\w)`, "i")));
    // Several actions may offer the same pick.
    const withVerb = buttons.filter({ hasText: verb });
    const inDock = (await withVerb.count()) > 0 ? withVerb : buttons;
    if (amountsOf(offer)) {
      await dock.getByRole("textbox").fill(choice.word);
      await press(dock.locator("[type=submit]"));
    } else
      await press(
        (choice.spots.some((spot) => "place" in spot) ? page.locator(lit.join()).or(inDock) : inDock).first(),
      );
    await settle();
    const menu = page.locator("dialog .menu");
    if (await menu.count()) await press(named(menu, verb).or(named(menu, "Choose")).first());
  }

  const unpicked = dock.locator(".finish").filter({ hasText: new RegExp(`^(${verb}|pass)`, "i") });
  const last = steps.length > 0 ? dock.locator(".finish.primary:enabled") : unpicked.first();
  await eventually(async () => hasMoved() || (await last.count()) > 0).toBe(true);
  if (!hasMoved()) await press(last);
  await eventually(hasMoved).toBe(true);
}

/** Takes every seat of a table, each with a connection of its own. */
async function takeSeats(link) {
  const seats = [];
  do {
    const token = makeToken();
    const table = new RemoteTable(() => new WebSocket(parseLink(link).socket), token);
    onTestFinished(() => table.close());
    seats.push({ table, token });
    await eventually(() => table.room).toBeDefined();
    expect(await table.sit(undefined, seats.length)).toBeUndefined();
  } while (seats.length < seats[0].table.room.seats.length);
  await eventually(() => seats.every(({ table }) => table.started)).toBe(true);
  return seats;
}

const leastUsed = (one, other) => one.made.size - other.made.size;
const isAsked = ({ table }) => table.state().decision?.actions.length > 0;
const files = DRAFTS.map((name) => `test/drafts/${name}.yaml`);

describeInBrowser("a draft without a look", files, ({ visit, server }) => {
  test.each(DRAFTS)("%s: each kind of move is made by touch on a phone, and by keyboard on a desktop", async (game) => {
    const link = await server().openTable({ game });
    const seats = await takeSeats(link);
    const random = seededRandom(3);
    const hands = [];
    for (const hand of HANDS) hands.push({ ...hand, page: await visit(server().origin, hand.device), made: new Set() });

    for (let moves = 0; moves < MOVES && !seats[0].table.state().result; moves++) {
      const { table, token } = seats.find(isAsked);
      const { decision, log } = table.state();
      const hasMoved = () => table.state().decision?.id !== decision.id || !isAsked({ table });
      const untriedBy = ({ made }) => decision.actions.find(({ name }) => !made.has(name));
      const hand = decision.forced === undefined ? hands.toSorted(leastUsed).find(untriedBy) : undefined;
      const action = hand ? untriedBy(hand) : decision.actions[random.below(decision.actions.length)];
      const { steps, move } = await randomMove(table, action, random);
      if (hand) {
        // A second connection with a seat's token is that seat too.
        await hand.page.addInitScript(
          (entry) => location.host && localStorage.setItem(...entry),
          [`tt token ${link.split("/").at(-1)}`, token],
        );
        await hand.page.goto(link);
        await expect(perform(hand, action, steps, hasMoved), move).resolves.toBeUndefined();
        const told = table.state().log.slice(log.length);
        // To pass at a choice is told by the name of that choice.
        const named = action.name === "pass" ? {} : { name: action.name };
        expect(told.find(({ type, seat }) => type === "chose" && seat === table.seats[0])).toMatchObject(named);
        hand.made.add(action.name);
        // A page that stayed would play its seat's forced moves.
        await hand.page.goto("about:blank");
      } else expect(await table.play(0, move)).toBeUndefined();
      const isKnownToAll = () => seats.every((seat) => seat.table.state().moves === table.state().moves);
      const goesOn = () => {
        for (const seat of seats) seat.table.proceed();
        return seats.some(isAsked) || table.state().result !== undefined;
      };
      await eventually(() => hasMoved() && isKnownToAll() && goesOn()).toBe(true);
    }
    expect(hands.map(({ made }) => made.size)).not.toContain(0);
  });
});
