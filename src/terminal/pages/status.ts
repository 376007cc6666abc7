import type { Decision } from "../../model/decision.ts";
import type { SeatState } from "../../model/table.ts";
import { type Speaker, say } from "../../model/wording.ts";
import { headlineOf } from "../../present/narrator/ending.ts";
import { nameOf } from "../../present/scene.ts";
import type { PromptLine } from "../choosing/prompt-line.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, type Line, text } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { type KeyHelp, keyHelp, keyName } from "../screen/chrome.ts";
import { headlineStyle } from "../screen/headline.ts";
import type { Call, RaceKeys } from "../screen/race.ts";
import { isTextCard } from "../table/faces.ts";

/** What the screen is waiting for. */
export interface Situation {
  state: SeatState;
  people: readonly number[];
  raceKeys: RaceKeys;
  /** The seat that the keyboard is about to go to. */
  next?: number;
  calls?: Call[];
  picking?: PromptLine;
  /** What is being picked is a move that may be made at any time. */
  isAside: boolean;
  canHint: boolean;
  /** The screen still shows an earlier moment, and the game waits for this person. */
  isKeptWaiting: boolean;
}

export function titleStatus({ game, view, result, moves }: SeatState): string {
  const { turn: number } = view;
  if (result) return say(game, "terminal.gameOver");
  if (game.free) return say(game, "terminal.freePlay", { who: nameOf(view, view.seat) });
  if (number === 0) return say(game, "terminal.move", { number: moves + 1 });
  if (game.hasRounds) return say(game, "terminal.round", { number });
  return say(game, "terminal.turn", { number, who: nameOf(view, view.active) });
}

/** The line above the prompt, and the keys to suggest beneath it. */
export function promptOf({
  state,
  people,
  raceKeys,
  next,
  calls,
  picking,
  canHint,
  isKeptWaiting,
  isAside,
}: Situation): {
  heading: Line;
  keys: KeyHelp[];
} {
  const { game, view, decision, result } = state;
  const always = { "?": "toRules", Esc: "toMenu" } as const;
  const isShared = people.length > 1;
  const raceKey = (seat: number): string => keyName(game, raceKeys.nameOf(seat));
  if (isKeptWaiting) return { heading: [], keys: keyHelp(game, { Enter: "toGoOn", ...always }) };
  if (result) {
    const headline = headlineOf(result, state, people);
    return {
      heading: text(headline.title, headlineStyle(headline)),
      keys: keyHelp(game, { Enter: "toReview", r: people.length > 0 && "toRematch", q: "toQuit", Esc: "toMenu" }),
    };
  }
  if (next !== undefined) {
    const heading = text(say(game, "terminal.isNext", { who: nameOf(view, next) }), BOLD);
    return { heading, keys: keyHelp(game, { Enter: "toHide", ...always }) };
  }
  if (calls && calls.length > 0) {
    return {
      heading: rich(game, decision?.prompt || say(game, "terminal.callOrWait"), { ...ACCENT, bold: true }),
      keys: calls.map(({ seat, label }) => [raceKey(seat), `${isShared ? `${nameOf(view, seat)} ` : ""}${label}`]),
    };
  }
  if (picking) {
    const choosing = choosingKeys(picking);
    const isResponse = decision?.isWindow && !picking.menu.picker.previous;
    const asked = [isShared && nameOf(view, view.seat), isResponse && say(game, "picker.mayRespond")].filter(Boolean);
    const help = {
      "+": !!picking.focused?.thing && isTextCard(picking.focused.thing) && "toEnlarge",
      "?": "toRules",
      "@": game.free && isShared && "toOtherSeat",
      "!": canHint && !game.free && "toHint",
    } as const;
    return {
      heading: text(asked.map((part) => `${part}:`).join(" "), { ...ACCENT, bold: true }),
      keys: keyHelp(
        game,
        picking.isUnderWay || isAside
          ? { ...choosing, Esc: "toBack" }
          : { ...choosing, ...(!picking.menu.typed && help), Esc: "toMenu" },
      ),
    };
  }
  if (decision?.mode === "pause" && decision.seats.some((seat) => people.includes(seat))) {
    const callers = (game.hasRaces ? people : []).map(
      (seat): KeyHelp => [
        raceKey(seat),
        isShared ? say(game, "terminal.toCallAs", { who: nameOf(view, seat) }) : say(game, "terminal.toCall"),
      ],
    );
    return {
      heading: rich(game, pausePrompt(game, decision), BOLD),
      keys: [...keyHelp(game, { Enter: "toGoOn" }), ...callers, ...keyHelp(game, always)],
    };
  }
  const who = decision?.seats.map((seat) => nameOf(view, seat)) ?? [];
  return {
    heading: text(who.length > 0 ? say(game, "terminal.waiting", { who }) : "", DIM),
    keys: keyHelp(game, always),
  };
}

function choosingKeys({ menu, placing }: PromptLine): Parameters<typeof keyHelp>[1] {
  if (menu.typed) return { Enter: "toSend" };
  if (!placing) return { "←↑↓→": menu.amount ? "toStep" : "toType", Enter: "toChoose" };
  return { "←↑↓→": "toMove", Space: placing.canTurn && "toTurn", Tab: placing.canFlip && "toFlip", Enter: "toChoose" };
}

export function pausePrompt(game: Speaker, { prompt }: Decision): string {
  return say(game, "terminal.pressEnter", { prompt: prompt || say(game, "terminal.ready") });
}
