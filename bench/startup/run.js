// Times `tt play GAME` from its launch in a pseudo-terminal to its first screen, against `node -e 0` launched alike.
// Usage: node bench/startup/run.js [GAME] [RUNS]
import { timeFirstScreen, timeInTerminal } from "../measure-start.js";
import { inTurns } from "../turns.js";

const [game = "machi-koro", runs = "21"] = process.argv.slice(2);
const TARGET = 6;

const launches = [() => timeInTerminal(["-e", "0"]), () => timeFirstScreen("dist/tt.js", game)];
const [bare, play] = await inTurns(launches, (launch) => launch(), Number(runs));
const ratio = play / bare;
console.log(`node -e 0: ${bare.toFixed(0)} ms; first screen of ${game}: ${play.toFixed(0)} ms (medians of ${runs})`);
console.log(`ratio ${ratio.toFixed(1)}, target at most ${TARGET}`);
process.exitCode = ratio <= TARGET ? 0 : 1;
