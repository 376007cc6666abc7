import { parseMove } from "../../model/move.ts";
import { IllegalMove } from "../errors.ts";
import type { Machine, Snapshot } from "../machine/machine.ts";
import type { Path } from "../machine/paths.ts";
import { includes } from "../machine/sight.ts";
import type { Stage } from "../stage.ts";
import type { Beat } from "./beat.ts";
import { CardMemory } from "./card-memory.ts";
import { Choices } from "./choices.ts";
import { isSettled } from "./picture.ts";
import { type Moment, Story } from "./story.ts";
import { Workshop } from "./workshop.ts";

/** The stories of one match, each as far as a bot has asked for it. */
export class Stories extends Map<string, Story> {}

/** One seat's side of a match at one question, for a bot. Nothing that it gives out depends on a secret. */
export class Knowledge {
  readonly seat: number;
  readonly choices: Choices;
  readonly #stage: Stage;
  readonly #truth: { snapshot: Snapshot; beat: Beat };
  readonly #stories: Stories;

  constructor(stage: Stage, seat: number, truth: { snapshot: Snapshot; beat: Beat }, stories: Stories) {
    this.seat = seat;
    this.choices = new Choices(seat, () => this.#enter());
    this.#stage = stage;
    this.#truth = truth;
    this.#stories = stories;
  }

  get workshop(): Workshop {
    return Workshop.of(this.#stage.machine.program);
  }

  /** The position itself, if nothing in it is hidden from the seat. It spares open games the whole story. */
  plainPosition(): Snapshot | undefined {
    const { workshop } = this;
    const isPlain =
      workshop.hidingPlaces.length === 0 && isSettled(workshop, this.#enter(), new CardMemory(), this.seat);
    return isPlain ? this.#truth.snapshot : undefined;
  }

  /** With `isFromStart`, the moment leads back through the whole game, and not only as far as it must. */
  moment(isFromStart: boolean): Generator<void, Moment> {
    const key = `${this.seat} ${isFromStart}`;
    const story = this.#stories.get(key) ?? new Story(this.workshop, this.seat, isFromStart);
    this.#stories.set(key, story);
    return story.upTo(this.#truth.beat);
  }

  /** Throws `IllegalMove`. */
  read(move: string): Path {
    this.#enter();
    return this.#stage.notation.read(this.seat, parseMove(move)).path;
  }

  spell(path: Path): string {
    this.#enter();
    return this.#stage.notation.write(this.seat, path);
  }

  #enter(): Machine {
    const { machine } = this.#stage;
    this.#stage.show(this.#truth.snapshot);
    if (!includes(machine.asked, this.seat) || machine.question?.mode === "pause")
      throw new IllegalMove(`Seat ${this.seat} has no move to make now.`);
    return machine;
  }
}
