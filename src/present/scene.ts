import type { GameInfo, ZoneInfo } from "../model/game-info.ts";
import type { Observation } from "../model/observation.ts";
import { labelOf, type SeatLook, type ZoneLook } from "../model/presentation.ts";
import { type Cards, type CellView, type PlayerView, placeId, type View, type Zones } from "../model/view.ts";
import { say } from "../model/wording.ts";
import { series } from "../model/words.ts";
import { type CellFace, cellFaces } from "./board.ts";
import { type CellContents, contentsOf } from "./cells.ts";
import { needsSigns, seatOf } from "./color.ts";
import { describeLie, type Heap, piled, type Stack, spread, stacked } from "./heaps.ts";
import { describe, describeStat, type Stat, statsOf, type Thing, thingOf } from "./things.ts";
import { badgesOf, lookOf, statsFor } from "./values.ts";

/** What is to be drawn of one seat's view. The terminal and the page decide only how to paint it. */
export interface Scene {
  game: GameInfo;
  view: View;
  shared: Panel;
  teams: Panel[];
  players: PlayerPanel[];
  /** All players but the viewer, clockwise from there. */
  rivals: PlayerPanel[];
  /** The zones of all panels. */
  areas: Area[];
  /** Every zone without cells, and every cell, by its place id. */
  places: ReadonlyMap<string, Area | Cell>;
  /** All that is in sight. */
  things: Thing[];
}

/** What the table, a team or a player has. `holder` is a team's number or a seat, and 0 for the table. */
export interface Panel {
  holder: number;
  name: string;
  stats: Stat[];
  areas: Area[];
}

export interface PlayerPanel extends Panel, SeatLook {
  team?: string;
  isOut: boolean;
  /** What the player's pieces carry, unless a letter or sheer lightness tells the sides apart without colour. */
  sign?: string;
  /** What goes after the name: a role that the name does not tell, and "out". */
  tags: string[];
}

/** Where things lie. */
interface Contents extends Stack {
  place: string;
  info: ZoneInfo;
  /** The same things, as the view lists them. */
  cards: Cards;
}

/** One holder's copy of a zone. A board has `cells`, and any other zone `things`. */
export interface Area extends Contents, ZoneLook {
  holder: number;
  label: string;
  cells: Cell[];
  /** It is the viewer's own, or a team's. */
  isOwn: boolean;
}

export interface Cell extends Contents, CellFace, CellContents {}

const scenes = new WeakMap<View, Scene>();

export function sceneOf({ game, view }: { game: GameInfo; view: View }): Scene {
  const scene = scenes.get(view) ?? compose(game, view);
  scenes.set(view, scene);
  return scene;
}

function compose(game: GameInfo, view: View): Scene {
  const label = (name: string): string => labelOf(game.presentation, name);
  const panel = (
    holder: number,
    name: string,
    { values, zones, modified }: Pick<PlayerView, "values" | "zones" | "modified">,
  ): Panel => ({
    holder,
    name,
    stats: statsFor(game, view, values, modified),
    areas: areasOf(game, view, zones, holder),
  });
  const shared = panel(0, say(game, "table.table"), view);
  const teams = (view.teams ?? []).map((team) => panel(team.team, label(team.name), team));
  const initials = new Set(view.players.map(({ name }) => initialOf(name)));
  const players = view.players.map((player): PlayerPanel => {
    const { seat, name, team, eliminated } = player;
    const look = seatOf(game, seat);
    const role =
      look.role && ![look.role, label(look.role)].some((own) => own.toLowerCase() === name.toLowerCase()) && look.role;
    const own = panel(seat, name, player);
    return {
      ...own,
      ...look,
      stats: [...badgesOf(game, view, name), ...own.stats, ...countsOf(game, [...shared.areas, ...own.areas], seat)],
      team: team ? label(team) : undefined,
      sign: needsSigns(game) ? (initials.size < view.players.length ? look.mark : initialOf(name)) : undefined,
      isOut: eliminated ?? false,
      tags: [role && label(role), eliminated && say(game, "table.out")].flatMap((tag) => tag || []),
    };
  });
  const areas = [shared, ...teams, ...players].flatMap(({ areas }) => areas);
  const places = areas.flatMap((area): (Area | Cell)[] => (area.info.board ? area.cells : [area]));
  return {
    ...{ game, view, shared, teams, players, areas },
    rivals: [...players.slice(view.seat), ...players.slice(0, Math.max(0, view.seat - 1))],
    places: new Map(places.map((one) => [one.place, one])),
    things: places.flatMap(({ things }) => things.filter((thing) => thing !== null)),
  };
}

