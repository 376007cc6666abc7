import type { SeatState } from "../../model/table.ts";
import { type Speaker, say } from "../../model/wording.ts";
import type { Presented } from "../../present/color.ts";
import { headlineOf } from "../../present/narrator/ending.ts";
import { entriesOf, type LogEntry } from "../../present/narrator/entries.ts";
import type { Menu, MenuEntry } from "../../present/picker/menu.ts";
import { runsIn, spokenText } from "../../present/runs.ts";
import { nameOf, sceneOf } from "../../present/scene.ts";
import { detailsOf } from "../../present/things.ts";
import type { ChatLine } from "../../protocol/room.ts";
import { harmless } from "../draw/line.ts";
import { describePosition } from "../words/position.ts";

/** Tells a game in whole lines, with no colours and no drawings. */
export class Narrator {
  readonly #output: NodeJS.WritableStream;
  /** For each seat, how much of its log has been told. */
  readonly #told = new Map<number, number>();
  #notice: string | undefined;
  #heard = 0;

  constructor(output: NodeJS.WritableStream) {
    this.#output = output;
  }

  say(...lines: string[]): void {
    if (lines.length > 0) this.#output.write(`${harmless(lines.join("\n"))}\n`);
  }

  /** For the game's own words, whose icons are read out by name. */
  tell(game: Presented, ...lines: string[]): void {
    this.say(
      ...lines.map((line) =>
        /[{*]/.test(line) ? line.replace(/\S.*/g, (words) => spokenText(runsIn(game, words))) : line,
      ),
    );
  }

  /** What this seat has not been told yet. */
  news({ game, view, log, notice }: SeatState): void {
    const entries = entriesOf({ game, log }, this.#told.get(view.seat) ?? 0);
    // Seats that share the screen each have the set-up in their log.
    this.#tellEntries(game, this.#told.size > 0 ? entries.filter(({ isSetUp }) => !isSetUp) : entries);
    this.skip({ view, log });
    if (notice && notice !== this.#notice) this.say(notice);
    this.#notice = notice;
  }

  talk(game: Speaker, chat: readonly ChatLine[]): void {
    this.say(
      ...chat.slice(this.#heard).map(({ name, text }) => say(game, "terminal.says", { who: name, words: text })),
    );
    this.#heard = chat.length;
  }

  skip({ view, log }: Pick<SeatState, "view" | "log">): void {
    this.#told.set(view.seat, log.length);
  }

  events(state: Pick<SeatState, "game" | "log">): void {
    this.#tellEntries(state.game, entriesOf(state, 0));
  }

  /** Each deed has a line, with its effects set in beneath it. */
  #tellEntries(game: Presented, entries: readonly LogEntry[]): void {
    const lines = entries.flatMap(({ text, effects, isSetUp }) => [
      text,
      ...(isSetUp ? [] : effects.map((effect) => `  ${effect.text}`)),
    ]);
    this.tell(game, ...lines);
  }

  position({ game, view }: Pick<SeatState, "game" | "view">): void {
    this.tell(game, "", ...describePosition(sceneOf({ game, view })));
  }

  question({ game, view }: SeatState, { prompt, entries, tally, trail, amount }: Menu): void {
    const question = `${nameOf(view, view.seat)}: ${prompt}${tally ? ` (${tally})` : ""}`;
    const picks = trail.map((entry) => entry.label).join(", ");
    const [numbered, named] = [true, false].map((has) =>
      entries.slice(amount ? 1 : 0).filter((entry) => (entry.number !== undefined) === has),
    );
    this.tell(
      game,
      picks ? say(game, "terminal.soFar", { question, picks }) : question,
      ...(named.length > 0
        ? [`  ${named.map(({ label, note }) => (note ? `${label} (${note})` : label)).join(", ")}`]
        : []),
      ...numbered.map((entry, at) => describeEntry(entry, numbered[at - 1])),
    );
  }

  ending(state: SeatState, people: readonly number[]): void {
    if (!state.result) return;
    const { title, detail } = headlineOf(state.result, state, people);
    this.position(state);
    this.say("", [title.replace(/\w$/, "$&."), detail].join(" ").trim());
  }
}

/** An action's help is given once, and a card's colour is left to `cards`. */
function describeEntry({ number, verb, label, thing, text, note }: MenuEntry, before: MenuEntry | undefined): string {
  const told =
    thing && detailsOf({ ...thing, text: spokenText(thing.prose), colorName: undefined }, thing.brief).join("; ");
  const about = [note, told || (text !== before?.text && text)].filter(Boolean).join("; ");
  return `  ${number}. ${verb ? `${verb} ` : ""}${label}${about ? `: ${about}` : ""}`;
}
