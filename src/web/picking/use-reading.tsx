import type { ComponentChildren, DOMAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../widgets/attributes.ts";
import { beside } from "../widgets/dialog.tsx";
import { Words } from "../widgets/words.tsx";
import { CloseUp, type Subject } from "./close-up.tsx";
import { SLACK, swallowClick } from "./drag.ts";
import { Menu, type MenuProps } from "./menu.tsx";

/** In milliseconds, how long a press must last to read what it is on. */
const LONG_PRESS = 450;
export const READ_KEY = "i";

/** What there is to read about an element. `note` is what choosing it would bring. */
export interface Readable {
  element: HTMLElement;
  subject?: Subject;
  note?: string;
}

type Find = (target: EventTarget | null) => Readable | undefined;

interface Reading {
  handlers: DOMAttributes<HTMLElement> & {
    onPointerDown(event: PointerEvent): void;
    onPointerOver(event: PointerEvent): void;
    onFocusIn(event: FocusEvent): void;
    onContextMenu(event: MouseEvent): void;
  };
  overlay: JSX.Element;
  /** What is being read. */
  subject?: Subject;
  open(menu: Omit<MenuProps, "onClose">): void;
}

/** Enlarges a thing without playing it: under a resting pointer or the focus, and on a long press, a right click or a key. */
export function useReading(find: Find): Reading {
  const [menu, setMenu] = useState<Omit<MenuProps, "onClose">>();
  const [hovered, setHovered] = useState<HTMLElement>();

  function open(opened: Omit<MenuProps, "onClose">): void {
    setHovered(undefined);
    setMenu(opened);
  }

  /** False if there is nothing to enlarge. */
  function enlarge(target: EventTarget | null): boolean {
    const { element, subject } = find(target) ?? {};
    if (element && subject) open({ anchor: element.getBoundingClientRect(), subject, candidates: [] });
    return subject !== undefined;
  }

  /** The table is drawn again for each change, so only what has something to show counts as hovered. */
  function hover(target: EventTarget | null): void {
    const { element, subject, note } = find(target) ?? {};
    setHovered(subject || note ? element : undefined);
  }

  const { subject, note } = (!menu && hovered?.isConnected && find(hovered)) || {};
  return {
    open,
    subject: menu?.subject ?? subject,
    handlers: {
      onPointerDown: (event) => {
        setHovered(undefined);
        // A mouse has its hover, and a slow click is still a click.
        if (event.pointerType !== "mouse") watchForLongPress(event, () => enlarge(event.target) && swallowClick());
      },
      onContextMenu: (event) => enlarge(event.target) && event.preventDefault(),
      onKeyDown: ({ key, target, ctrlKey, metaKey }) => key === READ_KEY && !ctrlKey && !metaKey && enlarge(target),
      onPointerOver: ({ pointerType, buttons, target }) => hover(pointerType === "mouse" && !buttons ? target : null),
      onPointerLeave: () => setHovered(undefined),
      onFocusIn: ({ target }) => target instanceof Element && target.matches(":focus-visible") && hover(target),
      onFocusOut: () => setHovered(undefined),
    },
    overlay: (
      <>
        {menu && <Menu {...menu} onClose={() => setMenu(undefined)} />}
        {(subject || note) && hovered && (
          <div
            class={classes("close-up", { familiar: subject?.thing?.index && !note })}
            key={subject?.name}
            style={beside(hovered.getBoundingClientRect())}
            aria-hidden="true"
          >
            {subject && <CloseUp subject={subject} />}
            {note && (
              <p class="contents">
                <Words>{note}</Words>
              </p>
            )}
          </div>
        )}
      </>
    ),
  };
}

/** Lets the cards inside it be enlarged, away from the felt. */
export function Reader({ find, children }: { find: Find; children: ComponentChildren }): JSX.Element {
  const { handlers, overlay } = useReading(find);
  return (
    <>
      <div class="reader" {...handlers}>
        {children}
      </div>
      {overlay}
    </>
  );
}

function watchForLongPress(press: PointerEvent, onLong: () => void): void {
  const done = new AbortController();
  const timer = setTimeout(onLong, LONG_PRESS);
  const cancel = (): void => {
    done.abort();
    clearTimeout(timer);
  };
  const cancelIfMoved = ({ clientX, clientY }: PointerEvent): void => {
    if (Math.hypot(clientX - press.clientX, clientY - press.clientY) >= SLACK) cancel();
  };
  addEventListener("pointermove", cancelIfMoved, done);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, cancel, done);
}
