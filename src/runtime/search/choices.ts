import type { Rules } from "../../rules/tables.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE, MOST_SINGLE_NUMBERS } from "../machine/move-builder.ts";
import type { Path } from "../machine/paths.ts";
import { PASS } from "../machine/questions.ts";
import { END_OF_TEXT } from "../machine/wholes.ts";
import { isChoice, isOpen } from "../moves/picks.ts";
import type { Random } from "../random.ts";
import { type Contents, spotOf } from "./inspector.ts";

/** A whole move with its cards named by spot, so that it can be made in any position that looks the same to its seat. */
export interface PortableMove {
  action: number;
  picks: Contents[];
}

export function actionName({ actions }: Rules, action: number): string {
  return action === PASS ? "pass" : actions[action].name;
}

/** A seat's legal moves at one question. A move is a path: an action, and then one item after another. */
export class Choices {
  /** `enter` gives a machine that stands at the question. */
  constructor(
    readonly seat: number,
    private readonly enter: () => Machine,
  ) {}

  get isRace(): boolean {
    return this.enter().question?.mode === "first";
  }

  /** What may follow the path. Nothing does once the move is whole. */
  after(path: Path): number[] {
    const { paths } = this.enter();
    return path.length > 0 && paths.surelyEnds(path) ? [] : paths.node(this.seat, path).next;
  }

  picksCard(path: Path): boolean {
    const machine = this.enter();
    const { picks } = machine.builder.forms[path[0]];
    if (picks.every(({ isOfCards }) => isOfCards === picks[0].isOfCards)) return picks[0].isOfCards;
    return picks[machine.inspect(() => machine.paths.write(this.seat, path)[0])].isOfCards;
  }

  isTyped(action: number): boolean {
    return this.enter().builder.forms[action].picks.some(({ pick }) => pick.typed);
  }

  /** Whether these items, which may follow the path, are a long range of numbers. */
  picksAmount(path: Path, items: readonly number[]): boolean {
    if (items.length <= MOST_SINGLE_NUMBERS) return false;
    const machine = this.enter();
    return machine.builder.forms[path[0]].picks[machine.inspect(() => machine.paths.write(this.seat, path)[0])]
      .isAmount;
  }

  /** If a typed pick comes next, and `items` open with a text that it allows: the path with that text. */
  withTyped(path: Path, items: readonly (number | undefined)[]): Path | undefined {
    const { paths, builder } = this.enter();
    const text = items.slice(0, Math.max(items.indexOf(END_OF_TEXT), 0)).filter((item) => item !== undefined);
    const { picks } = builder.forms[path[0]];
    if (text.length === 0 || text[0] === DONE || !picks[paths.node(this.seat, path).at]?.pick.typed) return undefined;
    return paths.allowsTyping(this.seat, path, text) ? [...path, ...text, END_OF_TEXT] : undefined;
  }

  /** Every whole move once, in the order in which the file declares them. */
  *all(path: Path = []): Generator<Path> {
    const { paths, builder } = this.enter();
    const { at, next, picked, max } = paths.node(this.seat, path, true);
    if (next.length === 0) yield path;
    // Asking what follows each last item would cost as much again as listing them.
    const isLast = path.length > 0 && at === builder.forms[path[0]]?.picks.length - 1 && picked + 1 >= max;
    for (const item of next) {
      if (isLast || (item === PASS && path.length === 0)) yield [...path, item];
      else yield* this.all([...path, item]);
    }
  }

  /** Completes the move. At each position it takes the item of `like` if that is legal, and else one at random. */
  complete(path: Path, random: Random, like: readonly (number | undefined)[] = []): Path {
    const next = this.after(path);
    if (next.length === 0) return path;
    const item = next.find((other) => other === like[path.length]) ?? next[random.below(next.length)];
    return this.complete([...path, item], random, like);
  }

  /** The move that a playout would make. */
  atRandom(random: Random): Path {
    const machine = this.enter();
    const { question, questions, paths } = machine;
    const path = machine.inspect(
      () => question && questions.answer(question, this.seat, random) && paths.read(this.seat),
    );
    return path || this.complete([], { below: () => 0 });
  }

  announces(path: Path): "picks" | "action" | "nothing" {
    const machine = this.enter();
    if (isOpen(machine, path)) return "picks";
    return isChoice(machine, path) ? "nothing" : "action";
  }

  /** A bot's `prefer` score for the move, in this very position. */
  score(path: Path, bot: number): number {
    return this.trying(path, ({ entries }) => entries.prefer[bot][path[0]]?.(this.seat) ?? 0);
  }

  picks(path: Path): Contents[] {
    return this.trying(path, ({ builder, lists, memory }) =>
      (builder.forms[path[0]]?.picks ?? []).map(({ isList, isWhole }, at) => {
        const answer = memory.answers[builder.slot(this.seat, at)];
        return isList || isWhole ? lists.items(answer) : answer;
      }),
    );
  }

  portable(path: Path): PortableMove {
    const machine = this.enter();
    const picks = this.picks(path).map((pick, at) => {
      if (!machine.builder.forms[path[0]].picks[at].isOfCards) return pick;
      return typeof pick === "number" ? spotOf(machine, pick) : pick.map((card) => spotOf(machine, card as number));
    });
    return { action: path[0], picks };
  }

  private trying<Answer>(path: Path, read: (machine: Machine) => Answer): Answer {
    const machine = this.enter();
    return machine.inspect(() => {
      machine.paths.write(this.seat, path);
      return read(machine);
    });
  }
}
