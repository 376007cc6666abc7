import { describe, expect, test } from "vitest";
import { applyFix } from "../../src/compiler/diagnostics.ts";
import { check, diagnose, failuresOf, said } from "./harness.ts";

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
