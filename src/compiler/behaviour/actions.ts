import type { Action } from "../../rules/tables.ts";
import { FLAG, PLAYER } from "../../rules/types.ts";
import { readOrNone } from "../expressions/lower.ts";
import { listPicks, lowerPick } from "../expressions/picks.ts";
import { none, readLocal } from "../program/build.ts";
import { checkName, type Program } from "../program/program.ts";
import { bind, newScope } from "../program/scope.ts";
import type { ActionSpec } from "../schema/game.ts";
import { block } from "../steps/build.ts";
import { raise } from "../steps/events.ts";
import { lowerSteps } from "../steps/lower.ts";
import { entries, isMapping, isOn, sourceOf } from "../yaml/nodes.ts";

export function compileActions(program: Program): void {
  const { rules, report } = program;
  const declared = entries(program.spec.actions).map(([key, node]): [Action, ActionSpec] => {
    const spec: ActionSpec = isMapping(node) ? node : {};
    report.attempt(() => checkName(key.text, key.at));
    const open = (spec.see?.text ?? "all") === "all";
    const action: Action = {
      name: key.text,
      ...(spec.text && { text: spec.text.text.trim() }),
      me: program.addLocal("me", PLAYER),
      picks: [],
      body: [],
      secret: isOn(spec.always),
      open,
      ...(!open && { private: true }),
      at: key.at,
    };
    program.actions.set(key.text, rules.actions.push(action) - 1);
    return [action, spec];
  });
  for (const [action, spec] of declared) report.attempt(() => compileAction(program, action, spec));
}

function compileAction(program: Program, action: Action, spec: ActionSpec): void {
  let scope = newScope(program, `action ${action.name}`, { expr: readLocal(program, action.me) });
  const picked = listPicks(spec.pick).map(([name, keys]) => {
    const pick = program.report.attempt(() => lowerPick(scope, name, keys));
    if (pick) action.picks.push(pick);
    else program.report.excused.add(name.text);
    const expr = pick ? readLocal(program, pick.local) : none();
    scope = bind(scope, name.text, expr, name.at);
    return expr;
  });
  if (spec.if) {
    action.if = readOrNone(scope, spec.if, FLAG);
    action.ifText = sourceOf(spec.if);
  }
  const before = raise(scope, `before ${action.name}`, picked, action.at, [{ do: "stop", at: action.at }]);
  const body = lowerSteps(scope, spec.do);
  const after = raise(scope, `after ${action.name}`, picked, action.at);
  action.body = [...before, ...(after.length > 0 ? [block(body, action.at), ...after] : body)];
}
