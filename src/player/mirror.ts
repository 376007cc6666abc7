import { proxy, type Remote } from "comlink";
import type { LocalGame } from "../local/local-game.ts";
import type { Showing } from "../local/showing.ts";
import type { SeatState, Table } from "../model/table.ts";

/** The table of a game that runs in a worker, as the one seat that is shown sees it. */
export class Mirror implements Table {
  /** Missing until a game has started. */
  showing: Showing | undefined;
  private current!: SeatState;
  private readonly listeners = new Set<() => void>();
  /** The state of each seat when it was last shown, for a screen that is about to go. */
  private readonly states = new Map<number, SeatState>();

  constructor(readonly game: Remote<LocalGame>) {
    void game.follow(proxy((showing: Showing) => this.learn(showing)));
  }

  get seats(): readonly number[] {
    return this.current.view.seat ? [this.current.view.seat] : [];
  }

  readonly state: Table["state"] = (seat) => this.states.get(seat) ?? this.current;
  readonly offer: Table["offer"] = (seat, words) => this.game.offer(seat, words);
  readonly legalMoves: Table["legalMoves"] = (seat) => this.game.legalMoves(seat);
  readonly play: Table["play"] = (...move) => this.game.play(...move);
  readonly proceed: Table["proceed"] = () => void this.game.proceed();
  readonly history: Table["history"] = (seat, moves) => this.game.history(seat, moves);
  readonly rematch: Table["rematch"] = () => this.game.rematch();
  readonly hint: Table["hint"] = (seat) => this.game.hint(seat);
  readonly undo: Table["undo"] = (seat) => this.game.undo(seat);

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private learn(showing: Showing): void {
    const { game = this.current.game, position, kept, log } = showing;
    this.showing = showing;
    this.current = { ...position, game, log: kept > 0 ? [...this.current.log.slice(0, kept), ...log] : log };
    this.states.set(position.view.seat, this.current);
    for (const listener of [...this.listeners]) listener();
  }
}
