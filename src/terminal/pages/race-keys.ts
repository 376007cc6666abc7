import type { SeatState } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { nameOf } from "../../present/scene.ts";
import { type Block, blank, centered, type Size } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, sized, text } from "../draw/line.ts";
import { keyHelp, keyName, pageFrame } from "../screen/chrome.ts";
import type { RaceKeys } from "../screen/race.ts";
import type { Key, Page, Screen } from "../screen/screen.ts";

/** Asks each person in turn which key they will call with. */
export function raceKeysPage(
  screen: Screen,
  { game, view }: SeatState,
  seats: readonly number[],
  keys: RaceKeys,
): Page {
  let asked = 0;
  const page = {
    draw(size: Size): Block {
      const rows = seats.map((seat, at) => [
        ...text(at === asked ? "▸ " : "  ", ACCENT),
        ...sized(text(nameOf(view, seat), at === asked ? BOLD : DIM), 16),
        ...text(` ${keyName(game, keys.nameOf(seat))} `, { inverse: true }),
      ]);
      const question = text(say(game, "terminal.chooseKey", { who: nameOf(view, seats[asked]) }), BOLD);
      const body = [...blank(size.height / 4), ...centered([question], size.width), [], ...centered(rows, size.width)];
      return pageFrame(game.name, body, keyHelp(game, { Enter: "toKeepOne", Esc: "toKeepAll" }), size);
    },
    press({ name, char }: Key): void {
      const isTaken = seats.slice(0, asked).some((seat) => seat === keys.seatOf({ name, char }));
      if (isTaken || !(char || name === "enter" || name === "escape")) return;
      if (char) keys.assign(seats[asked], { name, char });
      if (name === "escape" || asked === seats.length - 1) screen.close(page);
      else asked++;
    },
  };
  return page;
}
