// The built command, in processes of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { eventually } from "./harness.ts";

export function tt(...words) {
  const child = spawn(process.execPath, ["dist/tt.js", ...words.map(String)]);
  const run = { child, out: "", err: "", status: once(child, "close").then(([status]) => status) };
  child.stdout.setEncoding("utf8").on("data", (text) => (run.out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (run.err += text));
  onTestFinished(() => void child.kill("SIGKILL"));
  return run;
}

export async function serve(...words) {
  const run = tt("serve", ...(words.includes("--port") ? [] : ["--port", 0]), ...words);
  await eventually(() => run.out + run.err).toContain("Ctrl-C");
  const links = run.out.split("\n").filter((line) => /^https?:\S+$/.test(line));
  return Object.assign(run, { links, port: new URL(links[0]).port });
}

export async function failure(...words) {
  const run = tt(...words);
  return `${await run.status} ${run.err}`;
}
