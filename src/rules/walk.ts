import { type Action, mapOffer } from "./action.ts";
import { coreStepOf } from "./core-steps.ts";
import type { Expr } from "./expression.ts";
import type { FaultCode } from "./faults.ts";
import { ARGS, operatorOf } from "./operators.ts";
import { mapText, type Step, type Target } from "./step.ts";
import type { Modifier, Rules } from "./tables.ts";
import { type Callee, type Resource, type Roles, type Traits, traitOf } from "./traits.ts";

// The one traversal of the rules. It finds a node's parts in `OPERATORS` and `CORE_STEPS`.

export type RuleNode = Expr | Step;

/** Whatever holds steps or expressions. The words of a text, and what is missing, hold none. */
export type RuleTree = RuleNode | Callee | Modifier | string | undefined | readonly RuleTree[];

type Change = (expr: Expr) => Expr;
type Part = { [Role in keyof Roles]: { role: Role; value: Roles[Role] } }[keyof Roles];

// What a node itself does.

function traitsOf(node: RuleNode): Traits<RuleNode> {
  return ("op" in node ? operatorOf(node) : coreStepOf(node)) as Traits<RuleNode>;
}

export const boundBy = (node: RuleNode): number[] => traitOf(traitsOf(node).binds, node);
export const calleesOf = (node: RuleNode, rules: Rules): Callee[] => traitOf(traitsOf(node).calls, node, rules);
export const readsOf = (node: RuleNode, rules: Rules): Resource[] => traitOf(traitsOf(node).reads, node, rules);
export const faultsOf = (node: RuleNode, rules: Rules): FaultCode[] => traitOf(traitsOf(node).fails, node, rules);
export const writesOf = (step: Step): Resource[] => [...targetsOf(step), ...coreStepOf(step).writes];

// A node's own parts. These run for every node many times over, mostly before V8 has compiled them, so they keep to
// plain loops.

function rolesOf(node: RuleNode): Record<string, keyof Roles> {
  return traitsOf(node).parts;
}

function partAt(node: RuleNode, key: string, role: keyof Roles): Part | undefined {
  const value: unknown = node[key as keyof RuleNode];
  return value ? ({ role, value } as Part) : undefined;
}

/** The expressions directly inside it, the holders of its targets included. Most operators have them ready. */
export function exprsOf(node: RuleNode): readonly Expr[] {
  const roles = rolesOf(node);
  if (roles === ARGS) return (node as { args: Expr[] }).args;
  const exprs: Expr[] = [];
  for (const key in roles) {
    const part = partAt(node, key, roles[key]);
    if (part?.role === "expr") exprs.push(part.value);
    else if (part?.role === "target" && "of" in part.value && part.value.of) exprs.push(part.value.of);
    else if (part?.role === "exprs") for (const item of part.value) if (typeof item !== "string") exprs.push(item);
  }
  return exprs;
}

export const bodiesOf = (step: Step): Step[][] => partsOf(step, "steps").concat(...partsOf(step, "cases"));
export const targetsOf = (step: Step): Target[] => partsOf(step, "target");

function partsOf<Role extends keyof Roles>(step: Step, role: Role): Roles[Role][] {
  const roles = rolesOf(step);
  const parts: unknown[] = [];
  for (const key in roles) if (roles[key] === role && step[key as keyof Step]) parts.push(step[key as keyof Step]);
  return parts as Roles[Role][];
}

/** A copy with other expressions. Those of the steps inside it are changed too. */
export function mapParts<Node extends RuleNode>(node: Node, change: Change): Node {
  const copy = { ...node };
  const roles = rolesOf(node);
  for (const key in roles) {
    const part = partAt(node, key, roles[key]);
    if (part) (copy as Record<string, unknown>)[key] = mapPart(part, change);
  }
  return copy;
}

function mapPart({ role, value }: Part, change: Change): Roles[keyof Roles] {
  switch (role) {
    case "expr":
      return change(value);
    case "exprs":
      return mapText(value, change);
    case "target":
      return "of" in value && value.of ? { ...value, of: change(value.of) } : value;
    case "steps":
      return mapSteps(value, change);
    case "cases":
      return value.map((steps) => mapSteps(steps, change));
  }
}

