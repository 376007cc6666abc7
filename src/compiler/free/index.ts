import type { Handling } from "../../model/handling.ts";
import { say } from "../../model/wording.ts";
import type { Action } from "../../rules/action.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { listOf } from "../../rules/types.ts";
import type { ZoneSource } from "../declarations/zones.ts";
import { and, flag } from "../program/build.ts";
import { allSeats } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { speakerOf } from "../program/speaker.ts";
import { type FreeMove, type MoveContext, piecesOf } from "./context.ts";
import { HANDLING_MOVES } from "./handlings.ts";
import { noteHomes } from "./lies.ts";
import { FREE_MOVES } from "./moves.ts";
import { Permissions } from "./permissions.ts";

/** A file without rules: everyone may make any move at any time, for ever. */
export function freePlay(program: Program, zones: ZoneSource[], at: Span): Step[] {
  const game = speakerOf(program);
  const words = (key: string): string => say(game, `free.${key as "move"}`);

  function add(
    key: string,
    { isPrivate, log, refusal, exists, build }: FreeMove,
    keys: Partial<Action> = {},
  ): number[] {
    if (!exists(program)) return [];
    const told = { label: words(key), text: words(`${key}Help`), open: !isPrivate };
    // While the file's own action asks one player something, the others go on.
    const index = program.addAction(key, at, { ...told, anytime: true, ...keys });
    const action = program.rules.actions[index];
    const me = program.readLocal(action.me);
    const pick: MoveContext["pick"] = (name, from, prompt, more) => {
      const made = { ...program.pickOne(name, from, "what you may touch", [words(prompt)]), ...more };
      if (made.count) program.rules.locals[made.local].type = listOf(program.rules.locals[made.local].type);
      action.picks.push(made);
      return program.readLocal(made.local);
    };
    const require: MoveContext["require"] = (condition) => {
      action.if = and(action.if ?? flag(true), condition);
    };
    action.body = build({ program, zones, me, may: new Permissions(program, zones, me), at, pick, require });
    if (refusal) action.picks[0].refusal = words(refusal);
    const names = ["who", ...action.picks.map(({ local }) => program.rules.locals[local].name)];
    if (log)
      action.log = piecesOf(program, log, names).map((piece, at) => (at % 2 === 1 ? names.indexOf(piece) : piece));
    return [index];
  }

  const own = [...program.actions.values()];
  const plain = Object.entries(FREE_MOVES).flatMap(([name, move]) => add(name, move));
  // These are too many to list, so they are no answers to the race. One whose name the file has taken gets another.
  for (const [handling, move] of Object.entries(HANDLING_MOVES)) {
    const name = program.actions.has(handling) ? `table_${handling}` : handling;
    add(handling, { ...move, isPrivate: true }, { name, handling: handling as Handling });
  }
  const race: Step = { do: "race", actions: [...own, ...plain], players: allSeats(), else: [], at };
  return [...noteHomes(program, at), { do: "while", while: flag(true), body: [race], at }];
}
