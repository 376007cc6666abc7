import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lookExamples, writeExample } from "../../scripts/look-examples.js";
import { BUNDLED_ICONS } from "../../src/model/icons.ts";
import { folderWith, tt } from "../files/folder.ts";

const examples = lookExamples();

test("every page on looks has examples", () => {
  const pages = new Set(examples.map(({ place }) => place.split(":")[0]));
  expect([...pages]).toEqual(expect.arrayContaining(["look.md", "look-cards.md", "look-tables.md", "look-words.md"]));
});

test.each(examples)("the example at $place passes the check, with its pictures and fonts", (example) => {
  const folder = folderWith();
  const { stdout } = tt(["check", writeExample(example, folder), "--json"], folder);
  // A draft's rules are as its designer left them, warnings and all.
  const start = example.original ? example.text.split("\n").indexOf("look:") : 0;
  const isFault = ({ severity, line }) => severity === "error" || (severity === "warning" && line > start);
  expect(JSON.parse(stdout).diagnostics.filter(isFault)).toEqual([]);
});

test("the list of icons has every name, and no other", () => {
  const [, section] = /^### The bundled icons\n(.*?)^## /ms.exec(readFileSync("docs/look.md", "utf8"));
  const rows = section.split("\n").filter((line) => line.startsWith("|"));
  expect(rows.join().match(/(?<=`)\w+(?=`)/g)).toEqual(Object.keys(BUNDLED_ICONS));
});
