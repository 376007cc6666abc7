import type { Finish } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { Header, type Layout } from "./layout.ts";
import type { Memory } from "./memory.ts";

export enum Outcome {
  Playing,
  Win,
  Tie,
  Defeat,
  Unfinished,
}

/** Who plays next, and who has won. */
export class Turns {
  private readonly state: Int32Array;
  private readonly seats: number;
  private readonly clockwise: number;
  private readonly eliminated: number;
  private readonly teams: number;

  constructor(
    layout: Layout,
    private readonly memory: Memory,
  ) {
    this.state = memory.state;
    this.seats = layout.seats;
    this.clockwise = layout.values[builtInValue("clockwise")];
    this.eliminated = layout.values[builtInValue("eliminated")];
    this.teams = layout.values[builtInValue("team")];
  }

  /** The next player who is still in, or none. */
  after(seat: number): number {
    const { state, seats } = this;
    if (seat === 0) return 0;
    let next = seat;
    for (let tried = 0; tried < seats; tried++) {
      if (state[this.clockwise] !== 0) next = next === seats ? 1 : next + 1;
      else next = next === 1 ? seats : next - 1;
      if (state[this.eliminated + next] === 0) return next;
    }
    return 0;
  }

  /** Gives the turn to the next player if the active one is out. */
  skipEliminated(): void {
    const active = this.state[Header.Active];
    if (active !== 0 && this.state[this.eliminated + active] === 0) return;
    this.state[Header.Active] = this.after(active) || this.memory.fail("no-player");
  }

  /** `players` is a set of seats. */
  finish(how: Finish, players: number, ending: number): void {
    const winners = how === "lose" ? this.stillIn() & ~players : players;
    let outcome = Outcome.Win;
    if (winners === 0) outcome = how === "lose" ? Outcome.Defeat : Outcome.Tie;
    else if (how === "best" && (winners & (winners - 1)) !== 0 && !this.areOneTeam(winners)) outcome = Outcome.Tie;
    this.state[Header.Outcome] = outcome;
    this.state[Header.Winners] = winners;
    this.state[Header.Ending] = ending;
  }

  private stillIn(): number {
    let players = 0;
    for (let seat = 1; seat <= this.seats; seat++) if (this.state[this.eliminated + seat] === 0) players |= 1 << seat;
    return players;
  }

  private areOneTeam(players: number): boolean {
    const team = this.state[this.teams + 31 - Math.clz32(players)];
    for (let seat = 1; seat <= this.seats; seat++) {
      if (players & (1 << seat) && this.state[this.teams + seat] !== team) return false;
    }
    return team !== 0;
  }
}
