import { botsFor, HUMAN, type Weights } from "../bots/index.ts";
import type { GameSource } from "../compiler/index.ts";
import type { Offer } from "../model/decision.ts";
import type { GameInfo } from "../model/game-info.ts";
import type { Refusal, SeatState, Table } from "../model/table.ts";
import { say } from "../model/wording.ts";
import { ENGINE_REVISION } from "../rules/tables.ts";
import type { Game } from "../runtime/index.ts";
import { buildGame, type GameBuilder, type Host, Session, type SessionOptions } from "../session/index.ts";
import { parseSave } from "../session/save.ts";
import { spellError } from "../session/spelling.ts";
import { Feed } from "./feed.ts";
import type { Lineup, Showing, Viewer } from "./showing.ts";

/** What is left out of a lineup is as usual: a person against the game's own bot. */
export interface Opening extends Partial<Lineup> {
  source: GameSource;
  seed?: number;
  /** What the bots that learn play by, in place of a training of their own. */
  weights?: Weights;
}

const PACE = { botDelay: 500, botTimeLimit: 3000, pauses: true };

/** A game that is played in this browser, against bots or at one screen. Its methods are called from other threads. */
export class LocalGame {
  protected session!: Session;
  protected opening!: Opening & Lineup;
  protected seat = 0;
  private viewer: Viewer = "mover";
  private round = 0;
  /** The session's save. */
  private lines: string[] = [];
  private built: { key: string; game: Game } | undefined;
  private readonly screens: { feed: Feed; show(showing: Showing): void }[] = [];

  constructor(private readonly host: Host) {}

  /** The game under these settings, for a screen on which they are chosen. Throws if they do not fit it. */
  describe(source: GameSource, players: number | undefined, set: Lineup["set"]): { game: GameInfo; bots: string[] } {
    const game = this.build(source, { players, set });
    return { game: game.info, bots: botsFor(game) };
  }

  start(opening: Opening): Refusal {
    const { source, set = {}, seed = this.host.entropy.below(2 ** 31) } = opening;
    try {
      const { game, bots } = this.describe(source, opening.seats?.length, set);
      const usual = game.seats.map((_, at) => (at === 0 ? HUMAN : (bots[0] ?? HUMAN)));
      const seats = opening.seats && !game.free ? opening.seats : usual;
      const whole = { ...opening, seats, set, seed };
      this.round++;
      this.take(Session.start({ source, set, seats }, this.optionsFor(whole)), whole);
      return undefined;
    } catch (error) {
      return spellError(error, source);
    }
  }

  /** Calls `show` now, if a game has started, and after every change. */
  follow(show: (showing: Showing) => void): void {
    this.screens.push({ feed: new Feed(), show });
    if (this.session) this.tell();
  }

  view(viewer: Viewer): void {
    this.viewer = viewer;
    this.tell();
  }

  offer(seat: number, words: readonly string[]): Promise<Offer | undefined> {
    return this.table.offer(seat, words);
  }

  legalMoves(seat: number): Promise<string[]> {
    return this.table.legalMoves(seat);
  }

  play(seat: number, move: string, reaction?: number, seen?: number): Promise<Refusal> {
    return this.table.play(seat, move, reaction, seen);
  }

  proceed(): void {
    this.table.proceed();
  }

  history(seat: number, moves: number): Promise<Pick<SeatState, "view" | "log">> {
    return this.session.table([seat]).history(seat, moves);
  }

  async hint(seat: number): Promise<string | undefined> {
    return this.table.hint?.(seat);
  }

  async undo(seat: number): Promise<Refusal> {
    return this.table.undo?.(seat);
  }

  rematch(): Refusal {
    return this.start({ ...this.opening, seed: undefined });
  }

  /** Goes back to before a person's last move, under the rules of that time. Gives whether there was one. */
  protected rewind(): boolean {
    const { people } = this.session;
    const last = parseSave(this.lines)[0].entries.findLast(
      ({ entry }) => "seat" in entry && people.includes(entry.seat ?? 0),
    );
    if (!last) return false;
    this.lines.length = last.line - 1;
    this.take(
      Session.restore(this.lines, { ...this.optionsFor(this.opening), seats: this.opening.seats }),
      this.opening,
    );
    return true;
  }

  protected get table(): Table {
    return this.session.table();
  }

  protected optionsFor({ seed, weights }: Opening): SessionOptions {
    const store = {
      begin: (lines: readonly string[]) => {
        this.lines = [...lines];
      },
      append: (line: string) => void this.lines.push(line),
    };
    return { ...this.host, ...PACE, ...(weights && { school: () => weights }), seed, store, build: this.build };
  }

  protected tell(): void {
    const { session, viewer, round, opening } = this;
    const { people, game } = session;
    const awaited = game.info.free ? undefined : people.find((seat) => session.match.waiting().includes(seat));
    const usual = awaited ?? (people.includes(this.seat) ? this.seat : (people[0] ?? 1));
    this.seat = viewer === "mover" || viewer > session.seats.length ? usual : viewer;
    const lineup = { seats: opening.seats, set: opening.set };
    for (const { feed, show } of this.screens) show(this.polished(feed.next(session, this.seat, { round, lineup })));
  }

  /** That an edit was taken up goes without saying, where the table follows every one. */
  private polished(showing: Showing): Showing {
    const { info } = this.session.game;
    const usual = (["newRules", "newLook", "sameRules"] as const).map((key) => say(info, `session.${key}`));
    if (usual.includes(showing.position.notice ?? "")) showing.position.notice = undefined;
    return showing;
  }

  private take(session: Session, opening: Opening & Lineup): void {
    this.session?.close();
    [this.session, this.opening] = [session, opening];
    session.subscribe(() => this.tell());
    this.tell();
  }

  /** Taking up an edit asks for the same game several times. */
  private readonly build: GameBuilder = (source, { players, set = {}, revision }) => {
    const { built } = this;
    const key = JSON.stringify([source, set]);
    const isSame = built?.key === key && (players ?? built.game.rules.seats.length) === built.game.rules.seats.length;
    this.built =
      built && isSame
        ? built
        : { key, game: buildGame(source, { players, set, revision: revision ?? ENGINE_REVISION }) };
    return this.built.game;
  };
}
