import { nodeHost } from "../host/system.ts";
import type { Refusal } from "../model/table.ts";
import { phrase, say } from "../model/wording.ts";
import type { Answers, Request } from "../protocol/messages.ts";
import type { Match } from "../runtime/index.ts";
import { Session, type SessionOptions, type SessionSetup } from "../session/index.ts";
import type { VisitorState } from "./feed.ts";
import { Refused } from "./refused.ts";
import type { Services } from "./services.ts";

export type PlayRequest = Extract<Request, { type: "move" | "proceed" | "offer" | "moves" | "history" | "hint" }>;

/** What a match needs of the table that it is played at. */
export interface Venue {
  id: string;
  services: Services;
  /** The seat's slowest round trip, or nothing if its player is away. */
  lag(seat: number): number | undefined;
  changed(): void;
}

/** One match on the server: a session that keeps its save in the store, and allows for its players' lines. */
export class Play {
  readonly session: Session;
  readonly #venue: Venue;
  /** The open decision, and how many moves had been made when it opened. */
  #question: { match?: Match; id: number; since: number } = { id: -1, since: 0 };
  /** By seat, how many moves had been made after its last. */
  readonly #lastMoves = new Map<number, number>();

  /** Without a set-up, goes on with the stored match. Throws what `Session` does. */
  constructor(venue: Venue, setup?: SessionSetup) {
    const options = sessionOptions(venue);
    this.#venue = venue;
    this.session = setup
      ? Session.start(setup, options)
      : Session.restore(venue.services.store.save(venue.id), options);
    this.#noteQuestion();
    this.session.subscribe(() => {
      this.#noteQuestion();
      venue.changed();
    });
  }

  get isOver(): boolean {
    return this.session.match.result() !== undefined;
  }

  stateFor(seat: number): Pick<VisitorState, "state" | "era"> {
    return { state: this.session.table(seat ? [seat] : []).state(seat), era: this.session.match };
  }

  /** Seat 0 is a watcher. */
  async answer(seat: number, request: PlayRequest): Promise<Answers> {
    const table = this.session.table(seat ? [seat] : []);
    if (request.type === "history") return { history: await table.history(seat, request.moves) };
    if (!seat) throw new Refused(phrase("seating.noSeat"));
    switch (request.type) {
      case "offer":
        return { offer: await table.offer(seat, request.words) };
      case "moves":
        return { moves: await table.legalMoves(seat) };
      case "hint":
        return { hint: await table.hint?.(seat) };
      case "proceed":
        if (request.decision === this.#question.id) this.#proceed(seat);
        return {};
      case "move": {
        const refusal = this.#objection(seat, request.seen?.moves) ?? (await this.#move(seat, request));
        if (refusal) throw new Refused(refusal);
        return {};
      }
    }
  }

  #noteQuestion(): void {
    const { match, moves } = this.session;
    const id = match.decision(0)?.id ?? -1;
    // New rules bring a new match, which numbers its decisions afresh.
    if (id !== this.#question.id || match !== this.#question.match) this.#question = { match, id, since: moves };
  }

  /** A move made in ignorance of others' moves stands if it answers the same question, as simultaneous ones do. */
  #objection(seat: number, seen = Number.POSITIVE_INFINITY): Refusal {
    const { match, game } = this.session;
    if (this.session.moves >= this.#venue.services.limits.movesPerMatch) return say(game.info, "session.tooLong");
    if (game.info.free || !match.waiting().includes(seat)) return undefined;
    const asked = match.decision(0)?.mode === "all" ? (this.#lastMoves.get(seat) ?? 0) : this.#question.since;
    return seen < asked ? say(game.info, "session.movedOn") : undefined;
  }

  #move(seat: number, { move, reaction }: Extract<Request, { type: "move" }>): Promise<Refusal> {
    const before = this.session.moves;
    const refusal = this.session.table([seat]).play(seat, move, reaction);
    if (this.session.moves > before) this.#lastMoves.set(seat, this.session.moves);
    return refusal;
  }

  /** Nobody is kept waiting for those who are away. */
  #proceed(seat: number): void {
    const away = this.session.people.filter((other) => this.#venue.lag(other) === undefined);
    this.session.table([seat, ...away]).proceed();
  }
}

function sessionOptions({ id, services: { store, games, clock, limits }, lag }: Venue): SessionOptions {
  return {
    ...nodeHost,
    clock,
    build: games.build,
    store: {
      begin(lines) {
        store.clearSave(id);
        for (const line of lines) store.appendToSave(id, line);
      },
      append: (line) => store.appendToSave(id, line),
    },
    pauses: true,
    pauseTimeLimit: limits.pause,
    botDelay: limits.botDelay,
    botTimeLimit: limits.botThought,
    grace: (seat) => Math.min((lag(seat) ?? 0) + limits.lag.slack, limits.lag.most),
    // Taking a move back would let a player draw, look and think again.
    undo: false,
  };
}
