import { strToU8, zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** An xlsx with a tab for each entry. A cell is text, a number, or `{ xml }` for all that follows its `r`. */
export function workbook(tabs, { after = "", parts = {}, hidden = [], main = "workbook.xml" } = {}) {
  const strings = [];
  const cell = (value, name) => {
    if (value === null) return "";
    if (typeof value === "number") return `<c r="${name}"><v>${value}</v></c>`;
    if (value.xml) return `<c r="${name}" ${value.xml}</c>`;
    return `<c r="${name}" t="s"><v>${strings.push(value.replaceAll("&", "&amp;")) - 1}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, at) => cell(value, `${"ABCDEFGH"[at]}${index + 1}`)).join("")}</row>`;
  const sheets = Object.values(tabs).map((rows, index) => [
    `xl/worksheets/sheet${index}.xml`,
    `<worksheet><sheetData>${rows.map(row).join("")}</sheetData>${after}</worksheet>`,
  ]);
  const relation = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const tab = (name, index) =>
    `<sheet name="${name}" r:id="r${index}" state="${hidden.includes(name) ? "hidden" : "visible"}"/>`;
  const files = {
    "_rels/.rels": `<Relationships>${relation("main", "officeDocument", `xl/${main}`)}</Relationships>`,
    [`xl/${main}`]: `<workbook><sheets>${Object.keys(tabs).map(tab).join("")}</sheets></workbook>`,
    [`xl/_rels/${main}.rels`]: `<Relationships>${[
      ...sheets.map((_, index) => relation(`r${index}`, "worksheet", `worksheets/sheet${index}.xml`)),
      relation("strings", "sharedStrings", "/xl/sharedStrings.xml"),
      relation("styles", "styles", "styles.xml"),
    ].join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    // Style 1 is the built-in d-mmm, 2 the file's own date, 3 a number with a word after it, 4 is 0% and 5 h:mm.
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="m\\-d"/>
      <numFmt numFmtId="165" formatCode="0&quot; gold&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="165"/>
      <xf numFmtId="9"/><xf numFmtId="20"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets),
    ...parts,
  };
  const entries = Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}
