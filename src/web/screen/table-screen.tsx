import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Table } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { lastTouched, sceneOf } from "../../present/scene.ts";
import type { ChatLine, SeatInfo } from "../../protocol/room.ts";
import { GameDock } from "../dock/game-dock.tsx";
import { HistoryDock } from "../dock/history-dock.tsx";
import { Pointers } from "../free/pointers.tsx";
import { Search } from "../free/search.tsx";
import { useHand } from "../free/use-hand.ts";
import { useHandKeys } from "../free/use-hand-keys.ts";
import { Flights } from "../motion/flights.tsx";
import { usePacedState } from "../motion/use-paced-state.ts";
import { useKey, useKeys } from "../picking/use-keys.ts";
import { usePicking } from "../picking/use-picking.ts";
import { type Designer, type LiveScene, SceneContext } from "../table/context.ts";
import { Felt } from "../table/felt.tsx";
import { classes } from "../widgets/attributes.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { TopBar } from "../widgets/top-bar.tsx";
import { Announcements } from "./announcements.tsx";
import { Anytime } from "./anytime.tsx";
import { Ticker } from "./log.tsx";
import { describeOption, Help } from "./rules.tsx";
import { Side } from "./side.tsx";
import { usePast, useUpsideDown } from "./use-history.ts";

interface Props {
  table: Table;
  occupants: SeatInfo[];
  imageUrl(path: string): string;
  /** What the room adds: buttons for the top bar, and its chat at the move that is shown, with the lines in it. */
  tools?: ComponentChildren;
  chat?(moves: number): ComponentChildren;
  chatLines?: readonly ChatLine[];
  /** What it puts above the dock, and whether that waits for this player. */
  bar?: ComponentChildren;
  isAsked?: boolean;
  mayUndo: boolean;
  designer?: Designer;
}

export function TableScreen(props: Props): JSX.Element {
  const { table, occupants, imageUrl, tools, chat, chatLines = [], bar, isAsked, mayUndo, designer } = props;
  const seat = table.seats[0] ?? 0;
  const { state, isKeptWaiting, skip } = usePacedState(table, seat);
  const [lookingAt, lookAt] = useState<number>();
  const [isHelpOpen, setHelpOpen] = useState(false);
  const [isSideOpen, setSideOpen] = useState(false);
  const [lastRead, setLastRead] = useState(chatLines.at(-1));

  const { game } = state;
  const past = usePast(table, seat, lookingAt);
  const isLookingBack = lookingAt !== undefined;
  const shown = useMemo(
    () => (isLookingBack ? { ...state, ...past, decision: undefined, result: undefined } : state),
    [state, past, isLookingBack],
  );
  const { log, decision, result } = shown;
  const picking = usePicking(table, shown, skip);
  const hand = useHand(table, shown, picking);
  const scene: LiveScene = {
    ...sceneOf({ game, view: picking.view }),
    ...{ picking, hand, occupants, imageUrl, designer },
    waiting: decision?.mode === "one" || decision?.mode === "all" || decision?.isWindow ? decision.seats : [],
    winners: result?.winners ?? [],
    touched: lastTouched(log),
    upsideDown: useUpsideDown(table, seat),
  };
  const isMyMove = !game.free && (isKeptWaiting || Boolean(state.decision?.actions.length));
  // Once it has come, the button keeps its place.
  const hasAnytime = useRef(false);
  hasAnytime.current ||= !game.free && Boolean(decision?.anytime?.length);
  const newest = chatLines.at(-1);
  const unread = !isSideOpen && JSON.stringify(newest) !== JSON.stringify(lastRead) ? newest : undefined;

  const toggleSide = (): void => {
    setSideOpen(!isSideOpen);
    setLastRead(newest);
  };
  const toggleHistory = (): void => lookAt(isLookingBack ? undefined : Math.max(0, state.moves - 1));
  const onSkip = isKeptWaiting && !isLookingBack ? skip : undefined;
  const skipOnFelt = (event: Event): void => {
    if (!onSkip || !(event.target instanceof Element && event.target.closest(".felt"))) return;
    event.stopPropagation();
    onSkip();
  };
  // An option that is a word is a variant of the rules, which no part of the table shows.
  const variants = game.options
    .filter(({ value }) => typeof value === "string")
    .map((one) => describeOption(game, one));

  useHandKeys(picking.picker.previous ? undefined : hand);
  useKeys(picking, !isLookingBack);
  useKey(({ key }) => {
    if (key !== "Shift" && key !== "Tab") onSkip?.();
    if (key === "?") setHelpOpen(true);
    if (key === "Escape" && isSideOpen) toggleSide();
  });
  // A hidden tab paints nothing, and would put an ordinary effect off.
  useLayoutEffect(() => {
    document.title = isMyMove || isAsked ? say(game, "page.yourMoveIn", { game: game.name }) : game.name;
  }, [isMyMove, isAsked, game.name]);

  return (
    <SceneContext.Provider value={scene}>
      <div class={classes("table-screen", { past: isLookingBack })} onClickCapture={skipOnFelt}>
        <TopBar title={game.name} subtitle={variants.join(" · ")} notice={state.notice}>
          {hasAnytime.current && (
            <Anytime actions={decision?.anytime ?? []} onPlay={(move) => table.play(seat, move)} />
          )}
          <IconButton icon="rules" label={say(game, "page.rules")} onClick={() => setHelpOpen(true)} />
          <IconButton icon="history" label={say(game, "page.history")} onClick={toggleHistory} />
          {tools}
          <IconButton
            icon={isSideOpen ? "close" : "chat"}
            label={say(game, unread ? "page.logAndNewChat" : chat ? "page.logAndChat" : "page.log")}
            class={classes("side-toggle", { unread })}
            onClick={toggleSide}
          />
        </TopBar>
        {/* The past and the present are drawn apart, so that going between them is no change to show. */}
        <Flights key={past ? "past" : "present"} log={log}>
          <Felt log={log} />
        </Flights>
        <Announcements log={state.log} isRace={decision?.within !== undefined} chatLine={unread} />
        <div class="bottom">
          {bar}
          <Ticker log={log} onOpen={toggleSide} />
          {decision?.within !== undefined && (
            <div class="countdown" key={decision.id} style={{ animationDuration: `${decision.within}ms` }} />
          )}
          {lookingAt === undefined ? (
            <GameDock table={table} state={state} onSkip={onSkip} onReview={toggleHistory} mayUndo={mayUndo} />
          ) : (
            <HistoryDock at={lookingAt} moves={state.moves} isMyMove={isMyMove} onGo={lookAt} />
          )}
        </div>
        <Side log={log} isOpen={isSideOpen} chat={chat?.(lookingAt ?? state.moves)} />
        {game.free && !isLookingBack && <Pointers table={table} />}
        {hand && <Search hand={hand} />}
        {isHelpOpen && (
          <Dialog label={say(game, "page.howToPlayGame", { game: game.name })} onClose={() => setHelpOpen(false)}>
            <Help game={game} />
          </Dialog>
        )}
      </div>
    </SceneContext.Provider>
  );
}
