import { readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { compileGame } from "../../src/core.ts";
import { readGame } from "../../src/host/files.ts";
import { folderWith } from "./folder.ts";

const game = (file) =>
  `name: Trial\nplayers: 2\ncards:\n  card:\n    in: deck\n    file: ${file}\nzones:\n  deck: {}\n`;
const workbookOf = (name) => readFileSync(`test/files/workbooks/${name}.xlsx`);

/** The cards as a player sees them, and all that `tt check` says about the files. */
async function open(content, file = "c.csv") {
  const [name] = /c\.\w+/.exec(file);
  const folder = folderWith({ "game.yaml": game(file), [name]: content });
  const { source, warnings, diagnostics: errors } = await readGame(join(folder, "game.yaml")).catch((error) => error);
  if (errors) return { said: errors };
  const { rules, diagnostics } = compile(source);
  const library = rules && (await compileGame(game(file), { files: { [name]: content } }));
  return { said: [...warnings, ...diagnostics], cards: library?.start({ seed: 1 }).view(0).zones.deck };
}

async function cardsOf(content, file) {
  const { said, cards } = await open(content, file);
  expect(said).toEqual([]);
  return cards;
}

describe("the game file says", () => {
  const SHEET = [
    "Karte,Anzahl,Preis in Gold,Wirkung,Satz,Notizen",
    "Mühle,2,3,Ziehe eine Karte.,Basis,zu stark?",
    "Turm,1,5,,basis,",
    "Drache,1,9,Fliegt.,Erweiterung,neu",
  ].join("\n");
  const columns = "columns: { name: Karte, copies: Anzahl, text: Wirkung }, ignore: [Notizen, Satz]";
  const MILL = { name: "Mühle", preis_in_gold: 3, text: "Ziehe eine Karte." };

  test("which column is which, and which to ignore", async () => {
    expect(await cardsOf(SHEET, `{ path: c.csv, ${columns} }`)).toEqual([
      MILL,
      MILL,
      { name: "Turm", preis_in_gold: 5 },
      { name: "Drache", preis_in_gold: 9, text: "Fliegt." },
    ]);
  });

  test.each([
    ["keep: { Satz: Basis }", ["Mühle", "Mühle", "Turm"]],
    ["keep: { Satz: [Basis, Erweiterung], B: 1 }", ["Turm", "Drache"]],
    ["skip: { Karte: [Mühle, Turm] }", ["Drache"]],
    ['keep: { Notizen: "" }', ["Turm"]],
  ])("which rows to read: %s", async (rows, names) => {
    const cards = await cardsOf(SHEET, `{ path: c.csv, ${columns}, ${rows} }`);
    expect(cards.map(({ name }) => name)).toEqual(names);
  });

  test("that several columns make the name", async () => {
    const cards = await cardsOf("Suit,Rank\ncups,1\ncups,2\n", "{ path: c.csv, columns: { name: [Rank, Suit] } }");
    expect(cards[1]).toEqual({ name: "2 cups", suit: "cups", rank: 2 });
  });

  test("that there is no row of titles", async () => {
    const file = "{ path: c.csv, titles: none, columns: { name: A, cost: B } }";
    expect(await cardsOf("Mill,3\nFarm,1\n", file)).toEqual([
      { name: "Mill", cost: 3 },
      { name: "Farm", cost: 1 },
    ]);
  });

  test("an encoding", async () => {
    const cards = await cardsOf(
      iconv.encode("name,費用\n水車,3\n", "shift_jis"),
      "{ path: c.csv, encoding: shift_jis }",
    );
    expect(cards).toEqual([{ name: "水車", 費用: 3 }]);
  });

  test.each([
    ["columns: { name: Kart }", "unknown-column", 'Did you mean "Karte"?'],
    ["columns: { name: Heading }", "unknown-column", '"Karte", "Anzahl", "Preis in Gold"'],
    [`${columns}, keep: { Satz: Promo }`, "unknown-value", '"Basis", "basis", "Erweiterung"'],
    ["locale: klingon", "bad-value", "such as en, de or fr"],
    ["titles: 9", "bad-value", "number of the row"],
  ])("something that the sheet lacks: %s", async (keys, code, hint) => {
    const { said } = await open(SHEET, `{ path: c.csv, ${keys} }`);
    expect(said).toMatchObject([{ severity: "error", code, line: 6, hint: expect.stringContaining(hint) }]);
  });
});

test.each([
  [
    "no-name-column",
    "Nom,Prix,Effets\nOurs,4,Piochez deux cartes puis défaussez-en une.\n",
    [{ name: "Ours", prix: 4, effets: "Piochez deux cartes puis défaussez-en une." }],
  ],
  [
    "no-name-column",
    "text,points\nLeaky roof,-1\nNoisy street,-1\n",
    [
      { name: "Leaky roof", points: -1 },
      { name: "Noisy street", points: -1 },
    ],
  ],
  ["no-copies-column", "name,Quantité\nSou,2\nLouis,1\n", [{ name: "Sou" }, { name: "Sou" }, { name: "Louis" }]],
  ["encoding", iconv.encode("Name;Cost\nМельница;3\n", "windows-1251"), [{ name: "Мельница", cost: 3 }]],
  ["foreign-flag", "Name;Flying\nMill;WAHR\n", [{ name: "Mill", flying: true }]],
  ["ambiguous-number", "Name;Cost\nMill;1.500\n", [{ name: "Mill", cost: 1500 }]],
  ["ambiguous-number", "Name;Cost\nMill;1,5\n", [{ name: "Mill", cost: "1.5" }]],
  ["formula", "Name;Text\nMill;#WERT!\n", [{ name: "Mill", text: "#WERT!" }]],
  ["footer-row", "name,cost\nMill,1\nTotal,1\n", [{ name: "Mill", cost: 1 }]],
  ["untitled-column", "name,cost\nMill,1,check this\n", [{ name: "Mill", cost: 1 }]],
  [
    "not-a-number",
    "name,cost\nMill,1\nFarm,2\nInn,TBD\n",
    [
      { name: "Mill", cost: "1" },
      { name: "Farm", cost: "2" },
      { name: "Inn", cost: "TBD" },
    ],
  ],
])("a doubt (%s) gives the line to write, and that line settles it", async (code, content, cards) => {
  const { said } = await open(content);
  expect(said).toMatchObject([{ code }]);
  const [, file] = /write `file: (.*)`\.$/.exec(said[0].hint);
  expect(await cardsOf(content, file)).toEqual(cards);
});

test.each([
  ["NaN", "not-a-number"],
  ["about 2", "not-a-number"],
  ["2.5", "not-a-number"],
  ['"2,66666667"', "ambiguous-number"],
])("%s among numbers is reported at its cell", async (cell, code) => {
  const { said } = await open(`name,cost\nMill,1\nFarm,2\nInn,${cell}\n`);
  expect(said[0]).toMatchObject({ code, line: 4, column: 2 });
});

test("a remedy for a cell can be carried out in a sheet", async () => {
  const content = "name,range\nDart,3 steps\nSling,3 steps\nSpear,3 steps\nAxe,3 steps\nBow,3 stops\n";
  expect((await open(content)).said).toMatchObject([{ line: 6, hint: expect.stringContaining("`as_typed: range`") }]);
  expect(await cardsOf(content, "{ path: c.csv, as_typed: range }")).toHaveLength(5);
});

test("a quotation mark in a TSV swallows no card", async () => {
  const cards = await cardsOf(
    'Name\tText\nMill\t"Grind on, she said.\nFarm\tPlain\nTower\tMove 6"\nInn\tRest\n',
    "c.tsv",
  );
  expect(cards.map(({ text }) => text)).toEqual(['"Grind on, she said.', "Plain", 'Move 6"', "Rest"]);
});

test("a line break in a name is a space", async () => {
  expect(await cardsOf('name,cost\n"Iron\nGolem",2\n')).toEqual([{ name: "Iron Golem", cost: 2 }]);
});

test("a limit names its row", async () => {
  const { said } = await open(`name,cost\nOak,1\nElm,2${",x".repeat(300)}\n`);
  expect(said).toMatchObject([{ code: "limit", message: expect.stringContaining("row 3") }]);
});

describe("a workbook", () => {
  const cafe = { name: "Café", cost: 3, worth: 2, chance: "25%", timer: "00:20", flying: true };

  test.each(["libreoffice", "openpyxl-values"])("gives what the sheet shows: %s", async (name) => {
    const cards = await cardsOf(workbookOf(name), "c.xlsx");
    expect(cards).toHaveLength(7);
    expect(cards[0]).toEqual({ ...cafe, text: "Pay 1 €, then draw." });
    expect(cards[2]).toMatchObject({ name: "Mill", cost: 1500, worth: 1000, text: 'Say "go".\nThen rest.' });
    // It holds 2.666…, in a format without decimals.
    expect(cards[6]).toEqual({ name: "Well", cost: 4, worth: 3, chance: "100%", timer: "02:00", flying: false });
  });

  test.each([
    ["openpyxl-formulas", "formula", [4, 5, 6]],
    ["xlsxwriter-formulas", "formula", [2, 3]],
    ["error-types", "formula", [2]],
    ["when-rolled", "range-became-date", [3, 5]],
  ])("is refused at the cells that hold no true value: %s", async (name, code, lines) => {
    const { said } = await open(workbookOf(name), "c.xlsx");
    expect(said).toMatchObject(lines.map((line) => ({ severity: "error", code, line })));
  });
});
