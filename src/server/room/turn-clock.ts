import type { Clock, Session } from "../../session/index.ts";

interface Turn {
  /** Tells this turn from the seat's next. */
  mark: string;
  endsAt: number;
  cancel(): void;
  /** The bot is thinking, and once it has been announced, goes on to the end of the turn. */
  isTaken?: boolean;
  isAnnounced?: boolean;
}

interface ClockTerms {
  session: Session;
  clock: Clock;
  /** The milliseconds that a turn may take. It is 0 without a limit, and while nobody is at the table. */
  limit(): number;
  ranOut(seat: number): void;
}

/** Gives each person only so long for a turn, after which the game's default bot plays the rest of it. */
export class TurnClock {
  readonly #terms: ClockTerms;
  readonly #turns = new Map<number, Turn>();

  constructor(terms: ClockTerms) {
    this.#terms = terms;
  }

  /** The milliseconds that are left to the seat, if its time is running. */
  left(seat: number): number | null {
    const turn = this.#turns.get(seat);
    return turn ? Math.max(0, Math.round(turn.endsAt - this.#terms.clock.now())) : null;
  }

  /** Starts every turn anew, as if so many milliseconds of it had passed. */
  restart(spent = 0): void {
    for (const { cancel } of this.#turns.values()) cancel();
    this.#turns.clear();
    this.follow(spent);
  }

  /** Call this after every change. */
  follow(spent = 0): void {
    const { session, clock } = this.#terms;
    const limit = this.#terms.limit();
    if (limit === 0 && this.#turns.size === 0) return;
    const awaited = limit === 0 ? [] : awaitedPeople(session);
    for (const [seat, turn] of this.#turns) {
      if (awaited.includes(seat) && turn.mark === markOf(session, seat)) continue;
      turn.cancel();
      this.#turns.delete(seat);
    }
    for (const seat of awaited) {
      const turn = this.#turns.get(seat) ?? {
        mark: markOf(session, seat),
        endsAt: clock.now() + limit - spent,
        cancel() {},
      };
      this.#turns.set(seat, turn);
      turn.cancel();
      if (!turn.isTaken) turn.cancel = clock.after(turn.endsAt - clock.now(), () => void this.#play(seat, turn));
    }
  }

  async #play(seat: number, turn: Turn): Promise<void> {
    const { session, clock, ranOut } = this.#terms;
    const { moves } = session;
    const table = session.table([seat]);
    if (session.match.decision(0)?.mode === "pause") return table.proceed();
    turn.isTaken = true;
    const move = await session.advice(seat);
    // The move is made in a task of the table's own, as every change is.
    turn.cancel = clock.after(0, () => {
      turn.isTaken = false;
      if (this.#turns.get(seat) !== turn) return;
      if (session.moves !== moves) return this.follow();
      if (!turn.isAnnounced) ranOut(seat);
      turn.isAnnounced = true;
      if (move !== undefined) void table.play(seat, move);
    });
  }
}

/** A race has a clock of its own, and nobody takes turns at a free table. */
function awaitedPeople(session: Session): number[] {
  const { decision } = session.game.info.free ? { decision: undefined } : session.position(0);
  return decision?.within === undefined ? session.people.filter((seat) => decision?.seats.includes(seat)) : [];
}

/** A turn lasts while its seat alone is asked, and nobody else moves. In a game without turns, each question is one. */
function markOf({ match }: Session, seat: number): string {
  const { turn } = match.view(0);
  const { id, mode } = match.decision(seat) ?? {};
  if (turn === 0 || mode !== "one") return `question ${id}`;
  return `turn ${turn} ${match.history.findLastIndex((entry) => entry.seat !== seat)}`;
}
