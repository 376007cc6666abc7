import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Hall, type Offering } from "./hall.ts";
import { httpHandler, originCheck, type WebSite } from "./http.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { GameCache, type Services, sharedClock } from "./services.ts";
import { Sockets } from "./sockets.ts";
import { Store, type StoreError } from "./store.ts";

export type { Offering } from "./hall.ts";
export { readPage } from "./http.ts";
export type { Room } from "./room.ts";
export type { HostedGame } from "./services.ts";
export { StoreError } from "./store.ts";

export interface ServerOptions extends Pick<WebSite, "page">, Pick<Services, "report"> {
  offerings: readonly Offering[];
  host: string;
  /** The first of these that is free is taken. 0 is any. */
  ports: readonly number[];
  /** Where a proxy makes it public. */
  url?: URL;
  /** The store's folder. Without one, tables last as long as the server. */
  data?: string;
  limits?: Partial<Limits>;
  /** The store has failed, and the server must be closed. */
  failed(error: StoreError): void;
}

export interface Server {
  address: AddressInfo;
  hall: Hall;
  /** Resolves once all that has happened so far is on the disk. */
  stored(): Promise<void>;
  close(): Promise<void>;
}

/** Throws `StoreError`, or the system's error if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const limits = { ...LIMITS, ...options.limits };
  const store = new Store(options.data, options.failed);
  const services = {
    store,
    limits,
    games: new GameCache(),
    clock: sharedClock(options.report),
    report: options.report,
  };
  const http = createServer({ requestTimeout: limits.silence, connectionsCheckingInterval: limits.heartbeat });

  for (const port of options.ports) {
    try {
      await once(http.listen(port, options.host), "listening");
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE" && port !== options.ports.at(-1)) continue;
      store.close();
      throw error;
    }
  }

  const hall = new Hall(options.offerings, services);
  const site = { hall, page: options.page, checkOrigin: originCheck(options.host, options.url) };
  const sockets = new Sockets(site, services);
  const sweeper = setInterval(() => hall.sweep(), limits.sweep);
  http.on("request", httpHandler(site, services));
  http.on("upgrade", (request, stream, head) => sockets.upgrade(request, stream, head));
  http.on("error", options.report);

  return {
    address: http.address() as AddressInfo,
    hall,
    stored: () => new Promise((stored) => store.whenStored(stored)),
    async close() {
      clearInterval(sweeper);
      hall.close();
      store.close();
      sockets.close();
      http.close().closeAllConnections();
      await once(http, "close");
    },
  };
}
