import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { checkGame } from "../../src/session/check/check.ts";
import { check, diagnose, failuresOf, lineOf, readBundled, said, sourceOf } from "./harness.ts";
import { SLIPS } from "./slips/kinds.ts";

const base = readFileSync("test/compiler/slips/base.yaml", "utf8");
const edits = parse(readFileSync("test/compiler/slips/edits.yaml", "utf8"));

describe("one slip in a small game", () => {
  test("the game itself is sound", () => expect(check(base)).toEqual([]));

  test.each(edits)("$name", (edit) => {
    const text = base.replace(edit.replace, () => edit.with);
    const found = check(text);
    expect(text).not.toBe(base);
    expect(found.map(({ severity }) => severity)).toEqual(edit.expect === "nothing" ? [] : [edit.expect]);
    for (const diagnostic of found) {
      expect(diagnostic.line).toBe(edit.at ? lineOf(text, edit.at) : lineOf(base, edit.replace));
      expect(said(diagnostic)).toContain(edit.mentions);
    }
  });
});

describe.each(["machi-koro", "love-letter", "dominion"])("the same slips in %s", (game) => {
  const sound = readBundled(game).replace(/^tests:[\s\S]*/m, "");

  test("every kind of slip is made", () => expect(Object.keys(SLIPS)).toEqual(edits.map(({ name }) => name)));

  test.each(edits)("$name", ({ name, expect: severity }) => {
    const { text, line, mentions } = SLIPS[name](sound);
    const found = check(text, { players: 2 });
    expect(text).not.toBe(sound);
    expect(
      found.map(({ severity }) => severity),
      found.map(said).join("\n"),
    ).toEqual(severity === "nothing" ? [] : [severity]);
    for (const diagnostic of found) {
      expect(diagnostic.line).toBe(line);
      expect(said(diagnostic)).toContain(mentions);
    }
  });
});

describe("one slip gives one error, wherever it is made", () => {
  test.each([
    ["a declaration that is used often", "  hand: {", "  hnad: {", "Did you mean `hand`?"],
    ["a keyword's value", "hand: { per: player", "hand: { per: palyer", "Did you mean `player`?"],
    ["a group's key", "    list:", "    lsit:", "Did you mean `list`?"],
    ["a row's key", "name: Archer", "nmae: Archer", "Did you mean `name`?"],
    ["an operator", "from: hand", "from: hand wehre power > 0", "Did you mean `where`?"],
    ["a constant", "  score: {", "  over: { start: flase }\n  score: {", "Did you mean `false`?"],
  ])("%s", (_, sound, slip, hint) => {
    const text = base.replace(sound, slip);
    expect(check(text)).toMatchObject([{ severity: "error", line: lineOf(base, sound), hint }]);
  });

  test("a word that only one card has", () => {
    const sorted = base.replaceAll(/power: \d/g, "$&, sort: infantry");
    expect(check(sorted)).toEqual([]);
    expect(check(sorted.replace("infantry", "infantrie"))).toEqual([]);
    const slip = sorted.replace("infantry", "infantary");
    expect(check(slip)).toMatchObject([{ severity: "warning", line: lineOf(slip, "infantary") }]);
    expect(check(sorted.replace("infantry", '"infantary"'))).toEqual([]);
  });

  test("a result that nothing reads", () => {
    const text = base.replace("turn:", "turn:\n  - roll: d6\n    as: scroe");
    expect(check(text)).toMatchObject([{ line: lineOf(text, "scroe"), hint: "Did you mean `score`?" }]);
  });
});

test("slips of every stage are all reported in one run, each at its column", () => {
  const text = base
    .replace("see: owner", "sea: owner")
    .replace("shuffle: deck", "shuffle: dekc")
    .replace("played.power", "1 + played.powre")
    .replace("when: empty(players.hand)", "when: >\n      empty(players.hand) and\n        count(tabel) > 0");
  const lines = text.split("\n");
  const marked = check(text).map(({ line, column }) => /^\w+/.exec(lines[line - 1].slice(column - 1))[0]);
  expect(marked).toEqual(["sea", "dekc", "powre", "tabel"]);
});

