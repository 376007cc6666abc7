import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import type { Action } from "../../rules/tables.ts";
import { itemType, PLAYER } from "../../rules/types.ts";
import type { ZoneSource } from "../declarations/zones.ts";
import { flag, none, readLocal, seatsFrom } from "../program/build.ts";
import type { Program } from "../program/program.ts";
import { FREE_MOVES } from "./moves.ts";
import { Permissions } from "./permissions.ts";

/** What a move of free play is written with. */
export interface Hand {
  program: Program;
  zones: ZoneSource[];
  me: Expr;
  may: Permissions;
  at: Span;
  /** Adds a pick, and gives what reads it. */
  pick(name: string, from: Expr, fromText: string, prompt: string): Expr;
}

/** A file without rules: everyone may make any move at any time, for ever. */
export function freePlay(program: Program, zones: ZoneSource[], at: Span): Step {
  const { rules } = program;
  const actions = Object.entries(FREE_MOVES).flatMap(([name, { text, isPrivate, exists, build }]) => {
    if (!exists(program)) return [];
    const action: Action = {
      name,
      text,
      me: program.addLocal("me", PLAYER),
      picks: [],
      body: [],
      secret: false,
      open: !isPrivate,
      at,
    };
    const me = readLocal(program, action.me);
    const pick: Hand["pick"] = (pickName, from, fromText, prompt) => {
      const local = program.addLocal(pickName, itemType(from.type));
      action.picks.push({ local, from, fromText, ordered: false, repeats: false, optional: false, prompt: [prompt] });
      return readLocal(program, local);
    };
    action.body = build({ program, zones, me, may: new Permissions(program, zones, me), at, pick });
    return [rules.actions.push(action) - 1];
  });
  const own = program.actions.values();
  const race: Step = { do: "race", actions: [...own, ...actions], players: seatsFrom(none(PLAYER)), else: [], at };
  return { do: "while", while: flag(true), body: [race], at };
}
