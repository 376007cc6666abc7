// Times `tt play GAME` from its launch in a pseudo-terminal to its first screen, against `node -e 0` launched alike.
// Usage: node bench/startup/run.js [GAME] [RUNS]
import { timeFirstScreen, timeInTerminal } from "../measure-start.js";

const [game = "machi-koro", runs = "21"] = process.argv.slice(2);
const TARGET = 6;

const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

const [bare, play] = [[], []];
for (let run = 0; run < Number(runs); run++) {
  bare.push(await timeInTerminal(["-e", "0"]));
  play.push(await timeFirstScreen("dist/tt.js", game));
}
const ratio = median(play) / median(bare);
console.log(
  `node -e 0: ${median(bare).toFixed(0)} ms; first screen of ${game}: ${median(play).toFixed(0)} ms (medians of ${runs})`,
);
console.log(`ratio ${ratio.toFixed(1)}, target at most ${TARGET}`);
process.exitCode = ratio <= TARGET ? 0 : 1;
