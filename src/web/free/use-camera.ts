import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../present/board.ts";

/** The point of a surface that is in the middle of its window, and the pixels to one of its units. */
export interface Camera extends Point {
  scale: number;
}

const SCALE = { least: 0.12, most: 4 };
/** In the surface's units: what is kept in sight around each thing's middle, and at the least around the surface's own. */
const MARGIN = { x: 75, y: 90 };
const LEAST = { x: 240, y: 150 };

export interface Viewing {
  camera: Camera;
  /** It has been panned or zoomed by hand, and no longer keeps everything in sight. */
  isAimed: boolean;
  /** By so many pixels. */
  pan(by: Point): void;
  /** Keeps what is at that point of the screen, or else in the middle, where it is. */
  zoom(factor: number, fixed?: Point): void;
  fit(): void;
}

/** Until the player takes over, the camera shows all the `points`, and at no more than the `natural` scale. */
export function useCamera(port: RefObject<HTMLElement | null>, points: readonly Point[], cardUnits: number): Viewing {
  const [size, setSize] = useState({ width: 600, height: 300, natural: 1 });
  const [aimed, aim] = useState<Camera>();
  useLayoutEffect(() => {
    const element = port.current as HTMLElement;
    const measure = (): void => {
      const natural = (Number.parseFloat(getComputedStyle(element).fontSize) * cardUnits) / 100;
      setSize({ width: element.clientWidth, height: element.clientHeight, natural });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [cardUnits]);

  // It never zooms in by itself, so the table keeps still while things move about on it.
  const reach = useRef(LEAST);
  const most = (part: "x" | "y"): number =>
    Math.max(reach.current[part], ...points.map((point) => Math.abs(point[part]) + MARGIN[part]));
  reach.current = points.length === 0 ? LEAST : { x: most("x"), y: most("y") };
  const fitting = Math.min(size.natural, size.width / 2 / reach.current.x, size.height / 2 / reach.current.y);
  const whole = { x: 0, y: 0, scale: Math.max(SCALE.least, fitting) };

  return {
    camera: aimed ?? whole,
    isAimed: aimed !== undefined,
    pan: (by) => aim(({ x, y, scale } = whole) => ({ x: x - by.x / scale, y: y - by.y / scale, scale })),
    zoom(factor, fixed) {
      const box = (port.current as HTMLElement).getBoundingClientRect();
      const [across, down] = fixed ? [fixed.x - box.x - box.width / 2, fixed.y - box.y - box.height / 2] : [0, 0];
      aim(({ x, y, scale: before } = whole) => {
        const scale = Math.max(SCALE.least, Math.min(SCALE.most, before * factor));
        return { x: x + across / before - across / scale, y: y + down / before - down / scale, scale };
      });
    },
    fit() {
      reach.current = LEAST;
      aim(undefined);
    },
  };
}
