import { expect, test } from "vitest";
import { BAZAAR, open, restored, standing } from "./harness.ts";

const ALONE = ["human", "busy"];

test("undo takes back a move and the computer's replies, and the save follows", async () => {
  const { session, table, lines, play } = await open(BAZAAR, ALONE);
  await play("buy Lamp");
  const before = standing(session);
  await play("rest");
  expect(await table.undo(1)).toBeUndefined();
  expect(standing(session)).toEqual(before);
  expect(standing(restored(lines))).toEqual(before);
  expect(await table.undo(1)).toBeUndefined();
  expect(await table.undo(1)).toBe("There is no move to take back.");
});

test.each([
  ["drawn a card", BAZAAR, "peek", /hidden card has been seen/],
  ["rolled a die", BAZAAR, "gamble", /seen the dice/],
  ["earned a clue", "mastermind", "red red blue blue", /told you something hidden/],
])("a move stands once it has %s", async (_, game, move, why) => {
  const { session, table, play } = await open(game, ["human", "random"]);
  await play(move);
  const before = standing(session);
  expect(await table.undo(1)).toMatch(why);
  expect(standing(session)).toEqual(before);
});

test("the dice of later turns come up the same after an undo", async () => {
  const { session, table, play } = await open("machi-koro", ["human", "builder"], { seed: undefined });
  const rolls = () => session.match.events(1).flatMap(({ dice = [] }) => dice);
  for (let turn = 0; turn < 6; turn++) {
    await play("pass");
    const first = rolls();
    expect(await table.undo(1)).toBeUndefined();
    await play("pass");
    expect(rolls()).toEqual(first);
  }
});

test("a resumed game cannot be undone past a roll, which would come up anew", async () => {
  const { lines, play } = await open("machi-koro", ["human", "builder"]);
  await play("pass");
  expect(await restored(lines).table().undo(1)).toMatch(/chance/);
});

test("people who keep secrets from each other cannot undo", async () => {
  const { table, playAnything } = await open("kuhn-poker", ["human", "human"]);
  await playAnything();
  expect(await table.undo(1)).toMatch(/secrets/);
});
