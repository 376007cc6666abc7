// `times_seen`. Each action notes a fingerprint of the position that it leaves, so the present one is never among them.
import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import { listOf, NUMBER, PLAYER } from "../../rules/types.ts";
import { assign, op } from "../program/build.ts";
import { callFormula } from "../program/callables.ts";
import { asShown, cardsOf } from "../program/convert.ts";
import { any, cardsIn, pieces } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { newScope, type Scope } from "../program/scope.ts";
import { fail } from "../report.ts";
import { entries, type Node, oneOrMany } from "../yaml/nodes.ts";
import { lower, parse } from "./lower.ts";

const PRINTS = listOf(NUMBER);
const HISTORY = "earlier positions";

export function timesSeen({ program }: Scope, { at }: { at: Span }): Expr {
  if (entries(program.spec.actions).length === 0) {
    const message = "`times_seen` counts the positions that actions have left behind, and this game has no actions.";
    fail(at, "impossible", message, "Write the moves as `actions`, and offer them with `act`.");
  }
  const history = program.readValue(program.internalValue(HISTORY, PRINTS));
  return op("occurrences", NUMBER, history, fingerprint(program, at));
}

export function notePositions(program: Program): void {
  const { rules, spec, actions } = program;
  if (!spec.position && !rules.values.some(({ name, internal }) => internal && name === HISTORY)) return;
  const history = program.internalValue(HISTORY, PRINTS);
  const moves = Array.from(actions.values(), (index) => rules.actions[index]).filter(({ anytime }) => !anytime);
  for (const { me, body, at } of moves) {
    program.report.attempt(() =>
      body.unshift(
        assign({ value: history }, fingerprint(program, at), at, "+="),
        assign({ value: nextMover(program) }, op("after", PLAYER, program.readLocal(me)), at),
      ),
    );
  }
}

/** `active` would not do: it changes between a move and the next turn, and the position does not. */
function nextMover(program: Program): number {
  return program.internalValue("next to move", PLAYER);
}

function fingerprint(program: Program, at: Span): Expr {
  const mover = op("else", PLAYER, program.readValue(nextMover(program)), program.readBuiltIn("active"));
  return callFormula(newScope(program, "position", mover), { name: "the position", at, args: [] }, (scope) => {
    const { position } = program.spec;
    const parts = position ? oneOrMany(position).map((part) => readPart(scope, part)) : [pieces(), scope.me.expr];
    return op("fingerprint", PRINTS, ...parts);
  });
}

/** A zone or a whole board stands for its cards. */
function readPart(scope: Scope, node: Node): Expr {
  const { program } = scope;
  const part = lower(scope, parse(scope, node));
  if (part.op !== "cells") return asShown(program, part);
  const taken = program.where(part, (cell) => any(cardsIn(cell)));
  return cardsOf(program, taken);
}
