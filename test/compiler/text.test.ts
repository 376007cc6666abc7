import { describe, expect, test } from "vitest";
import { faultOf, holds } from "./holds.ts";

const table = `
players: 2
values: { clue: "", n: 3, lit: false }
cards:
  thing: { in: row, list: [Apple, Ice Cream] }
zones: { row: {} }
define:
  amount(count):
    cases:
      count == 0: "none at all"
      count < 3: "a few"
      else: "a great many"
  size(count):
    cases:
      count < 3: 1
      count < 9: count * 2
      else: 0`;

describe("text", () => {
  test("starts empty, which is none", () => {
    holds(table, [], "clue == none", "count(clue) == 0", "empty(clue)");
  });

  test("compares with words and names, whatever the case of its letters", () => {
    holds(
      table,
      ['clue = "ice CREAM"'],
      "clue in row.name",
      "clue == top(row).name",
      "clue != Apple",
      'clue == "Ice cream"',
    );
    holds(table, ["clue = Apple", 'let said = [clue, "APPLE", "pear"]', "n = count(distinct(said))"], "n == 2");
  });

  test("splits into words, whose letters can be counted", () => {
    holds(
      table,
      ['clue = "cafe\u0301  au lait 🍎"'],
      "count(words(clue)) == 4",
      "count(first(words(clue))) == 4",
      "count(last(words(clue))) == 1",
    );
  });

  test("is what a formula gives, or one of a list", () => {
    holds(table, ["clue = amount(n)"], 'clue == "a great many"', 'amount(1) == "a few"', 'amount(n) != "a few"');
    holds(table, ['clue = ["one", "two of them", "three of them"][n]'], 'clue == "three of them"');
  });

  test("is no number", () => {
    expect(faultOf(table, "n = 2 * clue")).toMatch(/`clue` is text.*`count\(clue\)`/);
  });
});

describe("cases", () => {
  test("give the result of the first that holds", () => {
    holds(table, [], "size(n - 1) == 1", "size(n) == 6", "size(n * 3) == 0");
  });

  test("end with `else`", () => {
    expect(faultOf(table.replace("      else: 0", ""), "n = size(1)")).toMatch(/none of them holds.*`else: 0`/);
    expect(faultOf(`${table}\n      count > 20: 2`, "n = size(1)")).toMatch(/Put `else` last/);
  });
});

test("`*=` multiplies a number", () => {
  holds(table, ["n *= n + 1", "let m = 2", "m *= -1", "n += m"], "n == 10");
  expect(faultOf(table, "lit *= 2")).toMatch(/`\*=` changes a number, and `lit` is true or false/);
});