describe("a habit from elsewhere gets one report, at its line, that teaches", () => {
  const [score, winner, when] = [
    "score += played.power",
    "winner: most(players by it.score)",
    "when: empty(players.hand)",
  ];
  const guarded = (condition) => `if: ${condition}\n    then:\n      - ${score}`;

  test.each([
    [winner, "winner: most(players by score)", "`it.score`"],
    [winner, "winner: max(players by it.score)", "`most(players by it.score)`"],
    [winner, "winner: max(players.score)", "`most(players by it.score)`"],
    [winner, "winner: most(score)", "`most(players by it.score)`"],
    [winner, "winner: draw", "`nobody`"],
    [when, "when: players.score >= 5", "any(players where it.score"],
    [when, "when: deck == 0", "count(deck) == 0"],
    [when, "when: hand is empty", "empty(hand)"],
    [when, "when: hand == empty", "empty(hand)"],
    [when, "when: hand.length < 1", "count(hand)"],
    [score, "score += hand[0].power", "from 1"],
    [score, "score =+ played.power", "`+=`"],
    [score, "opponent.score += played.power", "`left`"],
    [score, "player.score += played.power", "`me`"],
    [score, "score += played.power + d6", "roll: d6"],
    [score, guarded("played == Knight or Archer"), "in [..., Archer]"],
    [score, guarded("1 < played.power < 3"), "`and`"],
    [score, `if played.power > 1:\n    - ${score}`, "- if: played.power > 1"],
    [score, `say: {score} points\n  - ${score}`, "`$name`"],
    ["- shuffle", "-shuffle", "- shuffle"],
    ["Knight, power: 3", "Knight, power:3", "power: 3"],
    ["Knight, power: 3", "Knight, pwer: 3", "`power`"],
    ["Knight, power: 3", "Knight, power: 3.5", "whole number"],
    ["copies: 4", "count: 4", "`copies`"],
    [score, guarded("played.power == 1 or 2"), "played.power in [1, 2]"],
    [score, `${score} + (3 / 2)`, "numbers are whole"],
    [score, "score + played.power", "score += played.power"],
    [score, `for: p in players\n    do: [${score}]`, "`each: players`"],
    ["move: played", "move: played and hand", "played + hand"],
    ["table: {}", "table: { copies: 4 }", "`slots`"],
    ["table: {}", "table: { face_up: false }", "`see: nobody`"],
    [when, "when: hand.power == 3", "`top(hand).power`"],
    [when, "when: any(hand where not tired)", "field or `state`"],
    [score, "score += table[1-2].power + played.power", "1..2"],
    [score, `for: n in 0-score\n    do: [${score} + n]`, "0..score"],
  ])("%s → %s", (sound, slip, lesson) => {
    const found = diagnose(base.replace(sound, slip));
    expect(found.map(said)).toEqual([expect.stringContaining(lesson)]);
    expect(found[0].line).toBe(lineOf(base, sound));
  });

  test.each([
    ["a spreadsheet under `list`", /list:\n.*Squire.*?\n/s, "list: units.csv\n", "`file: units.csv`"],
    [
      "a slot for its number",
      /table: \{\}(.*)score \+= played.power/s,
      "table: { slots: 1 }$1score += hand[first(table)].power",
      "`first(table).column`",
    ],
    ["the state of a kind", /copies: 4(.*)score \+= played.power/s, "state: { age: 0 }$1Knight.age += 1", "`hand.age`"],
    ["a field without its dollar", /$/, '\nlook: { cards: { unit: { foot: "{power x sword}" } } }', "`$power`"],
    ["actions under `choose`", "choose: played", "choose: [play, pass]", "`act: [play, pass]`"],
    ["`yes` for `then`", score, `ask: Score?\n    yes: [${score}]`, "`then`"],
    ["a value's modifier without its player", /$/, "\nmodifiers: [change: score += 1]", "`me.score += 1`"],
    [
      "`trigger` for `triggers`",
      "Knight, power: 3",
      'Knight, power: 3, trigger: "on turn_end: score += 1"',
      "`triggers`",
    ],
    ["a colour in braces", /$/, "\nlook:\n  colors: { table: #006400 }\n", '"#006400"'],
    ["a drawing without its bar", "table: {}", "table:\n    grid:\n      * # #\n      # # *", "grid: |"],
    ["a sign without a legend", "table: {}", 'table: { grid: "*#/##" }', '{ "*": {'],
    [
      "a bare `owner`",
      /table: \{\}(.*)empty\(players.hand\)/s,
      "table: { slots: 2 }$1any(table where owner == me)",
      "`it.owner`",
    ],
    ["`link` for `links`", "table: {}", "table: {}\n  map: { cells: [{ name: Ash, link: Elm }, Elm] }", "`links`"],
    [
      "a cell's misspelt field",
      "table: {}",
      "table: { cells: [{ name: A, income: 1 }, { name: B, incom: 2 }] }",
      "`income`",
    ],
    [
      "two cells on one spot",
      "table: {}",
      "table: { cells: [{ name: A, at: [1, 2] }, { name: B, at: [1, 2] }] }",
      "`A` lies here too",
    ],
    ["an icon without quotes", /$/, "\nlook: { cards: { unit: { top: [$name, {$power star}] } } }", '"{$power star}"'],
    ["`under` for `over`", /$/, "\nlook: { zones: { table: { under: deck } } }", "`over`"],
  ])("%s", (_, sound, slip, lesson) => {
    expect(diagnose(base.replace(sound, slip)).map(said)).toContainEqual(expect.stringContaining(lesson));
  });

  test("a dash before `then`", () => {
    const text = base.replace(score, `if: played.power > 1\n  - then:\n      - ${score}`);
    expect(diagnose(text)).toMatchObject([
      { line: lineOf(text, "then"), hint: expect.stringContaining("remove its dash") },
    ]);
  });
});

