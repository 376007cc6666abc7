// Spoils single cards of three games, and prints what `tt balance` says of each: the table of docs/balance.md.
// Usage: node bench/balance/run.js [CARD...], after a build. Each report takes up to three minutes.
// A report has one card that is too strong, and some have a useless one too.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** `builds` marks a card that pays only a player who builds on it. Each change is a card, its old words and its new. */
const PLANTS = [
  { game: "machi-koro", strong: ["Forest", "pays: 1", "pays: 3"], weak: ["Bakery", "cost: 1", "cost: 9"] },
  { game: "dominion", strong: ["Smithy", "draws: 3", "draws: 3, more_plays: 1"] },
  {
    game: "duel",
    strong: ["Hare", "power: 2, health: 1", "power: 4, health: 4"],
    weak: ["Wolf", "cost: 3", "cost: 9"],
  },
  { game: "machi-koro", strong: ["Cheese Factory", "pays: 3", "pays: 12"], builds: true },
  {
    game: "dominion",
    strong: ["Village", "draws: 1", "draws: 2, money: 1"],
    weak: ["Militia", "money: 2", "money: -3"],
    builds: true,
  },
  { game: "duel", strong: ["Fox", "cost: 4", "cost: 2"] },
  { game: "machi-koro", strong: ["Cafe", "pays: 1", "pays: 4"] },
  { game: "dominion", strong: ["Moat", "draws: 2", "draws: 2\n        money: 2"] },
  { game: "duel", strong: ["Wolf", "power += 1", "power += 5"], builds: true },
  { game: "machi-koro", strong: ["Wheat Field", "pays: 1", "pays: 2"] },
];

function changed(text, [card, before, after]) {
  const at = text.indexOf(before, text.indexOf(`name: ${card}`));
  if (at < 0) throw new Error(`${card} has no "${before}".`);
  return text.slice(0, at) + after + text.slice(at + before.length);
}

const points = (share) => Math.round(100 * share);
const folder = mkdtempSync(join(tmpdir(), "tt-plants-"));
const only = process.argv.slice(2);

console.log("| game | change | effect (95% interval) | verdict | others with that verdict | seconds |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const { game, builds, ...changes } of PLANTS.filter(
  ({ strong }) => only.length === 0 || only.includes(strong[0]),
)) {
  const file = join(folder, `${game}.yaml`);
  writeFileSync(file, Object.values(changes).reduce(changed, readFileSync(`games/${game}.yaml`, "utf8")));
  const started = performance.now();
  const report = JSON.parse(execFileSync(process.execPath, ["dist/tt.js", "balance", file, "--json"]));
  const seconds = Math.round((performance.now() - started) / 1000);
  if (process.env.TT_REPORTS)
    writeFileSync(join(process.env.TT_REPORTS, `${changes.strong[0]}.json`), JSON.stringify(report));
  for (const [wanted, [name, , after]] of Object.entries(changes)) {
    const { effect, low, high, verdict } = report.cards.find((card) => card.name === name) ?? {
      verdict: "out of reach",
    };
    const others = report.cards
      .filter((card) => card.verdict === wanted && card.name !== name)
      .map((card) => card.name);
    const change = `${name}, \`${after.replace(/\n +/, ", ")}\`${builds && wanted === "strong" ? ", to build on" : ""}`;
    const size = effect === undefined ? "" : `${points(effect)} (${points(low)} to ${points(high)})`;
    const isMissed = verdict !== wanted || others.length > 2;
    console.log(
      `| ${[game, change, size, verdict, others.join(", "), seconds].join(" | ")} |${isMissed ? " MISSED" : ""}`,
    );
    if (isMissed) process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
