import type { Rules } from "./tables.ts";
import type { Zone } from "./zone.ts";

type Seating = Pick<Rules, "seats" | "teams" | "zones">;

/** Somewhere cards can lie. `holder` is its player or team, or 0 if shared. `cell` is an index, or -1 off a board. */
export interface Place {
  zone: number;
  holder: number;
  cell: number;
}

/** How many of a zone there are: one, or one for each player or team. */
export function copiesOfZone({ seats, teams }: Seating, zone: Zone): number {
  return { game: 1, player: seats.length, team: teams.length }[zone.per];
}

/** Every place, so that the one with id `n` is at `n - 1`: zone by zone, then holder by holder, then cell by cell. */
export function listPlaces(rules: Seating): Place[] {
  return rules.zones.flatMap((zone, index) =>
    Array.from({ length: copiesOfZone(rules, zone) }, (_, copy) => {
      const holder = zone.per === "game" ? 0 : copy + 1;
      const cells = zone.board ? [...zone.board.cells.keys()] : [-1];
      return cells.map((cell) => ({ zone: index, holder, cell }));
    }).flat(),
  );
}

export function cellsIn(zone: Zone): number {
  return zone.board?.cells.length ?? 1;
}

/** The id of a plain zone's place, or of a board's first cell. */
export function firstPlace(rules: Seating, zone: number, holder = 1): number {
  const before = rules.zones
    .slice(0, zone)
    .reduce((sum, other) => sum + copiesOfZone(rules, other) * cellsIn(other), 0);
  return before + (holder - 1) * cellsIn(rules.zones[zone]) + 1;
}
