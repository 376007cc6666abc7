import type { JSX } from "preact";
import type { Face } from "../../model/view.ts";
import { useScene } from "../table/scene.ts";
import { colorFor } from "./colors.ts";
import { edgesOf, field, spell } from "./face.ts";

const GROUND = /^(field|grass|meadow|plain|sand|desert)s?$/;
const WAY = /^(road|path|river|stream|rail|track)s?$/;

/** On a square from -1 to 1, clockwise: the corner at which each side begins, and that side's middle. */
const CORNERS = ["-1 -1", "1 -1", "1 1", "-1 1"];
const MIDDLES = ["0 -1", "1 0", "0 1", "-1 0"];

/** A square of land in the colours of its edges, turned as the tile lies. Like edges are drawn joined. */
export function Tile({ face }: { face: Face }): JSX.Element {
  const { imageUrl } = useScene();
  const edges = edgesOf(face);
  const sidesOf = (kind: string): number[] => edges.flatMap((edge, side) => (edge === kind ? side : []));
  const kinds = [...new Set(edges)].sort((a, b) => sidesOf(b).length - sidesOf(a).length);
  const areas = kinds.filter((kind) => !WAY.test(kind));
  const ground = areas.find((kind) => GROUND.test(kind)) ?? (areas.length < 3 ? areas[0] : undefined) ?? "field";
  return (
    <span class="tile">
      <span class="tile-picture" style={{ rotate: `${(Number(face.facing) || 0) * 90}deg` }}>
        {typeof face.image === "string" ? (
          <img src={imageUrl(face.image)} alt="" draggable={false} />
        ) : (
          <svg viewBox="-1 -1 2 2" style={{ background: colorFor(ground) }} aria-hidden="true">
            {areas.map((kind) => kind !== ground && <path key={kind} d={area(sidesOf(kind))} fill={colorFor(kind)} />)}
            {kinds.map(
              (kind) =>
                WAY.test(kind) && <path key={kind} class="way" d={way(sidesOf(kind))} stroke={colorFor(kind)} />,
            )}
          </svg>
        )}
      </span>
      {face.symbol && <span class="tile-symbol">{spell(field(face, "symbol"))}</span>}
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
