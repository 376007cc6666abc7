import type { JSX } from "preact";
import type { Drawing, Mark } from "../../present/drawing/marks.ts";
import { outlineOf } from "../../present/outlines.ts";
import { familyOf } from "./fonts.ts";

type UrlOf = (path: string) => string;

const RIGHT_TO_LEFT = { direction: "rtl", unicodeBidi: "bidi-override" };

/** A drawing as SVG. The designer's words are only ever its text, and their pictures only ever images. */
export function paintDrawing({ width, height, marks }: Drawing, urlOf: UrlOf): JSX.Element {
  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${width} ${height}`}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {marks.map((mark) => paintMark(mark, urlOf))}
    </svg>
  );
}

function paintMark(mark: Mark, urlOf: UrlOf): JSX.Element {
  switch (mark.is) {
    case "shape":
      return <path d={mark.path} fill={mark.fill ?? "none"} stroke={mark.stroke} stroke-width={mark.lineWidth} />;
    case "text": {
      const { text, x, y, size, color, bold, italic, font, isRtl } = mark;
      const style = { "font-weight": bold ? 700 : undefined, "font-style": italic ? "italic" : undefined };
      return (
        <text
          x={x}
          y={y}
          fill={color}
          font-size={size}
          font-family={font && familyOf(font)}
          {...style}
          style={isRtl ? RIGHT_TO_LEFT : undefined}
        >
          {text}
        </text>
      );
    }
    case "icon": {
      const { icon, box, color, rim } = mark;
      const { path, side = 1 } = outlineOf(icon) ?? {};
      const transform = `translate(${box.x} ${box.y}) scale(${box.width / side})`;
      return (
        <path
          d={path}
          transform={transform}
          fill={color}
          stroke={rim?.color}
          stroke-width={rim && side * rim.share}
          class="rimmed"
        />
      );
    }
    case "picture":
      return (
        <image
          href={urlOf(mark.path)}
          {...mark.box}
          preserveAspectRatio={`xMidYMid ${mark.covers ? "slice" : "meet"}`}
        />
      );
    case "group": {
      const { matrix, clip, opacity, marks } = mark;
      return (
        <g
          transform={matrix && `matrix(${matrix})`}
          opacity={opacity}
          style={clip && { clipPath: `path("${clip}") view-box` }}
        >
          {marks.map((inner) => paintMark(inner, urlOf))}
        </g>
      );
    }
  }
}
