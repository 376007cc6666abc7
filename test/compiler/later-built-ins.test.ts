import { afterAll, beforeAll, expect, test } from "vitest";
import { BUILT_IN_MEMBERS } from "../../src/compiler/expressions/members.ts";
import { BUILT_IN_NAMES } from "../../src/compiler/expressions/names.ts";
import { number } from "../../src/compiler/program/build.ts";
import { diagnose, failuresOf } from "./harness.ts";

// A later release adds `corners`, as a name and as a member of cards and cells. Files that use the word keep its meaning.

const tables = [BUILT_IN_NAMES, BUILT_IN_MEMBERS.card, BUILT_IN_MEMBERS.place];
beforeAll(() => {
  for (const table of tables) table.set("corners", () => number(4));
});
afterAll(() => {
  for (const table of tables) table.delete("corners");
});

const game = ({ row = "{ name: Tower }", top = "", steps = [], expect: condition }) => `players: 2
${top}
cards: { tile: { in: board.a1, list: [${row}] } }
zones: { board: { grid: 2x2, holds: 1 } }
turn: [${[...steps, "ask: On?"].join(", ")}]
tests: [{ name: it holds, script: [expect: "${condition}"] }]
`;

test.each([
  ["a file without the word gets the built-in", { expect: "corners + a1.corners == 8" }],
  [
    "a field's word",
    {
      row: "{ name: Tower, spot: corners }",
      top: "values: { found: 0 }",
      steps: ["let wanted = corners", "found = count(board.cards where spot == wanted)"],
      expect: "found == 1 and any(board where spot == corners)",
    },
  ],
  ["a card's field, through its cell", { row: "{ name: Tower, corners: 7 }", expect: "a1.corners == 7" }],
  ["a card's name", { row: "{ name: corners }", expect: "board has corners" }],
  ["a value's own word", { top: "values: { rule: corners }", steps: ["say: $rule"], expect: 'rule == \\"corners\\"' }],
  [
    "a choice's word, used before the choice",
    {
      top: "values: { kept: none }",
      steps: ["kept = corners", "{ random: side, from: [corners] }", "say: $side"],
      expect: 'kept == \\"corners\\"',
    },
  ],
  [
    "a local, inside `where`",
    { steps: ["let corners = 1", 'say: "$(count(board where corners > 0))"'], expect: "true" },
  ],
])("%s", (_, parts) => {
  expect(diagnose(game(parts)).filter(({ severity }) => severity === "error")).toEqual([]);
  expect(failuresOf(game(parts))).toEqual([]);
});
