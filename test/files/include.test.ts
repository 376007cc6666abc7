import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { renderDiagnostic } from "../../src/cli/shared/diagnostics.ts";
import { watchGame } from "../../src/cli/shared/watch.ts";
import { compile, compileTests } from "../../src/compiler/index.ts";
import { compileGame } from "../../src/core.ts";
import { readGame } from "../../src/host/files.ts";
import { copyGame } from "../../src/host/starter.ts";
import { folderWith, tt } from "./folder.ts";

const BASE = `name: Farm
players: 2
options: { goal: 3, spare: 1 }
values:
  coins: { per: player }
cards:
  building:
    in: market
    list:
      - { name: Mill, worth: 2 }
      - { name: Pond, worth: 1 }
zones:
  market: {}
define:
  income(card): card.worth
turn:
  - choose: card
    from: market
  - coins += income(card)
end:
  - when: coins >= goal
    winner: me
tests:
  - name: A pond is little
    script: [play: card Pond, expect: South.coins == 1]
`;

const open = (text, files = {}) => compileGame(text, { files: { "base.yaml": BASE, ...files } });
const marketOf = (game) => game.start().view(0).zones.market;
const faultsOf = (text, files) =>
  open(text, files).then(
    () => [],
    ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "error"),
  );
const coinsAfter = (game, move) => {
  const match = game.start();
  match.play(1, move);
  return match.view(0).players[0].values.coins;
};

describe("an expansion", () => {
  test("is its base, if it says no more", async () => {
    const game = await open("include: base.yaml");
    expect([game.name, coinsAfter(game, "card Mill")]).toEqual(["Farm", 2]);
  });

  test.each([
    ["typed", "list: [{ name: Mill, worth: 7 }, { name: Barn, worth: 4 }, { name: Pond, copies: 0 }]"],
    ["from a spreadsheet", "file: more.csv"],
  ])("adds, replaces and takes out cards, %s", async (_, rows) => {
    const files = { "more.csv": "name,worth,copies\nMill,7,1\nBarn,4,1\nPond,1,0\n" };
    expect(marketOf(await open(`include: base.yaml\ncards:\n  building:\n    ${rows}`, files))).toMatchObject([
      { name: "Mill", worth: 7 },
      { name: "Barn", worth: 4 },
    ]);
  });

  test("replaces a card of another group, and changes one key of a group", async () => {
    const cards = "{ building: { copies: 2 }, ruin: { in: market, list: [{ name: Mill, worth: 0 }] } }";
    const names = marketOf(await open(`include: base.yaml\ncards: ${cards}`)).map(({ name }) => name);
    expect(names).toEqual(["Pond", "Pond", "Mill"]);
  });

  test("replaces a formula that the base's rules use, whatever its parameters are called", async () => {
    expect(coinsAfter(await open("include: base.yaml\ndefine:\n  income(it): 10 * it.worth"), "card Pond")).toBe(10);
  });

  test("replaces an option by a formula, and adds triggers and endings", async () => {
    const text = `include: base.yaml
define: { goal: 100 }
triggers: [{ on: turn_end, do: [coins += 5] }]
end: [{ when: turn == 2, winner: me }]`;
    const match = (await open(text)).start();
    match.play(1, "card Mill");
    expect([match.view(0).players[0].values.coins, match.result()]).toEqual([7, undefined]);
    match.play(2, "card Pond");
    expect(match.result().winners).toHaveLength(1);
  });

  test("replaces a turn by a flow", async () => {
    const game = await open("include: base.yaml\nflow: [win: first(players)]");
    expect(game.start().result().outcome).toBe("win");
  });

  test("is warned only of what it leaves unused itself, and runs only its own tests", () => {
    const source = { file: "a/more.yaml", text: "include: base.yaml\ndefine: { idle: 1 }", sheets: {} };
    source.includes = { "base.yaml": BASE };
    expect(compile(source).diagnostics).toMatchObject([
      { file: "a/more.yaml", message: expect.stringMatching("idle") },
    ]);
    expect(compileTests(source).scenarios).toEqual([]);
  });
});

test("a file that two others include counts once, and the later of the two wins", async () => {
  const files = {
    "tax.yaml": "triggers: [{ on: turn_end, do: [coins += bonus] }]",
    "a.yaml": "include: tax.yaml\ndefine: { bonus: 10 }",
    "b.yaml": "include: ./tax.yaml\ndefine: { bonus: 20 }",
  };
  expect(coinsAfter(await open("include: [base.yaml, a.yaml, b.yaml]", files), "card Pond")).toBe(21);
});

test("a file in a folder names its includes, spreadsheets and pictures from there", async () => {
  const folder = folderWith({
    "game.yaml": "include: packs/winter.yaml",
    "base.yaml": BASE,
    "packs/winter.yaml":
      "include: ../base.yaml\ncards: { building: { file: cards.csv } }\nlook: { cards: { all: { back: back.png } } }",
    "packs/cards.csv": "name,worth,image\nSled,3,art/sled.png\n",
  });
  const { rules } = compile((await readGame(join(folder, "game.yaml"))).source);
  expect(rules.kinds.map(({ name }) => name)).toEqual(["Mill", "Pond", "Sled"]);
  expect(rules.files.map(({ path }) => path).sort()).toEqual(["packs/art/sled.png", "packs/back.png"]);
});

