import type { JSX } from "preact";
import type { Observation } from "../../model/observation.ts";
import { say } from "../../model/wording.ts";
import { seatOf } from "../../present/color.ts";
import { entriesOf, type LogEntry, type LogLine } from "../../present/narrator/entries.ts";
import { runsIn } from "../../present/runs.ts";
import { Runs } from "../pieces/runs.tsx";
import { useScene } from "../table/context.ts";
import { painted } from "../widgets/attributes.ts";
import { Feed } from "../widgets/feed.tsx";

/** Older observations are reached by stepping back through the history. */
const LATEST = 600;
/** The effects of this many of the latest entries lie open, unless they are many. */
const OPEN_ENTRIES = 6;
const MOST_OPEN_EFFECTS = 6;

export function Log({ log }: { log: readonly Observation[] }): JSX.Element {
  const { game } = useScene();
  const entries = entriesOf({ game, log }, Math.max(0, log.length - LATEST));
  const liesOpen = ({ isSetUp, effects }: LogEntry, at: number): boolean =>
    !isSetUp && effects.length <= MOST_OPEN_EFFECTS && at >= entries.length - OPEN_ENTRIES;
  return (
    <Feed label={say(game, "log.title")} empty={say(game, "log.empty")}>
      {entries.map((entry, at) =>
        entry.effects.length === 0 ? (
          <Line key={entry.at} line={entry} />
        ) : (
          <details key={entry.at} class="deed" open={liesOpen(entry, at)}>
            <Line line={entry} as="summary" />
            {entry.effects.map((effect) => (
              <Line key={effect.at} line={effect} />
            ))}
          </details>
        ),
      )}
    </Feed>
  );
}

function Line({ line, as: Tag = "p" }: { line: LogLine; as?: "p" | "summary" }): JSX.Element {
  const { game, designer } = useScene();
  const words = <Runs runs={runsIn(game, line.text)} />;
  return (
    <Tag
      onClick={designer && (() => designer.askOfLine(line.at))}
      class={`line-${line.type} ${line.tone ?? ""}`}
      style={painted(line.type === "turn" ? seatOf(game, line.seat).color : undefined)}
    >
      {designer && Tag === "p" ? (
        <button type="button" class="askable">
          {words}
        </button>
      ) : (
        words
      )}
    </Tag>
  );
}

/** The newest deeds, where there is no room for all of the log. */
export function Ticker({ log, onOpen }: { log: readonly Observation[]; onOpen(): void }): JSX.Element {
  const { game } = useScene();
  const entries = entriesOf({ game, log }, Math.max(0, log.length - LATEST / 10)).filter(({ type }) => type !== "turn");
  return (
    <button type="button" class="ticker" onClick={onOpen} title={say(game, "log.showAll")}>
      {entries.slice(-2).map(({ at, tone, text }) => (
        <span key={at} class={tone}>
          <Runs runs={runsIn(game, text)} />
        </span>
      ))}
    </button>
  );
}
