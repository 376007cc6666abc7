import { type Bulletin, Hall } from "../hall.ts";
import { noTable, type Room } from "../room/room.ts";
import type { HostedGame, Services } from "../services.ts";
import { StoreError } from "../store/database.ts";
import type { Tenure } from "../store/tables.ts";
import { Annex } from "./annex.ts";
import { type Arrival, type Door, type Inlet, LOST, type Outlet } from "./line.ts";
import { type PeerAddress, Peers } from "./peers.ts";

/** Knows where each table is: in this thread's hall, in an annex, on another server, or only in the store. */
export class Directory {
  readonly hall: Hall;
  readonly #services: Services;
  readonly #annexes = new Set<Annex>();
  /** The tables that have held up the others here. */
  readonly #slow = new Set<string>();
  #peers: Peers | undefined;

  constructor(games: readonly HostedGame[], services: Services) {
    this.#services = services;
    this.hall = new Hall(games, services, (id, isSlow) => isSlow && this.#slow.add(id));
  }

  /** Takes a place among the servers of a shared store. `onOutage` is told when that goes away. */
  async join(address: PeerAddress, onOutage: () => void): Promise<void> {
    const forPeers: Door = (arrival, outlet) => this.#lead(arrival, outlet, false);
    this.#peers = await Peers.join(address, this.#services, forPeers, onOutage);
  }

  get isStoreAway(): boolean {
    return this.#peers?.isStoreAway ?? false;
  }

  /** For this server's own sockets. */
  readonly door: Door = (arrival, outlet) => this.#lead(arrival, outlet, true);

  /** Loads the table into the hall, unless another server has it. Throws if it cannot be restored. */
  async load(id: string): Promise<Room | undefined> {
    const tenure = await this.#services.tables.tenure(id);
    return tenure && !tenure.holder ? this.hall.open(tenure) : this.hall.find(id);
  }

  tell(bulletin: Bulletin): void {
    this.hall.hear(bulletin);
    for (const annex of this.#annexes) annex.post(bulletin);
  }

  async close(): Promise<void> {
    await Promise.all([this.hall.close(), ...Array.from(this.#annexes, (annex) => annex.close())]);
    await this.#peers?.close();
  }

  /** A visitor who has been passed on once is not passed on again, so none goes round in a circle. */
  async #lead(arrival: Arrival, outlet: Outlet, mayPassOn: boolean): Promise<Inlet | undefined> {
    const { tables, id: own } = this.#services;
    const { table } = arrival;
    if (this.isStoreAway) throw new StoreError("The store is away.", "");
    const tenure: Tenure | undefined = this.hall.find(table)?.lease ?? (await tables.tenure(table));
    if (!tenure) return void outlet(noTable({ message: "There is no table at this link." }));
    const { lease, holder } = tenure;
    if (holder && holder.id !== own) {
      const way = mayPassOn ? await this.#peers?.reach(holder) : undefined;
      if (way !== "stopped") return way ? way.open(arrival, outlet) : void outlet(LOST);
    }
    const admission = { ...arrival, lease };
    return this.#slow.has(table)
      ? this.#annexFor(table).relay.open(admission, outlet)
      : this.hall.admit(admission, outlet);
  }

  /** Each slow table has a thread to itself while there are threads to be had. */
  #annexFor(table: string): Annex {
    const annexes = [...this.#annexes].sort((a, b) => a.tables.size - b.tables.size);
    const shared = annexes.length >= this.#services.limits.annexes ? annexes[0] : undefined;
    const annex: Annex =
      annexes.find(({ tables }) => tables.has(table)) ??
      shared ??
      new Annex(this.hall.games, this.#services, () => this.#annexes.delete(annex));
    this.#annexes.add(annex);
    annex.tables.add(table);
    return annex;
  }
}
