import type { BoardInfo } from "../../model/game-info.ts";
import type { CellView, Datum, View } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { colorFor, seatColor } from "../pieces/colors.ts";
import { describe, spell } from "../pieces/face.ts";
import { stacked } from "../table/heaps.ts";
import type { Scene } from "../table/scene.ts";

/** A cell's values, sorted by how they are shown. */
export interface CellFacts {
  color?: string;
  symbol: string;
  text: string;
  /** Those that are written out. */
  values: [name: string, value: Datum][];
  /** Everything about it in words, its pieces too. */
  label: string;
}

export function factsOf({ game, view }: Scene, board: BoardInfo, cell: CellView): CellFacts {
  const { color, symbol = null, text = null, ...rest } = cell.values;
  const all = Object.entries(rest).filter(([, value]) => value !== false && spell(value) !== "");
  const keeper = keeperOf(view, cell);
  const pieces = stacked(cell.cards).map(({ face, count }) => {
    const owner =
      face?.owner && (game.hasRoles ? game.seats[face.owner - 1] : `${view.players[face.owner - 1]?.name}'s`);
    return [count > 1 && count, owner, describe(face)].filter(Boolean).join(" ");
  });
  const written = all.map(([name, value]) => (value === true ? spaced(name) : `${spaced(name)} ${spell(value)}`));
  return {
    color: keeper ? seatColor(game, keeper.seat) : color ? colorFor(spell(color)) : undefined,
    symbol: spell(symbol),
    text: spell(text),
    values: all.filter(([name, value]) => name !== keeper?.value && !leadsTo(board, name, value)),
    label: [spaced(cell.name), spell(symbol), ...written, spell(text), ...pieces].filter(Boolean).join(", "),
  };
}

/** The player whom one of the cell's values names. The cell is theirs, and takes their colour. */
export function keeperOf(
  { players }: View,
  { values }: Pick<CellView, "values">,
): { seat: number; value: string } | undefined {
  for (const [value, datum] of Object.entries(values)) {
    const player = value === "color" ? undefined : players.find(({ name }) => name === datum);
    if (player) return { seat: player.seat, value };
  }
  return undefined;
}

/** The cell that one of a cell's values leads to: by its name, or on a track by the number in `to`. */
export function leadsTo(board: BoardInfo, name: string, value: Datum): string | undefined {
  if (board.shape !== "track") return undefined;
  if (typeof value === "number") return name === "to" ? board.cells[value - 1]?.name : undefined;
  return board.cells.find((cell) => cell.name === value)?.name;
}

/** Where a map's coloured cells each lie between two plain ones, they are its routes. Gives their colours by name. */
export function routesOf(scene: Scene, board: BoardInfo, cells: CellView[]): Map<string, string> {
  if (board.shape !== "map") return new Map();
  const colors = new Map(
    cells.flatMap((cell) => (cell.values.color ? [[cell.name, factsOf(scene, board, cell).color ?? ""]] : [])),
  );
  const isPlain = (index: number): boolean => !colors.has(board.cells[index]?.name ?? "");
  const areRoutes = board.cells.every(
    ({ links }, index) => isPlain(index) || (links?.length === 2 && links.every(isPlain)),
  );
  return areRoutes ? colors : new Map();
}
