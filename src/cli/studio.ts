import { once } from "node:events";
import { realpath } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { basename, dirname } from "node:path";
import { reportedAt } from "../files/source.ts";
import { findGame, isInside, packagePath } from "../host/files.ts";
import { Refused } from "../server/refused.ts";
import { createStudio, Workspace } from "../server/studio/index.ts";
import { listen } from "../server/web/listen.ts";
import { publicUrl } from "./serve/flags.ts";
import type { Hosting } from "./serve/hosting.ts";
import { explained, report } from "./serve/troubles.ts";
import { UsageError } from "./shared/exit.ts";
import { printable } from "./shared/output.ts";

interface Flags {
  port?: number;
  open: boolean;
  /** For the tables of friends. */
  host?: string;
  url?: string;
}

const DEFAULT_PORTS = Array.from({ length: 50 }, (_, index) => 7750 + index);

export async function run(file: string | undefined, flags: Flags): Promise<void> {
  if (flags.url !== undefined) publicUrl(flags.url);
  const { root, opening } = await placeOf(file);
  const tables = new Map<string, Promise<Hosting>>();

  async function invite(path: string): Promise<string> {
    const [{ hostGames }, { loadRules }] = await Promise.all([
      import("./serve/hosting.ts"),
      import("./shared/load.ts"),
    ]);
    const settings = { host: flags.host ?? "0.0.0.0", url: flags.url, watch: true };
    const hosting = tables.get(path) ?? loadRules(path).then((game) => hostGames([game], settings, report));
    tables.set(path, hosting);
    try {
      return (await hosting).links[0];
    } catch (error) {
      tables.delete(path);
      throw new Refused(`No table could be opened. ${(error as Error).message.replaceAll(`${dirname(path)}/`, "")}`);
    }
  }

  const { http, key, ticket } = createStudio({
    workspace: new Workspace(root),
    folder: packagePath("dist", "studio"),
    invite,
    report,
  });
  await listen(http, "127.0.0.1", flags.port === undefined ? DEFAULT_PORTS : [flags.port]).catch((error) =>
    Promise.reject(explained(error, flags)),
  );
  const linkWith = (secret: Record<string, string>): string =>
    `http://127.0.0.1:${(http.address() as AddressInfo).port}/#${new URLSearchParams({ ...opening, ...secret })}`;
  const lines = [
    `The studio edits the games in ${printable(root)}. This link is its key, so keep it to yourself:`,
    linkWith({ key }),
    "Ctrl-C stops it.",
  ];
  process.stdout.write(`${lines.join("\n")}\n`);
  if (flags.open)
    await (await import("open")).default(linkWith({ ticket })).catch(() => report("No browser could be opened."));

  await Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
  http.close().closeAllConnections();
  await Promise.allSettled(Array.from(tables.values(), async (hosting) => (await hosting).server.close()));
}

/** A bundled game is opened as an example, so that an edit makes a copy here and leaves tt's own alone. */
async function placeOf(file: string | undefined): Promise<{ root: string; opening?: Record<string, string> }> {
  const here = await realpath(".");
  if (file === undefined) return { root: here };
  const found = await reportedAt(file, () => findGame(file));
  const path = await realpath(found);
  if (found !== file && isInside(await realpath(packagePath("games")), path))
    return { root: here, opening: { example: `games/${basename(path)}` } };
  if (!/^[^.].*\.ya?ml$/i.test(basename(path)))
    throw new UsageError(
      `"${file}" is no game file.`,
      "Name one that ends in .yaml, or none: the studio's first page opens spreadsheets and zips.",
    );
  return { root: dirname(path), opening: { open: basename(path) } };
}
