import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { expression, keyword, list, named, shape, steps, text, words } from "./parts.ts";

const entry = shape(
  "a line of a script",
  {},
  {
    roll: expression("What the next dice show."),
    draw: expression("Puts cards of these names on top of `from`, the first to be drawn first."),
    from: text("The zone of `draw`."),
    random: expression("What the next `random` steps pick."),
    do: steps("Steps that change the table."),
    play: expression("A move, or a list of moves. `timeout` ends a race."),
    refuse: text("A move that must not be allowed."),
    moves: words("Exactly the moves that are allowed."),
    by: text("The seat of `play`, `refuse` or `moves`. The default is the one that is waited for."),
    expect: expression("A condition that must hold, or a list of them."),
    result: keyword("How the game must have ended; `none` if it goes on.", [
      "win",
      "tie",
      "defeat",
      "unfinished",
      "none",
    ]),
    winners: expression("The seats that must have won."),
    score: expression("The score that the game must have ended with, or each seat's."),
  },
);

export const scenario = shape(
  "a test",
  { name: text("What it shows."), script: list("What happens, in order.", entry) },
  {
    players: text("How many play."),
    set: named("Options to set.", text("The option's value.")),
    seed: text("Fixes all chance that the script leaves open."),
    given: steps("Arranges the table when the first turn or decision is about to begin."),
  },
);

export type ScenarioSpec = Parsed<Static<typeof scenario>>;
export type EntrySpec = Parsed<Static<typeof entry>>;
