import { isDeepStrictEqual } from "node:util";
import type { Pointer } from "../../model/table.ts";
import { phrase } from "../../model/wording.ts";
import { type Answers, CLOSE, type Request } from "../../protocol/messages.ts";
import type { Game } from "../../runtime/index.ts";
import { think } from "../../session/index.ts";
import { Refused, refusalFor } from "../refused.ts";
import { type Arrival, LOST, type Outbound, type Outlet } from "../routing/line.ts";
import type { HostedGame, Services } from "../services.ts";
import type { Lease, StoredTable } from "../store/tables.ts";
import type { Author, Entry } from "../store/writer.ts";
import type { VisitorState } from "./feed.ts";
import { Gathering } from "./gathering.ts";
import { Guard } from "./guard.ts";
import { roomStateFor, watchersAt } from "./outlook.ts";
import { publicPointer } from "./pointers.ts";
import { summaryOf } from "./record.ts";
import { carryOut, REPEATABLE } from "./requests.ts";
import { people } from "./seating.ts";
import { settleSeats } from "./seats.ts";
import { Visit, type Visited } from "./visit.ts";

/** One table in memory. It lets visitors in, and tells them of each change once that is stored. */
export class Room implements Author, Visited {
  readonly lease: Lease;
  readonly table: Gathering;
  readonly #services: Services;
  readonly #guard: Guard;
  readonly #onClose: (isSlow: boolean) => void;
  #isNewsDue = false;
  #edition = 0;

