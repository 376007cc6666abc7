import type { Expr } from "../expression.ts";
import type { Span } from "../span.ts";
import type { Step, Target } from "../step.ts";
import { BUILT_IN_VALUES, builtInValue, type Rules, type Score } from "../tables.ts";
import { allSteps } from "../walk.ts";
import { ACTIVE, Exposure, Mark } from "./exposure.ts";

/** What a seat may be unable to tell of a step, as bits. */
export enum Doubt {
  /** Whether it is this step that runs, or one in another branch. */
  Branch = 1,
  /** Which of a place's hidden cards it moves or shows. */
  Cards = 2,
  /** Which kinds it makes. */
  Kinds = 4,
  /** Whether it puts cards on top or underneath. */
  End = 8,
}

/** Follows secrets through a game's steps, into its locals and its branches. */
export class Secrecy {
  readonly exposure: Exposure;
  /** Whether a secret may decide who has the next turn, or which kinds are made. */
  hidesSuccessor = false;
  hidesKinds = false;
  readonly hasFaceDown: boolean;
  /** Whether a secret may decide which hidden card has its state set. */
  hidesState = false;
  private readonly rules: Rules;
  private readonly doubts = new Map<string, number>();
  /** The routines and actions that may run because of a secret. */
  private readonly swayed = new Set<unknown>();
  /** By choice: the local around it that holds whoever decides. */
  private readonly deciders = new Map<number, number[]>();
  private putsUnderneath = false;
  private hasGrown = true;

  constructor(rules: Rules) {
    this.rules = rules;
    this.exposure = new Exposure(rules);
    const bodies = [...rules.routines, ...rules.actions];
    this.putsUnderneath = allSteps(rules).some((step) => "bottom" in step && step.bottom);
    this.hasFaceDown = this.exposure.hasFaceDown;
    while (this.hasGrown) {
      this.hasGrown = false;
      this.exposure.forget();
      for (const owner of bodies) this.steps(owner.body, this.swayed.has(owner) ? Mark.Secret : 0);
    }
  }

  doubtsAt(at: Span): number {
    return this.doubts.get(at.id) ?? 0;
  }

  hidesLocal(local: number | undefined): boolean {
    return local !== undefined && (this.exposure.locals[local] & Mark.Secret) !== 0;
  }

  hidesInternal(value: number): boolean {
    return (this.exposure.internals[value] & Mark.Secret) !== 0;
  }

  /** Whether these scores read only what the deciding seat sees. */
  arePlain(scores: readonly Score[]): boolean {
    return scores.every(({ action, score }) => {
      const { me, picks } = this.rules.actions[action];
      const bound = new Map(
        [me, ...(this.deciders.get(action) ?? [])].map((local): [number, number] => [local, Mark.Own]),
      );
      for (const { local, from } of picks) bound.set(local, this.exposure.of(from, bound) & Mark.Veiled);
      return !(this.exposure.of(score, bound) & Mark.Secret);
    });
  }

  /** `branch` marks steps that run because of a secret. Gives the mark of any `stop` that leaves them. */
  private steps(steps: readonly Step[] = [], branch = 0): number {
    return steps.reduce((stopped, step) => stopped | this.step(step, branch | stopped), 0);
  }

