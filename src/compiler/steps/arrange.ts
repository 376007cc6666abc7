import type { Expr } from "../../rules/expression.ts";
import { firstPlace } from "../../rules/places.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { itemType, KIND, PLAYER } from "../../rules/types.ts";
import { type DrawnPiece, keysOfZone, readStart } from "../declarations/start.ts";
import { lower, parse } from "../expressions/lower.ts";
import { constant, number, op } from "../program/build.ts";
import { cardsOf } from "../program/convert.ts";
import type { Scope } from "../program/scope.ts";
import { fail } from "../report.ts";
import { quote } from "../spelling.ts";
import type { Text } from "../yaml/nodes.ts";

/** Clears a board, and makes the pieces of a drawing on it. */
export function arrange(scope: Scope, spec: { arrange: Text; like?: Text | Text[] }, at: Span): Step[] {
  const { program } = scope;
  const ast = parse(scope, spec.arrange);
  const board = lower(scope, ast);
  if (board.op !== "cells")
    fail(ast.at, "wrong-type", `${quote(ast.source)} is not a whole board.`, "Name a zone that has cells.");
  const { name } = program.rules.zones[board.zone];
  const drawing = spec.like ?? keysOfZone(program, name).start;
  if (!drawing)
    fail(ast.at, "missing-key", `${quote(name)} has no \`start\`.`, "Draw one on the zone, or here under `like`.");

  const alike = new Map<string, DrawnPiece[]>();
  for (const piece of readStart(program, board.zone, drawing)) {
    // Pieces that share a cell are made in the order in which the legend lists them.
    const key = `${piece.layer} ${piece.kind} ${piece.owner} ${piece.copies}`;
    if (!alike.get(key)?.push(piece)) alike.set(key, [piece]);
  }
  const type = itemType(board.type);
  const placeOf = ({ cell }: DrawnPiece): Expr =>
    board.of
      ? op("index", type, board, number(cell + 1))
      : constant(type, firstPlace(program.rules, board.zone) + cell);
  const making = [...alike.values()]
    .sort(([a], [b]) => a.layer - b.layer)
    .map((pieces): Step => {
      const [{ kind, copies, owner = null }] = pieces;
      const places = op("list", board.type, ...pieces.map(placeOf));
      return {
        do: "create",
        kinds: constant(KIND, kind),
        count: number(copies),
        places,
        owner: constant(PLAYER, owner),
        at,
      };
    });
  return [{ do: "remove", cards: cardsOf(program, board), at }, ...making];
}
