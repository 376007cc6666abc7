import { render } from "preact";
import { LobbyScreen } from "./lobby/lobby.tsx";
import { RoomScreen } from "./lobby/room.tsx";
import { connect, ROOT, TABLE_ID } from "./lobby/server.ts";
import { HomeContext } from "./widgets/top-bar.tsx";

const screen = TABLE_ID ? <RoomScreen id={TABLE_ID} table={connect(TABLE_ID)} /> : <LobbyScreen />;
render(<HomeContext.Provider value={ROOT}>{screen}</HomeContext.Provider>, document.body);