  private step(step: Step, branch: number): number {
    const { rules } = this;
    const marks = (expr?: Expr): number => this.exposure.of(expr);
    const secret = (expr?: Expr): number => marks(expr) & Mark.Secret;
    if (branch) this.doubt(step, Doubt.Branch);
    switch (step.do) {
      case "set": {
        const { target } = step;
        const isState =
          "value" in target && target.value >= BUILT_IN_VALUES.length && rules.values[target.value].per === "card";
        if (isState && marks(target.of) & Mark.Veiled) this.hidesState ||= (branch | secret(target.of)) !== 0;
        return this.assign(step.target, marks(step.to) | branch);
      }
      case "roll":
        return this.assign(step.into, secret(step.count) | branch);
      case "random":
        return this.assign(step.into, marks(step.from) | Mark.Secret);
      case "reveal":
        if (secret(step.cards)) this.doubt(step, Doubt.Cards);
        return 0;
      case "remove":
      case "move":
      case "deal": {
        const cards = step.do === "deal" ? step.from : step.cards;
        if (cards.type.is !== "place" && secret(cards)) this.doubt(step, Doubt.Cards);
        if (branch && this.putsUnderneath) this.doubt(step, Doubt.End);
        return this.moves(step.do === "deal" ? step.into : undefined, secret(cards) | branch);
      }
      case "create":
        if (branch || secret(step.kinds) || secret(step.owner)) {
          this.doubt(step, Doubt.Kinds);
          this.hidesKinds = true;
        }
        return this.moves(step.into, secret(step.places) | branch);
      case "next":
        this.hidesSuccessor ||= (secret(step.player) | branch) !== 0;
        return 0;
      case "choose": {
        const { by } = step;
        const isActive = by.op === "value" && by.value === builtInValue("active");
        this.deciders.set(step.action, by.op === "local" ? [by.local] : isActive ? [ACTIVE] : []);
        const picked = this.offer(step.action, branch);
        this.assign(step.into, picked | branch);
        return this.steps(step.else, branch | (picked & Mark.Secret));
      }
      case "act":
      case "race":
        for (const action of step.actions) this.offer(action, branch);
        return step.do === "race" ? this.steps(step.else, branch) : 0;
      case "together":
        this.assign({ local: step.me }, secret(step.players));
        return this.steps([...step.opening, ...step.body], branch);
      case "if":
        return this.steps(step.then, branch | secret(step.if)) | this.steps(step.else, branch | secret(step.if));
      case "switch":
        return step.cases.reduce((stopped, body) => stopped | this.steps(body, branch | secret(step.on)), 0);
      case "while":
        return this.loop(step, branch | secret(step.while));
      case "for":
        this.assign({ local: step.item }, marks(step.list));
        return this.loop(step, branch | secret(step.list));
      case "turns":
        return this.loop(step, 0);
      case "because":
        return this.steps(step.body, branch);
      case "block":
        this.steps(step.body, branch);
        return 0;
      case "stop":
        return branch;
      case "call":
        for (const [at, local] of rules.routines[step.routine].params.entries())
          this.assign({ local }, marks(step.args[at]));
        return this.sway(rules.routines[step.routine], branch);
      default:
        return 0;
    }
  }

  /** Everyone sees turns being taken, so no loop around them is a secret. */
  private loop({ body }: { body: Step[] }, branch: number): number {
    const inner = body.some((step) => step.do === "turns") ? 0 : branch;
    const stopped = this.steps(body, inner);
    return stopped && !inner ? this.steps(body, stopped) : stopped;
  }

  /** Gives the marks of the action's picks. Even an open pick does not tell which hidden card it is. */
  private offer(index: number, branch: number): number {
    const action = this.rules.actions[index];
    this.sway(action, branch);
    return action.picks.reduce((all, { local, from }) => {
      const veiled = this.exposure.of(from) & Mark.Veiled;
      const marks = veiled | (veiled || !action.open ? Mark.Secret : 0);
      this.assign({ local }, marks);
      return all | marks;
    }, 0);
  }

  private moves(into: Target | undefined, secret: number): 0 {
    const veiled = this.exposure.hidesCards ? Mark.Veiled : 0;
    if (into) this.assign(into, secret | veiled);
    if (this.rules.onMove === undefined) return 0;
    const routine = this.rules.routines[this.rules.onMove];
    this.assign({ local: routine.params[0] }, veiled ? Mark.Secret | veiled : 0);
    return this.sway(routine, secret);
  }

  private assign(target: Target, marks: number): 0 {
    const { locals, internals } = this.exposure;
    if ("value" in target && !this.rules.values[target.value].internal) return 0;
    const [table, index] = "local" in target ? [locals, target.local] : [internals, target.value];
    this.hasGrown ||= (marks & ~table[index]) !== 0;
    table[index] |= marks;
    return 0;
  }

  private sway(callee: unknown, branch: number): 0 {
    this.hasGrown ||= branch !== 0 && !this.swayed.has(callee);
    if (branch) this.swayed.add(callee);
    return 0;
  }

  private doubt({ at }: Step, doubt: Doubt): void {
    this.doubts.set(at.id, this.doubtsAt(at) | doubt);
  }
}
