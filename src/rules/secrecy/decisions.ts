import { type Action, isOfWholes, type Pick } from "../action.ts";
import type { Expr } from "../expression.ts";
import { isList } from "../layout.ts";
import type { Span } from "../span.ts";
import type { Step, StepOf } from "../step.ts";
import { itemType } from "../types.ts";
import { paramsOf, readsLocal } from "../walk.ts";
import type { Flow } from "./flow.ts";
import { EVERYONE, type Group, isAmong } from "./groups.ts";
import type { Outlet } from "./knowledge.ts";
import { dependingOn, hiddenFaces, NO_CARDS, PLAIN, type Secret, type Taint, TOLD, union } from "./secrets.ts";
import type { ValueSteps } from "./values.ts";

/** What questions let each player know: who is asked, and what is on offer. */
export class DecisionSteps {
  /** The scores of bots that read what their seat cannot see. */
  readonly peeking = new Set<Expr>();
  /** Those of them that read more of it than all of the seat's own cards together. */
  readonly prying = new Set<Expr>();
  /** By action: the secrets that decided how much was on offer, when it was last offered. */
  private readonly offered = new Map<Action, Secret[]>();
  private readonly interrupting = new Set<Action>();
  private readonly rules = this.flow.rules;
  private readonly reader = this.flow.reader;

  constructor(
    private readonly flow: Flow,
    private readonly values: ValueSteps,
  ) {}

  choose(step: StepOf<"choose">): Taint {
    const action = this.rules.actions[step.action];
    const decider = this.reader.read(step.by);
    const [picked] = this.ask(step, decider, [action])[0];
    this.values.assign(step.into, picked, step.at);
    if ("local" in step.into) this.values.limits.set(step.into.local, this.offered.get(action) ?? []);
    return picked;
  }

  otherwise(step: StepOf<"choose">, picked: Taint): void {
    if (step.else) this.flow.branch(picked.secrets, step.at, [() => this.flow.steps(step.else), () => {}]);
  }

  act(step: StepOf<"act">): void {
    const once = (): void => {
      const by = this.reader.read(step.by);
      const decider = isList(step.by.type) ? anyOf(by, step.at) : by;
      const shown = union(this.values.text(step.prompt), this.reader.read(step.optionalIf).secrets);
      this.flow.let("options", step.at, [decider.who ?? EVERYONE], shown);
      this.perform(step, decider, step.optional || step.else ? [() => this.flow.steps(step.else)] : []);
    };
    if (!step.repeats) once();
    else {
      this.flow.loop(step.at, () => [], once);
      // The last question is the one that ends it.
      this.flow.rest();
    }
  }

  race(step: StepOf<"race">): void {
    const [players, within] = [this.reader.read(step.players), this.reader.read(step.within)];
    this.flow.let("waiting", step.at, [EVERYONE], within.secrets);
    this.perform(step, anyOf(players, step.at), [() => this.flow.steps(step.else)]);
  }

  private perform(step: StepOf<"act" | "race">, decider: Taint, others: (() => void)[]): void {
    const actions = step.actions.map((action) => this.rules.actions[action]);
    this.takeOne(step, decider, actions, this.ask(step, decider, actions), others);
  }

  /** Before a question is answered, anyone may take the actions that are allowed at any time, over and over. */
  private interrupt(step: Step): void {
    const { flow } = this;
    const actions = this.rules.actions.filter((action) => action.anytime && !this.interrupting.has(action));
    for (const action of actions) this.interrupting.add(action);
    const decider = anyOf({ ...PLAIN, who: EVERYONE }, actions[0]?.at ?? step.at);
    const who = decider.who ?? EVERYONE;
    const once = (): void => {
      const picks = actions.map((action) => this.reader.asPlayer(action.me, who, () => this.offer(action, who)));
      this.takeOne({ at: step.at }, decider, actions, picks, [() => {}]);
      flow.rest();
    };
    if (actions.length > 0) flow.loop(step.at, () => [], once);
    for (const action of actions) this.interrupting.delete(action);
  }

  private takeOne(
    { at: where, demands, measure }: Partial<Omit<StepOf<"act">, "do">> & { at: Span },
    decider: Taint,
    actions: Action[],
    picks: Taint[][],
    others: (() => void)[],
  ): void {
    const arms = actions.map((action, at) => (): void => {
      const outer = this.values.tested;
      this.values.tested = this.offered.get(action) ?? [];
      const args = [{ ...PLAIN, who: decider.who }, ...picks[at]];
      const run = (): void => this.values.call(action, args);
      const judged = (): Secret[] =>
        this.reader.with(paramsOf(action), args, () =>
          union(this.reader.read(action.after).secrets, this.reader.read(measure).secrets),
        );
      if (action.after || demands) this.flow.tryOut(action, decider.who ?? EVERYONE, run, judged);
      else run();
      this.values.tested = outer;
    });
    this.flow.branch([], where, [...arms, ...others]);
  }

