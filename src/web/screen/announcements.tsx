import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Observation } from "../../model/observation.ts";
import { say } from "../../model/wording.ts";
import { headlineOf } from "../../present/narrator/ending.ts";
import { cardsShown } from "../../present/narrator/entries.ts";
import { runsIn } from "../../present/runs.ts";
import type { Scene } from "../../present/scene.ts";
import { thingOf } from "../../present/things.ts";
import type { ChatLine } from "../../protocol/room.ts";
import { Piece } from "../pieces/piece.tsx";
import { Runs } from "../pieces/runs.tsx";
import { type Designer, useScene } from "../table/context.ts";

const MOST_AT_ONCE = 2;
const MOST_CARDS = 8;

/** Cards that are turned up need no announcing while they lie in sight. */
function isAnnounced({ game, places, designer }: Scene & { designer?: Designer }, seen: Observation): boolean {
  // A designer knows: they are typing.
  if (designer && seen.text === say(game, "log.rulesChanged")) return false;
  if (seen.type !== "reveal") return seen.type === "end" || seen.type === "say";
  const place = places.get(seen.place);
  const isDrawn = place && !("cells" in place && (place.layout === "pile" || place.isTucked));
  const isInSight = isDrawn && seen.cards.every((face) => place.cards.some((card) => card?.name === face?.name));
  return seen.text !== "" && seen.cards.some(Boolean) && !(seen.turnedUp && isInSight);
}

/** At a free table: what a hand does in the open, and what this player has turned up or looked at. */
function isPlainToSee(log: readonly Observation[], at: number, seat: number): boolean {
  const [seen, deed] = [log[at], log.findLast(({ type }, index) => index < at && type === "chose")];
  if (deed?.type !== "chose") return false;
  return seen.type === "reveal"
    ? seen.turnedUp || deed.seat === seat
    : /^(table_)?(put|lay|rotate|overturn|mark)$/.test(deed.name);
}

interface Props {
  log: readonly Observation[];
  isRace: boolean;
  /** The newest line of a chat that is out of sight. */
  chatLine?: ChatLine;
}

/** What must not be missed in the log: banners, messages, cards that are shown once, and the end. Each fades by itself. */
export function Announcements({ log, isRace, chatLine }: Props): JSX.Element {
  const scene = useScene();
  const { game, view } = scene;
  const read = useRef(log.length);
  const [shown, show] = useState<{ at: number; seen: Observation }[]>([]);

  useEffect(() => {
    const from = read.current;
    read.current = log.length;
    const fresh = log
      .slice(from)
      .map((seen, index) => ({ at: from + index, seen }))
      .filter(({ at, seen }) => isAnnounced(scene, seen) && !(game.free && isPlainToSee(log, at, view.seat)));
    // Nothing may cover the cards in a race.
    if (isRace || fresh.length) show(isRace ? [] : fresh);
  }, [log.length, isRace]);

  const remarks = shown.filter(({ seen }) => seen.type === "say" && !seen.banner);
  return (
    <div class="announcements" aria-hidden="true">
      {remarks.length > 0 && (
        <div
          key={remarks[0].at}
          class="announcement say"
          onAnimationEnd={() => show((all) => all.filter((one) => !remarks.includes(one)))}
        >
          {remarks.slice(-MOST_AT_ONCE).map(({ at, seen }) => (
            <p key={at} class={seen.tone}>
              <Runs runs={runsIn(game, seen.text)} />
            </p>
          ))}
        </div>
      )}
      {shown
        .filter((one) => !remarks.includes(one))
        .slice(-MOST_AT_ONCE)
        .map(({ at, seen }) => {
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
          {!chatLine.isNotice && <b>{chatLine.name}</b>} {chatLine.text}
        </div>
      )}
    </div>
  );
}
