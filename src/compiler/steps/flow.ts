import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { FLAG, listOf, NUMBER, PLAYER, UNKNOWN } from "../../rules/types.ts";
import { freeLocals } from "../../rules/walk.ts";
import { lowerSubject } from "../expressions/functions.ts";
import { asPlayers, lower, lowerList, parse, read, readOrNone, readPlayers } from "../expressions/lower.ts";
import { lowerArguments } from "../expressions/names.ts";
import { assign, block, flag, none, number, op, when } from "../program/build.ts";
import { callRoutine } from "../program/callables.ts";
import { asList } from "../program/convert.ts";
import { bind, newScope, type Scope, withMe } from "../program/scope.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import { parseLoop } from "../syntax/parser.ts";
import { entries, type Node, positionOf, sourceOf, type Text } from "../yaml/nodes.ts";
import { runCardSteps } from "./cards.ts";
import { raise } from "./events.ts";
import { breakable, findExit, takeResult } from "./exits.ts";
import { lowerSteps } from "./lower.ts";

export function branch(scope: Scope, spec: StepSpec<"if">, at: Span): Step[] {
  return when(readOrNone(scope, spec.if, FLAG), lowerSteps(scope, spec.then), at, lowerSteps(scope, spec.else));
}

export function cases(scope: Scope, spec: StepSpec<"cases">): Step[] {
  const all = entries(spec.cases);
  const early = all.slice(0, -1).find(([{ text }]) => text === "else");
  if (early) fail(early[0].at, "impossible", "The cases after `else` can never run.", "Make `else` the last of them.");
  const arms = all.map(([key, steps]) => ({
    condition: key.text === "else" ? flag(true) : readOrNone(scope, key, FLAG),
    steps: lowerSteps(scope, steps),
    at: key.at,
  }));
  return arms.reduceRight<Step[]>((otherwise, { condition, steps, at }) => when(condition, steps, at, otherwise), []);
}

export function whileLoop(outer: Scope, spec: StepSpec<"while">, at: Span): Step[] {
  const condition = readOrNone(outer, spec.while, FLAG);
  return breakable(outer, spec.do, at, (scope) => ({
    do: "while",
    while: condition,
    body: lowerSteps(scope, spec.do),
    at,
  }));
}

export function repeat(outer: Scope, spec: StepSpec<"repeat">, at: Span): Step[] {
  const rounds = op("range", listOf(NUMBER), number(1), readOrNone(outer, spec.repeat, NUMBER));
  return breakable(outer, spec.do, at, (scope) =>
    scope.program.forEach("round", rounds, at, () => lowerSteps(scope, spec.do)),
  );
}

export function each(outer: Scope, spec: StepSpec<"each">, at: Span): Step[] {
  const players = readPlayers(outer, spec.each);
  return breakable(outer, spec.do, at, (scope) =>
    scope.program.forEach("me", players, at, (me) => lowerSteps(withMe(scope, me), spec.do)),
  );
}

export function loop(outer: Scope, spec: StepSpec<"for">, at: Span): Step[] {
  const { name, nameAt, list } = readLoop(outer, spec.for);
  return breakable(outer, spec.do, at, (scope) =>
    scope.program.forEach(name, list, at, (item) => {
      const { report } = scope.program;
      const failures = report.failures;
      const steps = lowerSteps(bind(scope, name, item, nameAt), spec.do);
      const isIdle = item.op === "local" && item.type.is === "player" && !freeLocals(steps).has(item.local);
      if (isIdle && report.failures === failures) {
        const message = `These steps never name ${quote(name)}, so each round of them is for the same player.`;
        report.warn(nameAt, "unused", message, "For each player to be `me` in turn, write `each: players`.");
      }
      return steps;
    }),
  );
}

/** `card in hand`. After a fault the list is of no type, so that the body can still be checked. */
export function readLoop(scope: Scope, node: Text): { name: string; nameAt: Span; list: Expr } {
  const { item, list } = parseLoop(node);
  const items = scope.program.report.attempt(() => lowerList(scope, list, undefined, item.name));
  return { name: item.name, nameAt: item.at, list: items ?? none(listOf(UNKNOWN)) };
}

