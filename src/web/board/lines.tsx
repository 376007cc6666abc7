// What is drawn on a board apart from its cells: lines, links, arrows, rulers and labels.
import type { JSX } from "preact";
import { arrowShape, type BoardFigure, type Segment } from "../../present/board-figure.ts";
import { Label } from "../table/values.tsx";

/** The letters under a board and the numbers beside it, by which the log names its cells. */
export function Rulers({ rulers }: BoardFigure): JSX.Element {
  return (
    <div aria-hidden="true">
      {rulers.map(({ text, side, x, y }) => (
        <span key={text} class={`ruler ${side}`} style={{ left: `${x}em`, top: `${y}em` }}>
          <span>{text}</span>
        </span>
      ))}
    </div>
  );
}

/** The designer's own headings. Each stands on its point. */
export function Labels({ labels }: BoardFigure): JSX.Element {
  const drawn = labels.map(({ text, x, y }) => (
    <span key={x} class="column-label" style={{ left: `${x}em`, top: `${y}em` }}>
      <span>
        <Label text={text} />
      </span>
    </span>
  ));
  return <>{drawn}</>;
}

export function Crossings({ crossings, width, height }: BoardFigure): JSX.Element {
  return (
    <svg class="lines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="crossings" d={crossings.map(pathOf).join("")} />
    </svg>
  );
}

export function Lines({ links, arrows, width, height }: BoardFigure): JSX.Element {
  return (
    <svg class="lines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {links.map((link, at) => (
        <path key={at} class={link.color ? "route" : "link"} stroke={link.color} d={pathOf(link)} />
      ))}
      {arrows.map((arrow, at) => (
        <Arrow key={at} {...arrow} />
      ))}
    </svg>
  );
}

function pathOf({ from, to }: Segment): string {
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

function Arrow({ from, to }: Segment): JSX.Element {
  const { angle, isDown, shaft, rungs, head } = arrowShape({ from, to });
  return (
    <g class={`arrow ${isDown ? "down" : "up"}`} transform={`translate(${to.x} ${to.y}) rotate(${angle})`}>
      <path d={shaft + rungs} />
      <path class="head" d={head} />
    </g>
  );
}
