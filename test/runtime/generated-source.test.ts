import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { logOf } from "../../src/present/narrator/log.ts";
import { js } from "../../src/runtime/codegen/code.ts";
import { generate } from "../../src/runtime/codegen/generate.ts";
import { bundled, gameOf } from "./games.ts";

const NAMES = readdirSync("games").flatMap((file) => (file.endsWith(".yaml") ? [file.slice(0, -5)] : []));
const games = new Map(await Promise.all(NAMES.map(async (name) => [name, await bundled(name)])));

describe("an author's text never reaches the generated source", () => {
  const HOSTILE = "\"'`); throw 1; /* \\ \u2028 </script>";
  /** The keys under which the rule tables hold words of the language's own. */
  const OURS = [
    "op",
    "do",
    "is",
    "how",
    "per",
    "see",
    "backs",
    "shape",
    "count",
    "layout",
    "method",
    "pick",
    "reaction",
  ];

  test.each(NAMES)("%s gives the same source whatever its names and texts are", (name) => {
    const { rules, source } = games.get(name).program;
    const rewritten = JSON.parse(JSON.stringify(rules), (key, part) =>
      typeof part === "string" && !OURS.includes(key) ? HOSTILE + part : part,
    );
    expect(rewritten.name).toContain(HOSTILE);
    // Longer texts take more of the heap, and move what lies after them.
    const withoutAddresses = (code) => code.replace(/\bH\[\d+/g, "H[");
    expect(withoutAddresses(generate(rewritten).source)).toBe(withoutAddresses(source));
  });

  test("names that mean something in JavaScript are just names", () => {
    const game = gameOf(`
players: [constructor, kernel]
values: { __proto__: 1, memory: 2, S: 3 }
flow:
  - let d = __proto__ + memory + S
  - say: '"); process.exit($d); //'
  - win: kernel`);
    const match = game.start();
    expect(logOf(match, 0).map(({ text }) => text)).toContain('"); process.exit(6); //');
    expect(match.result().winners).toEqual([2]);
  });

  test.each([0.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 60])("%s is refused as a number", (number) => {
    expect(() => js`${number}`).toThrow("not a whole number");
  });
});

describe("a game pays only for the features that it uses", () => {
  // What the rule tables hold if a game uses the feature, and what the source then holds.
  const FEATURES = {
    modifiers: [/"changes":/, /\b(field|value)\d+\(|explain/],
    "growing tables": [/"shape":"growing"/, /boards\.inUse/],
    "reach and distinct": [/"op":"(reach|distinct)"/, /lists\.(newSet|pushNew)/],
    "triggers on moving cards": [/"onMove":/, /pieces\.takeMoves/],
  };

  test.each(Object.entries(FEATURES))("%s", (_, [inRules, inSource]) => {
    const users = NAMES.filter((name) => inRules.test(JSON.stringify(games.get(name).rules)));
    const payers = NAMES.filter((name) => inSource.test(games.get(name).program.source));
    expect(payers).not.toEqual([]);
    expect(users).toEqual(expect.arrayContaining(payers));
    expect(users).not.toContain("tic-tac-toe");
  });
});
