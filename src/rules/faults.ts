import { PLAY_LIMITS } from "./limits.ts";

const limit = (amount: number): string => amount.toLocaleString("en-US");

/** For each fault: what went wrong with its subject, and a remedy. */
export const FAULTS = {
  "stuck-choice": (what: string) => [
    `There is nothing to choose for ${what}.`,
    "Add `else:` with the steps for that case, or `optional: true`, or end the game before it comes to this.",
  ],
  "stuck-action": (who: string) => [
    `${who} must act here, but no action is allowed.`,
    "Add `pass` to the actions, or end the game before it comes to this.",
  ],
  "endless-loop": () => [
    `This loop went round ${limit(PLAY_LIMITS.rounds)} times without ending.`,
    "Make its steps change something that its condition reads.",
  ],
  "endless-chain": () => [
    `These triggers, steps or formulas set each other off more than ${PLAY_LIMITS.depth} times over.`,
    "Give one of them an `if` that ends the chain.",
  ],
  "endless-pick": () => [
    `This pick goes on for more than ${limit(PLAY_LIMITS.pickItems)} items.`,
    "Give its `count` a smaller bound, or make its options run out.",
  ],
  "endless-run": () => [
    `Looking for the best run of moves, this went on for more than ${PLAY_LIMITS.depth} moves.`,
    "Let each move use something up, so that the moves run out.",
  ],
  "too-much-work": (what: string) => [
    what === "lists"
      ? `Working this out builds lists of more than the limit allows: ${limit(PLAY_LIMITS.listItems / 2)} items in one, or ${limit(PLAY_LIMITS.listItems)} in all.`
      : `Working this out takes more than the limit allows: it looks at over ${limit(PLAY_LIMITS.fuel)} list items.`,
    "Look for a loop that never ends, for very long lists inside one another, or for a pick of very many items.",
  ],
  "too-many-pieces": () => [
    `This makes more than the limit of ${limit(PLAY_LIMITS.pieces)} cards and pieces.`,
    "Create fewer, or `remove` those that are done with.",
  ],
  "too-large": () => [
    "This number is too large: numbers stay within about 2,000,000,000 either side of 0.",
    "Use smaller amounts, or cap it with `min(...)`.",
  ],
  "division-by-zero": () => ["This divides by 0.", "Test for 0 first: `if n == 0 then 0 else total / n`."],
  "no-room": (place: string) => [
    `There is no room in ${place}.`,
    "Move or remove what lies there first, or raise its `holds`.",
  ],
  "no-place": () => ["The place to put this is `none`.", "Test for `none` first, with an `if` step."],
  "no-player": () => [
    "There is no player to do this: it is `none`, or everyone is eliminated.",
    "Test for that first, or end the game before it comes to this.",
  ],
  "no-end": () => [
    "The game ran out of steps, and nobody has won.",
    "Finish the `flow` with a `win` or `lose` step. A `stop` in it skips that too, so leave a loop with `break`.",
  ],
  "decision-in-edit": () => [
    "These steps ask a player to decide, which is only possible in play.",
    "Play a move instead.",
  ],
} satisfies Record<string, (subject: string) => string[]>;

export type FaultCode = keyof typeof FAULTS;
