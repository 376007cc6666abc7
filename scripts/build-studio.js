// Builds the studio into one folder that any web host can serve, and that `tt studio` serves too.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { parse } from "yaml";
import { buildManual, readLessons } from "./build-manual.js";
import { BROWSERS } from "./build-page.js";
import { chooseIcons } from "./choose-icons.js";
import { importSource } from "./import-source.js";
import { precompileSchema } from "./precompile-schema.js";

const WORKERS = ["author", "press", "balance", "job"];

/** Gives the paths of all that went in. */
export async function buildStudio(outdir) {
  await rm(outdir, { recursive: true, force: true });
  const shared = {
    ...{ outdir, bundle: true, minify: true, target: BROWSERS, metafile: true, logLevel: "warning" },
    plugins: [precompileSchema, chooseIcons],
  };
  const modules = { format: "esm", splitting: true, chunkNames: "chunks/[name]-[hash]" };
  const builds = await Promise.all([
    build({
      ...shared,
      format: "esm",
      entryPoints: [entry("src/studio/main.tsx", "studio"), entry("src/studio/styles/studio.css", "studio")],
    }),
    build({ ...shared, ...modules, entryPoints: WORKERS.map((name) => entry(`src/studio/workers/${name}.ts`, name)) }),
    // A frame without an origin cannot load modules, and an exported page has no other files.
    build({
      ...shared,
      format: "iife",
      entryPoints: [entry("src/player/main.tsx", "player"), entry("src/web/styles/page.css", "player")],
    }),
    build({
      ...shared,
      format: "iife",
      entryPoints: [entry("src/local/worker.ts", "player-worker")],
      banner: { js: "(function wholeScript() {" },
      footer: { js: "})();" },
    }),
  ]);

  const { SHIPPED_FILES } = await importSource("src/print/press.ts");
  const shipped = Object.values(SHIPPED_FILES).map((path) => `node_modules/${path}`);
  const copies = ["src/studio/index.html", "src/player/player.html", "src/web/icon.svg", "games", "templates"];
  await Promise.all([
    ...copies.map((path) => cp(path, `${outdir}/${basename(path)}`, { recursive: true })),
    ...shipped.map((path) => cp(path, `${outdir}/print/${basename(path)}`)),
    writeFile(
      `${outdir}/catalogue.json`,
      JSON.stringify([...(await listGames("templates")), ...(await listGames("games"))]),
    ),
    writeFile(`${outdir}/tutorial.json`, JSON.stringify(await readLessons("docs/first-game.md"))),
    buildManual("docs", `${outdir}/help`),
  ]);
  return [...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...shipped];
}

function entry(path, out) {
  return { in: path, out };
}

async function listGames(folder) {
  const files = (await readdir(folder)).filter((file) => file.endsWith(".yaml"));
  const games = files.map(async (file) => {
    const head = (await readFile(`${folder}/${file}`, "utf8")).match(/^(name|about):.*(\n +.*)*/gm).join("\n");
    const { name, about } = parse(head);
    // Every template is called "My game".
    const sort = `${file[0].toUpperCase()}${basename(file, ".yaml").slice(1)}`;
    return {
      path: `${folder}/${file}`,
      name: folder === "games" ? name : sort === "Table" ? "Free table" : `${sort} game`,
      about,
    };
  });
  return (await Promise.all(games)).sort((one, other) => one.name.localeCompare(other.name, "en"));
}
