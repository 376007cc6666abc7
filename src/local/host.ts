// What a session needs of a browser's worker.
import { wrap } from "comlink";
import type { Weights } from "../bots/index.ts";
import type { Game } from "../runtime/index.ts";
import type { Clock, Host } from "../session/index.ts";
import type { lesson } from "./lesson.ts";

/** A timer of no length would wait 4 ms, which is as long as a bot's slice. */
const soon = new MessageChannel();
const due: (() => void)[] = [];
soon.port1.onmessage = () => due.shift()?.();

const clock: Clock = {
  now: () => performance.now(),
  after(delay, callback) {
    let isWanted = true;
    const run = (): void => void (isWanted && callback());
    if (delay > 0) setTimeout(run, Math.min(delay, 2 ** 31 - 1));
    else soon.port2.postMessage(due.push(run));
    return () => {
      isWanted = false;
    };
  },
};

/** The build wraps all of the worker's code in this. */
declare function wholeScript(): void;
let script: string | undefined;

/** Only the latest game is taught. Until it has been, its bots search. */
let pupil: { game: Game; worker: Worker; weights?: Weights } | undefined;

function school(game: Game): Weights | undefined {
  if (pupil?.game !== game) {
    pupil?.worker.terminate();
    // This very script, which then does nothing else. A page on the disk has no address for it that a worker may use.
    script ??= URL.createObjectURL(new Blob([`(${wholeScript})()`], { type: "text/javascript" }));
    const taught: NonNullable<typeof pupil> = { game, worker: new Worker(script) };
    pupil = taught;
    void teach(taught);
  }
  return pupil.weights;
}

async function teach(taught: NonNullable<typeof pupil>): Promise<void> {
  const teacher = wrap<{ lesson: typeof lesson }>(taught.worker);
  for (let isDone = false; !isDone; ) {
    const { weights, done } = await teacher.lesson(taught.game.rules);
    [taught.weights, isDone] = [weights, done === 1];
  }
  taught.worker.terminate();
}

export const workerHost: Host = {
  clock,
  entropy: { below: (bound) => Math.floor((crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32) * bound) },
  school,
};
