// The examples that are no sound game by themselves, and the output that the manual quotes.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diagnose } from "../compiler/harness.ts";
import { folderWith, tt } from "../files/folder.ts";

/** The boxes of a page, from this heading on. */
function boxesOf(page, heading) {
  const [, rest] = readFileSync(`docs/${page}`, "utf8").split(`# ${heading}\n`);
  return Array.from(rest.matchAll(/^```\w+\n(.*?)^```/gms), ([, text]) => text);
}

test("the expansion adds, replaces and takes out what its notes say", () => {
  const [farm, winter] = boxesOf("language-include.md", "Expansions");
  const tests = `tests:
  - name: Winter
    script:
      - expect: [goal == 30, count(market) == 2, market has Barn, market has Mill, sum(market.worth) == 5]
`;
  const folder = folderWith({ "farm.yaml": farm, "winter.yaml": winter + tests });
  expect(JSON.parse(tt(["check", "winter.yaml", "--strict", "--json"], folder).stdout).diagnostics).toEqual([]);
  expect(tt(["test", "winter.yaml"], folder).stdout).toContain("1 test passed");
});

test("the game that leaks its Bomb draws the warning that is quoted", () => {
  const [game, warning] = boxesOf("secrets.md", "Secrets");
  expect(diagnose(game)).toMatchObject([{ severity: "warning", message: warning.trim() }]);
});

test("the game without words of its own has the log that is quoted", () => {
  const [game, log] = boxesOf("look-words.md", "The log");
  const args = ["play", "game.yaml", "--plain", "--seats", "human,human"];
  expect(tt(args, folderWith({ "game.yaml": game }), {}, "income\nsteal Ann\nlog\n").stdout).toContain(log);
});