  /** Puts a question, and gives the picks of each action. */
  private ask(step: StepOf<"choose" | "act" | "race">, decider: Taint, actions: Action[]): Taint[][] {
    const { flow } = this;
    const who = decider.who ?? EVERYONE;
    this.interrupt(step);
    flow.show("waiting", step.at, [EVERYONE], decider.secrets);
    const picks = actions.map((action) => this.reader.asPlayer(action.me, who, () => this.offer(action, who)));
    // A seat without options is skipped, and one with a single option may answer at once, unless the offer is secret.
    const isAskedAnyway = step.do === "race" ? step.within !== undefined : actions.some(({ secret }) => secret);
    const outlet: Outlet = step.do === "race" ? "racing" : "skipping";
    if (!isAskedAnyway)
      flow.let(outlet, step.at, [EVERYONE], union(...actions.map((action) => this.offered.get(action) ?? [])));
    flow.rest();
    return picks;
  }

  /** Shows an action to the one who decides, and gives its picks. */
  private offer(action: Action, who: Group): Taint[] {
    const { flow, reader, rules } = this;
    const options: Taint[] = [];
    const locals = action.picks.map(({ local }) => local);
    const inMove = <Result>(read: () => Result): Result => reader.with(locals.slice(0, options.length), options, read);
    let sizes: Secret[] = [];
    for (const pick of action.picks) {
      const { local, from, count, prompt, note, optionalIf, if: isAsked } = pick;
      // A chain reads its own items so far.
      if (count) flow.now.locals.set(local, { ...PLAIN, faces: [NO_CARDS] });
      if (count && readsLocal(from, local))
        flow.now.locals.set(local, { ...PLAIN, faces: inMove(() => reader.read(from)).faces });
      const list = inMove(() => reader.read(from));
      const ends = [...(typeof count === "object" ? [count.min, count.max] : []), optionalIf, isAsked];
      const limits = inMove(() => union(...ends.map((end) => reader.read(end).secrets)));
      const asking = inMove(() => this.values.text(prompt));
      const item = this.values.pickOf(
        list,
        from,
        `pick ${local}`,
        who,
        Boolean(count) || isOfWholes(pick) || undefined,
      );
      options.push(item === PLAIN ? PLAIN : { ...item, secrets: [], size: [] });
      const noted = inMove(() => this.values.text(note));
      flow.let("options", action.at, [who], union(list.secrets, limits, asking, noted));
      sizes = union(sizes, pick.typed ? [] : list.size, limits);
    }
    const condition = inMove(() => reader.read(action.if).secrets);
    flow.let("options", action.at, [who], condition);
    this.offered.set(
      action,
      union(
        sizes,
        condition,
        inMove(() => reader.read(action.after).secrets),
      ),
    );

    // A score that reads only what its bot sees needs no guess at the rest.
    for (const { action: scored, score } of rules.bots.flatMap(({ prefer }) => prefer)) {
      if (rules.actions[scored] !== action) continue;
      const isSeen = ({ knowers }: Secret): boolean => !knowers.includes(EVERYONE) && isAmong(knowers, who);
      const secrets = inMove(() => reader.readAsBot(score).secrets);
      if (secrets.every(isSeen)) continue;
      this.peeking.add(score);
      const isOwn = ({ is, sites }: Secret): boolean =>
        is === "faces" && sites.length > 0 && sites.every(({ holder }) => holder.key === who.key);
      const read = new Set(secrets.filter(isOwn).flatMap(({ sites }) => sites.map(({ zone }) => zone)));
      const readsAll = rules.zones.every(({ per, see }, zone) => per !== "player" || see === "all" || read.has(zone));
      if (!readsAll || read.size < 2 || !secrets.every((secret) => isSeen(secret) || isOwn(secret)))
        this.prying.add(score);
    }
    return action.picks.map((pick, at) => this.picked(action, pick, options[at], who));
  }

  /** What a player picks is theirs to give away, whatever it tells of the options that they had. */
  private picked(action: Action, pick: Pick, option: Taint, who: Group): Taint {
    const { local, count, optional, if: isAsked } = pick;
    const { name, type } = this.rules.locals[local];
    const secret: Secret = { key: `pick ${local}`, is: "pick", name, knowers: [who], sites: [] };
    if (!action.private) secret.isCasual = true;
    this.flow.now.forget(secret);
    // Even an open pick does not tell a bot which hidden card it is.
    const isVeiled = hiddenFaces(option).length > 0 && itemType(type).is === "card";
    const secrets = action.open ? (isVeiled ? [TOLD] : []) : [secret];
    const isFixed =
      !optional &&
      !isAsked &&
      !isOfWholes(pick) &&
      (!count || (typeof count === "object" && this.reader.shapeOf(count.min) === this.reader.shapeOf(count.max)));
    const taint = secrets.length === 0 ? option : { ...option, secrets, size: isFixed ? [TOLD] : secrets };
    this.values.mark("locals", local, taint);
    return taint;
  }
}

/** Whichever one of these players acts. */
function anyOf(players: Taint, at: Span): Taint {
  return { ...dependingOn(players.secrets), who: { key: `racer ${at.id}`, within: players.who } };
}
