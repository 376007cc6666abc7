// The first screen of `tt play`. It loads the pages of a game only once one begins.
import type { Table } from "../model/table.ts";
import { type Arrangements, StartMenu } from "./pages/start-menu.ts";
import type { Ending, Screen } from "./screen/screen.ts";
import { withScreen } from "./screen/tty.ts";

export type { Arrangements, MenuRow } from "./pages/start-menu.ts";
export type { Ending };

/** Whether there is a terminal to draw on, and nobody has asked for lines instead. */
export function usesScreen({ plain, json }: { plain?: boolean; json?: boolean }): boolean {
  return !plain && !json && !!process.stdin.isTTY && !!process.stdout.isTTY && process.env.TERM !== "dumb";
}

/** Shows the start menu, then plays at the table that `begin` lays. It needs a screen. */
export async function welcomeAndPlay(arrangements: Arrangements, begin: () => Promise<Table>): Promise<Ending> {
  let hasEnded = false;
  let starting: Promise<void> | undefined;
  const start = async (screen: Screen): Promise<void> => {
    const [{ openGame }, table] = await Promise.all([import("./pages/game.ts"), begin()]);
    if (!hasEnded) openGame(screen, table);
  };
  const ending = await withScreen((screen) => {
    const once = (): Promise<void> => {
      starting = start(screen);
      return starting;
    };
    screen.open(new StartMenu(screen, arrangements, once));
  });
  // Ctrl-C may come while the table is being laid, and whoever closes it must find it there.
  hasEnded = true;
  await starting;
  return ending;
}
