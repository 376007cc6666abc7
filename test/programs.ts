// Programs that some suites need, and that tt does not bring.
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { describe } from "vitest";

/** Debian keeps its servers off the PATH. */
const POSTGRES = "/usr/lib/postgresql";
const FOLDERS = [
  ...(process.env.PATH ?? "").split(delimiter),
  "/usr/sbin",
  ...(existsSync(POSTGRES) ? readdirSync(POSTGRES) : []).map((version) => join(POSTGRES, version, "bin")),
];

/** A suite that is skipped, with the command that mends that, unless one of the `programs` is installed. In CI it fails instead. */
export function describeWith(programs, install, name, define) {
  const names = [programs].flat();
  const [program] = names;
  const path = names.flatMap((one) => FOLDERS.map((folder) => join(folder, one))).find(existsSync);
  if (path) return describe(name, () => define(path));
  const why = `The tests of ${name} need ${program}. To install it: ${install}`;
  if (process.env.TT_CI) throw new Error(why);
  process.stderr.write(`Skipped. ${why}\n`);
  return describe.skip(name, () => define(program));
}

/** A port of this computer on which nothing listens. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}
