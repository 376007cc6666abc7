// Random playouts of one game on a bare machine: their speed, and what they allocate. run.js bundles and starts this.
// Usage: node --expose-gc --min-semi-space-size=256 BUNDLE GAME WARM_UP SECONDS
import { getHeapSpaceStatistics } from "node:v8";
import { compile } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { Game } from "../../src/runtime/index.ts";
import { Header } from "../../src/runtime/machine/layout.ts";
import { Machine } from "../../src/runtime/machine/machine.ts";

const [file, warmUp, seconds] = process.argv.slice(2);
const { rules } = compile((await readGame(file)).source);
const machine = new Machine(new Game(rules).program);
let seed = 0;

function play(games) {
  let moves = 0;
  for (let game = 0; game < games; game++) {
    machine.load(machine.initial);
    machine.seed(++seed);
    machine.playOut();
    moves += machine.memory.state[Header.Decisions];
  }
  return moves;
}

function measure(games) {
  globalThis.gc();
  const [bytes, start] = [youngBytes(), processorSeconds()];
  const moves = play(games);
  const elapsed = processorSeconds() - start;
  return { players: rules.seats.length, games, moves, seconds: elapsed, bytes: youngBytes() - bytes };
}

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The young generation is too large to be collected during a run, so its growth is all that was allocated. */
function youngBytes() {
  return getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;
}

if (rules.free) console.log("null");
else {
  // The warm-up also finds how many games fill the time.
  let rate = 1;
  for (const end = processorSeconds() + Number(warmUp); processorSeconds() < end; ) {
    const [games, start] = [Math.ceil(rate / 20), processorSeconds()];
    play(games);
    rate = Math.min(games / (processorSeconds() - start), games * 200);
  }
  // Measuring allocates a little itself, and more the first time.
  const [, idle, run] = [0, 0, Math.ceil(rate * Number(seconds))].map(measure);
  console.log(JSON.stringify({ ...run, bytes: Math.max(run.bytes - idle.bytes, 0) }));
}
