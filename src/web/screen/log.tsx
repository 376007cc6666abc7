import type { JSX } from "preact";
import type { Observation } from "../../model/observation.ts";
import { seatOf } from "../../present/color.ts";
import { castOf, latestLines } from "../../present/narrator/log.ts";
import { useScene } from "../table/context.ts";
import { painted } from "../widgets/attributes.ts";
import { Feed } from "../widgets/feed.tsx";

/** Older lines are reached by stepping back through the history. */
const MOST_LINES = 300;

export function Log({ log }: { log: readonly Observation[] }): JSX.Element {
  const { game, view } = useScene();
  return (
    <Feed label="Log" empty="Nothing has happened yet.">
      {latestLines(log, MOST_LINES, castOf({ game, view })).map((seen) => (
        <p
          key={seen.at}
          class={`line-${seen.type} ${seen.tone ?? ""}`}
          style={painted(seen.type === "turn" ? seatOf(game, seen.seat).color : undefined)}
        >
          {seen.text}
        </p>
      ))}
    </Feed>
  );
}

/** The newest lines of the log, where there is no room for all of it. */
export function Ticker({ log, onOpen }: { log: readonly Observation[]; onOpen(): void }): JSX.Element {
  const lines = latestLines(log, 10, castOf(useScene())).filter(({ type }) => type !== "turn");
  return (
    <button type="button" class="ticker" onClick={onOpen} aria-label="Show the whole log">
      {lines.slice(-2).map((seen) => (
        <span key={seen.at} class={seen.tone}>
          {seen.text}
        </span>
      ))}
    </button>
  );
}
