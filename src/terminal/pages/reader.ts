import { type Speaker, say } from "../../model/wording.ts";
import { type Block, clamp, indented, type Size } from "../draw/block.ts";
import { type KeyHelp, keyHelp, pageFrame } from "../screen/chrome.ts";
import type { Key, Page, Screen } from "../screen/screen.ts";

export interface Document {
  title: string;
  lines(width: number): Block;
  startsAtEnd?: boolean;
  /** Keys of its own, each of which closes it first. */
  actions?: { key: string; does: string; run(): void | Promise<void> }[];
}

/** Longer lines are hard to read. */
const WIDEST = 110;

/** A page of text that scrolls. */
export class Reader implements Page {
  readonly #screen: Screen;
  readonly #game: Speaker;
  readonly #document: Document;
  #laidOut: { width: number; lines: Block } | undefined;
  #top: number;

  constructor(screen: Screen, game: Speaker, document: Document) {
    this.#screen = screen;
    this.#game = game;
    this.#document = document;
    this.#top = document.startsAtEnd ? Number.POSITIVE_INFINITY : 0;
  }

  draw(size: Size): Block {
    const width = Math.min(size.width - 4, WIDEST);
    if (this.#laidOut?.width !== width) this.#laidOut = { width, lines: [[], ...this.#document.lines(width)] };
    const { lines } = this.#laidOut;
    const height = size.height - 2;
    this.#top = clamp(this.#top, 0, lines.length - height);
    const scrolls = lines.length > height;
    const keys: KeyHelp[] = [
      ...(this.#document.actions ?? []).map(({ key, does }) => [key, does] as const),
      ...keyHelp(this.#game, { "↑↓ PgUp PgDn": scrolls && "toScroll", Esc: "toBack" }),
    ];
    const status = scrolls
      ? say(this.#game, "terminal.linesRead", { number: this.#top + height, total: lines.length })
      : "";
    return pageFrame(this.#document.title, indented(lines.slice(this.#top, this.#top + height), 2), keys, size, status);
  }

  async press({ name }: Key): Promise<void> {
    const page = this.#screen.size.height - 3;
    const far = Number.MAX_SAFE_INTEGER;
    const steps = new Map(
      Object.entries({ up: -1, down: 1, pageup: -page, pagedown: page, " ": page, home: -far, end: far }),
    );
    const action = this.#document.actions?.find(({ key }) => key === name);
    this.#top += steps.get(name) ?? 0;
    if (action || /^(escape|enter|backspace|[q?/.])$/.test(name)) this.#screen.close(this);
    await action?.run();
  }
}