/** A name's first letter, or the number that ends it. */
export function initialOf(name: string): string {
  return / (\d\d?)$/.exec(name)?.[1] ?? [...name][0]?.toUpperCase() ?? "";
}

/** How many pieces a seat has on each board that is counted. */
function countsOf(game: GameInfo, areas: Area[], seat: number): Stat[] {
  const counted = areas.filter(({ isCounted }) => isCounted);
  return counted.map(({ info, label: zone, things, cells }) => {
    const value = [...things, ...cells.flatMap(({ things }) => things)].filter(
      (one) => one?.face.owner === seat,
    ).length;
    const label = info.board && counted.length === 1 ? say(game, "table.onBoard") : zone;
    return { name: info.name, label, value, text: String(value), changes: [] };
  });
}

function areasOf(game: GameInfo, view: View, zones: Zones, holder: number): Area[] {
  const names = view.players.map(({ name }) => name);
  return game.zones.flatMap((info, index) => {
    if (!Object.hasOwn(zones, info.name)) return [];
    const contents = (cards: Cards, cell?: string): Contents => {
      const place = placeId(info.name, holder, cell);
      const at = <Item>(byPlace: Record<string, Item[]> = {}): Item[] =>
        Object.hasOwn(byPlace, place) ? byPlace[place] : [];
      const [backs, hosts] = [at(view.backs), at(view.hosts)];
      const clues = at(view.marks).map((states) => statsOf(states ?? {}, {}, game));
      // That a card lies on another is drawn, and need not be written.
      const faces = cards.map((face, index) =>
        face && typeof hosts[index] === "number" ? { ...face, host: null } : face,
      );
      return {
        place,
        info,
        cards,
        backs,
        hosts,
        clues,
        lies: at(view.lies),
        things: faces.map((face) => face && thingOf(game, face, view.values)),
      };
    };
    const views = zones[info.name] as CellView[];
    const faces = info.board ? cellFaces(game, info.board, views, names) : [];
    const look = game.presentation.zones[index];
    const overlays = game.zones.filter((_, other) => game.presentation.zones[other].surface?.over === info.name);
    const lying = faces.map(({ name }, at) => {
      const above = overlays.flatMap((other) => (zones[other.name] as CellView[] | undefined)?.[at]?.cards ?? []);
      const marks = above.flatMap((mark) => (mark ? thingOf(game, mark) : []));
      return { ...contents(views[at].cards, name), values: views[at].values, marks };
    });
    const shown = contentsOf(game, look.surface, lying);
    return {
      ...contents(info.board ? [] : (zones[info.name] as Cards)),
      ...look,
      // A player puts their own hand in order at a free table.
      ...(game.free && !look.order && { order: [] }),
      holder,
      label: labelOf(game.presentation, info.name),
      cells: faces.map((face, at) => Object.assign(face, lying[at], shown[at])),
      isOwn: info.per === "team" || (holder > 0 && holder === view.seat),
    };
  });
}

/** Whether it matters where the zone's cells lie. */
export function isSpatial({ info, style }: Area): boolean {
  return info.board !== undefined && style !== "slots" && style !== "sites" && style !== "sheet";
}

/** Whether the zone's slots are piles or columns of cards, which lie side by side. */
export function liesAbreast({ info, style, layout, surface }: Area): boolean {
  return style === "slots" && info.holds !== 1 && (surface?.stack !== undefined || layout === "pile");
}

/** What is drawn in one of a zone's slots. */
export function heapsInSlot({ layout }: Area, cell: Cell): Heap[] {
  return layout === "pile" ? piled(cell) : spread(cell);
}

/** The slot of another zone that this one's column lies on. */
export function slotBeneath({ places }: Scene, { surface, holder }: Area, { name }: Cell): Area | Cell | undefined {
  return surface?.upon ? places.get(placeId(surface.upon, holder, name)) : undefined;
}

/** More places than this are not outlined, unless the designer asks. */
const MOST_OUTLINES = 8;

/** How many places are outlined in one of a zone's slots. */
export function roomAt({ room, info }: Area, index: number): number {
  const limit = info.limits?.[index] ?? 0;
  return room ?? (limit <= MOST_OUTLINES ? limit : 0);
}

/** Nothing lies on the cell, and its values are all zero or none. */
export function isUnused({ things, stats }: Cell): boolean {
  return things.length === 0 && stats.every(({ value }) => value === 0);
}

