import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, tt } from "../files/folder.ts";

const LISTER = {
  "hooks.mjs": `import { writeSync } from "node:fs";
    export function load(url, context, next) {
      writeSync(2, "loaded " + url + "\\n");
      return next(url, context);
    }`,
  "list.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
};

/** What gives each heavy package away, whether it is installed or built into tt. */
const MARKS = {
  bullmq: /bullmq/,
  ioredis: /ioredis/,
  libsql: /node_modules\/libsql/,
  pg: /node_modules\/pg\//,
  pdfkit: /PDFKit/,
  fontkit: /node_modules\/fontkit/,
  lsp: /textDocument\/didOpen/,
  workbooks: /sharedStrings/,
};

function packagesLoadedBy(command) {
  const { stderr } = tt(command.split(" "), folderWith(LISTER), { NODE_OPTIONS: "--import ./list.mjs" });
  const files = [...stderr.matchAll(/^loaded (file:.*)/gm)].map(([, url]) => url);
  expect(files.length).toBeGreaterThan(0);
  const loaded = files.map((url) => (url.includes("node_modules") ? url : readFileSync(new URL(url), "utf8"))).join();
  return Object.keys(MARKS).filter((name) => MARKS[name].test(loaded));
}

test.each([
  ["check pig", []],
  ["play pig --seats random,random --json", []],
  ["simulate pig --games 5 --skill 0 --threads 1", []],
  ["simulate pig --games 5 --skill 0 --redis nowhere", ["bullmq", "ioredis"]],
  ["test sky-harbour", ["workbooks"]],
  ["print snap --out snap.pdf", ["pdfkit", "fontkit"]],
  ["playtests nowhere", ["libsql"]],
  ["lsp --stdio", ["lsp"]],
])("of the heavy packages, `tt %s` loads %j", (command, packages) => {
  expect(packagesLoadedBy(command)).toEqual(packages);
});
