import { describe, expect, test } from "vitest";
import { check, failuresOf } from "./harness.ts";
import { faultOf, holds } from "./holds.ts";

const table = `
players: 2
values: { melds: [], kept: [], n: 0 }
cards:
  card:
    in: deck
    every: { suit: [sun, moon], rank: { A: 1, 2: 2, 3: 3, 4: 4, J: 10, Q: 10 } }
  joker: { in: box }
zones: { deck: {}, box: {}, row: {} }`;

const lay = (...names) => ({ move: names, from: "deck", to: "row" });

describe("subsets", () => {
  test("there are as many as Pascal's triangle says", () => {
    holds(
      table,
      [],
      "count(subsets(deck, 5)) == 792",
      "count(subsets(deck)) == 4095",
      "count(subsets(deck, 2..3)) == 286",
    );
    holds(table, [], "empty(subsets(deck, 13))", "empty(subsets(deck, 0))", "empty(subsets(row))");
  });

  test("each keeps the order of the list", () => {
    holds(table, [], "collect(subsets([3, 1, 2], 2) by it) == [3, 1, 3, 2, 1, 2]", "subsets(1..4, 2)[4] == [2, 3]");
  });

  test("one that is kept outlasts the walk", () => {
    holds(
      table,
      [],
      "last(subsets(1..5, 2) where sum(it) == 5) == [2, 3]",
      "first(most(subsets(1..4, 2) by -it[2])) == [1, 2]",
    );
  });

  test("millions are counted without being built", () => {
    holds(
      table,
      ["n = 52"],
      "count(subsets(1..n, 5)) == 2598960",
      "all(1..2 by count(subsets(1..n, 5) as s where s[1] == it) > 0)",
    );
  });

  test("too many are a fault, not a hang", () => {
    const game = (step) => check(`${table}\nflow: ["n = 52", "${step}", win: nobody]`).map(({ code }) => code);
    expect(game("n = count(subsets(1..n, 26))")).toContain("too-much-work");
    expect(game("melds = subsets(1..n, 5)")).toContain("too-much-work");
  });
});

describe("groups and runs", () => {
  const steps = [lay("3 sun", "A sun", "3 moon", "2 moon", "Q sun")];

  test("groups come in the order of their keys, and a card without the key is in none", () => {
    holds(
      table,
      steps,
      "collect(groups(row + box by rank) by count(it)) == [1, 1, 2, 1]",
      "count(groups(row by [suit, rank])) == 5",
    );
    holds(table, steps, 'groups(row by suit)[2].name == ["3 moon", "2 moon"]', "count(groups(row by owner)) == 0");
  });

  test("a run is there once for each way to make it", () => {
    holds(table, steps, "collect(runs(row by rank) by count(it)) == [3, 3, 1]", "count(runs([1, 1, 2, 2, 3])) == 4");
  });

  test("with a size, the runs inside longer ones count too, each once", () => {
    holds(
      table,
      steps,
      "count(runs(row by rank, 2)) == 3",
      "count(runs(1..5, 3..5)) == 6",
      "empty(runs(row by rank, 4))",
    );
  });
});

test("slices and ends take what there is", () => {
  holds(
    table,
    ["n = 5"],
    "(1..n)[2..3] == [2, 3]",
    "(1..n)[4..9] == [4, 5]",
    "empty((1..n)[3..2])",
    "[4, 5, 6][2..9] == [5, 6]",
  );
  holds(table, ["n = 5"], "last(1..n, 2) == [4, 5]", "first(1..n, 9) == 1..5", "empty(last(1..n, -1))");
  holds(table, [lay("A sun", "2 sun", "3 sun")], "top(row, 2).rank == [2, 3]");
});

describe("lists compare in order", () => {
  test("by their first difference, and a shorter one is less", () => {
    holds(
      table,
      [],
      "[1, 9] < [2, 0]",
      "[2, 1] > [2]",
      "[2, 1] <= [2, 1]",
      "not ([] > [0])",
      "max(subsets([2, 9, 4], 2)) == [9, 4]",
    );
  });

  test("as keys, whose parts may be words and flags, and count as 0 if they are none", () => {
    holds(
      table,
      [],
      'most(deck by [rank, suit]).name == ["Q moon"]',
      'least(deck by [suit == sun, rank]).name == ["A moon"]',
    );
    holds(table, [], "first(sorted(deck + box by [rank, 9])).name == joker", "count(most(deck by [rank + 0, 1])) == 4");
  });
});

describe("a list of lists", () => {
  test("is kept in a value across decisions, and takes one list as one item", () => {
    const text = `${table}
turn:
  - melds = groups(deck by rank)
  - ask: On?
  - melds += first(deck, 3)
  - melds -= melds[1]
  - for: meld in melds
    do: [ask: More?, n += count(meld)]
  - win: me
tests:
  - name: kept
    script:
      - play: [answer yes, answer yes, answer yes, answer yes, answer yes, answer yes]
      - expect: [count(melds) == 6, n == 10, "first(deck, 3) in melds", "not (first(deck, 2) in melds)", top(deck) in melds]
      - play: answer yes
      - expect: n == 13`;
    expect(failuresOf(text)).toEqual([]);
  });

  test("gives all its items where items are needed", () => {
    holds(table, [{ move: "groups(deck by rank) where sum(rank) == 20", to: "row" }], "count(row) == 4");
  });

  test("drops repeats by what they hold", () => {
    holds(table, [], "count(distinct(subsets([1, 1, 2], 2))) == 2", "position(subsets(1..3, 2), [1, 3]) == 2");
  });

  test("says what to do with one where a number is needed", () => {
    expect(faultOf(table, "n = 1 + subsets(deck, 2) * 2")).toMatch(/a list of lists of cards.*`count\(subsets/);
    expect(faultOf(table, "kept = runs(deck)")).toMatch(/Add a key: `runs\(deck by \.\.\.\)`/);
  });
});

test("a word with a number counts as that, and keeps its own place in the order", () => {
  holds(
    table,
    ["n = 10"],
    "sum(deck.rank) == 60",
    "count(deck where rank > J) == 2",
    "count(deck where rank >= n) == 4",
  );
});
