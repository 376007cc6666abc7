// The table inside the studio. Its frame has no origin, so nothing that is drawn here can reach the designer's work.
import { wrap } from "comlink";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LocalGame } from "../local/local-game.ts";
import { parseSpot } from "../present/picker/spots.ts";
import { watchForArranging } from "../web/free/drag.ts";
import type { Designer } from "../web/table/context.ts";
import { LocalTable } from "./local-table.tsx";
import type { FromFrame, ToFrame } from "./messages.ts";
import { Mirror } from "./mirror.ts";

const tell = (message: FromFrame): void => parent.postMessage(message, "*");

const designer: Designer = {
  askOfLine: (index) => tell({ why: index }),
  askOfUnlit: (keys, words) => tell({ why: { words, spots: keys.flatMap((key) => parseSpot(key) ?? []) } }),
};

export function Framed(): JSX.Element | null {
  const [mirror, setMirror] = useState<Mirror>();
  const [isArranging, setArranging] = useState(false);
  const [assets, setAssets] = useState<ToFrame["assets"]>();
  const urls = useRef(new Map<number, string>()).current;

  useLayoutEffect(() => {
    addEventListener("message", ({ source, data }: MessageEvent<ToFrame>) => {
      if (source !== parent) return;
      if (data.port) setMirror(new Mirror(wrap<LocalGame>(data.port)));
      if (data.assets) setAssets(data.assets);
      if (data.isArranging !== undefined) setArranging(data.isArranging);
    });
    tell({ isReady: true });
  }, []);

  useEffect(() => {
    document.body.classList.toggle("arranging", isArranging);
    if (!isArranging) return;
    const done = new AbortController();
    const intercept = (event: Event): void => {
      if (!(event.target instanceof Element && event.target.closest(".felt [data-spots]"))) return;
      event.stopPropagation();
      if (event.type === "pointerdown")
        watchForArranging(event as PointerEvent, (carried, to) => tell({ carried, to }));
    };
    for (const type of ["pointerdown", "click"])
      addEventListener(type, intercept, { capture: true, signal: done.signal });
    return () => done.abort();
  }, [isArranging]);

  function imageUrl(path: string): string {
    const asset = assets?.get(path);
    if (!asset) return "data:,";
    urls.set(asset.version, urls.get(asset.version) ?? URL.createObjectURL(asset.blob));
    return urls.get(asset.version) as string;
  }
  return mirror ? <LocalTable {...{ mirror, imageUrl, designer }} /> : null;
}
