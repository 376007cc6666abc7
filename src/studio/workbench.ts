import { createEndpoint, proxy, type Remote } from "comlink";
import type { Place } from "../authoring/index.ts";
import type { Diagnostic } from "../compiler/index.ts";
import type { DesignedGame } from "../local/designed-game.ts";
import { PLAYER_FILES } from "../local/player-files.ts";
import type { Showing, Viewer } from "../local/showing.ts";
import type { GameInfo } from "../model/game-info.ts";
import { Observable, settling } from "./observable.ts";
import type { Project } from "./project.ts";
import type { Author, Checked } from "./workers/author.ts";
import { Helper } from "./workers/helper.ts";
import type { PressRoom } from "./workers/press.ts";

/** In milliseconds of quiet: before the text is compiled, before the table follows, and before the game is playtested. */
const QUIET = { check: 20, table: 60, examine: 1500 };
const REMARK_MS = 5000;

/** A game that is open, with the workers that read it and play it. Nothing of the game runs on the page's own thread. */
export class Workbench extends Observable {
  readonly author = new Helper<Author>("author.js");
  readonly press = new Helper<PressRoom>("press.js", { isSlow: true });
  readonly table = new Helper<DesignedGame>(PLAYER_FILES.worker, {
    isClassic: true,
    onStart: (game) => this.meet(game),
  });
  /** What is known of the files at that revision of the project. */
  checked: Checked & { revision: number } = { diagnostics: [], includes: {}, named: [], assets: [], revision: -1 };
  /** The last that had no errors. */
  sound: Workbench["checked"] | undefined;
  showing: (Showing & { game: GameInfo }) | undefined;
  viewer: Viewer = "mover";
  /** The way to the table's worker, for the frame to take. */
  port: MessagePort | undefined;
  /** The editor's file and line, and a place that it is to go to. */
  cursor: { file: string; line: number };
  wanted: (Place & { takesFocus: boolean }) | undefined;
  /** The last thing that the studio had to say. */
  remark: string | undefined;
  private readonly examiner = new Helper<Author>("author.js");
  private readonly check = settling(QUIET.check, () => this.checkNow());
  private readonly follow = settling(QUIET.table, () => this.followNow());
  private readonly examine = settling(QUIET.examine, () => this.examineNow());
  private readonly unsubscribe: () => void;
  private fading: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(readonly project: Project) {
    super();
    this.cursor = { file: project.main, line: 1 };
    this.unsubscribe = project.subscribe(() => {
      if (!this.isCurrent) this.check();
      this.changed();
    });
    this.check();
  }

  /** Whether `checked` tells of the text as it is. */
  get isCurrent(): boolean {
    return this.checked.revision === this.project.revision;
  }

  get errors(): Diagnostic[] {
    return this.checked.diagnostics.filter(({ severity }) => severity === "error");
  }

  /** Of a file of the project, or of a part of the library. */
  textOf(file: string): string | undefined {
    return (
      this.project.text(file) ?? (Object.hasOwn(this.checked.includes, file) ? this.checked.includes[file] : undefined)
    );
  }

  /** Resolves once the author has read the text as it is. */
  caughtUp(): Promise<void> {
    return new Promise((done) => {
      const stop = this.subscribe(() => this.isCurrent && done(stop()));
      if (this.isCurrent) done(stop());
    });
  }

  moveCursor(file: string, line: number): void {
    if (this.cursor.file === file && this.cursor.line === line) return;
    this.cursor = { file, line };
    this.changed();
  }

  reveal(place: Place, takesFocus = true): void {
    this.wanted = { ...place, takesFocus };
    this.cursor = { file: place.file, line: place.line };
    this.changed();
  }

  say(remark: string | undefined): void {
    if (this.isClosed) return;
    this.remark = remark;
    clearTimeout(this.fading);
    this.fading = remark ? setTimeout(() => this.say(undefined), REMARK_MS + 50 * remark.length) : undefined;
    this.changed();
  }

  /** Shows what went wrong, or the words that it gives. Work that the designer did not ask for leaves the last words up. */
  async attempt(work: Promise<unknown>, { isUnasked = false } = {}): Promise<void> {
    const outcome = await work.catch((error: Error) => error.message);
    if (typeof outcome === "string" && outcome) this.say(outcome);
    else if (!isUnasked) this.say(undefined);
  }

  atTable(change: (game: Remote<DesignedGame>) => Promise<unknown>): Promise<void> {
    return this.attempt(this.table.ask(change));
  }

  view(viewer: Viewer): Promise<void> {
    this.viewer = viewer;
    return this.atTable((game) => game.view(viewer));
  }

  close(): void {
    this.isClosed = true;
    this.unsubscribe();
    this.project.close();
    for (const helper of [this.author, this.examiner, this.press, this.table]) helper.dismiss();
  }

  private meet(game: Remote<DesignedGame>): void {
    const show = (showing: Showing): void => {
      this.showing = { ...showing, game: showing.game ?? (this.showing?.game as GameInfo) };
      this.changed();
    };
    void game.follow(proxy(show));
    void game[createEndpoint]().then((port) => {
      this.port = port;
      this.changed();
    });
  }

  private async checkNow(): Promise<void> {
    if (this.isClosed) return;
    const { project } = this;
    const { revision } = project;
    const checked = await this.author
      .ask((author) => author.check(project.loose()))
      .catch((error: Error) => this.say(error.message));
    if (!checked) return;
    // A file that is named for the first time is read, and the game then checked again.
    await project.need(checked.named).catch((error: Error) => this.say(error.message));
    if (project.revision !== revision) return this.check();
    this.checked = { ...checked, revision };
    if (checked.source) this.sound = this.checked;
    this.changed();
    if (checked.source) for (const next of [this.follow, this.examine]) next();
  }

  private async followNow(): Promise<void> {
    const source = this.sound?.source;
    if (source && !this.isClosed)
      await this.attempt(
        this.table.ask((game) => game.edit(source)),
        { isUnasked: true },
      );
  }

  private async examineNow(): Promise<void> {
    const { checked, project } = this;
    if (!this.isCurrent || this.isClosed) return;
    const diagnostics = await this.examiner
      .ask((author) => author.examine(project.loose()))
      .catch(() => checked.diagnostics);
    if (this.checked !== checked) return;
    this.checked = { ...checked, diagnostics };
    this.changed();
  }
}
