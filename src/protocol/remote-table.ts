import type { Offer } from "../model/decision.ts";
import type { GameInfo } from "../model/game-info.ts";
import type { Refusal, SeatState, Table } from "../model/table.ts";
import { say } from "../model/wording.ts";
import { Channel, type ChannelStatus, type Socket } from "./channel.ts";
import type { Request, SnapshotMessage, UpdateMessage } from "./messages.ts";
import type { ChatLine, RoomState, TableSettings } from "./room.ts";

/**
 * A table on a server. It connects at once, as a watcher unless the token already has a seat.
 * `room` and `game` arrive with the first snapshot, and `state` may be called once `started` is true.
 */
export class RemoteTable implements Table {
  readonly #channel: Channel;
  readonly #listeners = new Set<() => void>();
  #known: SnapshotMessage | undefined;
  #current: SeatState | undefined;

  /** `token` comes from `makeToken`. Keep it, to get the same seat back after a reload. */
  constructor(dial: () => Socket, token: string) {
    this.#channel = new Channel({
      token,
      dial,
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

  get started(): boolean {
    return this.#current !== undefined;
  }

  get seats(): readonly number[] {
    return this.room?.seat ? [this.room.seat] : [];
  }

  /** The same object until something changes. */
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

  play(_seat: number, move: string, reaction?: number): Promise<Refusal> {
    const seen = { match: this.room?.match ?? 0, moves: this.#current?.moves ?? 0 };
    return this.#ask({ type: "move", move, seen, reaction });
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
  say(text: string, name?: string): Promise<Refusal> {
    return this.#ask({ type: "chat", text, name });
  }

  close(): void {
    this.#channel.close();
  }

  async #ask(request: Request): Promise<Refusal> {
    return (await this.#channel.request(request)).refusal;
  }

  #learn(message: SnapshotMessage | UpdateMessage): void {
    const known = this.#known;
    if (message.type === "snapshot") this.#known = message;
    else if (known) {
      const { room = known.room, position = known.position, log, chat } = message;
      this.#known = { ...known, room, position, log: appended(known.log, log), chat: appended(known.chat, chat) };
    }
    this.#changed();
  }

  #changed(): void {
    const known = this.#known;
    const { status, problem } = this;
    const trouble = status === "reconnecting" ? say(known?.game, "session.reconnecting") : problem;
    this.#current = known?.position && {
      ...known.position,
      game: known.game,
      log: known.log,
      notice: trouble ?? known.position.notice,
    };
    for (const listener of [...this.#listeners]) listener();
  }
}

function appended<T>(list: T[], more: T[] | undefined): T[] {
  return more ? list.concat(more) : list;
}
