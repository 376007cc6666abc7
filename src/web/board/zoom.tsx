import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../../model/wording.ts";
import type { Point } from "../../present/board.ts";
import { swallowClick } from "../picking/drag.ts";
import { useScene } from "../table/context.ts";
import { IconButton } from "../widgets/icon.tsx";

const MOST_ZOOM = 6;
const STEP = 1.4;

/** A window on a large board. Drag or scroll to pan; pinch, Ctrl and the wheel, or the buttons to zoom. */
export function Zoom({ children }: { children: ComponentChildren }): JSX.Element {
  const { game } = useScene();
  const port = useRef<HTMLDivElement>(null);
  const zoom = useRef(1);
  const pinch = useRef(0);

  /** Keeps what is at `fixed`, or else in the middle, where it is. */
  function zoomBy(wanted: number, fixed?: Point): void {
    const element = port.current;
    const board = element?.firstElementChild;
    if (!element || !board) return;
    const [frame, before] = [element.getBoundingClientRect(), board.getBoundingClientRect()];
    const { x, y } = fixed ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    zoom.current = Math.min(MOST_ZOOM, Math.max(1, zoom.current * wanted));
    element.style.setProperty("--zoom", String(zoom.current));
    const after = board.getBoundingClientRect();
    const grown = after.width / before.width;
    element.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(STEP ** (-Math.max(-50, Math.min(50, event.deltaY)) / 50), { x: event.clientX, y: event.clientY });
  }

  function onTouch(event: TouchEvent): void {
    const [a, b] = event.touches;
    const span = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (a && b && pinch.current) {
      if (event.cancelable) event.preventDefault();
      zoomBy(span / pinch.current, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
    }
    pinch.current = span;
  }

  /** A finger scrolls by itself; a mouse needs this. */
  function onPointerMove(event: PointerEvent): void {
    const element = port.current;
    if (event.pointerType !== "mouse" || event.buttons !== 1 || document.querySelector("[data-dragged]")) return;
    const [left, top] = [element?.scrollLeft, element?.scrollTop];
    element?.scrollBy(-event.movementX, -event.movementY);
    const hasMoved = left !== element?.scrollLeft || top !== element?.scrollTop;
    if (hasMoved && Math.hypot(event.movementX, event.movementY) > 2) {
      addEventListener("pointerup", swallowClick, { once: true });
    }
  }

  return (
    <div class="zoom">
      <div class="zoom-port" ref={port} onTouchStart={onTouch} onTouchMove={onTouch} {...{ onWheel, onPointerMove }}>
        {children}
      </div>
      <div class="zoom-buttons">
        <IconButton icon="plus" label={say(game, "table.zoomIn")} onClick={() => zoomBy(STEP)} />
        <IconButton icon="minus" label={say(game, "table.zoomOut")} onClick={() => zoomBy(1 / STEP)} />
      </div>
    </div>
  );
}
