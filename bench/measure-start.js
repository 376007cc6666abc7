import { spawn } from "@lydell/node-pty";

/** Milliseconds until Node, in a pseudo-terminal, prints `sign`, or without one, until it ends. */
export function timeInTerminal(args, sign) {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { cols: 80, rows: 24, name: "xterm-256color" });
    let output = "";
    let elapsed;
    child.onData((data) => {
      output += data;
      if (!sign || elapsed || !output.includes(sign)) return;
      elapsed = performance.now() - start;
      child.write("\x03");
    });
    child.onExit(() => {
      if (sign && !elapsed) reject(new Error(`No first screen:\n${output}`));
      else resolve(elapsed ?? performance.now() - start);
    });
  });
}

/** The line of keys is the last of the start menu to be drawn. */
export const timeFirstScreen = (tt, game) => timeInTerminal([tt, "play", game], "quit");
