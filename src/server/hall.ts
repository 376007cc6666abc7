import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { createBot } from "../bots/index.ts";
import type { Settings } from "../compiler/index.ts";
import { PROTOCOL } from "../protocol/messages.ts";
import type { Lobby, NewTable } from "../protocol/room.ts";
import { HUMAN } from "../session/index.ts";
import type { RoomRecord } from "./arranging.ts";
import type { Play } from "./play.ts";
import { Refused, refusalFor } from "./refused.ts";
import { Room } from "./room.ts";
import { OPEN, openSeats, people, type Seats, withBot } from "./seating.ts";
import type { HostedGame, Services } from "./services.ts";

const TABLES_LISTED = 100;

/** A game that visitors may open tables for. */
export interface Offering {
  id: string;
  game: HostedGame;
  /** What its tables start with. */
  settings: Settings;
}

/** Every table of one server, and the games on offer. */
export class Hall {
  readonly #services: Services;
  readonly #offerings: Offering[];
  readonly #rooms = new Map<string, Room>();
  /** The tables whose links the host was given in this run, which are never cleared away. */
  readonly #served = new Set<Room>();
  #catalogue: Lobby["games"] | undefined;
  #isClosed = false;

  constructor(offerings: readonly Offering[], services: Services) {
    this.#offerings = [...offerings];
    this.#services = services;
    for (const { id, room, game, lastMoveAt } of services.store.tables()) {
      this.#isolated(() => {
        const record: RoomRecord = JSON.parse(room);
        record.usedAt = Math.max(record.usedAt, lastMoveAt ?? 0);
        this.#rooms.set(id, new Room(id, record, JSON.parse(game), services));
      });
    }
    for (const { game } of offerings) this.#passOn(game);
    for (const room of this.#rooms.values()) {
      if (room.record.status === "playing") services.clock.after(0, () => this.#isClosed || this.#wake(room));
    }
  }

  find(id: string): Room | undefined {
    return this.#rooms.get(id);
  }

  /** The table for a file that the host named: that of the last run with these settings, or else a new one. */
  serve({ game, settings }: Offering, seats?: readonly string[]): Room {
    const servedAs = JSON.stringify([game.path, settings.players, Object.entries(settings.set ?? {}).sort(), seats]);
    const earlier = [...this.#rooms.values()].find(
      (room) => room.record.servedAs === servedAs && !this.#served.has(room) && this.#wake(room),
    );
    const room = earlier ?? this.#open(game, settings, { listed: false, servedAs }, seats);
    this.#served.add(room);
    return room;
  }

  create({ game, listed = false, players, set }: NewTable): Room {
    const offering = this.#offerings.find(({ id }) => id === game);
    if (!offering) throw new Refused("That game is not on offer here.", 404);
    if (this.#rooms.size >= this.#services.limits.tables)
      throw new Refused("The server has no room for more tables.", 503);
    const { settings } = offering;
    return this.#open(
      offering.game,
      { players: players ?? settings.players, set: { ...settings.set, ...set } },
      { listed },
    );
  }

  lobby(): Lobby {
    this.#catalogue ??= this.#offerings.flatMap(({ id, game, settings }) => {
      const info = this.#isolated(() => this.#services.games.build(game.source, settings).info);
      return info ? [{ id, name: info.name, about: info.about, players: info.players }] : [];
    });
    const listed = [...this.#rooms.values()].filter(({ record }) => record.listed && record.status !== "over");
    const tables = listed.slice(-TABLES_LISTED).map(({ id, record: { title, status, seats } }) => {
      const names = seats.flatMap((seat) => (seat.kind === "open" ? [] : [seat.name]));
      return { id, game: title, status, seats: seats.length, open: openSeats(seats).length, names };
    });
    return { protocol: PROTOCOL, games: this.#catalogue, tables: tables.reverse() };
  }

  /** Takes up a changed file everywhere, in the middle of matches too. */
  reload(game: HostedGame): void {
    for (const offering of this.#offerings) if (offering.game.path === game.path) offering.game = game;
    this.#catalogue = undefined;
    this.#passOn(game);
    for (const { session } of this.#playsOf(game.path)) {
      try {
        session.reload(game.source);
      } catch (error) {
        session.announce(`The old rules stay. ${refusalFor(error, this.#services.report).message}`);
      }
    }
  }

  /** Tells the tables of one file that a picture or a font of it has changed. */
  repaint(path: string): void {
    for (const room of this.#roomsOf(path)) room.repaint();
  }

  /** Shows a notice at the matches of one file. */
  announce(path: string, notice: string): void {
    for (const { session } of this.#playsOf(path)) session.announce(notice);
  }

  /** Clears away the tables that nobody has used for long. */
  sweep(): void {
    const { idle } = this.#services.limits;
    for (const room of this.#rooms.values()) {
      const { status, seats, usedAt, servedAs } = room.record;
      const isEmpty = status === "waiting" && people(seats).length === 0;
      const limit = servedAs ? idle.inUse : status === "over" ? idle.over : isEmpty ? idle.empty : idle.inUse;
      if (Date.now() - usedAt < limit || this.#served.has(room)) this.#isolated(() => room.sweep());
      else this.#remove(room);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const room of this.#rooms.values()) room.close();
  }

  #open(
    game: HostedGame,
    settings: Settings,
    kind: Pick<RoomRecord, "listed" | "servedAs">,
    specs: readonly string[] = [],
  ): Room {
    const built = this.#services.games.build(game.source, settings);
    let seats: Seats = built.info.seats.map(() => OPEN);
    for (const [index, spec] of specs.entries()) {
      if (spec === HUMAN) continue;
      createBot(built, spec, { seed: 0 }); // An unknown bot is refused now, not once the table is full.
      seats = withBot(seats, built.info, index + 1, spec);
    }
    const id = randomBytes(16).toString("base64url");
    const blank = { status: "waiting", match: 0, chat: [], usedAt: Date.now() } as const;
    const record = { ...kind, ...blank, title: built.info.name, set: settings.set, seats };
    const room = new Room(id, record, game, this.#services);
    this.#services.store.addTable(id, record, game);
    this.#rooms.set(id, room);
    room.wake();
    return room;
  }

  #remove(room: Room): void {
    room.close("This table was cleared away, because nobody had used it for a long time.");
    this.#rooms.delete(room.id);
    this.#services.store.removeTable(room.id);
  }

  /** A table whose settings do not fit the new file keeps the old one. */
  #passOn(game: HostedGame): void {
    for (const room of this.#roomsOf(game.path)) {
      if (!isDeepStrictEqual(room.hosted, game)) this.#isolated(() => room.takeUp(game));
    }
  }

  #roomsOf(path: string): Room[] {
    return [...this.#rooms.values()].filter(({ hosted }) => hosted.path === path);
  }

  #playsOf(path: string): Play[] {
    return this.#roomsOf(path).flatMap((room) => this.#isolated(() => room.play) ?? []);
  }

  #wake(room: Room): boolean {
    return (
      this.#isolated(() => {
        room.wake();
        return true;
      }) ?? false
    );
  }

  /** One table's trouble is no other's. */
  #isolated<Answer>(work: () => Answer): Answer | undefined {
    try {
      return work();
    } catch (error) {
      this.#services.report(error);
      return undefined;
    }
  }
}
