import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Decision } from "../../model/decision.ts";
import { say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { useKey } from "../picking/use-keys.ts";
import { useScene } from "../table/context.ts";
import { Words } from "../widgets/words.tsx";
import { Dock } from "./dock.tsx";

/** Nobody reacts faster. A press that comes sooner was meant for what was on the screen before. */
const QUICKEST = 120;

/** A press that follows another this soon is the second half of a double tap. */
const DOUBLE_TAP = 450;
/** When a large button was last pressed. The next one takes its place, under the same finger. */
let pressedAt = Number.NEGATIVE_INFINITY;

/** One large button, which Space or Enter also presses. Give it a `key`, so that each decision has its own. */
function BigButton({ label, onPress }: { label: string; onPress(): void }): JSX.Element {
  const { game } = useScene();
  const shownAt = useMemo(() => performance.now(), []);
  const press = ({ timeStamp }: Event): void => {
    if (timeStamp - shownAt < QUICKEST || timeStamp - pressedAt < DOUBLE_TAP) return;
    pressedAt = timeStamp;
    onPress();
  };
  useKey((event) => {
    const isElsewhere = event.target instanceof Element && event.target.matches("button:not(.big), a");
    if ((event.key !== " " && event.key !== "Enter") || isElsewhere) return;
    event.preventDefault();
    if (!event.repeat) press(event);
  });
  return (
    <button type="button" class="primary big" aria-keyshortcuts="Space" onClick={press}>
      <Words>{label}</Words> <kbd data-key={say(game, "page.spaceKey")} />
    </button>
  );
}

export function PauseDock({ decision, onProceed }: { decision: Decision; onProceed(): void }): JSX.Element {
  const { game } = useScene();
  return (
    <Dock headline={say(game, "page.ready")} isMine>
      <BigButton key={decision.id} label={decision.prompt ?? say(game, "page.proceed")} onPress={onProceed} />
    </Dock>
  );
}

/** A race with one thing to call. One that offers more is asked like any move, under the same countdown. */
export function RaceDock({ decision, move }: { decision: Decision; move: string }): JSX.Element {
  const { game, picking } = useScene();
  const verb = decision.actions.find((action) => action.move === move)?.label ?? spaced(move);
  return (
    <Dock headline={decision.prompt ?? say(game, "page.firstToCall")} remark={picking.remark} isMine>
      <BigButton key={decision.id} label={say(game, "page.call", { move: verb })} onPress={() => picking.play(move)} />
    </Dock>
  );
}
