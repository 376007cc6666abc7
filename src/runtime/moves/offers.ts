import type { ActionOffer, Choice, Offer } from "../../model/decision.ts";
import { phrase, type Term, wordsOf } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import type { Text } from "../../rules/step.ts";
import type { Machine } from "../machine/machine.ts";
import type { Path } from "../machine/paths.ts";
import { DONE } from "../machine/picker.ts";
import { PASS } from "../machine/questions.ts";
import type { Masker } from "../seat/masker.ts";
import type { Notation, PartialMove } from "./notation.ts";

/** What screens show while a seat builds its move. */
export class Offers {
  constructor(
    private readonly machine: Machine,
    private readonly masker: Masker,
    private readonly notation: Notation,
  ) {}

  actions(seat: number): ActionOffer[] {
    const start = this.masker.guard(() => this.notation.start(seat));
    return (start?.options ?? []).flatMap((option) => {
      const text = option.item === PASS ? undefined : this.machine.program.rules.actions[option.item].text;
      const offer = start && this.masker.guard(() => this.offer(seat, this.notation.extend(seat, start, option)));
      return offer ? { name: option.word, ...(text && { text }), ...offer } : [];
    });
  }

  offer(seat: number, draft: PartialMove): Offer {
    const { notation } = this;
    const whole = notation.finish(seat, draft);
    const { picked, min, max } = draft.fork;
    const isList = draft.options.length > 0 && this.machine.picker.forms[draft.path[0]]?.picks[draft.fork.at]?.isList;
    return {
      words: draft.words,
      prompt: this.masker.spell(this.prompt(seat, draft)),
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
    const parts = this.message(prompt, seat, () => entries.prompts[program.questions.indexOf(question)](seat || 1));
    return parts && this.masker.spell({ parts });
  }

  /** The prompt of the pick under way, if the file gives one. */
  pickPrompt(seat: number, { path, fork }: Pick<PartialMove, "path" | "fork">): Term[] | undefined {
    const form = this.machine.picker.forms[path[0]]?.picks[fork.at];
    return form?.pick.prompt && this.message(form.pick.prompt, seat, () => form.prompt(seat), path);
  }

  /** One of the file's messages, as it reads once the seat has picked that `path`. */
  private message(text: Text, seat: number, values: () => number[], path?: Path): Term[] | undefined {
    return this.masker.guard(() => {
      if (path) this.machine.paths.write(seat, path);
      return this.masker.parts(text, values(), seat);
    });
  }

  private prompt(seat: number, draft: PartialMove): Term {
    if (draft.path.length === 0) return this.questionPrompt(seat) ?? phrase("prompt.chooseMove");
    const action = spaced(draft.words[0]);
    if (draft.options.length === 0) return action;
    const parts = this.pickPrompt(seat, draft);
    if (parts) return { parts };
    const { pick, isList } = this.machine.picker.forms[draft.path[0]].picks[draft.fork.at];
    const name = spaced(this.machine.program.rules.locals[pick.local].name);
    const isNoun = !isList && wordsOf("common.nouns", this.masker.cast).includes(name);
    // A pick's name such as `c` means nothing to a player, so its type stands in.
    const byType =
      draft.type.is === "place" ? phrase("prompt.where") : phrase("prompt.oneOf", { thing: draft.type.is });
    const what = isNoun ? phrase("prompt.oneOf", { thing: name }) : name.length > 2 ? name : byType;
    return name === action ? phrase("prompt.choose", { what }) : phrase("prompt.chooseFor", { action, what });
  }

  private choice(seat: number, draft: PartialMove, option: PartialMove["options"][number]): Choice {
    const { notation } = this;
    const { item, word } = option;
    const next = this.mayEndWithNext(draft) ? notation.extend(seat, draft, option) : undefined;
    const face = notation.options.face(item, draft.type, seat);
    const note = this.note(seat, draft, item);
    return {
      word,
      ...(note && { note }),
      label:
        draft.path.length === 0 ? spaced(word) : this.masker.spell(notation.options.label(option, draft.type, seat)),
      ...(next?.options.length === 0 && { move: notation.text(next) }),
      ...(face && { face }),
      spots: notation.options.spots(item, draft.type, seat, draft.path, draft.fork.picked),
    };
  }

  private note(seat: number, { path, fork }: PartialMove, item: number): string | undefined {
    const form = this.machine.picker.forms[path[0]]?.picks[fork.at];
    const note = form?.pick.note;
    if (!note || item === DONE) return undefined;
    const parts = this.message(note, seat, () => form.note(seat), [...path, item]);
    return parts && this.masker.spell({ parts });
  }

  /** Spares a look past every option where more must follow anyway. */
  private mayEndWithNext({ path, fork }: PartialMove): boolean {
    return (
      path.length === 0 ||
      (fork.at === this.machine.picker.forms[path[0]].picks.length - 1 && fork.min - fork.picked < 2)
    );
  }
}