export function run(scope: Scope, spec: StepSpec<"run">, at: Span): Step | Step[] {
  const { program } = scope;
  const written = parse(scope, spec.run);
  const isForPlayer =
    written.is === "member" && !program.stepFields.has(written.name) && program.names.get(written.name)?.is === "steps";
  const ast: Ast = isForPlayer ? { ...written, is: "call", args: [] } : written;
  const steps = program.names.get("name" in ast ? ast.name : "");
  const returns = ast.is !== "member" && steps?.is === "steps" && findExit(steps.body, "return");
  if (spec.as && !returns && (ast.is === "member" || steps?.is === "steps")) {
    const hint = "Give steps under `define` a `return`, or remove `as`.";
    fail(spec.as.at, "wrong-type", `${quote(ast.source)} returns nothing.`, hint);
  }
  if (ast.is === "member") return runCardSteps(scope, ast, at);
  const name = ast.is === "name" || ast.is === "call" ? ast.name : ast.source;
  const nameAt = ast.is === "call" ? ast.nameAt : ast.at;
  const declared = program.names.get(name);
  if (declared?.is === "steps" && (ast.is === "name" || ast.is === "call")) {
    program.symbols.refer("steps", name, nameAt);
    const args = lowerArguments(scope, declared.params, ast, ast.is === "call" ? ast.args : []);
    const call = (caller: Scope): Step[] => {
      const site = { name, at: ast.at, args };
      const step = callRoutine(caller, site, declared.at, (inner) => lowerSteps(inner, declared.body));
      return [step, ...(returns && step.do === "call" ? takeResult(scope, step.routine, spec.as, at) : [])];
    };
    if (ast.is === "name" || !ast.of) return call(scope);
    const players = asList(program, lowerSubject(scope, ast.of, ast));
    return program.forEach("me", players, at, (me) => call(withMe(scope, me)));
  }
  if (program.report.excused.has(name)) failQuietly();
  if (declared?.is === "formula")
    fail(
      ast.at,
      "wrong-type",
      `${quote(name)} is a formula, not a list of steps.`,
      "Give each of its steps a line and a dash, or use it in an expression.",
    );

  const hint = program.actions.has(name)
    ? `It is an action: write ${verbatim(`act: [${name}]`)}.`
    : program.stepFields.has(name)
      ? `Say of which card: ${verbatim(`card.${name}`)}.`
      : respellOrList(nameAt, name, program.namesOf("steps"));
  return fail(ast.at, "unknown-name", `No steps are called ${quote(name)}.`, hint ?? "Declare them under `define`.");
}

export function turns(outer: Scope, spec: StepSpec<"turns">, at: Span): Step {
  const scope = withMe({ ...outer, loop: undefined }, outer.program.readBuiltIn("active"));
  const early = outer.body.call && findExit(spec.turns, "return");
  if (early)
    fail(positionOf(early), "impossible", "`return` cannot leave `turns`.", "End them with `until`, and return after.");
  const until = spec.until && readOrNone(scope, spec.until, FLAG);
  const body = [
    ...raise(scope, "turn_start", [], at),
    block(lowerSteps(scope, spec.turns), at),
    ...raise(scope, "turn_end", [], at),
    ...endings(scope),
  ];
  return { do: "turns", ...(until && { until }), body, at };
}

/** The file's `end`, which sees none of the turn's locals. */
function endings({ program, me }: Scope): Step[] {
  const scope = newScope(program, "end", me.expr);
  program.uses.turns = true;
  return (program.spec.end ?? []).flatMap((ending) => {
    const at = positionOf(ending);
    const condition = readOrNone(scope, ending.when, FLAG);
    const ended = program.report.attempt(() => {
      const who = ending.winner ?? ending.loser;
      if (!who && (program.report.excused.has("winner") || program.report.excused.has("loser"))) failQuietly();
      if (!who || (ending.winner && ending.loser))
        fail(at, "missing-key", "An ending needs either `winner` or `loser`.", "For a draw, write `winner: nobody`.");
      return finish(scope, who, ending.winner ? "win" : "lose", sourceOf(ending.when), at);
    });
    return when(condition, ended ? [ended] : [], at);
  });
}

export function finish(scope: Scope, node: Node, verb: "win" | "lose", reason: string, at: Span): Step {
  const ast = parse(scope, node);
  const who = lower(scope, ast, PLAYER);
  const isEveryone = ast.is === "name" && (ast.name === "players" || ast.name === "seats");
  const isTeam =
    who.type.is === "team" ||
    (ast.is === "member" && ast.name === "players" && lower(scope, ast.of).type.is === "team");
  const how = verb === "lose" ? "lose" : isEveryone || isTeam ? "together" : "best";
  return { do: "finish", how, players: asPlayers(scope, who, ast), reason, at };
}

export function next(scope: Scope, spec: StepSpec<"next">, at: Span): Step {
  return { do: "next", player: read(scope, spec.next, PLAYER), at };
}

export function setEliminated(scope: Scope, node: Node, eliminated: boolean, at: Span): Step {
  return assign({ value: builtInValue("eliminated"), of: readPlayers(scope, node) }, flag(eliminated), at);
}
