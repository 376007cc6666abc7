import {
  compileToPlay,
  GameError,
  type GameSource,
  type Settings,
  type Snippet,
  type Written,
} from "../compiler/index.ts";
import { type GameEvent, isSameNews, type Observation } from "../model/observation.ts";
import { phrase } from "../model/wording.ts";
import { logOf, narrate, narrateNews } from "../present/narrator/log.ts";
import type { Span } from "../rules/span.ts";
import type { Rules } from "../rules/tables.ts";
import {
  type ChanceOutcome,
  type Checkpoint,
  Game,
  type Match,
  type Position,
  type StartOptions,
} from "../runtime/index.ts";
import type { Edit, SavedStep } from "./save.ts";

/** An older save also sets the revision of the engine. */
export type BuildSettings = Settings & Pick<Rules, "revision">;

export type GameBuilder = (source: GameSource, settings: BuildSettings) => Game;

/** Throws `GameError` or `SettingsError`. */
export function buildGame(source: GameSource, settings: BuildSettings): Game {
  return buildWithSnippets(source, settings, []).game;
}

/** Adds formulas to the rules, after their own. */
type Extension = (rules: Rules, written: Written) => Rules;

/** Also gives each snippet's index among the routines or the formulas. */
function buildWithSnippets(
  source: GameSource,
  settings: BuildSettings,
  snippets: Snippet[],
  extend: Extension = (rules) => rules,
): { game: Game; indexes: number[] } {
  const { rules, diagnostics, snippets: compiled, written } = compileToPlay(source, settings, snippets);
  if (!rules) throw new GameError(diagnostics, source);
  return {
    game: new Game({ ...extend(rules, written), revision: settings.revision }),
    indexes: compiled.map((each) => ("routine" in each ? each.routine : each.formula)),
  };
}

/** What all the chapters of one game share. */
export interface ChapterTerms {
  build: GameBuilder;
  settings: BuildSettings;
  start: StartOptions;
}

/** A seat's log that is worded as it is read. Sentences would be most of a long match's memory, and none are kept. */
export interface LogReader {
  length: number;
  event(at: number): GameEvent;
  read(from: number, to: number): Observation[];
}

/** Going back never plays more steps again than this. */
const CHECKPOINT_STEPS = 128;

/** A stretch of a game under one version of its rules: from the start, or from the position where they changed. */
export class Chapter {
  readonly terms: ChapterTerms;
  source: GameSource;
  readonly position: Position | undefined;
  /** The opening, then moves and the console's edits. */
  readonly steps: SavedStep[];
  game: Game;
  match: Match;
  /** The routine of each edit, by its text. */
  #routines = new Map<string, number>();
  /** By seat: the log of the chapters before, and how many of this one's observations that already covers. */
  #prologues: { log: Observation[]; covered: number }[] = [];
  /** Of the match on the present `game`, by how many steps led there. */
  #checkpoints = new Map<number, Checkpoint>();

