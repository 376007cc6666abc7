import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { applyFix, diagnose, failuresOf, lineOf, said, sourceOf } from "./harness.ts";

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

describe("a comma between thousands", () => {
  const game = (cost, step = "win: me") => `players: 2
values: { coins: 0 }
zones: { deck: {} }
cards:
  mine:
    in: deck
    cost: ${cost}
    text: Worth 1,000 at most
turn:
  - coins += sum(deck.cost)
  - ${step}
`;

  test.each([
    ["1,000", undefined, "`1000`"],
    ["12,500", undefined, "`12500`"],
    ["1,250,000", undefined, "`1250000`"],
    ["[500, 2,000]", undefined, "`2000`"],
    ["1", "coins = min(coins, 1,000)", "`1000`"],
  ])("is reported in `cost: %s` and `%s`", (cost, step, remedy) => {
    const text = game(cost, step);
    expect(warning(text, step ?? "cost:")).toContain(remedy);
    expect(diagnose(applyFix(text, diagnose(text)[0].fix))).toEqual([]);
  });

  test("is reported at its cell", () => {
    const sheets = { "a.csv": { header: ["name", "cost"], headerLine: 1, rows: [{ line: 2, cells: ["A", "1,500"] }] } };
    const text = "zones: { deck: {} }\ncards: { a: { in: deck, file: a.csv } }\n";
    expect(compile(sourceOf(text, sheets)).diagnostics).toMatchObject([{ file: "a.csv", line: 2, column: 2 }]);
  });

  test.each([["9, 100"], ["9,10"], ["[100,200]"], ["1", "say: You win 1,000 coins"]])(
    "%s is left alone",
    (...parts) => {
      expect(diagnose(game(...parts))).toEqual([]);
    },
  );

  test("keeps its meaning", () => {
    expect(failuresOf(expecting(game("1,000", "ask: On?"), "top(deck).cost == [1, 0]"))).toEqual([]);
  });
});

describe("`full` of cells without a limit", () => {
  const game = (zone, test) => `players: 2
cards: { tile: {} }
zones: { lines: ${zone} }
turn:
  - { create: tile, in: "lines[1]" }
  - ask: On?
end:
  - { when: "${test}", winner: me }
`;

  test.each(["full(lines[1])", "full(lines)"])("`%s` gets a warning, unless the zone has `holds`", (test) => {
    expect(warning(game("{ slots: 2 }", test), test)).toContain("`holds`");
    expect(diagnose(game("{ slots: 2, holds: 9 }", test))).toEqual([]);
  });

  test("keeps its meaning", () => {
    expect(failuresOf(expecting(game("{ slots: 2 }", "turn > 3"), "full(lines[1])"))).toEqual([]);
  });
});

describe("a zone's key on a cell or a card", () => {
  const game = (cell, card = "", condition = "true") => `players: 2
cards:
  tile: { ${card} }
zones:
  lines:
    cells:
      - { name: one, ${cell} }
turn:
  - if: ${condition}
    then: [{ create: tile, in: lines.one }]
  - win: me
`;

  test.each(["holds: 1", "see: nobody", "take: nobody"])("`%s` on a cell gets a warning", (key) => {
    expect(warning(game(key), key)).toContain("on the zone");
  });

  test.each(["see: owner", "per: player"])("`%s` on a card gets a warning", (key) => {
    expect(warning(game("", key), key)).toContain("on the zone");
  });

  test("a field of that name that the rules read gets none", () => {
    expect(diagnose(game("holds: 1", "", "count(lines.one) < lines.one.holds"))).toEqual([]);
  });
});

describe("a player who is put out inside a loop over the players", () => {
  const shoot = "{ choose: victim, from: others, optional: true }, eliminate: victim";
  const game = (loop, more = "") => `players: 3\n${more}flow:\n  - ${loop}\n  - win: players\n`;

  test.each([
    [`{ each: players, do: [${shoot}] }`, "", "me"],
    ["{ each: others, do: [run: shoot] }", `define: { shoot: [${shoot}] }\n`, "me"],
    ["{ each: players, do: [act: shoot] }", "actions: { shoot: { do: [eliminate: left] } }\n", "me"],
    ["{ for: p in players, do: [{ ask: Shoot?, by: p, then: [eliminate: p.left] }] }", "", "p"],
  ])("is still asked in `%s`, which gets a warning", (loop, more, name) => {
    expect(warning(game(loop, more), loop)).toContain(`if: not ${name}.eliminated`);
  });

  test.each([
    `{ each: players, do: [{ if: not me.eliminated, then: [${shoot}] }] }`,
    `{ each: players, do: [{ if: me in players, then: [${shoot}] }] }`,
    "{ each: players, do: [{ ask: Fold?, then: [eliminate: me] }] }",
    `{ each: seats, do: [${shoot}] }`,
    "{ each: players, do: [eliminate: left] }",
  ])("`%s` gets none", (loop) => {
    expect(diagnose(game(loop))).toEqual([]);
  });
});
