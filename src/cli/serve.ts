import { once } from "node:events";
import { constants, type NodeGCPerformanceDetail, type PerformanceEntry, PerformanceObserver } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { StoreError } from "../server/store/database.ts";
import { type Flags, hostGames } from "./serve/hosting.ts";
import { printInvitation } from "./serve/invitation.ts";
import { explained } from "./serve/troubles.ts";
import { UsageError } from "./shared/exit.ts";
import { type LoadedGame, loadRules } from "./shared/load.ts";

export async function run(files: string[], flags: Flags): Promise<void> {
  const needsFile = (["players", "seats", "set", "watch"] as const).find((flag) => flags[flag]);
  if (needsFile && files.length === 0) {
    throw new UsageError(`--${needsFile} needs a game file.`, "Name one, as in `tt serve my-game.yaml`.");
  }
  const loaded: LoadedGame[] = [];
  for (const file of files) loaded.push(await loadRules(file, flags));

  paceGarbageCollection();
  const stopping = new AbortController();
  const stopped = once(stopping.signal, "abort");
  const { server, url, tables } = await hostGames(loaded, flags, (error) => stopping.abort(error));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());
  void server.stored().then(() => printInvitation({ address: server.address, url, tables, data: flags.data }));
  await stopped;
  await server.close();
  if (stopping.signal.reason instanceof StoreError) throw explained(stopping.signal.reason, flags);
}

const HEADROOM_BYTES = 90e6;
/** The share is used only after the next collection, by which time a young server's heap may have doubled. */
const MOST_PERCENT = 250;

/**
 * Lets the heap grow by a fixed amount between full collections. V8 lets it grow by a factor, so a busy server's moves
 * would wait for a small heap every few seconds, and a large one would swell.
 */
function paceGarbageCollection(): void {
  const pace = (): void => {
    const percent = Math.ceil((100 * HEADROOM_BYTES) / getHeapStatistics().used_heap_size);
    setFlagsFromString(`--heap-growing-percent=${Math.min(percent, MOST_PERCENT)}`);
  };
  pace();
  new PerformanceObserver((list) => {
    const collections: (PerformanceEntry & { detail?: NodeGCPerformanceDetail })[] = list.getEntries();
    if (collections.some(({ detail }) => detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR)) pace();
  }).observe({ type: "gc" });
}
