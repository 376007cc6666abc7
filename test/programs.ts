// Programs that some suites need, and that tt does not bring.
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { describe } from "vitest";
import { findChromium } from "../scripts/browser.js";

/** Debian keeps its servers off the PATH. */
const POSTGRES = "/usr/lib/postgresql";
const FOLDERS = [
  ...(process.env.PATH ?? "").split(delimiter),
  "/usr/sbin",
  ...(existsSync(POSTGRES) ? readdirSync(POSTGRES) : []).map((version) => join(POSTGRES, version, "bin")),
];

/** Says that tests are skipped for want of a program, with the command that mends that. In CI it fails instead. */
function lack(program, install, name) {
  const why = `The tests of ${name} need ${program}. To install it: ${install}`;
  if (process.env.TT_CI) throw new Error(why);
  process.stderr.write(`Skipped. ${why}\n`);
}

/** The path of the first of the `programs` that is installed, if one is. */
export function need(programs, install, name) {
  const names = [programs].flat();
  const path = names.flatMap((one) => FOLDERS.map((folder) => join(folder, one))).find(existsSync);
  return path ?? lack(names[0], install, name);
}

export function needChromium(name) {
  return findChromium() ?? lack("Chromium, on the PATH or named by TT_CHROMIUM", "apt-get install chromium", name);
}

/** A suite that is given the path of a program, and is skipped without it. */
export function describeWith(programs, install, name, define) {
  const path = need(programs, install, name);
  return describe.skipIf(!path)(name, () => define(path ?? ""));
}

/** A port of this computer on which nothing listens. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}
