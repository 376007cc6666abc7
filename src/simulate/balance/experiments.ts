// What a card that is chosen is worth. A seat that likes it is forbidden it, and one that does not is made to take it.
import type { Restriction, Weights } from "../../bots/index.ts";
import { type Gap, meanOf, sum } from "../statistics.ts";
import type { Bench } from "./bench.ts";
import type { SeatRecord } from "./observe.ts";
import type { Play } from "./trial.ts";

/** A play, and what the seat won in it when it was free. */
interface Control extends Play {
  win: number;
  copies: number;
}

/** Games of the bench, played again with one seat under a restriction. Those that it would not change are left out. */
export class Experiment {
  /** What the seat won in the first so many of the controls. */
  private readonly wins: number[] = [];
  private readonly controls: Control[];
  /** The share of all games that a ban changes. Being made to take a card is judged by the games in which it can be. */
  private readonly reach: number;

  constructor(
    private readonly bench: Bench,
    readonly restriction: Restriction,
    private readonly adapted?: Weights,
  ) {
    const { kind, copies } = restriction;
    const isChanged = ({ taken, offered }: SeatRecord): boolean =>
      copies === 0 ? taken.has(kind) : offered.has(kind) && (taken.get(kind) ?? 0) < copies;
    this.controls = bench.games.flatMap(({ seats }, index) =>
      seats.flatMap((record, at) =>
        isChanged(record) ? { index, seat: at + 1, win: bench.winOf(record), copies: record.taken.get(kind) ?? 0 } : [],
      ),
    );
    this.reach = copies === 0 ? this.controls.length / (bench.games.length * bench.games[0].seats.length) : 1;
  }

  get games(): number {
    return this.wins.length;
  }

  get isExhausted(): boolean {
    return this.wins.length === this.controls.length;
  }

  /**
   * What a seat with the card wins more than one without it. As far as the two games of a pair go alike, their luck is
   * taken out (a control variate).
   */
  get effect(): Gap {
    const { wins, controls, reach } = this;
    if (wins.length < 2) return { size: 0, error: reach / 2 };
    const paired = controls.slice(0, wins.length).map(({ win }) => win);
    const [free, freeHere, bound] = [
      meanOf(
        controls.map(({ win }) => win),
        true,
      ),
      meanOf(paired),
      meanOf(wins),
    ];
    const spread = sum(paired.map((win) => (win - freeHere.size) ** 2));
    const together = sum(paired.map((win, at) => (win - freeHere.size) * (wins[at] - bound.size)));
    const slope = spread > 0 ? together / spread : 0;
    const adjusted = meanOf(
      wins.map((win, at) => win - slope * (paired[at] - free.size)),
      true,
    );
    const loss = reach * (free.size - adjusted.size);
    const error = reach * Math.hypot(adjusted.error, (1 - slope) * free.error);
    return { size: this.restriction.copies === 0 ? loss : -loss, error };
  }

  /** A game that shows the card at work: the seat won it with the most copies, and if possible lost it without them. */
  get example(): Play | undefined {
    const won = this.controls.filter(({ win }) => win === 1);
    const decided = this.controls.filter(({ win }, at) => win === 1 && this.wins[at] === 0);
    const shown = this.restriction.copies > 0 ? this.controls : decided.length > 0 ? decided : won;
    return shown.reduce<Control | undefined>(
      (best, one) => (best && best.copies >= one.copies ? best : one),
      undefined,
    );
  }

  async playMore(what: string, games: number): Promise<void> {
    const { bench, restriction, wins } = this;
    const plays = this.controls.slice(wins.length, wins.length + games).map(({ index, seat }) => ({ index, seat }));
    for (const score of await bench.try(what, { plays, restriction }, this.adapted)) wins.push(bench.winOf(score));
  }
}
