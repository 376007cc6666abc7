import type { JSX } from "preact";
import { colorFor, inkOn } from "../../present/color.ts";
import { runsIn } from "../../present/runs.ts";
import type { Edge, Thing } from "../../present/things.ts";
import { useScene } from "../table/context.ts";
import { Runs } from "./runs.tsx";

/** On a square from -1 to 1, clockwise: the corner at which each side begins, and that side's middle. */
const CORNERS = ["-1 -1", "1 -1", "1 1", "-1 1"];
const MIDDLES = ["0 -1", "1 0", "0 1", "-1 0"];

/** A square of land in the colours of its edges, turned as the tile lies. Like edges are drawn joined. */
export function Tile({ thing: { tile, image, emblem, name, paint } }: { thing: Thing }): JSX.Element {
  const { game, imageUrl } = useScene();
  const { edges = [], turns = 0 } = tile ?? {};
  const sidesOf = ({ name }: Edge): number[] => edges.flatMap((edge, side) => (edge.name === name ? side : []));
  const kinds = edges.filter((edge, side) => sidesOf(edge)[0] === side);
  const ways = kinds.filter(({ terrain }) => terrain === "way");
  const areas = kinds.filter((kind) => !ways.includes(kind)).sort((a, b) => sidesOf(b).length - sidesOf(a).length);
  const ground = areas.find(({ terrain }) => terrain === "ground") ?? (areas.length < 3 ? areas[0] : undefined);
  return (
    <span class="tile">
      <span class="tile-picture" style={{ rotate: `${turns * 90}deg` }}>
        {image ? (
          <img src={imageUrl(image)} alt="" draggable={false} />
        ) : (
          <svg
            viewBox="-1 -1 2 2"
            style={{ background: ground?.color ?? (tile ? undefined : paint) ?? colorFor(game, "field") }}
            aria-hidden="true"
          >
            {areas.map((kind) => kind !== ground && <path key={kind.name} d={area(sidesOf(kind))} fill={kind.color} />)}
            {ways.map((kind) => (
              <path key={kind.name} class="way" d={way(sidesOf(kind))} stroke={kind.color} />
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

/** Runs along each of these sides, and curves through the middle from one to the next. */
function area(sides: number[]): string {
  const steps = sides.map((side, index) => {
    const [end, next] = [(side + 1) % 4, sides[(index + 1) % sides.length] ?? side];
    return `L${CORNERS[end]}${end === next ? "" : `Q0 0 ${CORNERS[next]}`}`;
  });
  return `M${CORNERS[sides[0] ?? 0]}${steps.join("")}`;
}

function way(sides: number[]): string {
  const [from, to] = sides.map((side) => MIDDLES[side]);
  return sides.length === 2 ? `M${from}Q0 0 ${to}` : sides.map((side) => `M${MIDDLES[side]}L0 0`).join("");
}
