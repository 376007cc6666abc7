import type { Action } from "../../rules/action.ts";
import type { BotRule, Score } from "../../rules/tables.ts";
import { FLAG, NUMBER, type Type } from "../../rules/types.ts";
import { readSize } from "../expressions/fixed.ts";
import { lower, parse } from "../expressions/lower.ts";
import { demand } from "../expressions/mismatch.ts";
import type { Program } from "../program/program.ts";
import { bind, newScope, type Scope } from "../program/scope.ts";
import { respellOrList } from "../remedies.ts";
import { fail } from "../report.ts";
import type { BotSpec } from "../schema/game.ts";
import { quote, suggest } from "../spelling.ts";
import { mentions } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parser.ts";
import { entries, type Text } from "../yaml/nodes.ts";

export function compileBots(program: Program): void {
  for (const [key, spec] of entries(program.spec.bots)) {
    program.report.attempt(() => program.rules.bots.push(compileBot(program, key, spec)));
  }
}

function compileBot(program: Program, key: Text, spec: BotSpec): BotRule {
  if (key.text === "human" || !/^[^\s,:]+$/.test(key.text)) {
    fail(key.at, "bad-value", `A bot cannot be called ${quote(key.text)}.`, "Use one word, other than `human`.");
  }
  const implied = spec.prefer ? "prefer" : spec.pick || spec.opening ? "deduce" : "search";
  return {
    name: key.text,
    method: (spec.method?.text ?? implied) as BotRule["method"],
    ...(spec.reaction && { reaction: readReaction(spec.reaction) }),
    prefer: entries(spec.prefer).flatMap(
      ([name, node]) => program.report.attempt(() => preferences(program, name, node)) ?? [],
    ),
    ...(spec.pick && { pick: spec.pick.text as BotRule["pick"] }),
    opening: spec.opening ? openings(program, spec.opening) : [],
    ...(spec.iterations && {
      iterations: Math.min(readSize(program, spec.iterations, "The number of iterations"), 1e9),
    }),
  };
}

function readReaction({ text, at }: Text): BotRule["reaction"] {
  if (text === "adaptive") return text;
  const [, min, max = min] = /^(\d{1,7})(?: *(?:\.\.|-) *(\d{1,7}))?$/.exec(text) ?? [];
  if (Number(min) <= Number(max)) return { min: Number(min), max: Number(max) };
  return fail(
    at,
    "bad-value",
    `${quote(text)} is not a reaction time.`,
    "Write milliseconds: `800`, `600..1500` or `adaptive`.",
  );
}

function preferences(program: Program, name: Text, node: Text): Score[] {
  const { actions } = program.rules;
  program.symbols.mention("action", name.text, name.at);
  if (actions.some((action) => action.name === name.text))
    return scores(program, (action) => action.name === name.text, node, NUMBER);
  // The choice may stand in a step that was at fault, or that these settings leave out.
  if (program.report.failures > 0) return [];
  const names = actions.map((action) => action.name);
  const hint =
    name.text === "pass"
      ? "`pass` always scores 0: score the other moves above or below it."
      : respellOrList(name.at, name.text, names);
  return fail(name.at, "unknown-name", `No action or choice is called ${quote(name.text)}.`, hint);
}

/** An opening holds for each action or choice whose picks it reads. */
function openings(program: Program, node: Text): Score[] {
  const ast = parseExpression(node);
  const { actions, locals } = program.rules;
  const namesOf = ({ picks }: Action): string[] => picks.map(({ local }) => locals[local].name);
  const reads = (action: Action): boolean => namesOf(action).some((name) => mentions(ast, name));
  if (actions.some(reads) || program.report.failures > 0) return scores(program, reads, node, FLAG);
  const hint = suggest(/[\p{L}_]+/u.exec(node.text)?.[0] ?? "", actions.flatMap(namesOf));
  return fail(node.at, "unknown-name", "This opening reads no pick.", hint);
}

function scores(program: Program, applies: (action: Action) => boolean, node: Text, type: Type): Score[] {
  return [...program.rules.actions.entries()]
    .filter(([, action]) => applies(action))
    .map(([index, action]) => {
      const scope = scopeOf(program, action);
      const ast = parse(scope, node);
      const score = lower(scope, ast);
      return { action: index, score: score.type.is === "flag" ? score : demand(program, score, type, ast) };
    });
}

function scopeOf(program: Program, { me, picks }: Action): Scope {
  let scope = newScope(program, "bot", program.readLocal(me));
  for (const { local } of picks) scope = bind(scope, program.rules.locals[local].name, program.readLocal(local));
  return scope;
}
