import { coreStepOf, flowOf } from "../../../rules/core-steps.ts";
import type { Expr, ExprOf, Iterator } from "../../../rules/expression.ts";
import { listPlaces } from "../../../rules/places.ts";
import type { Step, StepOf } from "../../../rules/step.ts";
import type { Field, Routine, Rules } from "../../../rules/tables.ts";
import type { Callee, Resource } from "../../../rules/traits.ts";
import { CARD, FLAG, itemType, listOf, PLACE, zoneOf } from "../../../rules/types.ts";
import {
  bodiesOf,
  calleesOf,
  exprsIn,
  exprsOf,
  isLocal,
  localsIn,
  mapParts,
  stepsIn,
  writesOf,
} from "../../../rules/walk.ts";
import { op, whereCardIs } from "./shapes.ts";

// An event goes through every card in the game that carries a trigger for it. Most triggers say where their card must
// be, so this narrows that loop to the cards that are there. The triggers that run, and their order, stay the same.

type Test = (of: Expr) => Expr;

const CARDS = listOf(CARD);

/** The routines, with narrower loops. It adds to the fields and locals. */
export function narrowTriggers(rules: Rules): Routine[] {
  return rules.routines.map((routine) => {
    const loop = routine.body.at(-1);
    const narrower = loop?.do === "for" && new Dispatch(rules, routine, loop).narrowed();
    return narrower ? { ...routine, body: [...routine.body.slice(0, -1), narrower] } : routine;
  });
}

