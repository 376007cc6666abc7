import type { Table } from "../model/table.ts";
import type { LineOptions } from "./lines/input.ts";
import { playJson } from "./lines/json.ts";
import { Narrator } from "./lines/narrator.ts";
import { playPlain } from "./lines/plain.ts";
import { openGame } from "./pages/game.ts";
import { HistoryPage } from "./pages/history.ts";
import { type Arrangements, startMenu } from "./pages/start-menu.ts";
import type { Ending } from "./screen/screen.ts";
import { withScreen } from "./screen/tty.ts";

export type { Arrangements, MenuRow } from "./pages/start-menu.ts";
export type { Ending };

export interface PlayOptions extends Omit<LineOptions, "input" | "output"> {
  plain?: boolean;
  json?: boolean;
}

/** Whether there is a terminal to draw on, and nobody has asked for lines instead. */
export function usesScreen({ plain, json }: PlayOptions): boolean {
  return !plain && !json && !!process.stdin.isTTY && !!process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Plays with the front end that suits, until the person is done. */
export function playAt(table: Table, options: PlayOptions = {}): Promise<Ending> {
  const { json, chat, failure, isStuck } = options;
  if (!usesScreen(options)) {
    return (json ? playJson : playPlain)(table, {
      input: process.stdin,
      output: process.stdout,
      chat,
      failure,
      isStuck,
    });
  }
  return withScreen((screen) => {
    openGame(screen, table, chat);
    void screen.after(failure);
  });
}

/** Shows the start menu, then plays at the table that `begin` lays. It needs a screen. */
export function welcomeAndPlay(arrangements: Arrangements, begin: () => Table): Promise<Ending> {
  return withScreen(async (screen) => {
    await startMenu(screen, arrangements);
    openGame(screen, begin());
  });
}

/** Steps through a game's moves, as each of `seats` saw them. Without a screen, it tells the first one's story. */
export async function replayAt(table: Table, seats: readonly number[], options: PlayOptions): Promise<Ending> {
  if (usesScreen(options)) {
    return withScreen(async (screen) => {
      const page = new HistoryPage(screen, table, { seats, leave: () => screen.end("finished") });
      await page.goTo(0);
      screen.open(page);
    });
  }
  const state = table.state(seats[0]);
  const narrator = new Narrator(process.stdout);
  narrator.news(state);
  if (state.result) narrator.ending(state, []);
  else narrator.position(state);
  return "finished";
}
