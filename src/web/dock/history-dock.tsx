import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { useKey } from "../picking/use-keys.ts";
import { useScene } from "../table/context.ts";
import { IconButton } from "../widgets/icon.tsx";
import { Dock } from "./dock.tsx";

interface Props {
  at: number;
  moves: number;
  isMyMove: boolean;
  /** Nothing goes back to the game. */
  onGo(moves: number | undefined): void;
}

/** The arrows step through the moves and Escape leaves, wherever the focus is. */
export function HistoryDock({ at, moves, isMyMove, onGo }: Props): JSX.Element {
  const { game } = useScene();
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), []);
  useKey((event) => {
    const goal = { ArrowLeft: at - 1, ArrowDown: at - 1, ArrowRight: at + 1, ArrowUp: at + 1, Home: 0, End: moves }[
      event.key
    ];
    if (event.key === "Escape") onGo(undefined);
    if (goal === undefined || event.shiftKey) return;
    event.preventDefault();
    onGo(Math.max(0, Math.min(moves, goal)));
  });
  return (
    <Dock
      headline={at === 0 ? say(game, "page.pastStart") : say(game, "page.pastMove", { move: at, moves })}
      remark={isMyMove ? say(game, "page.gameWaits") : undefined}
      isStacked
    >
      <IconButton icon="previous" label={say(game, "page.earlier")} disabled={at === 0} onClick={() => onGo(at - 1)} />
      <input
        ref={slider}
        type="range"
        aria-label={say(game, "page.move")}
        min={0}
        max={moves}
        value={at}
        onInput={({ currentTarget }) => onGo(currentTarget.valueAsNumber)}
      />
      <IconButton icon="next" label={say(game, "page.later")} disabled={at === moves} onClick={() => onGo(at + 1)} />
      <button type="button" class="primary" onClick={() => onGo(undefined)}>
        {say(game, "page.now")}
      </button>
    </Dock>
  );
}
