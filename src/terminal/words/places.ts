import type { GameInfo, ZoneInfo } from "../../model/game-info.ts";
import { type Cards, type CellView, type Face, placeId, type View, type Zones } from "../../model/view.ts";
import { series } from "../../model/words.ts";

/** One holder's copy of a zone, as the viewer sees it. A board has `cells`, and any other zone `cards`. */
export interface Area {
  info: ZoneInfo;
  holder: number;
  place: string;
  cards: Cards;
  cells: CellView[];
}

/** Cards that look alike, and where they lie in their place. */
export interface Group {
  face: Face | null;
  indexes: number[];
}

export function areasOf(game: GameInfo, zones: Zones, holder = 0): Area[] {
  return game.zones
    .filter((info) => Object.hasOwn(zones, info.name))
    .map((info) => ({
      info,
      holder,
      place: placeId(info.name, holder),
      cards: info.board ? [] : (zones[info.name] as Cards),
      cells: info.board ? (zones[info.name] as CellView[]) : [],
    }));
}

export function allAreas(game: GameInfo, view: View): Area[] {
  return [
    ...areasOf(game, view.zones),
    ...(view.teams ?? []).flatMap((team) => areasOf(game, team.zones, team.team)),
    ...view.players.flatMap((player) => areasOf(game, player.zones, player.seat)),
  ];
}

export function visibleFaces(areas: readonly Area[]): Face[] {
  return areas.flatMap((area) => [...area.cards, ...area.cells.flatMap((cell) => cell.cards)]).filter((card) => !!card);
}

const sights = new WeakMap<View, Face[]>();

/** Every card whose face the viewer sees. */
export function facesInSight({ game, view }: { game: GameInfo; view: View }): readonly Face[] {
  const faces = sights.get(view) ?? visibleFaces(allAreas(game, view));
  sights.set(view, faces);
  return faces;
}

const spellings = new WeakMap<Face, string>();

/** The same for cards that look alike. */
function spellingOf(face: Face | null): string {
  const spelling = (face && spellings.get(face)) ?? JSON.stringify(face);
  if (face) spellings.set(face, spelling);
  return spelling;
}

export function groupsOf(cards: Cards): Group[] {
  const groups = new Map<string, Group>();
  cards.forEach((face, index) => {
    const key = spellingOf(face);
    const group = groups.get(key) ?? { face, indexes: [] };
    group.indexes.push(index);
    groups.set(key, group);
  });
  return [...groups.values()];
}

export function nameOf(view: View, seat: number): string {
  return view.players[seat - 1]?.name ?? "a watcher";
}

export function namesOf(view: View, seats: readonly number[]): string {
  return series(seats.map((seat) => nameOf(view, seat)));
}

export { parsePlace } from "../../model/view.ts";

export function isHand({ per, layout, open, board }: ZoneInfo): boolean {
  return per === "player" && layout === "row" && !open && !board;
}

/** Compares two cards of a zone. Nobody else sees the order of a hand, so that is sorted by suit, rank and name. */
export function orderIn({ zones, order }: GameInfo, zone: string): (one?: Face | null, other?: Face | null) => number {
  const info = zones.find(({ name }) => name === zone);
  return (one, other) => {
    if (!one || !other || !info || !isHand(info)) return 0;
    const by = (field: keyof typeof order): number =>
      order[field].indexOf(String(one[field])) - order[field].indexOf(String(other[field]));
    return by("suit") || by("rank") || one.name.localeCompare(other.name, "en", { numeric: true });
  };
}
