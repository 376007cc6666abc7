import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compile, compileTests } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { choicesOf, Fault, Game } from "../../src/runtime/index.ts";

// Raise these to search further: TT_GARBLES=2000 TT_SEED=7 npx vitest run garbled
const RUNS = Number(process.env.TT_GARBLES ?? 20);
const SEED = Number(process.env.TT_SEED ?? 1);

const TOKEN = /[\p{L}\p{N}_]+|\S/gu;
const JUNK = [...`:-[]{}(),.#"'*&!|$=\t\u0000é🂡`, "\n", "  ", "0", "-1", "99999999999", "none", "[]", "me", "it"];

const at = (list, pick) => list[pick % list.length];
const splice = (text, { index, 0: old }, part) => text.slice(0, index) + part + text.slice(index + old.length);

/** Prose and comments take any damage, so it goes to the other lines. */
function tokensOf(text) {
  const rules = text.replace(/^rules:.*\n(?: .*\n|\n)*|^ *#.*/gm, (prose) => " ".repeat(prose.length));
  return [...rules.replace(/^tests:[\s\S]*/m, (tests) => tests.slice(0, 400)).matchAll(TOKEN)];
}

const lineAt = (text, pick) => text.slice(0, at(tokensOf(text), pick).index).split("\n").length - 1;
const onLines = (edit) => (text, a, b) => edit(text.split("\n"), lineAt(text, a), lineAt(text, b)).join("\n");

const DAMAGE = {
  "delete a line": onLines((lines, a) => lines.toSpliced(a, 1)),
  "repeat a line elsewhere": onLines((lines, a, b) => lines.toSpliced(a, 0, lines[b])),
  "swap two lines": onLines((lines, a, b) => lines.with(a, lines[b]).with(b, lines[a])),
  "indent a line": onLines((lines, a, b) => lines.with(a, b % 2 ? `  ${lines[a]}` : lines[a].slice(2))),
  "swap two values": onLines((lines, a, b) => lines.with(a, lines[a].replace(/: .*/, /: .*/.exec(lines[b]) ?? ":"))),
  "cut the file short": (text, a) => text.slice(0, at(tokensOf(text), a).index),
  "delete a word": (text, a) => splice(text, at(tokensOf(text), a), ""),
  "swap in junk": (text, a, b) => splice(text, at(tokensOf(text), a), at(JUNK, b)),
  "swap in another word": (text, a, b) => {
    const words = tokensOf(text).filter(([token]) => /\w/.test(token));
    return splice(text, at(words, a), at(words, b)[0]);
  },
};

const place = fc.noBias(fc.nat(1_000_000));
const damage = fc.tuple(fc.constantFrom(...Object.keys(DAMAGE)), place, place);

function playBriefly(rules) {
  const choices = choicesOf(1);
  const match = new Game(rules).start({ seed: 1 });
  for (let move = 0; move < 25 && !match.result(); move++) {
    const [seat] = match.waiting();
    expect(match.view(seat).players).toHaveLength(rules.seats.length);
    match.decision(seat);
    match.playAtRandom(choices);
  }
}

function faultsOf(source) {
  const { rules, diagnostics } = compile(source);
  if (!rules) {
    expect(diagnostics.map(({ severity }) => severity)).toContain("error");
    return diagnostics;
  }
  try {
    playBriefly(rules);
    return [...diagnostics, ...compileTests(source).diagnostics];
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return [{ ...error.at, file: source.file, message: error.message }];
  }
}

const files = readdirSync("games").filter((file) => file.endsWith(".yaml"));

test.each(files)("%s, when damaged, gives a diagnostic with its place, or plays", async (file) => {
  const { source } = await readGame(`games/${file}`);
  const property = fc.property(damage, ([how, a, b]) => {
    const text = DAMAGE[how](source.text, a, b);
    for (const { file, line, column, message } of faultsOf({ ...source, text })) {
      expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
      if (file === source.file) expect(line).toBeLessThanOrEqual(text.split("\n").length);
      expect(message).not.toMatch(/undefined|\[object |NaN|additionalProperties|schema/);
    }
  });
  fc.assert(property, { numRuns: RUNS, seed: SEED + files.indexOf(file), endOnFailure: true });
});
