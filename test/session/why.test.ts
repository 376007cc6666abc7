import { expect, test } from "vitest";
import { BAZAAR, open } from "./harness.ts";

const lineOf = (words) => BAZAAR.split("\n").findIndex((line) => line.includes(words)) + 1;
const NOTHING = { words: [], spots: [] };

async function originOf({ session, table }, words) {
  const index = table.state(1).log.findLastIndex(({ text }) => words.test(text));
  return (await session.why(1, index))[0];
}

test("a line of the log leads to the step that caused it", async () => {
  const game = await open(BAZAAR);
  await game.play("gamble", "rest");
  expect((await originOf(game, /rolls/)).at.line).toBe(lineOf("roll: d6"));
  expect((await originOf(game, /coins?\b/)).at.line).toBe(lineOf("coins += die"));
  expect(await originOf(game, /rests/)).toMatchObject({ line: "      - say: $me rests" });
});

test("a line from before an edit quotes the file as it was, and one from the console blames no rule", async () => {
  const game = await open(BAZAAR);
  await game.play("work", "rest");
  game.edit("$me rests", "$me sleeps");
  await game.type("set coins = 17");
  const old = await originOf(game, /rests/);
  expect([old.line, old.says]).toEqual(["      - say: $me rests", expect.stringContaining("as the file was then")]);
  expect(await originOf(game, /17/)).toMatchObject({ says: "That was arranged by hand." });
});

test("a card that cannot be picked is refused by a condition, with its values", async () => {
  const { session, table } = await open(BAZAAR);
  const index = table.state(1).view.zones.shop.findIndex(({ name }) => name === "Rug");
  const before = table.state(1);
  const [reason] = await session.why(1, { words: [], spots: [{ place: "shop", index }] });
  expect(reason.says).toContain("`cost <= coins`");
  expect(reason.at.line).toBe(lineOf("cost <= coins"));
  expect(reason.values).toEqual([
    { of: "cost", is: "5" },
    { of: "coins", is: "3" },
  ]);
  expect(table.state(1)).toEqual(before);
});

test("an action that is not on offer names the part of its condition that fails", async () => {
  const { session } = await open(BAZAAR.replace("  peek:\n", "  peek:\n    if: any(deck) and coins > 10\n"));
  expect(await session.why(1, NOTHING)).toMatchObject([
    { says: expect.stringMatching(/`peek`.*`coins > 10`/), values: [{ of: "coins", is: "3" }] },
  ]);
  expect(await session.why(2, NOTHING)).toEqual([{ says: "Nothing is being asked of this seat just now." }]);
});

test("a chess piece that is pinned is refused by what would follow the move", async () => {
  const { session, play } = await open("chess");
  await play("move e2 e4", "move d7 d5", "move f1 b5", "move b8 c6", "move a2 a3");
  const reasons = await session.why(2, { words: [], spots: [{ place: "board/c6", index: 0 }, { place: "board/c6" }] });
  expect(reasons.map(({ says }) => says).join()).toMatch(/afterwards `/);
});
