import type { Expr } from "../expression.ts";
import { guaranteeOf } from "../operators.ts";
import type { Span } from "../span.ts";
import type { Step, StepOf, Target, Text, ValueTarget } from "../step.ts";
import { type Action, BUILT_IN_VALUES, builtInValue, type Rules } from "../tables.ts";
import { itemType } from "../types.ts";
import { readsLocal } from "../walk.ts";
import { CardSteps } from "./cards.ts";
import { Doubt, Flow, type Premises } from "./flow.ts";
import { EVERYONE, type Group, isAmong } from "./groups.ts";
import type { Outlet } from "./knowledge.ts";
import type { Reader } from "./reader.ts";
import {
  CASUAL,
  dependingOn,
  except,
  hiddenFaces,
  isWhole,
  merged,
  NO_CARDS,
  ownSecrets,
  PLAIN,
  type Secret,
  sitesOf,
  swayed,
  type Taint,
  TOLD,
  union,
  withFaces,
} from "./secrets.ts";

const ALL = [EVERYONE];

/** A value is `set` anew, `change`d by an amount, or left to `chance`. */
type Writing = "set" | "change" | "chance";

/** What each step lets each player know. One pass over the rules. */
export class Steps {
  readonly flow: Flow;
  readonly cards: CardSteps;
  /** The locals and the compiler's values that a seat may be unable to work out, and those that point at a card in secret. */
  readonly doubtful = { locals: new Set<number>(), values: new Set<number>() };
  readonly pointers = { locals: new Set<number>(), values: new Set<number>() };
  /** The scores of bots that read what their seat cannot see. */
  readonly peeking = new Set<Expr>();
  hidesSuccessor = false;
  private readonly rules: Rules;
  private readonly reader: Reader;
  /** The hidden values that the running action's offer has tested. */
  private tested: Secret[] = [];
  /** By action: the secrets that decided how much was on offer, when it was last offered. */
  private readonly offered = new Map<Action, Secret[]>();
  private turnDepth = 0;

  constructor(rules: Rules, premises: Premises) {
    this.rules = rules;
    this.flow = new Flow(rules, premises, (step) => this.step(step));
    this.reader = this.flow.reader;
    this.cards = new CardSteps(this.flow);
  }

  /** What a text or a view shows of a result. Cards that the reader cannot see are masked. */
  shownOf(expr: Expr, taint = this.reader.read(expr)): Secret[] {
    if (itemType(expr.type).is !== "card" || taint.faces.length !== 1) return taint.secrets;
    return union(taint.size, except(taint.secrets, taint.faces));
  }

  private step(step: Step): undefined {
    const { flow, reader, cards } = this;
    const { at } = step;
    switch (step.do) {
      case "set":
        return void this.set(step);
      case "pay":
        return void this.pay(step);
      case "move":
      case "remove":
        return void cards.move(step);
      case "deal":
        return void cards.deal(step, (dealt) => step.into && this.assign(step.into, dealt, at));
      case "create":
        return void cards.create(step, (made) => step.into && this.assign(step.into, made, at));
      case "shuffle":
        return void cards.shuffle(step);
      case "reveal":
        return void cards.reveal(step);
      case "roll":
        flow.show("message", at, ALL, "local" in step.into ? reader.read(step.count).secrets : []);
        return void this.assign(step.into, dependingOn(reader.read(step.count).secrets), at, "chance");
      case "random":
        return void this.random(step);
      case "choose":
        return void this.choose(step, true);
      case "act":
        return void this.act(step);
      case "race":
        return void this.race(step);
      case "together":
        return void this.together(step);
      case "if": {
        const arm = (holds: boolean, body: Step[]) => (): void => {
          flow.assume(step.if, holds);
          flow.steps(body);
        };
        if (!reader.mayHold(step.if)) return void flow.steps(step.else);
        return void flow.branch(reader.read(step.if).secrets, at, [arm(true, step.then), arm(false, step.else)]);
      }
      case "switch":
        return void this.switch(step);
      case "while":
        return void flow.loop(
          at,
          () => this.looping(step, reader.read(step.while).secrets),
          () => flow.steps(step.body),
        );
      case "for":
        return void this.each(step, step.item, step.list, () => flow.steps(step.body));
      case "turns":
        return void this.turns(step);
      case "block":
        return void flow.enclose(() => flow.steps(step.body));
      case "stop":
        return void flow.stop();
      case "next": {
        const { secrets } = reader.read(step.player);
        this.hidesSuccessor ||= secrets.length > 0 || flow.guards.length > 0;
        if (this.turnDepth === 0) this.activate(at);
        return void flow.show("turn", at, ALL, secrets);
      }
      case "call": {
        const routine = this.rules.routines[step.routine];
        return void this.call(
          routine,
          routine.params,
          step.args.map((arg) => reader.read(arg)),
        );
      }
      case "because":
        return void this.because(step);
      case "say": {
        const audience = step.to ? reader.visibility.playersIn(step.to, "maybe") : ALL;
        for (const tone of [step.good, step.bad])
          if (tone)
            flow.let(
              "message",
              at,
              step.to ? audience : reader.visibility.playersIn(tone, "maybe"),
              reader.read(tone).secrets,
            );
        return void flow.show("message", at, audience, union(this.text(step.text), reader.read(step.to).secrets));
      }
      case "pause":
        return void flow.show("message", at, ALL, this.text(step.text));
      case "finish":
        return void flow.finish(at);
      default:
        return step satisfies never;
    }
  }

