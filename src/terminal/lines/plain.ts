import type { Offer } from "../../model/decision.ts";
import { makeMove, parseMove } from "../../model/move.ts";
import type { SeatState, Table } from "../../model/table.ts";
import { listed, type Speaker, say } from "../../model/wording.ts";
import { whyNotTyped } from "../../present/picker/labels.ts";
import { advance, DONE, entryFor, firstMenu, firstRealMenu, type Menu } from "../../present/picker/menu.ts";
import { isRace, Picker } from "../../present/picker/picker.ts";
import { explain, type Reading, read } from "../../present/picker/typing.ts";
import { nameOf, sceneOf } from "../../present/scene.ts";
import { pausePrompt } from "../pages/status.ts";
import type { Ending } from "../screen/screen.ts";
import { describeCards } from "../words/position.ts";
import { awaitedSeat, isPaused, LineInput, type LineOptions } from "./input.ts";
import { Narrator } from "./narrator.ts";

const COMMANDS = ["Help", "Rules", "Look", "Cards", "Log", "Back", "Hint", "Undo", "Seat", "Quit"] as const;

type CommandName = (typeof COMMANDS)[number];

/** Scrolls a player's secrets out of the next one's sight. */
const COVER = "\n".repeat(100);

/** For pipes and screen readers: whole lines in, whole lines out. It stops at the end of the input. */
export async function playPlain(table: Table, options: LineOptions): Promise<Ending> {
  const lines = new LineInput(options, table);
  try {
    return await new PlainGame(table, lines, options).play();
  } finally {
    lines.close();
  }
}

class PlainGame {
  readonly #table: Table;
  readonly #lines: LineInput;
  readonly #options: LineOptions;
  readonly #narrator: Narrator;
  #viewer: number;
  /** The seat that free play has been switched to. */
  #preferred = 0;
  /** What has been asked, so that it is not asked again while it stands. */
  #question = "";
  #menus: Menu[] = [];

  constructor(table: Table, lines: LineInput, options: LineOptions) {
    this.#table = table;
    this.#lines = lines;
    this.#options = options;
    this.#narrator = new Narrator(options.output);
    this.#viewer = table.seats.length === 1 ? table.seats[0] : 0;
  }

