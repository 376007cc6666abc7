import { build } from "esbuild";

/** Imports a file of TypeScript, which Node 20 cannot do by itself. */
export async function importSource(path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
