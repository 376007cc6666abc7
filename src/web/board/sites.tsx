import type { JSX } from "preact";
import { placeId } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { standFor } from "../picking/spots.ts";
import { painted } from "../pieces/colors.ts";
import { stacked } from "../table/heaps.ts";
import { useScene } from "../table/scene.ts";
import { Thing } from "../table/thing.tsx";
import { ValueChips } from "../table/values.tsx";
import { classes } from "../widgets/classes.ts";
import type { BoardProps } from "./board.tsx";
import { factsOf } from "./facts.ts";

/** Named places that have no position, such as the sites that workers go to: a small board for each. */
export function Sites({ zone, holder, board, cells }: BoardProps): JSX.Element {
  const scene = useScene();
  return (
    <div class="sites">
      {cells.map((cell) => {
        const place = placeId(zone, holder, cell.name);
        const { color, symbol, text, values, label } = factsOf(scene, board, cell);
        return (
          <div
            key={place}
            class={classes("site", { touched: scene.touched.has(place), mentioned: scene.mentioned?.has(cell.name) })}
            data-place={place}
            {...standFor(scene.picker, [{ place }], label, true)}
          >
            <span class="site-name" style={painted(color)}>
              {symbol} {spaced(cell.name)}
            </span>
            {text && <span class="card-text">{text}</span>}
            <span class="things">
              {stacked(cell.cards).map((heap, index) => (
                <Thing key={index} place={place} heap={heap} small />
              ))}
            </span>
            <ValueChips values={Object.fromEntries(values)} />
          </div>
        );
      })}
    </div>
  );
}
