import type { SeatState } from "../../model/table.ts";
import { spaced } from "../../model/words.ts";
import { nameOf, namesOf } from "../../present/scene.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, text } from "../draw/line.ts";
import type { KeyHelp } from "../screen/chrome.ts";
import { headlineStyle } from "../screen/headline.ts";
import type { Call, RaceKeys } from "../screen/race.ts";
import { describeResult } from "../words/ending.ts";

/** What the screen is waiting for. */
export interface Situation {
  state: SeatState;
  people: readonly number[];
  raceKeys: RaceKeys;
  /** The seat that the keyboard is about to go to. */
  next?: number;
  calls?: Call[];
  /** Set while a move is being chosen: whether it has been begun. */
  isUnderWay?: boolean;
  canHint: boolean;
}

export function titleStatus({ game, view, result, moves }: SeatState): string {
  if (result) return "Game over";
  if (game.free) return `Free play, as ${nameOf(view, view.seat)}`;
  if (view.turn === 0) return `Move ${moves + 1}`;
  return game.hasRaces ? `Round ${view.turn}` : `Turn ${view.turn} · ${nameOf(view, view.active)}`;
}

/** The line above the prompt, and the keys to suggest beneath it. */
export function promptOf({ state, people, raceKeys, next, calls, isUnderWay, canHint }: Situation): {
  heading: Line;
  keys: KeyHelp[];
} {
  const { game, view, decision, result } = state;
  const always: KeyHelp[] = [
    ["?", "rules"],
    ["Esc", "menu"],
  ];
  const whose = (seat: number): string => (people.length > 1 ? `${nameOf(view, seat)} ` : "");
  if (result) {
    const headline = describeResult(result, view, people);
    const rematch: KeyHelp[] = people.length > 0 ? [["r", "rematch"]] : [];
    return {
      heading: text(headline.title, headlineStyle(headline)),
      keys: [["Enter", "review"], ...rematch, ["q", "quit"], always[1]],
    };
  }
  if (next !== undefined)
    return { heading: text(`${nameOf(view, next)} is next`, BOLD), keys: [["Enter", "hide your cards"], ...always] };
  if (calls && calls.length > 0) {
    const keys = calls.map(({ seat, move }): KeyHelp => [raceKeys.nameOf(seat), `${whose(seat)}${spaced(move)}`]);
    return { heading: text(decision?.prompt || "Be the first to call, or wait", { ...ACCENT, bold: true }), keys };
  }
  if (isUnderWay !== undefined) {
    const extra: KeyHelp[] =
      game.free && people.length > 1 ? [["@", "switch seat"]] : canHint && !game.free ? [["!", "hint"]] : [];
    const keys: KeyHelp[] = isUnderWay ? [["Esc", "back"]] : [always[0], ...extra, always[1]];
    return {
      heading: text(people.length > 1 ? `${nameOf(view, view.seat)}:` : "", { ...ACCENT, bold: true }),
      keys: [["←↑↓→", "or type"], ["Enter", "choose"], ...keys],
    };
  }
  if (decision?.mode === "pause" && decision.seats.some((seat) => people.includes(seat))) {
    const ready = game.hasRaces ? people.map((seat): KeyHelp => [raceKeys.nameOf(seat), `${whose(seat)}calls`]) : [];
    return {
      heading: join([text(decision.prompt || "Ready?", BOLD), text("(press Enter)", ACCENT)]),
      keys: [["Enter", "go on"], ...ready, ...always],
    };
  }
  return {
    heading: text(decision?.seats.length ? `Waiting for ${namesOf(view, decision.seats)}…` : "", DIM),
    keys: always,
  };
}
