import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { LIMITS, type Limits } from "./limits.ts";
import { type Offering, Reception } from "./reception.ts";
import { Directory } from "./routing/directory.ts";
import type { PeerAddress } from "./routing/peers.ts";
import { type Services, servicesOf } from "./services.ts";
import { openDatabase, StoreError } from "./store/database.ts";
import { Addresses } from "./web/addresses.ts";
import { httpHandler, PlainUnlessSocket, type WebSite } from "./web/http.ts";
import { listen } from "./web/listen.ts";
import { originCheck } from "./web/origin.ts";
import { Sockets } from "./web/sockets.ts";

export { DAY } from "./limits.ts";
export type { Offering, ServedTable } from "./reception.ts";
export type { HostedGame } from "./services.ts";
export { readPage } from "./web/page.ts";

/** The store is cleared once in so many sweeps, since that looks at every table. */
const SWEEPS_A_CLEARING = 12;

export interface ServerOptions extends Pick<WebSite, "page">, Pick<Services, "report"> {
  offerings: readonly Offering[];
  host: string;
  /** The first of these that is free is taken. 0 is any. */
  ports: readonly number[];
  /** Where a proxy makes it public. */
  url?: URL;
  /** The addresses or ranges of the proxies whose word is taken for who a visitor is. */
  proxies?: readonly string[];
  /** The store's folder, or PostgreSQL's address. Without it, tables last as long as the server. */
  data?: string;
  peer?: PeerAddress;
  isWatching?: boolean;
  limits?: Partial<Limits>;
  /** The store has failed, and the server must be closed. */
  failed(error: StoreError): void;
}

export interface Server {
  address: AddressInfo;
  reception: Reception;
  directory: Directory;
  /** Resolves once all that has happened so far is on the disk. */
  stored(): Promise<void>;
  close(): Promise<void>;
}

/** Throws `StoreError`, or the system's error if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { offerings, data, report, isWatching = false } = options;
  const limits = { ...LIMITS, ...options.limits };
  const addresses = new Addresses(limits.perAddress, options.proxies ?? []);
  const database = await openDatabase(data, "server");
  const terms = { id: randomBytes(16).toString("base64url"), limits, isLasting: data !== undefined, isWatching };
  const services = servicesOf(terms, database, report, options.failed);
  const directory = new Directory(
    offerings.map(({ game }) => game),
    services,
  );
  const reception = new Reception(offerings, directory, services);
  const checkOrigin = originCheck(options.host, options.url);
  const site = { reception, directory, addresses, page: options.page, checkOrigin };
  const sockets = new Sockets(site, services);
  const timeouts = { requestTimeout: limits.silence, connectionsCheckingInterval: limits.heartbeat };
  const http = createServer({ ...timeouts, IncomingMessage: PlainUnlessSocket }, httpHandler(site, services));
  http.on("upgrade", (request, stream, head) => sockets.upgrade(request, stream, head));

  const clearing = setInterval(() => {
    addresses.sweep();
    reception.clear().catch((error) => error instanceof StoreError || report(error));
  }, limits.sweep * SWEEPS_A_CLEARING);

  async function close(): Promise<void> {
    clearInterval(clearing);
    sockets.close();
    const closed = new Promise((done) => http.close(done).closeAllConnections());
    await directory.close();
    await Promise.all([database.close(), closed]);
  }

  try {
    if (database.traits.isShared) await directory.join(options.peer ?? {}, () => sockets.renew());
    await listen(http, options.host, options.ports);
  } catch (error) {
    await close();
    throw error;
  }
  http.on("error", report);
  return {
    address: http.address() as AddressInfo,
    reception,
    directory,
    stored: () => services.writer.stored(),
    close,
  };
}
