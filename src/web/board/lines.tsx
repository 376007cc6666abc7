import type { JSX } from "preact";
import type { BoardInfo } from "../../model/game-info.ts";
import type { CellView } from "../../model/view.ts";
import { leadsTo } from "./facts.ts";
import type { Layout, Point } from "./geometry.ts";

interface Props {
  board: BoardInfo;
  cells: CellView[];
  layout: Layout;
  /** The colour of each cell that is a stretch of road between two others. */
  routes: ReadonlyMap<string, string>;
}

/** A map's links, and an arrow from each cell of a track that leads somewhere else. */
export function Lines({ board, cells, layout, routes }: Props): JSX.Element {
  const join = (from: string, to = ""): { a: Point; b: Point; color?: string }[] => {
    const [a, b] = [layout.points.get(from), layout.points.get(to)];
    return a && b && a !== b ? [{ a, b, color: routes.get(from) ?? routes.get(to) }] : [];
  };
  const links = board.cells.flatMap(({ name, links = [] }, index) =>
    links.filter((other) => other > index).flatMap((other) => join(name, board.cells[other]?.name)),
  );
  const arrows = cells.flatMap(({ name, values }) =>
    Object.entries(values).flatMap(([field, value]) => join(name, leadsTo(board, field, value))),
  );
  return (
    <svg class="lines" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      {links.map(({ a, b, color }, index) => (
        <path key={index} class={color ? "route" : "link"} stroke={color} d={`M${a.x} ${a.y}L${b.x} ${b.y}`} />
      ))}
      {arrows.map(({ a, b }, index) => (
        <Arrow key={index} from={a} to={b} />
      ))}
    </svg>
  );
}

/** A way up has rungs, and a way down winds. */
function Arrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const length = Math.hypot(from.x - to.x, from.y - to.y);
  const angle = (Math.atan2(from.y - to.y, from.x - to.x) * 180) / Math.PI;
  const bends = Math.max(2, Math.round(length * 1.2));
  const bend = (length - 0.5) / bends;
  const isDown = to.y > from.y;
  return (
    <g class={`arrow ${isDown ? "down" : "up"}`} transform={`translate(${to.x} ${to.y}) rotate(${angle})`}>
      {isDown ? (
        <path d={`M.3 0q${bend / 2} .25 ${bend} 0${`t${bend} 0`.repeat(bends - 1)}`} />
      ) : (
        <>
          <path d={`M.3 -.11H${length - 0.15}M.3 .11H${length - 0.15}`} />
          <path class="rungs" d={`M.42 0H${length - 0.2}`} />
        </>
      )}
      <polygon points=".04,0 .34,-.19 .34,.19" />
    </g>
  );
}
