import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { launch } from "../../scripts/pty.js";
import { COMMAND, folderWith, tt } from "../files/folder.ts";
import { deck, pngOf, readBack } from "./harness.ts";

/** The run, and the names that begin with a capital on each card that it printed. */
async function printed(files, ...flags) {
  const folder = folderWith(files);
  const run = tt(["print", "game.yaml", ...flags], folder);
  const pdf = join(folder, "game.pdf");
  const words = existsSync(pdf) ? (await readBack(readFileSync(pdf))).flatMap(({ words }) => words) : undefined;
  return { ...run, names: words?.filter((word) => /^[A-Z][a-z]{2,}(, \w+)?$/.test(word)).join(" ") };
}

test("prints for the most players, cards made in set-up included", async () => {
  const rules =
    "players: 2-4\nsetup:\n  - create: Mill\n    in: players.hand\nflow:\n  - choose: n\n    from: 1..2\n  - win: active\n";
  const text = deck("name: Mill, copies: 6, text: Grind").replace("deck: {}", "deck: {}\n  hand: { per: player }");
  const folder = folderWith({ "game.yaml": text + rules });
  expect(tt(["print", "game.yaml"], folder).stdout).toContain("game.pdf: 10 cards for 4 players, on 2 A4 pages");
});

test("does not write over a file that is no PDF, and refuses what is too much", () => {
  const folder = folderWith({ "game.yaml": deck("name: Mill, copies: 20000") });
  expect(tt(["print", "game.yaml", "--out", "game.yaml"], folder).status).toBe(2);
  expect(tt(["print", "game.yaml"], folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("limit") });
});

test("a terminal shows progress, and Ctrl-C leaves the last PDF as it was", async () => {
  const folder = folderWith({ "game.yaml": deck("name: Mill, copies: 9000, text: Grind"), "out/a.pdf": "old" });
  const terminal = launch(process.execPath, [
    COMMAND,
    "print",
    join(folder, "game.yaml"),
    "--out",
    join(folder, "out/a.pdf"),
  ]);
  await expect.poll(() => terminal.raw, { timeout: 60_000, interval: 10 }).toMatch(/Printing.* [1-9]% of 1,000/);
  terminal.send("\x03");
  await terminal.exited;
  expect([readdirSync(join(folder, "out")), readFileSync(join(folder, "out/a.pdf"), "utf8")]).toEqual([
    ["a.pdf"],
    "old",
  ]);
});

describe("a choice of cards", () => {
  const game = `name: x
rules: take turns.
zones: { deck: {}, shop: {}, map: { grid: 2x2 } }
cards:
  beast: { in: deck, list: [{ name: Wolf, copies: 2, era: 1, text: howls }, { name: "Hare, brown", era: 2, text: runs }] }
  spell: { in: shop, list: [{ name: Spark, era: 2, text: burns }] }
`;
  test.each([
    ["--only wolf,Spark", "Wolf Wolf Spark", "3 cards for"],
    ["--only beast --except Wolf", "Hare, brown", "1 card for"],
    ["--only shop --only boards", "Spark", "1 card, 1 board for"],
    ["--only era=2 --copies 2", "Hare, brown Hare, brown Spark Spark", "4 cards for"],
    ["--except cards,boards", "", ": the rules for"],
  ])("%s", async (flags, names, told) => {
    expect(await printed({ "game.yaml": game }, ...flags.split(" "))).toMatchObject({
      names,
      stdout: expect.stringContaining(told),
    });
  });

  test("a name may have a comma, and one that is misspelt is refused", async () => {
    expect((await printed({ "game.yaml": game }, "--only", "Hare, brown")).names).toBe("Hare, brown");
    const refused = await printed({ "game.yaml": game }, "--only", "Wolf,Sprak");
    expect(refused).toMatchObject({
      status: 2,
      names: undefined,
      stderr: expect.stringContaining('Did you mean "Spark"?'),
    });
  });
});

describe("--since", () => {
  const GAME =
    "name: x\nrules: take turns.\nzones: { deck: {}, map: { grid: 2x2 } }\ncards: { card: { in: deck, file: cards.csv } }\n";
  const [red, blue] = [
    [255, 0, 0],
    [0, 0, 255],
  ].map((color) => pngOf(2, 2, () => color));
  const ROWS = "name,copies,cost,image,back\nWolf,2,1,,\nHare,3,1,,\nOwl,1,1,owl.png,\nFox,1,1,fox.png,\nDeer,1,1,,\n";
  const OLD = { "old/game.yaml": GAME, "old/cards.csv": ROWS, "old/owl.png": red, "old/fox.png": red };
  const since = (edits, ...flags) =>
    printed(
      { ...OLD, "game.yaml": GAME, "cards.csv": ROWS, "owl.png": red, "fox.png": red, ...edits },
      "--since",
      "old/game.yaml",
      ...flags,
    );

  test("prints what looks different, and the copies that were added, and says what to take out", async () => {
    const rows =
      "name,copies,cost,image,back\nMole,1,1,,\nFox,1,1,renamed.png,\nWolf,2,2,,\nHare,4,1,,\nOwl,1,1,owl.png,\n";
    const { names, stdout, stderr } = await since({ "cards.csv": rows, "owl.png": blue, "renamed.png": red });
    expect([names, stderr]).toEqual(["Mole Wolf Wolf Hare Owl", ""]);
    expect(stdout).toMatch(/: 5 cards for.*Take out of the old set: Wolf \(2 copies\), Owl, Deer\./s);
  });

  test("sees a change of look, of the board and of the rules", async () => {
    const game = `${GAME.replace("2x2", "3x2").replace("turns", "turns well")}look: { cards: { Deer: { color: red } } }\n`;
    expect(await since({ "game.yaml": game })).toMatchObject({
      names: "Deer",
      stdout: expect.stringContaining("1 card, 1 board, the rules"),
    });
  });

  test("counts a new back only when backs are printed, and writes nothing if nothing is new", async () => {
    const edits = { "cards.csv": ROWS.replace("Deer,1,1,,", "Deer,1,1,,red") };
    expect(await since(edits)).toMatchObject({
      status: 0,
      names: undefined,
      stdout: expect.stringContaining("Nothing is new"),
    });
    expect((await since(edits, "--backs")).names).toBe("Deer");
  });

  test("says what it cannot compare", async () => {
    const files = { "game.yaml": GAME, "cards.csv": ROWS, "owl.png": red, "fox.png": red };
    const shared = await printed({ ...files, "old.yaml": GAME }, "--since", "old.yaml");
    expect(shared.stderr).toMatch(/Both versions read ".*cards.csv"/);
    const bare = await printed({ ...files, "old/game.yaml": GAME, "old/cards.csv": ROWS }, "--since", "old/game.yaml");
    expect(bare).toMatchObject({ names: undefined, stderr: expect.stringContaining('has no "owl.png", "fox.png"') });
  });
});
