import type { Scalar } from "../../rules/types.ts";
import type { Machine } from "../machine/machine.ts";
import type { Path } from "../machine/paths.ts";
import { PASS } from "../machine/questions.ts";

/** For each item in the path after its action: which of the picks it belongs to, and its type. */
export function itemsOf(machine: Machine, seat: number, path: Path): { item: number; at: number; type: Scalar }[] {
  const picks = machine.builder.forms[path[0]]?.picks ?? [];
  const isPlain = picks.slice(0, -1).every(({ isList, isAsked }) => !isList && !isAsked);
  return path.slice(1).map((item, index) => {
    const at = isPlain
      ? Math.min(index, picks.length - 1)
      : machine.inspect(() => machine.paths.write(seat, path.slice(0, index + 1))[0]);
    return { item, at, type: picks[at].type };
  });
}

/** Whether everyone is told the picks of this answer to the open question. */
export function isOpen({ question, program }: Machine, [action]: Path): boolean {
  return action === PASS ? !question?.isChoice : program.rules.actions[action].open;
}

/** Whether the move answers a `choose` or an `ask`. Before it has an action, the open question tells. */
export function isChoice({ question, builder }: Machine, [action]: Path): boolean {
  return builder.forms[action]?.isChoice ?? question?.isChoice ?? false;
}
