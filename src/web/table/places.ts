import { type Cards, type CellView, placeId, type View, type Zones } from "../../model/view.ts";
import { series } from "../../model/words.ts";

export function isCells(contents: Cards | CellView[]): contents is CellView[] {
  const [first] = contents;
  return first != null && "cards" in first && "values" in first && Array.isArray(first.cards);
}

export function contentsOf(zones: Zones, name: string): Cards | CellView[] | undefined {
  return Object.hasOwn(zones, name) ? zones[name] : undefined;
}

export interface PlaceView {
  zone: string;
  cell?: CellView;
  cards: Cards;
}

/** Every place that the view shows, by its id. The cards are the view's own lists. */
export function placesOf(view: View): Map<string, PlaceView> {
  const holders: [number, Zones][] = [
    [0, view.zones],
    ...view.players.map(({ seat, zones }): [number, Zones] => [seat, zones]),
    ...(view.teams ?? []).map(({ team, zones }): [number, Zones] => [team, zones]),
  ];
  const places = new Map<string, PlaceView>();
  for (const [holder, zones] of holders) {
    for (const [zone, contents] of Object.entries(zones)) {
      if (!isCells(contents)) places.set(placeId(zone, holder), { zone, cards: contents });
      else for (const cell of contents) places.set(placeId(zone, holder, cell.name), { zone, cell, cards: cell.cards });
    }
  }
  return places;
}

export function playerName(view: View, seat: number): string {
  return view.players[seat - 1]?.name ?? `Seat ${seat}`;
}

export function listNames(view: View, seats: readonly number[]): string {
  return series(seats.map((seat) => playerName(view, seat)));
}
