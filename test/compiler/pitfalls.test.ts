import { describe, expect, test } from "vitest";
import { applyFix } from "../../src/compiler/diagnostics.ts";
import { compile } from "../../src/compiler/index.ts";
import { diagnose, failuresOf, lineOf, said, sourceOf } from "./harness.ts";

// Files that compile, but do not mean what their author is likely to think.

/** The file has one warning, on the line that holds `part`. Gives its words. */
function warning(text, part, sheets = {}) {
  const { diagnostics } = compile(sourceOf(text, sheets));
  expect(diagnostics.map(({ severity, line }) => [severity, line])).toEqual([["warning", lineOf(text, part)]]);
  return said(diagnostics[0]);
}

const expecting = (text, ...conditions) =>
  `${text}tests:\n  - name: it holds\n    script:\n${conditions.map((each) => `      - expect: ${each}\n`).join("")}`;

describe("cards of one row", () => {
  const game = (condition) => `players: 2
cards:
  number: { in: hand, every: { color: [red, blue] }, list: [Skip, Reverse] }
  Wild: { in: hand }
zones: { hand: { per: player } }
turn:
  - let card = first(hand)
  - if: ${condition}
    then: [win: me]
`;

  test.each([
    ["card.name == last(hand).name", "family(card) == family(last(hand))"],
    ["any(hand where name != card.name)", "family(it) != family(card)"],
    ["card.name in left.hand.name", "family(card) in collect(left.hand by family(it))"],
  ])("comparing their names in `%s` gets a warning, and its remedy has none", (condition, remedy) => {
    expect(warning(game(condition), condition)).toContain(remedy);
    expect(diagnose(applyFix(game(condition), diagnose(game(condition))[0].fix))).toEqual([]);
  });

  test.each(["card.name == Skip", "card == last(hand).name", "hand has card.name"])("`%s` gets none", (condition) => {
    expect(diagnose(game(condition))).toEqual([]);
  });

  test("they have different names, and one family", () => {
    const text = expecting(
      game("card == Wild"),
      "count(distinct(South.hand.name)) == 5",
      "count(distinct(South.hand by family(it))) == 3",
      "count(South.hand where family(it) == Skip) == 2",
      "count(South.hand where family(it) == Wild) == 1",
    );
    expect(failuresOf(text)).toEqual([]);
  });
});
