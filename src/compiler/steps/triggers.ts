import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, FLAG, listOf, NUMBER, PLACE, PLAYER } from "../../rules/types.ts";
import { caseField } from "../expressions/cards.ts";
import { readOrNone } from "../expressions/lower.ts";
import { perPlace, seatNumber } from "../expressions/members.ts";
import { findLocal, noteRead } from "../expressions/names.ts";
import {
  and,
  arithmetic,
  choice,
  equal,
  exists,
  flag,
  iterate,
  not,
  number,
  op,
  or,
  pieces,
  readBuiltIn,
  readField,
  readValue,
  single,
} from "../program/build.ts";
import { callRoutine } from "../program/callables.ts";
import type { Event, Program, Trigger } from "../program/program.ts";
import { bind, type Scope, withMe } from "../program/scope.ts";
import { respell } from "../remedies.ts";
import { fail } from "../report.ts";
import type { TriggerSpec } from "../schema/game.ts";
import { closest, plural, quote } from "../spelling.ts";
import { parseSignature } from "../syntax/parser.ts";
import { positionOf } from "../yaml/nodes.ts";
import { block, forEach, keep, when } from "./build.ts";
import { isCancelled } from "./events.ts";
import { readLoop } from "./flow.ts";
import { lowerSteps } from "./lower.ts";
import { fileReaction, offerReactions, refuseReaction } from "./reactions.ts";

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

  const { field, cases } = caseField(
    program,
    `on ${name}`,
    (kind) => event.carried.get(kind),
    (triggers) => triggers.map((trigger) => trigger.name).join("\n"),
  );
  const subject = subjectOf(program, name, event);
  const carriers = subject.only
    ? subject.list
    : inSeatOrder(
        program,
        iterate(program, "where", subject.list, (card) => exists(readField(program, field, card))),
        at,
      );
  const loop = forEach(program, "this", carriers, at, (card) => {
    const [setMe, me] = keep(program, "me", ownerOr(scope, card), at);
    const answers: Step = {
      do: "switch",
      on: readField(program, field, card),
      cases: cases.map(({ value }) => value.flatMap((trigger) => fire(withMe(scope, me), trigger, card))),
      at,
    };
    // An earlier trigger may have taken the card out of the game.
    return when(
      or(flag(subject.only), exists(op("place", PLACE, card)), subject.card ? equal(card, subject.card) : flag(false)),
      [setMe, answers],
      at,
    );
  });
  return [...own, loop];
}

/** The cards that may answer. Where every trigger says `this` for the first argument, that card is the `only` one. */
function subjectOf(program: Program, name: string, event: Event): { list: Expr; only: boolean; card?: Expr } {
  const [first] = event.args ?? [];
  if (first === undefined || program.rules.values[first].type.is !== "card") return { list: pieces(), only: false };
  const card = readValue(program, first);
  const only = [...event.carried.values()].every((triggers) =>
    triggers.every(({ params }) => params[0]?.name === "this"),
  );
  if (only || name !== "leave") return { list: only ? single(card) : pieces(), only, card };
  return { list: op("distinct", listOf(CARD), op("join", listOf(CARD), pieces(), single(card))), only, card };
}

function inSeatOrder(program: Program, cards: Expr, at: Span): Expr {
  const seats = number(program.rules.seats.length);
  return iterate(program, "sorted", cards, (card) => {
    const owner = readBuiltIn(program, "owner", card);
    const ahead = arithmetic("-", seatNumber(program, owner), seatNumber(program, readBuiltIn(program, "active")), at);
    return choice(exists(owner), arithmetic("%", arithmetic("+", ahead, seats, at), seats, at), seats);
  });
}

function ownerOr({ program, me }: Scope, card: Expr): Expr {
  return op("else", PLAYER, readBuiltIn(program, "owner", card), me.expr);
}

/** The scope in which the trigger's parameters name the event's arguments, and the test of those that bind nothing. */
export function bindParameters(outer: Scope, name: string, event: Event, { params }: Trigger): [Scope, Expr] {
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
    const arg = readValue(program, args[index]);
    const filter = matches(scope, param, arg, self);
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
  const each = forEach(program, loop.name, loop.list, at, (item) => {
    const inner = bind(scope, loop.name, item, loop.nameAt);
    if (self || item.type.is !== "card") return when(not(isCancelled(program)), firing(inner, self), at);
    const [setMe, me] = keep(program, "me", ownerOr(scope, item), at);
    return when(not(isCancelled(program)), [setMe, ...firing(withMe(inner, me), item)], at);
  });
  return when(fits, [each], at);
}

/** A parameter that is `this` or the name of a zone binds nothing: the argument must be that. */
function matches(
  { program }: Scope,
  { name, at }: Trigger["params"][number],
  arg: Expr,
  self: Expr | undefined,
): Expr | undefined {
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
  if (declared?.is === "zone")
    return equal(
      perPlace(program, noteRead(program, arg), "zone", NUMBER, ({ zone }) => zone),
      number(declared.zone),
    );
  const near =
    name.length > 3
      ? closest(
          name,
          program.rules.zones.map((zone) => zone.name),
        )
      : undefined;
  if (near)
    program.report.warn(
      at,
      "unknown-name",
      `${quote(name)} is no zone, so this answers every zone.`,
      respell(at, near),
    );
  return undefined;
}
