import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import type { Point } from "../../present/board.ts";
import { heapsOf } from "../../present/heaps.ts";
import { runsIn, spokenText } from "../../present/runs.ts";
import type { Area } from "../../present/scene.ts";
import { SLACK, swallowClick } from "../picking/drag.ts";
import { standFor } from "../picking/spots.ts";
import { cardUnitsOf } from "../pieces/piece.tsx";
import { useScene } from "../table/context.ts";
import { Heaps } from "../table/things.tsx";
import { Label } from "../table/values.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { pointIn } from "./places.ts";
import { useCamera } from "./use-camera.ts";

const STEP = 1.4;

/** A window on an open surface. Drag it to pan, or with Shift to select; pinch, the wheel or the buttons zoom. */
export function Surface({ area, title }: { area: Area; title: string }): JSX.Element {
  const { game, picking, hand } = useScene();
  const { place, hidden, back: reverse, lies, color } = area;
  const section = useRef<HTMLDivElement>(null);
  // A surface calls this width 100.
  const cardUnits = cardUnitsOf(game);
  const points = lies.map(({ x = 0, y = 0 }) => ({ x, y }));
  const { camera, isAimed, pan, zoom, fit } = useCamera(section, points, cardUnits);
  const [lasso, setLasso] = useState<[Point, Point]>();
  const fingers = useRef(new Map<number, Point>()).current;

  function onPointerDown(press: PointerEvent): void {
    const port = section.current as HTMLElement;
    if (press.button !== 0 || (press.isPrimary && (press.target as Element).closest(".thing, button"))) return;
    const at = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
    const start = pointIn(port, at(press));
    const isLasso = hand && press.isPrimary && (press.shiftKey || hand.isSelecting);
    const done = new AbortController();
    let hasMoved = false;
    fingers.set(press.pointerId, at(press));

    function onMove(event: PointerEvent): void {
      const [before, now] = [fingers.get(event.pointerId) ?? at(event), at(event)];
      hasMoved ||= Math.hypot(now.x - press.clientX, now.y - press.clientY) >= SLACK;
      if (!hasMoved) return;
      const [other] = [...fingers].flatMap(([id, finger]) => (id === event.pointerId ? [] : finger));
      const span = ({ x, y }: Point): number => Math.hypot(x - other.x, y - other.y) || 1;
      if (other) zoom(span(now) / span(before), other);
      else if (isLasso) setLasso([start, pointIn(port, now)]);
      else pan({ x: now.x - before.x, y: now.y - before.y });
      fingers.set(event.pointerId, now);
    }

    function onEnd(event: PointerEvent): void {
      done.abort();
      fingers.delete(event.pointerId);
      setLasso(undefined);
      if (hasMoved) swallowClick();
      if (!hasMoved || !isLasso) return;
      const end = pointIn(port, at(event));
      const isInside = (point: Point): boolean =>
        (["x", "y"] as const).every((part) => (point[part] - start[part]) * (point[part] - end[part]) <= 0);
      hand.toggle(points.flatMap((point, index) => (isInside(point) ? { place, index } : [])).reverse());
    }

    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(
        type,
        (event) => event.pointerId === press.pointerId && (type === "pointermove" ? onMove : onEnd)(event),
        done,
      );
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    zoom(STEP ** (-Math.max(-60, Math.min(60, event.deltaY)) / 120), { x: event.clientX, y: event.clientY });
  }

  const { scale } = camera;
  const at = ({ x, y }: Point): Record<string, string> => ({ left: `${x * scale}px`, top: `${y * scale}px` });
  return (
    <div class="surface-frame" style={color && { "--mat": color }}>
      <div
        class="surface"
        data-place={place}
        {...standFor(picking, [{ place }], spokenText(runsIn(game, title)), true, section)}
        {...{ onPointerDown, onWheel }}
      >
        <h3>
          <Label text={title} />
        </h3>
        <div
          class="surface-plane"
          data-scale={scale}
          style={{
            "--unit": `${(scale * 100) / cardUnits}px`,
            "--card-units": cardUnits,
            translate: `${-camera.x * scale}px ${-camera.y * scale}px`,
          }}
        >
          {heapsOf(game, area).map((heap) => {
            const point = points[heap.indexes.at(-1) ?? 0];
            return (
              <span key={`${point.x} ${point.y}`} class="surface-spot" style={at(point)}>
                <Heaps {...{ place, hidden, reverse }} heaps={[heap]} />
              </span>
            );
          })}
          {lasso && <Lasso corners={lasso.map(({ x, y }) => ({ x: x * scale, y: y * scale }))} />}
        </div>
      </div>
      <div class="zoom-buttons">
        <IconButton icon="plus" label={say(game, "table.zoomIn")} onClick={() => zoom(STEP)} />
        <IconButton icon="minus" label={say(game, "table.zoomOut")} onClick={() => zoom(1 / STEP)} />
        {isAimed && <IconButton icon="fit" label={say(game, "table.showAll")} onClick={fit} />}
      </div>
    </div>
  );
}

function Lasso({ corners: [one, other] }: { corners: Point[] }): JSX.Element {
  const box = [
    Math.min(one.x, other.x),
    Math.min(one.y, other.y),
    Math.abs(one.x - other.x),
    Math.abs(one.y - other.y),
  ];
  const [left, top, width, height] = box.map((length) => `${length}px`);
  return <span class="lasso" style={{ left, top, width, height }} />;
}
