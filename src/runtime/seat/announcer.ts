import { series, spaced } from "../../model/words.ts";
import type { Scalar } from "../../rules/types.ts";
import type { Machine } from "../machine/machine.ts";
import type { Path } from "../machine/paths.ts";
import { DONE } from "../machine/picker.ts";
import { PASS } from "../machine/questions.ts";
import { EVERYONE } from "../machine/sight.ts";
import type { Notation } from "../moves/notation.ts";
import type { Offers } from "../moves/offers.ts";
import { typesOf } from "../moves/picks.ts";
import type { Line } from "./logbook.ts";
import type { Observer } from "./observer.ts";
import { capital } from "./sentences.ts";
import type { Speller } from "./speller.ts";

export interface Answer {
  seat: number;
  path: Path;
  move: string;
}

/** Tells the seats of moves at the open question. */
export class Announcer {
  private readonly observer: Observer;
  private readonly machine: Machine;
  private readonly speller: Speller;
  private readonly notation: Notation;
  private readonly offers: Offers;

  constructor(observer: Observer, notation: Notation, offers: Offers) {
    this.observer = observer;
    this.machine = observer.machine;
    this.speller = observer.speller;
    this.notation = notation;
    this.offers = offers;
  }

  /** Others learn only that it was made, which is worth a sentence while the game waits for more. */
  quietly({ seat: mover, path, move }: Answer, isAwaited = false): void {
    const { question } = this.machine;
    // A declined secret choice must look like any other.
    const name = this.notation.actionName(question?.isChoice ? question.actions[0] : path[0]);
    const text = isAwaited ? `${this.speller.names[mover - 1]} has chosen` : "";
    this.observer.tell(EVERYONE, (seat) => ({
      type: "chose",
      seat: mover,
      name,
      ...(seat === mover && { move }),
      text,
    }));
  }

  openly({ seat: mover, path, move }: Answer): void {
    const { speller, machine } = this;
    const name = this.notation.actionName(path[0]);
    const items = typesOf(machine, mover, path).flatMap((type, at): [number, Scalar][] =>
      path[at + 1] === DONE ? [] : [[path[at + 1], type]],
    );
    if (machine.question?.isChoice) this.observer.announced.add(`${mover} ${name}`);
    this.observer.tell(EVERYONE, (seat) => {
      const seen = items.filter(([item, type]) => type.is !== "card" || speller.sees(item, seat));
      const picks = seen.map(([item, type]) => this.phrase(mover, item, type, seat));
      const isWhole = seen.length === items.length;
      return {
        type: "chose",
        seat: mover,
        name,
        ...((isWhole || seat === mover) && { move }),
        ...this.words(mover, path, picks, isWhole, seat),
      };
    });
  }

  /** A cell of the mover's own board needs no owner. */
  private phrase(mover: number, item: number, type: Scalar, seat: number): string {
    const { rules, layout } = this.machine.program;
    const { zone = -1, holder, cell = -1 } = type.is === "place" ? layout.places[item - 1] : {};
    const own =
      rules.zones[zone]?.per === "player" && holder === mover ? rules.zones[zone].board?.cells[cell] : undefined;
    return own?.name ?? this.speller.phrase(item, type, seat);
  }

  private words(
    mover: number,
    [action]: Path,
    picks: string[],
    isWhole: boolean,
    seat: number,
  ): Pick<Line, "text" | "run" | "gist"> {
    const { question } = this.machine;
    const who = this.speller.names[mover - 1];
    const name = spaced(this.notation.actionName(action));
    if (action === PASS) return { text: `${who} passes` };
    if (!question?.isChoice) {
      const gist = picks.length > 0 ? picks : [isWhole ? name : " from "];
      return { text: `${who}: ${[name, picks.join(", ")].join(" ").trim()}`, gist: [who, ...gist] };
    }
    const what = series(isWhole ? picks : [...picks, "a hidden card"]) || "none";
    const isAnswer = /^(yes|no)$/.test(what);
    const text = isAnswer
      ? `${this.question(mover, action, seat)} ${who} says ${what}`.trim()
      : `${who} picks ${what} (${name})`;
    if (question.mode !== "all") return { text, gist: picks.length > 0 && !isAnswer ? [who, ...picks] : undefined };
    const say = (answers: (string | number)[]): string => `${capital(name)}: ${answers.join(", ")}`;
    return { text, run: { key: `chose ${action}`, item: `${who} ${what}`, say } };
  }

  /** What is filled into a prompt may be the mover's secret. */
  private question(mover: number, action: number, seat: number): string {
    const { prompt = [] } = this.machine.program.rules.actions[action].picks[0];
    if (seat !== mover && prompt.some((part) => typeof part !== "string")) return "";
    return this.offers.ownPrompt(mover, { path: [action], fork: this.machine.paths.fork(mover, [action]) }) ?? "";
  }
}
