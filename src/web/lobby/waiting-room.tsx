import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../model/game-info.ts";
import type { Refusal } from "../../model/table.ts";
import { MAX_NAME } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import type { RoomState } from "../../protocol/room.ts";
import { RulesText } from "../screen/rules.tsx";
import { recall, remember } from "../widgets/memory.ts";
import { TopBar } from "../widgets/top-bar.tsx";
import { Chat } from "./chat.tsx";
import { Seats } from "./seats.tsx";
import { PlayerCount, Settings } from "./settings.tsx";
import { ShareLink } from "./share-link.tsx";

/** What the parts of the waiting room share. */
export interface RoomProps {
  table: RemoteTable;
  room: RoomState;
  game: GameInfo;
  /** Shows the refusal, if the request meets one. */
  attempt(request: Promise<Refusal>): Promise<void>;
}

export function WaitingRoom({ link, ...given }: Omit<RoomProps, "attempt"> & { link: string }): JSX.Element {
  const { table, room, game } = given;
  const seated = room.seats[room.seat - 1];
  const [name, setName] = useState(seated?.kind === "person" ? seated.name : (recall("name") ?? ""));
  const [refusal, setRefusal] = useState<Refusal>();
  const attempt = (request: Promise<Refusal>): Promise<void> => request.then(setRefusal);
  const open = room.seats.filter(({ kind }) => kind === "open").length;
  const trouble = table.status === "open" ? undefined : (table.problem ?? "The connection is lost. Trying again…");

  useEffect(() => {
    document.title = game.name;
  }, [game.name]);

  function sit(seat?: number): void {
    remember("name", name.trim());
    void attempt(table.sit(name.trim() || undefined, seat));
  }

  return (
    <>
      <TopBar title={game.name} notice={trouble ?? refusal} />
      <main class="page waiting-room">
        <div>
          <section class="panel">
            <h2>{room.seat ? `Waiting for ${open} more ${open === 1 ? "player" : "players"}` : "Take a seat"}</h2>
            <form
              class="field-row"
              onSubmit={(event) => {
                event.preventDefault();
                sit();
              }}
            >
              <input
                aria-label="Your name"
                placeholder="Your name"
                autoComplete="nickname"
                maxLength={MAX_NAME}
                value={name}
                onInput={({ currentTarget }) => setName(currentTarget.value)}
              />
              <button type="submit" class={room.seat ? "" : "primary"}>
                {room.seat ? "Rename" : "Sit down"}
              </button>
            </form>
            <PlayerCount {...given} attempt={attempt} />
            <Seats {...given} attempt={attempt} onSit={sit} />
            {room.seat > 0 && room.bots.length > 0 && !game.free && (
              <button type="button" class="primary" onClick={() => attempt(table.addBot())}>
                Start now, with {open === 1 ? "a bot" : `${open} bots`}
              </button>
            )}
            <p class="muted">The game starts as soon as every seat is taken.</p>
          </section>
          <section class="panel">
            <h2>Invite friends</h2>
            <ShareLink link={link} />
          </section>
        </div>
        <div>
          <Settings {...given} attempt={attempt} />
          <section class="panel">
            <h2>How to play</h2>
            <RulesText game={game} />
          </section>
          <div class="panel">
            <Chat table={table} />
          </div>
        </div>
      </main>
    </>
  );
}
