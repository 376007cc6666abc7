// Scores every hand of poker and of cribbage by the bundled files, and compares the counts with the known ones.
// Usage: node bench/hands/run.js, after a build. It takes a minute or two, and exits with 1 if a count differs.
import { compareCount, importBundled } from "../bundle.js";

const hands = await importBundled("test/games/hands.ts");
const DECK = [...Array(52).keys()];

const strength = await hands.pokerStrength();
const combinations = Array(9).fill(0);
const strengths = new Set();
hands.eachHand(DECK, 5, (five) => {
  const numbers = strength(five);
  combinations[numbers[0] - 1]++;
  strengths.add(numbers.join());
});
compareCount("poker hands, from high cards to straight flushes", combinations, hands.POKER_HANDS);
compareCount("different strengths", strengths.size, hands.POKER_STRENGTHS);

const scores = Array(30).fill(0);
await hands.eachCribbageScore(DECK, (score) => scores[score]++);
const all = scores.reduce((sum, count) => sum + count);
compareCount("cribbage hands with a starter", all, 12_994_800);
compareCount(
  "those that score 0, 19, 28 and 29",
  [scores[0], scores[19], scores[28], scores[29]],
  [1_009_008, 0, 76, 4],
);
compareCount("their mean", (scores.reduce((sum, count, score) => sum + count * score, 0) / all).toFixed(4), 4.7692);
