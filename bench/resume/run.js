// Times `tt play --resume` on a save of 5,000 moves with 100 console edits, against the same moves without them.
// Usage: node bench/resume/run.js, after a build. Exits with 1 if the edits take it over the target.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inTurns } from "../turns.js";

const [MOVES, EDITS, TARGET] = [5000, 100, 1.3];
const GAME = `
players: 1
values:
  total: { start: 0 }
  bonus: { start: 0 }
flow:
  - while: total < 1000000
    do:
      - choose: step
        from: 1..2
      - total += step
  - win: players
`;

const folder = mkdtempSync(join(tmpdir(), "tt-resume-"));

function writeSave(name, edits) {
  const source = { file: "game.yaml", text: GAME, sheets: {} };
  const lines = [{ save: 1, settings: { players: 1 }, seats: ["human"], source }, {}];
  for (let move = 1; move <= MOVES; move++) {
    lines.push({ seat: 1, move: "step 1" });
    if (edits > 0 && move % (MOVES / edits) === 0) lines.push({ edit: `bonus = ${move}`, seat: 1 });
  }
  writeFileSync(join(folder, name), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return { path: join(folder, name), values: { total: MOVES, bonus: edits > 0 ? MOVES : 0 } };
}

const saves = [writeSave("plain.save", 0), writeSave("edited.save", EDITS)];
const [plain, edited] = await inTurns(saves, ({ path, values }) => {
  const start = performance.now();
  const output = execFileSync(process.execPath, ["dist/tt.js", "play", "--resume", path, "--json"], { input: "" });
  assert.deepEqual(JSON.parse(output).view.values, values);
  return performance.now() - start;
}).finally(() => rmSync(folder, { recursive: true }));
console.log(`without edits: ${plain.toFixed(0)} ms; with ${EDITS}: ${edited.toFixed(0)} ms`);
console.log(`ratio ${(edited / plain).toFixed(2)}, target at most ${TARGET}`);
process.exitCode = edited / plain <= TARGET ? 0 : 1;
