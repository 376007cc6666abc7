import { type ActionOffer, type Choice, NO_MAX, type Offer } from "../../model/decision.ts";
import { indefinite, isListed, isPlural, verbOf } from "../../model/grammar.ts";
import type { Handling } from "../../model/handling.ts";
import { nameOf, phrase, say, type Term } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import type { TextTemplate } from "../../rules/step.ts";
import { isMixed } from "../../rules/types.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/move-builder.ts";
import type { Path } from "../machine/paths.ts";
import type { Masker } from "../seat/masker.ts";
import type { Notation, PartialMove } from "./notation.ts";
import type { NamedOption } from "./options.ts";
import { isChoice } from "./picks.ts";
import { wordsFor } from "./words.ts";

/** What screens show while a seat builds its move. */
export class Offers {
  constructor(
    private readonly machine: Machine,
    private readonly masker: Masker,
    private readonly notation: Notation,
  ) {}

  actions(seat: number): ActionOffer[] {
    return this.offersFrom(
      seat,
      this.masker.guard(() => this.notation.start(seat)),
    );
  }

  interruptions(seat: number): ActionOffer[] {
    return this.offersFrom(
      seat,
      this.masker.guard(() => this.notation.startInterruption(seat)),
    );
  }

  private offersFrom(seat: number, start: PartialMove | undefined): ActionOffer[] {
    return (start?.options ?? []).flatMap((option) => {
      const { text, handling } = this.machine.program.rules.actions[option.item] ?? {};
      const offer = start && this.masker.guard(() => this.offer(seat, this.notation.extend(seat, start, option)));
      const label = this.notation.actionLabel(option.item);
      const told = {
        ...(label !== spaced(option.word) && { label }),
        ...(text && { text }),
        ...(handling && { handling: handling as Handling }),
        ...(isChoice(this.machine, [option.item]) && { isChoice: true }),
      };
      return offer ? { name: option.word, ...told, ...offer } : [];
    });
  }

  offer(seat: number, draft: PartialMove): Offer {
    const { notation } = this;
    const whole = notation.finish(seat, draft);
    const { picked, min, max } = draft.node;
    const form = draft.options.length > 0 ? this.machine.builder.forms[draft.path[0]]?.picks[draft.node.at] : undefined;
    const stop = whole && wordsFor(form?.pick.words, "label", picked === 0 ? "none" : "done");
    const most = notation.typedLimit(draft);
    const isSeveral = form?.isList || (form?.isWhole && form.type.is !== "text");
    return {
      words: draft.words,
      prompt: this.masker.spell(this.prompt(seat, draft)),
      ...(whole && { move: notation.text(whole) }),
      choices: draft.options.flatMap((option) =>
        (option.item === DONE ? whole : most) ? [] : [this.choice(seat, draft, option)],
      ),
      ...(stop && { stop }),
      ...(form?.pick.refusal && { refusal: form.pick.refusal }),
      ...(isSeveral && { count: { picked, min, max: Math.min(max, NO_MAX) } }),
      ...(most && { typed: { most } }),
      ...(form?.pick.between && { between: form.pick.between }),
      ...(form?.isWhole && !form.isOrdered && { lists: listsOf(draft) }),
    };
  }

  /** The prompt of the question as a whole. */
  questionPrompt(seat: number): string | undefined {
    const { question, entries } = this.machine;
    if (!question?.prompt) return undefined;
    const { prompt } = question;
    const parts = this.message(prompt, seat, () => entries.prompts[question.index](seat || 1));
    return parts && this.masker.spell({ parts });
  }

  /** The prompt of the pick under way, if the file gives one. */
  pickPrompt(seat: number, { path, node }: Pick<PartialMove, "path" | "node">): Term[] | undefined {
    const form = this.machine.builder.forms[path[0]]?.picks[node.at];
    return form?.pick.prompt && this.message(form.pick.prompt, seat, () => form.prompt(seat), path);
  }

  /** One of the file's messages, as it reads once the seat has picked that `path`. */
  private message(text: TextTemplate, seat: number, values: () => number[], path?: Path): Term[] | undefined {
    return this.masker.guard(() => {
      if (path) this.machine.paths.write(seat, path);
      return this.masker.parts(text, values(), seat);
    });
  }