  // Values.

  private set(step: StepOf<"set">): void {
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
  private assign(target: Target, given: Taint, at: Span, how: Writing = "set", before?: Taint, expr?: Expr): void {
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

  private hold(table: "locals" | "values", slot: number, taint: Taint): void {
    this.flow.now[table].set(slot, taint);
    this.mark(table, slot, taint);
  }

  private mark(table: "locals" | "values", slot: number, taint: Taint): void {
    if (taint.secrets.length === 0) return;
    this.doubtful[table].add(slot);
    const isTold = (secret: Secret): boolean => this.flow.now.isOut(secret);
    if (!except(taint.secrets, taint.faces).every(isTold)) this.pointers[table].add(slot);
  }

  /** A change to a value that views show. `secrets` are those that it shows of `data`. */
  private write(target: ValueTarget, secrets: Secret[], at: Span, how: Writing, data = PLAIN): void {
    const holder = this.reader.read(target.of);
    const audience = this.readersOf(target, holder);
    const isOnCard = this.rules.values[target.value].per === "card";
    if (isOnCard && target.value >= BUILT_IN_VALUES.length) this.writeState(target, holder, audience, secrets, at, how);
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
  private writeState(
    { value }: ValueTarget,
    cards: Taint,
    audience: Group[],
    secrets: Secret[],
    at: Span,
    how: Writing,
  ): void {
    const { flow } = this;
    const { visibility } = this.reader;
    if (!sitesOf(visibility.around(cards.faces)).some(({ zone }) => visibility.hides(zone))) return;
    if (how === "chance" || flow.guards.length > 0 || cards.secrets.length > 0) {
      flow.doubt({ at }, Doubt.State);
      // Everyone who sees a die's back is told that it is rolled.
      const isRoll = how === "chance" && this.rules.values[value].name === "face";
      if (!isRoll) flow.let("state", at, ALL, cards.faces);
    }
    const causes = except([...except(secrets, cards.secrets), ...flow.guarding], [CASUAL]);
    if (audience.includes(EVERYONE) || (how !== "chance" && causes.every((secret) => flow.now.isOut(secret)))) return;
    for (const faces of cards.faces) if (faces.piles) flow.now.hide(faces, audience);
    flow.now.disturb(sitesOf(cards.faces));
  }

  private readersOf({ value }: ValueTarget, holder: Taint): Group[] {
    const { flow } = this;
    const { visibility } = this.reader;
    const { per, zone } = this.rules.values[value];
    if (per === "place") {
      const sites = sitesOf(holder.faces).filter((site) => site.zone === zone);
      return sites.flatMap((site) => visibility.seeingValue(value, site.holder, "maybe"));
    }
    if (per !== "card") return visibility.seeingValue(value, holder.who ?? EVERYONE, "maybe");

    const sites = sitesOf(holder.faces);
    const isOut = holder.faces.every((faces) => flow.now.isOut(faces));
    return isOut && sites.some(({ zone }) => visibility.downZones.has(zone)) ? ALL : visibility.seeing(sites, "maybe");
  }

  private pay({ amount, from, to, at }: StepOf<"pay">): void {
    const { reader, rules } = this;
    const purse = from && reader.read({ op: "value", type: rules.values[from.value].type, ...from });
    // A payer who falls short pays less, unless the action made sure that they do not.
    const cap = amount.public ? [] : except(purse?.secrets ?? [], this.tested);
    const secrets = union(reader.read(amount).secrets, cap);
    if (from) this.write(from, reader.read(amount).secrets, at, "change");
    if (to) this.write(to, union(secrets, reader.read(from?.of).secrets), at, "change");
  }

  private random({ from, into, at }: StepOf<"random">): void {
    const list = this.reader.read(from);
    const name = "local" in into ? this.rules.locals[into.local].name : undefined;
    const secret: Secret = { key: `random ${at.id}`, is: "pick", name, knowers: [], sites: [], isCasual: true };
    const item = this.pickOf(list, from, `random ${at.id}`);
    if ("local" in into) this.assign(into, { ...item, secrets: union(item.secrets, [secret]) }, at);
    else this.assign(into, item, at, "chance");
  }

  /** Others may remember all the cards of a hidden pile, and still not see which of them is picked. */
  private pickOf(list: Taint, expr: Expr, name: string, picker?: Group, isPlural?: true): Taint {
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
  private itemOf(list: Taint, expr: Expr, name: string, isPlural?: true): Taint {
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

  private text(text: Text = []): Secret[] {
    return union(...text.map((part) => (typeof part === "string" ? [] : this.shownOf(part))));
  }

  // Decisions.

  private choose(step: StepOf<"choose">, isAlone: boolean): Taint {
    const action = this.rules.actions[step.action];
    const decider = this.reader.read(step.by);
    const [picked] = this.ask(step, decider, [action])[0];
    this.assign(step.into, picked, step.at);
    if (isAlone) this.otherwise(step, picked);
    return picked;
  }

  private otherwise(step: StepOf<"choose">, picked: Taint): void {
    if (step.else) this.flow.branch(picked.secrets, step.at, [() => this.flow.steps(step.else), () => {}]);
  }

  private act(step: StepOf<"act">): void {
    const once = (): void => {
      const decider = this.reader.read(step.by);
      this.flow.let("options", step.at, [decider.who ?? EVERYONE], this.text(step.prompt));
      this.perform(step, decider, step.optional ? [() => {}] : []);
    };
    if (!step.repeats) once();
    else {
      this.flow.loop(step.at, () => [], once);
      // The last question is the one that ends it.
      this.flow.rest();
    }
  }

  private race(step: StepOf<"race">): void {
    const [players, within] = [this.reader.read(step.players), this.reader.read(step.within)];
    const who = { key: `racer ${step.at.id}`, within: players.who };
    this.flow.let("waiting", step.at, ALL, within.secrets);
    this.perform(step, { ...dependingOn(players.secrets), who }, [() => this.flow.steps(step.else)]);
  }

  private perform(step: StepOf<"act" | "race">, decider: Taint, others: (() => void)[]): void {
    const actions = step.actions.map((action) => this.rules.actions[action]);
    const picks = this.ask(step, decider, actions);
    const arms = actions.map((action, at) => (): void => {
      const outer = this.tested;
      this.tested = this.offered.get(action) ?? [];
      this.call(
        action,
        [action.me, ...action.picks.map(({ local }) => local)],
        [{ ...PLAIN, who: decider.who }, ...picks[at]],
      );
      this.tested = outer;
    });
    this.flow.branch([], step.at, [...arms, ...others]);
  }

  /** Puts a question, and gives the picks of each action. */
  private ask(step: StepOf<"choose" | "act" | "race">, decider: Taint, actions: Action[]): Taint[][] {
    const { flow } = this;
    const who = decider.who ?? EVERYONE;
    flow.show("waiting", step.at, ALL, decider.secrets);
    const picks = actions.map((action) => this.reader.asPlayer(action.me, who, () => this.offer(action, who)));
    // A seat without options is skipped, and one with a single option may answer at once, unless the offer is secret.
    const isAskedAnyway = step.do === "race" ? step.within !== undefined : actions.some(({ secret }) => secret);
    const outlet: Outlet = step.do === "race" ? "racing" : "skipping";
    if (!isAskedAnyway)
      flow.let(outlet, step.at, ALL, union(...actions.map((action) => this.offered.get(action) ?? [])));
    flow.rest();
    return picks;
  }

  private offer(action: Action, who: Group): Taint[] {
    const { flow, reader, rules } = this;
    const options: Taint[] = [];
    const locals = action.picks.map(({ local }) => local);
    const inMove = <Result>(read: () => Result): Result => reader.with(locals.slice(0, options.length), options, read);
    let sizes: Secret[] = [];
    for (const { local, from, count, prompt, note } of action.picks) {
      // A chain reads its own items so far.
      if (count) flow.now.locals.set(local, { ...PLAIN, faces: [NO_CARDS] });
      if (count && readsLocal(from, local))
        flow.now.locals.set(local, { ...PLAIN, faces: inMove(() => reader.read(from)).faces });
      const list = inMove(() => reader.read(from));
      const ends = typeof count === "object" ? [count.min, count.max] : [];
      const limits = inMove(() => union(...ends.map((end) => reader.read(end).secrets)));
      const asking = inMove(() => this.text(prompt));
      const item = this.pickOf(list, from, `pick ${local}`, who, count && true);
      options.push(item === PLAIN ? PLAIN : { ...item, secrets: [], size: [] });
      flow.let(
        "options",
        action.at,
        [who],
        union(
          list.secrets,
          limits,
          asking,
          inMove(() => this.text(note)),
        ),
      );
      sizes = union(sizes, list.size, limits);
    }
    const condition = inMove(() => reader.read(action.if).secrets);
    flow.let("options", action.at, [who], condition);
    this.offered.set(action, union(sizes, condition));

    for (const { action: scored, score } of rules.bots.flatMap(({ prefer }) => prefer)) {
      if (rules.actions[scored] !== action) continue;
      const isSeen = ({ knowers }: Secret): boolean => !knowers.includes(EVERYONE) && isAmong(knowers, who);
      if (!inMove(() => reader.readAsBot(score).secrets).every(isSeen)) this.peeking.add(score);
    }
    return action.picks.map((pick, at) => this.picked(action, pick, options[at], who));
  }

  /** What a player picks is theirs to give away, whatever it tells of the options that they had. */
  private picked(
    action: Action,
    { local, count, optional }: Action["picks"][number],
    option: Taint,
    who: Group,
  ): Taint {
    const { name } = this.rules.locals[local];
    const secret: Secret = { key: `pick ${local}`, is: "pick", name, knowers: [who], sites: [] };
    if (!action.private) secret.isCasual = true;
    this.flow.now.forget(secret);
    const secrets = action.open
      ? hiddenFaces(option).length > 0 && itemType(this.rules.locals[local].type).is === "card"
        ? [TOLD]
        : []
      : [secret];
    const isFixed =
      !optional &&
      (!count || (typeof count === "object" && this.reader.shapeOf(count.min) === this.reader.shapeOf(count.max)));
    const taint = secrets.length === 0 ? option : { ...option, secrets, size: isFixed ? [TOLD] : secrets };
    this.mark("locals", local, taint);
    return taint;
  }

  private together(step: StepOf<"together">): void {
    const { flow } = this;
    const choices: [StepOf<"choose">, Taint][] = [];
    flow.show("waiting", step.at, ALL, this.reader.read(step.players).secrets);
    // All the opening runs before any of the rest, so that what leaks in the rest is not yet known at the choices.
    const me = this.itemOf(this.reader.read(step.players), step.players, `local ${step.me}`);
    this.hold("locals", step.me, me);
    for (const inner of step.opening) {
      if (inner.do !== "choose") flow.steps([inner]);
      else {
        flow.mind(inner);
        choices.push([inner, this.choose(inner, false)]);
      }
    }
    this.each(
      step,
      step.me,
      step.players,
      () => {
        for (const [choice, picked] of choices) this.otherwise(choice, picked);
        flow.steps(step.body);
      },
      true,
    );
  }

  // Control.

  private call(callee: Rules["routines"][number] | Action, params: number[], args: Taint[]): void {
    for (const [at, param] of params.entries()) this.mark("locals", param, args[at]);
    this.flow.call(callee, params, args);
  }

  private switch({ on, cases, at }: StepOf<"switch">): void {
    const { flow, reader } = this;
    const field = on.op === "field" && on.of.type.is === "card" ? on : undefined;
    const hidden = hiddenFaces(reader.read(field?.of)).filter(({ piles }) => piles);
    const arms = cases.map((body, index) => (): void => {
      const constants = field && hidden.length > 0 ? this.rules.fields[field.field].constants : [];
      const kinds = constants.flatMap((constant, kind) => (constant === index + 1 ? kind + 1 : []));
      for (const faces of hidden) if (faces.name === undefined) flow.now.update(faces, { kinds });
      flow.steps(body);
    });
    flow.branch(reader.read(on).secrets, at, [...arms.filter((_, index) => cases[index].length > 0), () => {}]);
  }

  /** A trigger on a card is to blame for what it does, rather than the step that raised its event. */
  private because({ card, body, at }: StepOf<"because">): void {
    const { flow } = this;
    const found = this.reader.read(card).faces.filter(({ kinds }) => kinds);
    const secrets = found.filter(({ key }) => flow.guarding.some((secret) => secret.key === key));
    flow.guarded(secrets, at, () => flow.steps(body), true);
  }

  /** With `isSure`, the steps are taken to run at least once. */
  private each(step: StepOf<"for" | "together">, item: number, expr: Expr, body: () => void, isSure = false): void {
    const { flow } = this;
    const list = this.reader.read(expr);
    const name = `local ${item}`;
    let taint = PLAIN;
    const bind = (): Secret[] => {
      taint = this.itemOf(list, expr, name);
      this.hold("locals", item, { ...taint, size: taint.secrets.length > 0 ? [TOLD] : [] });
      return this.looping(step, taint.size);
    };
    const isOne = expr.op === "list" && expr.args.length === 1 && guaranteeOf(expr.args[0]) === "something";
    if (isOne || (list.who && !list.who.isPlural)) {
      flow.guarded(bind(), step.at, body);
      return;
    }
    // What the steps show of each item, or of each player's zone, they show of the whole list.
    let shown: Secret[] = [];
    const round = (): void => {
      body();
      const { now } = flow;
      const isOut = (secret: Secret): boolean => now.isReached && now.isOut(secret);
      const zones = now.news.filter((pile) => isWhole(pile) && pile.sites[0].holder.key === name && isOut(pile));
      shown = [...(taint.faces.every(isOut) ? ownSecrets(list) : []), ...zones.flatMap(({ within }) => within ?? [])];
    };
    if (isSure) flow.guarded(bind(), step.at, round);
    flow.loop(step.at, bind, round);
    flow.now.tell(shown, ALL);
  }

  /** Everyone sees turns being taken, so what keeps a loop of them going is told at once. */
  private looping(step: StepOf<"for" | "while" | "together">, secrets: Secret[]): Secret[] {
    if (secrets.length === 0 || !step.body.some((inner) => inner.do === "turns")) return secrets;
    this.flow.let("turn", step.at, ALL, secrets);
    return [];
  }

  private turns({ until, body, at }: StepOf<"turns">): void {
    const { flow } = this;
    const test = (): Secret[] => {
      flow.show("turn", at, ALL, this.reader.read(until).secrets);
      return [];
    };
    this.activate(at);
    this.turnDepth++;
    flow.loop(at, test, () => flow.steps(body));
    this.turnDepth--;
    test();
    if (!until) Object.assign(flow.now, { isReached: false, leaks: new Map() });
    flow.now.values.delete(builtInValue("active"));
  }

  private activate(at: Span): void {
    this.flow.now.values.set(builtInValue("active"), { ...PLAIN, who: { key: `active ${at.id}` } });
  }
}