test("a test that could never fail is at fault", () => {
  const withScript = (line) => failuresOf(`${base}tests:\n  - name: Any\n    script:\n      - ${line}`);
  expect(withScript("refuse: played Dragon")).toEqual([]);
  expect(withScript("refuse: played Knigth")).toEqual([expect.stringContaining("Did you mean `Knight`?")]);
  expect(withScript("refuse: plaeyd Knight")).toEqual([expect.stringContaining("Did you mean `played`?")]);
  expect(withScript("{ result: none, winners: South }")).toEqual([expect.stringContaining("no winners")]);
});

test("a long remedy is shown whole", () => {
  const pile = "the_pile_of_cards_that_every_player_has_put_aside_during_this_round";
  const game = (step) => `cards:
  number: { in: ${pile}, every: { color: [red, blue] }, list: [Skip, Reverse] }
zones: { ${pile}: {} }
turn:
  - if: ${step}
    then: [win: me]
`;
  const hintFor = (condition) => diagnose(game(condition))[0].hint;
  expect(hintFor(`first(${pile}).name == last(${pile}).name`)).toContain(
    `\`family(first(${pile})) == family(last(${pile}))\``,
  );
  expect(hintFor(`${pile} where color == red`)).toContain(`\`any(${pile} where color == red)\``);
});

describe("a deck that nothing shuffles", () => {
  const notes = (text) => checkGame(sourceOf(text), {}).diagnostics.filter(({ code }) => code === "not-shuffled");
  const unshuffled = base.replace("  - shuffle: deck\n", "");

  test("gets a note at the deal", () => {
    const [line, hint] = [lineOf(unshuffled, "deal: 3"), expect.stringContaining("`shuffle: deck`")];
    expect(notes(unshuffled)).toMatchObject([{ severity: "note", line, hint }]);
    expect(notes(base.replace("shuffle: deck", "shuffle: table"))).toHaveLength(1);
  });

  test.each([
    ["it is shuffled", base],
    ["it is shuffled among others", base.replace("shuffle: deck", "shuffle: [deck, table]")],
    ["all can see it", unshuffled.replace("see: nobody", "see: all")],
    ["its cards are alike", unshuffled.replace(/.*(Archer|Squire).*\n/g, "")],
  ])("gets none if %s", (_, text) => expect([diagnose(text), notes(text)]).toEqual([[], []]));
});

describe("a player's value in a flow that never passes the turn", () => {
  const flow = (step, players = 2) => `players: ${players}
values: { score: { per: player } }
flow:
  - ${step}
  - each: players
    do: [score += 1]
  - win: most(players by it.score)
`;

  test.each(["score += 2", "{ if: score > 1, then: [say: Yes] }"])("is warned of: %s", (step) => {
    const hint = expect.stringContaining("`each: players`");
    expect(diagnose(flow(step))).toMatchObject([{ severity: "warning", line: 4, hint }]);
  });

  test("is sound where it says who, where the turn passes, and for one player", () => {
    const sound = [flow("active.score += 2"), flow("score += 2\n  - next: me.left"), flow("score += 2", 1)];
    expect(sound.map((text) => diagnose(text))).toEqual([[], [], []]);
  });
});
