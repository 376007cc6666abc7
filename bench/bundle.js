import { rmSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { precompileSchema } from "../scripts/precompile-schema.js";

/** Makes a file that imports the TypeScript sources into one that Node can run, and gives its path. */
export async function bundle(entry, name) {
  const outfile = `dist/bench-${name}.js`;
  const options = { bundle: true, format: "esm", platform: "node", packages: "external", plugins: [precompileSchema] };
  await build({ ...options, entryPoints: [entry], outfile });
  return outfile;
}

/** Gives what a module of TypeScript exports. */
export async function importBundled(entry) {
  const file = await bundle(entry, basename(entry, ".ts"));
  const exported = await import(pathToFileURL(resolve(file)).href);
  rmSync(file);
  return exported;
}

export function compareCount(what, found, known) {
  console.log(`${what}: ${found}${String(found) === String(known) ? "" : `, but it should be ${known}`}`);
  if (String(found) !== String(known)) process.exitCode = 1;
}
