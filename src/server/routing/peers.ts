import { once } from "node:events";
import { type AddressInfo, isIPv6 } from "node:net";
import { WebSocket, WebSocketServer } from "ws";
import type { Services } from "../services.ts";
import { StoreError } from "../store/database.ts";
import type { Tenure } from "../store/tables.ts";
import type { Arrival, Door } from "./line.ts";
import { Relay, RelayedLines } from "./relay.ts";

/** In pulses: the silence after which a server counts as stopped, the same if it also refuses calls, and that of the store. */
const PULSES = { silent: 8, refusing: 2, outage: 4 };
/** After how long a stopped server's row is removed, in milliseconds. */
const FORGOTTEN = 3_600_000;

type Holder = NonNullable<Tenure["holder"]>;

interface Link {
  socket: WebSocket;
  /** It gives nothing if the call was not taken. */
  relay: Promise<Relay<Arrival> | undefined>;
}

/** Where a server takes the calls of the others. The host must be an address by which they can reach it. */
export interface PeerAddress {
  host?: string;
  port?: number;
}

/** The other servers of a shared store, and this one's own signs of life there. */
export class Peers {
  readonly #services: Services;
  readonly #listener: WebSocketServer;
  readonly #address: string;
  readonly #onOutage: () => void;
  readonly #links = new Map<string, Link>();
  readonly #unreachable = new Set<string>();
  readonly #pulse: NodeJS.Timeout;
  /** In pulses: since the store last answered, and since it was last away. */
  #missed = 0;
  #sound = Number.POSITIVE_INFINITY;
  #isBeating = false;
  #failure: unknown;

  /** `door` is for the visitors that other servers pass on. Throws the system's error if it cannot listen. */
  static async join(wanted: PeerAddress, services: Services, door: Door, onOutage: () => void): Promise<Peers> {
    const { host = services.database.traits.localAddress ?? "127.0.0.1", port = 0 } = wanted;
    // Only those who can read the store know the path.
    const listener = new WebSocketServer({ host, port, path: `/${services.id}` });
    await once(listener, "listening");
    listener.on("error", services.report).on("connection", (socket) => {
      const lines = new RelayedLines(door, (response) => socket.send(JSON.stringify(response)));
      socket.on("message", (data) => lines.receive(JSON.parse(String(data))));
      socket.on("close", () => lines.cut()).on("error", () => {});
    });
    const address = `${isIPv6(host) ? `[${host}]` : host}:${(listener.address() as AddressInfo).port}`;
    const peers = new Peers(services, listener, address, onOutage);
    await peers.#beat();
    return peers;
  }

  private constructor(services: Services, listener: WebSocketServer, address: string, onOutage: () => void) {
    this.#services = services;
    this.#listener = listener;
    this.#address = address;
    this.#onOutage = onOutage;
    this.#pulse = setInterval(() => this.#tick(), services.limits.pulse);
  }

  get isStoreAway(): boolean {
    return this.#missed >= PULSES.outage;
  }

  /** The way to a table's holder, `stopped` if its tables may be taken over, or nothing while that is not known. */
  async reach(holder: Holder): Promise<Relay<Arrival> | "stopped" | undefined> {
    if (this.#isSilent(holder, PULSES.silent)) return "stopped";
    const relay = await (this.#links.get(holder.id) ?? this.#call(holder)).relay;
    return relay ?? (this.#isSilent(holder, PULSES.refusing) ? "stopped" : undefined);
  }

  async close(): Promise<void> {
    const { database, id } = this.#services;
    clearInterval(this.#pulse);
    this.#hangUp();
    this.#listener.close();
    if (!this.isStoreAway) await database.run(["DELETE FROM servers WHERE id = $1", id]).catch(() => {});
  }

  /** After an outage every server looks silent, so none is judged until it has had time to be heard. */
  #isSilent({ silentFor }: Pick<Holder, "silentFor">, pulses: number): boolean {
    return Math.min(silentFor / this.#services.limits.pulse, this.#sound) > pulses;
  }

  #call({ id, address }: Holder): Link {
    const socket = new WebSocket(`ws://${address}/${id}`, {
      handshakeTimeout: PULSES.outage * this.#services.limits.pulse,
    });
    const relay = new Relay<Arrival>((call) => socket.send(JSON.stringify(call)));
    socket.on("message", (data) => relay.receive(JSON.parse(String(data))));
    socket
      .on("error", () => {})
      .on("close", () => {
        this.#links.delete(id);
        relay.cut();
      });
    const taken = once(socket, "open").then(
      () => relay,
      () => void this.#suspect(id, address),
    );
    const link = { socket, relay: taken };
    this.#links.set(id, link);
    return link;
  }

  /** A server that refuses calls and yet goes on living is behind a firewall, or has given the wrong address. */
  #suspect(id: string, address: string): void {
    const { database, limits, report } = this.#services;
    if (this.#unreachable.has(id)) return;
    this.#unreachable.add(id);
    const check = async (): Promise<void> => {
      const sql = `SELECT 1 FROM servers WHERE id = $1 AND seen_at > ${database.traits.now} - $2`;
      const isAlive = (await database.run([sql, id, PULSES.refusing * limits.pulse])).length > 0;
      if (isAlive && !this.#links.has(id))
        report(`Cannot reach the server at ${address}. Its --peer sets that address.`);
      else this.#unreachable.delete(id);
    };
    setTimeout(() => check().catch(() => {}), PULSES.silent * limits.pulse).unref();
  }

  /** Pulses are counted and not timed, so that a stall of this server's own is not taken for the store's. */
  #tick(): void {
    this.#sound = this.isStoreAway ? 0 : this.#sound + 1;
    if (++this.#missed === PULSES.outage) {
      const why = this.#failure instanceof StoreError ? ` ${this.#failure.message}` : "";
      this.#services.report(`Play is paused until the database takes moves again.${why}`);
      this.#hangUp();
      this.#onOutage();
    }
    if (!this.#isBeating) void this.#beat();
  }

  async #beat(): Promise<void> {
    const { database, id, writer } = this.#services;
    const { now } = database.traits;
    const note = `INSERT INTO servers VALUES ($1, $2, ${now}) ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at`;
    this.#isBeating = true;
    try {
      await database.run([note, id, this.#address]);
      if (!writer.isFailing) [this.#missed, this.#failure] = [0, undefined];
      const all = await database.run<Holder>([`SELECT id, ${now} - seen_at AS "silentFor" FROM servers`]);
      for (const peer of all) if (this.#isSilent(peer, PULSES.silent)) this.#links.get(peer.id)?.socket.terminate();
      if (all.some(({ silentFor }) => silentFor > FORGOTTEN))
        await database.run([`DELETE FROM servers WHERE seen_at < ${now} - $1`, FORGOTTEN]);
    } catch (error) {
      this.#failure = error;
    } finally {
      this.#isBeating = false;
    }
  }

  #hangUp(): void {
    for (const { socket } of this.#links.values()) socket.terminate();
    for (const socket of this.#listener.clients) socket.terminate();
  }
}
