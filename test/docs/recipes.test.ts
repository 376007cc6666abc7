import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compile, compileTests } from "../../src/compiler/index.ts";
import { Game, Playtester } from "../../src/runtime/index.ts";
import { runScenario } from "../../src/session/check/scenario.ts";

const pages = readdirSync("docs/recipes");
const recipes = pages
  .flatMap((page) => readFileSync(`docs/recipes/${page}`, "utf8").split("\n## ").slice(1))
  .map((section) => [section.split("\n")[0], /```yaml\n(.*?)```/s.exec(section)?.[1]]);

test("the first page links to each page of recipes", () => {
  const first = readFileSync("docs/recipes.md", "utf8");
  expect(pages.filter((page) => !first.includes(`(recipes/${page})`))).toEqual([]);
});

describe.each(recipes)("%s", (_, text) => {
  const source = { file: "recipe.yaml", text, sheets: {} };

  test("compiles without a warning, and its random games end", () => {
    const { rules, diagnostics } = compile(source);
    expect(diagnostics).toEqual([]);
    const tester = new Playtester(new Game(rules));
    for (let seed = 1; seed <= 30; seed++) expect(tester.play(seed).result.outcome).not.toBe("unfinished");
  });

  test("passes its scenario", () => {
    const { scenarios, diagnostics } = compileTests(source, {});
    expect(diagnostics).toEqual([]);
    expect(scenarios).not.toEqual([]);
    for (const scenario of scenarios) expect(runScenario(new Game(scenario.rules), scenario).failures).toEqual([]);
  });
});
