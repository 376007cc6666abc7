import type { JSX } from "preact";
import type { BoardInfo } from "../../model/game-info.ts";
import type { CellView, Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { tileInHand } from "../picking/options.ts";
import { spotKey, standFor } from "../picking/spots.ts";
import { painted } from "../pieces/colors.ts";
import { edgesNow, spell, statsOf } from "../pieces/face.ts";
import { Tile } from "../pieces/tile.tsx";
import { type Heap, stacked } from "../table/heaps.ts";
import { useScene } from "../table/scene.ts";
import { Thing } from "../table/thing.tsx";
import { classes } from "../widgets/classes.ts";
import { factsOf } from "./facts.ts";
import type { Point } from "./geometry.ts";

interface Props {
  board: BoardInfo;
  cell: CellView;
  place: string;
  at: Point;
  /** Written small in its corner, or under it on a map. */
  caption?: string;
}

export function Cell({ board, cell, place, at, caption }: Props): JSX.Element {
  const scene = useScene();
  const { picker, touched, mentioned } = scene;
  const { color, symbol, values, label } = factsOf(scene, board, cell);
  const heaps = stacked(cell.cards);
  const tile = heaps.find(({ face }) => face?.edges);
  const standing = heaps.filter((heap) => heap !== tile);
  const hovering = picker.picked.has(spotKey({ place })) && !tile && tileInHand(picker);

  // A cell and the only piece on it are one thing to click.
  const [alone] = heaps.length === 1 ? heaps : [];
  const spots = [...(alone?.indexes.toReversed() ?? []).map((index) => ({ place, index })), { place }];
  const isOneNumber = values.length === 1 && typeof values[0]?.[1] === "number";
  const side = tile?.face && sideTaken(tile.face, standing);

  return (
    <div
      class={classes("cell", {
        dark: Math.round(at.x + at.y) % 2 === 0,
        colored: color,
        touched: touched.has(place),
        mentioned: mentioned?.has(cell.name),
      })}
      style={{ left: `${at.x}em`, top: `${at.y}em`, ...painted(color) }}
      data-place={place}
      {...standFor(picker, spots, label, !alone && heaps.length > 0)}
    >
      {symbol && <span class="cell-symbol">{symbol}</span>}
      {tile && <Thing place={place} heap={tile} small passive={tile === alone} />}
      {hovering && <Tile face={hovering.face} />}
      {standing.length > 0 && (
        <span
          class="cell-pieces"
          data-side={side}
          style={{ "--across": Math.ceil(Math.sqrt(standing.length)) + (tile ? 1 : 0) }}
        >
          {standing.map((heap, index) => (
            <Thing key={index} place={place} heap={heap} small passive={heap === alone} />
          ))}
        </span>
      )}
      {values.length > 0 && (
        <span class={classes("cell-values", { alone: isOneNumber && !heaps.length && !symbol })}>
          {values.map(([name, value]) => (
            <b key={name} class={value === 0 ? "zero" : ""}>
              {values.length > 1 && value !== true && <i>{spaced(name)} </i>}
              {value === true ? spaced(name) : spell(value)}
            </b>
          ))}
        </span>
      )}
      {caption && <span class="cell-name">{spaced(caption)}</span>}
    </div>
  );
}

/** A lone piece that names one of its tile's edges stands on that side of it. */
function sideTaken(tile: Face, [heap, other]: Heap[]): string | undefined {
  const words = heap?.face && !other ? statsOf(heap.face).map(({ value }) => value) : [];
  return ["north", "east", "south", "west"][edgesNow(tile).findIndex((edge) => words.includes(edge))];
}
