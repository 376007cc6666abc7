import { hasSecrets, type Leak, namesHidden, type Outlet, secrecyOf } from "../../rules/secrecy/index.ts";
import { describeLine, type Span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Program } from "../program/program.ts";
import { quote } from "../spelling.ts";
import { isMapping, positionOf } from "../yaml/nodes.ts";

const REVEAL = "Or `reveal` the cards before the next decision.";
const MEANT = "If it is meant, put `public(...)` around what reads the secret.";

/** For each way to leak: what depends on the secret, and the safe way. Where a line has several, the first is told. */
const WORDS: Record<Exclude<Outlet, "laying" | "state">, [effect: string, remedy: string]> = {
  waiting: [
    "Everyone sees who is being waited for",
    "Ask the player every time: put the condition into the `needs` of an `ask`, or into the `from` of an optional `choose`.",
  ],
  skipping: [
    "Everyone sees that this question is skipped, or answered at once",
    "Add `always: true` to the choice, or to one of the actions.",
  ],
  racing: [
    "A player who has no move is left out of this race, which everyone sees",
    "Add `within`, so that all are asked.",
  ],
  options: [
    "The player who decides sees the options, their order, the prompt and the notes",
    "Let them read only what that player sees.",
  ],
  message: ["Players see this message", "Tell only those who know, with `to`."],
  value: ["Players see this value change", "Give the value a `see`."],
  cards: ["Players see which cards move or turn, and how many", "Move the same in every case."],
  turn: ["Everyone sees whose turn it is", "Let the order of turns read only what everyone sees."],
  ending: ["Everyone sees whether the game ends", "Let a player claim the win with an action."],
  modifier: [
    "Players see the number that this changes",
    "Let it work only from where they see it, as with `if: this in field`.",
  ],
  sight: ["Players can tell whether they see this", "Let the `see` read only what they know."],
  readout: ["Players see this value", "Say who may see it, as with `see: owner`."],
};

/** Further ways, where the secret is a card. */
const FOR_CARDS: Partial<Record<Outlet, string>> = {
  options: "Or `reveal` the cards to that player first.",
  message: "Or name the card itself, which is masked.",
  value: REVEAL,
  cards: REVEAL,
  turn: REVEAL,
};

/** Marks the questions that are asked even when there is nothing to pick. */
export function markSecrets(rules: Rules): void {
  for (const [index, isSecret] of namesHidden(rules).entries()) {
    const action = rules.actions[index];
    action.secret ||= isSecret || action.picks.some(({ always }) => always);
  }
}

export function warnOfLeaks({ rules, spec, report }: Program): void {
  if (!hasSecrets(rules)) return;
  const warn = (leak: Leak, at: Span): void => report.warn(at, "leak", ...describe(leak));
  // At a free table the players keep their own secrets, so only what views show by themselves can leak.
  if (rules.free && rules.readouts.length + rules.modifiers.length === 0) return;
  const secrecy = secrecyOf(rules);
  const order = Object.keys(WORDS);
  for (const { see, backs, at } of rules.zones)
    for (const leak of [see, backs].flatMap((who) => secrecy.leaksOfSight(who))) warn(leak, at);
  for (const { name, see, zone } of rules.values) {
    const keys = spec.values?.[name];
    const at = zone === undefined ? keys && positionOf(keys) : rules.zones[zone].at;
    if (at) for (const leak of secrecy.leaksOfSight(see)) warn(leak, at);
  }
  const leaks = secrecy.leaks().filter(({ outlet }) => !rules.free || outlet === "modifier");
  leaks.sort((a, b) => order.indexOf(a.outlet) - order.indexOf(b.outlet));
  for (const leak of leaks) warn(leak, leak.branch ?? leak.at);
  for (const readout of rules.readouts) {
    const keys = spec.values?.[readout.name];
    // A `see` that names everyone says that it is meant.
    if (!isMapping(keys) || (keys.see && readout.audience === undefined)) continue;
    for (const leak of secrecy.leaksOfReadout(readout)) warn(leak, positionOf(keys));
  }
}

function describe({ secret, outlet, at, branch }: Leak): [message: string, hint: string] {
  const name = secret.name && quote(secret.name);
  if (outlet === "laying" || outlet === "state") {
    return [
      `Everyone saw these cards arrive in ${name}, before they were turned down.`,
      "Put them in a zone with a `see`, or shuffle them once they are face down.",
    ];
  }
  const what = describeSecret(secret);
  const [effect, remedy] = WORDS[outlet];
  const isReaction = outlet === "waiting" && secret.kinds;
  const hint = isReaction
    ? "Make the trigger a reaction: name the zones that it is played from, as in `from: players.hand`."
    : remedy;
  const elsewhere = branch && (branch.line !== at.line || branch.file !== at.file);
  const message = elsewhere
    ? `This depends on ${what}, and decides whether ${describeLine(at, branch.file)} runs. ${effect.replace(/\bthis\b/, "that")}.`
    : `${effect}, and that depends on ${what}.`;
  const isPrivate = secret.is === "pick" && !secret.isCasual;
  const further = isPrivate ? "Or remove the pick's `see: nobody`." : secret.is === "faces" && FOR_CARDS[outlet];
  return [message, [hint, further, MEANT].filter(Boolean).join(" ")];
}

export function describeSecret(secret: Leak["secret"]): string {
  const name = secret.name && quote(secret.name);
  return {
    faces: name ? `a hidden card in ${name}` : "a hidden card",
    count: name ? `how many cards lie in ${name}` : "how many cards lie out of sight",
    value: `the hidden value ${name}`,
    pick: `the secret pick ${name}`,
  }[secret.is];
}
