import { say } from "../../model/wording.ts";
import type { Pick } from "../../rules/action.ts";
import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, FLAG, listOf, PLACE, PLAYER } from "../../rules/types.ts";
import { casesOf, testCase } from "../expressions/cards.ts";
import { readOrNone } from "../expressions/lower.ts";
import { findMember, isOfZone, seatNumber } from "../expressions/members.ts";
import { findLocal, noteRead } from "../expressions/names.ts";
import {
  and,
  arithmetic,
  block,
  choice,
  equal,
  exists,
  flag,
  none,
  not,
  number,
  op,
  or,
  when,
} from "../program/build.ts";
import { callRoutine } from "../program/callables.ts";
import { any, asCard, cardsIn, contains, pieces, placeOfCard, single } from "../program/lists.ts";
import type { Event, Program, Trigger } from "../program/program.ts";
import { bind, type Scope, withMe } from "../program/scope.ts";
import { speakerOf } from "../program/speaker.ts";
import { respell } from "../remedies.ts";
import { fail } from "../report.ts";
import type { TriggerSpec } from "../schema/actions.ts";
import { closest, plural, quote } from "../spelling.ts";
import type { AstOf } from "../syntax/ast.ts";
import { parseSignature } from "../syntax/parser.ts";
import { type Node, positionOf, sourceOf } from "../yaml/nodes.ts";
import { addChoice } from "./decisions.ts";
import { isCancelled } from "./events.ts";
import { readLoop } from "./flow.ts";
import { lowerSteps } from "./lower.ts";
import { readSome } from "./things.ts";

/** Files every trigger under its event. They are compiled where that is first raised, which gives them their types. */
export function declareTriggers(program: Program): void {
  const known = new Map<TriggerSpec, [Event, Trigger] | undefined>();
  const read = (spec: TriggerSpec, owner: string): [Event, Trigger] | undefined =>
    program.report.attempt(() => {
      const timing = /^(before|after) +/.exec(spec.on.text);
      const { name, params } = parseSignature(spec.on, timing?.[0].length);
      const key = timing ? `${timing[1]} ${name}` : name;
      const start = timing?.[0].length ?? 0;
      const at = spec.on.locate(start, start + name.length);
      const event = program.events.get(key) ?? {
        at: spec.on.locate(0, start + name.length),
        triggers: [],
        carried: new Map(),
        reactions: new Map(),
      };
      if (!timing) program.symbols.define("event", name, at);
      program.symbols.mention(timing ? "action" : "event", name, at);
      program.events.set(key, event);
      return [event, { spec, params, name: `${owner} on ${key}` }];
    });
  for (const spec of program.spec.triggers ?? []) {
    const [event, trigger] = read(spec, "trigger") ?? [];
    if (spec.from) refuseReaction(program, spec.from);
    if (trigger) event?.triggers.push({ ...trigger, name: `${trigger.name} ${event.triggers.length + 1}` });
  }
  for (const [index, row] of program.rows.entries()) {
    for (const [position, spec] of (row.spec.triggers ?? []).entries()) {
      if (!known.has(spec)) known.set(spec, read(spec, `${row.name} ${position + 1}`));
      const [event, trigger] = known.get(spec) ?? [];
      if (event && trigger && spec.from) fileReaction(program, event, index + 1, trigger);
      else if (trigger) event?.carried.set(index + 1, [...(event.carried.get(index + 1) ?? []), trigger]);
    }
  }
}

