import type { JSX } from "preact";
import { placeId } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { standFor } from "../picking/spots.ts";
import { painted, parseColor } from "../pieces/colors.ts";
import { spell } from "../pieces/face.ts";
import { spread } from "../table/heaps.ts";
import { useScene } from "../table/scene.ts";
import { Thing } from "../table/thing.tsx";
import { ValueChip } from "../table/values.tsx";
import type { BoardProps } from "./board.tsx";

const MOST_DOTS = 12;

/** Numbered rows of pieces, each beside its values. A value that is named for a colour is that many dots. */
export function Slots({ zone, holder, cells }: BoardProps): JSX.Element {
  const { picker, touched } = useScene();
  return (
    <div class="slots">
      {cells.map(({ name, cards, values }) => {
        const place = placeId(zone, holder, name);
        return (
          <div
            key={name}
            class={`slot ${touched.has(place) ? "touched" : ""}`}
            data-place={place}
            {...standFor(picker, [{ place }], `${spaced(zone)} ${name}`, true)}
          >
            <span class="slot-name">{spaced(name)}</span>
            <span class="slot-pieces">
              {spread(cards).map((heap, index) => (
                <Thing key={index} place={place} heap={heap} />
              ))}
            </span>
            <span class="slot-values">
              {Object.entries(values).map(([field, value]) => {
                const color = parseColor(field);
                if (!color || typeof value !== "number" || value > MOST_DOTS) {
                  return Boolean(value || cards.length) && <ValueChip key={field} name={field} value={value} />;
                }
                return (
                  value > 0 && (
                    <span
                      key={field}
                      class="dots"
                      style={painted(color)}
                      role="img"
                      aria-label={`${spell(value)} ${field}`}
                    >
                      {Array.from({ length: value }, (_, index) => (
                        <i key={index} />
                      ))}
                    </span>
                  )
                );
              })}
            </span>
          </div>
        );
      })}
    </div>
  );
}
