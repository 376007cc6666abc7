import { depthOf, isList, isOnHeap, NO_NUMBER, noneOf } from "../../../rules/layout.ts";
import type { StepOf, Target, ValueTarget } from "../../../rules/step.ts";
import { builtInValue } from "../../../rules/tables.ts";
import { elementType, type Type } from "../../../rules/types.ts";
import type { ValueChange } from "../../machine/hooks.ts";
import { type Js, js } from "../code.ts";
import { eachStored, list } from "../expressions/lists.ts";
import { likeness } from "../expressions/nested.ts";
import { slot } from "../expressions/reads.ts";
import { datum, number } from "../expressions/scalars.ts";
import { allocate, freeing, type JsScope, whole } from "../scope.ts";
import { mayBeNone } from "../simplify/shapes.ts";

const CHANGES = {
  "=": js`"="`,
  "+=": js`"+="`,
  "-=": js`"-="`,
  "*=": js`"="`,
  random: js`"random"`,
  choose: js`"choose"`,
};

export function typeOf(target: Target, { unit: { rules } }: JsScope): Type {
  return ("local" in target ? rules.locals[target.local] : rules.values[target.value]).type;
}

export function set({ target, how, to }: StepOf<"set">, scope: JsScope): void {
  const type = typeOf(target, scope);
  const given = (): Js => (how === "=" || isOnHeap(to.type) ? datum(to, scope) : number(to, scope));
  if (isOnHeap(type)) assign(target, isList(type) ? list(to, scope) : given(), scope, how);
  else freeing(scope, () => void assign(target, given(), scope, how));
}

export function assign(target: Target, code: Js, scope: JsScope, how: ValueChange = "=", isTraced = true): void {
  const { unit, out } = scope;
  const type = typeOf(target, scope);
  if ("local" in target) {
    out.line(js`v${target.local} = ${updated(js`v${target.local}`, how, code, type, scope)};`);
    if (how !== "choose") unit.pointers.note(target.local, out);
    return;
  }
  const { value } = target;
  const mayStayNone =
    type.is !== "number" || unit.rules.values[value].starts.includes(null) || value === builtInValue("face_up");
  const given = out.variable(code);
  if (!mayStayNone) out.line(js`if (${given} === ${NO_NUMBER}) ${given} = 0;`);
  eachHolder(target, scope, (holder) => {
    const before = out.variable(slot(target, holder, scope));
    const after = updated(before, how, given, type, scope);
    if (value === builtInValue("owner")) out.line(js`pieces.setOwner(${holder}, ${after});`);
    else out.line(js`${slot(target, holder, scope)} = ${after};`);
    if (isTraced && !unit.rules.values[value].internal)
      out.line(js`if (TRACING) tracer.changed(${value}, ${holder}, ${before}, ${CHANGES[how]});`);
  });
}

/** Stores a list in a target, or its last item if the target holds one thing. */
export function assignList(target: Target, items: Js, scope: JsScope, isTraced = true): void {
  const type = typeOf(target, scope);
  const last = js`(${items} === 0 ? ${noneOf(type)} : H[${items} + H[${items}]])`;
  assign(target, isList(type) ? items : last, scope, "=", isTraced);
}

export function pay(step: StepOf<"pay">, scope: JsScope): void {
  if (isOnHeap(step.amount.type)) transfer(step, scope);
  else freeing(scope, () => void transfer(step, scope));
}

function transfer({ amount, from, to }: StepOf<"pay">, scope: JsScope): void {
  const { out } = scope;
  const isTally = amount.type.is === "tally";
  const due = out.variable(isTally ? datum(amount, scope) : number(amount, scope));
  eachHolder(from, scope, (payer) =>
    eachHolder(to, scope, (payee) => {
      const purse = from ? slot(from, payer, scope) : due;
      const paid = isTally
        ? allocate(scope, js`lists.tallies.affordable(${due}, ${purse})`)
        : out.variable(js`Math.max(0, Math.min(${due}, ${purse}))`);
      if (from)
        out.line(js`${purse} = ${isTally ? updated(purse, "-=", paid, amount.type, scope) : js`${purse} - ${paid}`};`);
      if (to)
        out.line(js`${slot(to, payee, scope)} = ${updated(slot(to, payee, scope), "+=", paid, amount.type, scope)};`);
      out.line(js`if (TRACING) tracer.paid(${paid}, ${from?.value ?? -1}, ${payer}, ${to?.value ?? -1}, ${payee});`);
    }),
  );
}

/** A list of holders is built first, because assigning may change what it reads. */
export function eachHolder(target: ValueTarget | undefined, scope: JsScope, visit: (holder: Js) => void): void {
  const of = target?.of;
  if (!of) visit(js`0`);
  else if (isList(of.type)) eachStored(list(of, scope), scope, visit);
  else {
    const holder = scope.out.variable(datum(of, scope));
    scope.out.branch(mayBeNone(of) ? js`${holder} !== 0` : js`true`, () => visit(holder));
  }
}

function updated(before: Js, how: ValueChange, by: Js, type: Type, scope: JsScope): Js {
  if (how !== "+=" && how !== "-=" && how !== "*=") return by;
  if (type.is === "tally") {
    const method = { "+=": js`plus`, "-=": js`minus`, "*=": js`times` }[how];
    return allocate(scope, js`lists.tallies.${method}(${before}, ${by})`);
  }
  if (depthOf(type) > 1 && how === "-=")
    return allocate(scope, js`lists.nested.without(${before}, ${by}, ${likeness(elementType(type))})`);
  if (isList(type)) return allocate(scope, js`lists.${how === "+=" ? js`join` : js`without`}(${before}, ${by})`);
  const sign = { "+=": js`+`, "-=": js`-`, "*=": js`*` }[how];
  return whole(scope.out, js`(${before} === ${NO_NUMBER} ? 0 : ${before}) ${sign} ${by}`);
}
