import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadGame } from "../../src/index.ts";
import { folderWith, tt } from "../files/folder.ts";
import { workbook } from "../files/workbook.ts";

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>';

/** Starts a game from the sheet, holds it to a strict check, and gives its cards by zone. */
async function start(files, sheet, name = "mine") {
  const folder = folderWith(files);
  const made = tt(["new", name, "--from", sheet], folder);
  expect(made).toMatchObject({ status: 0, stderr: "" });
  const checked = tt(["check", `${name}.yaml`, "--strict", "--json"], folder);
  expect([checked.status, JSON.parse(checked.stdout).diagnostics]).toEqual([0, []]);
  const { kinds } = JSON.parse(tt(["compile", `${name}.yaml`], folder).stdout);
  return { folder, told: made.stdout, names: kinds.map((kind) => kind.name) };
}

test("a list with titles in another language can be dealt and printed at once", async () => {
  const csv = "Nom;Quantité;Prix;Effets\nOurs;3;4;Piochez deux cartes.\nLoup;2;2;Gagnez un point.\nTotal;5;;\n";
  const { folder, told, names } = await start({ "cartes.csv": csv }, "cartes.csv");
  expect(names).toEqual(["Ours", "Loup"]);
  expect(told).toContain('names from "Nom", copies from "Quantité", text from "Effets"');
  expect(told).toContain("Row 4 looks like a total");

  const match = (await loadGame(join(folder, "mine.yaml"), { players: 2 })).start({ seed: 1 });
  expect(match.view(0).zones.deck).toHaveLength(5);
  expect(tt(["print", "mine.yaml", "--out", "mine.pdf"], folder).status).toBe(0);
  expect(readFileSync(join(folder, "mine.pdf"), "latin1")).toMatch(/^%PDF/);
});

test("rules in cells are set aside, and the designer is told how to make them count", async () => {
  const csv = "Name,Do,Modifiers\nSpark,score += 2,\nLens,,if this in table: me.score += 100\n";
  const { folder, told } = await start({ "cards.csv": csv }, "cards.csv");
  expect(told).toMatch(/"Do", "Modifiers" is only text.*out of `columns` and `as_typed`/);

  const file = join(folder, "mine.yaml");
  const turn =
    "turn: [{ move: deck, to: table }, { for: card in table, do: [use: card] }]\nend: [{ when: true, winner: me }]\nscore: score\n";
  writeFileSync(file, readFileSync(file, "utf8").replace(/^ +(columns|as_typed):.*\n/gm, "") + turn);
  const match = (await loadGame(file, { players: 1 })).start({ seed: 1 });
  expect(match.view(1).players[0].values.score).toBe(102);
});

test("each tab of a workbook that lists cards becomes a deck", async () => {
  const tabs = {
    Notes: [["To do"], ["More spells"]],
    Spells: [
      ["Title", "Cost"],
      ["Spark", 1],
    ],
    Beasts: [
      ["Title", "If"],
      ["Bear", "it is night"],
    ],
  };
  const { folder, names } = await start({ "cards.xlsx": workbook(tabs) }, "cards.xlsx");
  expect(names).toEqual(["Spark", "Bear"]);
  expect(readFileSync(join(folder, "mine.yaml"), "utf8")).toContain("cards.xlsx#Beasts");
});

test("a list from another folder is copied with its pictures", async () => {
  const files = { "old/list.csv": "Card,Art\nMill,mill.svg\n", "old/art/mill.svg": PICTURE, "new/notes.txt": "" };
  const { folder } = await start(files, "old/list.csv", "new/mine");
  expect(["new/list.csv", "new/art/mill.svg"].map((path) => existsSync(join(folder, path)))).toEqual([true, true]);
});

test("a list that cannot be read writes nothing", () => {
  const folder = folderWith({ "cards.csv": "name,cost\n" });
  const made = tt(["new", "mine", "--from", "cards.csv"], folder);
  expect(made).toMatchObject({ status: 1, stderr: expect.stringContaining("no rows under a row of column titles") });
  expect(existsSync(join(folder, "mine.yaml"))).toBe(false);
});
