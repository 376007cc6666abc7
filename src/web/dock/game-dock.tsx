import type { JSX } from "preact";
import { parseMove } from "../../model/move.ts";
import type { SeatState, Table } from "../../model/table.ts";
import { verbatim } from "../../model/verbatim.ts";
import { listed, say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { raceCall } from "../../present/picker/picker.ts";
import { nameOf } from "../../present/scene.ts";
import { useScene } from "../table/context.ts";
import { IconButton } from "../widgets/icon.tsx";
import { Dock } from "./dock.tsx";
import { MoveDock } from "./move-dock.tsx";
import { ResultDock } from "./result-dock.tsx";
import { PauseDock, RaceDock } from "./timed-docks.tsx";

interface Props {
  table: Table;
  state: SeatState;
  /** Set while the game waits for this player, who is still being shown what led to that. */
  onSkip?(): void;
  onReview(): void;
  mayUndo: boolean;
}

/** The dock for whatever the game is waiting for. */
export function GameDock({ table, state, onSkip, onReview, mayUndo }: Props): JSX.Element {
  const { game, view, decision, result } = state;
  const { picker, tell, remark: refusal } = useScene().picking;
  const undo = mayUndo && view.seat > 0 && (
    <IconButton icon="back" label={say(game, "page.undo")} onClick={() => table.undo?.(view.seat).then(tell)} />
  );
  if (result) return <ResultDock {...{ result, onReview }} onRematch={() => table.rematch()} />;
  if (onSkip) {
    const skip = <IconButton icon="next" label={say(game, "page.skip")} onClick={onSkip} />;
    return <Dock headline={say(game, "page.yourMoveNext")} remark={say(game, "page.skipHelp")} tools={skip} />;
  }
  if (!decision) return <Dock headline="…" />;
  if (decision.mode === "pause" && decision.seats.includes(view.seat)) {
    return <PauseDock decision={decision} onProceed={() => table.proceed()} />;
  }
  if (decision.actions.length === 0 && !picker.previous) {
    const names = decision.seats.map((seat) => nameOf(view, seat));
    const waiting =
      (game.free && decision.mode === "first") || names.length === 0 ? "" : say(game, "page.waitingFor", { names });
    return (
      <Dock
        headline={waiting}
        tools={undo}
        remark={view.seat ? (refusal ?? sealedChoice(state)) : say(game, "page.watching")}
      />
    );
  }
  const call = picker.previous ? undefined : raceCall(game, decision)?.move;
  if (call !== undefined) return <RaceDock decision={decision} move={call} />;
  return <MoveDock decision={decision} canHint={table.hint !== undefined} undo={undo} />;
}

/** While others are still choosing, nothing on the table shows what this player chose. */
function sealedChoice({ game, decision, view, log }: SeatState): string | undefined {
  if (decision?.mode !== "all") return undefined;
  const since = log.slice(log.findLastIndex(({ type }) => type !== "chose") + 1);
  const mine = since.findLast((seen) => seen.type === "chose" && seen.seat === view.seat);
  const picks = mine?.type === "chose" ? parseMove(mine.move ?? "").slice(1) : [];
  return picks.length
    ? say(game, "page.youChose", {
        picks: listed(
          picks.map((pick) => verbatim(spaced(pick))),
          "comma",
        ),
      })
    : undefined;
}