  /** `onClose` is told when it leaves memory, and whether that is because it held up the others. */
  constructor(lease: Lease, stored: StoredTable, services: Services, onClose: (isSlow: boolean) => void) {
    this.lease = lease;
    this.#services = services;
    this.#onClose = onClose;
    this.#guard = new Guard(services.clock, services.limits.slice, () => this.close(LOST, true));
    this.table = new Gathering(stored, services, this.#guard.clock, () => this.post(true));
  }

  get game(): Game {
    return this.table.game;
  }

  get isClosed(): boolean {
    return this.#guard.isClosed;
  }

  /** Replays the match in slices, and takes up the `latest` version of its file. Rejects if it cannot be restored. */
  async wake(lines: readonly string[], latest: HostedGame | undefined): Promise<void> {
    const { table } = this;
    if (latest && table.record.status === "waiting") this.takeUp(latest);
    if (this.isClosed) return;
    await new Promise<void>((done, failed) => {
      think({ clock: this.#guard.clock, thought: table.waking(lines), done, failed });
    });
    if (latest && table.play && !isDeepStrictEqual(table.play.session.source, latest.source)) this.takeUp(latest);
  }

  /** Throws `Refused` if there is no room for the visitor. */
  enter(arrival: Arrival, outlet: Outlet): Visit {
    const { table } = this;
    const { watchersPerTable, socketsPerToken, reprieve } = this.#services.limits;
    const seat = table.seatOf(arrival.key);
    if (!seat && watchersAt(table) >= watchersPerTable) throw new Refused(phrase("seating.crowded"));
    const visit = new Visit(arrival, outlet, this, this.#services);
    table.presence.add(visit, socketsPerToken);
    if (table.record.host === undefined && (seat || !table.play)) table.save({ host: arrival.key });
    const spent = Math.min(Date.now() - table.journal.movedAt, 1000 * (table.record.rules?.clock ?? 0) - reprieve);
    if (table.presence.visits.size === 1) table.play?.turnClock.restart(Math.max(0, spent));
    this.post(true);
    return visit;
  }

  leave(visit: Visit): void {
    const { table } = this;
    if (this.isClosed) return;
    this.point(visit, {});
    table.presence.remove(visit, table.seatOf(visit.key) > 0 || visit.key === table.record.host);
    if (table.presence.visits.size === 0) table.play?.turnClock.restart();
    this.post(true);
  }

  async answer(visit: Visit, request: Request & { id: string }): Promise<Answers> {
    if (this.isClosed) return {};
    const obey = (): Promise<Answers> => this.#guard.run(() => carryOut(this.table, visit, request));
    return REPEATABLE.includes(request.type) ? obey() : this.table.journal.once(visit.key, request.id, obey);
  }

  /** A pointer tells of nothing that is stored, so it is passed on at once. */
  point({ key }: Visit, pointer: Pointer): void {
    const { presence, play } = this.table;
    const seat = this.table.seatOf(key);
    if (!seat || !play?.session.game.info.free) return;
    const json = JSON.stringify({ type: "pointer", seat, ...publicPointer(this.game.rules, pointer) });
    for (const other of presence.visits) if (other.wantsPointers && other.key !== key) other.tell({ json });
  }

  post(isNews: boolean): void {
    this.#isNewsDue ||= isNews;
    if (!this.isClosed) this.#services.writer.add(this);
  }

  entry(): Entry | undefined {
    const { table } = this;
    const isNews = this.#isNewsDue;
    this.#isNewsDue = false;
    const drain = (visit: Visit): Outbound[] =>
      this.#attempt(
        () => visit.drain(isNews ? this.#stateFor(visit) : undefined),
        (refusal) => [noTable(refusal)],
      );
    const post = Array.from(table.presence.visits, (visit) => ({ visit, outbound: this.isClosed ? [] : drain(visit) }));
    if (this.isClosed) return undefined;
    const change = table.journal.take(() => summaryOf(table.record, table.play?.awaited));
    return {
      change: change && Object.assign(change, this.lease),
      stored: (isHeld) => {
        if (!isHeld) this.close(LOST);
        for (const { visit, outbound } of this.isClosed ? [] : post) for (const one of outbound) visit.tell(one);
      },
    };
  }

  /** Takes up a version of the game file. A table whose settings do not fit it keeps the old one. */
  takeUp(hosted: HostedGame): void {
    const { table } = this;
    const session = table.play?.session;
    if (!isDeepStrictEqual(table.hosted, hosted)) this.#attempt(() => table.takeUp(hosted), this.#services.report);
    if (!session || !this.#services.isWatching) return;
    this.#attempt(
      () => session.reload(hosted.source),
      ({ message }) => session.announce(`The old rules stay. ${message}`),
    );
  }

  /** Has the pages here fetch the game's pictures and fonts again. */
  repaint(): void {
    this.#edition++;
    this.post(true);
  }

  /** Stops waiting for people who have gone. Gives whether the table has lain idle for long enough to leave memory. */
  sweep(): boolean {
    const { presence, record } = this.table;
    const { awake } = this.#services.limits;
    this.#attempt(
      () => settleSeats(this.table),
      () => {},
    );
    const isAwayNews = record.keepsSeat || people(record.seats).some(({ key }) => !presence.has(key));
    if (isAwayNews && presence.visits.size > 0) this.post(true);
    return presence.isDesertedFor(awake) && Date.now() - record.usedAt >= awake;
  }

  /** What has not been stored yet is dropped. Nobody has been told of it, so it will be asked for again. */
  close(farewell: Outbound, isSlow = false): void {
    if (this.isClosed) return;
    this.#guard.close();
    this.table.play?.session.close();
    this.#onClose(isSlow);
    for (const visit of this.table.presence.visits) visit.tell(farewell);
  }

  #stateFor({ key }: Visit): VisitorState {
    const { table } = this;
    const room = roomStateFor(table, key, this.#edition);
    return { game: table.game.info, room, chat: table.record.chat, ...table.play?.stateFor(room.seat) };
  }

  /** One table's trouble is no other's. */
  #attempt<Answer, Otherwise>(work: () => Answer, otherwise: (refusal: Refused) => Otherwise): Answer | Otherwise {
    try {
      return this.#guard.run(work);
    } catch (error) {
      return otherwise(refusalFor(error, this.#services.report));
    }
  }
}

export function noTable({ message }: Pick<Error, "message">): Outbound {
  return { code: CLOSE.noTable, reason: message };
}
