import type { Action } from "../../rules/action.ts";
import { FLAG } from "../../rules/types.ts";
import { readOrNone } from "../expressions/lower.ts";
import { listPicks, lowerPick } from "../expressions/picks.ts";
import { readSentence } from "../expressions/words.ts";
import { block, none } from "../program/build.ts";
import { checkName, type Program } from "../program/program.ts";
import { bind, newScope } from "../program/scope.ts";
import type { ActionSpec } from "../schema/actions.ts";
import { raise } from "../steps/events.ts";
import { lowerSteps } from "../steps/lower.ts";
import { entries, isMapping, isOn, sourceOf } from "../yaml/nodes.ts";

export function compileActions(program: Program): void {
  const { rules, report } = program;
  const declared = entries(program.spec.actions).map(([key, node]): [Action, ActionSpec] => {
    const spec: ActionSpec = isMapping(node) ? node : {};
    report.attempt(() => checkName(key.text, key.at));
    const open = (spec.see?.text ?? "all") === "all";
    const index = program.addAction(key.text, key.at, {
      ...(spec.text && { text: spec.text.text.trim() }),
      ...(spec.label && { label: spec.label.text.trim() }),
      ...(spec.refusal && { refusal: spec.refusal.text.trim() }),
      secret: isOn(spec.always),
      ...(isOn(spec.anytime) && !rules.free && { anytime: true }),
      ...(!open && { open, private: true }),
    });
    program.actions.set(key.text, index);
    return [rules.actions[index], spec];
  });
  for (const [action, spec] of declared) report.attempt(() => compileAction(program, action, spec));
}

function compileAction(program: Program, action: Action, spec: ActionSpec): void {
  let scope = newScope(program, `action ${action.name}`, program.readLocal(action.me));
  const picked = listPicks(spec.pick).map(([name, keys]) => {
    const pick = program.report.attempt(() => lowerPick(scope, name, keys));
    if (pick) action.picks.push(pick);
    else program.report.excused.add(name.text);
    const expr = pick ? program.readLocal(pick.local) : none();
    scope = bind(scope, name.text, expr, name.at);
    return expr;
  });
  if (spec.if) {
    action.if = readOrNone(scope, spec.if, FLAG);
    action.ifText = sourceOf(spec.if);
  }
  if (spec.after) {
    action.after = readOrNone(scope, spec.after, FLAG);
    action.afterText = sourceOf(spec.after);
  }
  const { log } = spec;
  const names = entries(spec.pick).map(([name]) => name.text);
  if (log) action.log = program.report.attempt(() => readSentence(log, names));
  const before = raise(scope, `before ${action.name}`, picked, action.at, [{ do: "stop", at: action.at }]);
  const body = lowerSteps(scope, spec.do);
  const after = raise(scope, `after ${action.name}`, picked, action.at);
  action.body = [...before, ...(after.length > 0 ? [block(body, action.at), ...after] : body)];
}
