import type { Settings } from "../compiler/index.ts";
import { phrase, say } from "../model/wording.ts";
import type { Answers, Request } from "../protocol/messages.ts";
import type { RoomState, SeatInfo } from "../protocol/room.ts";
import type { Game } from "../runtime/index.ts";
import { HUMAN } from "../session/index.ts";
import {
  type ArrangingRequest,
  botsFor,
  type RoomRecord,
  type RoomSetup,
  rearranged,
  settingsOf,
} from "./arranging.ts";
import type { VisitorState } from "./feed.ts";
import { Play, type Venue } from "./play.ts";
import { Presence, type Visitor } from "./presence.ts";
import { Refused } from "./refused.ts";
import { openSeats, people, plainName, plainText, type SeatedPerson, seatOf, without } from "./seating.ts";
import type { HostedGame, Services } from "./services.ts";

/** One table: the people around it, and the match on it. */
export class Room {
  readonly id: string;
  readonly #services: Services;
  readonly #presence = new Presence();
  #record: RoomRecord;
  /** The rules for the next match. One that has begun keeps its own. */
  #hosted: HostedGame;
  /** This and the current play are made when first needed, so that a server with many tables starts quickly. */
  #nextGame: Game | undefined;
  #currentPlay: Play | undefined;
  #isNewsDue = false;
  #edition = 0;

  constructor(id: string, record: RoomRecord, hosted: HostedGame, services: Services) {
    this.id = id;
    this.#record = record;
    this.#hosted = hosted;
    this.#services = services;
  }

  get record(): Readonly<RoomRecord> {
    return this.#record;
  }

  get hosted(): HostedGame {
    return this.#hosted;
  }

  get game(): Game {
    if (this.play) return this.play.session.game;
    this.#nextGame ??= this.#build(settingsOf(this.#record));
    return this.#nextGame;
  }

