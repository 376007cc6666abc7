import { once } from "node:events";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { constants, type NodeGCPerformanceDetail, type PerformanceEntry, PerformanceObserver } from "node:perf_hooks";
import { fileURLToPath } from "node:url";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import type { GameSource } from "../compiler/index.ts";
import { normalizePath } from "../compiler/paths.ts";
import { bundledGames, type GameFiles, readGame } from "../host/files.ts";
import {
  DAY,
  type HostedGame,
  type Offering,
  readPage,
  type ServedTable,
  type Server,
  startServer,
} from "../server/index.ts";
import { StoreError } from "../server/store/database.ts";
import { buildGame } from "../session/index.ts";
import { peerAddress, publicUrl, trustedProxies } from "./serve/flags.ts";
import { printInvitation } from "./serve/invitation.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import type { GameFlags } from "./shared/flags.ts";
import { type LoadedGame, loadRules, reportingFaults, settingsOf } from "./shared/load.ts";
import { printable } from "./shared/output.ts";
import { watchFiles, watchGame } from "./shared/watch.ts";

interface Flags extends GameFlags {
  port?: number;
  host?: string;
  url?: string;
  data?: string;
  watch?: boolean;
  keep?: number;
  maxTables?: number;
  trustProxy?: string[];
  peer?: string;
}

const DEFAULT_PORTS = Array.from({ length: 50 }, (_, index) => 7700 + index);

export async function run(files: string[], flags: Flags): Promise<void> {
  const needsFile = (["players", "seats", "set", "watch"] as const).find((flag) => flags[flag]);
  if (needsFile && files.length === 0) {
    throw new UsageError(`--${needsFile} needs a game file.`, "Name one, as in `tt serve my-game.yaml`.");
  }
  const url = flags.url === undefined ? undefined : publicUrl(flags.url);
  const loaded: LoadedGame[] = [];
  for (const file of files) loaded.push(await loadRules(file, flags));
  const offerings = offer(files.length > 0 ? loaded : await readBundled(), flags);

  paceGarbageCollection();
  const stopping = new AbortController();
  const stopped = once(stopping.signal, "abort");
  const server = await startServer({
    offerings: offerings.filter((offering, index) => offerings.indexOf(offering) === index),
    host: flags.host ?? "127.0.0.1",
    ports: flags.port === undefined ? DEFAULT_PORTS : [flags.port],
    url,
    proxies: trustedProxies(flags.trustProxy ?? []),
    data: flags.data,
    peer: peerAddress(flags.peer, flags.data),
    isWatching: flags.watch,
    limits: {
      ...(flags.keep !== undefined && { keep: flags.keep * DAY }),
      ...(flags.maxTables && { tables: flags.maxTables }),
    },
    page: readPage(pageFolder()),
    report,
    failed: (error) => stopping.abort(error),
  }).catch((error: unknown) => Promise.reject(explained(error, flags)));

  try {
    const tables: ServedTable[] = [];
    for (const [index, { source }] of loaded.entries())
      tables.push(await reportingFaults(source, () => server.reception.serve(offerings[index], flags.seats)));
    if (flags.watch) for (const game of loaded) follow(game, server, flags);
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());
    void server.stored().then(() => printInvitation({ address: server.address, url, tables, data: flags.data }));
    await stopped;
    if (stopping.signal.reason instanceof StoreError) throw stopping.signal.reason;
  } catch (error) {
    throw explained(error, flags);
  } finally {
    await server.close();
  }
}

/** The page is built beside `tt.js`, and this code is bundled into a folder below that. */
function pageFolder(): string {
  const folder = fileURLToPath(new URL("../web", import.meta.url));
  if (!existsSync(folder)) throw new Failure("The page is missing from this copy of tt.", "`npm run build` makes it.");
  return folder;
}

async function readBundled(): Promise<GameFiles[]> {
  return Promise.all(bundledGames().map(({ path }) => readGame(path)));
}

/** Players see the file's name in messages about its rules, and have no business with its folder. */
function hosted(source: GameSource): HostedGame {
  return { path: resolve(source.file), source: { ...source, file: basename(source.file) } };
}

/** One for each game. A file that is named twice gets the same one twice. */
function offer(games: readonly GameFiles[], flags: Flags): Offering[] {
  const offerings: Offering[] = [];
  for (const [index, { source }] of games.entries()) {
    const game = hosted(source);
    const stem = game.source.file.replace(/\.ya?ml$/i, "");
    const id = offerings.some((other) => other.id === stem) ? `${stem}-${index + 1}` : stem;
    offerings.push(
      offerings.find((other) => other.game.path === game.path) ?? { id, game, settings: settingsOf(flags) },
    );
  }
  return offerings;
}

function follow(game: LoadedGame, { reception, directory }: Server, flags: Flags): void {
  const {
    path,
    source: { file },
  } = hosted(game.source);
  let { rules } = game;
  watchFiles(
    () => (rules.files ?? []).map((named) => join(dirname(path), normalizePath(named.path))),
    () => directory.tell({ type: "repaint", path }),
  );
  watchGame(game.source.file, game, {
    changed(source) {
      ({ rules } = buildGame(source, settingsOf(flags)));
      reception.reload(hosted(source));
      process.stdout.write(`${printable(file)} has changed, and was read again.\n`);
    },
    broken(errors) {
      process.stderr.write(`${errors}\n`);
      const notice = `An edit of ${file} has errors, so play goes on under the old rules.`;
      directory.tell({ type: "announce", path, notice });
    },
  });
}

function report(error: unknown): void {
  process.stderr.write(`warning: ${printable(error instanceof Error ? error.message : String(error))}\n`);
  if (process.env.TT_DEBUG) console.error(error);
}

function explained(error: unknown, { host, port, peer }: Flags): unknown {
  if (error instanceof StoreError) return new Failure(error.message, error.hint);
  const { code, syscall } = Object(error) as NodeJS.ErrnoException;
  if (syscall !== "listen" && syscall !== "getaddrinfo") return error;
  if (peer?.includes(Object(error).address ?? Object(error).hostname) && Object(error).port !== port)
    return new UsageError(`--peer ${peer} is in use, or is no address of this computer.`, "Give another.");
  if (code === "EADDRINUSE" || code === "EACCES") {
    const why = code === "EACCES" ? "is not open to you" : "is in use";
    return new UsageError(`Port ${port ?? DEFAULT_PORTS[0]} ${why}.`, "Give another with --port, or --port 0 for any.");
  }
  return new UsageError(`"${host}" is not an address of this computer.`, "--host 0.0.0.0 listens on all that it has.");
}

const HEADROOM_BYTES = 90e6;

/**
 * Lets the heap grow by a fixed amount between full collections. V8 lets it grow by a factor, so a busy server's moves
 * would wait for a small heap every few seconds, and a large one would swell.
 */
function paceGarbageCollection(): void {
  const pace = (): void => {
    const percent = Math.ceil((100 * HEADROOM_BYTES) / getHeapStatistics().used_heap_size);
    setFlagsFromString(`--heap-growing-percent=${percent}`);
  };
  pace();
  new PerformanceObserver((list) => {
    const collections: (PerformanceEntry & { detail?: NodeGCPerformanceDetail })[] = list.getEntries();
    if (collections.some(({ detail }) => detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR)) pace();
  }).observe({ type: "gc" });
}