/** Whether all of a seat's pieces and cells on a grid are in its far half. */
export function isFarSide({ style, info, cells }: Area, seat: number): boolean {
  const own = cells.filter(
    ({ things, keeper }) => keeper?.seat === seat || things.some((one) => one?.face.owner === seat),
  );
  const middle = ((info.board?.rows ?? 0) + 1) / 2;
  return style === "grid" && own.length > 0 && own.every(({ y }) => y > middle);
}

/** Whether each row of a grid is all one player's, as the pits of a sowing game are. */
export function hasSides({ style, cells }: Area): boolean {
  const keepers = new Map(cells.map(({ y, keeper }) => [y, keeper?.seat]));
  return style === "grid" && cells.every(({ y, keeper }) => keeper && keeper.seat === keepers.get(y));
}

/** The score sheets, each as its columns: one for each player. */
export function sheetsOf({ game, areas }: Scene): Area[][] {
  const sheets = game.zones.map((zone) => areas.filter(({ info, style }) => info === zone && style === "sheet"));
  return sheets.filter((columns) => columns.length > 0);
}

/** What is written in one box of a score sheet. */
export function entryOf({ stats }: Cell): string[] {
  return stats.map(({ text }) => text || "✓");
}

/** One thing of a heap in words, with what it lies on. */
export function describeHeap(game: GameInfo, heap: Heap): string {
  const { thing, back, clues, host } = heap;
  const hidden = say(game, "cards.hidden");
  const lies = host !== undefined && say(game, "cards.onHost", { host: host?.name ?? hidden });
  return [thing ? describe(thing) : hidden, back, ...clues.map(describeStat), ...describeLie(game, heap), lies]
    .filter(Boolean)
    .join(say(game, "common.comma"));
}

/** A cell and all that lies on it in words, for those who cannot see it. */
export function describeCell({ game, players }: Scene, cell: Cell): string {
  const pieces = stacked(cell).map((heap) => {
    const { thing, count } = heap;
    const owner = players[(thing?.face.owner ?? 0) - 1];
    const what = describeHeap(game, heap);
    const owned = !owner
      ? what
      : owner.role
        ? `${labelOf(game.presentation, owner.role)} ${what}`
        : say(game, "common.owned", { owner: owner.name, thing: what });
    return [count > 1 && count, owned].filter(Boolean).join(" ");
  });
  return [cell.label, cell.symbol, ...cell.stats.map(describeStat), cell.text, ...pieces, ...cell.marks.map(describe)]
    .filter(Boolean)
    .join(", ");
}

export interface Roll {
  seat: number;
  dice: number[];
  /** Its index in the log. */
  at: number;
  /** The shared values that hold it, which need not be drawn as well. */
  stats: Stat[];
}

/** The latest roll, unless dice that lie on the table show their own. */
export function lastRoll({ game, shared }: Scene, log: readonly Observation[]): Roll | undefined {
  if (game.presentation.templates.some(({ form }) => form === "die")) return undefined;
  const at = log.findLastIndex(({ type }) => type === "roll");
  const roll = log[at];
  if (roll?.type !== "roll" || !roll.dice) return undefined;
  const holdsIt = ({ value }: Stat): boolean => Array.isArray(value) && String(value) === String(roll.dice);
  const stats = shared.stats.filter((stat) => holdsIt(stat) || lookOf(game, stat).as === "dice");
  // The rules may double a roll or use it up die by die, and what is left is what a player needs to see.
  const kept = stats.find(({ value }) => Array.isArray(value))?.value as number[] | undefined;
  return { seat: roll.seat, dice: kept ?? roll.dice, at, stats };
}

/** The cells that the latest move to change any took things from, put them in, or counted on. */
export function lastTouched(log: readonly Observation[]): Set<string> {
  const cellsIn = (seen: Observation): string[] => {
    const places = seen.type === "move" ? [seen.from, seen.to] : seen.type === "value" ? [seen.holder] : [];
    return places.filter((place) => typeof place === "string").filter((place) => place.includes("/"));
  };
  const end = log.findLastIndex((seen) => cellsIn(seen).length > 0);
  const start = log.findLastIndex(({ type }, index) => index < end && (type === "chose" || type === "turn"));
  return new Set(start < 0 ? [] : log.slice(start, end + 1).flatMap(cellsIn));
}

export function nameOf(view: View, seat: number): string {
  return view.players[seat - 1]?.name ?? "a watcher";
}

export function namesOf(view: View, seats: readonly number[]): string {
  return series(seats.map((seat) => nameOf(view, seat)));
}