  get play(): Play | undefined {
    if (this.#record.status !== "waiting") this.#currentPlay ??= new Play(this.#venue());
    return this.#currentPlay;
  }

  /** Sets the bots and timers of a stored table going again. Throws if it cannot be restored. */
  wake(): void {
    if (!this.play && openSeats(this.#record.seats).length === 0) this.#seat({});
  }

  enter(visitor: Visitor): void {
    const { watchersPerTable, socketsPerToken } = this.#services.limits;
    if (!this.#seatOf(visitor) && this.#watchers() >= watchersPerTable) throw new Refused(phrase("seating.crowded"));
    this.#presence.add(visitor, socketsPerToken);
    this.#changed();
  }

  leave(visitor: Visitor): void {
    this.#presence.remove(visitor, this.#seatOf(visitor) > 0);
    this.#changed();
  }

  stateFor(visitor: Visitor): VisitorState {
    const { listed, status, match, chat } = this.#record;
    const seat = this.#seatOf(visitor);
    const seats = this.#record.seats.map((taken): SeatInfo => {
      if (taken.kind !== "person") return taken;
      const { kind, name, key, wantsRematch } = taken;
      return { kind, name, connected: this.#presence.has(key), wantsRematch };
    });
    const room = { listed, status, match, seat, seats, watchers: this.#watchers(), bots: botsFor(this.game) };
    const edition = this.#edition > 0 && { edition: this.#edition };
    return { game: this.game.info, room: { ...room, ...edition }, chat, ...this.play?.stateFor(seat) };
  }

  async answer(visitor: Visitor, request: Request): Promise<Answers> {
    switch (request.type) {
      case "sit":
      case "stand":
      case "configure":
      case "addBot":
      case "removeBot":
        this.#arrange(visitor, request);
        return {};
      case "chat":
        this.#chat(visitor, plainText(request.text), plainName(request.name));
        return {};
      case "rematch":
        this.#voteForRematch(visitor);
        return {};
      default:
        if (!this.play) throw new Refused(phrase("seating.notStarted"));
        if (request.type === "move" && request.seen && request.seen.match !== this.#record.match) {
          throw new Refused(phrase("session.matchOver"));
        }
        return this.play.answer(this.#seatOf(visitor), request);
    }
  }

  /** Takes a newer version of the game file for the next match. Throws if the table's settings do not fit it. */
  takeUp(hosted: HostedGame): void {
    this.#nextGame = this.#services.games.build(hosted.source, settingsOf(this.#record));
    this.#hosted = hosted;
    this.#services.store.updateTable(this.id, "game", hosted);
    this.#save({ title: this.#nextGame.info.name });
  }

  /** Has the pages here fetch the game's pictures and fonts again. */
  repaint(): void {
    this.#edition++;
    this.#changed();
  }

  /** Stops waiting for people who have gone, and frees the memory of a match that nobody is at. */
  sweep(): void {
    const { status, seats, usedAt } = this.#record;
    const { away, awake } = this.#services.limits;
    const hasGone = ({ key }: SeatedPerson): boolean => this.#presence.isAwayFor(key, away.waiting);
    if (status === "waiting" && people(seats).some(hasGone)) this.#save({ seats: without(seats, hasGone) });
    else if (this.#presence.isDesertedFor(awake) && Date.now() - usedAt >= awake) this.#putAway();
    else if (people(seats).some(({ wantsRematch }) => wantsRematch)) this.#rematchIfAgreed();
  }

  close(why?: string): void {
    this.#currentPlay?.session.close();
    if (why) for (const visitor of this.#presence.visitors) visitor.dismiss(why);
  }

  #putAway(): void {
    this.close();
    this.#currentPlay = this.#nextGame = undefined;
  }

  #arrange({ key }: Visitor, request: ArrangingRequest): void {
    if (!this.play)
      this.#seat(rearranged(this.#record, this.game.info, key, request, (settings) => this.#build(settings)));
    else if (request.type !== "sit") throw new Refused(phrase("seating.started"));
    else if (!seatOf(this.#record.seats, key)) throw new Refused(phrase("seating.full"));
  }

  /** Puts an arrangement in force, with a new match if it fills the table. If that cannot start, nothing changes. */
  #seat(changes: Partial<RoomSetup>): void {
    const { set, seats } = { ...this.#record, ...changes };
    const taken = seats.filter((seat) => seat.kind !== "open");
    const setup = {
      source: this.#hosted.source,
      set,
      seats: taken.map((seat) => (seat.kind === "bot" ? seat.bot : HUMAN)),
      names: taken.map(({ name }) => name),
    };
    const play = taken.length === seats.length ? new Play(this.#venue(), setup) : undefined;
    this.#putAway();
    this.#currentPlay = play;
    const status = play ? statusOf(play) : "waiting";
    this.#save({ ...changes, status, match: this.#record.match + (play ? 1 : 0) });
  }

  #chat(visitor: Visitor, text: string, alias: string): void {
    if (!text) throw new Refused(phrase("seating.nothingToSay"));
    const seat = this.#seatOf(visitor);
    const own = people(this.#record.seats).find(({ key }) => key === visitor.key)?.name;
    // The mark keeps a watcher from passing as a player.
    const name =
      own ?? (alias ? say(this.game.info, "seating.watching", { who: alias }) : say(this.game.info, "seating.watcher"));
    this.#save({ chat: [...this.#record.chat, { seat, name, text }].slice(-this.#services.limits.chatLines) });
  }

  #voteForRematch({ key }: Visitor): void {
    const { seats } = this.#record;
    if (!this.play) throw new Refused(phrase("seating.notStarted"));
    if (people(seats).length > 0 && !seatOf(seats, key)) throw new Refused(phrase("seating.playersOnly"));
    if (!this.#hasEnded() && !this.game.info.free) throw new Refused(phrase("session.notOver"));
    const voted = seats.map((seat) =>
      seat.kind === "person" && seat.key === key ? { ...seat, wantsRematch: true } : seat,
    );
    this.#save({ seats: voted });
    this.#rematchIfAgreed();
  }

  /** After the end, those who have gone lose their seats. A free table is cleared only if all agree. */
  #rematchIfAgreed(): void {
    const { away } = this.#services.limits;
    const hasGone = ({ key }: SeatedPerson): boolean => this.#hasEnded() && this.#presence.isAwayFor(key, away.rematch);
    const seats = without(this.#record.seats, hasGone);
    if (!people(seats).every(({ wantsRematch }) => wantsRematch)) return;
    this.#seat({ seats: seats.map((seat) => (seat.kind === "person" ? { ...seat, wantsRematch: false } : seat)) });
  }

  #hasEnded(): boolean {
    return this.#record.status === "over" || this.play?.session.trouble !== undefined;
  }

  #seatOf({ key }: Visitor): number {
    return seatOf(this.#record.seats, key);
  }

  #watchers(): number {
    return [...this.#presence.visitors].filter((visitor) => !this.#seatOf(visitor)).length;
  }

  #build(settings: Settings): Game {
    return this.#services.games.build(this.#hosted.source, settings);
  }

  #venue(): Venue {
    return {
      id: this.id,
      services: this.#services,
      lag: (seat) => {
        const taken = this.#record.seats[seat - 1];
        return taken.kind === "person" ? this.#presence.lag(taken.key) : undefined;
      },
      changed: () => {
        const status = this.play ? statusOf(this.play) : "waiting";
        this.#record.usedAt = Date.now();
        if (status === this.#record.status) this.#changed();
        else this.#save({ status });
      },
    };
  }

  #save(changes: Partial<RoomRecord>): void {
    this.#record = { ...this.#record, ...changes, usedAt: Date.now() };
    this.#services.store.updateTable(this.id, "room", this.#record);
    this.#changed();
  }

  #changed(): void {
    if (this.#isNewsDue) return;
    this.#isNewsDue = true;
    this.#services.store.whenStored(() => {
      this.#isNewsDue = false;
      for (const visitor of this.#presence.visitors) visitor.refresh();
    });
  }
}

function statusOf(play: Play): RoomState["status"] {
  return play.isOver ? "over" : "playing";
}
