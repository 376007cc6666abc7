import type { Term } from "../../model/wording.ts";
import { Piece } from "../machine/layout.ts";
import type { Path } from "../machine/paths.ts";
import { DONE } from "../machine/picker.ts";
import { idOfPlace } from "../machine/place-names.ts";
import { PASS } from "../machine/questions.ts";
import { EVERYONE, includes } from "../machine/sight.ts";
import type { Notation } from "../moves/notation.ts";
import type { Offers } from "../moves/offers.ts";
import { typesOf } from "../moves/picks.ts";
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

  /** Others learn only that it was made. */
  quietly({ seat: mover, path, move }: Answer, form?: "sealed"): void {
    const { question } = this.recorder.machine;
    // A declined secret choice must look like any other.
    const name = this.notation.actionName(question?.isChoice ? question.actions[0] : path[0]);
    const event = { type: "chose", seat: mover, name, form } as const;
    this.recorder.tell(EVERYONE, (seat) => ({ ...event, move: seat === mover ? move : undefined }));
  }

  openly({ seat: mover, path, move }: Answer): void {
    const { machine, masker } = this.recorder;
    const { isChoice, mode } = machine.question ?? {};
    const name = this.notation.actionName(path[0]);
    const form = path[0] === PASS ? "pass" : !isChoice ? "action" : mode === "all" ? "together" : "choice";
    const items = typesOf(machine, mover, path)
      .map((type, at) => ({ type, item: path[at + 1] }))
      .filter(({ item }) => item !== DONE);
    const { usedCard } = machine.program.rules;
    const card = usedCard === undefined ? 0 : machine.memory.state[machine.program.layout.values[usedCard]];
    const audience = card === 0 ? EVERYONE : machine.sight.face(card) | (1 << mover);
    this.recorder.tell(EVERYONE, (seat) => {
      // A card's picks, and even their names, would tell which card it is.
      if (!includes(audience, seat)) return { type: "chose", seat: mover, name: "choice" };
      const seen = items.filter(({ item, type }) => type.is !== "card" || masker.sees(item, seat));
      const isWhole = seen.length === items.length;
      const picks = seen.map(({ item, type }): Term => {
        if (type.is !== "card") return masker.term(item, type, seat);
        return { ...masker.card(item, seat), in: idOfPlace(machine.program, machine.memory.state[item + Piece.Place]) };
      });
      if (!isWhole) picks.push({ card: null });
      const isAnswer = isChoice && picks.length === 1 && YES_OR_NO.includes(picks[0]);
      const question = isAnswer ? this.question(mover, path[0], seat) : undefined;
      const known = isWhole || seat === mover ? move : undefined;
      return { type: "chose", seat: mover, name, move: known, form, picks, question };
    });
  }

  /** What is filled into a prompt may be the mover's secret. */
  private question(mover: number, action: number, seat: number): Term[] {
    const { program, paths } = this.recorder.machine;
    const { prompt = [] } = program.rules.actions[action].picks[0];
    if (seat !== mover && prompt.some((part) => typeof part !== "string")) return [];
    return this.offers.pickPrompt(mover, { path: [action], fork: paths.fork(mover, [action]) }) ?? [];
  }
}
