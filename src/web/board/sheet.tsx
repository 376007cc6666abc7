import type { JSX } from "preact";
import type { BoardInfo } from "../../model/game-info.ts";
import { type CellView, placeId } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { noteOf, spotKey, standFor } from "../picking/spots.ts";
import { spell } from "../pieces/face.ts";
import { stacked } from "../table/heaps.ts";
import { contentsOf, isCells } from "../table/places.ts";
import { useScene } from "../table/scene.ts";
import { Thing } from "../table/thing.tsx";
import { Avatar } from "../widgets/avatar.tsx";
import { classes } from "../widgets/classes.ts";
import { factsOf } from "./facts.ts";

/** Named cells that every player has, as one score sheet: a row for each cell, and a column for each player. */
export function Sheet({ zone, board }: { zone: string; board: BoardInfo }): JSX.Element {
  const { game, view } = useScene();
  const columns = view.players.flatMap(({ seat, name, zones }) => {
    const cells = contentsOf(zones, zone) ?? [];
    return isCells(cells) ? [{ seat, name, cells }] : [];
  });
  return (
    <table class="score-sheet">
      <tbody>
        <tr>
          <th>{spaced(zone)}</th>
          {columns.map(({ seat, name }) => (
            <th key={seat} scope="col" title={name} aria-label={name}>
              <Avatar game={game} seat={seat} name={name} />
            </th>
          ))}
        </tr>
        {board.cells.map(({ name }, row) => (
          <tr key={name}>
            <th scope="row" title={spell(columns[0]?.cells[row]?.values.text ?? null)}>
              {spaced(name)}
            </th>
            {columns.map(({ seat, cells: { [row]: cell } }) => (
              <td key={seat} class={seat === view.seat ? "own" : ""}>
                {cell && <Entry board={board} cell={cell} place={placeId(zone, seat, name)} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Entry({ board, cell, place }: { board: BoardInfo; cell: CellView; place: string }): JSX.Element {
  const scene = useScene();
  const { values, label } = factsOf(scene, board, cell);
  return (
    <div
      class={classes("entry", { touched: scene.touched.has(place) })}
      data-place={place}
      {...standFor(scene.picker, [{ place }], label, true)}
    >
      {stacked(cell.cards).map((heap, index) => (
        <Thing key={index} place={place} heap={heap} small />
      ))}
      {values.map(([, value]) => (value === true ? "✓" : spell(value))).join(" · ")}
      <small>{noteOf(scene.picker.optionsAt([spotKey({ place })]))}</small>
    </div>
  );
}
