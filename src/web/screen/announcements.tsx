import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Observation } from "../../model/observation.ts";
import { headlineOf } from "../../present/narrator/ending.ts";
import { cardsShown } from "../../present/narrator/entries.ts";
import { runsIn } from "../../present/runs.ts";
import { thingOf } from "../../present/things.ts";
import type { ChatLine } from "../../protocol/room.ts";
import { Piece } from "../pieces/piece.tsx";
import { Runs } from "../pieces/runs.tsx";
import { useScene } from "../table/context.ts";

const MOST_AT_ONCE = 3;
const MOST_CARDS = 8;

function isAnnounced(seen: Observation): boolean {
  if (seen.type === "reveal") return seen.text !== "" && seen.cards.some(Boolean);
  return seen.type === "end" || seen.type === "say";
}

interface Props {
  log: readonly Observation[];
  isRace: boolean;
  /** The newest line of a chat that is out of sight. */
  chatLine?: ChatLine;
}

/** What must not be missed in the log: banners, messages, cards that are shown once, and the end. Each fades by itself. */
export function Announcements({ log, isRace, chatLine }: Props): JSX.Element {
  const { game, view } = useScene();
  const read = useRef(log.length);
  const [shown, show] = useState<{ at: number; seen: Observation }[]>([]);

  useEffect(() => {
    const from = read.current;
    read.current = log.length;
    const fresh = log.slice(from).flatMap((seen, index) => (isAnnounced(seen) ? [{ at: from + index, seen }] : []));
    // Nothing may cover the cards in a race.
    if (isRace || fresh.length) show(isRace ? [] : fresh.filter(({ seen }) => !(game.free && seen.type === "reveal")));
  }, [log.length, isRace]);

  return (
    <div class="announcements" aria-hidden="true">
      {shown.slice(-MOST_AT_ONCE).map(({ at, seen }) => {
        const isBanner = seen.type === "end" || (seen.type === "say" && seen.banner);
        return (
          <div
            key={at}
            class={`announcement ${isBanner ? "banner" : seen.type} ${seen.tone ?? ""}`}
            onAnimationEnd={({ target, currentTarget }) =>
              target === currentTarget && show((all) => all.filter((other) => other.at !== at))
            }
          >
            <Runs
              runs={runsIn(game, seen.type === "end" ? headlineOf(seen.result, { game, view }).title : seen.text)}
            />
            {seen.type === "reveal" && (
              <div class="things">
                {cardsShown(log, at)
                  .slice(0, MOST_CARDS)
                  .map((face, index) => (
                    <Piece key={index} thing={face && thingOf(game, face)} />
                  ))}
              </div>
            )}
          </div>
        );
      })}
      {chatLine && (
        <div key={JSON.stringify(chatLine)} class="announcement chat-line">
          <b>{chatLine.name}</b> {chatLine.text}
        </div>
      )}
    </div>
  );
}
