import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../model/table.ts";
import { lastTouched, sceneOf } from "../../present/scene.ts";
import type { ChatLine, SeatInfo } from "../../protocol/room.ts";
import { GameDock } from "../dock/game-dock.tsx";
import { HistoryDock } from "../dock/history-dock.tsx";
import { Flights } from "../motion/flights.tsx";
import { usePacedState } from "../motion/use-paced-state.ts";
import { useKey, useKeys } from "../picking/use-keys.ts";
import { usePicking } from "../picking/use-picking.ts";
import { type LiveScene, SceneContext } from "../table/context.ts";
import { Felt } from "../table/felt.tsx";
import { classes } from "../widgets/attributes.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { TopBar } from "../widgets/top-bar.tsx";
import { Announcements } from "./announcements.tsx";
import { Log, Ticker } from "./log.tsx";
import { Help } from "./rules.tsx";
import { usePast, useUpsideDown } from "./use-history.ts";

interface Props {
  table: Table;
  occupants: SeatInfo[];
  imageUrl(path: string): string;
  /** What the room adds: buttons for the top bar, and its chat with the lines in it. */
  tools: ComponentChildren;
  chat: ComponentChildren;
  chatLines: readonly ChatLine[];
}

export function TableScreen({ table, occupants, imageUrl, tools, chat, chatLines }: Props): JSX.Element {
  const seat = table.seats[0] ?? 0;
  const state = usePacedState(table, seat);
  const [lookingAt, lookAt] = useState<number>();
  const [isHelpOpen, setHelpOpen] = useState(false);
  const [isSideOpen, setSideOpen] = useState(false);
  const [lastRead, setLastRead] = useState(chatLines.at(-1));

  const { game } = state;
  const { view, log } = usePast(table, seat, lookingAt) ?? state;
  const { decision, result } = lookingAt === undefined ? state : {};
  const picking = usePicking(table, seat, game, decision);
  const scene: LiveScene = {
    ...sceneOf({ game, view }),
    ...{ picking, occupants, imageUrl },
    waiting: decision?.mode === "one" || decision?.mode === "all" ? decision.seats : [],
    winners: result?.winners ?? [],
    touched: lastTouched(log),
    upsideDown: useUpsideDown(table, seat),
  };
  const isMyMove = !game.free && Boolean(state.decision?.actions.length);
  const newest = chatLines.at(-1);
  const unread = !isSideOpen && JSON.stringify(newest) !== JSON.stringify(lastRead) ? newest : undefined;

  const toggleSide = (): void => {
    setSideOpen(!isSideOpen);
    setLastRead(newest);
  };
  const toggleHistory = (): void => lookAt(lookingAt === undefined ? Math.max(0, state.moves - 1) : undefined);
  useKeys(picking);
  useKey(({ key }) => {
    if (key === "?") setHelpOpen(true);
    if (key === "Escape" && isSideOpen) toggleSide();
  });
  useEffect(() => {
    document.title = isMyMove ? `Your move · ${game.name}` : game.name;
  }, [isMyMove, game.name]);

  return (
    <SceneContext.Provider value={scene}>
      <div class={classes("table-screen", { past: lookingAt !== undefined })}>
        <TopBar title={game.name} notice={state.notice}>
          <IconButton icon="rules" label="Rules" onClick={() => setHelpOpen(true)} />
          <IconButton icon="history" label="History" onClick={toggleHistory} />
          {tools}
          <IconButton
            icon={isSideOpen ? "close" : "chat"}
            label={unread ? "Log and chat, with new messages" : "Log and chat"}
            class={classes("side-toggle", { unread })}
            onClick={toggleSide}
          />
        </TopBar>
        <Flights log={log}>
          <Felt log={log} />
        </Flights>
        <Announcements log={state.log} isRace={decision?.within !== undefined} chatLine={unread} />
        <div class="bottom">
          <Ticker log={log} onOpen={toggleSide} />
          {decision?.within !== undefined && (
            <div class="countdown" key={decision.id} style={{ animationDuration: `${decision.within}ms` }} />
          )}
          {lookingAt === undefined ? (
            <GameDock table={table} state={state} onReview={toggleHistory} />
          ) : (
            <HistoryDock at={lookingAt} moves={state.moves} isMyMove={isMyMove} onGo={lookAt} />
          )}
        </div>
        <aside class={classes("side", { open: isSideOpen })}>
          <h2>Log</h2>
          <Log log={log} />
          {chat}
        </aside>
        {isHelpOpen && (
          <Dialog label={`How to play ${game.name}`} onClose={() => setHelpOpen(false)}>
            <Help game={game} />
          </Dialog>
        )}
      </div>
    </SceneContext.Provider>
  );
}
