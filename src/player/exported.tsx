// An exported page: who plays is chosen first, and people who share the screen pass it on.
import { type Remote, wrap } from "comlink";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LocalGame } from "../local/local-game.ts";
import { HUMAN, type Lineup } from "../local/showing.ts";
import type { Embedded } from "../local/standalone.ts";
import type { GameInfo } from "../model/game-info.ts";
import { say } from "../model/wording.ts";
import { nameOf } from "../present/scene.ts";
import { RulesText } from "../web/screen/rules.tsx";
import { IconButton } from "../web/widgets/icon.tsx";
import { TopBar } from "../web/widgets/top-bar.tsx";
import { LineupFields } from "./lineup.tsx";
import { LocalTable, useShowing } from "./local-table.tsx";
import { Mirror } from "./mirror.ts";

export function Exported({ embedded }: { embedded: Embedded }): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const [mirror] = useState(() => {
    const script = URL.createObjectURL(new Blob([embedded.worker], { type: "text/javascript" }));
    const worker = new Worker(script);
    // A site that shows the page may forbid workers.
    worker.onerror = () => setFailed(true);
    return new Mirror(wrap<LocalGame>(worker));
  });
  const showing = useShowing(mirror);
  const [isChoosing, setChoosing] = useState(true);
  const [holder, setHolder] = useState(0);
  if (hasFailed && !showing)
    return (
      <main class="page centered">
        <p role="alert">{say(undefined, "page.cannotRun")}</p>
      </main>
    );
  if (isChoosing || !showing) {
    const start = (): void => {
      setHolder(0);
      setChoosing(false);
    };
    return <Choosing embedded={embedded} local={mirror.game} last={showing?.lineup} onStart={start} />;
  }

  const { view, result } = showing.position;
  const { game } = mirror.state(view.seat);
  const people = showing.lineup.seats.flatMap((spec, at) => (spec === HUMAN ? at + 1 : []));
  if (people.length > 1 && game.hasSecrets && holder !== view.seat && !result) {
    const who = nameOf(view, view.seat);
    return (
      <main class="page centered">
        <h2>{say(game, "page.passDevice", { who })}</h2>
        <button type="button" class="primary" onClick={() => setHolder(view.seat)}>
          {say(game, "page.iAm", { who })}
        </button>
      </main>
    );
  }
  const tools = (
    <>
      {game.free && people.length > 1 && (
        <select
          aria-label={say(game, "page.playAs")}
          value={view.seat}
          onChange={({ currentTarget }) => mirror.game.view(Number(currentTarget.value))}
        >
          {people.map((seat) => (
            <option key={seat} value={seat}>
              {nameOf(view, seat)}
            </option>
          ))}
        </select>
      )}
      <IconButton icon="people" label={say(game, "page.newGame")} onClick={() => setChoosing(true)} />
    </>
  );
  const imageUrl = (path: string): string => (Object.hasOwn(embedded.assets, path) ? embedded.assets[path] : "data:,");
  return <LocalTable {...{ mirror, tools, imageUrl }} />;
}

interface ChoosingProps {
  embedded: Embedded;
  local: Remote<LocalGame>;
  last: Lineup | undefined;
  onStart(): void;
}

function Choosing({ embedded, local, last, onStart }: ChoosingProps): JSX.Element | null {
  const { source } = embedded;
  const [chosen, choose] = useState<Lineup & { game: GameInfo; bots: string[] }>();
  const [refusal, setRefusal] = useState<string>();

  async function settle(players: number | undefined, set: Lineup["set"], wanted: string[] = []): Promise<void> {
    try {
      const { game, bots } = await local.describe(source, players, set);
      const seats = game.seats.map((_, at) => wanted[at] ?? (at === 0 ? HUMAN : (bots[0] ?? HUMAN)));
      document.documentElement.lang = say(game, "common.language");
      choose({ game, bots, seats, set });
      setRefusal(undefined);
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }
  useEffect(() => void settle(last?.seats.length ?? embedded.players, last?.set ?? embedded.set, last?.seats), []);
  if (!chosen) return null;

  const { game, bots, seats, set } = chosen;
  async function start(): Promise<void> {
    const refused = await local.start({ source, seats, set });
    if (refused) setRefusal(refused);
    else onStart();
  }
  return (
    <>
      <TopBar title={game.name} notice={refusal} />
      <main class="page waiting-room">
        <section class="panel">
          {game.about && <p>{game.about}</p>}
          <LineupFields
            {...{ game, bots }}
            lineup={chosen}
            onSeat={async (seat, spec) => choose({ ...chosen, seats: seats.with(seat - 1, spec) })}
            onSettings={(players, options) => settle(players, options, seats)}
          />
          <button type="button" class="primary" onClick={start}>
            {say(game, "page.play")}
          </button>
        </section>
        <section class="panel">
          <h2>{say(game, "page.howToPlay")}</h2>
          <RulesText game={game} />
        </section>
      </main>
    </>
  );
}
