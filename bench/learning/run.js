// Plays `learned` and `expert` against skilled rivals, and prints the table of docs/bots.md.
// Usage: node bench/learning/run.js [--scale N] [--only learned|expert] [GAME...], after a build.
// It trains what the cache lacks, and exits with 1 if a mean misses its target.
import { parseArgs } from "node:util";
import { loadGame, measure } from "./players.js";

/** Each bot has its number of games, and then its target. */
const CONTESTS = [
  { name: "connect-four", rival: "alpha-beta 6", opening: 2, learned: [100], expert: [100, 0.85] },
  { name: "reversi", rival: "alpha-beta 3", opening: 4, learned: [600, 0.5], expert: [50, 0.9] },
  { name: "pig", rival: "perfect play", learned: [20_000, 0.47] },
  { name: "yahtzee", options: { players: 1 }, value: "total", learned: [1000, 200], expert: [160, 230] },
  { name: "dominion", rival: "banker", learned: [200, 0.5], expert: [40, 0.6] },
  { name: "machi-koro", rival: "builder", learned: [1000, 0.55], expert: [100, 0.65] },
  {
    ...{ name: "hearts", options: { set: { target: 1 } }, rival: "careful", value: "score", isLowBetter: true },
    ...{ learned: [2000, 6.5], expert: [400, 5.5] },
  },
];

const { values: flags, positionals: names } = parseArgs({
  options: { scale: { type: "string", default: "1" }, only: { type: "string" } },
  allowPositionals: true,
});

console.log("| game | rival | bot | games | result (95% interval) | target | ms a move |");
console.log("| --- | --- | --- | --- | --- | --- | --- |");
for (const { learned, expert, isLowBetter, ...contest } of CONTESTS) {
  if (names.length > 0 && !names.includes(contest.name)) continue;
  await (await loadGame(contest.name, contest.options)).train({ seed: 1 });
  for (const [bot, plan] of Object.entries({ learned, expert })) {
    if (!plan || (flags.only ?? bot) !== bot) continue;
    const [games, target] = [4 * Math.ceil((plan[0] * Number(flags.scale)) / 4), plan[1]];
    const { mean, text, milliseconds } = await measure({ ...contest, bot }, games);
    const isMissed = isLowBetter ? mean > target : mean < target;
    const aim = target === undefined ? "" : contest.value ? target : `${Math.round(100 * target)}%`;
    const cells = [contest.name, contest.rival ?? "none", bot, games, text, aim, milliseconds.toPrecision(2) * 1];
    console.log(`| ${cells.join(" | ")} |${isMissed ? " MISSED" : ""}`);
    if (isMissed) process.exitCode = 1;
  }
}