export function mapSteps(steps: Step[], change: Change): Step[] {
  return steps.map((step) => mapParts(step, change));
}

export { mapOffer };

/** The expressions of an action's picks and of its `if`. */
export function offerOf(action: Action): Expr[] {
  const exprs: Expr[] = [];
  mapOffer(action, (expr) => exprs[exprs.push(expr) - 1]);
  return exprs;
}

// All that lies inside.

/** Calls `visit` on every step and expression, parents first. */
export function walk(tree: RuleTree, visit: (node: RuleNode) => void): void {
  if (typeof tree !== "object") return;
  if ("length" in tree) for (const item of tree) walk(item, visit);
  else if ("op" in tree || "do" in tree) walkNode(tree, visit);
  else if ("picks" in tree) walk([offerOf(tree), tree.body], visit);
  else walk("changes" in tree ? [tree.if, tree.amount] : tree.body, visit);
}

function walkNode(node: RuleNode, visit: (node: RuleNode) => void): void {
  visit(node);
  const exprs = exprsOf(node);
  for (let at = 0; at < exprs.length; at++) walkNode(exprs[at], visit);
  if ("do" in node) walk(bodiesOf(node), visit);
}

/** Like `walk`, but also through all that `root` calls or offers, each once. `isOwn` is true of `root`'s own nodes. */
export function walkThrough(rules: Rules, root: RuleTree, visit: (node: RuleNode, isOwn: boolean) => void): void {
  const reached = new Set([root]);
  for (const tree of reached) {
    walk(tree, (node) => {
      visit(node, tree === root);
      for (const callee of calleesOf(node, rules)) reached.add(callee);
    });
  }
}

/** These steps and all those inside them, parents first. */
export function stepsIn(steps: readonly Step[], found: Step[] = []): Step[] {
  for (const step of steps) {
    found.push(step);
    for (const body of bodiesOf(step)) stepsIn(body, found);
  }
  return found;
}

export function allSteps({ routines, actions }: Pick<Rules, "routines" | "actions">): Step[] {
  return stepsIn([...routines, ...actions].flatMap(({ body }) => body));
}

export function hasChance(rules: Rules): boolean {
  return allSteps(rules).some((step) => readsOf(step, rules).includes("chance"));
}

export function exprsIn(tree: RuleTree): Expr[] {
  const exprs: Expr[] = [];
  walk(tree, (node) => "op" in node && exprs.push(node));
  return exprs;
}

/** The first expression that passes the test, parents first. */
export function findExpr(expr: Expr, passes: (node: Expr) => boolean): Expr | undefined {
  if (passes(expr)) return expr;
  const parts = exprsOf(expr);
  let found: Expr | undefined;
  for (let at = 0; !found && at < parts.length; at++) found = findExpr(parts[at], passes);
  return found;
}

// Locals. No loop binds an item that a loop around it binds.

/** An action's steps are a routine of whoever takes it and of the picks. */
export function paramsOf(callee: Callee): number[] {
  return "picks" in callee ? [callee.me, ...callee.picks.map(({ local }) => local)] : callee.params;
}

/** The locals that are read inside, and not bound there. */
export function freeLocals(tree: RuleTree): Set<number> {
  const read = new Set<number>();
  const bound = new Set<number>();
  walk(tree, (node) => {
    for (const local of boundBy(node)) bound.add(local);
    if ("op" in node && node.op === "local" && !bound.has(node.local)) read.add(node.local);
  });
  return read;
}

export function localsIn(resources: Resource[]): number[] {
  return resources.flatMap((resource) => (typeof resource === "object" && "local" in resource ? resource.local : []));
}

export function valuesIn(resources: Resource[]): number[] {
  return resources.flatMap((resource) => (typeof resource === "object" && "value" in resource ? resource.value : []));
}

export function isLocal(expr: Expr, local: number): boolean {
  return expr.op === "local" && expr.local === local;
}

export function readsLocal(expr: Expr, local: number): boolean {
  return findExpr(expr, (node) => isLocal(node, local)) !== undefined;
}

export function substitute(expr: Expr, local: number, by: Expr): Expr {
  return isLocal(expr, local) ? by : mapParts(expr, (part) => substitute(part, local, by));
}