  private prompt(seat: number, draft: PartialMove): Term {
    if (draft.path.length === 0) return this.questionPrompt(seat) ?? phrase("prompt.chooseMove");
    const action = this.notation.actionLabel(draft.path[0]);
    if (draft.options.length === 0) return action;
    const parts = this.pickPrompt(seat, draft);
    if (parts) return { parts };
    const what = this.wanted(draft);
    if (this.notation.typedLimit(draft)) return phrase("prompt.type", { what });
    return isChoice(this.machine, draft.path)
      ? phrase("prompt.choose", { what })
      : phrase("prompt.chooseFor", { action, what });
  }

  /** What is to be picked. A name such as `c` means nothing to a player, so the pick's type then stands in. */
  private wanted({ path, node, type }: PartialMove): Term {
    const { cast } = this.masker;
    const { picks } = this.machine.builder.forms[path[0]];
    const { pick, isList, isWhole } = picks[node.at];
    const name = nameOf(this.machine.program.rules.locals[pick.local].name, cast);
    if (pick.typed && isListed(name, "vague", cast)) return phrase("log.something");
    if (isListed(name, "nouns", cast) && !isList) return indefinite(name);
    if (isPlural(name) && !isListed(name, "vague", cast)) return name;
    if (verbOf(name, cast)) return phrase("prompt.whatTo", { verb: name });
    if (name.length > 2 && !/\d/.test(name) && !isListed(name, "vague", cast))
      return phrase("common.shared", { thing: name });
    const count = isList || isWhole ? 2 : 1;
    if (isMixed(type)) return phrase("prompt.cardOrPlayer", { count });
    if (type.is === "card" || type.is === "kind") return phrase("prompt.card", { count });
    if (type.is !== "place")
      return phrase(`prompt.${type.is === "player" || type.is === "number" ? type.is : "option"}`, { count });
    const other = picks.findIndex((one, at) => at !== node.at && one.type.is === "place");
    return phrase(other < 0 ? "prompt.where" : other > node.at ? "prompt.whereFrom" : "prompt.whereTo");
  }

  /** "steal from West", where the action's verb needs a word before a player or a place. */
  private button({ path, type }: PartialMove, target: string): string | undefined {
    if (path.length !== 1 || isChoice(this.machine, path) || (type.is !== "player" && type.is !== "place"))
      return undefined;
    const verb = this.notation.actionLabel(path[0]);
    const { link, rest } = verbOf(verb, this.masker.cast) ?? {};
    const isOnlyPick = this.machine.builder.forms[path[0]].picks.length === 1;
    return link && !rest && (isOnlyPick || type.is === "player")
      ? say(this.masker.cast, "prompt.linked", { verb, link, target })
      : undefined;
  }

  private choice(seat: number, draft: PartialMove, option: NamedOption): Choice {
    const { notation } = this;
    const { item, word } = option;
    const next = this.mayEndWithNext(draft) ? notation.extend(seat, draft, option) : undefined;
    // A dozen handlings each offer nearly every thing, whose face is in the view.
    const isBrief = draft.path.length === 1 && this.machine.program.rules.actions[draft.path[0]].handling;
    const face = isBrief ? undefined : notation.options.face(item, draft.type, seat);
    const note = this.note(seat, draft, option);
    const label = notation.label(seat, draft, option);
    const button = this.button(draft, label);
    return {
      word,
      ...(note && { note }),
      label,
      ...(button && { button }),
      ...(next?.options.length === 0 && { move: notation.text(next) }),
      ...(face && { face }),
      spots: notation.options.spots(item, draft.type, seat, draft.path, draft.node.picked),
    };
  }

  private note(seat: number, { path, node }: PartialMove, { item, items = [item] }: NamedOption): string | undefined {
    const form = this.machine.builder.forms[path[0]]?.picks[node.at];
    const note = form?.pick.note;
    if (!note || item === DONE) return undefined;
    const parts = this.message(note, seat, () => form.note(seat), [...path, ...items]);
    return parts && this.masker.spell({ parts });
  }

  /** Spares a look past every option where more must follow anyway. */
  private mayEndWithNext({ path, node, type }: PartialMove): boolean {
    if (path.length === 0) return true;
    const later = this.machine.builder.forms[path[0]].picks.slice(node.at + 1);
    return later.every(({ isAsked }) => isAsked) && (type.is === "text" || node.min - node.picked < 2);
  }
}

function listsOf({ node: { lists = [] }, options }: PartialMove): string[][] {
  const words = new Map(options.map(({ item, word }) => [item, word]));
  return lists.map((items) => items.flatMap((item) => words.get(item) ?? []));
}
