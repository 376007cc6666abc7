import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { PLAYER } from "../../rules/types.ts";
import { rowReader } from "../declarations/cards.ts";
import type { ZoneSource } from "../declarations/zones.ts";
import { readFixed } from "../expressions/fixed.ts";
import { freePlay } from "../free/index.ts";
import { noteHomes } from "../free/lies.ts";
import { assign, block, exists } from "../program/build.ts";
import { pieces } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { newScope, scopeWithoutMe } from "../program/scope.ts";
import { moveRoutine } from "../steps/events.ts";
import { turns } from "../steps/flow.ts";
import { lowerSteps } from "../steps/lower.ts";
import { keyOf } from "../yaml/nodes.ts";

/** The routine that is the whole game. */
export function compileMain(program: Program, zones: ZoneSource[]): void {
  const { spec, rules, report } = program;
  const where = (key: string): Span => keyOf(spec, key).at;
  const start = where(spec.flow ? "flow" : "turn");
  const scope = newScope(program, "main", program.readBuiltIn("active"), (at, name) => {
    const is = program.names.get(name)?.is;
    if (is === "zone" || is === "value") program.bareInFlow ??= { name, at };
  });
  if (spec.turn && spec.flow) {
    report.error(
      where("turn"),
      "bad-value",
      "A game has `turn` or `flow`, not both.",
      "Inside `flow`, the step `turns` has players take turns.",
    );
  }
  const opening = [...giveOwners(program, start), ...noteHomes(program, start)];
  const setup = spec.setup ? [block(lowerSteps(scopeWithoutMe(program, "`setup`"), spec.setup), where("setup"))] : [];
  const play = report.attempt(() => {
    if (spec.flow) return lowerSteps(scope, spec.flow);
    return spec.turn ? turns(scope, { turns: spec.turn }, start) : freePlay(program, zones, start);
  });
  const body = [...opening, ...setup, ...[play ?? []].flat()];
  rules.main = rules.routines.push({ name: "main", params: [], body, at: start }) - 1;
  const onMove = report.attempt(() => moveRoutine(program, where("triggers")));
  if (onMove !== undefined) rules.onMove = onMove;
}

/** A row's `owner`, for pieces that start in a shared zone. */
function giveOwners(program: Program, where: Span): Step[] {
  if (!program.rows.some(({ spec }) => spec.owner)) return [];
  const readOwner = rowReader(program, (scope, node) => readFixed(scope, node, PLAYER));
  const owners = program.rows.map(({ spec: { owner } }, index) => (owner && readOwner(owner, index + 1)) ?? null);
  const field = program.field("first owner", "kind", PLAYER, () => owners);
  program.firstOwners = field;
  const owned = program.where(pieces(), (card) => exists(program.readField(field, card)));
  return [
    program.forEach("card", owned, where, (card) => [
      assign({ value: builtInValue("owner"), of: card }, program.readField(field, card), where),
    ]),
  ];
}
