// The thread of an annex.
import { parentPort, workerData } from "node:worker_threads";
import { Hall } from "../hall.ts";
import { servicesOf } from "../services.ts";
import { type Database, StoreError } from "../store/database.ts";
import type { AnnexData, FromAnnex, ToAnnex } from "./annex.ts";
import { RelayedLines } from "./relay.ts";

const LINGER_MS = 1000;

const { terms, games, traits } = workerData as AnnexData;
const post = (message: FromAnnex): void => parentPort?.postMessage(message);
const queries = new Map<number, { done(rows: never[]): void; failed(error: StoreError): void }>();
let queried = 0;

const database: Database = {
  traits,
  run: (...statements) =>
    new Promise((done, failed) => {
      queries.set(++queried, { done, failed });
      post({ query: queried, statements });
    }),
  close: async () => {},
};

const report = (error: unknown): void => post({ error });
const hall: Hall = new Hall(games, servicesOf(terms, database, report, report), (closed) => {
  // The thread ends with its last table, so that table's visitors must hear why first.
  setTimeout(() => hall.find(closed) ?? post({ closed }), LINGER_MS);
});
const lines = new RelayedLines(hall.admit, post);

parentPort?.on("message", (message: ToAnnex) => {
  if ("line" in message) lines.receive(message);
  else if ("type" in message) hall.hear(message);
  else {
    const { query, rows = [], failure } = message;
    if (failure) queries.get(query)?.failed(new StoreError(failure.message, failure.hint));
    else queries.get(query)?.done(rows as never[]);
    queries.delete(query);
  }
});
