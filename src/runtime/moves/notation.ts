import { makeMove } from "../../model/move.ts";
import { listed, phrase, type Term } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import type { Scalar } from "../../rules/types.ts";
import { IllegalMove } from "../errors.ts";
import type { Machine } from "../machine/machine.ts";
import type { Fork, Path } from "../machine/paths.ts";
import { DONE } from "../machine/picker.ts";
import { PASS } from "../machine/questions.ts";
import type { Masker } from "../seat/masker.ts";
import { type NamedOption, Options } from "./options.ts";

/** A path, with its words and the ways on from it. */
export interface PartialMove {
  path: Path;
  words: string[];
  fork: Fork;
  options: NamedOption[];
  type: Scalar;
}

/** A refusal lists this many options at most. */
const MOST_LISTED = 8;
const LONGEST_RULE = 50;

/** Reads and writes a seat's moves at the open question. */
export class Notation {
  readonly options: Options;

  constructor(
    private readonly machine: Machine,
    private readonly masker: Masker,
  ) {
    this.options = new Options(machine, masker);
  }

  actionName(action: number): string {
    return action === PASS ? "pass" : this.machine.program.rules.actions[action].name;
  }

  /** A draft with no action chosen yet. */
  start(seat: number): PartialMove {
    const fork = this.machine.paths.fork(seat, []);
    const options = fork.next.map((item) => ({
      item,
      word: this.actionName(item),
      spellings: [this.actionName(item)],
    }));
    return { path: [], words: [], fork, options, type: { is: "word" } };
  }

  extend(seat: number, draft: PartialMove, { item, word }: NamedOption): PartialMove {
    const { paths, picker } = this.machine;
    const path = [...draft.path, item];
    const words = [...draft.words, word];
    if (paths.surelyEnds(path)) return { ...draft, path, words, options: [] };
    const fork = paths.fork(seat, path);
    const type = picker.forms[path[0]].picks[fork.at]?.type ?? draft.type;
    return { path, words, fork, type, options: this.options.name(fork, type, seat) };
  }

  /** The draft as a whole move, if it is one or its last pick may end here. */
  finish(seat: number, draft: PartialMove): PartialMove | undefined {
    if (draft.options.length === 0) return draft;
    const done = draft.path.length > 0 && draft.options.find(({ item }) => item === DONE);
    const finished = done && this.extend(seat, draft, done);
    return finished && finished.options.length === 0 ? finished : undefined;
  }

  /** A last `done` goes without saying. */
  text({ path, words }: PartialMove): string {
    return makeMove(path.at(-1) === DONE && words.at(-1) === "done" ? words.slice(0, -1) : words);
  }

  write(seat: number, path: Path): string {
    let draft = this.start(seat);
    for (const item of path) {
      const option = draft.options.find((offered) => offered.item === item);
      if (!option) throw this.refusal(phrase("refusal.illegal"));
      draft = this.extend(seat, draft, option);
    }
    return this.text(draft);
  }

  /** Every legal move once. `enter` is called before each look at the machine, which others may use in between. */
  *all(seat: number, enter: () => void, from?: PartialMove): Generator<string> {
    enter();
    const draft = from ?? this.start(seat);
    const isSet = this.machine.picker.forms[draft.path[0]]?.picks[draft.fork.at]?.isSet;
    const inOrder = isSet ? new Set(this.machine.paths.fork(seat, draft.path, true).next) : undefined;
    for (const option of draft.options) {
      if (inOrder && !inOrder.has(option.item)) continue;
      enter();
      const next = this.extend(seat, draft, option);
      if (next.options.length === 0) yield this.text(next);
      else yield* this.all(seat, enter, next);
    }
  }

  /** Follows the words as far as they go. The action's name may be left out, and so may quotes and capitals. */
  follow(seat: number, words: readonly string[]): PartialMove {
    const start = this.start(seat);
    try {
      return this.followFrom(seat, start, words);
    } catch (error) {
      const namesAction = [...start.fork.next, ...start.fork.barred].some((action) =>
        alike(this.actionName(action), words[0]),
      );
      const tries = start.options
        .filter(({ item }) => item !== PASS && (!alike("pass", words[0]) || this.machine.question?.isChoice))
        .map((option) => this.tryFrom(seat, start, option, words));
      const drafts = tries.filter((tried): tried is PartialMove => !(tried instanceof IllegalMove));
      if (drafts.length === 1) return drafts[0];
      if (namesAction) throw error;
      const options = listed(
        drafts.map((draft) => this.text(draft)),
        "or",
      );
      if (drafts.length > 1) throw this.refusal(phrase("refusal.sayWhichMove", { options }));
      const picking = tries.filter((_, index) => this.machine.picker.forms[start.options[index].item].picks.length > 0);
      // A lone word may have been meant as one of the other actions, which are then worth listing.
      throw picking.length === 1 && (tries.length === 1 || words.length > 1) ? picking[0] : error;
    }
  }

  read(seat: number, words: readonly string[]): PartialMove {
    if (words.length === 0) throw this.refusal(phrase("refusal.sayMove", { options: this.listed(this.start(seat)) }));
    const draft = this.follow(seat, words);
    const whole = this.finish(seat, draft);
    if (whole) return whole;
    const { picked, min } = draft.fork;
    const count = min - picked;
    const needs = count > 1 || (picked > 0 && count > 0) ? "refusal.needsMore" : "refusal.needsOne";
    throw this.refusal(phrase(needs, { move: makeMove(draft.words), count, options: this.listed(draft) }));
  }

