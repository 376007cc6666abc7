import { verbOf } from "../../model/grammar.ts";
import { parseExact } from "../../model/handling.ts";
import { makeMove } from "../../model/move.ts";
import { asTyped } from "../../model/verbatim.ts";
import { listed, nameOf, phrase, say, type Term } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { textItems, unmixed } from "../../rules/layout.ts";
import type { Scalar } from "../../rules/types.ts";
import { IllegalMove } from "../errors.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/move-builder.ts";
import type { MoveNode, Path } from "../machine/paths.ts";
import { PASS } from "../machine/questions.ts";
import type { Masker } from "../seat/masker.ts";
import { exactOption, readExact } from "./exact.ts";
import { type NamedOption, Options, textOption } from "./options.ts";
import { isChoice } from "./picks.ts";
import { questionWords, wordsFor } from "./words.ts";

/** A path, with its words and the ways on from it. */
export interface PartialMove {
  path: Path;
  words: string[];
  node: MoveNode;
  options: NamedOption[];
  type: Scalar;
}

/** A refusal lists this many options at most. */
const MOST_LISTED = 6;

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

  /** What a player reads for an action. */
  actionLabel(action: number): string {
    const [name, { cast }] = [this.actionName(action), this.masker];
    const own =
      wordsFor(questionWords(this.machine), "label", name) ?? this.machine.program.rules.actions[action]?.label;
    return own ?? (action === PASS ? say(cast, "prompt.pass") : nameOf(name, cast));
  }

  /** What a player reads for one of the draft's options. */
  label(seat: number, { path, node, type }: PartialMove, option: NamedOption): string {
    if (path.length === 0) return this.actionLabel(option.item);
    const words = this.machine.program.rules.actions[path[0]]?.picks[node.at]?.words;
    return this.masker.spell(this.options.label(option, type, seat, words));
  }

  /** A draft with no action chosen yet. */
  start(seat: number, node = this.machine.paths.node(seat, [])): PartialMove {
    const options = node.next.map((item) => ({
      item,
      word: this.actionName(item),
      spellings: [this.actionName(item)],
    }));
    return { path: [], words: [], node, options, type: { is: "word" } };
  }

  extend(seat: number, draft: PartialMove, { item, word, items = [item] }: NamedOption): PartialMove {
    const { paths, builder } = this.machine;
    const path = [...draft.path, ...items];
    const words = [...draft.words, word];
    if (paths.surelyEnds(path)) return { ...draft, path, words, options: [] };
    const node = paths.node(seat, path);
    const type = builder.forms[path[0]].picks[node.at]?.type ?? draft.type;
    return { path, words, node, type, options: this.options.name(node, type, seat) };
  }

  /** If the draft goes on with a pick that is typed: how many characters that may have. */
  typedLimit({ path, node, options }: PartialMove): number | undefined {
    return options.length > 0 ? this.machine.program.rules.actions[path[0]]?.picks[node.at]?.typed : undefined;
  }

  /** The draft as a whole move, if it is one or its last pick may end here. */
  finish(seat: number, draft: PartialMove): PartialMove | undefined {
    if (draft.options.length === 0) return draft;
    const done = draft.path.length > 0 && draft.options.find(({ item }) => item === DONE);
    const finished = done && this.extend(seat, draft, done);
    if (finished && this.isHandling(draft)) return this.finish(seat, finished);
    return finished && finished.options.length === 0 ? finished : undefined;
  }

  /** A last `done` goes without saying, and so does all that a handling leaves out at its end. */
  text(draft: PartialMove): string {
    const { path, words } = draft;
    if (this.isHandling(draft)) return makeMove(words.slice(0, 1 + path.findLastIndex((item) => item !== DONE)));
    return makeMove(path.at(-1) === DONE && words.at(-1) === "done" ? words.slice(0, -1) : words);
  }

  write(seat: number, path: Path): string {
    let draft = this.machine.interrupts(seat, path[0]) ? this.startInterruption(seat) : this.start(seat);
    while (draft.path.length < path.length) {
      const rest = path.slice(draft.path.length);
      const option =
        draft.options.find(({ item, items = [item] }) => items.every((one, at) => one === rest[at])) ??
        (draft.path.length > 0 ? exactOption(this.machine, seat, draft, rest[0]) : undefined);
      if (!option) throw this.refusal(phrase("refusal.illegal"));
      draft = this.extend(seat, draft, option);
    }
    return this.text(draft);
  }

  /** Every legal move once. `enter` is called before each look at the machine, which others may use in between. */
  *all(seat: number, enter: () => void, from?: PartialMove): Generator<string> {
    enter();
    const draft = from ?? this.start(seat);
    const { isSet, isWhole } = this.machine.builder.forms[draft.path[0]]?.picks[draft.node.at] ?? {};
    const inOrder = isSet || isWhole ? new Set(this.machine.paths.node(seat, draft.path, true).next) : undefined;
    for (const option of draft.options) {
      if (inOrder && !inOrder.has(option.item)) continue;
      enter();
      const next = this.extend(seat, draft, option);
      if (next.options.length === 0) yield this.text(next);
      else yield* this.all(seat, enter, next);
    }
  }

  /** A draft of the moves with which the seat may interrupt. */
  startInterruption(seat: number): PartialMove {
    return this.start(seat, this.machine.paths.interruptions(seat));
  }

  /** Whether the words open with the name of an action that would interrupt the open question, allowed or not. */
  namesInterruption(seat: number, words: readonly string[]): boolean {
    const { machine } = this;
    if (!machine.question || machine.question.mode === "pause") return false;
    const isNamed = (name: string): boolean =>
      words.some((_, at) => at < 8 && alike(name, words.slice(0, at + 1).join(" ")));
    return machine.program.anytime.some(
      (action) => machine.interrupts(seat, action) && isNamed(this.actionName(action)),
    );
  }

  /** Follows the words as far as they go. An answer comes before an interruption that is spelled alike. */
  follow(seat: number, words: readonly string[], isAwaited = true): PartialMove {
    try {
      if (isAwaited) return this.followAnswer(seat, words);
    } catch (error) {
      if (!(error instanceof IllegalMove) || !this.namesInterruption(seat, words)) throw error;
    }
    return this.followFrom(seat, this.startInterruption(seat), words);
  }

  /** The action's name may be left out, and so may quotes and capitals. */
  private followAnswer(seat: number, words: readonly string[]): PartialMove {
    const start = this.start(seat);
    try {
      return this.followFrom(seat, start, words);
    } catch (error) {
      const namesAction = [...start.node.next, ...start.node.barred].some((action) =>
        alike(this.actionName(action), words[0]),
      );
      const isChoosing = this.machine.question?.isChoice;
      // Any words at all could be a text, so they are taken for one only where they can mean nothing else.
      const mayBeText = isChoosing && !namesAction && !this.namesInterruption(seat, words);
      const unnamed = start.options
        .filter(({ item }) => item !== PASS && (!alike("pass", words[0]) || isChoosing))
        .filter((option) => mayBeText || !this.typedLimit(this.extend(seat, start, option)));
      const tries = unnamed.map((option) => this.tryFrom(seat, start, option, words));
      const drafts = tries.filter((tried): tried is PartialMove => !(tried instanceof IllegalMove));
      if (drafts.length === 1) return drafts[0];
      if (namesAction) throw error;
      const options = listed(
        drafts.map(({ path }) => this.actionLabel(path[0])),
        "or",
      );
      if (drafts.length > 1) throw this.refusal(phrase("refusal.sayWhich", { options }));
      const picking = tries.filter((_, index) => this.machine.builder.forms[unnamed[index].item].picks.length > 0);
      // A lone word may have been meant as one of the other actions, which are then worth listing.
      throw picking.length === 1 && (tries.length === 1 || words.length > 1) ? picking[0] : error;
    }
  }

  read(seat: number, words: readonly string[], isAwaited = true): PartialMove {
    if (words.length === 0) throw this.refusal(this.withOptions(phrase("refusal.sayMove"), seat, this.start(seat)));
    const draft = this.follow(seat, words, isAwaited);
    const whole = this.finish(seat, draft);
    if (whole) return whole;
    if (this.typedLimit(draft)) throw this.refusal(phrase("refusal.typeSomething"));
    const count = Math.max(1, draft.node.min - draft.node.picked);
    throw this.refusal(this.withOptions(phrase("refusal.needsMore", { count }), seat, draft));
  }

  /** The `rule` that forbids a move is for the designer, so it is the error's cause and no part of its message. */
  refusal(why: Term, rule?: string): IllegalMove {
    return new IllegalMove(this.masker.spell(why), rule === undefined ? {} : { cause: rule });
  }

  private isHandling({ path }: PartialMove): boolean {
    return this.machine.program.rules.actions[path[0]]?.handling !== undefined;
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
      const [rest, most] = [words.slice(at), this.typedLimit(draft)];
      const [option, length = 0] = (most ? this.typed(seat, draft, rest, most) : this.match(seat, draft, rest)) ?? [];
      if (!option) throw this.whyNot(seat, draft, rest);
      draft = this.extend(seat, draft, option);
      at += length;
    }
    return draft;
  }

  /** A typed text is one word of the move, or as its last pick, all that are left. */
  private typed(seat: number, draft: PartialMove, words: readonly string[], most: number): [NamedOption, number] {
    const { path, node, options } = draft;
    const { picks, refusal, ifText, afterText } = this.machine.program.rules.actions[path[0]];
    const length = node.at === picks.length - 1 ? words.length : 1;
    const text = asTyped(words.slice(0, length).join(" "));
    const declining = options.find(({ item, word }) => item === DONE && word === text);
    if (declining) return [declining, length];
    if (text === "") throw this.refusal(phrase("refusal.typeSomething"));
    const points = textItems(text);
    if (points.length > most) throw this.refusal(phrase("refusal.tooLong", { most }));
    if (this.machine.paths.allowsTyping(seat, path, points)) return [textOption(text), length];
    throw this.refusal(picks[node.at].refusal ?? refusal ?? phrase("picker.notTyped"), ifText ?? afterText);
  }

  /** An exact word comes first, then the longest run of words that spells one option alone. */
  private match(seat: number, draft: PartialMove, words: readonly string[]): [NamedOption, number] | undefined {
    const { options, type, path } = draft;
    const exact = options.find(({ word }) => word === words[0]);
    // A screen names many things at once this way, and none of those words needs a search.
    const pointed = !exact && parseExact(words[0]) && readExact(this.machine, seat, draft, words[0]);
    if (pointed) return [pointed, 1];
    const longest = options.reduce((most, { word }) => Math.max(most, word.split(/[ _]/).length), 1);
    const namesOf = (option: number): string[] => {
      const [item, { is }] = unmixed(option, type);
      return is === "player" && path.length > 0 && option !== DONE ? [this.masker.cast.players[item - 1]] : [];
    };
    for (let length = Math.min(words.length, longest + 1); length > 0; length--) {
      if (exact && (length === 1 || options.some(({ word }) => word === words[1]))) return [exact, 1];
      const typed = words.slice(0, length).join(" ");
      // Lists call the card `stone@a2` "stone (a2)".
      const located = typed.replace(/ \((.+)\)$/, "@$1");
      const found = options.filter(({ item, word, spellings }) =>
        [word, ...spellings, ...namesOf(item)].some((spelling) => alike(spelling, typed) || alike(spelling, located)),
      );
      if (found.length === 1) return [found[0], length];
      const labels = found.slice(0, MOST_LISTED).map((option) => this.label(seat, draft, option));
      if (found.length > 1) throw this.refusal(phrase("refusal.sayWhich", { options: listed(labels, "or") }));
    }
    // What may be left out is declined with `pass` too, as an optional `act` is.
    const declining = alike("pass", words[0]) && options.find(({ item, word }) => item === DONE && word === "none");
    const other = declining || readExact(this.machine, seat, draft, words[0]);
    return other ? [other, 1] : undefined;
  }

  private whyNot(seat: number, draft: PartialMove, words: readonly string[]): IllegalMove {
    const { path, node, type } = draft;
    if (path.length > 0 && draft.options.length === 0)
      return this.refusal(phrase("refusal.tooMuch", { rest: words.join(" ") }));
    const spellingsOf = (item: number): string[] =>
      path.length === 0
        ? [this.actionName(item)]
        : item === DONE || type.is === "text"
          ? []
          : this.options.spellings(item, type, seat);
    const runs = words.slice(0, 8).map((_, index) => words.slice(0, index + 1).join(" "));
    const barred = node.barred.find((item) =>
      spellingsOf(item).some((spelling) => runs.some((run) => alike(spelling, run))),
    );
    const action = this.machine.program.rules.actions[path[0] ?? barred];
    const pick = path.length > 0 ? action.picks[node.at] : undefined;
    const conditions = [action?.ifText, action?.afterText].filter((text) => text !== undefined);
    const filter = barred === undefined && pick?.fromText.includes(" where ") ? pick.fromText : undefined;
    const rule = barred !== undefined && conditions.length > 0 ? conditions.join("` and `") : filter;
    const own = barred === undefined ? pick?.refusal : (action?.refusal ?? pick?.refusal ?? action?.picks[0]?.refusal);
    if (own !== undefined) return this.refusal(own, rule);
    const { kinds, zones } = this.machine.program.rules;
    const named = [...kinds, ...zones.flatMap(({ board }) => board?.cells ?? [])];
    const word = runs.findLast((run) => run.includes(" ") && named.some(({ name }) => alike(name, run))) ?? words[0];
    const range = pick?.between ?? (path.length > 0 && type.is === "number" ? rangeOf(draft.options) : undefined);
    if (range) return this.refusal(phrase("refusal.notBetween", { word, least: range.min, most: range.max }));
    let why = phrase(path.length === 0 ? "refusal.notAMove" : "refusal.notAPick", { word });
    if (alike("pass", word)) why = phrase("refusal.mayNotPass");
    else if (path.length === 0 && barred !== undefined) why = this.whyBarred(barred, words);
    return this.refusal(this.withOptions(why, seat, draft), rule);
  }

  /** The name of a choice is no verb, and means nothing to a player. */
  private whyBarred(action: number, [name, word = name]: readonly string[]): Term {
    if (isChoice(this.machine, [action])) return phrase("refusal.notAPick", { word });
    const verb = this.actionLabel(action);
    return verbOf(verb, this.masker.cast)
      ? phrase("refusal.cannot", { verb })
      : phrase("refusal.notAllowed", { action: verb });
  }

  /** Says what there is to choose from, if that is little. */
  private withOptions(refusal: Term, seat: number, from: PartialMove): Term {
    const [only] = from.options;
    const draft =
      from.path.length === 0 && only && isChoice(this.machine, [only.item]) ? this.extend(seat, from, only) : from;
    const labels =
      draft.options.length > MOST_LISTED || this.typedLimit(draft)
        ? []
        : draft.options.map((option) => this.label(seat, draft, option));
    return labels.length > 0 ? phrase("refusal.choose", { refusal, options: listed(labels, "or") }) : refusal;
  }
}

/** The ends of a run of numbers that is too long to list. */
function rangeOf(options: NamedOption[]): { min: number; max: number } | undefined {
  const min = Number(options[0]?.word);
  const isRun = options.length > MOST_LISTED && options.every(({ word }, at) => Number(word) === min + at);
  return isRun ? { min, max: min + options.length - 1 } : undefined;
}

function alike(spelling: string, typed: string): boolean {
  return spaced(spelling).normalize().toLowerCase() === spaced(typed).normalize().toLowerCase();
}
