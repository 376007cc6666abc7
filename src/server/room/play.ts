import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Sliced } from "../../bots/slices.ts";
import type { GameSource, Settings } from "../../compiler/index.ts";
import { nodeHost } from "../../host/system.ts";
import type { Refusal } from "../../model/table.ts";
import { phrase, say } from "../../model/wording.ts";
import type { Answers, RequestOf } from "../../protocol/messages.ts";
import type { Match } from "../../runtime/index.ts";
import { type Clock, HUMAN, Session, type SessionOptions, type SessionSetup } from "../../session/index.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import type { Feed, VisitorState } from "./feed.ts";
import type { Journal } from "./journal.ts";
import type { Seats } from "./seating.ts";
import { TurnClock } from "./turn-clock.ts";

export type PlayRequest = RequestOf<"move" | "proceed" | "offer" | "moves" | "history" | "hint">;

/** What a match needs of the table that it is played at. */
export interface Venue {
  services: Services;
  journal: Journal;
  clock: Clock;
  /** The seat's slowest round trip, or nothing if its player is away. */
  lag(seat: number): number | undefined;
  /** The milliseconds that a turn may take now, or 0. */
  turnLimit(): number;
  ranOut(seat: number): void;
  changed(): void;
}

/** The time that a person took over the move that is being stored. */
interface Stopwatch {
  thought?: number;
}

/** One match on the server: a session that keeps its save in the store, and allows for its players' lines. */
export class Play {
  readonly session: Session;
  readonly turnClock: TurnClock;
  readonly #venue: Venue;
  readonly #stopwatch: Stopwatch;
  /** The open decision, how many moves had been made when it opened, and when that was. */
  #question: { match?: Match; id: number; since: number; at: number } = { id: -1, since: 0, at: 0 };
  /** By seat, how many moves had been made after its last, and when it was made. */
  readonly #lastMoves = new Map<number, { moves: number; at: number }>();

  /** Throws what `Session` does. */
  static start(venue: Venue, match: number, game: { source: GameSource; set: Settings["set"] }, seats: Seats): Play {
    const stopwatch = {};
    const session = Session.start({ ...game, ...lineUp(seats) }, optionsOf(venue, match, stopwatch));
    return new Play(venue, session, stopwatch, Date.now());
  }

  static *restoring(venue: Venue, match: number, lines: readonly string[], seats: Seats): Sliced<Play> {
    const stopwatch = {};
    const session = yield* Session.restoring(lines, { ...optionsOf(venue, match, stopwatch), ...lineUp(seats) });
    return new Play(venue, session, stopwatch, venue.journal.movedAt);
  }

  private constructor(venue: Venue, session: Session, stopwatch: Stopwatch, askedAt: number) {
    this.session = session;
    this.turnClock = new TurnClock({ session, clock: venue.clock, limit: venue.turnLimit, ranOut: venue.ranOut });
    this.#venue = venue;
    this.#stopwatch = stopwatch;
    this.#noteQuestion(askedAt);
    session.match.stow(deflated);
    session.subscribe(() => {
      session.match.stow(deflated);
      this.#noteQuestion(Date.now());
      this.turnClock.follow();
      venue.changed();
    });
  }

  /** The seats that must move. */
  get awaited(): number[] {
    return this.session.result || this.session.game.info.free ? [] : this.session.match.waiting();
  }

  reseat(seats: Seats): void {
    const { seats: specs, names } = lineUp(seats);
    this.session.reseat(specs, names);
  }

  stateFor(seat: number): Pick<VisitorState, "position" | "log" | "era"> {
    const { session } = this;
    return { position: session.position(seat), log: session.log(seat), era: session.match };
  }

  /** Seat 0 is a watcher. */
  async answer(seat: number, request: PlayRequest, feed: Feed): Promise<Answers> {
    if (request.type === "history") {
      const { view, log } = this.session.past(seat, request.moves);
      return { history: { view, ...feed.pageOf(log) } };
    }
    if (!seat) throw new Refused(phrase("seating.noSeat"));
    const table = this.session.table([seat]);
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

  #noteQuestion(at: number): void {
    const { match, moves } = this.session;
    const id = match.decision(0)?.id ?? -1;
    // An undo or new rules bring a new match, which numbers its decisions afresh.
    if (match !== this.#question.match) this.#lastMoves.clear();
    if (id !== this.#question.id || match !== this.#question.match) this.#question = { match, id, since: moves, at };
  }

  /** A move made in ignorance of others' moves stands if it answers the same question, as simultaneous ones do. */
  #objection(seat: number, seen: number | undefined): Refusal {
    const { match, game, moves, result } = this.session;
    if (moves >= this.#venue.services.limits.movesPerMatch) return say(game.info, "session.tooLong");
    if (result) return say(game.info, "refusal.gameOver");
    if (seen === undefined || !match.waiting().includes(seat)) return undefined;
    const asked = match.decision(0)?.mode === "all" ? this.#lastMoves.get(seat)?.moves : this.#question.since;
    // More moves than there are were seen before an undo.
    const isLate = seen > moves || (!game.info.free && seen < (asked ?? 0));
    return isLate ? say(game.info, "session.movedOn") : undefined;
  }

  #move(seat: number, { move, reaction, seen }: RequestOf<"move">): Promise<Refusal> {
    const { session } = this;
    const [before, now] = [session.moves, Date.now()];
    this.#stopwatch.thought = now - Math.max(this.#question.at, this.#lastMoves.get(seat)?.at ?? 0);
    const refusal = session.table([seat]).play(seat, move, reaction, seen?.moves);
    this.#stopwatch.thought = undefined;
    if (session.moves > before) this.#lastMoves.set(seat, { moves: session.moves, at: now });
    return refusal;
  }

  /** Nobody is kept waiting for those who are away. */
  #proceed(seat: number): void {
    const away = this.session.people.filter((other) => this.#venue.lag(other) === undefined);
    this.session.table([seat, ...away]).proceed();
  }
}

/** The bytes are kept as text, since a buffer from zlib holds on to far more than it shows. */
function deflated(text: string): () => string {
  const bytes = deflateRawSync(text, { level: 3 }).toString("latin1");
  return () => inflateRawSync(Buffer.from(bytes, "latin1")).toString();
}

/** A seat that is open in a match waits for a person. */
function lineUp(seats: Seats): Pick<Required<SessionSetup>, "seats" | "names"> {
  return {
    seats: seats.map((seat) => (seat.kind === "bot" ? seat.bot : HUMAN)),
    names: seats.map(({ name = "" }) => name),
  };
}

function optionsOf({ services, journal, clock, lag }: Venue, match: number, stopwatch: Stopwatch): SessionOptions {
  const { games, limits } = services;
  return {
    ...nodeHost,
    clock,
    build: games.build,
    store: journal.saveOf(match, () => stopwatch.thought),
    pauses: true,
    pauseTimeLimit: limits.pause,
    botDelay: limits.botDelay,
    botTimeLimit: limits.botThought,
    grace: (seat) => Math.min((lag(seat) ?? 0) + limits.lag.slack, limits.lag.most),
  };
}
