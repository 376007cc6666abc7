// Boards whose cells have no position: score sheets, sites and slots.
import type { ComponentChildren, JSX } from "preact";
import { spread, stacked } from "../../present/heaps.ts";
import { spotKey } from "../../present/picker/spots.ts";
import {
  type Area,
  type Cell,
  describeCell,
  entryOf,
  heapsInSlot,
  isUnused,
  liesAbreast,
  roomAt,
  slotBeneath,
} from "../../present/scene.ts";
import { noteOf, standFor } from "../picking/spots.ts";
import { cardUnitsOf } from "../pieces/piece.tsx";
import { Runs } from "../pieces/runs.tsx";
import { useScene } from "../table/context.ts";
import { Heaps, Vacancies } from "../table/things.tsx";
import { Label, ValueChip, ValueChips } from "../table/values.tsx";
import { classes, painted } from "../widgets/attributes.ts";
import { Avatar } from "../widgets/avatar.tsx";

/** A row for each cell, and a column for each player. */
export function Sheet({ columns }: { columns: Area[] }): JSX.Element {
  const { game, players, picking } = useScene();
  return (
    <table class="score-sheet">
      <tbody>
        <tr>
          <th>
            <Label text={columns[0].label} />
          </th>
          {columns.map(({ holder }) => (
            <th key={holder} scope="col" title={players[holder - 1].name} aria-label={players[holder - 1].name}>
              <Avatar game={game} seat={holder} name={players[holder - 1].name} />
            </th>
          ))}
        </tr>
        {columns[0].cells.map(({ label, text }, row) => (
          <tr key={label}>
            <th scope="row" title={text}>
              <Label text={label} />
            </th>
            {columns.map(({ isOwn, cells: { [row]: cell } }) => (
              <td key={cell.place} class={isOwn ? "own" : ""}>
                <Box cell={cell} name="entry">
                  <Heaps place={cell.place} heaps={stacked(cell)} small />
                  {entryOf(cell).join(" · ")}
                  <small>{noteOf(picking.picker.candidatesAt([spotKey({ place: cell.place })]))}</small>
                </Box>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Named places such as the sites that workers go to: a small board for each. */
export function Sites({ area }: { area: Area }): JSX.Element {
  return (
    <div class="sites">
      {area.cells.map((cell) => (
        <Box key={cell.place} cell={cell} name="site">
          <span class="site-name" style={painted(cell.paint)}>
            <Runs runs={cell.emblem} /> <Label text={cell.label} />
          </span>
          {cell.text && (
            <span class="site-text">
              <Label text={cell.text} />
            </span>
          )}
          {area.surface?.says && (
            <span class="site-text">
              <Runs runs={cell.says} />
            </span>
          )}
          <span class="things">
            <Heaps place={cell.place} heaps={stacked(cell)} small />
          </span>
          <ValueChips stats={cell.stats.filter(({ name }) => name !== cell.keeper?.stat)} />
        </Box>
      ))}
    </div>
  );
}

/** Numbered rows of pieces, each beside its values. Piles, stacks and slots for one thing lie side by side, as do unused ones. */
export function Slots({ area }: { area: Area }): JSX.Element {
  const { game, picking } = useScene();
  const { info, holder, cells } = area;
  const isOffered = ({ place }: Cell): boolean => picking.picker.candidatesAt([spotKey({ place })]).length > 0;
  const abreast = liesAbreast(area);
  const single = info.holds === 1 || abreast;
  const idle = !single && holder > 0 && !game.free && cells.every((cell) => isUnused(cell) && !isOffered(cell));
  return (
    <div
      class={classes("slots", { single, idle, abreast })}
      style={{ "--slots": cells.length, "--card-units": cardUnitsOf(game) }}
    >
      {area.cells.map((cell, index) => (
        <Box key={cell.place} cell={cell} name="slot" label={`${area.label} ${cell.name}`}>
          <span class="slot-name">
            <Label text={cell.label} />
          </span>
          <SlotCards {...{ area, cell }} room={single ? 1 : roomAt(area, index)} />
          <span class="slot-values">
            {cell.stats.map((stat) => {
              const { count, color } = cell.dots.find((dots) => dots.stat === stat.name) ?? {};
              if (count === undefined) return !isUnused(cell) && <ValueChip key={stat.name} stat={stat} />;
              return count > 0 && <Dots key={stat.name} {...{ count, color }} label={stat.label} />;
            })}
          </span>
        </Box>
      ))}
    </div>
  );
}

function SlotCards({ area, cell, room }: { area: Area; cell: Cell; room: number }): JSX.Element {
  const { surface, hidden, back: reverse } = area;
  const beneath = slotBeneath(useScene(), area, cell);
  const count = cell.things.length + (beneath?.things.length ?? 0);
  return (
    <span class={surface?.stack ? "cascade" : "slot-pieces"} style={{ "--many": count }}>
      {beneath && <Heaps place={beneath.place} heaps={spread(beneath)} {...{ hidden, reverse }} passive />}
      <Heaps place={cell.place} heaps={heapsInSlot(area, cell)} {...{ hidden, reverse }} />
      <Vacancies count={room - count} form={hidden} />
    </span>
  );
}

function Dots({ count, color, label }: { count: number; color?: string; label: string }): JSX.Element {
  return (
    <span class="dots" style={painted(color)} role="img" aria-label={`${count} ${label}`}>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}

/** One cell, which can be chosen as a whole. `name` is its class. */
function Box(props: { cell: Cell; name: string; label?: string; children: ComponentChildren }): JSX.Element {
  const scene = useScene();
  const { cell, name, label = describeCell(scene, cell), children } = props;
  const { place } = cell;
  return (
    <div
      class={classes(name, { touched: scene.touched.has(place), mentioned: scene.mentioned?.has(cell.name) })}
      data-place={place}
      {...standFor(scene.picking, [{ place }], label, true)}
    >
      {children}
    </div>
  );
}
