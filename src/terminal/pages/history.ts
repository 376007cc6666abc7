import type { SeatState, Table } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { headlineOf } from "../../present/narrator/ending.ts";
import { nameOf } from "../../present/scene.ts";
import { type Block, clamp, type Size } from "../draw/block.ts";
import { BOLD, text } from "../draw/line.ts";
import { keyHelp } from "../screen/chrome.ts";
import { drawFrame } from "../screen/frame.ts";
import type { Key, Page, Screen } from "../screen/screen.ts";
import { Camera } from "../table/camera.ts";
import { logDocument, rulesDocument, tableDocument } from "./documents.ts";
import { Reader } from "./reader.ts";

const FAR = Number.MAX_SAFE_INTEGER;
const STEPS = new Map(
  Object.entries({
    left: -1,
    "[": -1,
    backspace: -1,
    right: 1,
    "]": 1,
    " ": 1,
    enter: 1,
    up: -10,
    down: 10,
    home: -FAR,
    end: FAR,
  }),
);

export interface HistoryOptions {
  /** The seats whose view may be shown. The first is shown first. */
  seats: readonly number[];
  leave(page: Page): void;
}

/** Steps through the moves so far, each position as a seat saw it. */
export class HistoryPage implements Page {
  readonly #screen: Screen;
  readonly #table: Table;
  readonly #options: HistoryOptions;
  #seat: number;
  #moves = 0;
  #state: SeatState;
  #seen = 0;
  readonly #camera = new Camera();

  constructor(screen: Screen, table: Table, options: HistoryOptions) {
    this.#screen = screen;
    this.#table = table;
    this.#options = options;
    this.#seat = options.seats[0];
    this.#state = table.state(this.#seat);
  }

  async goTo(moves: number): Promise<void> {
    const now = this.#table.state(this.#seat);
    this.#moves = clamp(moves, 0, now.moves);
    const [before, then] = await Promise.all(
      [this.#moves - 1, this.#moves].map((at) => this.#table.history(this.#seat, Math.max(0, at))),
    );
    this.#seen = this.#moves > 0 ? before.log.length : 0;
    this.#state = { ...now, ...then };
  }

  draw(size: Size): Block {
    const { game, view, log, moves, result } = this.#state;
    const keys = keyHelp(game, {
      "←→": "toStepOne",
      "↑↓": "toStepTen",
      "Home End": "toStepFar",
      "@": this.#options.seats.length > 1 && "toOtherSeat",
      ".": "toLook",
      Esc: "toLeave",
    });
    return drawFrame(
      {
        game,
        view,
        log,
        people: [],
        waiting: [],
        status: say(game, "terminal.historyOf", { who: nameOf(view, this.#seat) }),
        seen: this.#seen,
        banner: result && this.#moves === moves ? headlineOf(result, this.#state, []) : undefined,
        heading: text(say(game, "terminal.moveOf", { number: this.#moves, total: moves }), BOLD),
        keys,
        camera: this.#camera,
      },
      size,
    ).picture;
  }

  async press(key: Key): Promise<void> {
    const { name } = key;
    const { seats, leave } = this.#options;
    const document = {
      "?": () => rulesDocument(this.#state.game),
      "/": () => logDocument(this.#state),
      ".": () => tableDocument(this.#state),
    };
    if (this.#camera.press(name)) return;
    if (name === "=") this.#camera.zoom();
    if (name === "@") this.#seat = seats[(seats.indexOf(this.#seat) + 1) % seats.length];
    if (name === "?" || name === "/" || name === ".")
      this.#screen.open(new Reader(this.#screen, this.#state.game, document[name]()));
    else if (name === "escape" || name === "q") leave(this);
    else await this.goTo(this.#moves + (STEPS.get(name) ?? 0));
  }
}
