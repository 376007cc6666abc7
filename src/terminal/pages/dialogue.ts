import type { Speaker } from "../../model/wording.ts";
import { type Block, blank, indented, paragraphs, rule, type Size } from "../draw/block.ts";
import { BOLD, text } from "../draw/line.ts";
import { inputLine, keyHelp, pageFrame } from "../screen/chrome.ts";
import { edited, type Key, type Page, type Screen } from "../screen/screen.ts";

/** Lines that go back and forth: the playtest console, or a chat. */
export interface Conversation {
  title: string;
  prompt: string;
  /** All that has been said. What starts with ">" was typed here. */
  transcript(): readonly string[];
  send(line: string): Promise<void>;
}

export class Dialogue implements Page {
  readonly #screen: Screen;
  readonly #game: Speaker;
  readonly #conversation: Conversation;
  readonly #said: string[] = [];
  #recalled = 0;
  #typed = "";
  #scrolledBack = 0;

  constructor(screen: Screen, game: Speaker, conversation: Conversation) {
    this.#screen = screen;
    this.#game = game;
    this.#conversation = conversation;
  }

  draw(size: Size): Block {
    const { title, prompt, transcript } = this.#conversation;
    const [width, height] = [size.width - 2, Math.max(1, size.height - 4)];
    const lines = transcript().flatMap((line) => paragraphs(line, width, line.startsWith(">") ? BOLD : {}));
    this.#scrolledBack = Math.max(0, Math.min(this.#scrolledBack, lines.length - height));
    const shown = lines.slice(0, lines.length - this.#scrolledBack).slice(-height);
    const body = [
      ...blank(height - shown.length),
      ...shown,
      rule(width, text(prompt, BOLD)),
      inputLine(this.#typed, width),
    ];
    const keys = keyHelp(this.#game, { Enter: "toSend", "↑↓": "toRecall", "PgUp PgDn": "toScroll", Esc: "toTable" });
    return pageFrame(title, indented(body, 1), keys, size);
  }

  async press(key: Key): Promise<void> {
    const { name } = key;
    const line = this.#typed.trim();
    this.#typed = edited(this.#typed, key) ?? this.#typed;
    if (name === "escape" || (name === "enter" && !line)) this.#screen.close(this);
    else if (name === "pageup" || name === "pagedown") this.#scrolledBack += name === "pageup" ? 10 : -10;
    else if (name === "up" || name === "down") {
      this.#recalled = Math.max(0, Math.min(this.#recalled + (name === "up" ? -1 : 1), this.#said.length));
      this.#typed = this.#said[this.#recalled] ?? "";
    } else if (name === "enter") {
      this.#recalled = this.#said.push(line);
      [this.#typed, this.#scrolledBack] = ["", 0];
      await this.#conversation.send(line);
    }
  }
}
