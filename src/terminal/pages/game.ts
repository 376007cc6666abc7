import { parseMove } from "../../model/move.ts";
import type { Refusal, SeatState, Table } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { bannerOf, headlineOf } from "../../present/narrator/ending.ts";
import { Pacer } from "../../present/pacer.ts";
import { asideMenu, firstMenu } from "../../present/picker/menu.ts";
import { isRace, Picker } from "../../present/picker/picker.ts";
import type { Chat } from "../chat.ts";
import { distanceFromPlay } from "../choosing/cursor.ts";
import { PromptLine } from "../choosing/prompt-line.ts";
import type { Block, Point, Size } from "../draw/block.ts";
import { ACCENT, WARNING } from "../draw/color.ts";
import { type Line, text } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { drawFrame } from "../screen/frame.ts";
import { type Call, callsOf, RaceKeys } from "../screen/race.ts";
import { edited, type Key, type Page, type Screen } from "../screen/screen.ts";
import { Seating } from "../screen/seating.ts";
import { Camera } from "../table/camera.ts";
import { commandsOf } from "./commands.ts";
import { drawHandOver } from "./hand-over.ts";
import { type Command, CommandMenu } from "./menu.ts";
import { raceKeysPage } from "./race-keys.ts";
import { promptOf, titleStatus } from "./status.ts";

/** Long enough to see that there was no choice. */
const FORCED_MS = 700;

const AMOUNT_STEPS = new Map(Object.entries({ left: -1, right: 1, down: -10, up: 10, pagedown: -100, pageup: 100 }));

/** Plays at `table` until the screen ends. */
export function openGame(screen: Screen, table: Table, chat?: Chat): void {
  new GamePage(screen, table, chat).start();
}

class GamePage implements Page {
  readonly #screen: Screen;
  readonly #table: Table;
  readonly #chat: Chat | undefined;
  readonly #seating: Seating;
  readonly #raceKeys: RaceKeys;
  readonly #camera = new Camera();
  readonly #transcript: string[] = [];
  /** For each seat, the length of its log when it last acted. */
  readonly #seen = new Map<number, number>();
  #state: SeatState;
  /** Holds the viewer's screen at what decided a trick or a roll, until a key is pressed. */
  #pacer: Pacer;
  #pacing: NodeJS.Timeout | undefined;
  #calls: Call[] | undefined;
  #line: PromptLine | undefined;
  /** A move that may be made at any time, which takes the prompt until it is made or dropped. */
  #aside: PromptLine | undefined;
  /** What the prompt line was made for. While that stands, a move under construction survives other changes. */
  #question = "";
  #hint: string | undefined;
  #message: Line | undefined;
  #chatRead = 0;
  #anchors = new Map<number, Point>();
  #forced: NodeJS.Timeout | undefined;

  constructor(screen: Screen, table: Table, chat: Chat | undefined) {
    this.#screen = screen;
    this.#table = table;
    this.#chat = chat;
    this.#seating = new Seating(table);
    this.#raceKeys = new RaceKeys(table.seats);
    this.#state = table.state(this.#seating.viewer);
    this.#pacer = new Pacer(this.#state);
  }

