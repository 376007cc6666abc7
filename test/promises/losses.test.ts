import { expect, test } from "vitest";
import { losses } from "./losses.ts";

test.each([
  ["a missing key", { a: { b: 1 } }, { a: {} }, ".a.b was 1, and is missing"],
  ["another value", { move: "cell b2" }, { move: "b2" }, '.move was "cell b2", and is "b2"'],
  ["another type", { seat: 1 }, { seat: "1" }, '.seat was 1, and is "1"'],
  ["a hidden card that shows", { hand: [null] }, { hand: [{}] }, ".hand[0] was null, and is {}"],
  ["one more move", { moves: ["a"] }, { moves: ["a", "b"] }, '.moves was ["a"], and is ["a","b"]'],
  ["wording that is gone", { text: "Hello" }, {}, '.text was "Hello", and is missing'],
  ["a log that lacks an entry", { log: [1, 2] }, { log: [1] }, ".log[1] was 2, and is missing"],
  ["a log out of order", { log: [1, 2] }, { log: [2, 1] }, ".log[1] was 2, and is missing"],
  ["a key missing where values vary", { time: [{ a: 1 }] }, { time: [{}] }, ".time[0].a was 1, and is missing"],
])("%s is a loss", (_, old, now, loss) => {
  expect(losses(old, now, ["time"])).toEqual([loss]);
});

test.each([
  ["a new key", { a: 1 }, { a: 1, b: 2 }],
  ["new wording", { text: "Hello" }, { text: "Good day" }],
  ["a new entry in a log", { log: [1, 3] }, { log: [1, 2, 3, 4] }],
  ["a new bot on offer", { room: { bots: ["random"] } }, { room: { bots: ["random", "expert"] } }],
  ["a value that varies", { time: [{ a: 1 }] }, { time: [{ a: 2 }, { a: 3 }] }],
])("%s is no loss", (_, old, now) => {
  expect(losses(old, now, ["time"])).toEqual([]);
});
