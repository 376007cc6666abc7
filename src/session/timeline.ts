import type { Sliced } from "../bots/slices.ts";
import type { GameSource } from "../compiler/index.ts";
import { type Game, type Match, ReplayError } from "../runtime/index.ts";
import type { RewindableRandom } from "./chance.ts";
import { Chapter, type ChapterTerms, type GameBuilder } from "./chapter.ts";
import { lastRestart } from "./reload.ts";
import {
  damaged,
  type Save,
  type SavedStep,
  type SaveEntry,
  SaveError,
  type SaveHeader,
  type SaveStore,
  type Undo,
} from "./save.ts";

/** What a timeline is handed by its session. */
export interface Surroundings {
  build: GameBuilder;
  chance: RewindableRandom;
  pauses: boolean;
  store: SaveStore | undefined;
}

/** A chapter, the number of the entry that began it, and how many steps that entry gave it. */
interface Part {
  chapter: Chapter;
  entry: number;
  steps: number;
}

/** One game from its start: the entries of its save, and the match that they lead to. A change that cannot be stored is undone. */
export class Timeline {
  readonly header: SaveHeader;
  readonly #around: Surroundings;
  readonly #parts: Part[];
  /** By step of this chapter, where the random stream stood before it. Unknown for those read from a save. */
  #marks: number[] = [];
  /** What the console has said the next dice will show. */
  #fixedRolls: number[] = [];

  private constructor(header: SaveHeader, first: Chapter, around: Surroundings) {
    this.header = header;
    this.#around = around;
    this.#parts = [{ chapter: first, entry: 0, steps: 1 }];
  }

  /** It is not stored before `begin`. */
  static start(header: SaveHeader, around: Surroundings): Timeline {
    return new Timeline(header, new Chapter(termsOf(header, around), header.source), around);
  }

  static *restore({ header, line, entries: [opening, ...entries] }: Save, around: Surroundings): Sliced<Timeline> {
    const terms = termsOf(header, around);
    /** The steps from that entry up to the next change of rules. */
    const stepsFrom = (start: number): SavedStep[] => {
      const rest = entries.slice(start).map(({ entry }) => entry);
      const end = rest.findIndex((entry) => "rules" in entry);
      return (end < 0 ? rest : rest.slice(0, end)) as SavedStep[];
    };
    try {
      if (!opening) return Timeline.#reopen(header, around);
      line = opening.line;
      if (Object.keys(opening.entry).some((key) => key !== "chance")) throw new Error("the game's opening is missing.");
      const chance = ("chance" in opening.entry && opening.entry.chance) || [];
      const timeline = new Timeline(header, new Chapter(terms, header.source, undefined, chance, stepsFrom(0)), around);
      for (const [index, { entry, ...place }] of entries.entries()) {
        line = place.line;
        if (!("rules" in entry)) timeline.chapter.apply(entry);
        else {
          const { position } = lastRestart(timeline.chapter);
          const toCome = [...entry.steps, ...stepsFrom(index + 1)];
          const chapter = new Chapter(terms, entry.rules, position, entry.steps[0].chance ?? [], toCome);
          for (const step of entry.steps.slice(1)) chapter.apply(step);
          timeline.#turnTo(chapter);
        }
        yield;
      }
      return timeline;
    } catch (error) {
      throw damaged(line, error);
    }
  }

