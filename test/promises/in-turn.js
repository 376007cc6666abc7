// Runs several `tt` commands in one process, which takes a fifth of the time of a process for each.
// It reads their arguments as JSON from standard input. None of them may read input or fail.
import { readFileSync } from "node:fs";

process.setMaxListeners(0);
for (const stream of [process.stdout, process.stderr]) stream.setMaxListeners(0);
for (const [index, args] of JSON.parse(readFileSync(0, "utf8")).entries()) {
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...args);
  await import(`../../dist/tt.js?${index}`);
}
