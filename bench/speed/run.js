// Random playouts: `tt simulate` against the hand-written baseline, boardgame.io and chessops, then every bundled game.
// Usage, after a build: node bench/speed/run.js [compare | games]
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { bundle } from "../bundle.js";
import { median, ROUNDS } from "../turns.js";

const [part] = process.argv.slice(2);
const TARGETS = { "tic-tac-toe": 1.5, "connect-four": 1.5, reversi: 3, chess: 1 };
const SECONDS = { baseline: 1, simulate: 2, rival: 1.5, chess: 4, warmUp: 1.5, game: 0.5 };
const RIVAL_GAMES = ["tic-tac-toe", "connect-four"];

const node = (...args) => execFileSync(process.execPath, args.map(String), { encoding: "utf8" });
const figure = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

function printTable(heads, rows) {
  const widths = heads.map((head, at) => Math.max(head.length, ...rows.map((row) => row[at].length)));
  const rule = widths.map((width, at) => (at === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  for (const row of [heads, rule, ...rows]) {
    console.log(
      `| ${row.map((cell, at) => (at === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[at]))).join(" | ")} |`,
    );
  }
  console.log();
}

function baseline() {
  const lines = node("bench/baseline.mjs", SECONDS.baseline).trim().split("\n");
  return new Map(lines.map((line) => line.split(" ")).map(([, game, perSecond]) => [game, Number(perSecond)]));
}

function simulation(game, count) {
  const flags = ["--seats", "random,random", "--threads", 1, "--games", count, "--json"];
  return JSON.parse(node("dist/tt.js", "simulate", game, ...flags));
}

function simulate(game, count) {
  const { games, seconds } = simulation(game, count);
  return games / seconds;
}

/** Runs a script that needs another engine, which is installed here, apart from the project. */
function runRival(script, ...args) {
  if (!["boardgame.io", "chessops"].every((name) => existsSync(`bench/speed/node_modules/${name}`))) {
    const flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["install", ...flags], { cwd: "bench/speed", stdio: ["ignore", "ignore", "inherit"] });
  }
  return JSON.parse(node(`bench/speed/${script}`, ...args));
}

const rival = (game) => runRival("boardgame-io.js", game, SECONDS.rival).perSecond;

/** The two take turns, so that a slow spell of the machine falls on both. */
function compare() {
  const rounds = Array.from({ length: ROUNDS }, () =>
    [...baseline()].map(([game, theirs]) => ({
      game,
      theirs,
      ours: simulate(game, Math.ceil(theirs * SECONDS.simulate)),
    })),
  );
  const rows = rounds[0].map(({ game }, at) => {
    const [ours, theirs] = ["ours", "theirs"].map((side) => median(rounds.map((round) => round[at][side])));
    if (ours / theirs < TARGETS[game]) process.exitCode = 1;
    return [
      game,
      figure(ours),
      figure(theirs),
      (ours / theirs).toFixed(2),
      String(TARGETS[game]),
      RIVAL_GAMES.includes(game) ? figure(rival(game)) : "",
    ];
  });
  console.log(`Playouts a second on one thread, medians of ${ROUNDS}.\n`);
  printTable(["game", "`tt simulate`", "baseline", "ratio", "target", "boardgame.io"], rows);
}

function compareChess() {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const theirs = runRival("chessops.js", SECONDS.chess);
    const ours = simulation("chess", theirs.games);
    return { theirs: theirs.moves / theirs.seconds, ours: (ours.games * ours.turns.mean) / ours.seconds };
  });
  const [ours, theirs] = ["ours", "theirs"].map((side) => median(rounds.map((round) => round[side])));
  if (ours / theirs < TARGETS.chess) process.exitCode = 1;
  console.log(`Moves a second on one thread, medians of ${ROUNDS}.\n`);
  printTable(
    ["game", "`tt simulate`", "chessops", "ratio", "target"],
    [["chess", figure(ours), figure(theirs), (ours / theirs).toFixed(2), String(TARGETS.chess)]],
  );
}

async function everyGame() {
  const outfile = await bundle("bench/speed/playouts.js", "playouts");
  const files = readdirSync("games").filter((file) => file.endsWith(".yaml"));
  const rows = files.flatMap((file) => {
    const run = JSON.parse(
      node("--expose-gc", "--min-semi-space-size=256", outfile, `games/${file}`, SECONDS.warmUp, SECONDS.game),
    );
    if (!run) return [];
    const { players, games, moves, seconds, bytes } = run;
    const figures = [players, moves / games, games / seconds, moves / seconds].map(figure);
    return [[file.replace(".yaml", ""), ...figures, (bytes / moves).toFixed(1)]];
  });
  rmSync(outfile);
  printTable(["game", "players", "moves a game", "games a second", "moves a second", "bytes a move"], rows);
}

console.log(`${cpus()[0].model}, Node ${process.version}\n`);
if (part !== "games") {
  compare();
  compareChess();
}
if (part !== "compare") await everyGame();
