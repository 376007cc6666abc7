// Plays `learned` against `random` and `search` in every bundled game, and prints the table of docs/bots.md.
// Usage: node bench/learning/games.js [GAME...], after a build. It trains what the cache lacks.
import { execFileSync } from "node:child_process";
import { inTurns } from "../turns.js";
import { gamesWithChoices, measure } from "./players.js";

const SPECIAL = {
  outbreak: { isTogether: true },
  carillon: { isTogether: true, value: "score" },
  mastermind: { seat: 1 },
  klondike: { isTogether: true },
};

/** Each contest has as many games as these many decisions allow, within its limits. */
const SIZES = {
  random: { decisions: 8000, fewest: 8, most: 200 },
  "search:100": { decisions: 1500, fewest: 4, most: 60 },
};

const tt = (words) => JSON.parse(execFileSync(process.execPath, ["dist/tt.js", ...words.split(" "), "--json"]));

function simulate(name, seats, games) {
  const { choices, seconds } = tt(`simulate ${name} --seats ${seats} --games ${games} --threads 1 --skill 0`);
  const decisions = choices.decisions / choices.games;
  return { decisions, pace: (decisions * games) / seconds };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : gamesWithChoices();

console.log(
  "| game | games of training | against `random` | against `search:100` | `random` is so many times as quick |",
);
console.log("| --- | --- | --- | --- | --- |");
for (const name of names) {
  const training = tt(`train ${name} --seed 1`);
  const players = JSON.parse(
    execFileSync(process.execPath, ["dist/tt.js", "compile", name], { maxBuffer: 2 ** 28 }),
  ).seats;
  const all = (bot) => players.map(() => bot).join();
  const sides = [
    [all("learned"), Math.max(1, Math.ceil(training.games / 25))],
    [all("random"), Math.max(5, Math.ceil(training.games / 6))],
  ];
  const [learned, random] = await inTurns(sides, (side) => simulate(name, ...side));
  const results = [];
  for (const [rival, { decisions, fewest, most }] of Object.entries(SIZES)) {
    const wanted = Math.min(most, Math.max(fewest, decisions / learned.decisions));
    const games = players.length * Math.ceil(wanted / players.length);
    const contest = { name, ...SPECIAL[name], rival };
    const own = await measure({ ...contest, bot: "learned" }, games);
    const isUneven = contest.isTogether || contest.seat;
    const par = isUneven ? `, against ${(await measure({ ...contest, bot: rival }, games)).text}` : "";
    results.push(`${own.text}${par} in ${games}`);
  }
  const cells = [`${name}${players.length > 2 ? `, for ${players.length}` : ""}`, training.games.toLocaleString("en")];
  console.log(`| ${[...cells, ...results, Math.round(random.pace / learned.pace)].join(" | ")} |`);
}
