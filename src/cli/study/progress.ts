import wrapAnsi from "wrap-ansi";
import { barOf } from "../../simulate/report/text.ts";
import { printable } from "../shared/output.ts";

const BAR_WIDTH = 20;
const LONGEST_LABEL = 22;
/** Milliseconds before the pace of a run is trusted. */
const SETTLING = 1500;

/** One line on a terminal's standard error, and nothing in a pipe. */
export class ProgressBar {
  private started = 0;

  show(what: string, done: number, total: number): void {
    if (done === 0) this.started = performance.now();
    const elapsed = performance.now() - this.started;
    const left = elapsed > SETTLING && done > 0 ? `, ${duration(((total - done) / done) * elapsed)} left` : "";
    const label = printable(what).slice(0, LONGEST_LABEL);
    const bar = barOf(done / total, BAR_WIDTH).padEnd(BAR_WIDTH, "·");
    const whole = total === 1 ? "" : ` of ${total.toLocaleString("en")}`;
    this.write(`${label} ${bar} ${Math.floor((done / total) * 100)}%${whole}${left}`);
  }

  clear(): void {
    this.write("");
  }

  private write(line: string): void {
    const { isTTY, columns } = process.stderr;
    if (!isTTY || process.env.TERM === "dumb") return;
    const [fitted] = wrapAnsi(line, (columns || 80) - 1, { hard: true, wordWrap: false }).split("\n");
    process.stderr.write(`\r${fitted}\x1b[K`);
  }
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
