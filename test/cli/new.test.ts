import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { bundledGames, readGame } from "../../src/host/files.ts";
import { copyGame } from "../../src/host/starter.ts";
import { Game, seededRandom } from "../../src/runtime/index.ts";
import { COMMAND, folderWith, tt } from "../files/folder.ts";

test.each(["card", "board", "dice", "table"])("the %s template passes a strict check and plays", async (from) => {
  const folder = folderWith();
  const made = tt(["new", "high-tide", "--from", from], folder);
  expect(made).toMatchObject({ status: 0, stdout: expect.stringContaining("tt play high-tide.yaml") });
  const checked = tt(["check", "high-tide.yaml", "--strict", "--json"], folder);
  expect([checked.status, JSON.parse(checked.stdout).diagnostics]).toEqual([0, []]);

  const { rules } = compile((await readGame(join(folder, "high-tide.yaml"))).source);
  expect([rules.name, rules.free]).toEqual(["High Tide", from === "table"]);
  const match = new Game(rules).start({ seed: 1 });
  const random = seededRandom(1);
  for (let turn = 0; turn < (rules.free ? 5 : 1000) && !match.result(); turn++) {
    const [seat] = match.waiting();
    const moves = [...match.moves(seat)];
    match.play(seat, moves[random.below(moves.length)]);
  }
  if (rules.free) expect(match.history).toHaveLength(6);
  else expect(match.result().outcome).toMatch(/win|tie/);
});

test("the editor's hint leads to the schema on this disk", () => {
  const folder = folderWith();
  tt(["new", "ideas/first"], folder);
  const [, address] = /^# yaml-language-server: \$schema=(.*)/.exec(
    readFileSync(join(folder, "ideas/first.yaml"), "utf8"),
  );
  expect(JSON.parse(readFileSync(new URL(address), "utf8")).properties).toHaveProperty("cards");
});

test("where tt is installed in the game's folder, the hint is relative, and so survives a move", () => {
  const folder = folderWith();
  const installed = join(folder, "node_modules/tabletop-tt");
  cpSync(dirname(COMMAND), join(installed, "dist"), { recursive: true });
  for (const part of ["package.json", "schema", "templates", "games"]) {
    cpSync(part, join(installed, part), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(installed, "node_modules"), "junction");
  execFileSync(process.execPath, [join(installed, "dist/tt.js"), "new", "first"], { cwd: folder });
  const address = "node_modules/tabletop-tt/schema/game.schema.json";
  expect(readFileSync(join(folder, "first.yaml"), "utf8")).toContain(`# yaml-language-server: $schema=${address}\n`);
  expect(existsSync(join(folder, address))).toBe(true);
});

test("a copy of each bundled game has its text and its own spreadsheets", async () => {
  const folder = folderWith();
  for (const [index, { name, path }] of bundledGames().entries()) {
    const written = await copyGame(path, join(folder, `copy #${index}.yaml`));
    const [original, copy] = [await readGame(name), await readGame(written[0])];
    expect(copy.paths.every((each) => each.startsWith(folder))).toBe(true);
    expect(copy.warnings).toEqual([]);
    expect(Object.values(copy.source.sheets)).toEqual(Object.values(original.source.sheets));
    const rest = ({ source }) => source.text.split("\n").filter((line) => !/^name:|^# yaml-lang|file:/.test(line));
    expect(rest(copy)).toEqual(rest(original));
  }
});

test("nothing is overwritten, through a link either", () => {
  const folder = folderWith({ "mine.yaml": "precious" });
  symlinkSync(join(folder, "elsewhere"), join(folder, "link.yaml"));
  for (const name of ["mine", "mine.yaml", "link"]) {
    expect(tt(["new", name], folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("exists already") });
  }
  expect(readFileSync(join(folder, "mine.yaml"), "utf8")).toBe("precious");
  expect(existsSync(join(folder, "elsewhere"))).toBe(false);
});

test("if a spreadsheet's name is taken, the game file is not written either", async () => {
  const files = { "old.yaml": "cards:\n  a: { file: old.csv }\n", "old.csv": "name\nMill\n", "new.csv": "precious" };
  const folder = folderWith(files);
  await expect(copyGame(join(folder, "old.yaml"), join(folder, "new.yaml"))).rejects.toThrow("new.csv");
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
});

test.each([
  [["new"], "needs a name"],
  [["new", "what?"], "cannot be the name"],
  [["new", "a", "--from", "dcie"], 'Did you mean "dice"?'],
])("tt %s is wrong usage", (args, message) => {
  const folder = folderWith();
  expect(tt(args, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual([]);
});
