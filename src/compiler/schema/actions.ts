import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { blank, either, expression, flag, keyword, list, named, reference, shape, steps, text } from "./parts.ts";
import { pickFrom, pickKeys } from "./steps.ts";
import { actionWords } from "./words.ts";

export const pick = either(
  expression("The list to pick from, or the keys of the pick."),
  shape(
    "a pick",
    { from: pickFrom },
    { ...pickKeys, if: text("It is picked only if this holds, and is otherwise `none`.") },
  ),
);
export const picks = named(
  "What the player picks, by name and in order. Later picks see earlier ones.",
  reference("pick", pick),
);

export const trigger = shape(
  "a trigger",
  {
    on: text(
      "The event: one that you `emit`, `turn_start`, `turn_end`, `enter(card, zone)`, `leave(card, zone)`, `use(card)`, `before ACTION` or `after ACTION`.",
    ),
    do: steps("What happens."),
  },
  {
    for: text("Fires once for each item: `card in players.town`. `me` is then the card's owner."),
    if: text("Fires only if this holds."),
    from: expression(
      "Makes a card's trigger a reaction, which may be played from these zones: `others.hand`. Their owners are always asked.",
    ),
  },
);
export const triggers = list("Steps that answer events.", reference("trigger", trigger));

export const action = either(
  blank,
  shape(
    "an action",
    {},
    {
      text: text("Help for the player."),
      ...actionWords,
      pick: picks,
      if: text("It is allowed only if this holds."),
      do: steps("What it does."),
      after: text("A move is allowed only if this would hold once it is made."),
      anytime: flag("Anyone may take it at any time, whoever is being waited for."),
      always: flag("The player is asked even when this is not on offer, so that nobody can tell."),
      see: keyword("Whether the other players are told the picks. The default is `all`.", ["all", "nobody"]),
    },
  ),
);

export const ending = shape(
  "an ending",
  { when: text("The game ends if this holds after a turn.") },
  {
    winner: expression("A player, a team, a list, or `nobody` for a draw."),
    loser: expression("Who loses. The rest win."),
  },
);

/** The sections of a file that say how its games are judged. */
export const judging = {
  score: text("What each player has scored when the game ends. Without `me`, it is the score of all together."),
  position: expression("What `times_seen` compares. The default is `[pieces, me]`, where `me` is to move."),
};

export type PickSpec = Parsed<Static<typeof pick>>;
export type TriggerSpec = Parsed<Static<typeof trigger>>;
export type ActionSpec = Parsed<NonNullable<Static<typeof action>>>;
