// Bundles the command and the library into dist/.
// Each command is a chunk of its own, so that it loads only what it needs.
// A package that nearly every command needs, or of which little is used, is a devDependency, and goes into dist/.
import { chmod, cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { basename } from "node:path";
import { build } from "esbuild";
import { buildPage } from "./build-page.js";
import { buildStudio } from "./build-studio.js";
import { chooseIcons, ICONS_CREDIT } from "./choose-icons.js";
import { precompileSchema } from "./precompile-schema.js";

const outdir = "dist";
const { dependencies } = JSON.parse(await readFile("package.json", "utf8"));

/** A CommonJS package in a bundle of modules has no `require`, so Node's own modules are imported for it. */
const importBuiltins = {
  name: "import-builtins",
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      kind === "require-call" && isBuiltin(path) ? { path, namespace: "builtin" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `import builtin from "${path}"; module.exports = builtin;`,
    }));
  },
};

await rm(`${outdir}/chunks`, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    tt: "src/cli/main.ts",
    index: "src/index.ts",
    core: "src/core.ts",
    "job-worker": "src/host/job-worker.ts",
    "annex-worker": "src/server/routing/annex-worker.ts",
    "school-worker": "src/host/players/school-worker.ts",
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
  external: Object.keys(dependencies),
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [precompileSchema, chooseIcons, importBuiltins],
  metafile: true,
  logLevel: "warning",
});
await chmod(`${outdir}/tt.js`, 0o755);
const [, ofStudio] = await Promise.all([buildPage(`${outdir}/web`), buildStudio(`${outdir}/studio`)]);

const folders = [...Object.keys(metafile.inputs), ...ofStudio].flatMap(
  (path) => /^[^:]*node_modules\/(?!@iconify-json|@resvg)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
await mkdir(`${outdir}/licenses`, { recursive: true });
for (const folder of new Set(folders)) {
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const text = file ? await readFile(`${folder}/${file}`) : `${name} is under this licence: ${license}.\n`;
  await writeFile(`${outdir}/licenses/${basename(folder)}`, text);
}
// These need more than the name of their licence.
await writeFile(`${outdir}/licenses/game-icons`, ICONS_CREDIT);
await writeFile(
  `${outdir}/licenses/resvg-wasm`,
  "resvg-js is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).\nIts source is at https://github.com/yisibl/resvg-js.\n",
);
await cp(`${outdir}/licenses`, `${outdir}/studio/licenses`, { recursive: true });