/** Reactions, then the file's triggers in order, then the cards' in seat order from the active player. */
export function dispatch(scope: Scope, name: string, event: Event, at: Span): Step[] {
  const { program } = scope;
  const fire = (inner: Scope, trigger: Trigger, card?: Expr): Step[] => {
    const where = positionOf(trigger.spec);
    const call = program.report.attempt(() =>
      callRoutine(inner, { name: trigger.name, at: where, args: card ? [["this", card]] : [] }, where, (own) =>
        lowerTrigger(own, name, event, trigger, where),
      ),
    );
    return call ? when(not(isCancelled(program)), [call], where) : [];
  };
  const own = [
    ...offerReactions(scope, name, event, fire),
    ...event.triggers.flatMap((trigger) => fire(scope, trigger)),
  ];
  if (event.carried.size === 0) return own;

  const identity = (triggers: Trigger[]): string => triggers.map((trigger) => trigger.name).join("\n");
  const { on, cases } = casesOf(program, `on ${name}`, (_, kind) => event.carried.get(kind), identity);
  const subject = subjectOf(program, name, event);
  const carrying = (): Expr => program.where(subject.list, (card) => exists(on(card)));
  const carriers = subject.only ? subject.list : inSeatOrder(program, carrying(), at);
  const loop = program.forEach("this", carriers, at, (card) => {
    const [setMe, me] = program.keep("me", program.ownerOr(card, scope.me.expr), at);
    const answers = cases.map(({ value }) => value.flatMap((trigger) => fire(withMe(scope, me), trigger, card)));
    // An earlier trigger may have taken the card out of the game.
    const isSubject = subject.card ? equal(card, subject.card) : flag(false);
    const mayAnswer = or(flag(subject.only), exists(placeOfCard(card)), isSubject);
    return when(mayAnswer, [setMe, { do: "switch", on: on(card), cases: answers, at }], at);
  });
  return [...own, loop];
}

/** The cards that may answer. Where every trigger says `this` for the first argument, that card is the `only` one. */
function subjectOf(program: Program, name: string, event: Event): { list: Expr; only: boolean; card?: Expr } {
  const [first] = event.args ?? [];
  if (first === undefined || program.rules.values[first].type.is !== "card") return { list: pieces(), only: false };
  const card = asCard(program.readValue(first));
  const only = [...event.carried.values()].every((triggers) =>
    triggers.every(({ params }) => params[0]?.name === "this"),
  );
  if (only || name !== "leave") return { list: only ? single(card) : pieces(), only, card };
  return { list: op("distinct", listOf(CARD), op("join", listOf(CARD), pieces(), single(card))), only, card };
}

function inSeatOrder(program: Program, cards: Expr, at: Span): Expr {
  const seats = number(program.rules.seats.length);
  return program.iterate("sorted", cards, (card) => {
    const owner = program.readBuiltIn("owner", card);
    const ahead = arithmetic("-", seatNumber(program, owner), seatNumber(program, program.readBuiltIn("active")), at);
    return choice(exists(owner), arithmetic("%", arithmetic("+", ahead, seats, at), seats, at), seats);
  });
}

/** The scope in which the trigger's parameters name the event's arguments, and the test of those that bind nothing. */
function bindParameters(outer: Scope, name: string, event: Event, { params }: Trigger): [Scope, Expr] {
  const { program } = outer;
  const args = event.args ?? [];
  if (params.length > args.length) {
    fail(
      params[args.length].at,
      "wrong-type",
      `${quote(name)} has ${plural(args.length, "argument")}, not ${params.length}.`,
      "Remove this one.",
    );
  }
  const self = findLocal(outer, "this");
  const filters: Expr[] = [];
  let scope = outer;
  for (const [index, param] of params.entries()) {
    const arg = program.readValue(args[index]);
    const filter = matches(program, param, arg, self);
    if (filter) filters.push(filter);
    else scope = bind(scope, param.name, arg, param.at);
  }
  return [scope, and(...filters)];
}

function lowerTrigger(outer: Scope, name: string, event: Event, trigger: Trigger, at: Span): Step[] {
  const { program } = outer;
  const { spec } = trigger;
  const self = findLocal(outer, "this");
  const [scope, fits] = bindParameters(outer, name, event, trigger);
  const firing = (inner: Scope, cause: Expr | undefined): Step[] => {
    // A reaction was on offer only because its `if` held.
    const condition = spec.if && !spec.from ? readOrNone(inner, spec.if, FLAG) : flag(true);
    const body = [block(lowerSteps(inner, spec.do), at)];
    return when(condition, cause ? [{ do: "because", card: cause, body, at }] : body, at);
  };
  if (!spec.for) return when(fits, firing(scope, self), at);
  const loop = readLoop(scope, spec.for);
  const each = program.forEach(loop.name, loop.list, at, (item) => {
    const inner = bind(scope, loop.name, item, loop.nameAt);
    if (self || item.type.is !== "card" || item.type.mixed)
      return when(not(isCancelled(program)), firing(inner, self), at);
    const [setMe, me] = program.keep("me", program.ownerOr(item, scope.me.expr), at);
    return when(not(isCancelled(program)), [setMe, ...firing(withMe(inner, me), item)], at);
  });
  return when(fits, [each], at);
}

