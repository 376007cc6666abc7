import { phrase, type Term } from "../../model/wording.ts";
import type { Question } from "../machine/executable.ts";
import { Piece } from "../machine/layout.ts";
import type { Path } from "../machine/paths.ts";
import { idOfPlace } from "../machine/place-names.ts";
import { PASS } from "../machine/questions.ts";
import { EVERYONE, includes } from "../machine/sight.ts";
import type { Notation } from "../moves/notation.ts";
import type { Offers } from "../moves/offers.ts";
import { wordFor } from "../moves/options.ts";
import { itemsOf, type PickedItem } from "../moves/picks.ts";
import { questionWords, wordsFor } from "../moves/words.ts";
import type { Recorder } from "./recorder.ts";

export interface Answer {
  seat: number;
  path: Path;
  move: string;
}

const YES_OR_NO: Term[] = [true, false, "yes", "no"];

/** Tells the seats of moves at the open question. */
export class Announcer {
  constructor(
    private readonly recorder: Recorder,
    private readonly notation: Notation,
    private readonly offers: Offers,
  ) {}

  /** Others learn only that it was made. One of several that are made at once is not yet told in the file's words. */
  quietly(answer: Answer, form?: "sealed"): void {
    const { seat: mover, move } = answer;
    const name = this.notation.actionName(this.actionOf(answer));
    const isTold = this.questionOf(answer)?.mode !== "all";
    this.recorder.tell(EVERYONE, (seat) => ({
      type: "chose",
      seat: mover,
      name,
      form,
      move: seat === mover ? move : undefined,
      says: isTold ? this.sentence(answer, seat, seat === mover) : undefined,
    }));
  }

  /** Tells of a sealed move whose picks stay secret, if the file has a sentence for it. */
  unsealed(answer: Answer): void {
    const name = this.notation.actionName(this.actionOf(answer));
    for (let seat = 0; seat <= this.recorder.machine.program.rules.seats.length; seat++) {
      const says = this.sentence(answer, seat, seat === answer.seat);
      if (says) this.recorder.tell(1 << seat, () => ({ type: "chose", seat: answer.seat, name, says }));
    }
  }

  openly(answer: Answer): void {
    const { seat: mover, path, move } = answer;
    const { machine } = this.recorder;
    const { isChoice, mode } = this.questionOf(answer) ?? {};
    const name = this.notation.actionName(path[0]);
    const form = path[0] === PASS ? "pass" : !isChoice ? "action" : mode === "all" ? "together" : "choice";
    const own = isChoice ? undefined : machine.program.rules.actions[path[0]]?.label;
    const label = own === name ? undefined : own;
    const items = this.itemsOf(answer);
    this.recorder.tell(EVERYONE, (seat) => {
      if (!this.knowsQuestion(seat, answer)) return { type: "chose", seat: mover, name: "choice" };
      const picks = this.picks(items, seat);
      const isAnswer = isChoice && picks.length === 1 && YES_OR_NO.includes(picks[0]);
      const question = isAnswer ? this.question(mover, path[0], seat) : undefined;
      const isWhole = this.seenBy(seat, items).length === items.length;
      const known = isWhole || seat === mover ? move : undefined;
      return {
        type: "chose",
        seat: mover,
        name,
        label,
        move: known,
        form,
        picks,
        names: form === "action" && picks.length > 0 ? this.namesOf(items, path[0], seat) : undefined,
        question,
        says: this.sentence(answer, seat, true),
      };
    });
  }

  timedOut(): void {
    const sentence = wordsFor(questionWords(this.recorder.machine), "log", "pass");
    const says = sentence?.map((part): Term => (typeof part === "string" ? part : { player: 0 }));
    const isWindow = this.recorder.machine.question?.isWindow || undefined;
    this.recorder.tell(EVERYONE, () => ({ type: "timeout", isWindow, says }));
  }

  /** A declined secret choice must look like any other. */
  private actionOf(answer: Answer): number {
    const question = this.questionOf(answer);
    return question?.isChoice ? question.actions[0] : answer.path[0];
  }

