import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { axesOf, layOut, type Point } from "../../present/board.ts";
import { spotKey } from "../../present/picker/spots.ts";
import { type Area, type Cell, describeCell, type Heap, stacked } from "../../present/scene.ts";
import { SIDES, type Thing, thingOf } from "../../present/things.ts";
import { standFor } from "../picking/spots.ts";
import { Tile } from "../pieces/tile.tsx";
import { useScene } from "../table/context.ts";
import { Heaps } from "../table/things.tsx";
import { classes, painted } from "../widgets/attributes.ts";
import { Zoom } from "./zoom.tsx";

/** With more cells across than this, a finger cannot pick one on a phone. */
const WIDEST = 12;

/** In cells, from the outermost middles to the board's edge. */
const MARGINS: Partial<Record<Area["style"], number>> = { map: 0.9, hex: 0.62 };

export function Board({ area, opposite }: { area: Area; opposite?: boolean }): JSX.Element {
  const { info, style, cells } = area;
  const isTurned = useScene().upsideDown.has(area.place) || Boolean(opposite);
  const layout = useMemo(() => layOut(style, cells, WIDEST), [info, cells.map(({ name }) => name).join()]);
  const margin = MARGINS[style] ?? 0.5;
  const [width, height] = [layout.width + 2 * margin, layout.height + 2 * margin];
  const points = layout.points.map(({ x, y }) =>
    isTurned ? { x: width - margin - x, y: height - margin - y } : { x: x + margin, y: y + margin },
  );
  const isNamed = style === "map" || style === "track";

  const drawn = (
    <div class={`board ${style}`}>
      {cells.map((cell, index) => (
        <Square key={cell.place} cell={cell} at={points[index]} isNamed={isNamed && !cell.isRoute} />
      ))}
      {isNamed && (
        <svg class="lines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <Lines {...{ area, points }} />
        </svg>
      )}
      {(style === "grid" || style === "hex") && <Rulers {...{ area, points, isTurned }} />}
    </div>
  );
  const canZoom = style === "growing" || style === "map" || width > WIDEST;
  return (
    <div class={`board-frame for-${style}`} style={{ "--columns": width, "--rows": height }}>
      {canZoom ? <Zoom>{drawn}</Zoom> : drawn}
    </div>
  );
}

function Square({ cell, at, isNamed }: { cell: Cell; at: Point; isNamed: boolean }): JSX.Element {
  const scene = useScene();
  const { game, picking, touched, mentioned } = scene;
  const { place, paint, symbol, keeper, exits, info } = cell;
  const heaps = stacked(cell);
  const tile = heaps.find(({ thing }) => thing?.tile);
  const standing = heaps.filter((heap) => heap !== tile);
  const hovering = picking.picker.picked.has(spotKey({ place })) && !tile && picking.tileInHand;
  const drawn = [keeper, ...(info.board?.shape === "track" ? exits : [])].map((part) => part?.stat);
  const stats = cell.stats.filter(({ name }) => !drawn.includes(name));
  const isOneNumber = stats.length === 1 && typeof stats[0].value === "number";

  // A cell and the only piece on it are one thing to click.
  const passive = heaps.length === 1;
  const spots = [...(passive ? heaps[0].indexes.toReversed() : []).map((index) => ({ place, index })), { place }];

  return (
    <div
      class={classes("cell", {
        dark: Math.round(at.x + at.y) % 2 === 0,
        colored: paint,
        touched: touched.has(place),
        mentioned: mentioned?.has(cell.name),
      })}
      style={{ left: `${at.x}em`, top: `${at.y}em`, ...painted(paint) }}
      data-place={place}
      {...standFor(picking, spots, describeCell(scene, cell), heaps.length > 1)}
    >
      {symbol && <span class="cell-symbol">{symbol}</span>}
      {tile && <Heaps {...{ place, passive }} heaps={[tile]} small />}
      {hovering && <Tile thing={thingOf(game, hovering.face)} />}
      {standing.length > 0 && (
        <span
          class="cell-pieces"
          data-side={tile?.thing && sideTaken(tile.thing, standing)}
          style={{ "--across": Math.ceil(Math.sqrt(standing.length)) + (tile ? 1 : 0) }}
        >
          <Heaps {...{ place, passive }} heaps={standing} small />
        </span>
      )}
      {stats.length > 0 && (
        <span class={classes("cell-values", { alone: isOneNumber && !heaps.length && !symbol })}>
          {stats.map(({ label, value, text }) => (
            <b key={label} class={value === 0 ? "zero" : ""}>
              {stats.length > 1 && text && <i>{label} </i>}
              {text || label}
            </b>
          ))}
        </span>
      )}
      {isNamed && <span class="cell-name">{cell.label}</span>}
    </div>
  );
}

/** A lone piece that names one of its tile's edges stands on that side of it. */
function sideTaken({ tile }: Thing, [heap, other]: Heap[]): string | undefined {
  const words = heap?.thing && !other ? heap.thing.stats.map(({ text }) => text) : [];
  return SIDES.find((_, side) => words.includes(tile?.lying[side].name ?? ""));
}

/** `points` are the middles of the area's cells. */
interface Placed {
  area: Area;
  points: Point[];
}

/** The letters under a board and the numbers beside it, by which the log names its cells. */
function Rulers({ area: { info, cells }, points, isTurned }: Placed & { isTurned: boolean }): JSX.Element {
  const marks = cells.flatMap((cell, index) => [
    ...(cell.y === (isTurned ? info.board?.rows : 1) ? [{ text: axesOf(cell).column, side: "below", index }] : []),
    ...(cell.x === (isTurned ? info.board?.columns : 1) ? [{ text: axesOf(cell).row, side: "beside", index }] : []),
  ]);
  return (
    <div aria-hidden="true">
      {marks.map(({ text, side, index }) => (
        <span key={text} class={`ruler ${side}`} style={{ left: `${points[index].x}em`, top: `${points[index].y}em` }}>
          <span>{text}</span>
        </span>
      ))}
    </div>
  );
}

/** A map's links, and an arrow from each cell of a track that leads somewhere else. */
function Lines({ area: { style, cells }, points }: Placed): JSX.Element {
  const link = (from: number, to: number): JSX.Element => {
    const [a, b, route] = [points[from], points[to], [cells[from], cells[to]].find(({ isRoute }) => isRoute)];
    return <path class={route ? "route" : "link"} stroke={route?.paint} d={`M${a.x} ${a.y}L${b.x} ${b.y}`} />;
  };
  const lines = cells.flatMap(({ links, exits }, from) =>
    style === "map"
      ? links.filter((to) => to > from).map((to) => link(from, to))
      : exits.map(({ to }) => <Arrow key={`${from} ${to}`} from={points[from]} to={points[to]} />),
  );
  return <>{lines}</>;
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
