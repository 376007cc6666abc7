import { HUMAN } from "../bots/index.ts";
import type { GameSource } from "../compiler/index.ts";
import type { Refusal } from "../model/table.ts";
import { quoted, TableWriter } from "../session/console/arrangement.ts";
import type { Query, Reason, SessionOptions } from "../session/index.ts";
import { LocalGame, type Opening } from "./local-game.ts";

/** What a designer can change by hand, besides where things lie. */
export interface Arrangeable {
  values: { target: string; value: string }[];
  kinds: string[];
  /** The zones that are no boards, as an expression names each. */
  places: string[];
}

/** A local game whose designer sits beside it: it follows edits, steps back, is arranged by hand, and says why. */
export class DesignedGame extends LocalGame {
  /** Whether a person has moved or arranged anything since the game began. */
  private isPlayed = false;
  /** Puts the scenario that the console last wrote into a game file's text. */
  private addScenario: ((text: string) => string) | undefined;

  /** The designer's own game, while one of a report is watched. */
  private own: Opening | undefined;

  /** Takes up a version of the game where play stands. Before anyone has moved, the set-up is run again too. */
  edit(source: GameSource): Refusal {
    if (!this.session) return this.start({ source });
    const { session } = this;
    this.opening = { ...this.opening, source, weights: undefined };
    this.own &&= { ...this.own, source };
    try {
      const { free } = this.describe(source, session.seats.length, this.opening.set).game;
      if (free !== session.game.info.free) return this.start({ source });
    } catch {
      return this.start({ source });
    }
    if (!this.isPlayed && session.people.length > 0) return this.start(this.opening) && this.start({ source });
    session.reload(source);
    return undefined;
  }

  override start(opening: Opening): Refusal {
    const refusal = super.start(opening);
    this.isPlayed &&= refusal !== undefined;
    return refusal;
  }

  override play(...move: Parameters<LocalGame["play"]>): Promise<Refusal> {
    this.isPlayed = true;
    return super.play(...move);
  }

  /** Starts again on the latest rules, with what is given changed. */
  restart(changes: Partial<Opening>): Refusal {
    const { own = this.opening } = this;
    this.own = undefined;
    return this.start({ ...own, seed: undefined, weights: undefined, ...changes });
  }

  /** Lets bots play a game of a report again. The next new game has the seats as they were. */
  watch(example: Opening): Refusal {
    this.own ??= this.opening;
    return this.start(example);
  }

  reseat(seat: number, spec: string): void {
    this.opening = { ...this.opening, seats: this.opening.seats.with(seat - 1, spec) };
    this.session.reseat(this.opening.seats, [...this.session.match.names]);
  }

  /** Whatever has been seen since, and past any edit. */
  stepBack(): Refusal {
    const { session, opening } = this;
    const taking = session.takingBack(session.people);
    if (typeof taking !== "string") return session.takeBack({ ...taking, objection: undefined });
    if (!this.rewind()) return opening.seats.includes(HUMAN) ? taking : "Seat a person, whose moves can be taken back.";
    return this.session.reload(opening.source);
  }

  why(query: number | Query): Promise<Reason[]> {
    return this.session.why(this.seat, query);
  }

  arrangeable(): Arrangeable {
    const { rules } = this.session.game;
    const holders = { game: [""], player: rules.seats, team: rules.teams };
    const ids = rules.zones.flatMap(({ name, per, board }) =>
      board ? [] : holders[per].map((_, at) => (per === "game" ? name : `${name}:${at + 1}`)),
    );
    const { writer } = this;
    const values = writer.values().filter(({ isOwn, target }) => isOwn || target === "active");
    return { values, kinds: rules.kinds.map(({ name }) => name), places: ids.map((id) => writer.place(id)) };
  }

  /** Each of these gives what came of it, in words. */
  async command(line: string): Promise<string> {
    this.isPlayed = true;
    return (await this.session.table([this.seat]).console?.(this.seat, line)) ?? "";
  }

  carry(from: { place: string; index: number }, to: string): Promise<string> {
    const { writer } = this;
    return this.command(
      `do ${JSON.stringify({ move: `${writer.place(from.place)}[${from.index + 1}]`, to: writer.place(to) })}`,
    );
  }

  fetch(kind: string, to: string): Promise<string> {
    return this.command(`fetch ${quoted(kind)} to ${to}`);
  }

  /** The text of the game file with this position among its `tests`. Throws why that cannot be. */
  async withScenario(text: string): Promise<string> {
    this.addScenario = undefined;
    const answer = await this.command("keep");
    const add = this.addScenario as DesignedGame["addScenario"];
    if (!add) throw new Error(answer);
    return add(text);
  }

  protected override optionsFor(opening: Opening): SessionOptions {
    const keepScenario: SessionOptions["keepScenario"] = (add) => {
      this.addScenario = add;
      return opening.source.file;
    };
    return { ...super.optionsFor(opening), console: true, keepScenario };
  }

  private get writer(): TableWriter {
    return new TableWriter(this.session.game.rules, this.session.match.arrangement());
  }
}
