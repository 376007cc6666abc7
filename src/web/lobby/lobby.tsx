import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { hashedColor } from "../../present/color.ts";
import type { Lobby, OwnTables, TableListing } from "../../protocol/room.ts";
import { routes } from "../../protocol/routes.ts";
import { painted } from "../widgets/attributes.ts";
import { TopBar } from "../widgets/top-bar.tsx";
import { KeepingNote } from "./keeping.tsx";
import { createTable, fetchLobby, fetchOwnTables, ROOT } from "./server.ts";

const REFRESH = 4000;
const FEW_GAMES = 8;

export function LobbyScreen(): JSX.Element {
  const [lobby, setLobby] = useState<Lobby>();
  const [problem, setProblem] = useState<string>();
  const [own, setOwn] = useState<OwnTables["tables"]>([]);
  const isOpening = useRef(false);
  const [company, setCompany] = useState(0);
  const complain = (error: Error): void => setProblem(error.message);

  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const [all, { tables }] = await Promise.all([fetchLobby(), fetchOwnTables()]);
      setLobby({ ...all, games: all.games.toSorted((one, other) => one.name.localeCompare(other.name)) });
      setOwn(tables);
      setProblem(undefined);
    };
    refresh().catch(complain);
    const timer = setInterval(() => document.hidden || refresh().catch(complain), REFRESH);
    return () => clearInterval(timer);
  }, []);

  /** The second click of a double one opens no other table. */
  async function open(game: string): Promise<void> {
    if (isOpening.current) return;
    isOpening.current = true;
    const ready = (): void => {
      isOpening.current = false;
    };
    addEventListener("pagehide", ready, { once: true });
    try {
      location.assign(await createTable({ game, players: company || undefined }));
    } catch (error) {
      ready();
      complain(error as Error);
    }
  }

  const others = lobby?.tables.filter(({ id }) => !own.some((mine) => mine.id === id)) ?? [];

  return (
    <>
      <TopBar title={say(undefined, "page.title")} notice={problem} />
      {lobby && (
        <main class="page">
          <Tables title={say(undefined, "page.yourTables")} tables={own} />
          <Tables title={say(undefined, "page.joinTable")} tables={others} />
          <section>
            <h2>{say(undefined, "page.startGame")}</h2>
            <p class="muted">{say(undefined, "page.startHelp")}</p>
            <KeepingNote keeping={lobby.keeping} />
            {lobby.games.length > FEW_GAMES && <CompanyFilter chosen={company} onChoose={setCompany} />}
            <div class="shelf">
              {lobby.games
                .filter(({ players }) => !company || (players.min <= company && company <= players.max))
                .map(({ id, name, about, players: { min, max } }) => (
                  <button
                    key={id}
                    type="button"
                    class="box"
                    style={painted(hashedColor(name))}
                    onClick={() => open(id)}
                  >
                    <b>{name}</b>
                    <span>{about}</span>
                    <small>
                      {min === max
                        ? say(undefined, "page.playerCount", { count: min })
                        : say(undefined, "page.playerRange", { least: min, most: max })}
                    </small>
                  </button>
                ))}
            </div>
          </section>
        </main>
      )}
    </>
  );
}

function CompanyFilter({ chosen, onChoose }: { chosen: number; onChoose(players: number): void }): JSX.Element {
  return (
    <fieldset class="company" aria-label={say(undefined, "page.players")}>
      <span class="muted">{say(undefined, "page.players")}</span>
      {[0, 1, 2, 3, 4, 5, 6].map((players) => (
        <button key={players} type="button" aria-pressed={players === chosen} onClick={() => onChoose(players)}>
          {players || say(undefined, "page.anyPlayers")}
        </button>
      ))}
    </fieldset>
  );
}

/** Only a table of one's own says whose move it is. */
type Listed = TableListing & { isYourMove?: boolean };

function Tables({ title, tables }: { title: string; tables: Listed[] }): JSX.Element | null {
  return tables.length === 0 ? null : (
    <section>
      <h2>{title}</h2>
      <ul class="rows">
        {tables.map((table) => (
          <TableRow key={table.id} table={table} />
        ))}
      </ul>
    </section>
  );
}

function TableRow({ table: { id, game, status, seats, open, names, isYourMove } }: { table: Listed }): JSX.Element {
  const state = {
    waiting: say(undefined, "page.seatsOpen", { open, seats }),
    playing: say(undefined, "page.underWay"),
    over: say(undefined, "page.finished"),
  }[status];
  return (
    <li>
      <span class="grow">
        <b>{game}</b>
        <small>{[state, names.join(", ")].filter(Boolean).join(" · ")}</small>
      </span>
      {isYourMove && <span class="your-move">{say(undefined, "page.yourMove")}</span>}
      <a class={`button ${(isYourMove ?? open) ? "primary" : ""}`} href={ROOT + routes.table(id)}>
        {say(undefined, isYourMove !== undefined ? "page.goBack" : open ? "page.join" : "page.watch")}
      </a>
    </li>
  );
}
