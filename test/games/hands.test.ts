// The known numbers of poker and cribbage, as far as they are quick to count. bench/hands/run.js deals every hand.
import { expect, test } from "vitest";
import { eachCribbageScore, eachHand, POKER_HANDS, POKER_STRENGTHS, pokerStrength } from "./hands.ts";

test("five of 52 cards make the known numbers of each poker hand, and 7,462 strengths", async () => {
  const strength = await pokerStrength();
  const counts = Array(9).fill(0);
  const strengths = new Set();
  const add = (five, ways) => {
    const numbers = strength(five);
    counts[numbers[0] - 1] += ways;
    strengths.add(numbers.join());
  };
  // One hand stands for all that differ from it only in their suits, unless they are flushes.
  const WAYS_TO_SUIT = [1, 4, 6, 4, 1, 0];
  eachHand([...Array(17).keys()], 5, (marks) => {
    const ranks = marks.map((mark, at) => mark - at);
    const sizes = [...new Set(ranks)].map((rank) => ranks.filter((other) => other === rank).length);
    const ways = sizes.reduce((product, size) => product * WAYS_TO_SUIT[size], 1);
    const flushes = sizes.length === 5 ? 4 : 0;
    const inMixedSuits = ranks.map((rank, at) => 13 * (at % 4) + rank);
    if (flushes > 0) add(ranks, flushes);
    if (ways > 0) add(inMixedSuits, ways - flushes);
  });
  expect(counts).toEqual(POKER_HANDS);
  expect(strengths.size).toBe(POKER_STRENGTHS);
});

test("76 cribbage hands score 28, and 4 score 29", async () => {
  // Only fives and cards that count ten can score so much.
  const cards = [...Array(52).keys()].filter((card) => card % 13 === 4 || card % 13 >= 9);
  const counts = Array(30).fill(0);
  await eachCribbageScore(cards, (score) => counts[score]++);
  expect(counts.slice(25)).toEqual([0, 0, 0, 76, 4]);
});
