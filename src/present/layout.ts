// Puts zones and values into the designer's layout. Whatever that does not name is left over, and still drawn.

import { type LayoutArea, labelOf } from "../model/presentation.ts";
import { say } from "../model/wording.ts";
import { seatOf } from "./color.ts";
import type { Area, Panel, Scene } from "./scene.ts";
import type { Stat } from "./things.ts";

/** A number as pegs in rows of holes: one lane for each who has it. */
export interface Track {
  name: string;
  label: string;
  length: number;
  /** A lane of the table's own has no colour. */
  lanes: { name: string; value: number; color?: string }[];
}

export interface Arranged {
  areas: Area[];
  stats: Stat[];
  tracks: Track[];
}

/** In reading order, the blocks that the designer gave; and beside them, what is left over. */
export interface Arrangement extends Arranged {
  blocks: (LayoutArea & Arranged)[];
}

/** For the middle of the table or for one holder. A player's zone that `table` names lies in the middle. */
export function arrangementOf(scene: Scene, panel: Panel): Arrangement {
  const { table, player } = scene.game.presentation;
  const isMiddle = panel === scene.shared;
  const layout = isMiddle ? table : scene.teams.includes(panel) ? [] : player;
  const isIn = (blocks: LayoutArea[], name: string): boolean => blocks.some((block) => block.name === name);
  const areas = isMiddle
    ? clockwise(scene).flatMap(({ areas }) => areas.filter(({ holder, info }) => !holder || isIn(table, info.name)))
    : panel.areas.filter(({ info }) => !isIn(table, info.name));
  const tracks = isMiddle ? tracksOf(scene) : [];
  const those = (isWanted: (name: string) => boolean): Arranged => ({
    areas: areas.filter(({ info }) => isWanted(info.name)),
    stats: panel.stats.filter(({ name }) => isWanted(name) && !tracks.some((track) => track.name === name)),
    tracks: tracks.filter(({ name }) => isWanted(name)),
  });
  return {
    blocks: layout.map((block) => ({ ...block, ...those((name) => name === block.name) })),
    ...those((name) => !isIn(layout, name)),
  };
}

/** The heading of a holder's zone that lies apart from them. If it is the only such zone in `table`, their name will do. */
export function awayLabel({ game }: Scene, { label, info }: Area, owner: string): string {
  const [only, other] = game.zones.filter(
    ({ name, per }) => per !== "game" && game.presentation.table.some((block) => block.name === name),
  );
  return only?.name === info.name && !other ? owner : say(game, "table.ownZone", { owner, zone: label });
}

/** All panels, with the viewer's last, as it is nearest. */
function clockwise({ shared, teams, rivals, players, view }: Scene): Panel[] {
  return [shared, ...teams, ...rivals, ...players.filter(({ holder }) => holder === view.seat)];
}

function tracksOf({ game, shared, teams, players }: Scene): Track[] {
  return Object.entries(game.presentation.values).flatMap(([name, { as, of = 0, color }]) => {
    if (as !== "track") return [];
    const lanes = [shared, ...teams, ...players].flatMap((panel) => {
      const value = panel.stats.find((stat) => stat.name === name)?.value;
      const isPlayer = players.some((player) => player === panel);
      const lane = { name: panel.name, color: isPlayer ? seatOf(game, panel.holder).color : color };
      return typeof value === "number" ? { ...lane, value } : [];
    });
    return lanes.length > 0 ? { name, label: labelOf(game.presentation, name), length: of, lanes } : [];
  });
}

/**
 * The blocks in lines, for a screen that is too narrow for the grid. A block that spans rows gets a line of its own,
 * before those rows if it is at their left, and else after them.
 */
export function linesOf<T extends LayoutArea>(blocks: readonly T[]): T[][] {
  const lineOf = ({ row, rows, column }: LayoutArea): number =>
    rows === 1 ? row : column === 0 ? row - 0.4 : row + rows - 0.6;
  const lines = [...new Set(blocks.map(lineOf))].sort((a, b) => a - b);
  return lines.map((line) => blocks.filter((block) => lineOf(block) === line));
}
