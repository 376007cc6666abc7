import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Decision } from "../../model/decision.ts";
import { spaced } from "../../model/words.ts";
import { useKey } from "../picking/use-keys.ts";
import { useScene } from "../table/context.ts";
import { Dock } from "./dock.tsx";

/** Nobody reacts faster. A press that comes sooner was meant for what was on the screen before. */
const QUICKEST = 120;

/** One large button, which Space or Enter also presses. Give it a `key`, so that each decision has its own. */
function BigButton({ label, onPress }: { label: string; onPress(): void }): JSX.Element {
  const shownAt = useMemo(() => performance.now(), []);
  const press = ({ timeStamp }: Event): void => {
    if (timeStamp - shownAt >= QUICKEST) onPress();
  };
  useKey((event) => {
    const isElsewhere = event.target instanceof Element && event.target.matches("button:not(.big), a");
    if ((event.key !== " " && event.key !== "Enter") || isElsewhere) return;
    event.preventDefault();
    if (!event.repeat) press(event);
  });
  return (
    <button type="button" class="primary big" aria-label={label} aria-keyshortcuts="Space" onClick={press}>
      {label} <kbd>Space</kbd>
    </button>
  );
}

export function PauseDock({ decision, onProceed }: { decision: Decision; onProceed(): void }): JSX.Element {
  return (
    <Dock headline="Ready when you are" isMine>
      <BigButton key={decision.id} label={decision.prompt ?? "Continue"} onPress={onProceed} />
    </Dock>
  );
}

/** A race with one thing to call. One that offers more is asked like any move, under the same countdown. */
export function RaceDock({ decision, move }: { decision: Decision; move: string }): JSX.Element {
  const { picking } = useScene();
  return (
    <Dock headline={decision.prompt ?? "The first to call gets it"} remark={picking.remark} isMine>
      <BigButton key={decision.id} label={`${spaced(move)}!`} onPress={() => picking.play(move)} />
    </Dock>
  );
}
