import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Pointer, Table } from "../../model/table.ts";
import { seatOf } from "../../present/color.ts";
import { nameOf } from "../../present/scene.ts";
import { Piece } from "../pieces/piece.tsx";
import { useScene } from "../table/context.ts";
import { painted } from "../widgets/attributes.ts";
import { carried } from "./drag.ts";
import { elementOfPlace, frameOf, placeUnder, pointIn } from "./places.ts";

/** In milliseconds: between two reports of a pointer, and after which one that keeps still is no longer drawn. */
const INTERVAL = 80;
const FADE = 5000;
/** The way on which a pointer leaves a hand would tell where in it that was, so its first stretch is not reported. */
const DISCRETION = 400;

/** Shows the others where this player's hand is, and draws theirs. */
export function Pointers({ table }: { table: Table }): JSX.Element {
  const [pointers, setPointers] = useState<Record<number, Pointer>>({});
  useReports();
  useEffect(() => {
    const fades = new Map<number, ReturnType<typeof setTimeout>>();
    return table.watchPointers?.((seat, pointer) => {
      const show = (shown: Pointer): void => setPointers((all) => ({ ...all, [seat]: shown }));
      show(pointer);
      clearTimeout(fades.get(seat));
      const fade = setTimeout(() => show({}), FADE);
      fades.set(seat, fade);
    });
  }, [table]);
  return (
    <div class="pointers" aria-hidden="true">
      {Object.entries(pointers).map(([seat, pointer]) => (
        <Cursor key={seat} seat={Number(seat)} pointer={pointer} />
      ))}
    </div>
  );
}

function Cursor({
  seat,
  pointer: { place, x = 50, y = 50, carries },
}: {
  seat: number;
  pointer: Pointer;
}): JSX.Element | null {
  const { game, view, places } = useScene();
  const element = place === undefined ? null : elementOfPlace(place);
  if (!element) return null;
  const { origin, scale } = frameOf(element);
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [across, down] = [origin.x + x * scale.x, origin.y + y * scale.y];
  const translate = `${Math.max(left, Math.min(right, across))}px ${Math.max(top, Math.min(bottom, down))}px`;
  const source = carries && places.get(carries.place);
  const index = carries?.index ?? -1;
  return (
    <div class="pointer" style={{ ...painted(seatOf(game, seat).color), translate }}>
      {source && (
        <Piece
          thing={source.things[index] ?? null}
          back={source.backs[index] ?? undefined}
          hidden="playing-card"
          small={!!source.info.board}
        />
      )}
      <b>{nameOf(view, seat)}</b>
    </div>
  );
}

function useReports(): void {
  const scene = useScene();
  const latest = useRef(scene);
  latest.current = scene;
  useEffect(() => {
    let [at, sent, hiddenAt] = [{ x: -1, y: -1 }, "{}", 0];
    const done = new AbortController();
    const follow = ({ type, pointerType, clientX: x, clientY: y }: PointerEvent): void => {
      at = type === "pointerup" && pointerType !== "mouse" ? { x: -1, y: -1 } : { x, y };
    };
    for (const type of ["pointermove", "pointerup"] as const) addEventListener(type, follow, done);
    const timer = setInterval(() => {
      const { places, hand } = latest.current;
      const element = hand && placeUnder(at);
      const place = element?.dataset.place;
      const isOpen = places.get(place ?? "")?.info.open;
      if (element && !isOpen) hiddenAt = performance.now();
      if (carried && !element) return;
      const isTold = element && performance.now() - hiddenAt > DISCRETION;
      if (isOpen && !isTold) return;
      const pointer = element ? { place, ...(isTold && pointIn(element, at)), carries: carried } : {};
      if (JSON.stringify(pointer) !== sent) hand?.point(pointer);
      sent = JSON.stringify(pointer);
    }, INTERVAL);
    return () => {
      done.abort();
      clearInterval(timer);
    };
  }, []);
}
