import type { GameInfo, Setting } from "../../model/game-info.ts";
import { say } from "../../model/wording.ts";
import { capitalized, spaced } from "../../model/words.ts";
import { valueText } from "../../present/runs.ts";
import { largeLetters } from "../draw/banner.ts";
import {
  type Block,
  blank,
  centered,
  clamp,
  paragraphs,
  type Size,
  stack,
  viewport,
  widthOf,
  withHeight,
} from "../draw/block.ts";
import { ACCENT, BAD } from "../draw/color.ts";
import { BOLD, DIM, sized, text } from "../draw/line.ts";
import { keyHelp, pageFrame } from "../screen/chrome.ts";
import { edited, type Key, type Page, type Screen } from "../screen/screen.ts";
import { selectable } from "../table/chips.ts";
import { rulesDocument } from "./documents.ts";
import { Reader } from "./reader.ts";

export interface MenuRow {
  label: string;
  value: Setting;
  /** The values to step through. Without them, a number goes up and down or is typed, and a word is typed. */
  choices?: readonly Setting[];
  min?: number;
  max?: number;
  text?: string;
  /** Missing if the command line has settled it. */
  change?(value: Setting): void;
}

/** What can be arranged before a game. */
export interface Arrangements {
  game(): GameInfo;
  rows(): MenuRow[];
  /** Why the game cannot start like this. */
  problem(): string | undefined;
}

/** The welcome. Further keys wait until `start` is done. */
export class StartMenu implements Page {
  readonly #screen: Screen;
  readonly #arrangements: Arrangements;
  readonly #start: () => Promise<void>;
  /** The row under the cursor, where -1 is the Start button. */
  #focus = -1;
  /** What has been typed into the row under the cursor. */
  #typed = "";

  constructor(screen: Screen, arrangements: Arrangements, start: () => Promise<void>) {
    this.#screen = screen;
    this.#arrangements = arrangements;
    this.#start = start;
  }

  draw(size: Size): Block {
    const game = this.#arrangements.game();
    const { name, about } = game;
    const rows = this.#arrangements.rows();
    const problem = this.#arrangements.problem();
    const middle = (words: string, style = {}): Block =>
      paragraphs(words, size.width - 8, style).flatMap((line) => centered([line], size.width));
    const note = withHeight(problem ? middle(problem, BAD) : middle(rows[this.#focus]?.text ?? "", DIM), 2);
    const intro = about ? middle(about) : [];
    const room = size.height - 6 - intro.length - note.length;
    const title = largeLetters(name, { width: size.width, height: Math.max(3, room - rows.length - 2) }, ACCENT);
    const start = selectable(text(`   ${say(game, "terminal.start")}   `, BOLD), {
      option: 0,
      focused: this.#focus < 0,
    });
    const list = viewport(
      this.#drawRows(game, rows),
      { width: size.width, height: Math.max(1, room - title.length - 1) },
      { x: 0, y: this.#focus },
    );
    const body = stack(
      [
        title,
        intro,
        centered([start], size.width),
        [...centered(list, size.width), ...blank(room - title.length - list.length > 1 ? 1 : 0), ...note],
      ],
      1,
    );
    const keys = keyHelp(game, { Enter: "toStart", "↑↓": "toMove", "←→": "toChange", "?": "toRules", Esc: "toQuit" });
    const welcome = say(game, "terminal.welcome", { game: name });
    return pageFrame(welcome, [...blank((size.height - 2 - body.length) >> 1), ...body], keys, size);
  }

  #drawRows(game: GameInfo, rows: MenuRow[]): Block {
    const labels = rows.map((row) => text(capitalized(spaced(row.label))));
    const longest = widthOf(
      rows.flatMap((row) => (row.choices ?? [row.value]).map((value) => text(settingText(game, value)))),
    );
    return rows.map(({ value, change }, option) => {
      const [before, after] = change ? "◂▸" : "  ";
      const setting = [
        ...text(` ${before} `, DIM),
        ...sized(text(settingText(game, value), change ? BOLD : DIM), Math.max(longest, 8), "center"),
        ...text(` ${after} `, DIM),
      ];
      return [
        ...sized(labels[option], widthOf(labels) + 2),
        ...selectable(setting, { option, focused: option === this.#focus }),
      ];
    });
  }

  async press(key: Key): Promise<void> {
    const { name } = key;
    const [game, rows] = [this.#arrangements.game(), this.#arrangements.rows()];
    const row = rows[this.#focus];
    const typed = edited(this.#typed, key);
    this.#typed = "";
    if (name === "escape") this.#screen.end("left");
    else if (name === "?") this.#screen.open(new Reader(this.#screen, game, rulesDocument(game)));
    else if (name === "enter" && !this.#arrangements.problem()) {
      this.#screen.close(this);
      await this.#start();
    } else if (name === "up" || name === "down" || name === "tab") {
      const stops = [-1, ...rows.flatMap(({ change }, index) => (change ? index : []))];
      this.#focus = cycled(stops, this.#focus, name === "up" ? -1 : 1);
    } else if (row && (name === "left" || name === "right" || name === " "))
      row.change?.(stepped(row, name === "left" ? -1 : 1));
    else if (row && typed !== undefined) {
      const value = spelled(game, row, typed);
      if (value !== undefined) row.change?.(value);
      this.#typed = value === undefined || row.choices ? "" : typed;
    }
  }
}

function settingText(game: GameInfo, value: Setting): string {
  return typeof value === "boolean" ? say(game, value ? "common.yes" : "common.no") : valueText(value);
}

function cycled<Item>(items: readonly Item[], item: Item, by: number): Item {
  return items[(items.indexOf(item) + by + items.length) % items.length];
}

function stepped({ value, choices, min = -Infinity, max = Infinity }: MenuRow, by: number): Setting {
  if (choices) return cycled(choices, value, by);
  if (typeof value === "string") return value;
  return typeof value === "number" ? clamp(value + by, min, max) : !value;
}

function spelled(game: GameInfo, { value, choices }: MenuRow, typed: string): Setting | undefined {
  if (choices) return choices.find((choice) => settingText(game, choice).toLowerCase().startsWith(typed.toLowerCase()));
  if (typeof value === "number") return /^\d{0,9}$/.test(typed) ? Number(typed) : undefined;
  return typeof value === "string" ? typed : typed.toLowerCase() === settingText(game, true).charAt(0).toLowerCase();
}