  /** Without `chance`, the opening draws its own. The edits among the steps `toCome` are compiled in from the start. */
  constructor(
    terms: ChapterTerms,
    source: GameSource,
    position?: Position,
    chance?: ChanceOutcome[],
    toCome: readonly SavedStep[] = [],
  ) {
    this.terms = terms;
    this.source = source;
    this.position = position;
    const edits = [...new Set(toCome.flatMap((step) => ("edit" in step ? step.edit : [])))];
    if (edits.length === 0) this.game = terms.build(source, terms.settings);
    else ({ game: this.game, routines: this.#routines } = this.#compile(edits));
    this.match = this.#open(this.game, chance);
    this.steps = [...this.match.history];
  }

  /** Plays a recorded step. */
  apply(step: SavedStep): void {
    if ("edit" in step && !this.#routines.has(step.edit)) this.edit({ ...step, chance: step.chance ?? [] });
    else this.add(replay(this.match, step, this.#routines));
  }

  /** Notes a step that the match has taken. */
  add(step: SavedStep): void {
    const isDue = this.steps.push(step) % CHECKPOINT_STEPS === 0 && step === this.match.history.at(-1);
    if (isDue) this.#checkpoints.set(this.steps.length, this.match.checkpoint());
  }

  /** An edit has to be compiled into the rules, so the chapter is played again on a game that has it. */
  edit({ edit, seat, chance: script }: Edit): Edit {
    const { game, routines, index } = this.#compile([...this.#routines.keys()], [{ steps: edit }]);
    const match = this.#play(game, routines, this.steps.length);
    passPauses(match);
    const chance = match.edit(index, seat, script);
    const step = { edit, seat, ...(chance.length > 0 && { chance }) };
    [this.game, this.match, this.#routines] = [game, match, routines.set(edit, index)];
    this.#checkpoints.clear();
    this.steps.push(step);
    return step;
  }

  /** Takes up a version with the same rules and another look. Play is where it was, down to a pause. */
  restyle(source: GameSource): void {
    const open = this.match.decision(0)?.id;
    this.source = source;
    this.#checkpoints.clear();
    if (this.#routines.size === 0) this.game = this.terms.build(source, this.terms.settings);
    else ({ game: this.game, routines: this.#routines } = this.#compile([...this.#routines.keys()]));
    this.match = this.matchAfter(this.steps.length);
    passPauses(this.match, open);
  }

  /** A copy of the match on rules that also have the snippet, and the snippet's index there. */
  withSnippet(snippet: Snippet): { match: Match; index: number } {
    const { game, routines, index } = this.#compile([...this.#routines.keys()], [snippet]);
    return { match: this.#copyOn(game, routines), index };
  }

  /** The same on rules that have been extended. */
  withMore(extend: Extension): Match {
    const { game, routines } = this.#compile([...this.#routines.keys()], [], extend);
    return this.#copyOn(game, routines);
  }

  /** Where the rule is written that caused each of the seat's events. The chapter is played again to find out. */
  origins(seat: number): (Span | undefined)[] {
    return this.game.origins(seat, () => this.#copyOn(this.game, this.#routines));
  }

  /** Which of the match's events is at that index of the seat's log, unless that is of an earlier chapter. */
  eventAt(seat: number, index: number): number | undefined {
    const { log = [], covered = 0 } = this.#prologues[seat] ?? {};
    return index >= log.length ? index - log.length + covered : undefined;
  }

  /** A match of its own, after that many steps. */
  matchAfter(steps: number): Match {
    const known = steps - (steps % CHECKPOINT_STEPS);
    const checkpoint = this.#checkpoints.get(known);
    if (!checkpoint) return this.#play(this.game, this.#routines, steps);
    const match = this.match.at(checkpoint);
    for (const step of this.steps.slice(known, steps)) replay(match, step, this.#routines);
    return match;
  }

  /** Each step from that one on, with a match that stands just before it and is then played on. */
  *retrace(from: number): Generator<{ step: SavedStep; match: Match }> {
    const match = this.matchAfter(from);
    for (const step of this.steps.slice(from)) {
      yield { step, match: settled(match) };
      replay(match, step, this.#routines);
    }
  }

  /** The players go by these names from now on, in what the log tells of the past too. */
  rename(names: string[]): void {
    this.terms.start.names = names;
    this.match = this.match.at(this.match.checkpoint(), names);
  }

  /** Keeps only that many steps. */
  cut(steps: number): void {
    this.match = this.matchAfter(steps);
    this.steps.length = steps;
    for (const known of this.#checkpoints.keys()) if (known > steps) this.#checkpoints.delete(known);
    passPauses(this.match);
  }

  /** Takes over the logs of the chapter before. What was played again is told again only if it went differently. */
  follow(earlier: Chapter): void {
    if (earlier.match.decision(0)?.mode !== "pause") passPauses(this.match);
    this.#prologues = [0, ...this.match.names.map((_, index) => index + 1)].map((seat) => {
      const [before, again] = [earlier.match.events(seat), this.match.events(seat)];
      const start = before.length - again.length;
      const isSame = start >= 0 && isSameNews(again, before.slice(start));
      const parts = [phrase(isSame ? "log.rulesChanged" : "log.movesChanged")];
      const notice = narrate([{ type: "say", banner: false, parts }], this.match.cast);
      return { log: [...earlier.log(seat), ...notice], covered: isSame ? again.length : 0 };
    });
  }

  /** The seat's log since the game began. */
  log(seat: number, match = this.match): readonly Observation[] {
    const prologue = this.#prologues[seat];
    return prologue ? [...prologue.log, ...logOf(match, seat).slice(prologue.covered)] : logOf(match, seat);
  }

  /** The same log, for a server. */
  reader(seat: number, match = this.match): LogReader {
    const { log = [], covered = 0 } = this.#prologues[seat] ?? {};
    const own = (at: number): number => Math.max(0, at - log.length) + covered;
    return {
      length: log.length + Math.max(0, match.eventCount(seat) - covered),
      event: (at) => log[at] ?? match.events(seat, own(at), own(at) + 1)[0],
      read: (from, to) => [...log.slice(from, to), ...narrateNews(match.events(seat, own(from), own(to)), match.cast)],
    };
  }

  /** The rules with these edits and perhaps one more snippet, whose index is given too. */
  #compile(
    edits: string[],
    more: Snippet[] = [],
    extend?: Extension,
  ): { game: Game; routines: Map<string, number>; index: number } {
    const snippets = [...edits.map((steps) => ({ steps })), ...more];
    const { game, indexes } = buildWithSnippets(this.source, this.terms.settings, snippets, extend);
    return { game, routines: new Map(edits.map((edit, at) => [edit, indexes[at]])), index: indexes[edits.length] };
  }

  #copyOn(game: Game, routines: Map<string, number>): Match {
    const match = this.#play(game, routines, this.steps.length);
    passPauses(match, this.match.decision(0)?.id);
    return match;
  }

  #open(game: Game, chance: ChanceOutcome[] | undefined): Match {
    const { start } = this.terms;
    if (this.position) return game.resume(this.position, { ...start, chance });
    return chance ? game.replay([{ chance }], start) : game.start(start);
  }

  #play(game: Game, routines: Map<string, number>, steps: number): Match {
    const match = this.#open(game, this.steps[0].chance ?? []);
    for (const step of this.steps.slice(1, steps)) replay(match, step, routines);
    return match;
  }
}

/** Plays a recorded step, and gives it as the match records it. */
function replay(match: Match, step: SavedStep, routines: Map<string, number>): SavedStep {
  if (!("edit" in step)) {
    match.apply(step);
    return match.history[match.history.length - 1];
  }
  passPauses(match);
  match.edit(routines.get(step.edit) as number, step.seat, step.chance ?? []);
  return step;
}

/** Ends every pause, or those before the decision with that id. */
export function passPauses(match: Match, until = Number.POSITIVE_INFINITY): void {
  for (let open = match.decision(0); open?.mode === "pause" && open.id < until; open = match.decision(0))
    match.proceed();
}

/** The same match, past any pause. */
export function settled(match: Match): Match {
  passPauses(match);
  return match;
}
