import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/core.ts";
import { check, diagnose, failuresOf, said } from "../compiler/harness.ts";

const game = ({ turn = "[act: [go]]", go, top = "", script = "[]" }) => `players: 2
values: { n: 0, dice: [] }
cards: { card: { in: deck, every: { rank: 1..4 } } }
zones: { deck: { see: nobody }, hand: { per: player, see: owner }, table: {} }
setup: [shuffle: deck]
${top}
turn: ${turn}
actions: { go: ${go} }
end: [{ when: turn == 9, winner: nobody }]
tests: [{ name: moves, script: ${script} }]`;

describe("after", () => {
  test("is tested on the position that the move and its triggers would make", () => {
    const top = "triggers: [{ on: after go, do: [n += 10] }]";
    const go = "{ pick: { up: 1..3 }, do: [n += up], after: n != 12 }";
    const script = "[moves: [go 1, go 3], refuse: go 2, expect: n == 0, play: go 3, expect: n == 13]";
    expect(failuresOf(game({ go, top, script }))).toEqual([]);
  });

  test("a move that is only tried shows nothing, even if it would end the game", async () => {
    const go = `{ pick: { up: 1..3 }, after: up < 3, do: [n += up, say: Up by $up, { create: first(card), in: table },
      { if: up > 1, then: [win: me] }] }`;
    const match = (await compileGame(game({ go }))).start({ seed: 1 });
    const before = [match.log(1), match.view(1)];
    expect([...match.moves(1)]).toEqual(["go 1", "go 2"]);
    expect([match.log(1), match.view(1), match.result()]).toEqual([...before, undefined]);
    match.play(1, "go 1");
    expect(match.log(2).filter((line) => line.includes("Up by"))).toEqual(["Up by 1"]);
    expect(match.view(2).zones.table).toHaveLength(1);
  });

  test.each([
    ["a roll", "[{ roll: d6, as: n }]", /cannot leave anything to chance/],
    ["a shuffle", "[shuffle: table]", /cannot leave anything to chance/],
    ["a question", "[{ ask: Well?, by: left }]", /cannot wait for a player/],
    ["a draw", "[{ draw: 1, from: deck, to: hand }]", /tell the mover of a hidden card in `deck`/],
    ["a look at a rival's hand", "[n = sum(left.hand.rank)]", /tell the mover of a hidden card in `hand`/],
  ])("%s is an error", (_, steps, message) => {
    const turn = "[{ draw: 1, from: deck, to: hand }, act: [go, pass]]";
    const errors = diagnose(game({ turn, go: `{ do: ${steps}, after: n < 9 }` })).filter(
      ({ severity }) => severity === "error",
    );
    expect(errors.map(said)).toEqual([expect.stringMatching(message)]);
  });

  test("so is a question in a trigger, and a secret in the condition itself", () => {
    const top = "triggers: [{ on: after go, do: [ask: Well?] }]";
    expect(
      diagnose(game({ top, go: "{ after: n < 9 }" }))
        .map(said)
        .join(),
    ).toMatch(/cannot wait for a player/);
    const peeking = diagnose(game({ go: "{ do: [n += 1], after: top(deck).rank > n }" }));
    expect(peeking.filter(({ severity }) => severity === "error").map(said)[0]).toMatch(/tell the mover/);
  });

  test("the mover's own hand is no secret to them", () => {
    const turn = "[{ draw: 1, from: deck, to: hand }, { act: [go], else: [n += 1] }]";
    const go = "{ pick: { c: hand }, do: [{ move: c, to: table }], after: sum(hand.rank) < 3 }";
    expect(check(game({ turn, go })).filter(({ code }) => code !== "unused")).toEqual([]);
  });
});

describe("a demand", () => {
  // A walker at 0 may not stop on 3 or go past 6.
  const go = "{ pick: { die: dice }, if: n + die != 3 and n + die <= 6, do: [n += die, dice -= die] }";
  const moves = (dice, demand, wanted) =>
    failuresOf(game({ go, turn: `["dice = [${dice}]", { act: [go], ${demand} }]`, script: `[moves: [${wanted}]]` }));

  test.each([
    ["1, 5, 6", "repeats: true", "go 1, go 5, go 6"],
    ["1, 5, 6", "repeats: true, most: moves", "go 1, go 5"],
    ["1, 1, 4, 5", "repeats: true, most: moves", "go 1, go 4"],
    ["4, 5", "repeats: true, most: moves", "go 4, go 5"],
    ["4, 5", "repeats: true, least: sum(dice)", "go 5"],
    ["1, 2, 4", "least: 9 - n", "go 4"],
  ])("with %s and %s leaves %s", (dice, demand, wanted) => {
    expect(moves(dice, demand, wanted)).toEqual([]);
  });

  test("a run that never ends is a fault", () => {
    const text = game({ go: "{ do: [n = 1 - n] }", turn: "[{ act: [go], repeats: true, most: moves }]" });
    expect(check(text).map(({ code }) => code)).toContain("endless-run");
  });

  test.each([
    ["optional: true, least: n", /here they may pass/],
    ["most: moves", /Add `repeats: true`/],
    ["most: moves, least: n", /not both/],
  ])("%s is an error", (keys, message) => {
    expect(diagnose(game({ go: "{}", turn: `[{ act: [go], ${keys} }]` })).map(said)[0]).toMatch(message);
  });
});

describe("times_seen", () => {
  const walk = (top, script) => `players: 2
values: { steps: 0 }
cards: { pawn: { in: [path.a1, path.c1] } }
zones: { path: { grid: 3x1 } }
${top}
turn: [act: [go, wait]]
actions:
  go: { pick: { from: path where any(it), to: neighbors(from) }, do: [{ move: top(from), to: to }, steps += 1] }
  wait: { do: [steps += 1] }
tests: [{ name: seen, script: ${script} }]`;

  test("counts earlier visits with the same player to move, whichever of equal pieces is where", () => {
    const script = `[expect: times_seen == 0, play: wait, expect: times_seen == 0, play: wait, expect: times_seen == 1,
      play: [go a1 b1, go c1 b1, go b1 a1, go b1 c1], expect: times_seen == 2]`;
    expect(failuresOf(walk("end: [{ when: times_seen > 9, winner: nobody }]", script))).toEqual([]);
  });

  test("compares only what position lists", () => {
    expect(failuresOf(walk("position: path", "[play: wait, expect: times_seen == 1]"))).toEqual([]);
    expect(failuresOf(walk("position: [path, steps]", "[play: [wait, wait], expect: times_seen == 0]"))).toEqual([]);
  });
});
