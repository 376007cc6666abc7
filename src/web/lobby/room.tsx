import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Refusal } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { routes } from "../../protocol/routes.ts";
import { TableScreen } from "../screen/table-screen.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { SpeakerContext } from "../widgets/speaker.ts";
import { TopBar } from "../widgets/top-bar.tsx";
import { Chat } from "./chat.tsx";
import { People } from "./people.tsx";
import { RoomBar } from "./room-bar.tsx";
import { ROOT } from "./server.ts";
import { WaitingRoom } from "./waiting-room.tsx";

/** One online table, from the first connection to the last rematch. */
export function RoomScreen({ id, table }: { id: string; table: RemoteTable }): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [isPeopleOpen, setPeopleOpen] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  useLayoutEffect(() => table.subscribe(redraw), [table]);

  const { room, game } = table;
  const language = say(game, "common.language");
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  const link = ROOT + routes.table(id);
  if (!room || !game) {
    return (
      <>
        <TopBar title={say(game, "page.title")} />
        <main class="page centered">
          <h2 aria-live="polite">{table.problem ?? say(game, "page.findingTable")}</h2>
          {table.status === "closed" && (
            <a class="button primary" href={`${ROOT}/`}>
              {say(game, "page.seeAllGames")}
            </a>
          )}
        </main>
      </>
    );
  }
  if (!table.started) {
    return (
      <SpeakerContext.Provider value={game}>
        <WaitingRoom {...{ table, room, game, link }} />
      </SpeakerContext.Provider>
    );
  }
  const attempt = (request: Promise<Refusal>): Promise<void> => request.then(setRefusal);
  const given = { table, room, game, attempt };
  return (
    <SpeakerContext.Provider value={game}>
      <TableScreen
        key={`${room.match} ${room.seat}`}
        table={table}
        occupants={room.seats}
        imageUrl={(path) => ROOT + routes.image(id, path, room.edition)}
        tools={<IconButton icon="people" label={say(game, "page.people")} onClick={() => setPeopleOpen(true)} />}
        chat={(moves) => <Chat table={table} moves={moves} />}
        chatLines={table.chat}
        bar={<RoomBar {...given} />}
        isAsked={room.poll?.awaited.includes(room.seat) ?? false}
        mayUndo={game.free || (room.rules?.undo ?? false)}
      />
      {isPeopleOpen && (
        <Dialog label={say(game, "page.players")} onClose={() => setPeopleOpen(false)}>
          <People {...given} link={link} onDone={() => setPeopleOpen(false)} />
        </Dialog>
      )}
      {refusal && (
        <Dialog label={refusal} onClose={() => setRefusal(undefined)}>
          {null}
        </Dialog>
      )}
    </SpeakerContext.Provider>
  );
}
