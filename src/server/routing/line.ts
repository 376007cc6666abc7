// A socket and its table may be in one thread, in two, or on two servers. All that passes between them is plain data.
import type { ClientMessage, Feature, Hello } from "../../protocol/messages.ts";

/** A socket that has said hello. `seq` counts the snapshots and updates that it has been sent, by any holder of its table. */
export interface Arrival {
  table: string;
  /** The hash of its token. */
  key: string;
  wants: Feature[];
  seq: number;
}

/** A client's message, with a number that its answer will bear, or the line's round trip in milliseconds. */
export type Inbound = { ticket: number; message: Exclude<ClientMessage, Hello> } | { lag: number };

export type Outbound =
  /** A snapshot or an update has its `seq`, and says whether the game needs the round trip measured. */
  | { json: string; ticket?: number; seq?: number; hasRaces?: boolean }
  /** The socket must be closed. */
  | { code: number; reason: string }
  /** The table is no longer here, and must be looked for again. */
  | { isLost: true };

export const LOST: Outbound = { isLost: true };

export type Outlet = (outbound: Outbound) => void;

export interface Inlet {
  send(inbound: Inbound): void;
  close(): void;
}

/** Lets an arrival in. If it gives nothing, the outlet has been told why. It throws `StoreError` while the store is away. */
export type Door<Who = Arrival> = (arrival: Who, outlet: Outlet) => Promise<Inlet | undefined>;