  start(): void {
    const { seats } = this.#table;
    const unsubscribe = this.#table.subscribe(() => {
      this.#update();
      this.#screen.refresh();
    });
    const stop = (): void => {
      unsubscribe();
      clearTimeout(this.#forced);
      clearTimeout(this.#pacing);
    };
    this.#screen.ended.then(stop, stop);
    this.#update();
    this.#screen.open(this);
    if (this.#state.game.hasRaces && seats.length > 1)
      this.#screen.open(raceKeysPage(this.#screen, this.#state, seats, this.#raceKeys));
  }

  draw(size: Size): Block {
    const now = performance.now();
    const { state, until, isKeptWaiting } = this.#pacer.showing(now);
    clearTimeout(this.#pacing);
    if (until !== undefined) this.#pacing = setTimeout(() => this.#screen.refresh(), until - now + 1);
    const { game, log, decision, result } = state;
    const { viewer, next } = this.#seating;
    const { seats: people } = this.#table;
    if (next !== undefined && viewer === 0) return drawHandOver(state, next, size);
    const picking = isKeptWaiting ? undefined : (this.#aside ?? this.#line);
    const seen = Math.min(this.#seen.get(viewer) ?? 0, log.length);
    const prompt = promptOf({
      state,
      people,
      raceKeys: this.#raceKeys,
      next,
      calls: this.#calls,
      picking,
      isAside: this.#aside !== undefined,
      isKeptWaiting,
      canHint: !!this.#table.hint,
    });
    const banner = result ? headlineOf(result, state, people) : bannerOf(log, seen);
    const waiting = decision && decision.mode !== "pause" ? decision.seats : [];
    const frame = {
      ...state,
      ...prompt,
      people,
      waiting,
      status: [until !== undefined && say(game, "terminal.catchUp"), titleStatus(state)].filter(Boolean).join(" · "),
      seen,
      banner,
      picking,
      message: this.#message,
      camera: this.#camera,
    };
    const { picture, anchors } = drawFrame(frame, size);
    this.#anchors = anchors;
    this.#raceKeys.shown(isRace(decision) ? decision.id : undefined, performance.now());
    return picture;
  }

  async press(key: Key): Promise<void> {
    const { name } = key;
    const { game, decision } = this.#state;
    const line = this.#aside ?? this.#line;
    const caller = game.hasRaces && !line && decision ? this.#raceKeys.seatOf(key) : undefined;
    const isTyping = key.char !== undefined && Boolean(line?.typed || line?.menu.typed);
    const command = isTyping ? undefined : this.#commands().find((one) => one.key === (name === "ctrl-z" ? "<" : name));
    this.#message = undefined;
    if (this.#catchUp(key)) return;
    const steps = AMOUNT_STEPS.get(name);
    if ((steps && line?.step(steps)) || this.#camera.press(name)) return;
    if (caller !== undefined) this.#call(caller, key);
    else if (command) await command.run();
    else if (name === "escape") this.#escape();
    else if (line) await this.#pick(line, key);
    else if (name === "enter" || name === " ") this.#goOn();
  }

  #escape(): void {
    if ((this.#aside ?? this.#line)?.back()) return;
    if (this.#aside) this.#aside = undefined;
    else this.#screen.open(new CommandMenu(this.#screen, this.#state.game, this.#commands()));
  }

  #picker(): Picker {
    const { game, decision, view } = this.#state;
    return Picker.start(game, decision, (words) => this.#table.offer(view.seat, words));
  }

  /** Any key ends a hold, and then does its own work. True if it was an Enter, which must not take what nobody has seen. */
  #catchUp({ name }: Key): boolean {
    const { until, isKeptWaiting } = this.#pacer.showing(performance.now());
    if (until === undefined) return false;
    this.#pacer.skip();
    // The arrows find their way on the last picture.
    this.draw(this.#screen.size);
    const isBlind = isKeptWaiting || this.#state.result !== undefined;
    return isBlind && (name === "enter" || (name === " " && !this.#state.game.hasRaces));
  }

  #update(): void {
    this.#calls = callsOf(this.#table);
    this.#seating.update(!!this.#calls?.length);
    const { viewer, next } = this.#seating;
    const isSameViewer = viewer === this.#state.view.seat;
    this.#state = this.#table.state(viewer);
    if (isSameViewer) this.#pacer.tell(this.#state);
    else this.#pacer = new Pacer(this.#state);
    const { game, decision, moves } = this.#state;
    const aside = this.#aside?.menu.picker.words[0];
    if (!isSameViewer || this.#calls?.length || !decision?.anytime?.some(({ name }) => name === aside))
      this.#aside = undefined;
    const isAsked = decision && decision.actions.length > 0 && next === undefined && !this.#calls?.length;
    const question = isAsked
      ? JSON.stringify([viewer, game.free ? decision.anytime : decision.id, decision.actions])
      : "";
    const said = this.#chat?.lines().slice(this.#chatRead).at(-1);
    if (said) this.#message = text(`${said.name}: ${said.text}`, ACCENT);
    this.#chatRead = this.#chat?.lines().length ?? 0;
    if (moves === 0) this.#seen.clear();
    if (question === this.#question) return;

    const before = this.#line;
    this.#question = question;
    this.#hint = undefined;
    this.#line = isAsked ? new PromptLine(firstMenu(this.#picker(), decision)) : undefined;
    this.#line?.seek(({ label, spots }) =>
      label === before?.focused?.label && !before.typed ? 0 : distanceFromPlay(this.#state, spots[0]),
    );
    void this.#screen.after(this.#line?.skipAhead());
    clearTimeout(this.#forced);
    const move = isAsked ? decision.forced : undefined;
    if (move !== undefined) this.#forced = setTimeout(() => this.#screen.after(this.#play(move, true)), FORCED_MS);
  }

  async #pick(line: PromptLine, key: Key): Promise<void> {
    const { name } = key;
    const { typed, placing } = line;
    const retyped = edited(typed, key);
    if (name === "up" || name === "down" || name === "left" || name === "right") line.point(this.#anchors, name);
    else if (placing && (name === " " || name === "tab"))
      line.pose(name === " " ? placing.turned() : placing.flipped());
    else if (name === "tab") await line.tab();
    else if (name === "backspace" && !typed) line.back();
    else if (name === "enter" || (name === " " && !typed && !line.menu.typed)) {
      const isDropped = line.focused?.isWayBack;
      const move = await line.accept();
      if (isDropped || move !== undefined) this.#aside = undefined;
      if (move !== undefined) await this.#play(move);
      else if (this.#hint) this.#showHint(this.#hint);
    } else if (retyped !== undefined) await line.type(retyped);
  }

  async #play(move: string, isUnasked = false): Promise<void> {
    const { viewer } = this.#seating;
    const [question, seen] = [this.#question, this.#seen.get(viewer) ?? 0];
    if (!isUnasked) this.#seen.set(viewer, this.#state.log.length);
    const refusal = await this.#table.play(viewer, move, this.#raceKeys.reaction({ name: "" }, performance.now()));
    if (refusal) this.#seen.set(viewer, seen);
    // In free play the same question may stand after a move, and must start afresh.
    else if (question === this.#question) this.#question = "";
    this.#update();
    this.#warn(refusal);
  }

  #call(seat: number, key: Key): void {
    const reaction = this.#raceKeys.reaction(key, performance.now());
    const call = this.#calls?.find((one) => one.seat === seat);
    // Not awaited: the race is judged only once the others have had their chance.
    if (call && reaction !== undefined)
      void this.#screen.after(this.#table.play(seat, call.move, reaction).then(() => {}));
  }

  #goOn(): void {
    if (this.#seating.next !== undefined) {
      this.#seating.goOn();
      this.#update();
    } else if (this.#state.decision?.mode === "pause") {
      this.#seen.set(this.#seating.viewer, this.#state.log.length);
      this.#table.proceed();
    }
  }

  #commands(): Command[] {
    const [screen, table, { viewer }, { game }] = [this.#screen, this.#table, this.#seating, this.#state];
    return commandsOf({
      screen,
      table,
      viewer,
      raceKeys: this.#raceKeys,
      camera: this.#camera,
      chat: this.#chat,
      pointedAt: this.#line?.focused,
      transcript: this.#transcript,
      begin: (action) => {
        this.#aside = new PromptLine(asideMenu(this.#picker(), action));
      },
      hint: () => void screen.after(this.#askHint()),
      attempt: async (request) => this.#warn(await request),
      undo: async () => {
        const refusal = await table.undo?.(viewer);
        // Or a forced move would be played again before the one before it could be taken back.
        if (!refusal) clearTimeout(this.#forced);
        this.#message = text(refusal ?? say(game, "terminal.takenBack"), refusal ? WARNING : ACCENT);
      },
      rematch: async () => {
        this.#warn(await table.rematch());
        if (!this.#message && this.#state.result) this.#message = text(say(game, "terminal.awaitingRematch"), ACCENT);
      },
      passOn: () => {
        this.#seating.passOn();
        this.#update();
      },
    });
  }

  async #askHint(): Promise<void> {
    const [question, { game }] = [this.#question, this.#state];
    this.#message = text(say(game, question ? "terminal.thinking" : "terminal.nothingToChoose"), ACCENT);
    const move = question && (await this.#table.hint?.(this.#seating.viewer));
    if (!question || question !== this.#question) return;
    if (!move) return this.#warn(say(game, "terminal.noHint"));
    while (this.#line?.back());
    this.#showHint(move);
  }

  #showHint(move: string): void {
    this.#hint = move;
    this.#line?.suggest(move);
    const hint = say(this.#state.game, "terminal.hintIs", { move: spaced(parseMove(move).join(" ")) });
    this.#message = text(hint, { ...ACCENT, bold: true });
  }

  #warn(refusal: Refusal): void {
    if (refusal) this.#message = rich(this.#state.game, refusal, WARNING);
  }
}
