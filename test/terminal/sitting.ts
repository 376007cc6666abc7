import { setImmediate as drawn } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { unstyled } from "../../src/terminal/draw/line.ts";
import { openGame } from "../../src/terminal/pages/game.ts";
import { Screen } from "../../src/terminal/screen/screen.ts";
import { open } from "../session/harness.ts";

/** A game on a screen that is only in memory. `game` is a bundled game's name, or a file's text. */
export async function sit(game, seats, { width = 80, height = 24, isPatient = false, ...options } = {}) {
  const opened = await open(game, seats, { pauses: true, ...options });
  const { session, table } = opened;
  const size = { width, height };
  const sitting = {
    ...opened,
    size,
    picture: [],
    screen: new Screen({
      size: () => size,
      show: (picture) => {
        sitting.picture = picture;
      },
    }),
    get text() {
      return sitting.picture.map(unstyled).join("\n");
    },
    /** Presses keys by name. */
    async press(...names) {
      for (const name of names) {
        await Promise.race([
          sitting.screen.press({ name, char: name.length === 1 ? name : undefined }),
          sitting.screen.ended,
        ]);
        await session.settled();
        await caughtUp();
      }
    },
    async play(...moves) {
      await opened.play(...moves);
      await caughtUp();
    },
    enter: (line) => sitting.press(...line, "enter"),
    /** The style of the first letter of these words. */
    styleOf(words) {
      const line = sitting.picture.find((one) => unstyled(one).includes(words));
      return line?.[line.findIndex((_, x) => unstyled(line.slice(x)).startsWith(words))].style;
    },
  };
  /** Unless the person `isPatient`, a key that does nothing else ends each hold. */
  async function caughtUp() {
    await drawn();
    if (isPatient || !sitting.text.includes("skips ahead")) return;
    await sitting.screen.press({ name: "f12" });
    await drawn();
  }
  onTestFinished(() => sitting.screen.end("left"));
  await session.settled();
  openGame(sitting.screen, table);
  await drawn();
  return sitting;
}