class Dispatch {
  /** A card answers only while it lies in one of these zones, or is the event's subject, which this value holds. */
  private readonly zones = new Set<number>();
  private subject: ExprOf<"value"> | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly routine: Routine,
    private readonly loop: StepOf<"for">,
  ) {}

  narrowed(): Step | undefined {
    const { loop, rules } = this;
    const byKind = this.switchOnKind();
    if (byKind?.on.op !== "field") return undefined;
    const { constants } = rules.fields[byKind.on.field];
    const ofKinds = (byCase: boolean[]): Test | undefined =>
      byCase.includes(true)
        ? this.table(
            "kind",
            constants.map((index) => byCase[Number(index) - 1]),
          )
        : undefined;
    const isUnbounded = byKind.cases.map((steps) => !this.isBounded(steps, loop.item));
    if (!isUnbounded.includes(false)) return undefined;

    const { subject } = this;
    const anywhere = ofKinds(isUnbounded);
    const byPlace = listPlaces(rules).map(({ zone }) => this.zones.has(zone));
    const isWatched = this.table("place", byPlace);
    const mayAnswer: Test = (card) => {
      const place = op("place", PLACE, card);
      const isRemoved = op("==", FLAG, place, { op: "constant", type: PLACE, constant: null });
      const tests = [isWatched(place), isRemoved, subject && op("==", FLAG, card, subject), anywhere?.(card)];
      return tests.filter((test) => test !== undefined).reduce((a, b) => op("or", FLAG, a, b));
    };
    const few = anywhere ? this.over("where", op("pieces", CARDS), mayAnswer) : this.watchedCards(isWatched);
    const narrow = (list: Expr): Expr => (list.op === "pieces" ? few : mapParts(list, narrow));
    const list = narrow(loop.list);

    // A trigger that brings a card into play lets that card answer the same event, so all have to be gone through.
    const recruiting = this.recruiters();
    const recruits = ofKinds(
      byKind.cases.map((steps) =>
        stepsIn(steps).some((step) => calleesOf(step, rules).some((to) => recruiting.has(to))),
      ),
    );
    if (!recruits) return { ...loop, list };
    const card: Expr = { op: "local", type: CARD, local: loop.item };
    return {
      ...loop,
      list: op("if", CARDS, op("any", FLAG, this.over("where", list, recruits)), loop.list, list),
      body: [{ do: "if", if: mayAnswer(card), then: loop.body, else: [], at: loop.at }],
    };
  }

  /** The loop must go through all pieces, and do nothing but set a local and call the triggers of the card's kind. */
  private switchOnKind(): StepOf<"switch"> | undefined {
    const { list, item, body } = this.loop;
    const [set, byKind, ...more] = body.length === 1 && body[0].do === "if" && !body[0].else.length ? body[0].then : [];
    if (set?.do !== "set" || byKind?.do !== "switch" || more.length > 0 || !("local" in set.target)) return undefined;
    const { local } = set.target;
    const uses = (steps: Step[]): number => exprsIn(steps).filter((expr) => isLocal(expr, local)).length;
    const isPlain =
      goesThroughPieces(list) &&
      byKind.on.op === "field" &&
      isLocal(byKind.on.of, item) &&
      uses(this.routine.body) === uses([byKind]) &&
      stepsIn(this.routine.body).every((step) => step.do !== "choose") &&
      stepsIn(byKind.cases.flat()).every((step) => step.do === "call" || step.do === "if");
    return isPlain ? byKind : undefined;
  }

  /** Whether the steps do nothing unless the card is in a known zone or is the subject. It notes those. */
  private isBounded(steps: Step[], card: number, isCalled = false): boolean {
    return steps.every((step) => {
      if (step.do === "if" && step.else.length === 0 && this.bounds(step.if, card)) return true;
      if (step.do === "call" && !isCalled) {
        const { params, body } = this.rules.routines[step.routine];
        const param = params[step.args.findIndex((arg) => isLocal(arg, card))];
        return param !== undefined && this.isBounded(body, param, true);
      }
      const onlyLeadsOn =
        coreStepOf(step).pauses === "nothing" && (flowOf(step) === "branch" || flowOf(step) === "each");
      return onlyLeadsOn && writesOf(step).length === 0 && this.isBounded(bodiesOf(step).flat(), card, isCalled);
    });
  }

  private bounds(condition: Expr, card: number): boolean {
    if (condition.op === "and") return condition.args.some((part) => this.bounds(part, card));
    if (condition.op === "or") return condition.args.every((part) => this.bounds(part, card));
    const { zone, equals } = whereCardIs(condition, card);
    if (zone !== undefined) this.zones.add(zone);
    else if (equals?.op === "value" && this.isSubject(equals)) this.subject = equals;
    else return false;
    return true;
  }

  private isSubject({ value, of }: ExprOf<"value">): boolean {
    return !of && this.rules.values[value].internal && value === (this.subject?.value ?? value);
  }

  /** The cards in the watched places, and the subject, in the order of `pieces`. */
  private watchedCards(isWatched: Test): Expr {
    const ids = listPlaces(this.rules).map((_, at) => at + 1);
    const places: Expr = { op: "constant", type: listOf(PLACE), constant: ids };
    const subjects = op("list", CARDS, ...(this.subject ? [this.subject] : []));
    const subjectIn = (place: Expr): Expr =>
      this.over("where", subjects, (card) => op("==", FLAG, op("place", PLACE, card), place));
    return this.over("map", places, (place) =>
      op("if", CARDS, isWatched(place), op("cards", CARDS, place), subjectIn(place)),
    );
  }

  /** The routines and actions that may put a card in a watched zone or change the subject, or call one that may. */
  private recruiters(): Set<Callee> {
    const { rules } = this;
    const found = new Set<Callee>();
    const callers = new Map<Callee, Callee[]>();
    for (const caller of [...rules.routines, ...rules.actions]) {
      const steps = stepsIn(caller.body);
      if (steps.some((step) => this.fillsZones(step)) || this.changesSubject(caller.body)) found.add(caller);
      for (const callee of steps.flatMap((step) => calleesOf(step, rules)))
        if (!callers.get(callee)?.push(caller)) callers.set(callee, [caller]);
    }
    for (const callee of found) for (const caller of callers.get(callee) ?? []) found.add(caller);
    return found;
  }

  private fillsZones(step: Step): boolean {
    if (step.do === "remove" || !writesOf(step).includes("cards")) return false;
    const zones = exprsOf(step).flatMap(({ type }) => (itemType(type).is === "place" ? [zoneOf(type)] : []));
    return zones.length === 0 || zones.some((zone) => zone === undefined || this.zones.has(zone));
  }

  /** An event that is raised inside another saves the subject in a local and puts it back, which changes nothing. */
  private changesSubject(steps: Step[]): boolean {
    const isSubject = (it: Resource | Expr): boolean =>
      typeof it === "object" && "value" in it && it.value === this.subject?.value;
    const sets = steps.filter((step) => writesOf(step).some(isSubject));
    const saved = steps
      .slice(0, Math.max(steps.indexOf(sets[0]), 0))
      .flatMap((step) => (step.do === "set" && isSubject(step.to) ? localsIn([step.target]) : []));
    const last = sets.at(-1);
    const isKept = !last || (last.do === "set" && saved.some((local) => isLocal(last.to, local)));
    return !isKept || steps.flatMap(bodiesOf).some((body) => this.changesSubject(body));
  }

  private table(per: Field["per"], flags: (boolean | undefined)[]): Test {
    const constants = flags.map((flag) => (flag ? 1 : 0));
    const field = this.rules.fields.push({ name: "", per, type: FLAG, constants, shown: false }) - 1;
    return (of) => ({ op: "field", type: FLAG, field, of });
  }

  private over(how: Iterator, list: Expr, body: (item: Expr) => Expr): Expr {
    const type = itemType(list.type);
    const item = this.rules.locals.push({ name: "it", type }) - 1;
    return { op: how, type: CARDS, list, item, body: body({ op: "local", type, local: item }) };
  }
}

/** Whether it filters and sorts all pieces, so that leaving some out first changes nothing for the rest. */
function goesThroughPieces(list: Expr): boolean {
  const isOnce = exprsIn(list).filter((expr) => expr.op === "pieces").length === 1;
  if (list.op === "where" || list.op === "sorted") return isOnce && goesThroughPieces(list.list);
  if (list.op === "distinct" || list.op === "join") return isOnce && goesThroughPieces(list.args[0]);
  return list.op === "pieces";
}
