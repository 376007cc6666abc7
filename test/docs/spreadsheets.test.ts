import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, tt } from "../files/folder.ts";

const page = readFileSync("docs/spreadsheets.md", "utf8");
const examples = [...page.matchAll(/^## ([^\n]+)\n(?:(?!^## ).)*?```csv\n(.*?)```\s*```yaml\n(.*?)```/gms)];

test("each of the page's spreadsheets has its game", () => {
  expect(examples).toHaveLength(page.split("```csv").length - 1);
});

test.each(examples.map(([, ...parts]) => parts))("%s", (_, csv, yaml) => {
  const folder = folderWith({ "cards.csv": csv, "game.yaml": yaml });
  expect(JSON.parse(tt(["check", "game.yaml", "--strict", "--json"], folder).stdout).diagnostics).toEqual([]);
  expect(tt(["test", "game.yaml"], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 test passed"),
  });
});
