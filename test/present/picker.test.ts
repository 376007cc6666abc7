import { describe, expect, test } from "vitest";
import { stepped } from "../../src/present/picker/amount.ts";
import { advance, amountToward, firstMenu, stepAmount } from "../../src/present/picker/menu.ts";
import { Picker } from "../../src/present/picker/picker.ts";
import { read } from "../../src/present/picker/typing.ts";
import { open } from "../session/harness.ts";

/** The first menu of whoever is to move, after these moves. */
async function menuOf(game, players, ...moves) {
  const { table, session, play } = await open(game, Array(players).fill("human"));
  await session.settled();
  await play(...moves);
  const [seat] = table.state(1).decision.seats;
  const { game: info, decision } = table.state(seat);
  return firstMenu(
    Picker.start(info, decision, (words) => table.offer(seat, words)),
    decision,
  );
}

const labels = ({ entries }) => entries.map(({ label }) => label);

/** Types a line, and presses Enter. */
async function enter(menu, line) {
  const { menus, matches, isClear } = await read(menu, line);
  return isClear ? advance(menus.at(-1), matches[0]) : undefined;
}

const betting = (amounts) => `players: 3
turn:
  - act: [raise, fold, call]
actions:
  fold: { do: [win: left] }
  call: { do: [win: me] }
  raise:
    pick: { total: ${amounts} }
    do: [win: me]`;

describe("an amount", () => {
  test.each(["40..1000", "1..3"])(
    "of %s leaves the other moves in sight, and Enter plays none of it",
    async (range) => {
      const menu = await menuOf(betting(range), 3);
      expect(labels(menu)).toEqual(["raise", "fold", "call"]);
      expect(typeof (await advance(menu, menu.entries[0]))).toBe("object");
    },
  );

  test("is stepped to, from the least on offer to the greatest", async () => {
    const first = await menuOf(betting("40..1000 where it % 20 == 0"), 3);
    const menu = await advance(first, first.entries[0]);
    expect([first.entries[0].note, menu.tally]).toEqual(["40 to 1000", "40 to 1000"]);
    expect([0, 1, 3, -1, 999].flatMap((steps) => labels(stepAmount(menu, steps)))).toEqual([
      "40",
      "60",
      "100",
      "40",
      "1000",
    ]);
    const hinted = amountToward(menu, "raise 520");
    expect(await advance(hinted, hinted.entries[0])).toBe("raise 520");
  });

  test("steps from a number that is not on offer to its neighbours", () => {
    expect([1, -1].map((steps) => stepped([10, 20, 30], 25, steps))).toEqual([30, 20]);
    expect([1, -1].map((steps) => stepped([10, 20, 30], 4, steps))).toEqual([10, 10]);
    expect([1, -1].map((steps) => stepped([10, 20, 30], 99, steps))).toEqual([30, 30]);
  });

  test("is typed in full, with or without its verb", async () => {
    const menu = await menuOf(betting("40..1000"), 3);
    const lines = ["raise 250", "250", "ra 1000", "2", "raise 4", "raise 1001"];
    const moves = ["raise 250", "raise 250", "raise 1000", "fold", undefined, undefined];
    expect(await Promise.all(lines.map((line) => enter(menu, line)))).toEqual(moves);
  });
});

describe("a menu", () => {
  test("says what is done to a player, where there is more than one thing to do", async () => {
    const menu = await menuOf(
      `players: 3
turn:
  - act: [income, steal, spy]
actions:
  income: { do: [win: me] }
  steal: { pick: { target: others }, do: [win: target] }
  spy: { pick: { target: others }, do: [win: target] }`,
      3,
    );
    const expected = [/^steal.*West$/, /^steal.*East$/, /^spy.*West$/, /^spy.*East$/, /^income$/];
    expect(labels(menu)).toEqual(expected.map((label) => expect.stringMatching(label)));
  });

  test("names no limit to a chain of jumps", async () => {
    const moves = ["a3 b4", "b6 a5", "g3 f4", "a7 b6", "f4 e5"].map((move) => `move ${move}`);
    const first = await menuOf("draughts", 2, ...moves, "jump f6 d4");
    const lifted = await enter(first, "e3");
    expect([lifted.tally, (await enter(lifted, "c5")).tally]).toEqual([undefined, "1 picked"]);
  });
});
