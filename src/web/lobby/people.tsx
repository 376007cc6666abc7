import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { exitOffers, type RoomOffer, seatOffers } from "../../protocol/room-offers.ts";
import { HouseRules } from "./house-rules.tsx";
import { Occupant } from "./seats.tsx";
import { ShareLink } from "./share-link.tsx";
import type { RoomProps } from "./waiting-room.tsx";

/** Who is at a table that has started, and what may be done about them. */
export function People({ link, onDone, ...given }: RoomProps & { link: string; onDone(): void }): JSX.Element {
  const { table, room, game, attempt } = given;
  const [doubted, doubt] = useState<string>();
  const { end, leave } = exitOffers(table);
  // None of these can be undone, so each is asked about again.
  const button = ({ label, run }: RoomOffer): JSX.Element => (
    <button
      key={label}
      type="button"
      class={label === doubted ? "primary" : "plain"}
      onClick={({ detail }) => (label !== doubted ? doubt(label) : detail < 2 && attempt(run()).then(onDone))}
    >
      {label === doubted ? say(game, "page.reallyDo", { what: label }) : label}
    </button>
  );
  return (
    <>
      <ul class="rows people">
        {room.seats.map((occupant, index) => {
          const seat = index + 1;
          return (
            <li key={seat} class={occupant.kind}>
              <Occupant {...{ game, room, seat }} />
              {seatOffers(table, seat).map(button)}
            </li>
          );
        })}
      </ul>
      <HouseRules {...given} />
      <h3>{say(game, "page.inviteWatcher")}</h3>
      <ShareLink link={link} />
      <div class="exits">{[end, leave].map((offer) => offer && button(offer))}</div>
    </>
  );
}
