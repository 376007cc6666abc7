import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { GameSource } from "../../compiler/index.ts";
import { normalizePath } from "../../compiler/paths.ts";
import { bundledGames, type GameFiles, packagePath, readGame } from "../../host/files.ts";
import { routes } from "../../protocol/routes.ts";
import {
  DAY,
  type HostedGame,
  type Offering,
  readPage,
  type ServedTable,
  type Server,
  startServer,
} from "../../server/index.ts";
import type { StoreError } from "../../server/store/database.ts";
import { buildGame } from "../../session/index.ts";
import { Failure } from "../shared/exit.ts";
import type { GameFlags } from "../shared/flags.ts";
import { type LoadedGame, reportingFaults, settingsOf } from "../shared/load.ts";
import { printable } from "../shared/output.ts";
import { watchFiles, watchGame } from "../shared/watch.ts";
import { peerAddress, publicUrl, trustedProxies } from "./flags.ts";
import { originOf } from "./invitation.ts";
import { explained, report } from "./troubles.ts";

export interface Flags extends GameFlags {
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

export interface Hosting {
  server: Server;
  url: URL | undefined;
  /** One for each game that was named. */
  tables: ServedTable[];
  links: string[];
}

/** Starts a server with a table for each of the games, or without any, a lobby of the bundled ones. */
export async function hostGames(
  loaded: readonly LoadedGame[],
  flags: Flags,
  failed: (error: StoreError) => void,
): Promise<Hosting> {
  const url = flags.url === undefined ? undefined : publicUrl(flags.url);
  const offerings = offer(loaded.length > 0 ? loaded : await readBundled(), flags);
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
    failed,
  }).catch((error: unknown) => Promise.reject(explained(error, flags)));

  try {
    const tables: ServedTable[] = [];
    for (const [index, { source }] of loaded.entries())
      tables.push(await reportingFaults(source, () => server.reception.serve(offerings[index], flags.seats)));
    if (flags.watch) for (const game of loaded) follow(game, server, flags);
    return { server, url, tables, links: tables.map(({ id }) => originOf(server.address, url) + routes.table(id)) };
  } catch (error) {
    await server.close();
    throw explained(error, flags);
  }
}

function pageFolder(): string {
  const folder = packagePath("dist", "web");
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
