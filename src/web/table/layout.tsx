import type { ComponentChildren, JSX } from "preact";
import { heapsOf, stacksOf } from "../../present/heaps.ts";
import { type Arranged, type Arrangement, linesOf } from "../../present/layout.ts";
import { type Area, isSpatial, liesAbreast } from "../../present/scene.ts";
import { classes } from "../widgets/attributes.ts";
import { useScene } from "./context.ts";
import { Pegs, ValueChips } from "./values.tsx";
import { Zone } from "./zone.tsx";

interface Props {
  blocks: Arrangement["blocks"];
  /** It is the middle of the table, where a player's zone has to say whose it is. */
  isShared?: boolean;
  /** Drawn in place of a block's values, if it gives anything. */
  instead?(name: string): ComponentChildren;
}

/** The designer's layout: a grid where there is room, and else line after line. */
export function Layout({ blocks, isShared, instead }: Props): JSX.Element | null {
  const { game } = useScene();
  if (blocks.length === 0) return null;
  const widthOf = (area: Area): number => {
    const heaps = heapsOf(game, area);
    const places = liesAbreast(area) ? area.cells : area.by ? stacksOf(area, heaps) : heaps;
    const count = Math.max(1, area.room ?? 0, places.length);
    return area.hidden === "playing-card" ? count * PLAYING_CARD : count;
  };
  const columns = Math.max(...blocks.map(({ column, columns }) => column + columns));
  return (
    <div class="layout">
      {linesOf(blocks).map((line) => {
        const areas = line.flatMap(({ areas }) => areas);
        const abreast = areas.reduce((sum, area) => sum + widthOf(area), 0);
        return (
          <div key={line[0].name} class="layout-line" style={{ "--abreast": Math.min(MOST_ABREAST, abreast) || 1 }}>
            {line.map((block) => (
              <div
                key={block.name}
                class={classes("block", {
                  broad: block.areas.some(isSpatial) || block.tracks.length > 0,
                  flanked: block.columns < columns,
                  tall: block.rows > 1,
                })}
                style={{
                  gridArea: `${block.row + 1} / ${block.column + 1} / span ${block.rows} / span ${block.columns}`,
                }}
              >
                {instead?.(block.name) || <Contents {...block} isShared={isShared} />}
              </div>
            ))}
          </div>
        );
      })}
    </div>
  );
}

/** Cards shrink to keep a line whole, but no further than this many would. */
const MOST_ABREAST = 5;
/** A playing card's width, in cards with text. */
const PLAYING_CARD = 0.72;

function Contents({ areas, stats, tracks, isShared }: Arranged & Pick<Props, "isShared">): JSX.Element {
  return (
    <>
      {areas.map((area) => (
        <Zone key={area.place} area={area} isAway={isShared} isPlaced />
      ))}
      {stats.length > 0 && <ValueChips stats={stats} />}
      {tracks.map((track) => (
        <Pegs key={track.name} track={track} />
      ))}
    </>
  );
}
