import { readFileSync } from "node:fs";
import { compile, compileTests } from "../../src/compiler/index.ts";
import { Game } from "../../src/runtime/index.ts";
import { checkGame } from "../../src/session/check/check.ts";
import { runScenario } from "../../src/session/check/scenario.ts";

export const sourceOf = (text, sheets = {}) => ({ file: "game.yaml", text, sheets });

export const readBundled = (name) => readFileSync(`games/${name}.yaml`, "utf8");

/** What `tt check` reports, without its notes. */
export function check(text, settings = {}) {
  const { diagnostics } = checkGame(sourceOf(text), settings, (players, seed) => `replay ${players} ${seed}`);
  return diagnostics.filter(({ severity }) => severity !== "note");
}

/** The same without the playtest. */
export function diagnose(text, settings = {}) {
  return compile(sourceOf(text), settings).diagnostics;
}

export const said = ({ message, hint = "" }) => `${message} ${hint}`;

export function lineOf(text, part) {
  const offset = text.indexOf(part);
  if (offset < 0) throw new Error(`The text lacks ${JSON.stringify(part)}.`);
  return text.slice(0, offset).split("\n").length;
}

/** Runs the file's own `tests`, and gives all that went wrong. */
export function failuresOf(text) {
  const { scenarios, diagnostics } = compileTests(sourceOf(text));
  const failures = scenarios.flatMap((scenario) => runScenario(new Game(scenario.rules), scenario).failures);
  return [
    ...diagnostics.filter(({ severity }) => severity === "error").map((error) => `${error.line}: ${said(error)}`),
    ...failures.map(({ at, message, details }) => `${at.line}: ${[message, ...details].join(" ")}`),
  ];
}

/** The text of a file with one fix made. Its line ends stay as they are. */
export function applyFix(source, fix) {
  const starts = [source.startsWith("\uFEFF") ? 1 : 0];
  for (const { 0: lineEnd, index } of source.matchAll(/\r\n?|\n/g)) starts.push(index + lineEnd.length);
  const offset = (line, column) => (starts[line - 1] ?? source.length) + column - 1;
  const text = fix.text.replaceAll("\n", /\r\n?/.exec(source)?.[0] ?? "\n");
  return source.slice(0, offset(fix.line, fix.column)) + text + source.slice(offset(fix.endLine, fix.endColumn));
}
