import type { JSX } from "preact";
import type { Observation } from "../../model/observation.ts";
import { seatOf } from "../../present/color.ts";
import { useScene } from "../table/context.ts";
import { painted } from "../widgets/attributes.ts";
import { Feed } from "../widgets/feed.tsx";

/** Older lines are reached by stepping back through the history. */
const MOST_LINES = 300;

interface Line {
  seen: Observation;
  at: number;
  text: string;
}

export function Log({ log }: { log: readonly Observation[] }): JSX.Element {
  const { game } = useScene();
  return (
    <Feed label="Log" empty="Nothing has happened yet.">
      {lastLines(log, MOST_LINES).map(({ seen, at, text }) => (
        <p
          key={at}
          class={`line-${seen.type} ${seen.tone ?? ""}`}
          style={painted(seen.type === "turn" ? seatOf(game, seen.seat).color : undefined)}
        >
          {text}
        </p>
      ))}
    </Feed>
  );
}

/** The newest lines of the log, where there is no room for all of it. */
export function Ticker({ log, onOpen }: { log: readonly Observation[]; onOpen(): void }): JSX.Element {
  const lines = lastLines(log, 10).filter(({ seen }) => seen.type !== "turn");
  return (
    <button type="button" class="ticker" onClick={onOpen} aria-label="Show the whole log">
      {lines.slice(-2).map(({ seen, at, text }) => (
        <span key={at} class={seen.tone}>
          {text}
        </span>
      ))}
    </button>
  );
}

/** A run of like lines, such as each copy of a card paying out, is its last line and a count. */
function lastLines(log: readonly Observation[], count: number): Line[] {
  const runs: { seen: Observation; at: number; times: number }[] = [];
  for (let at = log.length - 1; at >= 0 && runs.length <= count; at--) {
    const [seen, run] = [log[at], runs.at(-1)];
    if (!seen?.text) continue;
    if (run && gist(run.seen) === gist(seen)) run.times++;
    else runs.push({ seen, at, times: 1 });
  }
  return runs
    .reverse()
    .map(({ seen, at, times }) => ({ seen, at, text: times > 1 ? `${seen.text} × ${times}` : seen.text }));
}

function gist(seen: Observation): string {
  if (seen.type !== "value" || !seen.cause || seen.card || typeof seen.from !== "number" || typeof seen.to !== "number")
    return seen.text;
  return JSON.stringify([seen.cause, seen.name, seen.holder, seen.to - seen.from]);
}
