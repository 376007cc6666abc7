import type { JSX } from "preact";
import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { useScene } from "../table/scene.ts";
import { colorOf, painted } from "./colors.ts";
import { field, isNumeric, type Stat, signed, spell, statsOf, tally } from "./face.ts";

const STATS_ON_TABLE = 4;

/** A card with a name. On the table it has room for a few numbers; `whole`, it shows all that it has. */
export function Card({ face, whole }: { face: Face; whole?: boolean }): JSX.Element {
  const { imageUrl } = useScene();
  const name = spaced(face.name);
  const all = statsOf(face);
  const cost = all.find(({ name }) => name === "cost");
  // A card that is named for its number has said it once already.
  const rest = all.filter((stat) => stat !== cost && (stat.changes.length || spell(stat.value) !== face.name));
  const telling = rest.filter(({ value, changes }) => changes.length || value === true || (value && isNumeric(value)));
  const stats = whole ? rest : (telling.length || face.text ? telling : rest).slice(0, STATS_ON_TABLE);
  const isPlain = !face.symbol && !face.image && !face.text;
  const letters = Math.max(...name.split(/[ -]/).map(({ length }) => length));
  return (
    <span class={whole ? "card whole" : "card"} style={painted(colorOf(face))}>
      <span class="card-name" style={{ "--letters": letters }}>
        {name}
      </span>
      <span class="card-art">
        {typeof face.image === "string" && <img src={imageUrl(face.image)} alt="" draggable={false} />}
        {face.symbol && <span class="card-symbol">{spell(field(face, "symbol"))}</span>}
        {isPlain && <b class="card-figure">{name.length <= 3 ? name : [...name][0]}</b>}
        {typeof cost?.value === "number" && <b class={`card-cost ${trend(cost)}`}>{cost.value}</b>}
      </span>
      {cost && typeof cost.value !== "number" && <b class="card-goods">{tally(cost.value)}</b>}
      {face.text && <span class="card-text">{spell(field(face, "text"))}</span>}
      <span class="card-stats">
        {stats.map((stat) => (
          <span key={stat.name} class={`stat ${trend(stat)}`}>
            <i>{spaced(stat.name)}</i>
            {stat.value !== true && <b>{tally(stat.value)}</b>}
          </span>
        ))}
      </span>
      {whole && <Causes stats={all} />}
    </span>
  );
}

export function trend({ changes }: Stat): string {
  if (changes.length === 0) return "";
  return changes.reduce((sum, { change }) => sum + change, 0) < 0 ? "modified lowered" : "modified raised";
}

function Causes({ stats }: { stats: Stat[] }): JSX.Element {
  const lines = stats.flatMap(({ name, changes }) =>
    changes.map(({ by, change }) => `${signed(change)} ${spaced(name)} from ${by}`),
  );
  return (
    <span class="card-causes">
      {lines.map((line, index) => (
        <span key={index}>{line}</span>
      ))}
    </span>
  );
}
