import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../compiler/harness.ts";

const read = (file) => readFileSync(file, "utf8");
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : [])),
];

test("the README's game is whole in twenty lines", () => {
  const [, game] = /```yaml\n([\s\S]*?)\n```/.exec(read("README.md"));
  expect(game.split("\n").length).toBeLessThanOrEqual(20);
  expect(check(game)).toEqual([]);
});

test("the README counts the bundled games, and links every page", () => {
  const games = readdirSync("games").filter((file) => file.endsWith(".yaml"));
  expect(read("README.md")).toContain(`${games.length} bundled games`);
  expect(pages.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

const recipes = readdirSync("docs/recipes").map((file) => `docs/recipes/${file}`);

test.each([...pages, ...recipes])("every link in %s leads somewhere", (page) => {
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
