import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Offer } from "../../model/decision.ts";
import { say } from "../../model/wording.ts";
import { choiceOf, isNumber, stepped } from "../../present/picker/amount.ts";
import { buttonOf, describeRange, ownVerbOf } from "../../present/picker/labels.ts";
import { useKey } from "../picking/use-keys.ts";
import { useScene } from "../table/context.ts";
import { IconButton } from "../widgets/icon.tsx";
import { useSpoken, Words } from "../widgets/words.tsx";

const STEPS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** A number that is typed, stepped or slid to. Only its own button, or Enter in its own field, takes it. */
export function AmountField({ offer, amounts }: { offer: Offer; amounts: number[] }): JSX.Element {
  const { game, picking } = useScene();
  const { picker } = picking;
  const spoken = useSpoken();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(offer.between ? "" : String(amounts[0]));
  const value = Number.parseInt(typed, 10) || 0;
  const choice = isNumber(typed.trim()) ? choiceOf(offer, value) : undefined;
  const candidate = choice && { from: picker, offer, choice };
  const range = describeRange(game, offer);
  const step = (steps: number): void =>
    setTyped(String(offer.between ? value + steps : stepped(amounts, value, steps)));

  // A digit needs no click in the field first.
  useKey(({ key }) => /^\d$/.test(key) && field.current?.focus());

  function onKeyDown(event: KeyboardEvent): void {
    const steps = STEPS[event.key];
    if (steps) step(steps);
    if (steps || (event.key === "Enter" && event.repeat)) event.preventDefault();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (candidate) void picking.take(candidate);
  }

  const isVerb = picker.picks.length === 0 && ownVerbOf(picker, offer) !== undefined;
  const taking = candidate && (isVerb ? buttonOf(candidate) : say(game, "page.chooseAmount", { amount: value }));
  return (
    <form class="amount" onSubmit={onSubmit}>
      <input
        type="range"
        hidden={offer.between !== undefined}
        aria-label={say(game, "page.slideAmount")}
        aria-valuetext={typed}
        tabIndex={-1}
        max={amounts.length - 1}
        value={amounts.findLastIndex((amount) => amount <= Math.max(value, amounts[0]))}
        onInput={({ currentTarget }) => setTyped(String(amounts[currentTarget.valueAsNumber]))}
      />
      <IconButton icon="minus" label={say(game, "page.less")} onClick={() => step(-1)} />
      <input
        ref={field}
        type="text"
        inputMode={amounts[0] < 0 ? "text" : "numeric"}
        aria-label={say(game, "page.amount", { range: range ?? "" })}
        aria-invalid={!candidate}
        value={typed}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <IconButton icon="plus" label={say(game, "page.more")} onClick={() => step(1)} />
      <button type="submit" disabled={!candidate} data-note={spoken(choice?.note ?? range ?? "")}>
        <Words>{taking ?? ownVerbOf(picker, offer) ?? say(game, "page.choose")}</Words>
      </button>
    </form>
  );
}
