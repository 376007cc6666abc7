import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../../model/decision.ts";
import { say } from "../../model/wording.ts";
import { useScene } from "../table/context.ts";
import { IconButton } from "../widgets/icon.tsx";
import { useSpoken } from "../widgets/words.tsx";

/** A pick that is typed, such as a clue. */
export function TypedField({ offer }: { offer: Offer }): JSX.Element {
  const { game, picking } = useScene();
  const spoken = useSpoken();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const left = (offer.typed?.most ?? 0) - [...typed.trim()].length;

  // A phone's keyboard would cover the table before it has been read, and somebody may be typing in the chat.
  useLayoutEffect(() => {
    const isWanted = picking.picker.previous || matchMedia("(hover: hover)").matches;
    if (isWanted && !document.activeElement?.matches("input")) field.current?.focus();
  }, []);

  function onSubmit(event: Event): void {
    event.preventDefault();
    void picking.take(picking.picker.typed(offer, typed));
  }

  return (
    <form class="typed" onSubmit={onSubmit}>
      <input
        ref={field}
        type="text"
        dir="auto"
        autocomplete="off"
        enterKeyHint="send"
        aria-label={spoken(offer.prompt)}
        aria-invalid={left < 0}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <IconButton
        type="submit"
        icon="send"
        class="primary"
        label={say(game, "page.confirm")}
        disabled={!typed.trim()}
      />
    </form>
  );
}
