import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FUNCTIONS } from "../../src/compiler/expressions/functions.ts";
import { BUILT_IN_NAMES } from "../../src/compiler/expressions/names.ts";
import { schema } from "../../src/compiler/index.ts";
import { KEYWORDS } from "../../src/compiler/syntax/tokens.ts";
import { check, failuresOf } from "./harness.ts";
import { keysOf } from "./schema-keys.ts";

const pagesOn = (topic) =>
  readdirSync("docs")
    .filter((file) => file.startsWith(topic))
    .map((file) => ({ file, text: readFileSync(`docs/${file}`, "utf8") }));

const examples = pagesOn("language").flatMap(({ file, text: page }) =>
  [...page.matchAll(/```yaml\n([\s\S]*?)```/g)].map(({ 1: text, index }) => ({
    text,
    at: `${file}:${page.slice(0, index).split("\n").length}`,
  })),
);

test.each(examples)("the example at $at is a sound game, and its tests pass", ({ text }) => {
  expect(check(text)).toEqual([]);
  expect(failuresOf(text)).toEqual([]);
});

/** The words that pages put in code type, outside their examples. */
function spelledIn(pages) {
  const prose = pages
    .map(({ text }) => text)
    .join("\n")
    .replace(/```[\s\S]*?```/g, "");
  return new Set([...prose.matchAll(/`([^`]+)`/g)].flatMap(([, code]) => code.match(/\w+/g) ?? []));
}

const { look, ...sections } = schema.properties;

test("the pages on looks have every key of look, and every word that one of them takes", () => {
  const spelled = spelledIn(pagesOn("look"));
  const words = keysOf(look).flatMap(([key, { enum: choices = [] }]) => [
    key,
    ...(choices.includes(true) ? [] : choices),
  ]);
  expect(words.length).toBeGreaterThan(50);
  expect(words.filter((name) => !spelled.has(name))).toEqual([]);
});

test("the reference has every key, step, function, name and operator", () => {
  const spelled = spelledIn([...pagesOn("language"), ...pagesOn("spreadsheets")]);
  const constructs = [
    ...keysOf({ ...schema, properties: sections }).map(([key]) => key),
    ...FUNCTIONS.keys(),
    ...BUILT_IN_NAMES.keys(),
    ...KEYWORDS,
  ];
  expect(constructs.length).toBeGreaterThan(150);
  expect(constructs.filter((name) => !spelled.has(name))).toEqual([]);
});
