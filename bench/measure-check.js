import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { medians, ROUNDS } from "./turns.js";

const REPORT_MEMORY = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** Runs `tt check game.yaml` on these files. */
export function measureCheck(files, runs = 1) {
  return measureCommand(["check", "game.yaml", "--strict"], files, runs, 20);
}

/** Runs `tt` in a folder of these files. Gives the medians of several runs. */
export function measureCommand(command, files, runs, mostSeconds) {
  const cwd = mkdtempSync(join(tmpdir(), "tt-bench-"));
  const args = ["--import", REPORT_MEMORY, resolve("dist/tt.js"), ...command];
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const all = Array.from({ length: runs }, () => {
      const started = performance.now();
      const timeout = mostSeconds * 1000;
      const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8", timeout });
      const seconds = (performance.now() - started) / 1000;
      return { status, seconds, megabytes: Number(/\d+$/.exec(stderr.trim())) / 1024 };
    });
    return medians(all);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Prints a row for files that are past a limit. The run fails unless they are refused within 2 seconds and 300 MB. */
export function reportRefusal(name, files) {
  const { status, seconds, megabytes } = measureCheck(files, ROUNDS);
  const fails = status !== 1 || seconds > 2 || megabytes > 300;
  console.log(
    `${name.padEnd(26)} ${seconds.toFixed(2)} s ${megabytes.toFixed(0).padStart(4)} MB${fails ? "  over" : ""}`,
  );
  if (fails) process.exitCode = 1;
}
