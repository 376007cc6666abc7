import type { Components } from "../model/presentation.ts";
import { describeStat, type Stat, type Thing, thingOf } from "../present/things.ts";

/** The three sizes that things are cut to. */
export type Cut = "card" | "tile" | "token";

/** One thing to cut out. Copies are the same object. */
export interface Component {
  cut: Cut;
  thing: Thing;
  back?: string;
  /** The seat's name, on a piece in a player's colour. */
  owner?: string;
}

/** Every copy of every kind, and the names of the dice that need no printing. */
export function listComponents(game: Components): { components: Component[]; dice: string[] } {
  const dice: string[] = [];
  const components = game.kinds.flatMap(({ face, back, copies: { total, byOwner } }): Component[] => {
    const thing = thingOf(game, face);
    const { form, sides } = thing;
    const copies = (count: number, cut: Cut, thing: Thing, owner?: string): Component[] =>
      Array(count).fill({ cut, thing, back, owner });
    if (form === "die" && (sides.length === 1 || sides.every((side, index) => side === `${index + 1}`))) {
      dice.push(thing.name);
      return [];
    }
    // A die with sides of its own becomes a token for each, to stick on a blank one or to draw from a cup.
    if (form === "die") {
      const blank = { ...thing, symbol: "", image: undefined, stats: [] };
      return sides.flatMap((name) => copies(total || 1, "token", { ...blank, name }));
    }
    if (form === "piece" && byOwner.slice(1).some(Boolean)) {
      return byOwner.flatMap((count, owner) =>
        copies(count, "token", thingOf(game, { ...face, owner }), game.seats[owner - 1]),
      );
    }
    return copies(
      total || 1,
      form === "tile" ? "tile" : form === "token" || form === "piece" ? "token" : "card",
      thing,
    );
  });
  return { components, dice };
}

/** Stats as running text, as in "power 3". A label stays on one line with a short value. */
export function labelled(stats: Stat[]): string[] {
  return stats.map(describeStat).map((words) => (words.length < 24 ? words.replaceAll(" ", "\u00a0") : words));
}
