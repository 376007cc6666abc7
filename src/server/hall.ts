import { CLOSE } from "../protocol/messages.ts";
import { refusalFor } from "./refused.ts";
import { noTable, Room } from "./room/room.ts";
import { type Arrival, type Door, LOST } from "./routing/line.ts";
import type { HostedGame, Services } from "./services.ts";
import { StoreError } from "./store/database.ts";
import type { Lease } from "./store/tables.ts";

/** An arrival, with its table's lease as the store last had it. */
export type Admission = Arrival & { lease: number };

/** What all the tables of one game file are to hear of. */
export type Bulletin =
  | { type: "reload"; game: HostedGame }
  /** A picture or a font of it has changed. */
  | { type: "repaint"; path: string }
  | { type: "announce"; path: string; notice: string };

/** The tables that one thread has in memory. Each is loaded at its first visit, and put away once it lies idle. */
export class Hall {
  readonly #services: Services;
  readonly #onClose: (id: string, isSlow: boolean) => void;
  /** The latest version of each game file, by its path. */
  readonly #games: Map<string, HostedGame>;
  readonly #rooms = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room | undefined>>();
  readonly #sweeper: NodeJS.Timeout;
  #isClosed = false;

  constructor(games: readonly HostedGame[], services: Services, onClose: (id: string, isSlow: boolean) => void) {
    this.#games = new Map(games.map((game) => [game.path, game]));
    this.#services = services;
    this.#onClose = onClose;
    this.#sweeper = setInterval(() => void this.#sweep().catch(() => {}), services.limits.sweep);
  }

  get games(): HostedGame[] {
    return [...this.#games.values()];
  }

  find(id: string): Room | undefined {
    return this.#rooms.get(id);
  }

  /** Takes the table over from that lease, unless it is here already. Gives nothing if it is to be looked for again. */
  open(lease: Lease): Promise<Room | undefined> {
    const { id } = lease;
    const present = this.#rooms.get(id);
    if (present && present.lease.lease >= lease.lease) return Promise.resolve(present);
    present?.close(LOST);
    const loading = this.#loading.get(id) ?? this.#load(lease).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  readonly admit: Door<Admission> = async (admission, outlet) => {
    const { report } = this.#services;
    let code: number = CLOSE.noTable;
    try {
      const room = await this.open({ id: admission.table, lease: admission.lease });
      code = CLOSE.limit;
      if (room && !room.isClosed) return room.enter(admission, outlet);
      outlet(LOST);
    } catch (error) {
      if (error instanceof StoreError) throw error;
      outlet({ code, reason: refusalFor(error, report).message });
    }
    return undefined;
  };

  hear(bulletin: Bulletin): void {
    const path = bulletin.type === "reload" ? bulletin.game.path : bulletin.path;
    if (bulletin.type === "reload") this.#games.set(path, bulletin.game);
    for (const room of this.#rooms.values()) {
      if (room.table.hosted.path !== path) continue;
      if (bulletin.type === "reload") room.takeUp(bulletin.game);
      else if (bulletin.type === "repaint") room.repaint();
      else room.table.play?.session.announce(bulletin.notice);
    }
  }

  /** Tells the visitors of tables that the store has no more. */
  cleared(ids: readonly string[]): void {
    const message = "This table was cleared away, because nobody had used it for a long time.";
    for (const id of ids) this.#rooms.get(id)?.close(noTable({ message }));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#sweeper);
    for (const { table } of this.#rooms.values()) table.play?.session.close();
    await this.#services.writer.finish();
    for (const room of this.#rooms.values()) room.close(LOST);
  }

  async #load(earlier: Lease): Promise<Room | undefined> {
    const { tables, assets, id: server } = this.#services;
    const lease = await tables.claim(earlier, server);
    const stored = lease && (await tables.read(lease.id));
    if (!stored || this.#isClosed) return undefined;
    const room = new Room(lease, stored, this.#services, (isSlow) => {
      this.#rooms.delete(lease.id);
      this.#onClose(lease.id, isSlow);
    });
    const { path } = room.table.hosted;
    try {
      await room.wake(
        stored.lines.map(({ line }) => line),
        this.#games.get(path),
      );
      await assets.keep(path, room.game);
    } catch (error) {
      if (room.isClosed) return undefined;
      room.close(LOST);
      throw error;
    }
    if (this.#isClosed) room.close(LOST);
    if (!room.isClosed) this.#rooms.set(lease.id, room);
    return room.isClosed ? undefined : room;
  }

  async #sweep(): Promise<void> {
    const { tables, writer, database } = this.#services;
    const rooms = [...this.#rooms.values()];
    const idle = rooms.filter((room) => room.sweep());
    if (idle.length > 0) await writer.stored();
    for (const room of idle) {
      if (room.table.presence.visits.size > 0) continue;
      room.close(LOST);
      await tables.release(room.lease);
    }
    if (!database.traits.isShared || rooms.length === 0) return;
    // A server that was frozen would otherwise show its old tables until somebody tried to move.
    const held = new Set(await tables.held(rooms.map(({ lease }) => lease)));
    for (const room of rooms) if (!held.has(room.lease.id)) room.close(LOST);
  }
}
