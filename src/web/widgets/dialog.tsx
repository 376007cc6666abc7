import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { IconButton } from "./icon.tsx";
import { useSpeaker } from "./speaker.ts";

/** The pixels that a menu may need. */
const WIDEST = 330;

interface Props {
  label: string;
  /** Makes it a small menu beside this, without a heading. */
  anchor?: DOMRect;
  onClose(): void;
  children: ComponentChildren;
}

/** Escape and a click outside close it. So does Enter, if it holds nothing to press. */
export function Dialog({ label, anchor, onClose, children }: Props): JSX.Element {
  const game = useSpeaker();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={anchor ? "popover" : "sheet"}
      style={anchor && beside(anchor)}
      aria-label={label}
      // Being taken off the page closes it too, and that is no wish of the player's.
      onClose={() => ref.current && onClose()}
      onClick={({ target }) => target === ref.current && onClose()}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.target !== ref.current) return;
        event.stopPropagation();
        onClose();
      }}
    >
      <div class="dialog-body">
        {!anchor && (
          <header>
            <h2>{label}</h2>
            <IconButton icon="close" label={say(game, "page.close")} onClick={onClose} />
          </header>
        )}
        {children}
      </div>
    </dialog>
  );
}

/** The style that puts something next to a rectangle, on the side with more room. */
export function beside({ left, right, top, bottom }: DOMRect): Record<string, string> {
  const isOnLeft = left + right < innerWidth;
  const height = (top + bottom) / 2 / innerHeight;
  return {
    "--left": isOnLeft ? `${Math.min(right + 10, innerWidth - WIDEST)}px` : "auto",
    "--right": isOnLeft ? "auto" : `${Math.min(innerWidth - left + 10, innerWidth - WIDEST)}px`,
    // Its own height is not known yet. Sliding it up by the same share of that keeps it in the window.
    "--top": `${height * 100}%`,
    "--slide": `${-height * 100}%`,
  };
}
