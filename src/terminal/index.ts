import type { Table } from "../model/table.ts";
import type { LineOptions } from "./lines/input.ts";
import { playJson } from "./lines/json.ts";
import { Narrator } from "./lines/narrator.ts";
import { playPlain } from "./lines/plain.ts";
import { openGame } from "./pages/game.ts";
import { HistoryPage } from "./pages/history.ts";
import { withScreen } from "./screen/tty.ts";
import { type Ending, usesScreen } from "./welcome.ts";

export { type Ending, usesScreen };

export interface PlayOptions extends Omit<LineOptions, "input" | "output"> {
  plain?: boolean;
  json?: boolean;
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

/** Steps through a game's moves, as each of `seats` saw them. Without a screen, it tells the first one's story. */
export async function replayAt(
  table: Table,
  seats: readonly number[],
  options: PlayOptions & { at?: number },
): Promise<Ending> {
  if (usesScreen(options)) {
    return withScreen(async (screen) => {
      const page = new HistoryPage(screen, table, { seats, leave: () => screen.end("finished") });
      await page.goTo(options.at ?? 0);
      screen.open(page);
    });
  }
  const now = table.state(seats[0]);
  const isPast = options.at !== undefined && options.at < now.moves;
  const state = isPast ? { ...now, ...(await table.history(seats[0], options.at ?? 0)), result: undefined } : now;
  const narrator = new Narrator(process.stdout);
  narrator.news(state);
  if (state.result) narrator.ending(state, []);
  else narrator.position(state);
  return "finished";
}
