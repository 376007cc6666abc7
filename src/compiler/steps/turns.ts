import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { FLAG, PLAYER } from "../../rules/types.ts";
import { lower, parse, read, readOrNone } from "../expressions/lower.ts";
import { asPlayers, readPlayers } from "../expressions/players.ts";
import { flag, readBuiltIn } from "../program/build.ts";
import { newScope, type Scope, withMe } from "../program/scope.ts";
import { fail, failQuietly } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { type Node, positionOf, sourceOf } from "../yaml/nodes.ts";
import { block, when } from "./build.ts";
import { raise } from "./events.ts";
import { lowerSteps } from "./lower.ts";
import { assign } from "./targets.ts";

export function turns(outer: Scope, spec: StepSpec<"turns">, at: Span): Step {
  const scope = withMe(outer, readBuiltIn(outer.program, "active"));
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
  const scope = newScope(program, "end", me);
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
