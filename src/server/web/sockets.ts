import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { CLOSE, MAX_MESSAGE } from "../../protocol/messages.ts";
import { routes } from "../../protocol/routes.ts";
import { Refused, refusalFor } from "../refused.ts";
import type { Services } from "../services.ts";
import { Connection, hangUp } from "./connection.ts";
import { tableIn, type WebSite } from "./http.ts";

/** WebSocket's own code for a server that is stopping. Clients try again. */
const GOING_AWAY = 1001;

/** Lets sockets in to their tables. */
export class Sockets {
  // Each message gets a turn of the event loop to itself, so that one socket's flood cannot hold up the others.
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE, allowSynchronousEvents: false });
  readonly #site: WebSite;
  readonly #services: Services;
  readonly #connections = new Set<Connection>();

  constructor(site: WebSite, services: Services) {
    this.#site = site;
    this.#services = services;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const id = tableIn(request.url ?? "");
    try {
      this.#site.checkOrigin(request);
      if (request.url !== routes.socket(id)) throw new Refused("There is no socket here.", 404);
      const allowance = this.#site.addresses.of(request);
      this.#server.handleUpgrade(request, stream, head, (socket) => this.#admit(socket, stream, id, allowance));
    } catch (error) {
      const { status, message } = refusalFor(error, this.#services.report);
      const headers = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\ncontent-type: application/json`;
      stream.on("error", () => {});
      stream.end(`${headers}\r\n\r\n${JSON.stringify({ error: message })}`, () => stream.destroy());
    }
  }

  /** Has every socket look for its table again, and so find out that the store is away. */
  renew(): void {
    for (const { tether } of this.#connections) tether?.renew();
  }

  close(): void {
    this.#server.close();
    for (const { tether } of this.#connections) tether?.close();
    for (const socket of this.#server.clients) {
      hangUp(socket, GOING_AWAY, "The server has stopped.");
      socket.terminate();
    }
  }

  /** A browser hides a refused handshake's reason from its page, so these refusals come as closes. */
  #admit(socket: WebSocket, stream: Duplex, id: string, allowance = { sockets: 0 }): void {
    // The library has closed the socket by then, with the code that fits: 1009 for a message that is too long.
    socket.on("error", () => {});
    const { sockets, perAddress } = this.#services.limits;
    const isFull = this.#connections.size >= sockets;
    if (isFull || allowance.sockets >= perAddress.sockets) {
      hangUp(socket, CLOSE.limit, isFull ? "The server is full." : "Too many tables are open at your address.");
      return;
    }
    const connection = new Connection(socket, stream, id, this.#site.directory, this.#services);
    this.#connections.add(connection);
    allowance.sockets++;
    socket.on("close", () => {
      this.#connections.delete(connection);
      allowance.sockets--;
    });
  }
}
