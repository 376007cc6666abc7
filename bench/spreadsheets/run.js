// Times how quickly `tt check` refuses spreadsheets that are past a limit, and reads its peak memory.
// Usage: node bench/spreadsheets/run.js, after a build. Exits with 1 if one takes over 2 seconds or 300 MB.
import { strToU8, zipSync } from "fflate";
import { reportRefusal } from "../measure-check.js";

const MEGABYTE = 2 ** 20;
/** `part` repeated up to just under that many megabytes. */
const upTo = (megabytes, part) => part.repeat((megabytes * MEGABYTE - 1000) / part.length);

function workbook(sheet, strings = "", more = {}) {
  const relation = (type) => `<Relationship Id="${type}" Type="/${type}" Target="${type}.xml"/>`;
  const parts = {
    "xl/workbook.xml": '<workbook><sheet name="Cards" r:id="worksheet"/></workbook>',
    "xl/_rels/workbook.xml.rels": `<Relationships>${relation("worksheet")}${relation("sharedStrings")}</Relationships>`,
    "xl/worksheet.xml": `<worksheet>${sheet}</worksheet>`,
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    ...more,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

const NUMBER = "<c><v>1</v></c>";
const OVERSIZED = {
  "a large CSV": () => "x".repeat(10 * MEGABYTE),
  "many rows": () => upTo(4, "x\n"),
  "many empty rows": () => `name${upTo(4, "\n")}x`,
  "many ragged rows": () => `name\n${upTo(4, "x,y\n")}`,
  "many columns": () => upTo(4, "x,"),
  "many empty columns": () => `name\n${upTo(4, ",")}x`,
  "many cells": () => upTo(4, `${"x,".repeat(190)}\n`),
  "many empty cells": () => `name\n${upTo(4, `x${",".repeat(150)}\n`)}`,
  "an open quote": () => `name\n"${upTo(4, "x\n")}`,
  "a zip bomb": () => workbook("", " ".repeat(30 * MEGABYTE)),
  "many XML elements": () => workbook(upTo(6, "<a/>")),
  "many XML attributes": () => workbook(`<row ${Array.from({ length: 600_000 }, (_, n) => `a${n}`).join(" ")}/>`),
  "deep XML": () => workbook(upTo(6, "<a>")),
  "many workbook cells": () => workbook(upTo(6, `<row>${NUMBER.repeat(100)}</row>`)),
  "a long merged cell": () => workbook(`<row>${NUMBER}</row><mergeCell ref="A1:A1048576"/>`),
  "one text in many cells": () =>
    workbook('<row><c t="s"><v>0</v></c></row>'.repeat(9999), `<si><t>${upTo(3, "x")}</t></si>`),
  "many parts": () => workbook("", "", Object.fromEntries(Array.from({ length: 60_000 }, (_, n) => [`${n}.xml`, ""]))),
};

for (const [name, make] of Object.entries(OVERSIZED)) {
  const content = make();
  const file = typeof content === "string" ? "cards.csv" : "cards.xlsx";
  const game = `zones: { deck: {} }\ncards:\n  card: { in: deck, file: ${file} }\n`;
  reportRefusal(name, { "game.yaml": game, [file]: content });
}
