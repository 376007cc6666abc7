import type { Expr } from "../../rules/expression.ts";
import type { Step } from "../../rules/step.ts";
import type { Pick } from "../../rules/tables.ts";
import { CARD, FLAG, listOf, PLACE, PLAYER, zoneOf } from "../../rules/types.ts";
import { caseField } from "../expressions/cards.ts";
import { readOrNone } from "../expressions/lower.ts";
import { findMember } from "../expressions/members.ts";
import {
  and,
  any,
  cardsIn,
  contains,
  equal,
  exists,
  flag,
  iterate,
  none,
  not,
  op,
  readField,
  readLocal,
  single,
} from "../program/build.ts";
import type { Event, Program, Trigger } from "../program/program.ts";
import { bind, type Scope, withMe } from "../program/scope.ts";
import { fail } from "../report.ts";
import { quote } from "../spelling.ts";
import { type Node, positionOf, sourceOf } from "../yaml/nodes.ts";
import { forEach, keep, when } from "./build.ts";
import { addChoice } from "./decisions.ts";
import { isCancelled } from "./events.ts";
import { readSome } from "./things.ts";
import { bindParameters } from "./triggers.ts";

// A reaction is a card's trigger with `from`. The owners of those zones are asked whatever they hold, so that being
// asked gives nothing away.

export function refuseReaction({ report }: Program, from: Node): void {
  const message = "`from` makes a card's trigger a reaction, and this trigger is on no card.";
  report.error(positionOf(from), "bad-value", message, "Move it under the card's `triggers`, or remove `from`.");
}

export function fileReaction({ report }: Program, event: Event, kind: number, trigger: Trigger): void {
  const { spec } = trigger;
  if (spec.for)
    report.error(
      spec.for.at,
      "bad-value",
      "A reaction is played once, so it has no `for`.",
      "Put a `for` step inside its `do`.",
    );
  else if (event.reactions.has(kind))
    report.error(
      spec.on.at,
      "duplicate",
      "This card already has a reaction to this event.",
      "Join the two, with an `if` step inside `do`.",
    );
  else event.reactions.set(kind, trigger);
}

/** Asks the owner of each zone in turn for a card or none. The card is shown, and its trigger fires. */
export function offerReactions(
  scope: Scope,
  name: string,
  event: Event,
  fire: (scope: Scope, trigger: Trigger, card: Expr) => Step[],
): Step[] {
  const { program } = scope;
  if (event.reactions.size === 0) return [];
  const { field, cases } = caseField(
    program,
    `reaction to ${name}`,
    (kind) => event.reactions.get(kind),
    (trigger) => trigger,
  );
  const triggers = cases.map(({ value }) => value);
  const at = positionOf(triggers[0].spec);
  const within = (outer: Scope, trigger: Trigger, card: Expr): [Scope, Expr] =>
    bindParameters(bind(outer, "this", card), name, event, trigger);

  const sources = triggers.map((trigger) =>
    keep(program, "zones", zonesOf(within(scope, trigger, none(CARD))[0], trigger), at),
  );
  const all = sources.map(([, zones]) => zones).reduce((a, b) => op("join", listOf(PLACE), a, b));
  const isCounted = program.rules.zones.every(({ per, backs }) => per !== "player" || backs === "all");
  const asking = forEach(program, "zone", op("distinct", all.type, all), at, (zone) => {
    const [setMe, me] = keep(program, "me", findMember(program, zone, "owner") ?? none(PLAYER), at);
    const owner = withMe(scope, me);
    const options = iterate(program, "where", cardsIn(zone), (card) => {
      const tests = triggers.map((trigger, index) => {
        const [inner, fits] = within(owner, trigger, card);
        const holds = trigger.spec.if ? readOrNone(inner, trigger.spec.if, FLAG) : flag(true);
        return and(contains(sources[index][1], zone), fits, holds);
      });
      return equal({ op: "switch", type: FLAG, on: readField(program, field, card), cases: tests }, flag(true));
    });
    const pick: Pick = {
      local: program.addLocal("reaction", CARD),
      from: options,
      fromText: "the cards that can react",
      ordered: false,
      repeats: false,
      optional: true,
      always: true,
      prompt: [`React to ${name.replace(/^(before|after) /, "").replaceAll("_", " ")}?`],
    };
    const local = program.addLocal("reaction", CARD);
    const card = readLocal(program, local);
    const playing: Step[] = [
      { do: "reveal", cards: single(card), at },
      { do: "switch", on: readField(program, field, card), cases: triggers.map((one) => fire(owner, one, card)), at },
    ];
    const choice: Step = { do: "choose", action: addChoice(program, pick, undefined, at), by: me, into: { local }, at };
    const isAsked = and(not(isCancelled(program)), isCounted ? any(cardsIn(zone)) : flag(true));
    return when(isAsked, [setMe, choice, ...when(exists(card), playing, at)], at);
  });
  return [...sources.map(([step]) => step), asking];
}

function zonesOf(scope: Scope, { spec: { from, on } }: Trigger): Expr {
  const { program } = scope;
  const places = readSome(scope, from ?? on, PLACE);
  const zones = places.type.is === "place" ? single(places) : places;
  if (from && places.op !== "constant" && program.rules.zones[zoneOf(zones.type) ?? -1]?.per !== "player") {
    const message = `A reaction is played from zones that players own, and ${quote(sourceOf(from))} is not one such zone.`;
    fail(positionOf(from), "wrong-type", message, "Name one zone of some players, such as `others.hand`.");
  }
  return zones;
}
