import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createBot } from "../bots/index.ts";
import type { Settings } from "../compiler/index.ts";
import { PROTOCOL } from "../protocol/messages.ts";
import type { Lobby, NewTable, OwnTables, Visited } from "../protocol/room.ts";
import { HUMAN } from "../session/index.ts";
import type { TaggedFile } from "./assets.ts";
import { Refused } from "./refused.ts";
import { keepingOf, keyOf, listingOf, type RoomRecord, settingsOf, summaryOf } from "./room/record.ts";
import { OPEN, type Seats, seatOf, withBot } from "./room/seating.ts";
import type { Directory } from "./routing/directory.ts";
import type { HostedGame, Services } from "./services.ts";
import { clearMatches } from "./store/matches.ts";

const TABLES_LISTED = 100;

/** A game that visitors may open tables for. */
export interface Offering {
  id: string;
  game: HostedGame;
  /** What its tables start with. */
  settings: Settings;
}

/** A table whose link the server's operator is given. It `isOutdated` if its match has older rules than the file. */
export interface ServedTable {
  id: string;
  record: RoomRecord;
  isOutdated: boolean;
}

/** Opens, lists and clears away tables. It works on the store, and needs no table in memory. */
export class Reception {
  readonly #services: Services;
  readonly #directory: Directory;
  readonly #offerings: Offering[];
  /** The tables whose links were printed in this run, which are never cleared away. */
  readonly #served = new Set<string>();
  #catalogue: Promise<Lobby["games"]> | undefined;

  constructor(offerings: readonly Offering[], directory: Directory, services: Services) {
    this.#offerings = [...offerings];
    this.#directory = directory;
    this.#services = services;
  }

  /** The table for a file on the command line: that of the last run with these settings, or else a new one. */
  async serve({ game, settings }: Offering, seats?: readonly string[]): Promise<ServedTable> {
    const { tables, report } = this.#services;
    const servedAs = JSON.stringify([game.path, settings.players, Object.entries(settings.set ?? {}).sort(), seats]);
    for (const id of await tables.servedAs(servedAs)) {
      const earlier = this.#served.has(id) ? undefined : await this.#adopt(id, game).catch(report);
      if (earlier) return earlier;
    }
    return this.#adopt(await this.#open(game, settings, { listed: false, servedAs }, seats), game);
  }

  /** Gives the new table's id. */
  async create({ game, listed = false, players, set, token }: NewTable): Promise<string> {
    const offering = this.#offerings.find(({ id }) => id === game);
    if (!offering) throw new Refused("That game is not on offer here.", 404);
    const { tables, limits } = this.#services;
    if ((await tables.count()) >= limits.tables) throw new Refused("The server has no room for more tables.", 503);
    const settings = { players: players ?? offering.settings.players, set: { ...offering.settings.set, ...set } };
    return this.#open(offering.game, settings, { listed, ...(token && { host: keyOf(token), keepsSeat: true }) });
  }

  async lobby(): Promise<Lobby> {
    this.#catalogue ??= this.#compileCatalogue();
    const games = await this.#catalogue;
    const rows = await this.#services.tables.listed(TABLES_LISTED);
    const tables = rows.map(({ id, room }) => listingOf(id, JSON.parse(room)));
    return { protocol: PROTOCOL, games, tables, keeping: keepingOf(this.#services) };
  }

  async ownTables({ tables: visited }: Visited): Promise<OwnTables> {
    const keys = new Map(visited.map(({ id, token }) => [id, keyOf(token)]));
    const rows = await this.#services.tables.among([...keys.keys()]);
    const tables = rows.flatMap(({ id, room, awaited }) => {
      const [record, key]: [RoomRecord, string] = [JSON.parse(room), keys.get(id) ?? ""];
      const seat = seatOf(record.seats, key);
      const isOwn =
        seat > 0 || record.host === key || record.seats.some((one) => "replaces" in one && one.replaces === key);
      return isOwn ? { ...listingOf(id, record), isYourMove: seat > 0 && (awaited & (1 << seat)) !== 0 } : [];
    });
    return { tables };
  }

  /** A picture or a font of the table's game. */
  async asset(id: string, name: string | null): Promise<TaggedFile | undefined> {
    const { tables, games, assets } = this.#services;
    const room = this.#directory.hall.find(id);
    if (room) return assets.find(room.table.hosted.path, room.game, name);
    const stored = await tables.room(id);
    if (!stored) return undefined;
    const { path, source }: HostedGame = JSON.parse(stored.game);
    return assets.find(path, games.build(source, settingsOf(JSON.parse(stored.room))), name);
  }

  /** Takes up a changed file: for new tables, and at those that are in memory. The others take it up when they load. */
  reload(game: HostedGame): void {
    for (const offering of this.#offerings) if (offering.game.path === game.path) offering.game = game;
    this.#catalogue = undefined;
    this.#directory.tell({ type: "reload", game });
  }

  /** Removes the tables that nobody has used for long, and the matches that have been kept for long enough. */
  async clear(): Promise<void> {
    const { tables, database, limits } = this.#services;
    const ago = (time: number): number => Math.max(0, Date.now() - time);
    const { empty, over, inUse } = limits.idle;
    const before = { empty: ago(empty), over: ago(over), inUse: ago(inUse) };
    this.#directory.hall.cleared(await tables.clear(before, [...this.#served]));
    while (await clearMatches(database, keepingOf(this.#services) ? ago(limits.keep) : ago(0))) await nextTurn();
  }

  async #open(
    game: HostedGame,
    settings: Settings,
    kind: Pick<RoomRecord, "listed" | "servedAs" | "host" | "keepsSeat">,
    specs: readonly string[] = [],
  ): Promise<string> {
    const { games, tables, assets } = this.#services;
    const built = games.build(game.source, settings);
    let seats: Seats = built.info.seats.map(() => OPEN);
    for (const [index, spec] of specs.entries()) {
      if (spec === HUMAN) continue;
      createBot(built, spec, { seed: 0 }); // An unknown bot is refused now, not once the table is full.
      seats = withBot(seats, built.info, index + 1, spec);
    }
    const id = randomBytes(16).toString("base64url");
    const blank = { status: "waiting", match: 0, chat: [], usedAt: Date.now() } as const;
    const record = { ...kind, ...blank, title: built.info.name, set: settings.set, seats };
    await assets.keep(game.path, built);
    const row = { room: JSON.stringify(record), game: JSON.stringify(game), servedAs: kind.servedAs };
    await tables.add(id, row, summaryOf(record));
    return id;
  }

  async #adopt(id: string, { source }: HostedGame): Promise<ServedTable> {
    const { table } = (await this.#directory.load(id)) ?? {};
    const record = table?.record ?? JSON.parse((await this.#services.tables.room(id))?.room ?? "");
    const playing = table?.play?.session.source ?? source;
    this.#served.add(id);
    return { id, record, isOutdated: JSON.stringify(playing) !== JSON.stringify(source) };
  }

  /** Each game is compiled in a turn of its own, so that tables go on meanwhile. */
  async #compileCatalogue(): Promise<Lobby["games"]> {
    const { games, report } = this.#services;
    const catalogue: Lobby["games"] = [];
    for (const { id, game, settings } of this.#offerings) {
      await nextTurn();
      try {
        const { name, about, players } = games.build(game.source, settings).info;
        catalogue.push({ id, name, about, players });
      } catch (error) {
        report(error);
      }
    }
    return catalogue;
  }
}
