import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { faultsOf, walk } from "../../src/rules/walk.ts";
import { gameOf } from "./games.ts";

/** The type checker's errors in a copy of the rules and the generator, after these replacements. */
function errorsAfter(...edits) {
  const root = mkdtempSync(join(tmpdir(), "tt-traits-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ["rules", "model", "runtime"]) cpSync(`src/${folder}`, join(root, folder), { recursive: true });
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(root, file), "utf8");
    expect(text).toContain(from);
    writeFileSync(join(root, file), text.replace(from, to));
  }
  const config = {
    extends: resolve("tsconfig.json"),
    compilerOptions: { types: [] },
    include: ["rules", "runtime/codegen"],
  };
  writeFileSync(join(root, "tsconfig.json"), JSON.stringify(config));
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  const { stdout } = spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc")], {
    cwd: root,
    encoding: "utf8",
  });
  return stdout.split(/\n(?=\S)/).filter(Boolean);
}

const error = (file, ...words) => expect.stringMatching(new RegExp(`^${file}\\(.*${words.join(".*")}`, "s"));

test("a new operator or step is a type error until it has its traits and its writer", () => {
  const errors = errorsAfter(
    ["rules/expression.ts", '| "sum"', '| "sum" | "evens"'],
    ["rules/step.ts", '| { do: "stop" }', '| { do: "stop" } | { do: "cut"; place: Expr }'],
  );
  expect(errors).toEqual(
    expect.arrayContaining([
      error("rules/operators.ts", "'evens' is missing"),
      error("runtime/codegen/expressions/writers.ts", "'evens' is missing"),
      error("rules/core-steps.ts", "'cut' is missing"),
      error("runtime/codegen/steps/steps.ts", "'cut' is missing"),
    ]),
  );
}, 60_000);

test("so is a row that lacks a trait, or one of its node's parts", () => {
  const errors = errorsAfter(
    ["rules/operators.ts", 'line: { ...SEARCH, gives: "something",', "line: { ...SEARCH,"],
    ["rules/step.ts", '{ do: "next"; player: Expr }', '{ do: "next"; player: Expr; unless?: Expr }'],
  );
  expect(errors).toEqual([error("rules/core-steps.ts", "'unless' is missing"), error("rules/operators.ts", "gives")]);
}, 60_000);

test.each([
  ["division-by-zero", "n = 1 / n"],
  ["too-large", "{ repeat: 3, do: [n += 1000000000] }"],
  ["no-room", "{ move: deck, to: slot }"],
  ["no-room", "{ create: A, count: 2, in: slot }"],
  ["no-player", "next: top(deck).owner"],
  ["stuck-choice", "{ choose: card, from: slot }"],
  ["endless-loop", "{ while: n >= 0, do: [n += 1] }"],
])("%s is among the faults that the tables list for `%s`", (code, step) => {
  const game = gameOf(`
players: 2
values: { n: 0 }
zones: { deck: {}, slot: { holds: 1 } }
cards: { A: { in: deck, copies: 2 } }
flow: [${step}, win: me]`);
  const listed = [];
  walk(game.rules.routines, (node) => {
    for (const fault of faultsOf(node, game.rules)) listed.push(`${fault} at ${node.at?.id}`);
  });
  expect(() => game.start({ seed: 1 })).toThrow(
    expect.toSatisfy((fault) => fault.code === code && listed.includes(`${code} at ${fault.at.id}`)),
  );
});
