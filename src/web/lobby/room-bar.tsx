import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { MOST_STARS } from "../../protocol/messages.ts";
import { exitOffers, pollOffers, type RoomOffer, seatOffers } from "../../protocol/room-offers.ts";
import { classes } from "../widgets/attributes.ts";
import { recall, remember } from "../widgets/memory.ts";
import { timeText } from "./house-rules.tsx";
import { NameInput } from "./name-input.tsx";
import type { RoomProps } from "./waiting-room.tsx";

/** A turn's last seconds are shown in another colour. */
const HURRY = 10;

/** The one thing about the people at a table that most needs an answer or a glance. */
export function RoomBar(props: RoomProps): JSX.Element | null {
  const { table, room, game, attempt } = props;
  const buttons = (offers: RoomOffer[]): JSX.Element[] =>
    offers.map(({ label, run }, at) => (
      <button
        key={label}
        type="button"
        class={at === 0 && offers.length > 1 ? "primary" : ""}
        onClick={() => attempt(run())}
      >
        {label}
      </button>
    ));
  const poll = pollOffers(table);
  if (poll) return <Bar text={poll.question}>{buttons(poll.offers)}</Bar>;
  if (room.vacancies) return <Vacancy {...props} />;
  if (room.status === "over") return room.seat && room.keeping ? <Rating {...props} /> : null;

  const { view, decision } = table.state();
  const missed = decision?.seats.find((seat) => {
    const taken = room.seats[seat - 1];
    return room.seat && !game.free && (taken.kind === "open" || (taken.kind === "person" && taken.isGone));
  });
  if (!missed) return room.timeLeft?.some((left) => left !== null) ? <Clocks {...props} /> : null;
  const who = { typed: view.players[missed - 1].name };
  const text = say(game, room.seats[missed - 1].kind === "open" ? "page.seatIsOpen" : "page.isGone", { who });
  return <Bar text={text}>{buttons([...seatOffers(table, missed), ...[exitOffers(table).end ?? []].flat()])}</Bar>;
}

function Bar({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="room-bar">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

function Vacancy({ table, room, game, attempt }: RoomProps): JSX.Element {
  const [name, setName] = useState(recall("name") ?? "");
  const isOwn = room.vacancies?.some((seat) => room.seats[seat - 1].kind === "bot");
  function sit(event: Event): void {
    event.preventDefault();
    if (!isOwn) remember("name", name.trim());
    void attempt(table.sit(name.trim() || undefined));
  }
  return (
    <Bar text={say(game, isOwn ? "page.botHasYourSeat" : "page.seatToTake")}>
      <form class="field-row" onSubmit={sit}>
        {!isOwn && <NameInput {...{ name, setName }} />}
        <button type="submit" class="primary">
          {say(game, "page.sitDown")}
        </button>
      </form>
    </Bar>
  );
}

function Rating({ table, room: { rating = 0 }, game, attempt }: RoomProps): JSX.Element {
  return (
    <Bar text={say(game, rating ? "page.rated" : "page.rateIt")}>
      <span class="stars">
        {Array.from({ length: MOST_STARS }, (_, at) => (
          <button
            key={at}
            type="button"
            aria-label={say(game, "page.stars", { count: at + 1 })}
            aria-pressed={at + 1 === rating}
            onClick={() => attempt(table.rate(at + 1))}
          >
            {at < rating ? "★" : "☆"}
          </button>
        ))}
      </span>
    </Bar>
  );
}

function Clocks({ table, room }: RoomProps): JSX.Element {
  const heardAt = useMemo(() => performance.now(), [room]);
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="clocks" role="timer">
      {room.timeLeft?.map((left, index) => {
        const seconds = Math.max(0, Math.ceil(((left ?? 0) - performance.now() + heardAt) / 1000));
        return (
          left !== null && (
            <span key={index} class={classes("clock", { bad: seconds <= HURRY })}>
              <bdi>{table.state().view.players[index].name}</bdi> <b>{timeText(seconds)}</b>
            </span>
          )
        );
      })}
    </div>
  );
}
