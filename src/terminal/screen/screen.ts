import type { Block, Size } from "../draw/block.ts";

/** `name` is the character itself, or a word such as "enter", "shift-up" or "ctrl-z". */
export interface Key {
  name: string;
  /** Set if it is something to type. */
  char?: string;
}

/** What fills the screen. Only the topmost page is drawn, and only it gets the keys. */
export interface Page {
  draw(size: Size): Block;
  press(key: Key): void | Promise<void>;
}

/** A terminal, or a stand-in for one. */
export interface Display {
  size(): Size;
  show(picture: Block): void;
}

export type Ending = "finished" | "left" | "interrupted";

/** A stack of pages on a display. */
export class Screen {
  /** Settles when the person is done, and rejects if a page fails. */
  readonly ended: Promise<Ending>;
  readonly #display: Display;
  #pages: Page[] = [];
  #end: (ending: Ending) => void = () => {};
  #fail: (error: unknown) => void = () => {};
  /** A key may wait on a server, and the next must not overtake it. */
  #keys: Promise<void> = Promise.resolve();
  #drawing: NodeJS.Immediate | undefined;

  constructor(display: Display) {
    this.#display = display;
    this.ended = new Promise((resolve, reject) => {
      [this.#end, this.#fail] = [resolve, reject];
    });
  }

  get size(): Size {
    return this.#display.size();
  }

  open(page: Page): void {
    this.#pages.push(page);
    this.refresh();
  }

  close(page: Page): void {
    this.#pages = this.#pages.filter((open) => open !== page);
    this.refresh();
  }

  end(ending: Ending): void {
    this.#pages = [];
    this.#end(ending);
  }

  /** Draws soon, and only once for a burst of keys and changes. */
  refresh(): void {
    this.#drawing ??= setImmediate(() => this.#draw());
  }

  /** Resolves once the key has had its effect. */
  press(key: Key): Promise<void> {
    if (key.name === "ctrl-c") this.end("interrupted");
    this.#keys = this.#keys
      .then(() => {
        // Arrows and scrolling work from the last picture, so that must be up to date.
        if (this.#drawing && key.char === undefined) this.#draw();
        return this.after(this.#pages.at(-1)?.press(key));
      })
      .catch(this.#fail);
    return this.#keys;
  }

  /** Draws again once `work` is done. */
  async after(work: Promise<void> | void): Promise<void> {
    await Promise.resolve(work).catch(this.#fail);
    this.refresh();
  }

  #draw(): void {
    clearImmediate(this.#drawing);
    this.#drawing = undefined;
    try {
      const page = this.#pages.at(-1);
      if (page) this.#display.show(page.draw(this.size));
    } catch (error) {
      this.#fail(error);
    }
  }
}

/** What a key makes of a line that is being typed, or nothing if it is not a key for that. */
export function edited(typed: string, { name, char }: Key): string | undefined {
  if (char) return typed + char;
  if (name === "backspace") return Array.from(typed).slice(0, -1).join("");
  if (name === "ctrl-w") return typed.replace(/\S*\s*$/, "");
  return name === "ctrl-u" ? "" : undefined;
}
