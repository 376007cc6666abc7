import { build } from "esbuild";
import { precompileSchema } from "../scripts/precompile-schema.js";

/** Makes a file that imports the TypeScript sources into one that Node can run, and gives its path. */
export async function bundle(entry, name) {
  const outfile = `dist/bench-${name}.js`;
  const options = { bundle: true, format: "esm", platform: "node", packages: "external", plugins: [precompileSchema] };
  await build({ ...options, entryPoints: [entry], outfile });
  return outfile;
}
