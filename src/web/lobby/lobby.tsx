import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { hashedColor } from "../../present/color.ts";
import type { Lobby } from "../../protocol/room.ts";
import { routes } from "../../protocol/routes.ts";
import { painted } from "../widgets/attributes.ts";
import { TopBar } from "../widgets/top-bar.tsx";
import { createTable, fetchLobby, ROOT } from "./server.ts";

const REFRESH = 4000;
const FEW_GAMES = 8;

export function LobbyScreen(): JSX.Element {
  const [lobby, setLobby] = useState<Lobby>();
  const [problem, setProblem] = useState<string>();
  const [company, setCompany] = useState(0);
  const complain = (error: Error): void => setProblem(error.message);

  useEffect(() => {
    const refresh = async (): Promise<void> => {
      setLobby(await fetchLobby());
      setProblem(undefined);
    };
    refresh().catch(complain);
    const timer = setInterval(() => document.hidden || refresh().catch(complain), REFRESH);
    return () => clearInterval(timer);
  }, []);

  const open = (game: string): void =>
    void createTable({ game, players: company || undefined }).then((link) => location.assign(link), complain);

  return (
    <>
      <TopBar title={say(undefined, "page.title")} notice={problem} />
      {lobby && (
        <main class="page">
          {lobby.tables.length > 0 && (
            <section>
              <h2>{say(undefined, "page.joinTable")}</h2>
              <ul class="rows">
                {lobby.tables.map((table) => (
                  <TableRow key={table.id} table={table} />
                ))}
              </ul>
            </section>
          )}
          <section>
            <h2>{say(undefined, "page.startGame")}</h2>
            <p class="muted">{say(undefined, "page.startHelp")}</p>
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

function TableRow({
  table: { id, game, status, seats, open, names },
}: {
  table: Lobby["tables"][number];
}): JSX.Element {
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
      <a class={`button ${open ? "primary" : ""}`} href={ROOT + routes.table(id)}>
        {say(undefined, open ? "page.join" : "page.watch")}
      </a>
    </li>
  );
}
