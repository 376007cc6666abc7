import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { isStatement } from "../declarations/definitions.ts";
import type { Scope } from "../program/scope.ts";
import { type Hint, respell, rewrite } from "../remedies.ts";
import { fail } from "../report.ts";
import { remedyForSentence } from "../schema/step-slips.ts";
import type { StepSpec, Verb } from "../schema/steps.ts";
import { closest, NAME, quote } from "../spelling.ts";
import { remedyForStatement } from "../syntax/parser.ts";
import { entries, isMapping, type Node, positionOf, sourceOf, Text } from "../yaml/nodes.ts";
import { asScalar } from "../yaml/quoting.ts";
import { arrange } from "./arrange.ts";
import { pay, statement } from "./assignments.ts";
import { use } from "./cards.ts";
import { random, roll } from "./chance.ts";
import { act, ask, choose, race, together } from "./decisions.ts";
import { cancel, emit } from "./events.ts";
import { giveResult, leaveLoop, stop } from "./exits.ts";
import { branch, cases, each, finish, loop, next, repeat, run, setEliminated, turns, whileLoop } from "./flow.ts";
import { pause, reveal, say } from "./messages.ts";
import { privately } from "./out-of-turn.ts";
import { create, deal, move, remove, shuffle } from "./things.ts";

type Lowering<V extends Verb> = (scope: Scope, spec: StepSpec<V>, at: Span) => Step | Step[];

const STEPS: { [V in Verb]: Lowering<V> } = {
  move,
  draw: (scope, spec, where) => deal(scope, { ...spec, deal: spec.draw }, where),
  deal,
  shuffle,
  create,
  remove,
  arrange,
  pay,
  roll,
  random,
  choose,
  ask,
  act,
  race,
  use,
  if: branch,
  cases,
  repeat,
  while: whileLoop,
  for: loop,
  each,
  together,
  privately,
  turns,
  next,
  run,
  return: giveResult,
  emit,
  reveal,
  say,
  pause,
  eliminate: (scope, spec, where) => setEliminated(scope, spec.eliminate, true, where),
  restore: (scope, spec, where) => setEliminated(scope, spec.restore, false, where),
  win: (scope, spec, where) => finish(scope, spec.win, "win", `win: ${sourceOf(spec.win)}`, where),
  lose: (scope, spec, where) => finish(scope, spec.lose, "lose", `lose: ${sourceOf(spec.lose)}`, where),
};

export function verbOf(node: Node): Verb | undefined {
  return isMapping(node) ? (Object.keys(node).find((key) => Object.hasOwn(STEPS, key)) as Verb | undefined) : undefined;
}

/** A step that is at fault is reported and left out. */
export function lowerSteps(scope: Scope, nodes: Node[] = []): Step[] {
  const { report } = scope.program;
  return nodes.flatMap((node, index) => {
    const lowered = report.attempt(() => lowerStep(scope, node));
    if (!lowered) spoil(scope, node);
    const ends =
      node instanceof Text ? /^(stop|break)$/.test(node.text) : /^(win|lose|return)$/.test(verbOf(node) ?? "");
    if (ends && index + 1 < nodes.length) {
      report.warn(
        positionOf(nodes[index + 1]),
        "impossible",
        "This step can never run, because the one before it ends these steps.",
        "Move it up, or put the one before under an `if`.",
      );
    }
    return lowered ?? [];
  });
}

function lowerStep(scope: Scope, node: Node): Step | Step[] {
  const where = positionOf(node);
  const verb = verbOf(node);
  if (verb) return (STEPS[verb] as Lowering<Verb>)(scope, node as StepSpec<Verb>, where);
  if (!(node instanceof Text)) return [];
  if (node.text === "stop") return stop(scope, where);
  if (node.text === "break") return leaveLoop(scope, where);
  if (node.text === "cancel") return cancel(scope, where);
  const sentence = remedyForSentence(node);
  if (!sentence && (isStatement(node) || /^let\s/.test(node.text))) return statement(scope, node, where);
  return fail(where, "syntax", `${quote(node.text)} is not a step.`, sentence ?? remedyForStep(scope, node));
}

function remedyForStep({ program }: Scope, node: Text): Hint {
  const { text, at, inFlow } = node;
  if (program.names.get(NAME.exec(text)?.[0] ?? "")?.is === "steps") {
    const run = inFlow ? `{ run: ${asScalar(text, true)} }` : `run: ${text}`;
    return rewrite(at, run, (step) => `To run named steps, write - ${step}`);
  }
  const near = closest(text, ["stop", "break", "cancel"]);
  if (near) return respell(at, near);
  if (/^[\p{L}_.]+ [-+] /u.test(text)) return rewrite(at, text.replace(/ ([-+]) /, " $1= "));
  return (
    remedyForStatement(node) ??
    "A step is an assignment such as `coins += 1`, `stop`, `cancel`, or a verb with a colon such as `shuffle: deck`."
  );
}

/** The name that a faulty step would have bound is no further fault where it is read. */
function spoil({ body }: Scope, node: Node): void {
  if (node instanceof Text) body.spoiled.add(/^let\s+([^\s=]+)/.exec(node.text)?.[1] ?? "");
  for (const [key, value] of isMapping(node) ? entries(node) : []) {
    if (["choose", "random", "as"].includes(key.text) && value instanceof Text) body.spoiled.add(value.text);
  }
}
