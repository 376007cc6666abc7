// Things that a screen once hid or confused.
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { sit } from "./sitting.ts";

const fault = (name, seats) => sit(`test/terminal/faults/${name}.yaml`, Array(seats).fill("human"));

/** A game of one choice among these cards. */
const choiceAmong = (cards, zone = "{ per: player, see: owner }") => `
players: 1
cards:
  card: { in: hand, ${cards} }
zones:
  hand: ${zone}
flow:
  - choose: card
    from: hand
  - win: me
`;

const TRICK = `
players: 4
cards:
  card: { in: hand, copies: 2, list: [Played] }
zones:
  trick: {}
  hand: { per: player, see: owner }
  taken: { see: nobody }
turn:
  - choose: card
    from: hand
  - move: card
    to: trick
  - if: count(trick) == 4
    then: [{ move: trick, to: taken }]
end:
  - when: turn == 8
    winner: me
`;

test("words on a grid are written out", async () => {
  expect((await fault("words-on-grid", 2)).text).toMatch(/COOK +│ +CAP.*CAMP +┃│ +COIN/s);
});

test("words that outgrow their cells are still told apart", async () => {
  const words = ["Northumberland", "Northamptonshire", "Norfolk"].map(
    (name, at) => `{ name: ${name}, in: ${"abc"[at]}1 }`,
  );
  const { text } = await sit(`cards: { word: { list: [${words}] } }\nzones: { table: { grid: 7x2 } }\n`, ["human"]);
  expect(text).toMatch(/ 1 +Northu\S* +Northa\S* +Norfol/);
});

test("a player's empty slots are drawn, with their room", async () => {
  expect((await fault("empty-slots", 2)).text).toMatch(/lines.*(\n [1-5] +·.*){5}/);
  const roomy =
    "players: 1\nzones: { lines: { per: player, slots: 2, holds: 3 } }\nflow: [{ ask: Done?, then: [win: me] }]\n";
  expect((await sit(roomy, ["human"])).text).toMatch(/1 +· +· +· *\n 2 +· +· +·/);
});

test("an amount is one move among the others, and is stepped or typed", async () => {
  const sitting = await fault("wall-of-numbers", 3);
  expect(sitting.text).toContain("1) fold  2) call  3) raise (40 to 1000)");
  await sitting.enter("3");
  expect(sitting.session.moves).toBe(0);
  await sitting.press("up", "right", "right", "left");
  expect(sitting.text).toContain("◂ 51 ▸");
  await sitting.press("2", "5");
  expect(sitting.text).toContain("That amount is not on offer");
  await sitting.enter("0");
  expect(sitting.session.match.history.at(-1).move).toBe("raise 250");
});

test("a target has its verb", async () => {
  expect((await fault("verbless-targets", 3)).text).toMatch(
    /1\) steal (from )?West +2\) steal (from )?East +3\) income/,
  );
});

test("a race somewhere in the rules leaves turns as turns", async () => {
  const { text } = await sit("test/terminal/faults/race-renames-turns.yaml", ["human", "random"]);
  expect(text).toContain("Turn 1 · South");
});

test.each([80, 40])("long ranks are told apart in %i columns", async (width) => {
  const cards = "every: { suit: [clubs, hearts], rank: [10, 100, Knight, King] }";
  const { text } = await sit(choiceAmong(cards), ["human"], { width });
  for (const rank of ["10", "100", "Knight", "K"])
    expect(text.match(new RegExp(`[│┃ ]${rank}(?![\\w…])`, "g")).length).toBeGreaterThan(1);
});

test("colours that begin alike are told apart on a board", async () => {
  const pegs = ["blue", "black", "red"].map((color, at) => `{ name: ${color}, color: ${color}, in: ${"abc"[at]}1 }`);
  const game = `cards: { peg: { list: [${pegs}] } }\nzones: { board: { grid: 3x3 } }\n`;
  expect((await sit(game, ["human"])).text).toMatch(/\bblu\b.*\bbla\b.*\bR\b/);
});

test("Reversi says how many discs each player has", async () => {
  const sitting = await sit("reversi", ["human", "human"]);
  await sitting.playAnything();
  await sitting.press("tab");
  expect(sitting.text).toMatch(/black +\D+4\b.*white +\D+1\b/is);
});

/** Stops the clock, and gives a way to see the screen after each tenth of a second. */
function stoppedClock() {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  return async (sitting, tenths) => {
    const screens = [];
    while (screens.length < tenths) {
      clock.mockReturnValue(performance.now() + 100);
      sitting.screen.refresh();
      await setImmediate();
      screens.push(sitting.text);
    }
    return screens;
  };
}

test("the whole trick stays in sight for over a second before it is gathered", async () => {
  const watch = stoppedClock();
  const sitting = await sit(TRICK, ["human", "random", "random", "random"], { isPatient: true });
  await sitting.press("enter");
  const counts = (await watch(sitting, 40)).map((text) => text.match(/│Played\b/g)?.length ?? 0);
  expect(counts.filter((count) => count === 4).length).toBeGreaterThan(10);
  expect(counts.at(-1)).toBe(0);
});

test("a rival's roll stays for over a second, but a quick player need not wait", async () => {
  const watch = stoppedClock();
  const sitting = await sit("machi-koro", ["human", "builder"], { isPatient: true });
  await sitting.type("roll 5 6 5 6");
  await sitting.enter("pass");
  const screens = await watch(sitting, 30);
  expect(screens.filter((text) => /\[5\]|│ 5 │/.test(text)).length).toBeGreaterThan(10);
  expect(screens.at(-1)).toMatch(/\[6\]|│ 6 │/);

  await sitting.enter("pass");
  expect(sitting.text).toContain("Any key skips ahead");
  const { moves } = sitting.session;
  await sitting.enter("pass");
  expect(sitting.session.moves).toBeGreaterThan(moves);
});

test("the cards that were just passed are marked", async () => {
  const sitting = await sit("hearts", ["human", "random", "random", "random"]);
  expect(sitting.text).not.toMatch(/[╭┏]↓/);
  await sitting.play((await sitting.table.legalMoves(1))[0]);
  expect(sitting.text.match(/[╭┏]↓/g)).toHaveLength(3);
});

test("+ enlarges the card under the cursor, and any other, and plays nothing", async () => {
  const long = "When you play this, draw two cards, then discard one unless a rival has fewer coins than you do.";
  const cards = `list: [{ name: Abbey, text: "${long}", cost: 3 }, { name: Mill, text: Grinds., cost: 1 }]`;
  const sitting = await sit(choiceAmong(cards), ["human"]);
  await sitting.press("+");
  expect(sitting.text.replace(/[│\s]+/g, " ")).toContain(long);
  await sitting.press("right");
  expect(sitting.text).toMatch(/Card 2 of 2.*Grinds\..*cost 1/s);
  await sitting.press("enter");
  expect(sitting.session.moves).toBe(0);
});