/** A parameter that is `this` or the name of a zone binds nothing: the argument must be that. */
function matches(program: Program, { name, at }: AstOf<"name">, arg: Expr, self?: Expr): Expr | undefined {
  if (name === "this") {
    if (!self || arg.type.is !== "card")
      fail(
        at,
        "wrong-type",
        "`this` stands for the card that carries the trigger, and does not fit here.",
        "Give the parameter another name.",
      );
    return equal(noteRead(program, arg), self);
  }
  if (arg.type.is !== "place") return undefined;
  const declared = program.names.get(name);
  program.symbols.mention("zone", name, at);
  if (declared?.is === "zone") return isOfZone(program, noteRead(program, arg), declared.zone);
  const near = name.length > 3 && closest(name, program.namesOf("zone"));
  const message = `${quote(name)} is no zone, so this answers every zone.`;
  if (near) program.report.warn(at, "unknown-name", message, respell(at, near));
  return undefined;
}

// A reaction is a card's trigger with `from`. The owners of those zones are asked whatever they hold, so that being
// asked gives nothing away.

function refuseReaction({ report }: Program, from: Node): void {
  const message = "`from` makes a card's trigger a reaction, and this trigger is on no card.";
  report.error(positionOf(from), "bad-value", message, "Move it under the card's `triggers`, or remove `from`.");
}

function fileReaction({ report }: Program, event: Event, kind: number, trigger: Trigger): void {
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
function offerReactions(
  scope: Scope,
  name: string,
  event: Event,
  fire: (scope: Scope, trigger: Trigger, card: Expr) => Step[],
): Step[] {
  const { program } = scope;
  if (event.reactions.size === 0) return [];
  const { on, cases } = casesOf(program, `reaction to ${name}`, (_, kind) => event.reactions.get(kind));
  const triggers = cases.map(({ value }) => value);
  const at = positionOf(triggers[0].spec);
  const within = (outer: Scope, trigger: Trigger, card: Expr): [Scope, Expr] =>
    bindParameters(bind(outer, "this", card), name, event, trigger);

  const sources = triggers.map((trigger) =>
    program.keep("zones", zonesOf(within(scope, trigger, none(CARD))[0], trigger), at),
  );
  const all = sources.map(([, zones]) => zones).reduce((a, b) => op("join", listOf(PLACE), a, b));
  const isCounted = program.rules.zones.every(({ per, backs }) => per !== "player" || backs === "all");
  const asking = program.forEach("zone", op("distinct", all.type, all), at, (zone) => {
    const [setMe, me] = program.keep("me", findMember(program, zone, "owner") ?? none(PLAYER), at);
    const owner = withMe(scope, me);
    const options = program.where(cardsIn(zone), (card) => {
      const tests = triggers.map((trigger, index) => {
        const [inner, fits] = within(owner, trigger, card);
        const holds = trigger.spec.if ? readOrNone(inner, trigger.spec.if, FLAG) : flag(true);
        return and(contains(sources[index][1], zone), fits, holds);
      });
      return testCase(on(card), tests);
    });
    const prompt = say(speakerOf(program), "prompt.react", { event: { name: name.replace(/^(before|after) /, "") } });
    const pick: Pick = {
      ...program.pickOne("reaction", options, "the cards that can react", [prompt]),
      optional: true,
      always: true,
    };
    const local = program.addLocal("reaction", CARD);
    const card = program.readLocal(local);
    const playing: Step[] = [
      { do: "reveal", cards: single(card), at },
      { do: "switch", on: on(card), cases: triggers.map((one) => fire(owner, one, card)), at },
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
  if (from && places.op !== "constant" && program.zoneOf(zones.type)?.per !== "player") {
    const message = `A reaction is played from zones that players own, and ${quote(sourceOf(from))} is not one such zone.`;
    fail(positionOf(from), "wrong-type", message, "Name one zone of some players, such as `others.hand`.");
  }
  return zones;
}
