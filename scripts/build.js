// Bundles the command and the library into dist/.
// Each command is a chunk of its own, so that it loads only what it needs.
import { chmod, cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { buildPage } from "./build-page.js";
import { chooseIcons, ICONS_CREDIT } from "./choose-icons.js";
import { precompileSchema } from "./precompile-schema.js";

const outdir = "dist";
const { dependencies } = JSON.parse(await readFile("package.json", "utf8"));

/** The packages of many small files that nearly every command needs, and those of which little is used. */
const BUNDLED = [
  "yaml",
  "chalk",
  "string-width",
  "wrap-ansi",
  "get-east-asian-width",
  "color-name",
  "bidi-js",
  "@zip.js/zip.js",
];

await rm(`${outdir}/chunks`, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    tt: "src/cli/main.ts",
    index: "src/index.ts",
    core: "src/core.ts",
    "simulate-worker": "src/host/simulate-worker.ts",
  },
  outdir,
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Node's time to start grows with the bytes and the files that it reads. Names are kept, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [precompileSchema, chooseIcons],
  metafile: true,
  logLevel: "warning",
});
await chmod(`${outdir}/tt.js`, 0o755);
await buildPage(`${outdir}/web`);

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?!@iconify-json)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
for (const folder of new Set([...folders, "node_modules/preact"])) {
  const licence = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  await cp(`${folder}/${licence}`, `${outdir}/licenses/${basename(folder)}`);
}
// Their package has no file of its licence.
await writeFile(`${outdir}/licenses/game-icons`, ICONS_CREDIT);
