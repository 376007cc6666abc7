// Compares this checkout with another one, in random playouts, the first screen and `tt check`. Both must be built.
// Usage: node bench/against/run.js CHECKOUT [playouts | screen | check] [GAME...]
// Exits with 1 if this one takes longer on average, by more than timings vary.
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { timeFirstScreen } from "../measure-start.js";
import { inTurns } from "../turns.js";

const [checkout, ...words] = process.argv.slice(2);
if (!checkout) {
  console.error("Give the path of another checkout: node bench/against/run.js ../tt-before");
  process.exit(2);
}
const TOLERANCE = 1.05;
const PLAYOUT_SECONDS = 0.5;
const [ours, theirs] = [".", checkout].map((root) => resolve(root, "dist/tt.js"));

const json = (tt, ...args) => JSON.parse(execFileSync(process.execPath, [tt, ...args.map(String), "--json"]));

function simulate(tt, { file, players }, games) {
  const seats = Array(players).fill("random").join();
  return json(tt, "simulate", file, "--seats", seats, "--threads", 1, "--games", games, "--seed", 1).seconds;
}

/** How many games fill the time. */
function gamesToPlay(game) {
  for (let games = 20; ; ) {
    const seconds = simulate(theirs, game, games);
    if (seconds > PLAYOUT_SECONDS / 2) return games;
    games = Math.ceil((games * PLAYOUT_SECONDS) / Math.max(seconds, 0.01));
  }
}

function check(tt, file) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [tt, "check", file]);
  if (status !== 0) throw new Error(`${tt} finds faults in ${file}:\n${stderr}`);
  return performance.now() - start;
}

/** Each gives the function that takes one measurement of a game, in milliseconds. */
const PARTS = {
  playouts: (game) => {
    const games = gamesToPlay(game);
    return (tt) => simulate(tt, game, games) * 1000;
  },
  screen: (game) => (tt) => timeFirstScreen(tt, game.file),
  check: (game) => (tt) => check(tt, game.file),
};

// Both play the other's files, which are the older ones.
const parts = Object.keys(PARTS).filter((part) => words.includes(part));
const names = words.filter((word) => !parts.includes(word));
const games = json(theirs, "list")
  .games.filter(({ name }) => names.length === 0 || names.includes(name))
  .map(({ name, players }) => ({
    name,
    file: resolve(checkout, `games/${name}.yaml`),
    players: parseInt(players, 10),
  }));
const hasRules = ({ file }) =>
  !JSON.parse(execFileSync(process.execPath, [theirs, "compile", file], { maxBuffer: 2 ** 28 })).free;

for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) {
  console.log(`${part.padEnd(20)}     this    other  ratio`);
  const ratios = [];
  for (const game of part === "playouts" ? games.filter(hasRules) : games) {
    const [mine, other] = await inTurns([ours, theirs], PARTS[part](game));
    ratios.push(mine / other);
    const figures = [mine, other].map((ms) => `${ms.toFixed(0).padStart(5)} ms`).join(" ");
    console.log(`${game.name.padEnd(20)} ${figures}   ${(mine / other).toFixed(2)}`);
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(`geometric mean of the ratios: ${mean.toFixed(2)}\n`);
  if (!(mean <= TOLERANCE)) process.exitCode = 1;
}
