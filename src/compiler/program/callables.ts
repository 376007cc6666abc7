import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD_OR_PLAYER, isMixed, itemType, listOf, PLAYER, type Type, UNKNOWN } from "../../rules/types.ts";
import { type RuleTree, walk } from "../../rules/walk.ts";
import { FILE_LIMITS } from "../limits.ts";
import { checkLimit, failQuietly } from "../report.ts";
import { quote } from "../spelling.ts";
import { constantOf, none } from "./build.ts";
import { convert } from "./convert.ts";
import type { Program } from "./program.ts";
import { newScope, type Scope } from "./scope.ts";
import { Variable } from "./types.ts";

/** One version of a formula or routine. `me` is its last parameter, if it reads it. */
export interface Callable {
  index: number;
  params: number[];
  result: Variable;
  takesMe: boolean;
  /** It reads `me` for more than the order of `players`. */
  needsMe: boolean;
  state: "compiling" | "recursive" | "done" | "failed";
}

export interface CallSite {
  name: string;
  at: Span;
  args: [param: string, arg: Expr, declared?: Span][];
}

/** Calls a formula, compiling it first if no call has had arguments of these types. */
export function callFormula(scope: Scope, call: CallSite, compile: (scope: Scope) => Expr): Expr {
  const { formulas } = scope.program.rules;
  const [callable, args] = specialise(scope, call, "formula", {
    reserve: (name, params) => formulas.push({ name, params, body: none() }) - 1,
    fill: (inner, { index, result }) => {
      const body = compile(inner);
      if (!result.admit(body.type)) result.become(body.type);
      formulas[index].body = convert(scope.program, body, result.type) ?? body;
      return body;
    },
  });
  const { body } = formulas[callable.index];
  if (callable.state === "done" && constantOf(body) !== undefined) return body;
  callable.result.reads++;
  return { op: "call", type: callable.result.type, formula: callable.index, args, at: call.at };
}

/** Likewise for steps. `declared` is where they stand. */
export function callRoutine(scope: Scope, call: CallSite, declared: Span, compile: (scope: Scope) => Step[]): Step {
  const { routines } = scope.program.rules;
  const [{ index }, args] = specialise(scope, call, "routine", {
    reserve: (name, params) => routines.push({ name, params, body: [], at: declared }) - 1,
    fill: (inner, callable) => {
      routines[callable.index].body = compile(inner);
      return routines[callable.index].body;
    },
  });
  return { do: "call", routine: index, args, at: call.at };
}

interface Table {
  reserve(name: string, params: number[]): number;
  fill(scope: Scope, callable: Callable): Expr | Step[];
}

/** A parameter that is given a card or a player anywhere takes either everywhere, so one body serves every call. */
function withMixedArgs(program: Program, call: CallSite): CallSite {
  const { inference } = program;
  const args = call.args.map(([param, arg, declared]): CallSite["args"][number] => {
    const key = `${call.name} ${param}`;
    if (isMixed(arg.type) && !inference.mixedParams.has(key) && !inference.closed) {
      inference.mixedParams.add(key);
      inference.stale = true;
    }
    const mayMix = inference.mixedParams.has(key) && ["card", "player"].includes(itemType(arg.type).is);
    const type = isList(arg.type) ? listOf(CARD_OR_PLAYER) : CARD_OR_PLAYER;
    const mixed = mayMix && convert(program, arg, type);
    return [param, mixed ? { ...mixed, type } : arg, declared];
  });
  return { ...call, args };
}

function specialise(scope: Scope, written: CallSite, sort: string, table: Table): [Callable, Expr[]] {
  const { program } = scope;
  const call = withMixedArgs(program, written);
  const types = call.args.map(([, { type }]) => program.typeKey(type));
  const name = types.length > 0 ? `${call.name}(${types.join(", ")})` : call.name;
  const known = program.callables.get(`${sort} ${name}`);
  if (known?.state === "compiling") known.state = "recursive";
  const callable = known ?? compileVersion(program, call, name, `${sort} ${name}`, table);
  if (callable.state === "failed") failQuietly();
  if (callable.needsMe) scope.me.need?.(call.at, call.name);
  const typeOf = (local: number): Type => program.rules.locals[local].type;
  const args = call.args.map(([, arg], index) => convert(program, arg, typeOf(callable.params[index])) ?? arg);
  return [callable, callable.takesMe ? [...args, scope.me.expr] : args];
}

function compileVersion(program: Program, call: CallSite, name: string, key: string, table: Table): Callable {
  const { callDepth, versions } = FILE_LIMITS;
  checkLimit(call.at, "Too many formulas and steps call one another in a row", program.callDepth + 1, callDepth);
  const made = (program.versions.get(call.name) ?? 0) + 1;
  checkLimit(call.at, `${quote(call.name)} is called with too many mixes of types`, made, versions);
  program.versions.set(call.name, made);

  const me = program.addLocal("me", PLAYER);
  const params = call.args.map(([param, { type }]) => program.addVariable(param, type, `${key} ${param}`));
  const inner = newScope(program, key, program.readLocal(me), () => {
    callable.needsMe = true;
  });
  for (const [index, [param, , declared]] of call.args.entries()) {
    inner.body.locals.set(param, params[index]);
    if (declared) program.parameters.set(params[index], program.symbols.define("local", param, declared));
  }
  inner.body.call = call;
  params.push(me);
  const result = new Variable(program.inference, key, { type: UNKNOWN });
  const callable: Callable = {
    index: table.reserve(name, params),
    params,
    result,
    takesMe: true,
    needsMe: false,
    state: "compiling",
  };
  program.callables.set(key, callable);

  program.callDepth++;
  const body = program.report.attempt(() => table.fill(inner, callable));
  program.callDepth--;
  // A recursive call was made before it was known whether `me` is read, so it passes it.
  callable.takesMe = callable.state === "recursive" || reads(program, body, me);
  if (!callable.takesMe) params.pop();
  callable.state = body ? "done" : "failed";
  return callable;
}

/** A choice's expressions stand in its action, and read the locals around it too. */
function reads(program: Program, node: RuleTree, local: number): boolean {
  let found = false;
  walk(node, (part) => {
    if ("op" in part) found ||= part.op === "local" && part.local === local;
    else if (part.do === "choose") found ||= reads(program, program.rules.actions[part.action], local);
  });
  return found;
}
