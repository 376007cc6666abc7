import type { GameInfo } from "../../model/game-info.ts";
import { type Block, centered, type Size, viewport, widthOf } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { DIM, sized, text } from "../draw/line.ts";
import { keyHelp, pageFrame } from "../screen/chrome.ts";
import type { Key, Page, Screen } from "../screen/screen.ts";
import { selectable } from "../table/chips.ts";

/** Something to do that is not a move. */
export interface Command {
  /** Works during play too. None is a letter or a digit, since those spell moves. */
  key?: string;
  name: string;
  does: string;
  run(): void | Promise<void>;
}

export class CommandMenu implements Page {
  readonly #screen: Screen;
  readonly #game: GameInfo;
  readonly #commands: Command[];
  #focus = 0;

  constructor(screen: Screen, game: GameInfo, commands: Command[]) {
    this.#screen = screen;
    this.#game = game;
    this.#commands = commands;
  }

  draw(size: Size): Block {
    const margin = widthOf(this.#commands.map(({ name }) => text(name))) + 2;
    const rows = this.#commands.map(({ key = " ", name, does }) => [
      ...text(` ${key === "enter" ? "↵" : key}  `, { ...ACCENT, bold: true }),
      ...sized(text(name), margin),
      ...text(`${does} `, DIM),
    ]);
    const list = rows.map((row, option) =>
      selectable(sized(row, Math.min(size.width, widthOf(rows))), { option, focused: option === this.#focus }),
    );
    const shown = viewport(list, { width: size.width, height: size.height - 4 }, { x: 0, y: this.#focus });
    const keys = keyHelp(this.#game, { "↑↓": "toMove", Enter: "toChoose", Esc: "toBack" });
    return pageFrame(this.#game.name, [[], ...centered(shown, size.width)], keys, size);
  }

  async press({ name, char }: Key): Promise<void> {
    const { length } = this.#commands;
    // A letter goes to the next command that begins with it.
    const later = this.#commands.map((_, by) => (this.#focus + by + 1) % length);
    const initial = later.find((at) => this.#commands[at].name.charAt(0).toLowerCase() === char) ?? -1;
    if (name === "up" || name === "down") this.#focus = (this.#focus + (name === "up" ? length - 1 : 1)) % length;
    else if (initial >= 0) this.#focus = initial;
    const command = name === "enter" ? this.#commands[this.#focus] : this.#commands.find(({ key }) => key === name);
    if (command || name === "escape") this.#screen.close(this);
    await command?.run();
  }
}
