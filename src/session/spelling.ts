import type { GameSource } from "../compiler/index.ts";
import type { Datum } from "../model/view.ts";
import { Fault, type Match } from "../runtime/index.ts";

export function spellDatum(datum: Datum): string {
  return Array.isArray(datum) ? `[${datum.map(spellDatum).join(", ")}]` : String(datum ?? "none");
}

/** A fault in the rules comes with its line and its remedy. */
export function spellError(error: unknown, { file }: GameSource): string {
  if (error instanceof Fault) return `${error.at.file || file}:${error.at.line}: ${error.message} ${error.hint}`;
  return error instanceof Error ? error.message : String(error);
}

/** There may be far too many to list them all. */
export function firstMoves(match: Match, seat: number, most: number): string[] {
  const moves: string[] = [];
  for (const move of match.moves(seat)) if (moves.push(move) === most) break;
  return moves;
}
