import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { compile } from "../../src/compiler/index.ts";
import { exprsIn } from "../../src/rules/walk.ts";
import { diagnose, said, sourceOf } from "./harness.ts";

const base = readFileSync("test/compiler/slips/base.yaml", "utf8");
const tablesOf = (text) => JSON.stringify(compile(sourceOf(text)).rules, (key, value) => (key === "at" ? 0 : value));

test.each(
  Object.entries({
    "a directive and document marks": `%YAML 1.2\n---\n${base}...\n`,
    JSON: JSON.stringify(parse(base), null, "\t"),
    "a tilde": base.replace("table: {}", "table: ~"),
    "a field that is null": base.replace("power: 1", "power: 1, luck: null"),
    "a standard tag": base.replace("name: High", "name: !!str High"),
    "an explicit key": base.replace("players: 2", "? players\n: 2"),
    "an alias": base.replace("in: deck", "in: &stock deck").replace("from: deck", "from: *stock"),
    "a folded step": base.replace("score += played.power", ">-\n    score +=\n    played.power"),
    "an escape": base.replace("Knight", '"Kn\\u0069ght"'),
  }),
)("YAML 1.2 with %s is the same game", (_, text) => {
  expect(diagnose(text)).toEqual([]);
  expect(tablesOf(text)).toBe(tablesOf(base));
});

test("the merge key of YAML 1.1 is explained", () => {
  const text = base.replace("deck: {", "deck: &pile {").replace("table: {}", "table: { <<: *pile }");
  expect(diagnose(text).map(said)).toEqual([expect.stringContaining("does not merge")]);
});

describe("a diagnostic's range is the text at fault", () => {
  const marked = (text) =>
    diagnose(text).map(({ line, column, endLine, endColumn }) => {
      const lines = text.split("\n").slice(line - 1, endLine);
      return lines
        .with(-1, lines.at(-1).slice(0, endColumn - 1))
        .join("\n")
        .slice(column - 1);
    });

  test.each([
    ["plain", "count(tabel) > 0", "tabel"],
    ["plain over two lines", "true and\n      count(tabel) > 0", "tabel"],
    ["in double quotes, after escapes", '"\\"Knight\\" in hand\\nand\\t\\u0063ount(tabel) > 0"', "tabel"],
    ["itself escaped", '"count(t\\x61bel) > 0"', "t\\x61bel"],
    ["after an escaped line break", '"true and \\\n      count(tabel) > 0"', "tabel"],
    ["in single quotes", "'''Knight'' in hand and count(tabel) > 0'", "tabel"],
    ["ending in a doubled quote", "'hand has ''Knigth'''", "''Knigth''"],
    ["folded", ">- # why\n      true and\n\n      count(tabel) > 0", "tabel"],
    ["literal, over two lines", "|\n      true and count(1 ==\n      turn) > 0", "1 ==\n      turn"],
  ])("%s", (_, condition, culprit) => {
    expect(marked(base.replace("empty(players.hand)", () => condition))).toEqual([culprit]);
  });

  test("on a line that was mended to go on", () => {
    const text = base.replace("empty(players.hand)", `"Knight" in hand and count(tabel) > 0`);
    expect(marked(text)).toEqual([`"Knight" in hand and count(tabel) > 0`, "tabel"]);
  });

  test("in a call that commas had cut", () => {
    const text = base.replace("- shuffle: deck", "- { repeat: max(1,2,   tow), do: [shuffle: deck] }");
    expect(marked(text)).toEqual(["tow"]);
  });

  test("a block ends before the comments after it", () => {
    expect(marked(base.replace("    to: players.hand", "# later\n"))).toEqual(["deal: 3\n    from: deck"]);
  });
});

test("nodes that start together have different ids, and each has the same in every compile", () => {
  const places = (players) => {
    const text = base.replace("players: 2", "players: 2-3").replace("played.power", "played.power * turn + turn");
    const { rules } = compile(sourceOf(text), { players });
    return exprsIn(rules.routines).flatMap(({ op, at }) => (op === "+" || op === "*" ? at : []));
  };
  const [sum, product] = places(2);
  expect([sum.file, sum.line, sum.column]).toEqual(["game.yaml", product.line, product.column]);
  expect(sum.id).not.toBe(product.id);
  expect(places(3)).toEqual([sum, product]);
});

test("a slip inside a cell has that cell as its range, and no fix", () => {
  const sheet = {
    header: ["name", "power", "if"],
    headerLine: 1,
    rows: [{ line: 2, cells: ["Knight", "3", "1 && 2"] }],
  };
  const text = base
    .replace(/ {4}list:\n(?: {6}.*\n)+/, "    file: units.csv\n")
    .replace("- move: played", "- use: played\n  $&");
  const [found] = compile(sourceOf(text, { "units.csv": sheet })).diagnostics;
  expect(found).toMatchObject({
    file: "units.csv",
    line: 2,
    column: 3,
    endLine: 2,
    endColumn: 4,
    hint: "Write `and`.",
  });
  expect(found.fix).toBeUndefined();
});
