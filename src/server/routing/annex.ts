import { Worker } from "node:worker_threads";
import { packagePath } from "../../host/package.ts";
import type { Admission, Bulletin } from "../hall.ts";
import type { HostedGame, Services, Terms } from "../services.ts";
import type { Statement, StoreError, Traits } from "../store/database.ts";
import { type Call, Relay, type Response } from "./relay.ts";

export interface AnnexData {
  terms: Terms;
  games: HostedGame[];
  traits: Traits;
}

export type ToAnnex =
  Call<Admission> | Bulletin | { query: number; rows?: unknown[]; failure?: Pick<StoreError, "message" | "hint"> };

export type FromAnnex = Response | { query: number; statements: Statement[] } | { closed: string } | { error: unknown };

/** A thread for tables that have held up the others. It uses the store through the server's own connection. */
export class Annex {
  /** The ids of its tables. It ends with the last. */
  readonly tables = new Set<string>();
  readonly relay = new Relay<Admission>((call) => this.post(call));
  readonly #worker: Worker;

  constructor(games: HostedGame[], services: Services, onEnd: () => void) {
    const { id, limits, isLasting, isWatching, database, report } = services;
    const terms = { id, isLasting, isWatching, limits: { ...limits, slice: Number.POSITIVE_INFINITY } };
    const workerData: AnnexData = { terms, games, traits: database.traits };
    this.#worker = new Worker(packagePath("dist", "annex-worker.js"), { workerData });
    this.#worker.on("error", report).on("exit", () => {
      onEnd();
      this.relay.cut();
    });
    this.#worker.on("message", (message: FromAnnex) => {
      if ("line" in message) this.relay.receive(message);
      else if ("error" in message) report(message.error);
      else if ("closed" in message) void (this.tables.delete(message.closed) && this.tables.size === 0 && this.close());
      else
        database.run(...message.statements).then(
          (rows) => this.post({ query: message.query, rows }),
          ({ message: why, hint }: StoreError) => this.post({ query: message.query, failure: { message: why, hint } }),
        );
    });
  }

  post(message: ToAnnex): void {
    this.#worker.postMessage(message);
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }
}
