import { isSameNews } from "../../model/observation.ts";
import type { Table } from "../../model/table.ts";

/** Whose eyes the screen shows the table with, where several people share it. */
export class Seating {
  /** 0 shows only what is public. */
  viewer: number;
  /** Who must be given the keyboard before play can go on. */
  next: number | undefined;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.viewer = this.#keepsSecrets ? 0 : (table.seats[0] ?? 0);
  }

  get #keepsSecrets(): boolean {
    return this.#table.seats.length > 1 && this.#table.state(0).game.hasSecrets;
  }

  /** Follows the game. `allLook` while everyone must see the screen at once. */
  update(allLook: boolean): void {
    const { seats } = this.#table;
    const { game, decision } = this.#table.state(this.viewer);
    if (seats.length < 2) this.viewer = seats[0] ?? 0;
    else if (game.free) this.#offerTo(this.next ?? (this.viewer || seats[0]));
    else if (allLook) this.#offerTo(this.#keepsSecrets ? 0 : this.viewer);
    else {
      const awaited =
        decision && decision.mode !== "pause" ? decision.seats.filter((seat) => seats.includes(seat)) : [];
      this.#offerTo(awaited.length === 0 || awaited.includes(this.viewer) ? this.viewer : awaited[0]);
    }
  }

  /** In free play, the keyboard goes round when people say so. */
  passOn(): void {
    const { seats } = this.#table;
    this.#offerTo(seats[(seats.indexOf(this.viewer) + 1) % seats.length]);
    if (this.next !== undefined) this.viewer = 0;
  }

  /** One step of a hand-over: the last player looks away, and then the next one looks. */
  goOn(): void {
    if (this.viewer !== 0) this.viewer = 0;
    else [this.viewer, this.next] = [this.next ?? 0, undefined];
  }

  #offerTo(seat: number): void {
    if (seat === this.viewer || seat === 0 || !this.#keepsSecrets) {
      [this.viewer, this.next] = [seat, undefined];
      return;
    }
    this.next = seat;
    if (!this.#hasPrivateNews()) this.viewer = 0;
  }

  /** Whether the viewer's last move showed them something, which they should get to read before handing over. */
  #hasPrivateNews(): boolean {
    const [own, common] = [this.viewer, 0].map((seat) => {
      const { log } = this.#table.state(seat);
      const since = log.findLastIndex((event) => event.type === "chose" && event.seat === this.viewer);
      return log.slice(since + 1);
    });
    return !isSameNews(own, common);
  }
}
