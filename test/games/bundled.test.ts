import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { compileTests } from "../../src/compiler/index.ts";
import { inspectAssets } from "../../src/files/inspection.ts";
import { bundledGames, readGame } from "../../src/host/files.ts";
import { Game } from "../../src/runtime/index.ts";
import { checkGame } from "../../src/session/check/check.ts";
import { runScenario } from "../../src/session/check/scenario.ts";
import { linesOfRules } from "./lines.ts";

const names = (await bundledGames()).map(({ name }) => name);
const textOf = (name) => readFileSync(`games/${name}.yaml`, "utf8");
const faults = (diagnostics) => diagnostics.filter(({ severity }) => severity !== "note");

describe.each(names)("%s", (name) => {
  test("has scenarios, and they pass", async () => {
    const { scenarios, diagnostics } = compileTests((await readGame(name)).source);
    expect(faults(diagnostics)).toEqual([]);
    expect(scenarios.length).toBeGreaterThan(0);
    const games = new Map(scenarios.map(({ rules }) => [rules, new Game(rules)]));
    for (const scenario of scenarios) {
      expect.soft(runScenario(games.get(scenario.rules), scenario).failures, scenario.name).toEqual([]);
    }
  });

  test("passes the strict check", async () => {
    const { source, warnings, folder } = await readGame(name);
    const { diagnostics, versions } = checkGame(source, {}, (players, seed) => `${players} players, seed ${seed}`);
    const ofAssets = await inspectAssets(versions?.[0].files ?? [], folder);
    expect(faults([...warnings, ...ofAssets, ...diagnostics])).toEqual([]);
  });

  test("explains itself, within 120 columns", () => {
    const text = textOf(name);
    const told = expect.stringMatching(/\w/);
    // `tt list` reads these without compiling the file.
    expect(parse(text)).toMatchObject({ name: told, about: told, rules: told });
    expect(parse(text).players !== undefined || parse(text).include === undefined).toBe(true);
    expect(text.split("\n").filter((line) => [...line].length > 120)).toEqual([]);
  });
});

describe("a game takes few lines", () => {
  test("and only its rules are counted", () => {
    const text = "rules: |\n  One\n  Two\n\n# Why\ncards:\n  a: { text: A }\n  b:\n    text: B\n    cost: 1\n";
    expect(linesOfRules(text)).toBe(4);
  });

  test.each([
    ["tic-tac-toe", 20],
    ["connect-four", 20],
    ["hearts", 80],
    ["love-letter", 140],
    ["dominion", 200],
    ["chess", 70],
    ["go", 35],
    ["backgammon", 70],
    ["landfall", 170],
    ["toehold", 45],
    ["inklings", 45],
    ["carillon", 60],
    ["cribbage", 80],
    ["holdem", 110],
    ["eleven-peaks", 45],
    ["jewellers", 70],
  ])("%s: at most %i", (name, most) => {
    expect(linesOfRules(textOf(name))).toBeLessThanOrEqual(most);
  });
});

test("no source file names a game", () => {
  // These are everyday words as well, so they count only as a file or an argument.
  const EVERYDAY = ["hex", "hearts", "spades", "routes", "tiles", "pig", "go", "chess"];
  const patterns = names.map((name) =>
    EVERYDAY.includes(name) ? `${name}\\.yaml|tt (play|check|serve|simulate) ${name}` : name.replaceAll("-", "[-_ ]?"),
  );
  const naming = new RegExp(`\\b(${patterns.join("|")})\\b`, "i");
  const mentions = readdirSync("src", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => `${entry.parentPath}/${entry.name}`)
    .flatMap((file) =>
      readFileSync(file, "utf8")
        .split("\n")
        .flatMap((line) => (naming.test(line) ? `${file}: ${line.trim()}` : [])),
    );
  expect(mentions).toEqual([]);
});