  refusal(why: Term): IllegalMove {
    return new IllegalMove(this.masker.spell(why));
  }

  private tryFrom(
    seat: number,
    start: PartialMove,
    action: NamedOption,
    words: readonly string[],
  ): PartialMove | IllegalMove {
    try {
      return this.followFrom(seat, this.extend(seat, start, action), words);
    } catch (error) {
      if (error instanceof IllegalMove) return error;
      throw error;
    }
  }

  private followFrom(seat: number, from: PartialMove, words: readonly string[]): PartialMove {
    let draft = from;
    for (let at = 0; at < words.length; ) {
      const [option, length = 0] = this.match(draft, words.slice(at)) ?? [];
      if (!option) throw this.refusal(this.whyNot(seat, draft, words.slice(at)));
      draft = this.extend(seat, draft, option);
      at += length;
    }
    return draft;
  }

  /** An exact word comes first, then the longest run of words that spells one option alone. */
  private match({ options, type, path }: PartialMove, words: readonly string[]): [NamedOption, number] | undefined {
    const exact = options.find(({ word }) => word === words[0]);
    const longest = options.reduce((most, { word }) => Math.max(most, word.split(/[ _]/).length), 1);
    const isPlayer = type.is === "player" && path.length > 0;
    for (let length = Math.min(words.length, longest + 1); length > 0; length--) {
      if (exact && (length === 1 || options.some(({ word }) => word === words[1]))) return [exact, 1];
      const typed = words.slice(0, length).join(" ");
      const found = options.filter(({ item, word, spellings }) =>
        [word, ...spellings, ...(isPlayer && item !== DONE ? [this.masker.cast.players[item - 1]] : [])].some(
          (spelling) => alike(spelling, typed),
        ),
      );
      if (found.length === 1) return [found[0], length];
      if (found.length > 1)
        throw this.refusal(phrase("refusal.sayWhich", { typed, options: this.listed({ options: found, type, path }) }));
    }
    // What may be left out is declined with `pass` too, as an optional `act` is.
    const declining = alike("pass", words[0]) && options.find(({ item, word }) => item === DONE && word === "none");
    return declining ? [declining, 1] : undefined;
  }

  private whyNot(seat: number, draft: PartialMove, words: readonly string[]): Term {
    const { path, fork, type } = draft;
    if (path.length > 0 && draft.options.length === 0)
      return phrase("refusal.tooMuch", { move: this.text(draft), rest: makeMove(words) });
    const spellingsOf = (item: number): string[] =>
      path.length === 0 ? [this.actionName(item)] : item === DONE ? [] : this.options.spellings(item, type, seat);
    const runs = words.slice(0, 8).map((_, index) => words.slice(0, index + 1).join(" "));
    for (const item of fork.barred) {
      const typed = runs.find((run) => spellingsOf(item).some((spelling) => alike(spelling, run)));
      if (typed !== undefined) return this.whyBarred(makeMove([...draft.words, typed]), path[0] ?? item, fork.at);
    }
    const [word, options] = [makeMove(words.slice(0, 1)), this.listed(draft)];
    if (alike("pass", word)) return phrase("refusal.mayNotPass", { options });
    if (path.length === 0) return phrase("refusal.notAMove", { word, options });
    const { actions, free } = this.machine.program.rules;
    const rule = actions[path[0]]?.picks[fork.at]?.fromText ?? "";
    // A short condition is the reason. A bare name or a long formula would mean nothing to a guest.
    const isReason = !free && / where /.test(rule) && rule.length <= LONGEST_RULE;
    return phrase(isReason ? "refusal.notByRule" : "refusal.notAPick", { word, options, rule });
  }

  /** Why a move cannot be finished after that pick. Only a condition of the file's own is quoted. */
  private whyBarred(move: string, action: number, at: number): Term {
    const { actions, locals } = this.machine.program.rules;
    const { ifText, picks } = actions[action];
    if (ifText) return phrase("refusal.needsRule", { move, rule: ifText });
    const later = picks.slice(at + 1).map(({ local }) => spaced(locals[local].name));
    return phrase(later.length > 0 ? "refusal.nothingToPick" : "refusal.notAllowed", {
      move,
      picks: listed(later, "or"),
    });
  }

  /** Players go by the names that they gave themselves. */
  private listed({ options, type, path }: Pick<PartialMove, "options" | "type" | "path">): Term {
    const isPlayer = type.is === "player" && path.length > 0;
    const words = options
      .slice(0, MOST_LISTED)
      .map(({ item, word }) => makeMove([isPlayer && item !== DONE ? this.masker.cast.players[item - 1] : word]));
    return listed(
      options.length > MOST_LISTED ? [...words, phrase("common.more", { count: options.length - MOST_LISTED })] : words,
      "or",
    );
  }
}

function alike(spelling: string, typed: string): boolean {
  return spaced(spelling).normalize().toLowerCase() === spaced(typed).normalize().toLowerCase();
}
