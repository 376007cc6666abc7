import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../model/table.ts";
import type { Result, View } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { nameOf, namesOf } from "../../present/scene.ts";
import { useScene } from "../table/context.ts";
import { Dock } from "./dock.tsx";

/** A tap that was meant for the last move must not start another game. */
const SETTLE = 1000;

export function verdict({ outcome, winners }: Result, view: View): string {
  const names = namesOf(view, winners);
  if (outcome === "defeat") return "Everyone loses";
  if (outcome === "unfinished") return "The game stopped unfinished";
  if (outcome === "tie") return winners.length ? `${names} tie` : "It is a draw";
  if (winners.length > 1 && winners.length === view.players.length) return "Everyone wins!";
  if (winners.length > 1) return winners.includes(view.seat) ? "Your side wins!" : `${names} win`;
  return winners[0] === view.seat ? "You win!" : `${names} wins`;
}

interface Props {
  result: Result;
  onRematch(): Promise<Refusal>;
  onReview(): void;
}

export function ResultDock({ result, onRematch, onReview }: Props): JSX.Element {
  const { game, view, occupants } = useScene();
  const [refusal, setRefusal] = useState<Refusal>();
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE);
    return () => clearTimeout(timer);
  }, []);
  const keen = occupants.flatMap((seat, index) => (seat.kind === "person" && seat.wantsRematch ? index + 1 : []));
  const hasAsked = keen.includes(view.seat);
  const asking = say(game, "page.wantsRematch", { names: keen.map((seat) => nameOf(view, seat)), count: keen.length });
  const remark = refusal ?? (hasAsked ? say(game, "page.awaitingRematch") : keen.length ? asking : undefined);
  return (
    <Dock headline={<b class="verdict">{verdict(result, view)}</b>} remark={remark}>
      {view.seat > 0 && (
        <button
          type="button"
          class="primary"
          disabled={hasAsked || !isSettled}
          onClick={() => onRematch().then(setRefusal)}
        >
          {say(game, "page.rematch")}
        </button>
      )}
      <button type="button" onClick={onReview}>
        {say(game, "page.lookBack")}
      </button>
    </Dock>
  );
}
