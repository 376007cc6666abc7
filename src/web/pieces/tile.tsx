import type { JSX } from "preact";
import { colorFor, inkOn } from "../../present/color.ts";
import { runsIn } from "../../present/runs.ts";
import type { Thing } from "../../present/things.ts";
import { tileShapes } from "../../present/tiles.ts";
import { useScene } from "../table/context.ts";
import { classes } from "../widgets/attributes.ts";
import { Runs } from "./runs.tsx";

/** A piece of land in the colours of its edges, turned as the tile lies. */
export function Tile({ thing: { tile, image, emblem, name, paint } }: { thing: Thing }): JSX.Element {
  const { game, imageUrl } = useScene();
  const { edges = [], turns = 0 } = tile ?? {};
  const { outline, ground, areas, ways } = tileShapes({ edges });
  return (
    <span class={classes("tile", { hexagonal: edges.length === 6 })}>
      <span class="tile-picture" style={{ rotate: `${turns && (turns * 360) / edges.length}deg` }}>
        {image ? (
          <img src={imageUrl(image)} alt="" draggable={false} />
        ) : (
          <svg viewBox="-1 -1 2 2" aria-hidden="true">
            <path d={outline} fill={ground ?? (tile ? undefined : paint) ?? colorFor(game, "field")} />
            {areas.map(({ path, color }) => (
              <path key={path} d={path} fill={color} />
            ))}
            {ways.map(({ path, color }) => (
              <path key={path} class="way" d={path} stroke={color} />
            ))}
          </svg>
        )}
      </span>
      {(emblem.length > 0 || !(tile || image)) && (
        <span class="tile-symbol" style={{ color: !tile && paint ? inkOn(paint) : undefined }}>
          <Runs runs={emblem.length > 0 ? emblem : runsIn(game, name)} />
        </span>
      )}
    </span>
  );
}
