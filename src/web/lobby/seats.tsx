import type { JSX } from "preact";
import { spaced } from "../../model/words.ts";
import type { RoomState } from "../../protocol/room.ts";
import { Avatar } from "../widgets/avatar.tsx";
import type { RoomProps } from "./waiting-room.tsx";

/** Anyone with a seat may arrange the table, and anyone at all while nobody has one. */
export function mayArrange({ seat, seats }: RoomState): boolean {
  return seat > 0 || seats.every(({ kind }) => kind !== "person");
}

export function Seats({ table, room, game, attempt, onSit }: RoomProps & { onSit(seat: number): void }): JSX.Element {
  return (
    <ul class="rows">
      {room.seats.map((occupant, index) => {
        const seat = index + 1;
        const isMine = seat === room.seat;
        const name = occupant.kind === "open" ? "" : occupant.name;
        const notes = [
          game.seats[index] !== name && spaced(game.seats[index] ?? ""),
          isMine && "you",
          occupant.kind === "bot" && `${occupant.bot} bot`,
          occupant.kind === "person" && !occupant.connected && "away",
        ];
        return (
          <li key={seat} class={occupant.kind}>
            <Avatar game={game} seat={seat} name={name} />
            <span class="grow">
              <bdi>{name || "Open seat"}</bdi>
              <small>{notes.filter(Boolean).join(" · ")}</small>
            </span>
            {occupant.kind === "open" && (
              <button type="button" class="plain" aria-label={`Sit in seat ${seat}`} onClick={() => onSit(seat)}>
                Sit here
              </button>
            )}
            {occupant.kind === "open" && mayArrange(room) && !game.free && (
              <select
                aria-label={`Bot for seat ${seat}`}
                value=""
                onChange={({ currentTarget }) => attempt(table.addBot(seat, currentTarget.value))}
              >
                <option value="">Add a bot</option>
                {room.bots.map((bot) => (
                  <option key={bot} value={bot}>
                    {spaced(bot)}
                  </option>
                ))}
              </select>
            )}
            {(isMine || (occupant.kind === "bot" && mayArrange(room))) && (
              <button
                type="button"
                class="plain"
                onClick={() => attempt(isMine ? table.stand() : table.removeBot(seat))}
              >
                {isMine ? "Leave" : "Remove"}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
