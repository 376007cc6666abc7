import type { JSX } from "preact";
import { type Shape, shapeFigure } from "../../present/shapes.ts";
import { painted } from "../widgets/attributes.ts";

/** A piece that covers several cells. */
export function ShapePiece({ shape, color }: { shape: Shape; color?: string }): JSX.Element {
  const { width, height, path } = shapeFigure(shape);
  return (
    <svg
      class="shape"
      viewBox={`0 0 ${width} ${height}`}
      style={{ ...painted(color), "--across": width, "--down": height }}
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