  /** A save that was cut off after its header gets a new opening. */
  static #reopen(header: SaveHeader, around: Surroundings): Timeline {
    const timeline = Timeline.start(header, around);
    timeline.#store(timeline.chapter.steps[0]);
    return timeline;
  }

  begin(): void {
    this.#around.store?.begin([this.header, this.chapter.steps[0]].map((line) => JSON.stringify(line)));
  }

  get chapter(): Chapter {
    return this.#part.chapter;
  }

  /** The earliest first. */
  get chapters(): Chapter[] {
    return this.#parts.map(({ chapter }) => chapter);
  }

  get game(): Game {
    return this.chapter.game;
  }

  get match(): Match {
    return this.chapter.match;
  }

  get source(): GameSource {
    return this.chapter.source;
  }

  /** How many entries follow the opening. */
  get moves(): number {
    return this.#part.entry + this.chapter.steps.length - this.#part.steps;
  }

  /** How many of the chapter's steps came with its rules, and cannot be taken back. */
  get settledSteps(): number {
    return this.#part.steps;
  }

  /** Lets `change` add to the match's history, and stores what it adds. What is not stored is taken back. */
  record(change: (match: Match) => void): void {
    const { chapter, match } = this;
    const { length } = match.history;
    let stored = 0;
    let mark = this.#around.chance.mark;
    try {
      try {
        change(match);
      } finally {
        for (const entry of match.history.slice(length)) {
          this.#store(entry);
          this.#marks[chapter.steps.length] = mark;
          chapter.add(entry);
          this.#fixedRolls.splice(0, entry.chance?.filter((outcome) => "roll" in outcome).length ?? 0);
          mark = this.#around.chance.mark;
          stored++;
        }
      }
    } catch (error) {
      this.#around.chance.rewind(mark);
      // Only a roll that was fixed to a number that its die lacks fails like this.
      const hasBadRoll = error instanceof ReplayError;
      if (hasBadRoll) this.#fixedRolls = [];
      if (hasBadRoll || match.history.length > length + stored) this.#cut(chapter.steps.length);
      throw error;
    }
  }

  /** Runs steps that were typed at the console. */
  edit(edit: string, seat: number): void {
    const { chapter } = this;
    const mark = this.#around.chance.mark;
    const step = chapter.edit({ edit, seat });
    try {
      this.#store(step);
    } catch (error) {
      this.#cut(chapter.steps.length - 1);
      throw error;
    }
    this.#marks[chapter.steps.length - 1] = mark;
    this.match.fix({ rolls: this.#fixedRolls });
  }

  fixRolls(rolls: readonly number[]): void {
    this.#fixedRolls.push(...rolls);
    this.match.fix({ rolls });
  }

  /** Goes on in a chapter under other rules. */
  changeRules(chapter: Chapter): void {
    this.#store({ rules: chapter.source, steps: chapter.steps });
    this.#turnTo(chapter);
    this.match.fix({ rolls: this.#fixedRolls });
  }

  /** It is no entry of the save, so it counts as no move and stands in the way of no undo. */
  changeLook(source: GameSource): void {
    this.chapter.restyle(source);
    this.match.fix({ rolls: this.#fixedRolls });
  }

  /** The move as the rules spell it, or what they throw at it. It is tried on a copy, and chance is put back. */
  trial(seat: number, move: string): string | Error {
    const mark = this.#around.chance.mark;
    try {
      const copy = this.match.clone();
      copy.play(seat, move);
      return copy.history.at(-1)?.move ?? move;
    } catch (error) {
      return error as Error;
    } finally {
      this.#around.chance.rewind(mark);
    }
  }

  /** The match after that many entries, and the chapter that it is of. */
  after(moves: number): { chapter: Chapter; match: Match } {
    const { chapter, entry, steps } = this.#parts.findLast((part) => part.entry <= moves) ?? this.#part;
    return { chapter, match: moves >= this.moves ? this.match : chapter.matchAfter(steps + moves - entry) };
  }

  /** Each entry after the opening, with the match just before it. A change of rules gives nothing. */
  *retrace(): Generator<{ step: SavedStep; match: Match } | undefined> {
    for (const { chapter, entry, steps } of this.#parts) {
      if (entry > 0) yield undefined;
      yield* chapter.retrace(steps);
    }
  }

  /** Whether chance would repeat itself after going back to that many of the chapter's steps. */
  remembersChanceSince(steps: number): boolean {
    return this.#marks[steps] !== undefined;
  }

  /** With `repeatsChance`, what was drawn since comes out the same way again. */
  goBackTo(steps: number, repeatsChance: boolean): void {
    this.#store({ undo: this.chapter.steps.length - steps });
    const mark = this.#marks.splice(steps).find((known) => known !== undefined);
    if (mark !== undefined && repeatsChance) this.#around.chance.rewind(mark);
    this.#cut(steps);
  }

  get #part(): Part {
    return this.#parts[this.#parts.length - 1];
  }

  #cut(steps: number): void {
    this.chapter.cut(steps);
    this.match.fix({ rolls: this.#fixedRolls });
  }

  #turnTo(chapter: Chapter): void {
    chapter.follow(this.chapter);
    this.#parts.push({ chapter, entry: this.moves + 1, steps: chapter.steps.length });
    this.#marks = [];
  }

  #store(line: SaveEntry | Undo): void {
    try {
      this.#around.store?.append(JSON.stringify(line));
    } catch (error) {
      throw new SaveError(`Nothing was changed, because the game could not be saved. ${(error as Error).message}`);
    }
  }
}

function termsOf({ revision = 1, settings, names }: SaveHeader, { build, chance, pauses }: Surroundings): ChapterTerms {
  return { build, settings: { ...settings, revision }, start: { random: chance, names, pauses } };
}
