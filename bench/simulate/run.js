// Two threads against one, and memory at ten times the games. Each figure is of the whole command, start-up included.
// Usage: node bench/simulate/run.js [GAME] [SECONDS]
import { execFile } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { promisify } from "node:util";
import { inTurns } from "../turns.js";

const [game = "connect-four", seconds = "16"] = process.argv.slice(2);
const TARGET = { speedUp: 1.7, memory: 1.1 };

const REPORT_MEMORY = `data:text/javascript,
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

const reports = new Set();

async function simulate(games, threads) {
  const command = ["dist/tt.js", "simulate", game, "--skill", "0", "--json"];
  const args = ["--import", REPORT_MEMORY, ...command, "--games", `${games}`, "--threads", `${threads}`];
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  const { seconds: playing, ...report } = JSON.parse(stdout);
  reports.add(JSON.stringify(report));
  return { wall: (performance.now() - start) / 1000, playing, megabytes: Number(stderr) / 1024 };
}

let games = 1000;
let pilot = await simulate(games, 1);
while (pilot.playing < 1) {
  games *= 5;
  pilot = await simulate(games, 1);
}
const tenth = Math.ceil((games / pilot.playing) * (Number(seconds) / 10));
games = tenth * 10;

reports.clear();
const [one, two] = await inTurns([1, 2], (threads) => simulate(games, threads));
const isSame = reports.size === 1;
const short = await simulate(tenth, 2);
// Two "cores" may be one core's two threads. Separate processes show what the machine can give.
const apart = await Promise.all([simulate(games / 2, 1), simulate(games / 2, 1)]);
const ceiling = one.wall / Math.max(...apart.map(({ wall }) => wall));
const [speedUp, memory] = [one.wall / two.wall, two.megabytes / short.megabytes];

const count = (number) => number.toLocaleString("en");
console.log(`${game}, random seats; ${availableParallelism()} cores of ${cpus()[0].model}; Node ${process.version}`);
console.log(`${count(games)} games: ${one.wall.toFixed(1)} s on one thread, ${two.wall.toFixed(1)} s on two`);
console.log(
  `speed-up ${speedUp.toFixed(2)} (${(one.playing / two.playing).toFixed(2)} in play alone), target at least ${TARGET.speedUp}`,
);
console.log(`two separate processes with half the games each: ${ceiling.toFixed(2)}`);
console.log(
  `peak memory: ${short.megabytes.toFixed(0)} MB at ${count(tenth)} games, ${two.megabytes.toFixed(0)} MB at ten times that`,
);
console.log(`ratio ${memory.toFixed(2)}, target at most ${TARGET.memory}`);
console.log(`the reports of one thread and of two are ${isSame ? "the same" : "DIFFERENT"}`);
process.exitCode = speedUp >= TARGET.speedUp && memory <= TARGET.memory && isSame ? 0 : 1;
