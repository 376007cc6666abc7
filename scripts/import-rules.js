// What the code in src/ may import. `npm run lint` holds it to these rules, and imports of types count too.

/** What each part may import besides itself. A row names only parts above it, so there can be no circle. */
export const PARTS = {
  rules: [],
  model: [],
  protocol: ["model"],
  compiler: ["rules", "model"],
  files: ["rules", "compiler"],
  runtime: ["rules", "model"],
  present: ["model"],
  bots: ["rules", "runtime/search/index"],
  session: ["rules", "model", "compiler", "runtime", "present", "bots"],
  simulate: ["rules", "model", "compiler/index", "runtime/index", "runtime/search/index", "present", "bots", "session"],
  library: ["rules", "model", "compiler", "runtime", "present", "bots", "session", "simulate/play/worker"],
  terminal: ["model", "protocol", "present"],
  web: ["model", "protocol", "present"],
  print: ["rules", "model", "compiler", "files", "runtime", "present"],
  authoring: ["rules", "compiler", "files", "session/check"],
  local: ["rules", "model", "compiler", "files", "runtime", "bots", "session"],
  player: ["model", "protocol", "present", "session/index", "web", "local"],
  host: "all above",
  server: "all above",
  cli: "all above",
  studio: [
    ...["rules", "model", "protocol", "compiler", "files", "present", "bots", "session", "simulate"],
    ...["web", "print", "authoring", "local", "player"],
  ],
  core: ["files", "library"],
  index: ["library", "host"],
};

/** The compiler's stages. Each may import only those before it. */
export const STAGES =
  `source paths limits spelling diagnostics remedies report yaml syntax schema sheets include program expressions
  declarations steps free behaviour presentation analysis snippets passes index`.split(/\s+/);

/** Only these may import Node's own modules, or a package that is not listed as portable. */
export const NODE_ONLY = ["host", "server", "cli", "terminal/screen/keyboard", "terminal/lines/input"];

/** The packages that also run in a browser. */
export const PORTABLE =
  `@codemirror @lezer comlink fflate idb @iconify-json/game-icons @resvg/resvg-wasm @sinclair/typebox @zip.js/zip.js ajv bidi-js chalk
  color-name csv-parse/browser figlet filenamify fontkit get-east-asian-width htmlparser2 image-meta
  numfmt pdfkit preact string-width wrap-ansi yaml`.split(/\s+/);
