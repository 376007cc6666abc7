import type { JSX } from "preact";
import { type CardIndex, pipsOf, type Stat, signed, type Thing } from "../../present/things.ts";
import { useScene } from "../table/context.ts";
import { painted } from "../widgets/attributes.ts";

const STATS_ON_TABLE = 4;

/** Asks for the plain glyph, where a phone would draw an emoji. */
export const AS_TEXT = "\uFE0E";

/** A card with a name. On the table it has room for a few numbers; `whole`, it shows all that it has. */
export function Card({ thing, whole }: { thing: Thing; whole?: boolean }): JSX.Element {
  const { imageUrl } = useScene();
  const { name, color, symbol, image, text, cost } = thing;
  const stats = (whole ? thing.stats : thing.brief).filter((stat) => stat !== cost);
  const letters = Math.max(...name.split(/[ -]/).map(({ length }) => length));
  return (
    <span class={whole ? "card whole" : "card"} style={painted(color)}>
      <span class="card-name" style={{ "--letters": letters }}>
        {name}
      </span>
      <span class="card-art">
        {image && <img src={imageUrl(image)} alt="" draggable={false} />}
        {symbol && <span class="card-symbol">{symbol}</span>}
        {!symbol && !image && !text && <b class="card-figure">{name.length <= 3 ? name : [...name][0]}</b>}
        {typeof cost?.value === "number" && <b class={`card-cost ${trend(cost)}`}>{cost.text}</b>}
      </span>
      {cost && typeof cost.value !== "number" && <b class="card-goods">{cost.text}</b>}
      {text && <span class="card-text">{text}</span>}
      <span class="card-stats">
        {stats.slice(0, whole ? undefined : STATS_ON_TABLE).map((stat) => (
          <span key={stat.name} class={`stat ${trend(stat)}`}>
            <i>{stat.label}</i>
            {stat.text && <b>{stat.text}</b>}
          </span>
        ))}
      </span>
      {whole && (
        <span class="card-causes">
          {thing.stats.flatMap(({ label, changes }) =>
            changes.map(({ by, change }, index) => (
              <span key={label + index}>{`${signed(change)} ${label} from ${by}`}</span>
            )),
          )}
        </span>
      )}
    </span>
  );
}

export function trend({ changes }: Stat): string {
  if (changes.length === 0) return "";
  return changes.reduce((sum, { change }) => sum + change, 0) < 0 ? "modified lowered" : "modified raised";
}

export function PlayingCard({ index }: { index: CardIndex }): JSX.Element {
  const { rank, color, figure } = index;
  const sign = index.sign + AS_TEXT;
  const pips = pipsOf(index);
  const corner = (
    <>
      <text x="15" y="25" class="rank" textLength={rank.length > 1 ? 23 : undefined} lengthAdjust="spacingAndGlyphs">
        {rank}
      </text>
      <text x="15" y="46" class="sign">
        {sign}
      </text>
    </>
  );
  return (
    <svg class="playing-card" style={{ color }} viewBox="0 0 100 140" aria-hidden="true">
      {corner}
      <g transform="rotate(180 50 70)">{corner}</g>
      {figure && <rect x="29" y="26" width="42" height="88" rx="5" />}
      {pips.length === 0 && (
        <text x="50" y={figure ? 85 : 90} class={figure ? "figure" : "ace"}>
          {figure ? figure + AS_TEXT : sign}
        </text>
      )}
      {pips.map(({ x, y }, at) => (
        <text
          key={at}
          y="8"
          class="pip"
          transform={`translate(${50 + x * 12} ${70 + y * 39}) rotate(${y > 0 ? 180 : 0})`}
        >
          {sign}
        </text>
      ))}
    </svg>
  );
}
