import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameInfo } from "../../model/game-info.ts";
import type { Refusal } from "../../model/table.ts";
import { botLabel, say } from "../../model/wording.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import type { RoomState } from "../../protocol/room.ts";
import { RulesText } from "../screen/rules.tsx";
import { Field } from "../widgets/field.tsx";
import { recall, remember } from "../widgets/memory.ts";
import { TopBar } from "../widgets/top-bar.tsx";
import { Chat } from "./chat.tsx";
import { HouseRules } from "./house-rules.tsx";
import { KeepingNote } from "./keeping.tsx";
import { NameInput } from "./name-input.tsx";
import { mayArrange, Seats } from "./seats.tsx";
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
  const [chosenBot, chooseBot] = useState<string>();
  const bot = room.bots.find((one) => one === chosenBot) ?? room.bots[0];
  const botLabels = room.bots.map((one) => botLabel(game, one));
  const isUnseatedHost = room.host?.isYou && !room.seat;
  const open = room.seats.filter(({ kind }) => kind === "open").length;
  const trouble = table.status === "open" ? undefined : (table.problem ?? say(game, "page.reconnecting"));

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
            <h2>{room.seat ? say(game, "page.waitingForMore", { count: open }) : say(game, "page.takeSeat")}</h2>
            <form
              class="field-row"
              onSubmit={(event) => {
                event.preventDefault();
                sit();
              }}
            >
              <NameInput {...{ name, setName }} />
              <button type="submit" class={room.seat ? "" : "primary"}>
                {say(game, room.seat ? "page.rename" : "page.sitDown")}
              </button>
            </form>
            {isUnseatedHost && room.host?.keepsSeat && (
              <p class="setting">
                <span class="grow muted">{say(game, "page.seatKept")}</span>
                <button type="button" class="plain" onClick={() => attempt(table.keepSeat(false))}>
                  {say(game, "page.justWatch")}
                </button>
              </p>
            )}
            <PlayerCount {...given} attempt={attempt} />
            <Seats {...given} attempt={attempt} bot={bot} onSit={sit} />
            {bot !== undefined && mayArrange(room) && (
              <Field
                game={game}
                option={{ name: say(game, "page.botLevel"), value: botLabel(game, bot), choices: botLabels }}
                onSet={async (label) => chooseBot(room.bots[botLabels.indexOf(String(label))])}
              />
            )}
            {room.seat > 0 && room.bots.length > 0 && !game.free && (
              <button type="button" class="primary" onClick={() => attempt(table.addBot(undefined, bot))}>
                {say(game, "page.startWithBots", { count: open })}
              </button>
            )}
            <p class="muted">{say(game, "page.startsWhenFull")}</p>
            <KeepingNote keeping={room.keeping} />
          </section>
          <section class="panel">
            <h2>{say(game, "page.inviteFriends")}</h2>
            <ShareLink link={link} onShare={() => isUnseatedHost && table.keepSeat(true)} />
          </section>
        </div>
        <div>
          <Settings {...given} attempt={attempt}>
            <HouseRules {...given} attempt={attempt} />
          </Settings>
          <section class="panel">
            <h2>{say(game, "page.howToPlay")}</h2>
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
