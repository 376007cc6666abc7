import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../model/table.ts";
import type { Result } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { headlineOf } from "../../present/narrator/ending.ts";
import { nameOf } from "../../present/scene.ts";
import { useScene } from "../table/context.ts";
import { Dock } from "./dock.tsx";

/** A tap that was meant for the last move must not start another game. */
const SETTLE = 1000;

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
  const { title, detail } = headlineOf(result, { game, view });
  const hasAsked = keen.includes(view.seat);
  const asking = say(game, "page.wantsRematch", { names: keen.map((seat) => nameOf(view, seat)), count: keen.length });
  const remark = refusal ?? (hasAsked ? say(game, "page.awaitingRematch") : keen.length ? asking : undefined);
  return (
    <Dock headline={<b class="verdict">{title}</b>} remark={remark ?? detail}>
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
