import { say } from "../../model/wording.ts";
import { CLOSE, type ClientMessage, type Hello, type ServerMessage } from "../../protocol/messages.ts";
import type { Arrival, Door, Inlet, Outbound } from "../routing/line.ts";
import { StoreError } from "../store/database.ts";

const RETRY_MS = 200;
const MOST_UNANSWERED = 2000;

type Message = Exclude<ClientMessage, Hello>;

export interface Finder {
  door: Door;
  readonly isStoreAway: boolean;
}

/** The socket at the other end. */
interface Client {
  write(json: string): void;
  hangUp(code: number, reason: string): void;
  lag(): number;
  report(error: unknown): void;
}

/** Ties a socket to its table, wherever that goes. The client notices a move only by a new snapshot. */
export class Tether {
  mayRace = true;
  readonly #arrival: Arrival;
  readonly #finder: Finder;
  readonly #client: Client;
  /** By ticket. A table that has moved is sent them again, and carries out none twice. */
  readonly #unanswered = new Map<number, Message>();
  #tickets = 0;
  #inlet: Inlet | undefined;
  /** Tells what an earlier holder still sends from what the present one does. */
  #attempts = 0;
  #retry: NodeJS.Timeout | undefined;
  #isPaused = false;
  #wasHeard = true;

  constructor(arrival: Omit<Arrival, "seq">, finder: Finder, client: Client) {
    this.#arrival = { ...arrival, seq: 0 };
    this.#finder = finder;
    this.#client = client;
    void this.#attach();
  }

  send(message: Message): void {
    if (message.type === "ping" && this.#isPaused) {
      this.#say({ type: "pong", seq: this.#arrival.seq });
      return;
    }
    const ticket = ++this.#tickets;
    if (message.type !== "point") this.#unanswered.set(ticket, message);
    if (this.#unanswered.size > MOST_UNANSWERED) this.#client.hangUp(CLOSE.limit, "Too many messages.");
    this.#inlet?.send({ ticket, message });
  }

  tellLag(): void {
    if (this.mayRace) this.#inlet?.send({ lag: this.#client.lag() });
  }

  /** Lets go of the table, and looks for it again: at once, unless the last look came to nothing. */
  renew(): void {
    this.close();
    this.#retry = setTimeout(() => this.#attach(), this.#wasHeard ? 0 : RETRY_MS);
    this.#wasHeard = false;
  }

  close(): void {
    this.#attempts++;
    clearTimeout(this.#retry);
    this.#inlet?.close();
    this.#inlet = undefined;
  }

  async #attach(): Promise<void> {
    const attempt = this.#attempts;
    const isCurrent = (): boolean => attempt === this.#attempts;
    try {
      const inlet = await this.#finder.door({ ...this.#arrival }, (outbound) => isCurrent() && this.#hear(outbound));
      if (!isCurrent()) return inlet?.close();
      this.#inlet = inlet;
      this.tellLag();
      for (const [ticket, message] of this.#unanswered) inlet?.send({ ticket, message });
    } catch (error) {
      if (!isCurrent()) return;
      if (!(error instanceof StoreError)) this.#client.report(error);
      if (this.#finder.isStoreAway) this.#pause();
      this.renew();
    }
  }

  #hear(outbound: Outbound): void {
    if ("isLost" in outbound) this.renew();
    else if ("code" in outbound) {
      this.close();
      this.#client.hangUp(outbound.code, outbound.reason);
    } else {
      const { json, ticket, seq, hasRaces = this.mayRace } = outbound;
      if (ticket !== undefined) this.#unanswered.delete(ticket);
      if (seq !== undefined) [this.#arrival.seq, this.#isPaused, this.#wasHeard] = [seq, false, true];
      this.mayRace = hasRaces;
      this.#client.write(json);
    }
  }

  #pause(): void {
    if (this.#isPaused) return;
    this.#isPaused = true;
    this.#say({ type: "error", message: say(undefined, "session.paused"), isPaused: true });
  }

  #say(message: ServerMessage): void {
    this.#client.write(JSON.stringify(message));
  }
}
