import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/core.ts";
import { applyFix, check, diagnose, failuresOf, said } from "./harness.ts";

// What a newcomer writes first either works, or gets a remedy that does.

const script = (...lines) =>
  `tests:\n  - name: it holds\n    script:\n${lines.map((line) => `      - ${line}\n`).join("")}`;

function expectSound(text) {
  expect(check(text)).toEqual([]);
  expect(failuresOf(text)).toEqual([]);
}

/** The file has one error, and its fix mends it. */
function expectMended(text) {
  const [error, ...others] = diagnose(text).filter(({ severity }) => severity === "error");
  expect(others).toEqual([]);
  expect(diagnose(applyFix(text, error.fix)).filter(({ severity }) => severity === "error")).toEqual([]);
}

describe("a definition after a player and a dot", () => {
  const game = (step) => `players: 3
values: { coins: { per: player, start: seat } }
define:
  owed(n): coins * n
  earn(n): [coins += owed(n)]
turn:
  - ask: Go?
  - run: earn(0)
  - ${step}
end: [{ when: turn == 2, winner: me }]
`;

  test.each([
    ["coins += left.owed(10)", [21, 2, 3]],
    ["coins += sum(others.owed(coins + 1))", [11, 2, 3]],
    ["run: right.earn(coins)", [1, 2, 6]],
    ["run: others.earn(2)", [1, 6, 9]],
  ])("`%s` is for that player, with my arguments", (step, coins) => {
    expectSound(game(step) + script("play: answer yes", `expect: seats.coins == [${coins}]`));
  });

  test("named steps without parameters need no brackets", () => {
    const text = game("run: left.rest").replace("define:", "define:\n  rest: [coins = 0]");
    expectSound(text + script("play: answer yes", "expect: West.coins == 0"));
  });

  test("a built-in function there is put in front", () => expectMended(game("coins += others.count()")));

  test("anything but a player there is refused", () => {
    expect(said(diagnose(game("coins += turn.owed(2)"))[0])).toContain("Only a player");
  });
});

describe("a phrase in quotes", () => {
  const game = (...steps) => `players: 2
cards: { Wheat Field: { in: town } }
zones: { town: {} }
define:
  peg(n, why): [say: $me pegs $n for $why]
turn:
  - run: peg(2, "a pair")
${steps.map((step) => `  - ${step}\n`).join("")}  - shuffle: town
  - win: me
`;

  test("can be an argument, or the value of a `let`", async () => {
    const text = game('let why = if turn == 1 then "a run" else "north"', "run: peg(3, why)", 'run: peg(1, "go")');
    expectSound(text);
    expect((await compileGame(text)).start().log(1)).toEqual(
      expect.arrayContaining(["South pegs 2 for a pair", "South pegs 3 for a run", "South pegs 1 for go"]),
    );
  });

  test("that is nearly a card's name is a slip", () => expectMended(game('run: peg(1, "Wheat Feild")')));

  test("elsewhere is refused, with what quotes are for", () => {
    expect(said(diagnose(game('if: turn == "a pair"\n    then: [stop]'))[0])).toContain("Quotes hold a card's name");
  });
});

describe("new words in the options of a choice", () => {
  const game = (from) =>
    `players: 2\nturn:\n  - choose: reply\n    from: ${from}\nend: [{ when: turn == 2, winner: me }]\n`;

  test.each([
    "if turn > 1 then [accept, refuse] else [refuse]",
    '"[refuse] + (if turn > 1 then [accept] else [])"',
    '"[accept, refuse] where turn > 1 or it == refuse"',
  ])("are declared by `%s`", (from) => {
    expectSound(game(from) + script("moves: [reply refuse]", "play: refuse", "moves: [reply accept, reply refuse]"));
  });

  test("beside a name that means something, a near miss is a slip", () => {
    expectMended(game("if turn > 1 then [me, activ] else [me]"));
  });
});

describe("a row's own fields", () => {
  const game = (keys, step = "win: me") => `players: [red, blue]
cards:
  number:
    every: { side: [red, blue], rank: 0..9 }
${keys.map((key) => `    ${key}\n`).join("")}zones: { deck: {}, spare: {} }
turn:
  - shuffle: "[deck, spare]"
  - choose: card
    from: deck
  - ${step}
`;

  test("can be read by `copies`, `in` and `owner`", () => {
    const text = game(["copies: if rank == 0 then 1 else 2", "in: if rank < 5 then deck else spare", "owner: side"]);
    const red = "count(deck where owner == red) == 9";
    expectSound(text + script("expect: count(deck) == 18", "expect: count(spare) == 20", `expect: ${red}`));
  });

  test("do not hide an option of the same name", () => {
    expectSound(`options: { rank: 3 }\n${game(["copies: rank", "in: deck"])}${script("expect: count(deck) == 60")}`);
  });

  test("in a step, the remedy names a card that is at hand", () => expectMended(game(["in: deck"], "say: $rank")));
});

describe("an option that is neither a whole number nor a flag", () => {
  const game = (start, test) =>
    `players: 2\noptions: { komi: ${start} }\nturn:\n  - win: if ${test} then me else left\n`;

  test.each(["7.5", "-.5", "1/2"])("%s is told that numbers are whole", (start) => {
    expect(diagnose(game(start, "komi > 3")).map(said)).toEqual([expect.stringContaining("a smaller unit")]);
  });

  test("a word gets its `choices`", () => expectMended(game("high", "komi == high")));
});

describe("a name that only tests use", () => {
  const game = `players: 2
options: { extra: 1 }
define:
  double(n): 2 * n
  quadruple(n): double(double(n))
  nothing: [let x = extra, say: $x]
turn: [{ ask: Win?, then: [win: me] }]
`;

  test("is in use, and so is all that it uses", () => {
    expectSound(game + script("do: [run: nothing]", "expect: quadruple(2) == 8"));
  });

  test("does not excuse the others", () => {
    const unused = diagnose(game + script("expect: double(2) == 4")).map(({ message }) => /`(\w+)`/.exec(message)[1]);
    expect(unused).toEqual(["extra", "quadruple", "nothing"]);
  });
});

test.each([
  'if: true\n    then: ["add(1, 2)"]',
  'if: true\n    then: ["run: add(1, 2)"]',
  "choose: n\n    from: 1-3",
  "coins += count[others]",
  "coins += others.size",
  "coins += two",
  "coins++",
])("the fix for `%s` mends it", (step) => {
  const define = 'define: { "add(a, b)": [coins += a + b] }';
  expectMended(`players: 2\nvalues: { coins: 0 }\n${define}\nturn:\n  - ${step}\n  - win: me\n`);
});
