import { Game } from "../../runtime/index.ts";
import type { Tally } from "../tally.ts";
import type { Batch, Mishap } from "./batch.ts";
import { BatchPlayer } from "./player.ts";

export interface BatchTask {
  /** As JSON, which is quick to send and to compare with the last task's. */
  rules: string;
  batch: Batch;
}

export interface BatchResult {
  outcome: Tally | Mishap;
  started: number;
  ended: number;
}

let current: { rules: string; player: BatchPlayer } | undefined;

/** `now` reads a clock that all workers share, in milliseconds. */
export function playBatch({ rules, batch }: BatchTask, now: () => number): BatchResult {
  if (current?.rules !== rules) current = { rules, player: new BatchPlayer(new Game(JSON.parse(rules)), now) };
  const started = now();
  const outcome = current.player.play(batch);
  return { outcome, started, ended: now() };
}
