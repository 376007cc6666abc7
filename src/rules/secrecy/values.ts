import type { Action } from "../action.ts";
import type { Expr } from "../expression.ts";
import type { Span } from "../span.ts";
import type { StepOf, Target, TextTemplate, ValueTarget } from "../step.ts";
import { BUILT_IN_VALUES, builtInValue, type Routine } from "../tables.ts";
import { itemType } from "../types.ts";
import { paramsOf } from "../walk.ts";
import type { CardSteps } from "./cards.ts";
import { Doubt, type Flow } from "./flow.ts";
import { EVERYONE, type Group } from "./groups.ts";
import {
  CASUAL,
  dependingOn,
  except,
  merged,
  PLAIN,
  type Secret,
  sitesOf,
  swayed,
  type Taint,
  union,
  withFaces,
} from "./secrets.ts";

/** A value is `set` anew, `change`d by an amount, or left to `chance`. */
type Writing = "set" | "change" | "chance";

/** What the steps that fill locals and values let each player know. */
export class ValueSteps {
  /** The locals and the compiler's own values that a seat may be unable to work out. */
  readonly doubtful = { locals: new Set<number>(), values: new Set<number>() };
  /** Those of them whose contents a seat may not know even when it sees the cards. */
  readonly pointers = { locals: new Set<number>(), values: new Set<number>() };
  /** The hidden values that the running action's offer has tested. */
  tested: Secret[] = [];
  /** By the local that a choice fills: the hidden values that limited its options. */
  readonly limits = new Map<number, Secret[]>();
  private readonly rules = this.flow.rules;
  private readonly reader = this.flow.reader;

  constructor(
    private readonly flow: Flow,
    private readonly cards: CardSteps,
  ) {}

  /** What a text or a view shows of a result. Cards that the reader cannot see are masked. */
  shownOf(expr: Expr, taint = this.reader.read(expr)): Secret[] {
    if (itemType(expr.type).is !== "card" || taint.faces.length !== 1) return taint.secrets;
    return union(taint.size, except(taint.secrets, taint.faces));
  }

  text(text: TextTemplate = []): Secret[] {
    return union(...text.map((part) => (typeof part === "string" ? [] : this.shownOf(part))));
  }

  set(step: StepOf<"set">): void {
    const { target, how, to, at } = step;
    if ("value" in target && target.value === builtInValue("face_up")) {
      this.cards.turn(step, target.of);
      return;
    }
    const taint = this.reader.read(to);
    const slots = "local" in target ? this.flow.now.locals : this.flow.now.values;
    const before = how === "=" ? undefined : (slots.get("local" in target ? target.local : target.value) ?? PLAIN);
    this.assign(target, taint, at, how === "=" ? "set" : "change", before, to);
  }

  /** `before` is what it held, if that stays a part of it. */
  assign(target: Target, given: Taint, at: Span, how: Writing = "set", before?: Taint, expr?: Expr): void {
    const { flow, rules } = this;
    const isLocal = "local" in target;
    const slot = isLocal ? target.local : target.value;
    const { type } = isLocal ? rules.locals[slot] : rules.values[slot];
    const isCards = itemType(type).is === "card";
    const taint = isCards ? flow.now.name(given, `${isLocal ? "local" : "value"} ${slot}`) : given;
    if (isLocal || rules.values[slot].internal) {
      const whole = before
        ? { ...swayed(merged([before, taint]), union(before.secrets, taint.secrets)), who: undefined }
        : taint;
      this.hold(isLocal ? "locals" : "values", slot, swayed(whole, flow.guarding));
      return;
    }
    this.write(target, expr ? this.shownOf(expr, given) : given.secrets, at, how, given);
    if (!isCards) return;
    const holder = this.reader.read(target.of).who;
    if (holder && !taint.faces.every((faces) => flow.now.isKnown(faces, [holder]))) this.reader.blindValues.add(slot);
    const others = before ?? (target.of && flow.now.values.get(slot));
    const faces = union(others?.faces ?? [], taint.faces).filter((card) => !flow.now.isOut(card));
    flow.now.values.set(slot, { ...PLAIN, faces });
  }

  hold(table: "locals" | "values", slot: number, taint: Taint): void {
    this.flow.now[table].set(slot, taint);
    this.mark(table, slot, taint);
  }

  mark(table: "locals" | "values", slot: number, taint: Taint): void {
    if (taint.secrets.length === 0) return;
    this.doubtful[table].add(slot);
    const isTold = (secret: Secret): boolean => this.flow.now.isOut(secret);
    if (!except(taint.secrets, taint.faces).every(isTold)) this.pointers[table].add(slot);
  }

  /** A change to a value that views show. `secrets` are those that it shows of `data`. */
  private write(target: ValueTarget, secrets: Secret[], at: Span, how: Writing, data = PLAIN): void {
    const holder = this.reader.read(target.of);
    const audience = this.readersOf(target, holder);
    const { value } = target;
    const isOnCard = this.rules.values[value].per === "card" && !this.rules.values[value].isMark;
    if (isOnCard && value >= BUILT_IN_VALUES.length) this.writeState(value, holder, audience, secrets, at, how);
    if (how === "set" && !audience.includes(EVERYONE)) {
      this.cards.keep(data, audience);
      // Whoever chance singles out for a hidden value, as for a hidden team, is as secret as that value.
      const drawn = holder.secrets.filter(({ key }) => key.startsWith("random"));
      if (!isOnCard) this.cards.keep(dependingOn(drawn), audience);
    }
    // Whoever sees a card's state sees its face.
    this.flow.show("value", at, audience, union(secrets, holder.secrets), isOnCard ? holder.faces : []);
  }

