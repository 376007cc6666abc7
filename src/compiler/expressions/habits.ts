import type { Span } from "../../rules/span.ts";
import { type Hint, rewrite } from "../remedies.ts";
import type { AstOf } from "../syntax/ast.ts";

// Words that other languages, or plain English, lead a designer to write, with what tt has in their place.

const OPPONENT = "The next player is `left`, and all the other players are `others`.";
const ME = "One's own player is `me`, and all of them are `players`. A value such as `coins` alone means `me.coins`.";
const DRAW = "For a draw, write `nobody`.";

const NAMES = new Map(
  Object.entries({
    it: "`it` is the item of a `where` or a `by`, and there is none here, or `as` has renamed it.",
    this: "`this` is the card that carries these steps, and they are not on a card. Pass the card as a parameter.",
    ...{ opponent: OPPONENT, opponents: OPPONENT, other: OPPONENT, enemy: OPPONENT },
    ...{ player: ME, self: ME, my: ME, you: ME, current_player: ME },
    ...{ draw: DRAW, tie: DRAW },
    everyone: "All who are still in are `players`.",
    empty: "To test a zone, write `empty(hand)`.",
    full: "To test a zone, write `full(board)`.",
  }),
);

const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export function habitOfName(name: string, at: Span): Hint | undefined {
  if (/^d\d+$/.test(name)) return `Roll it first, in a step of its own: \`- roll: ${name}\` with \`as: die\`.`;
  if (NUMBERS.includes(name)) return rewrite(at, String(NUMBERS.indexOf(name)));
  return ["null", "nothing", "nil"].includes(name) ? rewrite(at, "none") : NAMES.get(name);
}

export function habitOfMember({ of, name, at }: AstOf<"member">): Hint | undefined {
  if (["length", "size", "count"].includes(name)) return rewrite(at, `count(${of.source})`);
  const isFunction = ["top", "first", "last", "empty", "sum", "max", "min"].includes(name);
  return isFunction ? rewrite(at, `${name}(${of.source})`) : undefined;
}
