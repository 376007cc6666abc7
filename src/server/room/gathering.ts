import type { Sliced } from "../../bots/slices.ts";
import type { Settings } from "../../compiler/index.ts";
import { phrase, say, spellFor, type Term } from "../../model/wording.ts";
import type { ChatLine } from "../../protocol/room.ts";
import type { Game } from "../../runtime/index.ts";
import type { Clock } from "../../session/index.ts";
import type { MatchNotes } from "../../simulate/playtests/notes.ts";
import { Refused } from "../refused.ts";
import type { HostedGame, Services } from "../services.ts";
import type { StoredTable } from "../store/tables.ts";
import { Journal } from "./journal.ts";
import { Play, type Venue } from "./play.ts";
import { Presence } from "./presence.ts";
import { type RoomRecord, settingsOf } from "./record.ts";
import { openSeats, type SeatedPerson, seatOf } from "./seating.ts";

/** A motion that is open, with the seats that have agreed to it. */
export interface OpenPoll {
  motion: "undo" | "end";
  by: number;
  agreed: number[];
}

/** The state of one table: its record, the people around it, and the match on it. Every change is noted for the store. */
export class Gathering {
  readonly services: Services;
  readonly journal: Journal;
  readonly presence: Presence;
  /** Tells the visitors of a change, once it is stored. */
  readonly changed: () => void;
  poll: OpenPoll | undefined;
  readonly #clock: Clock;
  #record: RoomRecord;
  /** The rules for the next match. One that has begun keeps its own. */
  #hosted: HostedGame;
  #nextGame: Game | undefined;
  #play: Play | undefined;

  constructor(stored: StoredTable, services: Services, clock: Clock, changed: () => void) {
    this.services = services;
    this.journal = new Journal(stored);
    this.changed = changed;
    this.#clock = clock;
    this.#record = { ...JSON.parse(stored.room), usedAt: stored.usedAt };
    // People may have been at any table until its server stopped, but few stay long at a game that is over.
    this.presence = new Presence(this.#record.status === "over" ? stored.usedAt : Date.now());
    this.#hosted = JSON.parse(stored.game);
  }

  /** Sets the stored match going again, or starts one if the table is full. Throws if it cannot. */
  *waking(lines: readonly string[]): Sliced {
    const { status, match, seats, notes } = this.#record;
    if (status !== "waiting") this.#play = yield* Play.restoring(this.#venue(), match, lines, seats);
    else if (openSeats(seats).length === 0) this.arrange({});
    else this.#nextGame = this.build(settingsOf(this.#record));
    if (notes?.isAbandoned) this.#play?.session.abandon();
  }

  get record(): Readonly<RoomRecord> {
    return this.#record;
  }

  get hosted(): HostedGame {
    return this.#hosted;
  }

  get play(): Play | undefined {
    return this.#play;
  }

  /** For a request that needs a match. */
  get started(): Play {
    if (!this.#play) throw new Refused(phrase("seating.notStarted"));
    return this.#play;
  }

  get game(): Game {
    if (this.#play) return this.#play.session.game;
    this.#nextGame ??= this.build(settingsOf(this.#record));
    return this.#nextGame;
  }

  /** It is over, or a fault in the rules has stopped it. */
  get hasEnded(): boolean {
    return this.#record.status === "over" || this.#play?.session.trouble !== undefined;
  }

  seatOf(key: string): number {
    return seatOf(this.#record.seats, key);
  }

  nameAt(seat: number): Term {
    return { typed: this.#record.seats[seat - 1]?.name ?? "" };
  }

  readonly isGone = ({ key }: Pick<SeatedPerson, "key">): boolean => {
    const { away } = this.services.limits;
    const { status } = this.#record;
    const isAway = this.presence.isAwayFor(key, status === "waiting" ? away.waiting : away.started);
    return isAway && (status !== "playing" || this.presence.isAttendedFor(away.started));
  };

  build(settings: Settings): Game {
    return this.services.games.build(this.#hosted.source, settings);
  }

  /** Takes a newer version of the game file for the next match. Throws if the table's settings do not fit it. */
  takeUp(hosted: HostedGame): void {
    this.#nextGame = this.services.games.build(hosted.source, settingsOf(this.#record));
    this.#hosted = hosted;
    this.journal.noteGame(hosted);
    this.save({ title: this.#nextGame.info.name });
  }

  /** Puts an arrangement in force, with a new match if it fills the table. If that cannot start, nothing changes. */
  arrange(changes: Partial<RoomRecord>): void {
    const { set, seats, match, notes } = { ...this.#record, ...changes };
    const isFull = openSeats(seats).length === 0;
    const play = isFull ? Play.start(this.#venue(), match + 1, { source: this.#hosted.source, set }, seats) : undefined;
    if (this.#record.status === "playing") this.journal.keep(match, { ...notes, isAbandoned: true });
    this.#play?.session.close();
    [this.#play, this.#nextGame, this.poll] = [play, undefined, undefined];
    this.save({ ...changes, status: "waiting", match: match + Number(isFull), notes: undefined });
    play?.turnClock.follow();
    if (play) this.#follow();
  }

  save(changes: Partial<RoomRecord>): void {
    this.#record = { ...this.#record, ...changes, usedAt: Date.now() };
    this.journal.noteRecord(this.#record);
    this.changed();
  }

  /** Adds to what the designer will be told of this match. */
  note(changes: MatchNotes): void {
    const notes = { ...this.#record.notes, ...changes };
    this.save({ notes });
    if (this.#record.status === "over" || notes.remarks) this.journal.keep(this.#record.match, notes);
  }

  say(line: ChatLine): void {
    this.save({ chat: [...this.#record.chat, line].slice(-this.services.limits.chatLines) });
  }

  /** Says it in the chat, as the table itself. */
  announce(notice: Term): void {
    const { info } = this.game;
    this.say({ seat: 0, name: say(info, "table.table"), text: spellFor(info, notice), isNotice: true });
  }

  #venue(): Venue {
    return {
      services: this.services,
      journal: this.journal,
      clock: this.#clock,
      lag: (seat) => {
        const taken = this.#record.seats[seat - 1];
        return taken.kind === "person" ? this.presence.lag(taken.key) : undefined;
      },
      turnLimit: () => (this.presence.visits.size > 0 ? 1000 * (this.#record.rules?.clock ?? 0) : 0),
      ranOut: (seat) => this.announce(phrase("seating.timeUp", { who: this.nameAt(seat) })),
      changed: () => this.#follow(),
    };
  }

  /** Keeps the record in step with the match. */
  #follow(): void {
    const status = this.#play?.session.result ? "over" : "playing";
    this.#record.usedAt = Date.now();
    this.changed();
    if (status === this.#record.status) return;
    this.poll = undefined;
    this.save({ status });
    if (status === "over") this.note({});
  }
}
