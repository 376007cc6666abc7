import { placeId } from "../../model/view.ts";
import type { Executable } from "./executable.ts";

type Tables = Pick<Executable, "rules" | "layout">;

interface PlaceParts {
  zone: string;
  holder: number;
  holderName?: string;
  cell?: string;
}

function partsOf({ rules, layout }: Tables, place: number, names: readonly string[] = rules.seats): PlaceParts {
  const { zone, holder, cell } = layout.places[place - 1];
  const { name, per, board } = rules.zones[zone];
  const holderName = (per === "team" ? rules.teams : names)[holder - 1];
  return { zone: name, holder, holderName, cell: board?.cells[cell].name };
}

/** As views and observations name it. */
export function idOfPlace(tables: Tables, place: number): string {
  const { zone, holder, cell } = partsOf(tables, place);
  return placeId(zone, holder, cell);
}

/** As a move may spell it, shortest first: `d4`, `sea.d4`, `North.sea.d4`. */
export function spellingsOfPlace(tables: Tables, place: number): string[] {
  const { zone, holderName, cell } = partsOf(tables, place);
  const path = [holderName, zone, cell].filter((part) => part !== undefined);
  return path.map((_, index) => path.slice(-index - 1).join("."));
}

/** As a sentence names it: `d4`, `row 3`, `North's hand`. */
export function describePlace(tables: Tables, place: number, names?: readonly string[]): string {
  const { zone, holderName, cell } = partsOf(tables, place, names);
  if (holderName !== undefined) return `${holderName}'s ${zone}${cell === undefined ? "" : ` ${cell}`}`;
  if (cell === undefined) return `the ${zone}`;
  return /^\d+$/.test(cell) ? `${zone} ${cell}` : cell;
}