  get #state(): SeatState {
    return this.#table.state(this.#viewer);
  }

  async play(): Promise<Ending> {
    const { game } = this.#state;
    this.#narrator.say(say(game, "terminal.greeting", { game: game.name, about: game.about }).replace(" \n", "\n"));
    for (;;) {
      this.#narrator.news(this.#state);
      this.#narrator.talk(game, this.#options.chat?.lines() ?? []);
      this.#narrator.ending(this.#state, this.#table.seats);
      if (this.#state.result) return "finished";
      if (this.#options.isStuck?.() || !(await this.#goOn())) return "left";
    }
  }

  /** Does the next thing. False once the person has left. */
  async #goOn(): Promise<boolean> {
    const seat = awaitedSeat(this.#table, this.#preferred || this.#viewer);
    const { decision } = this.#state;
    if (seat !== undefined && seat !== this.#viewer) return this.#handOver(seat);
    if (decision?.forced !== undefined && !(await this.#table.play(this.#viewer, decision.forced))) return true;
    if (!decision || (seat === undefined && !isPaused(this.#table))) {
      await this.#lines.change();
      return true;
    }
    await this.#ask();
    const line = await this.#lines.line();
    const asked = this.#menus.at(-1);
    if (typeof line === "string" && asked?.typed) return this.#answerInWords(asked, asked.typed, line);
    if (line === null || (line !== undefined && this.#commandIn(line) === "Quit")) return false;
    if (line === undefined || (await this.#command(line))) return true;
    if (decision.mode === "pause") this.#table.proceed();
    else await this.#answer(line || (isRace(decision) && !this.#state.game.free ? "pass" : ""));
    return true;
  }

  async #handOver(seat: number): Promise<boolean> {
    const { game, view } = this.#state;
    if (!game.hasSecrets) this.#narrator.skip(this.#table.state(seat));
    else if (this.#options.input.isTTY) {
      for (const cover of [COVER, ""].slice(this.#viewer === 0 ? 1 : 0)) {
        this.#narrator.say(
          cover ? say(game, "terminal.hideCards") : say(game, "terminal.handOver", { who: nameOf(view, seat) }),
        );
        let line: string | null | undefined;
        while (line === undefined) line = await this.#lines.line();
        if (line === null) return false;
        this.#narrator.say(cover);
      }
    }
    this.#viewer = seat;
    return true;
  }

  async #ask(): Promise<void> {
    const state = this.#state;
    const { game, decision, moves } = state;
    const question = JSON.stringify([
      this.#viewer,
      decision?.id,
      decision?.mode,
      decision?.mode === "all" || moves,
      decision?.actions,
    ]);
    if (!decision || question === this.#question) return;
    this.#question = question;
    this.#menus = [];
    if (decision.mode === "pause") {
      this.#narrator.tell(game, pausePrompt(game, decision));
      return;
    }
    if (isRace(decision) && !game.free && this.#options.input.isTTY) this.#lines.forget();
    const first = firstMenu(
      Picker.start(game, decision, (words) => this.#table.offer(this.#viewer, words)),
      decision,
    );
    this.#narrator.position(state);
    const anytime = decision.anytime?.map(({ name }) => name);
    if (anytime?.length && !game.free)
      this.#narrator.say(say(game, "terminal.anytime", { moves: listed(anytime, "comma") }));
    this.#show([...new Set([first, await firstRealMenu(first)])]);
  }

  /** The command that a line names, in the game's language or in English. The game's own moves come first. */
  #commandIn(line: string): CommandName | undefined {
    const word = line === "?" ? "rules" : line.toLowerCase();
    if (this.#menus.at(-1)?.entries.some(({ label }) => label === word)) return undefined;
    const spelledIn = (game: Speaker): CommandName | undefined =>
      COMMANDS.find((name) => say(game, `terminal.type${name}`).toLowerCase() === word);
    return spelledIn(this.#state.game) ?? spelledIn(undefined);
  }

  /** False if the line is no command. */
  async #command(line: string): Promise<boolean> {
    const [table, narrator, state, seat] = [this.#table, this.#narrator, this.#state, this.#viewer];
    const { game } = state;
    const commands: Record<Exclude<CommandName, "Quit">, () => unknown> = {
      Help: () => {
        const moves = this.#options.chat?.offers?.().map(({ label }) => `"${label}"`) ?? [];
        narrator.say(say(game, "terminal.commands"));
        if (moves.length > 0) narrator.say(say(game, "terminal.anytime", { moves: listed(moves, "comma") }));
      },
      Rules: () => narrator.say(game.rules.trim() || say(game, "terminal.noRules")),
      Look: () => narrator.position(state),
      Cards: () => narrator.tell(game, ...describeCards(sceneOf(state)).map((card) => card.join(": "))),
      Log: () => narrator.events(state),
      Back: () => this.#show(this.#menus.slice(0, Math.max(1, this.#menus.length - 1))),
      Hint: async () => {
        const move = await table.hint?.(seat);
        narrator.say(move ? say(game, "terminal.hintIs", { move }) : say(game, "terminal.noHint"));
      },
      Undo: async () => {
        const refusal = table.undo ? await table.undo(seat) : say(game, "terminal.noUndo");
        narrator.say(refusal ?? say(game, "terminal.takenBack"));
      },
      Seat: () => {
        this.#preferred = game.free ? table.seats[(table.seats.indexOf(seat) + 1) % table.seats.length] : 0;
      },
    };
    const { chat } = this.#options;
    const name = this.#commandIn(line);
    const offer = chat?.offers?.().find(({ label }) => label.toLowerCase() === line.toLowerCase());
    if (line.startsWith(":") && table.console) {
      narrator.say(await table.console(seat, line.slice(1).trim()));
      // The answer has told of whatever it changed.
      narrator.skip(this.#state);
    } else if (line.startsWith("'") && chat)
      narrator.say((await chat.say(line.slice(1).trim())) ?? say(game, "terminal.sent"));
    else if (offer) narrator.say((await offer.run()) ?? say(game, "terminal.sent"));
    else if (name && name !== "Quit") await commands[name]();
    else return false;
    return true;
  }

  #show(menus: Menu[]): void {
    this.#menus = menus;
    if (menus.length > 0) this.#narrator.question(this.#state, menus[menus.length - 1]);
  }

  /** A move may be typed from its start at any time. */
  async #read(line: string): Promise<Reading> {
    const menus = this.#menus;
    const latest = await read(menus[menus.length - 1], line);
    if (latest.matches.length > 0 || menus.length === 1) return latest;
    const anew = await read(menus[0], line);
    return anew.matches.length > 0 ? anew : latest;
  }

  async #answer(line: string): Promise<void> {
    const reading = await this.#read(line);
    const menu = reading.menus[reading.menus.length - 1];
    if (!line) return this.#show(this.#menus);
    if (reading.matches.length > 0 && !reading.isClear && reading.rest.length > 0)
      return this.#narrator.say(explain(reading));
    const next =
      reading.rest.length === 0 ? menu : reading.isClear ? await advance(menu, reading.matches[0]) : undefined;
    // A line that names several things and is a whole move needs no "done".
    const whole =
      typeof next === "object" && reading.menus.length > 1
        ? next.entries.find(({ aliases }) => aliases[0] === DONE)?.move
        : undefined;
    if (typeof next === "object" && !whole) return this.#show([...this.#menus, next]);
    await this.#play(
      whole ?? (typeof next === "string" ? next : `${makeMove(reading.menus[0].picker.words)} ${line}`.trim()),
    );
  }

  /** Any word may be the text, so none is a command here. An empty line goes back, or declines. */
  async #answerInWords(menu: Menu, offer: Offer, line: string): Promise<true> {
    const [action, ...picks] = parseMove(line);
    const isWholeMove = action === offer.words[0] && picks.length > 0;
    const next = isWholeMove ? line : line ? await advance(menu, entryFor(menu.picker.typed(offer, line))) : offer.move;
    if (typeof next === "string") await this.#play(next);
    else if (next) this.#show([...this.#menus, next]);
    else if (line) this.#narrator.tell(menu.picker.game, whyNotTyped(menu.picker.game, offer, line));
    else this.#show(this.#menus.slice(0, Math.max(1, this.#menus.length - 1)));
    return true;
  }

  async #play(move: string): Promise<void> {
    const refusal = await this.#table.play(this.#viewer, move);
    if (refusal) this.#narrator.tell(this.#state.game, refusal);
  }
}
