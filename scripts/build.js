// Bundles the command and the library into dist/.
// Each command is a chunk of its own, so that it loads only what it needs.
import { chmod, cp, readFile, rm } from "node:fs/promises";
import { build } from "esbuild";
import { buildPage } from "./build-page.js";
import { precompileSchema } from "./precompile-schema.js";

const outdir = "dist";
const { dependencies } = JSON.parse(await readFile("package.json", "utf8"));

await rm(`${outdir}/chunks`, { recursive: true, force: true });
await build({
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
  external: Object.keys(dependencies).filter((name) => name !== "yaml"),
  // Every command needs this one, whose 70 files take Node longer to load than a game takes to compile.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [precompileSchema],
  logLevel: "warning",
});
await chmod(`${outdir}/tt.js`, 0o755);
await buildPage(`${outdir}/web`);
for (const bundled of ["yaml", "preact", "color-name"])
  await cp(`node_modules/${bundled}/LICENSE`, `${outdir}/licenses/${bundled}`);
