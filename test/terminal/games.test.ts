import { expect, test } from "vitest";
import { KEYS, tt } from "./pty.ts";

test("Snap is played to its end, with a call that wins a race and one that the computer wins", async () => {
  const terminal = tt("play snap --seed 4");
  await terminal.shows(/Welcome to Snap/);
  await terminal.type("?", /call snap/);
  await terminal.type(KEYS.escape, /Start/);
  await terminal.type(KEYS.up + KEYS.right, /by suit/);
  await terminal.type(`${KEYS.up}${KEYS.right}${KEYS.enter}`, /press Enter/);
  const snaps = new Set();
  while (!/Game over/.test(terminal.text)) {
    const round = /Round \d+/.exec(terminal.text)[0];
    const isOver = (text) => !new RegExp(`^.*${round}\\b`).test(text);
    const shown = await terminal.type(KEYS.enter, (text) => /Space snap/.test(text) || isOver(text));
    const [south, north] = Array.from(shown.matchAll(/│\w+([♣♦♥♠]) /g), ([, suit]) => suit);
    // Wrong calls hurry the game along. Matches are left to the computer, but for one.
    if (south !== north || (snaps.has("North") && !snaps.has("South"))) {
      await new Promise((wake) => setTimeout(wake, 120));
      terminal.send(" ");
    }
    await terminal.shows((text) => isOver(text) && /press Enter|Enter review/.test(text));
    snaps.add(/Snap! (\w+) was first/.exec(terminal.text)?.[1]);
  }
  expect([...snaps]).toEqual(expect.arrayContaining(["South", "North"]));
  expect(terminal.text).toMatch(/▼ You lose: North wins/);
  expect(await terminal.type(KEYS.enter, /the review.*Esc back/s)).toMatch(/★ North +points.*Round 1 .*Round 2 /s);
  await terminal.type("r", /Round 1\b.*press Enter/s);
});

test("Mastermind is played to its end, and a slip costs no turn", async () => {
  const terminal = tt("play mastermind --seats human,human");
  await terminal.shows(/Pass the keyboard to maker/);
  await terminal.type(KEYS.enter, /Hide a code/);
  await terminal.type("blue blue magenta white\r", /Enter hide your cards|Pass the keyboard/);
  if (/hide your cards/.test(terminal.text)) terminal.send(KEYS.enter);
  await terminal.shows(/Pass the keyboard to breaker.*I am breaker/s);
  expect(terminal.text).not.toMatch(/magenta/);
  await terminal.type(KEYS.enter, /Guess 1 of 12/);
  await terminal.type("red purple\r", /cannot pick purple/);
  await terminal.type("\x15bl mag\tred white\r", /Guess 2 of 12/);
  expect(terminal.text).toMatch(/1 +B +M +R +W +●●○ +2 black 1 white/);
  expect(terminal.cellOf(" M ").getBgColor()).toBe(0xc23a9b);
  await terminal.type("5\r5\r6\r3\r", /confirm/);
  await terminal.type(KEYS.enter, /Game over.*q quit/s);
  expect(terminal.text).toMatch(/breaker wins!/);
  terminal.send("q");
  expect(await terminal.exited).toBe(0);
});

test("Machi Koro is played to its end, with arrows, numbers and words", async () => {
  const terminal = tt("play machi-koro --seats human,random --seed 1 --set starting_coins=60");
  const asked = /Enter choose|Enter review/;
  await terminal.shows(asked);
  expect(await terminal.type(KEYS.down, /▸ build .*Ranch/)).toMatch(/Ranch: .*1¢ .*anyone's turn/);
  const picks = ["", "4", "shop", "amu\t", "radio", "train st"];
  while (!/Game over/.test(terminal.text)) {
    const isBuilding = /Build one card/.test(terminal.text);
    await terminal.type(
      isBuilding ? `${picks.shift()}\r` : "no\r",
      isBuilding ? hasMovedOn(terminal.text) : /Build one card/,
    );
    await terminal.shows(asked);
  }
  expect(terminal.text).toMatch(/You win!/);
  await terminal.type(KEYS.enter, /the review.*Esc back/s);
  expect(terminal.text).toMatch(/builds Ranch.*builds Cafe.*builds Shopping Mall/s);
});

/** A test for a screen of another turn than this one. */
function hasMovedOn(screen) {
  const [title] = screen.split("\n");
  return (text) => !text.startsWith(title);
}
