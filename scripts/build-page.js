// Bundles the page, with Preact in it, into files that the server hands out as they are.
import { copyFile } from "node:fs/promises";
import { build } from "esbuild";
import { chooseIcons } from "./choose-icons.js";

export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

export async function buildPage(outdir) {
  await build({
    entryPoints: [
      { in: "src/web/main.tsx", out: "page" },
      { in: "src/web/styles/page.css", out: "page" },
    ],
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: BROWSERS,
    plugins: [chooseIcons],
    logLevel: "warning",
  });
  for (const file of ["index.html", "icon.svg"]) await copyFile(`src/web/${file}`, `${outdir}/${file}`);
}
