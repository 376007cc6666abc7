import { unmixed } from "../../rules/layout.ts";
import type { Scalar } from "../../rules/types.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/move-builder.ts";
import type { Path } from "../machine/paths.ts";
import { PASS } from "../machine/questions.ts";
import { END_OF_TEXT } from "../machine/wholes.ts";

export interface PickedItem {
  item: number;
  /** Which of the picks it belongs to. */
  at: number;
  type: Scalar;
  text?: string;
}

/** What the path picks after its action. A text is one item. */
export function itemsOf(machine: Machine, seat: number, path: Path): PickedItem[] {
  const picks = machine.builder.forms[path[0]]?.picks ?? [];
  const isPlain = picks.slice(0, -1).every(({ isList, isWhole, isAsked }) => !isList && !isWhole && !isAsked);
  const items = path.slice(1).map((item, index) => {
    const at = isPlain
      ? Math.min(index, picks.length - 1)
      : machine.inspect(() => machine.paths.write(seat, path.slice(0, index + 1))[0]);
    return { item, at, type: picks[at].type };
  });
  return items.flatMap((one): PickedItem | [] => {
    if (one.item === DONE) return [];
    const [item, type] = unmixed(one.item, one.type);
    if (type.is !== "text") return { ...one, item, type };
    const points = items.filter(({ at }) => at === one.at).map(({ item }) => item);
    return one.item === END_OF_TEXT ? { ...one, text: textOf(points) } : [];
  });
}

/** The text that these items of a path spell. */
export function textOf(items: Path): string {
  return String.fromCodePoint(...items.slice(0, -1));
}

/** Whether everyone is told the picks of this answer to the open question. */
export function isOpen({ question, program }: Machine, [action]: Path): boolean {
  return action === PASS ? !question?.isChoice : program.rules.actions[action].open;
}

/** Whether the move answers a `choose` or an `ask`. Before it has an action, the open question tells. */
export function isChoice({ question, builder }: Machine, [action]: Path): boolean {
  return builder.forms[action]?.isChoice ?? question?.isChoice ?? false;
}
