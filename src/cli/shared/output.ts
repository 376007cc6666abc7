import { Chalk, type ChalkInstance, supportsColor, supportsColorStderr } from "chalk";
import { jsonLine } from "../../model/json.ts";

/** Colours for what is written to `stream`: none in a pipe, or under NO_COLOR. */
export function colorsFor(stream: NodeJS.WriteStream): ChalkInstance {
  const support = stream === process.stderr ? supportsColorStderr : supportsColor;
  return new Chalk({ level: support && !process.env.NO_COLOR ? support.level : 0 });
}

/** One line of a user's text, made safe to print: control characters could move the cursor or reorder the line. */
export function printable(text: string): string {
  return text.replace(/[\t\n]/g, " ").replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export const SEVERITY_COLORS = { error: "red", warning: "yellow", note: "cyan" } as const;

/** Tells of something that has no place in a file. */
export function printMessage(
  severity: "error" | "warning",
  { message, hint }: { message: string; hint?: string },
): void {
  const label = colorsFor(process.stderr)[SEVERITY_COLORS[severity]].bold(`${severity}:`);
  process.stderr.write(`${label} ${indented(hint ? `${message}\n${hint}` : message)}\n`);
}

/** Safe to print, with each line after the first set in. */
export function indented(text: string): string {
  return text.split("\n").map(printable).join("\n  ");
}

export function printJson(value: unknown): void {
  process.stdout.write(jsonLine(value));
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  // The first use of a locale is slow, and small numbers need none.
  return `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** An argument as it must be typed, for a command that we suggest. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word)) return word;
  if (process.platform === "win32" || !/["$`\\!]/.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