describe("faults", () => {
  test.each([
    ["a rule", BASE.replace("+= income", "+= incom"), 19],
    ["a key", BASE.replace("zones:", "zone:"), 12],
    ["its YAML", BASE.replace("market: {}", "market: {"), 14],
  ])("a slip in %s is reported in the included file", async (_, base, line) => {
    const [fault] = await faultsOf("include: base.yaml", { "base.yaml": base });
    expect(fault.file).toBe("base.yaml");
    expect(Math.abs(fault.line - line)).toBeLessThanOrEqual(1);
  });

  test("the line that is shown is that of the included file", async () => {
    const error = await open("include: base.yaml", { "base.yaml": BASE.replace("+= income", "+= incom") }).catch(
      (e) => e,
    );
    expect(renderDiagnostic(error.diagnostics[0], error.source)).toContain("coins += incom(card)");
  });

  test.each([
    ["game.yaml", {}, "game.yaml", "`game.yaml` includes `game.yaml`"],
    [
      "a.yaml",
      { "a.yaml": "include: b.yaml", "b.yaml": "include: a.yaml" },
      "b.yaml",
      "`a.yaml` includes `b.yaml`, which",
    ],
    ["../base.yaml", {}, "game.yaml", "is outside the game's folder"],
    ["/base.yaml", {}, "game.yaml", "is outside the game's folder"],
    ["tt:tricks", {}, "game.yaml", "is outside the game's folder"],
    ["a/b.yaml", { "a/b.yaml": "include: ../../c.yaml" }, "a/b.yaml", "is outside the game's folder"],
    ["bsae.yaml", {}, "game.yaml", 'Did you mean "base.yaml"?'],
    ["base", {}, "game.yaml", "write `base.yaml`"],
    ["trciks", {}, "game.yaml", "Did you mean `tricks`?"],
    ["cards.csv", { "cards.csv": "name\nMill" }, "game.yaml", "with `file:`"],
    ["a.yaml", { "a.yaml": "" }, "a.yaml", "The file is empty"],
    ["a.yaml", { "a.yaml": `#${"x".repeat(2_000_000)}` }, "game.yaml", "2,000,000 characters"],
  ])("include: %s, case %#", async (path, files, file, words) => {
    const [fault, ...more] = await faultsOf(`include: "${path}"`, files);
    expect([fault.file, more]).toEqual([file, []]);
    expect(`${fault.message} ${fault.hint}`).toContain(words);
  });

  test("links lead neither out of the folder, nor on for ever", async () => {
    const folder = folderWith({
      "in/out.yaml": "include: base.yaml",
      "base.yaml": BASE,
      "in/on.yaml": "include: here/on.yaml",
    });
    symlinkSync(join(folder, "base.yaml"), join(folder, "in/base.yaml"));
    symlinkSync(join(folder, "in"), join(folder, "in/here"));
    await expect(readGame(join(folder, "in/out.yaml"))).rejects.toThrow("leads out of the game's folder");
    await expect(readGame(join(folder, "in/on.yaml"))).rejects.toThrow(/circle|limit of 100 files/);
  });
});

test("a save holds all that is included, and its own copy of the library is the one that counts", () => {
  const folder = folderWith({ "game.yaml": "include: [base.yaml, tricks]", "base.yaml": BASE });
  const args = ["--json", "--seats", "human,human"];
  tt(["play", "game.yaml", "--save", "a.save", ...args], folder, {}, '{"move":"card Pond"}\n');
  rmSync(join(folder, "base.yaml"));
  const { source } = JSON.parse(readFileSync(join(folder, "a.save"), "utf8").split("\n")[0]);
  expect(source.includes).toEqual({ "base.yaml": BASE, "tt:tricks": readFileSync("parts/tricks.yaml", "utf8") });
  expect(tt(["play", "--resume", "a.save", ...args], folder).stdout).toContain("card Mill");

  source.includes["tt:tricks"] = "zones: { older: {} }";
  expect(compile(source).rules.zones.map(({ name }) => name)).toEqual(["market", "older"]);
});

test("an edit of an included file is taken up", async () => {
  const folder = folderWith({ "game.yaml": "include: base.yaml", "base.yaml": BASE });
  const [file, changed] = [join(folder, "game.yaml"), vi.fn()];
  onTestFinished(watchGame(file, await readGame(file), { changed, broken: () => {} }));
  writeFileSync(join(folder, "base.yaml"), BASE.replace("Farm", "Ranch"));
  await vi.waitFor(() => expect(compile(changed.mock.calls[0][0]).rules.name).toBe("Ranch"), 10_000);
});

test("a copy of an expansion gets its base and the base's spreadsheets", async () => {
  const base = BASE.replace("    list:", "    file: farm.csv\n    list:");
  const files = { "more.yaml": "name: More\ninclude: base.yaml", "base.yaml": base, "farm.csv": "name,worth\nHut,1" };
  const [from, to] = [folderWith(files), folderWith()];
  const [copy] = await copyGame(join(from, "more.yaml"), join(to, "mine.yaml"));
  const { rules } = compile((await readGame(copy)).source);
  expect([rules.name, rules.kinds.length]).toEqual(["Mine", 3]);
});
