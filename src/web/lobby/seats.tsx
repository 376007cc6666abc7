import type { JSX } from "preact";
import type { GameInfo } from "../../model/game-info.ts";
import { labelOf } from "../../model/presentation.ts";
import { botLabel, say } from "../../model/wording.ts";
import type { RoomState } from "../../protocol/room.ts";
import { Avatar } from "../widgets/avatar.tsx";
import type { RoomProps } from "./waiting-room.tsx";

/** The host and anyone with a seat may arrange the table, and anyone at all while nobody has one. */
export function mayArrange({ seat, seats, host }: RoomState): boolean {
  return seat > 0 || !!host?.isYou || seats.every(({ kind }) => kind !== "person");
}

interface Props extends RoomProps {
  /** The one that is added. */
  bot: string | undefined;
  onSit(seat: number): void;
}

export function Seats({ table, room, game, attempt, bot, onSit }: Props): JSX.Element {
  return (
    <ul class="rows">
      {room.seats.map((occupant, index) => {
        const seat = index + 1;
        const isMine = seat === room.seat;
        return (
          <li key={seat} class={occupant.kind}>
            <Occupant {...{ game, room, seat }} />
            {occupant.kind === "open" && (
              <button
                type="button"
                class="plain"
                aria-label={say(game, "page.sitInSeat", { seat })}
                onClick={() => onSit(seat)}
              >
                {say(game, "page.sitHere")}
              </button>
            )}
            {occupant.kind === "open" && mayArrange(room) && !game.free && (
              <button
                type="button"
                class="plain"
                aria-label={say(game, "page.addBotToSeat", { seat })}
                onClick={() => attempt(table.addBot(seat, bot))}
              >
                {say(game, "page.addBot")}
              </button>
            )}
            {(isMine ||
              (occupant.kind === "bot" ? mayArrange(room) : occupant.kind === "person" && room.host?.isYou)) && (
              <button
                type="button"
                class="plain"
                onClick={() =>
                  attempt(isMine ? table.stand() : occupant.kind === "bot" ? table.removeBot(seat) : table.vacate(seat))
                }
              >
                {say(game, isMine ? "page.leave" : "page.remove")}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Who has a seat, and what there is to say of them. */
export function Occupant({ game, room, seat }: { game: GameInfo; room: RoomState; seat: number }): JSX.Element {
  const [occupant, role = ""] = [room.seats[seat - 1], game.seats[seat - 1]];
  const name = occupant.kind === "open" ? "" : occupant.name;
  const notes = [
    role !== name && labelOf(game.presentation, role),
    seat === room.seat && say(game, "page.you"),
    seat === room.host?.seat && say(game, "page.host"),
    occupant.kind === "bot" && say(game, "page.botKind", { bot: botLabel(game, occupant.bot) }),
    occupant.kind === "person" && !occupant.connected && say(game, "page.away"),
  ];
  return (
    <>
      <Avatar game={game} seat={seat} name={name} />
      <span class="grow">
        <bdi>{name || say(game, "page.openSeat")}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}
