import type { ActionOffer, Choice, Offer } from "../../model/decision.ts";
import { spaced } from "../../model/words.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/picker.ts";
import { PASS } from "../machine/questions.ts";
import type { Speller } from "../seat/speller.ts";
import type { Draft, Notation } from "./notation.ts";

/** What screens show while a seat builds its move. */
export class Offers {
  private readonly machine: Machine;
  private readonly speller: Speller;
  private readonly notation: Notation;

  constructor(machine: Machine, speller: Speller, notation: Notation) {
    this.machine = machine;
    this.speller = speller;
    this.notation = notation;
  }

  actions(seat: number): ActionOffer[] {
    const start = this.notation.start(seat);
    return start.options.map((option) => {
      const text = option.item === PASS ? undefined : this.machine.program.rules.actions[option.item].text;
      return {
        name: option.word,
        ...(text && { text }),
        ...this.offer(seat, this.notation.extend(seat, start, option)),
      };
    });
  }

  offer(seat: number, draft: Draft): Offer {
    const { notation } = this;
    const whole = notation.finish(seat, draft);
    const { picked, min, max } = draft.fork;
    const isList = draft.options.length > 0 && this.machine.picker.forms[draft.path[0]]?.picks[draft.fork.at]?.isList;
    return {
      words: draft.words,
      prompt: this.prompt(seat, draft),
      ...(whole && { move: notation.text(whole) }),
      choices: draft.options.flatMap((option) =>
        whole && option.item === DONE ? [] : [this.choice(seat, draft, option)],
      ),
      ...(isList && { count: { picked, min, max: Math.min(max, 999) } }),
    };
  }

  /** The prompt of the question as a whole. */
  questionPrompt(seat: number): string | undefined {
    const { question, entries, program } = this.machine;
    if (!question?.prompt) return undefined;
    const { prompt } = question;
    return this.machine.inspect(() =>
      this.speller.text(prompt, entries.prompts[program.questions.indexOf(question)](seat || 1), seat),
    );
  }

  /** The prompt of the pick under way, if the file gives one. */
  ownPrompt(seat: number, { path, fork }: Pick<Draft, "path" | "fork">): string | undefined {
    const form = this.machine.picker.forms[path[0]]?.picks[fork.at];
    const prompt = form?.pick.prompt;
    if (!prompt) return undefined;
    return this.machine.inspect(() => {
      this.machine.paths.write(seat, path);
      return this.speller.text(prompt, form.prompt(seat), seat);
    });
  }

  private prompt(seat: number, draft: Draft): string {
    if (draft.path.length === 0) return this.questionPrompt(seat) ?? "Choose a move";
    const name = spaced(draft.words[0]);
    if (draft.options.length === 0) return name;
    const { rules } = this.machine.program;
    const pick = spaced(rules.locals[rules.actions[draft.path[0]].picks[draft.fork.at].local].name);
    // A pick's name such as `c` means nothing to a player.
    const isOne = !this.machine.picker.forms[draft.path[0]].picks[draft.fork.at].isList;
    const isNoun = isOne && /^(cell|card|piece|player|tile|place|die|rival|colou?r|number|column|row)$/.test(pick);
    const what = isNoun
      ? `a ${pick}`
      : pick.length > 2
        ? pick
        : draft.type.is === "place"
          ? "where"
          : `a ${draft.type.is}`;
    return (
      this.ownPrompt(seat, draft) ??
      (pick === name ? `Choose ${what}` : `${name[0].toUpperCase()}${name.slice(1)}: choose ${what}`)
    );
  }

  private choice(seat: number, draft: Draft, option: Draft["options"][number]): Choice {
    const { notation } = this;
    const { item, word } = option;
    const next = this.mayEndWithNext(draft) ? notation.extend(seat, draft, option) : undefined;
    const face = notation.options.face(item, draft.type, seat);
    const note = this.note(seat, draft, item);
    return {
      word,
      ...(note && { note }),
      label: draft.path.length === 0 ? spaced(word) : notation.options.label(option, draft.type, seat),
      ...(next?.options.length === 0 && { move: notation.text(next) }),
      ...(face && { face }),
      spots: notation.options.spots(
        item,
        draft.type,
        seat,
        draft.fork.picked > 0 ? draft.path.slice(-draft.fork.picked) : [],
      ),
    };
  }

  private note(seat: number, { path, fork }: Draft, item: number): string | undefined {
    const form = this.machine.picker.forms[path[0]]?.picks[fork.at];
    const note = form?.pick.note;
    if (!note || item === DONE) return undefined;
    return this.machine.inspect(() => {
      this.machine.paths.write(seat, [...path, item]);
      return this.speller.text(note, form.note(seat), seat);
    });
  }

  /** Spares a look past every option where more must follow anyway. */
  private mayEndWithNext({ path, fork }: Draft): boolean {
    return (
      path.length === 0 ||
      (fork.at === this.machine.picker.forms[path[0]].picks.length - 1 && fork.min - fork.picked < 2)
    );
  }
}
