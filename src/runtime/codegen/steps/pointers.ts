import type { Action } from "../../../rules/action.ts";
import type { Expr } from "../../../rules/expression.ts";
import { depthOf, isList } from "../../../rules/layout.ts";
import { operatorOf } from "../../../rules/operators.ts";
import type { Step } from "../../../rules/step.ts";
import type { Rules } from "../../../rules/tables.ts";
import { itemType, type Type } from "../../../rules/types.ts";
import { exprsOf, freeLocals, localsIn, targetsOf, walkThrough } from "../../../rules/walk.ts";
import type { Breakpoint, FrameVariable } from "../../machine/executable.ts";
import { EVERYONE } from "../../machine/sight.ts";
import { type Js, js, type Writer } from "../code.ts";

export function holdsCards({ type }: { type: Type }): boolean {
  return itemType(type).is === "card";
}

/** Whether the expressions read the local, and ask somewhere whether two cards are the same one. */
export function comparesCards(exprs: Expr[], local: number, rules: Rules): boolean {
  let compares = false;
  walkThrough(rules, freeLocals(exprs).has(local) ? exprs : [], (node) => {
    if (!("op" in node) || operatorOf(node).reveals === "all" || operatorOf(node).reveals === "some") return;
    compares ||= exprsOf(node).filter((part) => holdsCards(part) && part.op !== "constant").length > 1;
  });
  return compares;
}

/** Which seats know what card a variable holds. For them it tells that card from its twins. */
export class Pointers {
  private readonly isNeeded: boolean;
  /** The locals that a pick fills, and of which not everyone may know. */
  private readonly picked = new Set<number>();
  /** Those of them that `together` keeps a copy of for each seat. */
  private readonly sealed = new Set<number>();

  /** `steps` are all the game's, or missing if it has no twins. */
  constructor(rules: Rules, steps: Step[] | undefined) {
    this.isNeeded = steps !== undefined;
    const note = (local: number, { open }: Action): void => {
      if (holdsCards(rules.locals[local]) && !open) this.picked.add(local);
    };
    for (const action of steps ? rules.actions : []) for (const { local } of action.picks) note(local, action);
    for (const step of steps ?? []) {
      if (step.do === "choose" && "local" in step.into) note(step.into.local, rules.actions[step.action]);
      if (step.do === "together") for (const local of localsIn(step.opening.flatMap(targetsOf))) this.sealed.add(local);
    }
  }

  /** The variable that holds the seats who know this local, where that depends on who picked it. */
  audienceOf(local: number | undefined): Js | undefined {
    return local !== undefined && this.picked.has(local) && !this.sealed.has(local) ? js`w${local}` : undefined;
  }

  /** Writes that the local was assigned: by `seat`'s pick in `action`, or else by a step, which nobody need see. */
  note(local: number, out: Writer, pick?: { action: Action; seat: Js }): void {
    const audience = this.audienceOf(local);
    if (!audience) return;
    const isOpen = pick?.action.open;
    out.line(js`${audience} = ${isOpen ? EVERYONE : pick ? js`1 << ${pick.seat}` : 0};`);
  }

  notePicks(action: Action, out: Writer): void {
    for (const { local } of action.picks) this.note(local, out, { action, seat: js`v${action.me}` });
  }

  among(variables: FrameVariable[]): Breakpoint["pointers"] {
    return variables.flatMap(({ local, seat, type }, variable) => {
      if (!this.isNeeded || local === undefined || !holdsCards({ type }) || depthOf(type) > 1) return [];
      if (variables[variable + 1]?.isAudience) return { variable, isList: isList(type), knownTo: undefined };
      const builder = seat ? 1 << seat : 0;
      if (!this.picked.has(local)) return { variable, isList: isList(type), knownTo: EVERYONE, local };
      return builder === 0 ? [] : { variable, isList: isList(type), knownTo: builder };
    });
  }
}
