import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { compile, GameError } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { folderWith } from "./folder.ts";
import { workbook } from "./workbook.ts";

const ROWS = [
  ["name", "victory_points", "rolls", "text"],
  ["Café", "2", "2-3", "Pay 1 €, then draw; it’s “free”."],
  ["Mill", "-1", "9, 10", 'Say "go".\nThen rest.'],
  ["Well", "0", "4", ""],
];

const csv = (rows, delimiter = ",", end = "\n") => {
  const quoted = (cell) => (/["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => `${row.map(quoted).join(delimiter)}\n`.replaceAll("\n", end)).join("");
};
const game = (file) => `zones:\n  deck: {}\ncards:\n  place:\n    in: deck\n    file: ${file}\n`;

async function read(content, file = "cards.csv") {
  const folder = folderWith({ "game.yaml": game(file), [file.split("#")[0]]: content });
  return (await readGame(join(folder, "game.yaml"))).source;
}

async function table(content, file = "cards.csv") {
  const { header, rows } = (await read(content, file)).sheets[file];
  return [header, ...rows.map(({ cells }) => cells)];
}

async function refusal(content, file) {
  const error = await read(content, file).catch((error) => error);
  expect(error).toBeInstanceOf(GameError);
  expect(error.diagnostics).toHaveLength(1);
  return error.diagnostics[0];
}

const [HEADER, ...BODY] = ROWS;
const numbered = ROWS.map((row) => row.map((cell) => (/^-?\d+$/.test(cell) ? Number(cell) : cell || null)));

describe("a spreadsheet gives the same game", () => {
  test.each(
    Object.entries({
      "with a byte-order mark": `\ufeff${csv(ROWS)}`,
      "in UTF-16 with tabs": Buffer.from(`\ufeff${csv(ROWS, "\t", "\r\n")}`, "utf16le"),
      "in big-endian UTF-16": Buffer.from(`\ufeff${csv(ROWS)}`, "utf16le").swap16(),
      "in UTF-16 without a mark": Buffer.from(csv(ROWS), "utf16le"),
      "in Windows-1252": iconv.encode(csv(ROWS), "windows-1252"),
      "with decomposed accents": csv(ROWS).normalize("NFD"),
      "with semicolons": csv(ROWS, ";"),
      "with a sep= line": `sep=|\n${csv(ROWS, "|")}`,
      "with CRLF": csv(ROWS, ",", "\r\n"),
      "with CR": csv(ROWS, ",", "\r"),
      "with spaces after commas": csv(ROWS, ", "),
      "with a title": `My cards, version 2, for Friday\n\n${csv(ROWS, ";")}`,
      "with details above": csv([["Name", "My game"], ["Version", "2"], ...ROWS]),
      "with empty rows and columns": csv([[], ...ROWS.flatMap((row) => [["", row[0], "", ...row.slice(1), ""], []])]),
      "with a million empty rows": csv(ROWS) + ",,\n".repeat(1_000_000),
      "with titles as people type them": csv([[" NAME", "Victory  Points (*)", "Rolls ", "Text:"], ...BODY]),
      "with its titles repeated": csv([HEADER, BODY[0], HEADER, ...BODY.slice(1)]),
      "with a row commented out": csv([...ROWS, ["# Tower", "5", "6", ""]]),
      "inside a Markdown fence": `\`\`\`csv\n${csv(ROWS)}\`\`\`\n`,
      "with wide digits and exponents": csv(ROWS).replace("2-3", "２－３").replace(",4,", ",4.00E+00,"),
      "with numbered rows": csv([["", ...HEADER], ...BODY.map((row, index) => [`${index}`, ...row])]),
      "with autocorrected dashes": csv(ROWS).replace("2-3", "2–3").replace("-1", "−1"),
      "with guarded text and decimals": csv(ROWS).replace("2-3", '"=""2-3"""').replace(",4,", ",4.0,"),
      "with numbers formatted as money": csv(ROWS)
        .replace(",2,", ",$2.00,")
        .replace(",-1,", ",-$1,")
        .replace(",0,", ",0 €,"),
      "as a workbook under the wrong name": workbook({ Cards: numbered }),
    }),
  )("%s", async (_, content) => {
    // The rules say which file they come from, and each of these lies in a folder of its own.
    const rulesOf = async (sheet) => compile({ ...(await read(sheet)), file: "game.yaml" }).rules;
    const expected = await rulesOf(csv(ROWS));
    expect(expected.kinds.map(({ name }) => name)).toEqual(["Café", "Mill", "Well"]);
    expect(await table(content)).toEqual(ROWS);
    expect(await rulesOf(content)).toEqual(expected);
  });
});

test("any text survives any delimiter", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab 猫ж,;|\t"\n') }).map((middle) => `x${middle}x`);
  const body = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(body, fc.constantFrom(",", ";", "\t"), async (body, delimiter) => {
    const rows = [["name", "text", "note"], ...body.map((cells, index) => [`Card ${index}`, ...cells])];
    expect(await table(csv(rows, delimiter))).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a stray byte in a file that is marked as UTF-8 spoils only its own letter", async () => {
  const content = Buffer.concat([Buffer.from("\ufeffname\nCafé\nNo"), Buffer.from([0xeb]), Buffer.from("l\n")]);
  expect(await table(content)).toEqual([["name"], ["Café"], ["No\ufffdl"]]);
});

test("a table without a name column is found under its title", async () => {
  const rows = [
    ["suit", "rank"],
    ["cups", "1"],
    ["cups", "2"],
  ];
  expect(await table(csv([["The deck"], ...rows]))).toEqual(rows);
});

test("a dash among numbers is no number, but among words it stays", async () => {
  const [, , row] = await table("name,cost,symbol\nMill,2,x\nFarm,-,-\n");
  expect(row).toEqual(["Farm", "", "-"]);
});

test("a word with two spellings gets a warning", async () => {
  const folder = folderWith({ "game.yaml": game("cards.csv"), "cards.csv": "name,color\nMill,blue\nFarm,Blue\n" });
  const { warnings } = await readGame(join(folder, "game.yaml"));
  expect(warnings).toMatchObject([{ severity: "warning", code: "two-spellings", line: 3, column: 2 }]);
});

describe("what is ambiguous is refused at its row and column", () => {
  test.each(["12-Nov", "Nov-12", "11. Dez", "11/12/2024", "12.11.2024", "2024-11-12", "11月12日"])(
    "%s",
    async (date) => {
      const found = await refusal(`Cards\n\n,name,,rolls\n,Mill,,4\n,Farm,,${date}\n`);
      expect(found).toMatchObject({ code: "range-became-date", line: 5, column: 4 });
      expect(found.file).toMatch(/cards\.csv$/);
      expect(found.message).toContain("row 5, column D");
      expect(found.hint).toContain("11..12");
    },
  );

  test.each([
    ["ambiguous-number", 'name,cost\nMill,2\nFarm,"1,000"\n', 3, 2],
    ["ambiguous-number", "name,cost\nMill,2\nFarm,(3)\n", 3, 2],
    ["formula", "name,text\nMill,#NAME?\n", 2, 2],
    ["untitled-column", "name,text\nMill,Draw, then rest\nFarm,Rest\n", 2, 3],
    ["bad-title", "name,Cost,cost\nMill,1,2\n", 1, 3],
    ["bad-title", "Mill,1\nFarm,2\n", 1, 2],
    ["unclosed-quote", 'name,text\nMill,Rest\nFarm,"Draw\nWell,Rest\n', 3, 2],
    ["nameless-row", "name,cost\n,(gold)\nMill,1\nFarm,2\n", 2, 2],
    ["nameless-row", "name,cost\nMill,1\nFarm,2\n,3\n", 4, 2],
    ["footer-row", "name,cost\nMill,1\nFarm,2\nTotal,3\n", 4, 1],
    ["footer-row", "name,cost\nMill,1\n\nCheck these on Friday\n", 4, 1],
  ])("%s", async (code, content, line, column) => {
    expect(await refusal(content)).toMatchObject({ code, line, column });
  });

  test("but dates among words, or under a title that says so, are text", async () => {
    const rows = [
      ["name", "text", "last_edited"],
      ["Fair", "1 May", "2024-11-12"],
      ["Fast", "Lent", "2024-11-13"],
    ];
    expect(await table(csv(rows))).toEqual(rows);
  });
});

describe("a workbook", () => {
  const one = (value) =>
    workbook({
      Cards: [
        ["name", "value"],
        ["Mill", value],
      ],
    });

  test.each([
    ["a formula's result", "><f>0.3*10</f><v>2.9999999999999996</v>", "3"],
    ["a flag", 't="b"><v>1</v>', "true"],
    ["a percentage", 's="4"><v>0.07</v>', "7%"],
    ["a time", 's="5"><v>0.10416666666666667</v>', "2:30"],
    ["a strict workbook's time", 's="5" t="d"><v>02:30:00.000</v>', "2:30"],
    ["a time on the day before the calendar", 's="5" t="d"><v>1899-12-31T02:30:00</v>', "2:30"],
    ["a length of time", 's="5" t="d"><v>PT26H30M</v>', "26:30"],
    ["a number with a unit", 's="3"><v>7</v>', "7"],
    [
      "styled runs",
      't="inlineStr"><is><r><t>A &amp; </t></r><r><t>B_x000D_\nC</t></r><rPh><t>e</t></rPh></is>',
      "A & B\nC",
    ],
  ])("gives %s", async (_, xml, text) => {
    expect((await table(one({ xml }), "cards.xlsx"))[1]).toEqual(["Mill", text]);
  });

  test.each([1, 2])("knows a date by style %i", async (style) => {
    // Day 45,608 of a spreadsheet's calendar is 12 November 2024.
    const found = await refusal(one({ xml: `s="${style}"><v>45608</v>` }), "cards.xlsx");
    expect(found).toMatchObject({ code: "range-became-date", line: 2, column: 2 });
    expect(found.message).toContain("2024-11-12");
  });

  test.each([
    ["counts from 1904", 's="1"><v>44146</v>', '<workbookPr date1904="1"/>'],
    ["spells it out", 's="1" t="d"><v>2024-11-12T00:00:00</v>', ""],
  ])("knows a date where the workbook %s", async (_, xml, settings) => {
    const parts = { "xl/workbook.xml": `<workbook>${settings}<sheet name="Cards" r:id="r0"/></workbook>` };
    const rows = [
      ["name", "value"],
      ["Mill", { xml }],
    ];
    expect((await refusal(workbook({ Cards: rows }, { parts }), "cards.xlsx")).message).toContain("2024-11-12");
  });

  test("is found by the archive's own list, under any name", async () => {
    const content = workbook({ Cards: numbered }, { main: "workbook2.xml" });
    expect(await table(content, "cards.xlsx")).toEqual(ROWS);
    const binary = workbook({ Cards: numbered }, { main: "workbook.bin" });
    expect(await refusal(binary, "cards.xlsx")).toMatchObject({ code: "not-a-spreadsheet" });
  });

  test("reports a formula that was never worked out", async () => {
    expect(await refusal(one({ xml: "><f>1+1</f><v/>" }), "cards.xlsx")).toMatchObject({ code: "formula", line: 2 });
  });

  test("repeats a merged cell in each of its rows", async () => {
    const after = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>';
    const content = workbook({ Cards: [["name", "color"], ["Mill", "red"], ["Farm"]] }, { after });
    expect((await table(content, "cards.xlsx"))[2]).toEqual(["Farm", "red"]);
  });

  test("passes over notes and hidden tabs, and asks which of two tables is meant", async () => {
    const tabs = { Notes: [["To do"], ["More cards"]], Old: [["name"], ["Hut"]], Places: numbered };
    expect(await table(workbook(tabs, { hidden: ["Old"] }), "cards.xlsx")).toEqual(ROWS);
    expect((await refusal(workbook(tabs), "cards.xlsx")).hint).toContain("cards.xlsx#Old");
    expect(await table(workbook(tabs), "cards.xlsx#places")).toEqual(ROWS);
    expect((await refusal(workbook(tabs), "cards.xlsx#Plaecs")).hint).toContain("Places");
  });

  test("that is damaged anywhere gives a table or a diagnostic", async () => {
    const whole = workbook({ Cards: numbered });
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.boolean(), async (at, cut) => {
      const content = cut ? whole.subarray(0, at) : Buffer.from(whole).fill(0xff, at, at + 1);
      const outcome = await read(content, "cards.xlsx").catch((error) => error);
      expect(outcome instanceof GameError || outcome.sheets["cards.xlsx"].rows.length > 0).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });
});

describe("a file that cannot be used is refused at the line that names it", () => {
  const bomb = () => workbook({ Cards: [] }, { parts: { "xl/sharedStrings.xml": " ".repeat(13 * 2 ** 20) } });
  const lyingBomb = () => {
    const bytes = bomb();
    // The unpacked size lies 22 bytes before the part's name in the zip's directory.
    bytes.writeUInt32LE(100, bytes.lastIndexOf("xl/sharedStrings.xml") - 22);
    return bytes;
  };
  const merged = '<mergeCell ref="A1:A1048576"/>';

  test.each([
    ["an empty file", () => "", "empty-sheet"],
    ["an old workbook", () => Buffer.from("d0cf11e0a1b11ae1", "hex"), "not-a-spreadsheet"],
    ["a picture", () => Buffer.from("89504e470d0a1a0a0000000d", "hex"), "not-text"],
    ["a zip bomb", bomb, "limit"],
    ["a zip bomb that lies about its size", lyingBomb, "damaged-file"],
    ["a cell merged down a million rows", () => workbook({ Cards: [["name"]] }, { after: merged }), "limit"],
    [
      "one long text in many cells",
      () => workbook({ Cards: [["x".repeat(1e6)]] }, { after: merged.replace("1048576", "9") }),
      "limit",
    ],
    ["too many bytes", () => "x".repeat(5 * 2 ** 20), "limit"],
    ["too many rows", () => "x\n".repeat(40_000), "limit"],
    ["too many empty columns", () => `name\n${",".repeat(30_000)}x`, "limit"],
    ["a row too wide to read to its end", () => `name\n${",".repeat(600_000)}"x`, "limit"],
    ["too many columns", () => "x,".repeat(300), "limit"],
  ])("%s", async (_, make, code) => {
    const found = await refusal(make());
    expect(found).toMatchObject({ code, line: 6 });
    expect(found.file).toMatch(/game\.yaml$/);
  });
});

test.each(["Card Name", "Card", "Title"])("a column called %s has the names", async (title) => {
  expect(await table(`${title},Cost\nMill,1\n\u001a`)).toEqual([
    ["name", "cost"],
    ["Mill", "1"],
  ]);
});

test.each([
  ["name,cost\nSPELLS,\nMill,1\nFarm,2\n", [2]],
  ["name,cost,text\nMill,1,a\nLater ones,,\nFarm,2,b\n", [3]],
  ["name,cost\nBlank,\nMill,1\nFarm,2\n", []],
])("a heading among the rows gets a warning: %j", async (content, lines) => {
  const { warnings } = await readGame(join(folderWith({ "game.yaml": game("c.csv"), "c.csv": content }), "game.yaml"));
  expect(warnings.map(({ line }) => line)).toEqual(lines);
});

test("a workbook in the ZIP64 form, as `zip -fz` packs it, is read", async () => {
  expect(await table(readFileSync("test/fixtures/zip64.xlsx"), "cards.xlsx")).toEqual([
    ["name", "cost"],
    ["Mill", "2"],
    ["Well", "3"],
  ]);
});
