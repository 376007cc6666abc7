import { componentsOf } from "../compiler/presentation/components.ts";
import type { Components, Copies } from "../model/presentation.ts";
import type { CellView, Face, View } from "../model/view.ts";
import type { Rules } from "../rules/tables.ts";
import { Fault, Game, seededRandom } from "../runtime/index.ts";

/** The sample is bounded by work and not by time, so that the same game always prints the same. */
const GAMES = { growing: 20, withBoards: 2 };
const PIECES_LOOKED_AT = 200_000;
const MOVE_COST = 100;

export interface ComponentsInPlay extends Components {
  /** For each board, the names of the kinds that came to lie on it. */
  lying: Map<string, Set<string>>;
}

type Tallies = Record<"atStart" | "onBoards" | "later", Tally> & Pick<ComponentsInPlay, "lying">;

/** A game's components. Of those that the rules create or set up on a board, random play shows how many, and whose. */
export function componentsInPlay(rules: Rules): ComponentsInPlay {
  const lying = new Map<string, Set<string>>();
  const tallies = { lying, atStart: new Tally(rules), onBoards: new Tally(rules), later: new Tally(rules) };
  try {
    sample(rules, tallies);
  } catch (error) {
    // Cards are worth printing before the rules work. `tt check` reports the fault.
    if (!(error instanceof Fault)) throw error;
  }
  const components = componentsOf(rules);
  const places = rules.zones.reduce(
    (sum, { board, holds = Infinity }) => sum + (board ? board.cells.length * holds : 0),
    0,
  );
  // Play may go further than it did here, so what it adds is doubled, up to what the boards can take.
  const withSpares = (first: number, most: number, room: number): number =>
    Math.max(most, Math.min(2 * most - first, room));
  const copiesOf = (kind: number, listed: Copies): Copies => {
    const { total, byOwner } = tallies.later.needs[kind];
    const [first, onBoards] = [tallies.atStart.needs[kind], tallies.onBoards.needs[kind]];
    if (total <= listed.total) return onBoards.total === listed.total ? onBoards : listed;
    // Where pieces change sides, one player may come to fill the board alone.
    const changesSides = byOwner.reduce((sum, most) => sum + most) > 1.2 * total;
    const share = changesSides ? places : Math.ceil(places / rules.seats.length);
    return {
      total: withSpares(first.total, total, places),
      byOwner: byOwner.map((most, seat) => withSpares(first.byOwner[seat], most, share)),
    };
  };
  return {
    ...components,
    lying,
    kinds: components.kinds.map((kind, at) => ({ ...kind, copies: copiesOf(at, kind.copies) })),
  };
}

function sample(rules: Rules, { atStart, onBoards, later, lying }: Tallies): void {
  const game = new Game(rules);
  const mayGrow = game.program.createsPieces && !rules.free;
  // A board's cells are as large as what is laid on them.
  const hasBoards = rules.zones.some(({ board }) => board && board.shape !== "growing") && !rules.free;
  const random = seededRandom(1);
  const look = (view: View): Item[] => {
    const zones = [view, ...view.players, ...(view.teams ?? [])].flatMap(({ zones }) => Object.entries(zones));
    return zones.flatMap(([name, zone]) => {
      const items = [...zone].filter((item) => item !== null);
      for (const face of items.filter(isCell).flatMap(({ cards }) => cards))
        if (face) lying.set(name, (lying.get(name) ?? new Set<string>()).add(face.name));
      return items;
    });
  };
  let work = 0;
  for (
    let seed = 1;
    seed <= (mayGrow ? GAMES.growing : hasBoards ? GAMES.withBoards : 1) && work < PIECES_LOOKED_AT;
    seed++
  ) {
    const match = game.start({ seed });
    const start = look(match.openView());
    onBoards.count(start.filter(isCell));
    atStart.count(start);
    work += later.count(start);
    while ((mayGrow || hasBoards) && !match.result() && work < PIECES_LOOKED_AT) {
      match.playAtRandom(random);
      work += later.count(look(match.openView())) + MOVE_COST;
    }
  }
}

type Item = Face | CellView;

function isCell(item: Item): item is CellView {
  return "cards" in item && "values" in item;
}

/** The most of each kind that were on the table at once. */
class Tally {
  readonly needs: Copies[];
  private readonly kinds: Map<string, number>;

  constructor({ kinds, seats }: Rules) {
    this.needs = kinds.map(() => ({ total: 0, byOwner: [0, ...seats.map(() => 0)] }));
    this.kinds = new Map(kinds.map(({ name }, index) => [name, index]));
  }

  /** Gives the number of pieces among the items. */
  count(items: Item[]): number {
    const faces = items.flatMap((item) => (isCell(item) ? item.cards : item)).filter((face) => face !== null);
    const owners = new Map<string, number[]>();
    for (const { name, owner = 0 } of faces) {
      const counts = owners.get(name) ?? [];
      counts[owner] = (counts[owner] ?? 0) + 1;
      owners.set(name, counts);
    }
    for (const [name, counts] of owners) {
      const need = this.needs[this.kinds.get(name) ?? 0];
      const total = counts.reduce((sum, count) => sum + count, 0);
      need.total = Math.max(need.total, total);
      need.byOwner = need.byOwner.map((most, seat) => Math.max(most, counts[seat] ?? 0));
    }
    return faces.length;
  }
}
