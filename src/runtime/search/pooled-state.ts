import { recordedChance } from "../machine/hooks.ts";
import { Machine } from "../machine/machine.ts";
import type { Random } from "../random.ts";
import type { PastStep } from "./decision-point.ts";
import { Imagination } from "./imagination.ts";
import { Pools } from "./pools.ts";
import { type SearchGame, SearchState } from "./state.ts";

/** A position that keeps each seat's pools as it is played on, so that a bot can move without a match and its past. */
export class PooledState extends SearchState {
  private imagined: { world: SearchState; imagination: Imagination } | undefined;

  constructor(
    private readonly game: SearchGame,
    readonly pools = new Pools(game.program),
  ) {
    super(game, pools.machine);
  }

  /** Lays the table for the game with this seed. */
  begin(seed: number): void {
    this.load(this.initial);
    this.seed(seed);
    this.pools.start(true);
  }

  /** Another state, on which lies a world that fits what the seat knows. A real move can be made in it. */
  imagine(seat: number, random: Random): SearchState {
    if (!this.imagined) {
      const machine = new Machine(this.game.program);
      this.imagined = { world: new SearchState(this.game, machine), imagination: new Imagination(machine) };
    }
    this.pools.machine.turnTo(seat);
    this.imagined.imagination.imagine(this.save(), this.pools, seat, random);
    return this.imagined.world;
  }

  /** Plays a step of a match again. */
  repeat({ answers, draws }: PastStep): void {
    const { dealer } = this.pools.machine;
    const { chance } = dealer;
    dealer.chance = recordedChance(draws.values());
    try {
      for (const { seat, path } of answers) this.answer(seat, path);
      this.run();
    } finally {
      dealer.chance = chance;
    }
  }
}
