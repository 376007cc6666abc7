import type { JSX } from "preact";
import type { Placing } from "../../present/board.ts";
import { writtenStats } from "../../present/board-figure.ts";
import { type Heap, spread, stacked } from "../../present/heaps.ts";
import { spotKey } from "../../present/picker/spots.ts";
import { plainText } from "../../present/runs.ts";
import { type Cell, describeCell } from "../../present/scene.ts";
import { type Stat, type Thing, thingOf } from "../../present/things.ts";
import { standFor } from "../picking/spots.ts";
import { Runs } from "../pieces/runs.tsx";
import { Tile } from "../pieces/tile.tsx";
import { useScene } from "../table/context.ts";
import { Heaps } from "../table/things.tsx";
import { Label } from "../table/values.tsx";
import { classes, painted } from "../widgets/attributes.ts";

interface Props {
  cell: Cell;
  at: Placing;
  /** Its height over its width. */
  depth: number;
  isNamed: boolean;
  isDark: boolean;
  /** Its row tells whose it is. */
  isSided: boolean;
}

export function Square({ cell, at, depth, isNamed, isDark, isSided }: Props): JSX.Element {
  const scene = useScene();
  const { game, players, picking, touched, mentioned } = scene;
  const { place, symbol, keeper, flat, cover, says, marks } = cell;
  const heaps = stacked(cell);
  const tile = heaps.find(({ thing }) => thing?.tile);
  const isStanding = ({ thing }: Heap): boolean => !thing || !(thing.tile || flat.includes(thing));
  const standing = heaps.filter(isStanding);
  const hovering = picking.picker.picked.has(spotKey({ place })) && !tile && picking.tileInHand;
  const stats = writtenStats(cell, cell);
  // A cell, what lies flat on it and the only piece on it are one thing to click.
  const passive = heaps.length === 1;
  const own = (passive ? heaps : heaps.filter((heap) => heap !== tile && !isStanding(heap))).toReversed();
  const spots = [...own.flatMap(({ indexes }) => indexes.toReversed().map((index) => ({ place, index }))), { place }];
  const tags = [...cell.tags, ...marks.map(({ symbol, name }) => symbol || name)];
  const sign = !isSided && players[(keeper?.seat ?? flat.at(-1)?.face.owner ?? 0) - 1]?.sign;
  const paint = cover ?? cell.paint;

  return (
    <div
      class={classes(`cell${at.grows ? ` grows-${at.grows}` : ""}${cell.part ? ` part ${cell.part}` : ""}`, {
        dark: isDark,
        colored: paint,
        covered: flat.length > 0,
        marked: marks.length > 0,
        large: at.size > 1.5,
        touched: touched.has(place),
        mentioned: mentioned?.has(cell.name),
      })}
      style={{
        ...{ "--x": at.x, "--y": at.y, ...(at.size !== 1 && { "--scale": at.size }) },
        ...(at.line && { "--angle": `${at.line.angle}deg`, "--length": at.line.length }),
        ...{ ...painted(paint), "--mark": marks.at(-1)?.paint },
      }}
      data-place={place}
      {...standFor(picking, spots, describeCell(scene, cell), !passive && standing.length > 0)}
    >
      {symbol && (
        <span class="cell-symbol">
          <Runs runs={cell.emblem} />
        </span>
      )}
      {sign && <span class="cell-keeper">{sign}</span>}
      {tile && <Heaps {...{ place, passive }} heaps={[tile]} small />}
      {hovering && <Tile thing={thingOf(game, hovering.face)} />}
      {says.length + tags.length > 0 && (
        <span class="cell-words" style={{ "--letters": longestWord(plainText(says)) }}>
          <b data-name={flat[0]?.face.name}>
            <Runs runs={says} />
          </b>
          {tags.length > 0 && <small>{tags.join(" · ")}</small>}
        </span>
      )}
      {at.grows && standing.length > 0 ? (
        <LineUp {...{ cell, passive, depth }} heaps={spread(cell).filter(isStanding)} />
      ) : (
        standing.length > 0 && (
          <span
            class="cell-pieces"
            data-side={tile?.thing && sideTaken(tile.thing, standing)}
            style={{ "--across": Math.ceil(Math.sqrt(standing.length)) + (tile || says.length > 0 ? 1 : 0) }}
          >
            <Heaps {...{ place, passive }} heaps={standing} small />
          </span>
        )
      )}
      {stats.length > 0 && <Figures stats={stats} isAlone={!heaps.length && !symbol && says.length === 0} />}
      {isNamed && !cell.isRoute && (
        <span class="cell-name">
          <Label text={cell.label} />
        </span>
      )}
    </div>
  );
}

function longestWord(text: string): number {
  return Math.max(...text.split(/\s/).map((word) => [...word].length));
}

/** Pieces one after another. They overlap where the cell is too short, and then their number is written. */
function LineUp({
  cell: { place },
  heaps,
  passive,
  depth,
}: Pick<Props, "cell" | "depth"> & { heaps: Heap[]; passive: boolean }): JSX.Element {
  return (
    <span class="cell-pieces line-up" style={{ "--many": heaps.length }}>
      <Heaps {...{ place, passive, heaps }} small />
      {heaps.length > Math.max(1, depth) && <span class="count">{heaps.length}</span>}
    </span>
  );
}

/** A cell's values. With nothing else there, one number fills the cell. */
function Figures({ stats, isAlone }: { stats: Stat[]; isAlone: boolean }): JSX.Element {
  const isAllNumbers = stats.every(({ value }) => typeof value === "number");
  // A zero is not drawn, but it keeps other numbers from being taken for it.
  const areSeveral = stats.filter(({ value }) => value !== 0 || isAllNumbers).length > 1;
  return (
    <span class={classes("cell-values", { alone: isAlone && isAllNumbers && stats.length === 1 })}>
      {stats.map(({ name, label, value, text }) => (
        <b key={name} class={value === 0 ? "zero" : ""}>
          {areSeveral && text && (
            <i>
              <Label text={label} />{" "}
            </i>
          )}
          {text || <Label text={label} />}
        </b>
      ))}
    </span>
  );
}

/** A lone piece that names one of its tile's edges stands on that side of it. */
function sideTaken({ tile }: Thing, [heap, other]: Heap[]): string | undefined {
  const words = heap?.thing && !other ? heap.thing.stats.map(({ text }) => text) : [];
  return tile?.sides.find((_, side) => words.includes(tile.lying[side].name));
}
