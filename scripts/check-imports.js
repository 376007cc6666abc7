// Holds the imports of src/ to the rules in import-rules.js. Usage: node scripts/check-imports.js [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { NODE_ONLY, PARTS, PORTABLE, STAGES } from "./import-rules.js";

/** Matches `import ... from "x"`, `export ... from "x"`, `import "x"` and `import("x")`. */
const IMPORT = /(?:^(?:import|export)\s[^;"]*?\bfrom\s*|^import\s*|\bimport\(\s*)"([^"]+)"/gm;

const ORDER = Object.keys(PARTS);

/** Modules are named by their path in src/, without an ending. A part is a folder or a single module. */
const moduleOf = (path) => path.replaceAll(sep, "/").replace(/\.tsx?$/, "");
const isWithin = (name, part) => name === part || name.startsWith(`${part}/`);
const partsAbove = (part) => ORDER.slice(0, ORDER.indexOf(part));

/** Why `importer` may not import a package, if it may not. */
function packageFault(importer, name) {
  if (NODE_ONLY.some((part) => isWithin(importer, part))) return undefined;
  if (PORTABLE.some((portable) => isWithin(name, portable))) return undefined;
  return `${name} is not listed as portable. Use it in src/host, and hand in what it does.`;
}

/** Why `importer` may not import another module of src/, if it may not. */
function moduleFault(importer, imported) {
  const [[part, stage], [otherPart, otherStage]] = [importer.split("/"), imported.split("/")];
  if (part === "compiler" && otherPart === part) {
    return STAGES.indexOf(otherStage) > STAGES.indexOf(stage)
      ? `${otherStage} is a later stage than ${stage}.`
      : undefined;
  }
  const allowed = PARTS[part] === "all above" ? partsAbove(part) : PARTS[part];
  if ([part, ...allowed].some((each) => isWithin(imported, each))) return undefined;
  return `${part} may not import ${imported}. It may import ${allowed.join(", ") || "no other part"}.`;
}

function faultsOfFile(root, file) {
  const importer = moduleOf(file);
  const [part, stage] = importer.split("/");
  const path = join(root, file);
  if (!ORDER.includes(part)) return [`${path}: ${part} has no row in PARTS.`];
  if (part === "compiler" && !STAGES.includes(stage)) return [`${path}: ${stage} has no place in STAGES.`];
  const text = readFileSync(path, "utf8");
  return [...text.matchAll(IMPORT)].flatMap(({ 1: name, index }) => {
    if (name.endsWith("?raw")) return []; // The text of a file, which the build puts in.
    const isOwn = name.startsWith(".");
    const imported = isOwn ? moduleOf(posix.join(importer, "..", name)) : name;
    const fault = isOwn ? moduleFault(importer, imported) : packageFault(importer, imported);
    return fault ? `${path}:${text.slice(0, index).split("\n").length}: ${fault}` : [];
  });
}

/** A row that names a part below it could close a circle. */
function faultsOfRow(part) {
  const named = PARTS[part] === "all above" ? [] : PARTS[part];
  return named
    .filter((name) => !partsAbove(part).some((above) => isWithin(name, above)))
    .map((name) => `The row of ${part} names ${name}, which is not above it.`);
}

const root = process.argv[2] ?? "src";
const files = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const faults = [...ORDER.flatMap(faultsOfRow), ...files.sort().flatMap((file) => faultsOfFile(root, file))];
if (faults.length > 0) {
  console.error([...faults, "", "The rules on imports are in scripts/import-rules.js."].join("\n"));
  process.exitCode = 1;
} else console.log(`Checked the imports of ${files.length} files.`);
