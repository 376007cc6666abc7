import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/core.ts";
import { check, diagnose, failuresOf, said } from "./harness.ts";

/** Runs the steps once, and then holds `seen` to what is wanted. */
const trace = (steps, wanted, top = "") => `players: 2
values: { seen: [] }
${top}
flow:
${steps}
  - ask: Over?
  - win: nobody
tests: [{ name: trace, script: [{ play: answer yes }, { expect: "seen == [${wanted}]" }] }]
`;

const errorsOf = (text) =>
  diagnose(text)
    .filter(({ severity }) => severity === "error")
    .map(said);

describe("cases", () => {
  test("the first that holds runs, or else the last", () => {
    const steps = `
  - for: n in 1..4
    do:
      - cases:
          n < 2: [seen += 10]
          n < 4: [seen += 20]
          else: [seen += 30]`;
    expect(failuresOf(trace(steps, "10, 20, 20, 30"))).toEqual([]);
  });

  test("else comes last", () => {
    const steps = "  - cases: { else: [seen += 1], turn > 1: [seen += 2] }";
    expect(errorsOf(trace(steps, ""))[0]).toMatch(/Make `else` the last/);
  });
});

describe("break", () => {
  test.each(["repeat: 5", "while: count(seen) < 5", "for: n in 1..5", "each: players + players"])(
    "leaves %s",
    (loop) => {
      const steps = `
  - ${loop}
    do: [seen += 1, { if: count(seen) == 2, then: [break] }]
  - seen += 9`;
      expect(failuresOf(trace(steps, "1, 1, 9"))).toEqual([]);
    },
  );

  test("leaves only the nearest loop, and stop still leaves them all", () => {
    const top = `define:
  walk:
    - for: a in 1..4
      do:
        - for: b in 1..4
          do:
            - cases: { b > a: [break], a == 3: [stop] }
            - seen += a * 10 + b
        - if: a == 9
          then: [break]
    - seen += 99`;
    expect(failuresOf(trace("  - run: walk\n  - seen += 7", "11, 21, 22, 7", top))).toEqual([]);
  });

  test.each([
    ["outside a loop", "  - break"],
    ["out of a turn", "  - repeat: 2\n    do: [{ turns: [break], until: turn > 1 }]"],
  ])("is an error %s", (_, steps) => {
    expect(errorsOf(trace(steps, ""))[0]).toMatch(/`break` leaves a loop/);
  });

  test("is still a word in a list of words", () => {
    const top = "cards: { shift: { in: rota, parts: [work, break] } }\nzones: { rota: {} }";
    expect(failuresOf(trace("  - seen += count(top(rota).parts)", "2", top))).toEqual([]);
  });
});

describe("return", () => {
  test("hands a result through questions and recursion, and none where the steps run out", () => {
    const top = `define:
  sum_to(n):
    - if: n == 0
      then: [return: 0]
    - run: sum_to(n - 1)
      as: rest
    - if: n < 4
      then: [return: rest + n]`;
    const steps = `
  - { run: sum_to(3), as: a }
  - run: sum_to(2)
  - { run: sum_to(4), as: b }
  - seen = [a, b else 77]`;
    expect(failuresOf(trace(steps, "6, 77", top))).toEqual([]);
  });

  test("a secret that is returned is still one", () => {
    const text = `players: 2
cards: { card: { in: deck, every: { rank: 1..3 } } }
zones: { deck: { see: nobody } }
define: { peek: [return: top(deck).rank] }
turn: [shuffle: deck, { run: peek, as: rank }, say: $rank, ask: On?]
end: [{ when: turn > 2, winner: me }]`;
    expect(diagnose(text).map(({ code }) => code)).toEqual(["leak"]);
  });

  test.each([
    ["  - return: 1", "", /Only steps that are named/],
    ["  - { run: idle, as: n }", "define: { idle: [seen += 1] }", /`idle` returns nothing/],
    ["  - run: go", "define: { go: [turns: [return: 1]] }", /cannot leave `turns`/],
  ])("%s is an error", (steps, top, message) => {
    expect(errorsOf(trace(steps, "", top))[0]).toMatch(message);
  });
});

describe("decisions", () => {
  const game = (turn, actions, script) => `players: 2
values: { n: 0, idle: 0 }
turn: ${turn}
actions: ${actions}
tests: [{ name: moves, script: ${script} }]`;

  test("else runs when a player cannot act or passes, and not after a run of actions", () => {
    const turn = "[{ act: [add], repeats: true, optional: n == 1, else: [idle += 1] }, ask: On?]";
    const script = `[moves: [add], play: [add, pass, yes], expect: idle == 0, play: [pass, yes], expect: idle == 1,
      play: [add, yes], expect: idle == 2]`;
    expect(failuresOf(game(turn, "{ add: { if: n < 2, do: [n += 1] } }", script))).toEqual([]);
  });

  test("a pick is optional while its condition holds", () => {
    const turn = "[{ choose: k, from: 1..2, optional: n > 0 }, n += k]";
    expect(failuresOf(game(turn, "{}", "[moves: [k 1, k 2], play: k 1, moves: [k 1, k 2, k none]]"))).toEqual([]);
  });

  test("a pick whose if fails is no part of the move, wherever it stands", () => {
    const actions = `{ go: { do: ["n = a * 100 + b * 10 + c"], pick: {
      a: { from: [7], if: n > 0 }, b: 1..2, c: { from: [5, 6], if: b == 2 } } } }`;
    const script = `[moves: [go 1, go 2 5, go 2 6], refuse: go 1 5, play: go 1, expect: n == 10,
      moves: [go 7 1, go 7 2 5, go 7 2 6], play: go 7 2 6, expect: n == 726]`;
    expect(failuresOf(game("[act: [go]]", actions, script))).toEqual([]);
  });

  test("so it is on a card", () => {
    const text = `players: 2
values: { n: 0 }
cards: { wand: { in: table, pick: { a: 1..2, b: { from: 1..n, if: a == 2 } }, do: ["n = a * 10 + b"] } }
zones: { table: {} }
turn: [use: top(table)]
tests: [{ name: picks, script: [moves: [a 1], play: a 1, expect: n == 10, play: [a 2, b 3], expect: n == 23] }]`;
    expect(failuresOf(text)).toEqual([]);
  });
});

describe("score", () => {
  const game = (score) => `players: 2
values: { coins: { per: player } }
turn: [{ choose: take, from: 0..9 }, coins += take]
end: [{ when: turn == 4, winner: players }]
score: ${score}`;

  test.each([
    ["coins * 2", { scores: [8, 12] }],
    ["sum(players.coins)", { score: 10 }],
  ])("%s is in the result", async (score, scored) => {
    const match = (await compileGame(game(score))).start();
    for (const take of [1, 2, 3, 4]) match.play(match.waiting()[0], `take ${take}`);
    expect(match.result()).toEqual({ outcome: "win", winners: [1, 2], ...scored });
  });

  test("a search raises a score that all share, though it wins whatever it does", async () => {
    const rules = await compileGame(game("sum(players.coins)"));
    const [match, bot] = [rules.start({ seed: 1 }), rules.bot("search:300", { seed: 1 })];
    while (!match.result()) match.play(match.waiting()[0], bot.choose(match.knowledge(match.waiting()[0])));
    // Random play averages 18, and the most is 36.
    expect(match.result().score).toBeGreaterThan(29);
  });

  test("a fault in it is found by the check", () => {
    expect(check(game("10 / coins")).map(({ code }) => code)).toContain("division-by-zero");
  });
});
