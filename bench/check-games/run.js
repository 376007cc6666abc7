// Times `tt check --strict` on every bundled game, start-up included.
// Usage: node bench/check-games/run.js, after a build. Exits with 1 if one fails or takes a second.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { measureCommand } from "../measure-check.js";
import { ROUNDS } from "../turns.js";

const rows = readdirSync("games")
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => ({ file, ...measureCommand(["check", resolve("games", file), "--strict"], {}, ROUNDS, 20) }));

for (const { file, status, seconds } of rows.toSorted((a, b) => a.seconds - b.seconds)) {
  console.log(`${file.padEnd(24)} ${seconds.toFixed(2)} s`);
  if (status !== 0 || seconds >= 1) process.exitCode = 1;
}
