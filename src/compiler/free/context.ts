import type { free } from "../../model/phrases/free.ts";
import { spellFor } from "../../model/wording.ts";
import type { Pick } from "../../rules/action.ts";
import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { listOf } from "../../rules/types.ts";
import type { ZoneSource } from "../declarations/zones.ts";
import { choice, equal, none, op, when } from "../program/build.ts";
import type { Program } from "../program/program.ts";
import { speakerOf } from "../program/speaker.ts";
import type { Permissions } from "./permissions.ts";

export type FreePhrase = keyof typeof free;

/** What a move of free play is written with. */
export interface MoveContext {
  program: Program;
  zones: ZoneSource[];
  me: Expr;
  may: Permissions;
  at: Span;
  /** Adds a pick, and gives what reads it. */
  pick(name: string, from: Expr, prompt: FreePhrase, keys?: Partial<Pick>): Expr;
  /** Allows the move only if this holds of its picks. */
  require(condition: Expr): void;
}

/** Its verb and its help are in the catalogue, under its name. */
export interface FreeMove {
  /** Its picks may name what others cannot see, so they learn only of its effects. */
  isPrivate?: true;
  /** Its sentence in the log, where `$who` is the player and the other parameters are picks. */
  log?: FreePhrase;
  /** Why its first pick cannot be made, where the list of what can be picked would not tell. */
  refusal?: FreePhrase;
  /** Whether the game has such things. */
  exists(program: Program): boolean;
  /** Makes its picks, the thing or zone that is clicked first, and gives its steps. */
  build(context: MoveContext): Step[];
}

/** A phrase in the game's words, as its own pieces and the names of its parameters in turn. */
export function piecesOf(program: Program, key: FreePhrase, names: readonly string[]): string[] {
  const params = Object.fromEntries(names.map((name) => [name, `\0${name}\0`]));
  return spellFor(speakerOf(program), { phrase: `free.${key}`, params }).split("\0");
}

export const hasThings = ({ rules }: Program): boolean => rules.kinds.length > 0 && rules.zones.length > 0;
export const hasPiles = (program: Program): boolean =>
  hasThings(program) && program.rules.zones.some(({ board }) => !board);

export interface Option {
  name: string;
  if: Expr;
  steps(): Step[];
}

/** Picks one of the options by its name. Gives what makes the steps, so that later picks can come first. */
export function pickOption(
  { program, pick, at }: MoveContext,
  name: string,
  options: Option[],
  prompt: FreePhrase,
): () => Step[] {
  const names = options.map((option) => option.name);
  const type = program.domains.add(name, names);
  const words = names.map((word) => program.literals.word(word, type));
  const offered = options.map((option, index) => choice(option.if, words[index], none(type)));
  const picked = pick(name, op("list", listOf(type), ...offered), prompt);
  return () => options.flatMap((option, index) => when(equal(picked, words[index]), option.steps(), at));
}
