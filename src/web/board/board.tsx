import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardInfo } from "../../model/game-info.ts";
import { type CellView, placeId } from "../../model/view.ts";
import { useScene } from "../table/scene.ts";
import { Cell } from "./cell.tsx";
import { routesOf } from "./facts.ts";
import { type Layout, layOut } from "./geometry.ts";
import { Lines } from "./lines.tsx";
import { Zoom } from "./zoom.tsx";

export interface BoardProps {
  zone: string;
  holder: number;
  board: BoardInfo;
  cells: CellView[];
  /** Seen from the other side of the table. */
  opposite?: boolean;
}

/** With more cells across than this, a finger cannot pick one on a phone. */
const WIDEST_WITHOUT_ZOOM = 12;

export function Board({ zone, holder, board, cells, opposite }: BoardProps): JSX.Element {
  const scene = useScene();
  const isTurned = Boolean(opposite) || scene.upsideDown.has(zone);
  const names = cells.map(({ name }) => name);
  const layout = useMemo(() => layOut(board, new Set(names), isTurned), [board, names.join(), isTurned]);
  const isNamed = board.shape === "map" || board.shape === "track";
  const routes = routesOf(scene, board, cells);
  const size = { "--columns": layout.width, "--rows": layout.height };

  const drawn = (
    <div class={`board ${board.shape}`}>
      {cells.map((cell) => {
        const at = layout.points.get(cell.name);
        const place = placeId(zone, holder, cell.name);
        const caption = isNamed && !routes.has(cell.name) ? cell.name : undefined;
        return at && <Cell key={place} {...{ board, cell, place, at, caption }} />;
      })}
      {isNamed && <Lines {...{ board, cells, layout, routes }} />}
      {(board.shape === "grid" || board.shape === "hex") && <Rulers {...{ board, layout, isTurned }} />}
    </div>
  );
  const canZoom = board.shape === "growing" || board.shape === "map" || layout.width > WIDEST_WITHOUT_ZOOM;
  return (
    <div class={`board-frame for-${board.shape}`} style={size}>
      {canZoom ? <Zoom>{drawn}</Zoom> : drawn}
    </div>
  );
}

/** The letters under a board and the numbers beside it, by which the log names its cells. */
function Rulers({ board, layout, isTurned }: { board: BoardInfo; layout: Layout; isTurned: boolean }): JSX.Element {
  const marks = board.cells.flatMap(({ name, x, y }) => {
    const at = layout.points.get(name);
    const [, letters, number] = /^(\D+)(\d+)$/.exec(name) ?? [];
    if (!at) return [];
    return [
      ...(y === (isTurned ? board.rows : 1) ? [{ text: letters, side: "below", at }] : []),
      ...(x === (isTurned ? board.columns : 1) ? [{ text: number, side: "beside", at }] : []),
    ];
  });
  return (
    <div aria-hidden="true">
      {marks.map(({ text, side, at }) => (
        <span key={text} class={`ruler ${side}`} style={{ left: `${at.x}em`, top: `${at.y}em` }}>
          <span>{text}</span>
        </span>
      ))}
    </div>
  );
}