  /** What everyone knew of a hidden card is out of date, once its state is changed in secret. */
  private writeState(value: number, cards: Taint, audience: Group[], secrets: Secret[], at: Span, how: Writing): void {
    const { flow } = this;
    const { visibility } = this.reader;
    if (!sitesOf(visibility.around(cards.faces)).some(({ zone }) => visibility.hides(zone))) return;
    if (how === "chance" || flow.guards.length > 0 || cards.secrets.length > 0) {
      flow.doubt({ at }, Doubt.State);
      // Everyone who sees a die's back is told that it is rolled.
      const isRoll = how === "chance" && this.rules.values[value].name === "face";
      if (!isRoll) flow.let("state", at, [EVERYONE], cards.faces);
    }
    const causes = except([...except(secrets, cards.secrets), ...flow.guarding], [CASUAL]);
    if (audience.includes(EVERYONE) || (how !== "chance" && causes.every((secret) => flow.now.isOut(secret)))) return;
    for (const faces of cards.faces) if (faces.piles) flow.now.hide(faces, audience);
    flow.now.disturb(sitesOf(cards.faces));
  }

  private readersOf({ value }: ValueTarget, holder: Taint): Group[] {
    const { flow } = this;
    const { visibility } = this.reader;
    const { per, zone, isMark } = this.rules.values[value];
    if (isMark) return visibility.ownersOf(holder.faces).flatMap((who) => visibility.seeingValue(value, who, "maybe"));
    if (per === "place") {
      const sites = sitesOf(holder.faces).filter((site) => site.zone === zone);
      return sites.flatMap((site) => visibility.seeingValue(value, site.holder, "maybe"));
    }
    if (per !== "card") return visibility.seeingValue(value, holder.who ?? EVERYONE, "maybe");

    const sites = sitesOf(holder.faces);
    const isOut = holder.faces.every((faces) => flow.now.isOut(faces));
    return isOut && sites.some(({ zone }) => visibility.downZones.has(zone))
      ? [EVERYONE]
      : visibility.seeing(sites, "maybe");
  }

  pay({ amount, from, to, at }: StepOf<"pay">): void {
    const { reader, rules } = this;
    const purse = from && reader.read({ op: "value", type: rules.values[from.value].type, ...from });
    // A payer who falls short pays less, unless the action or the choice of the amount made sure that they do not.
    const limits = (amount.op === "local" && this.limits.get(amount.local)) || [];
    const cap = amount.public ? [] : except(purse?.secrets ?? [], [...this.tested, ...limits]);
    const secrets = union(reader.read(amount).secrets, cap);
    if (from) this.write(from, reader.read(amount).secrets, at, "change");
    if (to) this.write(to, union(secrets, reader.read(from?.of).secrets), at, "change");
  }

  /** Everyone sees a roll into a local. */
  roll({ count, into, at }: StepOf<"roll">): void {
    const { secrets } = this.reader.read(count);
    this.flow.show("message", at, [EVERYONE], "local" in into ? secrets : []);
    this.assign(into, dependingOn(secrets), at, "chance");
  }

  random({ from, into, at }: StepOf<"random">): void {
    const list = this.reader.read(from);
    const name = "local" in into ? this.rules.locals[into.local].name : undefined;
    const secret: Secret = { key: `random ${at.id}`, is: "pick", name, knowers: [], sites: [], isCasual: true };
    this.flow.now.forget(secret);
    const item = this.pickOf(list, from, `random ${at.id}`);
    if ("local" in into) this.assign(into, { ...item, secrets: union(item.secrets, [secret]) }, at);
    else this.assign(into, item, at, "chance");
  }

  /** Others may remember all the cards of a hidden pile, and still not see which of them is picked. */
  pickOf(list: Taint, expr: Expr, name: string, picker?: Group, isPlural?: true): Taint {
    const { now } = this.flow;
    const item = this.itemOf(list, expr, name, isPlural);
    return withFaces(item, (faces) => {
      if (!faces.piles || faces.isOpen || !now.isOut(faces)) return faces;
      const lookers = this.reader.visibility.seeing(faces.sites, "surely");
      if (!lookers.includes(EVERYONE)) now.hide(faces, picker ? [picker] : []);
      return now.current(faces);
    });
  }

  /** One of a list's items, or some of them. */
  itemOf(list: Taint, expr: Expr, name: string, isPlural?: true): Taint {
    const who = list.who?.isPlural ? { key: name, within: list.who, isPlural } : list.who;
    if (itemType(expr.type).is === "card") return this.flow.now.name(list, name, true);
    const { reader } = this;
    const one = (faces: Secret): Secret => {
      if (faces.sites.length !== 1) return reader.part(faces, name);
      const [{ zone, holder }] = faces.sites;
      const isOnePlayers = !isPlural && holder.isPlural && this.rules.zones[zone].per !== "game";
      return reader.part(isOnePlayers ? reader.visibility.pile(zone, { key: name, within: holder }) : faces, name);
    };
    return list === PLAIN ? PLAIN : { ...withFaces(list, one), who };
  }

  call(callee: Routine | Action, args: Taint[]): void {
    const params = paramsOf(callee);
    for (const [at, param] of params.entries()) this.mark("locals", param, args[at]);
    this.flow.call(callee, params, args);
  }
}
