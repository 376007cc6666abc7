// Puts the code that ajv generates in place of src/compiler/schema/validator.ts,
// so that a command loads neither ajv nor the schema builder, and compiles no schema when it starts.
import { dirname } from "node:path";
import { build } from "esbuild";

const GENERATOR = `
  import standaloneCode from "ajv/dist/standalone/index.js";
  import { ajv, validate } from "./validator.ts";
  export const code = (standaloneCode.default ?? standaloneCode)(ajv, validate);
`;

/** How ajv's code notes a fault. That is most of the code, and all of it is compiled at every start. */
const NOTING =
  /const (err\d+) = \{instancePath(:[^;]*?)?,schemaPath:"[^"]*",(keyword:"\w+"),(params:\{[^;]*?\}),schema:[^;]*?,(parentSchema:[^;]*?),data(?::\w+)?\};if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}/g;

/** Keeps only what src/compiler/schema/explain.ts reads. Code that does not fit the pattern stays as it is. */
function shorten(code) {
  return code.replace(NOTING, (_, __, path = "", keyword, params, parent) => {
    const needed = params.includes("Property") ? params : "params:{}";
    return `(vErrors ??= []).push({instancePath${path},${keyword},${needed},${parent}});`;
  });
}

export const precompileSchema = {
  name: "precompile-schema",
  setup(bundler) {
    bundler.onLoad({ filter: /compiler[\\/]schema[\\/]validator\.ts$/ }, async ({ path }) => {
      const stdin = { contents: GENERATOR, resolveDir: dirname(path) };
      const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
      const { code } = await import(`data:text/javascript;base64,${btoa(outputFiles[0].text)}`);
      // The generated code holds the schema already, under a name of ajv's choosing.
      const [, name] = /const (schema\d+) = \{"\$schema"/.exec(code);
      return { contents: `${shorten(code)}\nexport const schema = ${name};`, loader: "js" };
    });
  },
};