  /** A move that interrupts answers none. */
  private questionOf({ seat, path }: Answer): Question | undefined {
    const { machine } = this.recorder;
    return machine.interrupts(seat, path[0]) ? undefined : machine.question;
  }

  /** A card's picks, and even their names, would tell which card it is. */
  private knowsQuestion(seat: number, answer: Answer): boolean {
    const { program, memory, sight } = this.recorder.machine;
    const { usedCard } = program.rules;
    const card = usedCard === undefined ? 0 : memory.state[program.layout.values[usedCard]];
    return card === 0 || seat === answer.seat || !this.questionOf(answer) || includes(sight.face(card), seat);
  }

  private itemsOf({ seat, path }: Answer): PickedItem[] {
    return itemsOf(this.recorder.machine, seat, path);
  }

  private namesOf(items: PickedItem[], action: number, seat: number): string[] {
    const { locals, actions } = this.recorder.machine.program.rules;
    return this.seenBy(seat, items).map(({ at }) => locals[actions[action].picks[at].local].name);
  }

  private seenBy(seat: number, items: PickedItem[]): PickedItem[] {
    return items.filter(({ item, type }) => type.is !== "card" || this.recorder.masker.sees(item, seat));
  }

  /** One hidden card at the end stands for all the cards that the seat does not see. */
  private picks(items: PickedItem[], seat: number): Term[] {
    const { machine, masker } = this.recorder;
    const seen = this.seenBy(seat, items);
    const picks = seen.map(({ item, type, text }): Term => {
      if (text !== undefined) return { typed: text };
      if (type.is !== "card") return masker.term(item, type, seat);
      return { ...masker.card(item, seat), in: idOfPlace(machine.program, machine.memory.state[item + Piece.Place]) };
    });
    return seen.length < items.length ? [...picks, { card: null }] : picks;
  }

  /** The file's own sentence. For a seat that is not told the picks, it depends on none of them. */
  private sentence(answer: Answer, seat: number, isTold: boolean): Term[] | undefined {
    const { machine } = this.recorder;
    const index = this.actionOf(answer);
    const action = machine.program.rules.actions[index];
    const question = this.questionOf(answer);
    const words = question?.isChoice ? action.picks[0].words : question && questionWords(machine);
    if ((!words && !action?.log) || !this.knowsQuestion(seat, answer)) return undefined;
    const items = isTold ? this.itemsOf(answer) : [];
    const picked = (at: number): Term[] =>
      this.picks(
        items.filter((item) => item.at === at),
        seat,
      );
    const word = !question?.isChoice ? this.notation.actionName(index) : isTold ? answerOf(picked(0)) : undefined;
    const sentence = wordsFor(words, "log", word) ?? action?.log ?? (action && wordsFor(words, "log", undefined));
    return sentence?.map((part): Term => {
      if (typeof part === "string") return part;
      if (part === 0) return { player: answer.seat };
      if (isTold) return picked(part - 1).map((pick) => (typeof pick === "string" ? { name: pick } : pick));
      return machine.builder.forms[index].picks[part - 1].type.is === "card" ? { card: null } : phrase("log.something");
    });
  }

  /** What is filled into a prompt may be the mover's secret. */
  private question(mover: number, action: number, seat: number): Term[] {
    const { program, paths } = this.recorder.machine;
    const { prompt = [] } = program.rules.actions[action].picks[0];
    if (seat !== mover && prompt.some((part) => typeof part !== "string")) return [];
    return this.offers.pickPrompt(mover, { path: [action], node: paths.node(mover, [action]) }) ?? [];
  }
}

/** The word under which a file lists what it says of these picks. */
function answerOf([pick = "none", other]: Term[]): string | undefined {
  if (other !== undefined) return undefined;
  if (typeof pick !== "object") return wordFor(pick);
  return pick && "card" in pick ? (pick.card ?? undefined) : undefined;
}
