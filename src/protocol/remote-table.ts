import type { Offer } from "../model/decision.ts";
import type { GameInfo } from "../model/game-info.ts";
import type { Pointer, Refusal, SeatState, Table } from "../model/table.ts";
import { say } from "../model/wording.ts";
import { Channel, type ChannelStatus, type Socket } from "./channel.ts";
import type { Feature, Request, SnapshotMessage, UpdateMessage } from "./messages.ts";
import { patched } from "./patch.ts";
import type { ChatLine, HouseRules, RoomState, TableSettings } from "./room.ts";

/**
 * A table on a server. It connects at once, as a watcher unless the token already has a seat.
 * `room` and `game` arrive with the first snapshot, and `state` may be called once `started` has been true.
 */
export class RemoteTable implements Table {
  readonly #channel: Channel;
  readonly #listeners = new Set<() => void>();
  readonly #pointerListeners = new Set<(seat: number, pointer: Pointer) => void>();
  #unsent: readonly string[] = [];
  #known: SnapshotMessage | undefined;
  #current: SeatState | undefined;

  /** `token` comes from `makeToken`. Keep it, to get the same seat back after a reload. */
  constructor(dial: () => Socket, token: string, wants: Feature[] = ["patches"]) {
    this.#channel = new Channel({
      token,
      wants,
      dial,
      onPointer: (seat, pointer) => {
        for (const listener of this.#pointerListeners) listener(seat, pointer);
      },
      onState: (message) => this.#learn(message),
      game: () => this.#known?.game,
      onStatus: () => this.#changed(),
    });
  }

  get status(): ChannelStatus {
    return this.#channel.status;
  }

  /** Why the connection is down, if the server said. */
  get problem(): string | undefined {
    return this.#channel.problem;
  }

  get room(): RoomState | undefined {
    return this.#known?.room;
  }

  get game(): GameInfo | undefined {
    return this.#known?.game;
  }

  get chat(): readonly ChatLine[] {
    return this.#known?.chat ?? [];
  }

  /** Lines of chat that the server has yet to take. */
  get unsent(): readonly string[] {
    return this.#unsent;
  }

  get started(): boolean {
    return this.#known?.position !== undefined;
  }

  get seats(): readonly number[] {
    return this.room?.seat ? [this.room.seat] : [];
  }

  /** The same object until something changes. While a rematch waits for players, it is that of the last match. */
  state(): SeatState {
    if (!this.#current) throw new Error("The table has not started yet.");
    return this.#current;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async offer(_seat: number, words: readonly string[]): Promise<Offer | undefined> {
    return (await this.#channel.request({ type: "offer", words: [...words] })).offer;
  }

  async legalMoves(): Promise<string[]> {
    return (await this.#channel.request({ type: "moves" })).moves ?? [];
  }

  play(_seat: number, move: string, reaction?: number, moves = this.#current?.moves ?? 0): Promise<Refusal> {
    return this.#ask({ type: "move", move, seen: { match: this.room?.match ?? 0, moves }, reaction });
  }

  proceed(): void {
    const decision = this.#current?.decision;
    if (decision?.mode === "pause") void this.#ask({ type: "proceed", decision: decision.id });
  }

  /** Gives the present state if the server will not say. */
  async history(_seat: number, moves: number): Promise<Pick<SeatState, "view" | "log">> {
    return (await this.#channel.request({ type: "history", moves })).history ?? this.state();
  }

  async hint(): Promise<string | undefined> {
    return (await this.#channel.request({ type: "hint" })).hint;
  }

  /** Where that needs the others' consent, it opens a poll, and says so in place of a refusal. */
  async undo(): Promise<Refusal> {
    const refusal = await this.#ask({ type: "undo" });
    return refusal ?? (this.room?.poll && say(this.game, "seating.othersAsked"));
  }

  /** Proposes to end the match where it stands. */
  end(): Promise<Refusal> {
    return this.#ask({ type: "end" });
  }

  vote(agrees: boolean): Promise<Refusal> {
    return this.#ask({ type: "vote", agrees });
  }

  /** A vote: the next match starts once everyone who is still connected has asked for it. */
  rematch(): Promise<Refusal> {
    return this.#ask({ type: "rematch" });
  }

  /** Also changes your name, or your seat before the start. */
  sit(name?: string, seat?: number): Promise<Refusal> {
    return this.#ask({ type: "sit", name, seat });
  }

  stand(): Promise<Refusal> {
    return this.#ask({ type: "stand" });
  }

  leave(): Promise<Refusal> {
    return this.#ask({ type: "leave" });
  }

  vacate(seat: number): Promise<Refusal> {
    return this.#ask({ type: "vacate", seat });
  }

  keepSeat(keeps: boolean): Promise<Refusal> {
    return this.#ask({ type: "keepSeat", keeps });
  }

  setRules(rules: HouseRules): Promise<Refusal> {
    return this.#ask({ type: "setRules", ...rules });
  }

  /** What is left out stays as it is. Anyone with a seat may arrange the table, and anyone at all while it is empty. */
  configure(settings: TableSettings & { listed?: boolean }): Promise<Refusal> {
    return this.#ask({ type: "configure", ...settings });
  }

  /** Without a seat, fills every open one, which starts the game. */
  addBot(seat?: number, bot?: string): Promise<Refusal> {
    return this.#ask({ type: "addBot", seat, bot });
  }

  removeBot(seat: number): Promise<Refusal> {
    return this.#ask({ type: "removeBot", seat });
  }

  /** `name` is for a watcher. */
  async say(text: string, name?: string): Promise<Refusal> {
    this.#unsent = [...this.#unsent, text];
    this.#changed();
    const refusal = await this.#ask({ type: "chat", text, name });
    this.#unsent = this.#unsent.toSpliced(this.#unsent.indexOf(text), 1);
    this.#changed();
    return refusal;
  }

  remark(text: string, moves?: number): Promise<Refusal> {
    return this.#ask({ type: "remark", text, moves });
  }

  rate(stars: number): Promise<Refusal> {
    return this.#ask({ type: "rate", stars });
  }

  /** Shows the others at a free table where this player's hand is. */
  point(pointer: Pointer): void {
    this.#channel.point(pointer);
  }

  /** For a table that wants `pointers`: calls `listener` as another's hand moves, until the returned function is called. */
  watchPointers(listener: (seat: number, pointer: Pointer) => void): () => void {
    this.#pointerListeners.add(listener);
    return () => this.#pointerListeners.delete(listener);
  }

  close(): void {
    this.#channel.close();
  }

  async #ask(request: Request): Promise<Refusal> {
    return (await this.#channel.request(request)).refusal;
  }

  #learn(message: SnapshotMessage | UpdateMessage): void {
    const known = this.#known;
    if (message.type === "snapshot") this.#known = withEarlierLog(message, known);
    else if (known) {
      const { room = known.room, patch, log, chat } = message;
      const position = patch ? patched(known.position, patch) : (message.position ?? known.position);
      this.#known = { ...known, room, position, log: appended(known.log, log), chat: appended(known.chat, chat) };
    }
    this.#changed();
  }

  #trouble(): string | undefined {
    const { status, problem, isLagging } = this.#channel;
    if (status === "reconnecting") return say(this.game, "session.reconnecting");
    return problem ?? (isLagging ? say(this.game, "session.unsent") : undefined);
  }

  #changed(): void {
    const known = this.#known;
    const trouble = this.#trouble();
    if (known?.position) {
      const { position, game, log } = known;
      this.#current = { ...position, game, log, notice: trouble ?? position.notice };
    } else if (this.#current) {
      const notice = trouble ?? say(known?.game, "seating.awaitingPlayers");
      this.#current = { ...this.#current, decision: undefined, notice };
    }
    for (const listener of [...this.#listeners]) listener();
  }
}

/** Screens count their way through the log, so a new snapshot of the same match must not shift it. */
function withEarlierLog(snapshot: SnapshotMessage, known: SnapshotMessage | undefined): SnapshotMessage {
  const missing = (snapshot.logStart ?? 0) - (known?.logStart ?? 0);
  const isSame = known?.room.match === snapshot.room.match && known.room.seat === snapshot.room.seat;
  if (!isSame || missing <= 0 || missing > known.log.length) return snapshot;
  return { ...snapshot, log: [...known.log.slice(0, missing), ...snapshot.log], logStart: known.logStart };
}

function appended<T>(list: T[], more: T[] | undefined): T[] {
  return more ? list.concat(more) : list;
}
