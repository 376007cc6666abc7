import type { Expr } from "../../rules/expression.ts";
import { BUILT_IN_VALUES } from "../../rules/tables.ts";
import { NUMBER, PLAYER } from "../../rules/types.ts";
import { isEveryone, readAudience } from "../declarations/sight.ts";
import { lower, parse, readOrNone } from "../expressions/lower.ts";
import { asShown } from "../program/convert.ts";
import type { Program } from "../program/program.ts";
import { newScope } from "../program/scope.ts";
import { respellOrList } from "../remedies.ts";
import { fail } from "../report.ts";
import { quote } from "../spelling.ts";
import { entries, isMapping, positionOf } from "../yaml/nodes.ts";

/** A value with `is` is a formula to the rules. This lets views show it. */
export function compileReadouts(program: Program): void {
  for (const [key, spec] of entries(program.spec.values)) {
    if (!isMapping(spec) || !spec.is) continue;
    program.report.attempt(() => {
      const stray = spec.start ?? spec.choices;
      if (stray)
        fail(
          positionOf(stray),
          "bad-value",
          "A value with `is` is worked out, and holds nothing.",
          "Remove this, or `is`.",
        );
      if (spec.per?.text === "team")
        fail(spec.per.at, "bad-value", "A value with `is` cannot be per team.", "Make it per player.");
      const per = spec.per?.text === "player" ? "player" : "game";
      const formula = exported(program, key.text, (player) => {
        const scope = newScope(program, "readout", per === "player" ? player : program.readBuiltIn("active"));
        return asShown(program, lower(scope, parse(scope, key)));
      });
      const audience = isEveryone(spec.see)
        ? undefined
        : exported(program, `who sees ${key.text}`, (player) =>
            readAudience(program, spec.see, per === "player" ? player : undefined),
          );
      program.rules.readouts.push({ name: key.text, per, formula, ...(audience !== undefined && { audience }) });
    });
  }
}

/** The section `score`. One that does not depend on `me` is that of all the players together. */
export function compileScore(program: Program): void {
  const { score } = program.spec;
  if (!score) return;
  let isShared = true;
  const formula = exported(program, "score", (player) => {
    const scope = newScope(program, "score", player, () => {
      isShared = false;
    });
    return readOrNone(scope, score, NUMBER);
  });
  program.rules.score = { formula, isShared };
}

function exported(program: Program, name: string, compile: (player: Expr) => Expr): number {
  const player = program.addLocal("me", PLAYER);
  const body = compile(program.readLocal(player));
  return program.rules.formulas.push({ name, params: [player], body, exported: true }) - 1;
}

/** Takes the fields and values that `hide` names out of the views. */
export function applyHide({ rules, spec, symbols, report, incomplete }: Program): void {
  const fields = rules.fields.filter(({ shown }) => shown);
  const values = rules.values.slice(BUILT_IN_VALUES.length).filter(({ internal }) => !internal);
  const names = [...fields, ...values].map(({ name }) => name);
  for (const { text, at } of spec.hide ?? []) {
    for (const sort of ["field", "value"] as const) symbols.mention(sort, text, at);
    for (const field of fields) if (field.name === text) field.shown = false;
    for (const value of values) if (value.name === text) value.hidden = true;
    if (!names.includes(text) && !incomplete && !report.excused.has(text))
      report.error(
        at,
        "unknown-name",
        `There is no field or value ${quote(text)} to hide.`,
        respellOrList(at, text, names),
      );
  }
}
