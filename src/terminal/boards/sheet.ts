import type { ZoneInfo } from "../../model/game-info.ts";
import { type CellView, placeId } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { type Block, beside, widthOf } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, sized, text, truncate } from "../draw/line.ts";
import { chip, selectable } from "../table/chips.ts";
import { type Mark, markOf, type Scene, seatStyle } from "../table/scene.ts";
import { describeDatum } from "../words/faces.ts";
import { type Area, areasOf } from "../words/places.ts";

const NAME_WIDTH = 7;
const NOTE_WIDTH = 14;

/** Fields that describe a cell, and are no entry in it. */
const LOOKS = ["color", "symbol", "text"];

/** A row for each cell, and a column for each player. */
export function drawSheet(scene: Scene, info: ZoneInfo): Block {
  const { game, view } = scene;
  const sheets = view.players
    .flatMap(({ seat, zones }) => areasOf(game, zones, seat))
    .filter((area) => area.info === info);
  const names = (info.board?.cells ?? []).map(({ name }) => text(spaced(name)));
  const columns = sheets.map((area) => {
    const title = truncate(
      text(view.players[area.holder - 1].name, { ...seatStyle(scene, area.holder), bold: true }),
      NAME_WIDTH,
    );
    const entries = area.cells.map((cell) => entryOf(scene, area, cell));
    const width = widthOf([title, ...entries.map(({ line }) => line)]) + 1;
    return [
      sized(title, width, "right"),
      ...entries.map(({ line, mark }) => selectable(sized(line, width, "right"), mark)),
    ];
  });
  return beside([[text(spaced(info.name), DIM), ...names], ...columns]);
}

function entryOf(scene: Scene, { info, holder }: Area, cell: CellView): { line: Line; mark: Mark } {
  const mark = markOf(scene, placeId(info.name, holder, cell.name), [undefined, ...cell.cards.keys()]);
  const values = Object.entries(cell.values).filter(
    ([name, value]) => value !== null && value !== false && !LOOKS.includes(name),
  );
  const filledIn = join([
    ...cell.cards.map((card) => (card ? chip(card, true) : text("▒"))),
    ...values.map(([, value]) => text(value === true ? "✓" : describeDatum(value), BOLD)),
  ]);
  const offer = mark.option === undefined ? text("·", DIM) : truncate(text(mark.note ?? "•", ACCENT), NOTE_WIDTH);
  return { line: filledIn.length > 0 ? filledIn : offer, mark };
}
