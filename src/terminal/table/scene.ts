import type { GameInfo } from "../../model/game-info.ts";
import type { Observation } from "../../model/observation.ts";
import type { Face, View } from "../../model/view.ts";
import { parseColor, readable, seriesColor } from "../draw/color.ts";
import type { Style } from "../draw/line.ts";

/** How a card or a cell takes part in the choice that is being made. */
export interface Mark {
  /** Set if it can be chosen now. */
  option?: number;
  /** What to type for it. */
  number?: number;
  /** What choosing it would bring. */
  note?: string;
  focused?: boolean;
  picked?: boolean;
  /** A tile as it would lie here, if the option under the cursor were taken. */
  preview?: Face;
}

/** All that the picture of the table depends on. */
export interface Scene {
  game: GameInfo;
  view: View;
  log: readonly Observation[];
  /** The seats that people play at this screen. */
  people: readonly number[];
  waiting: readonly number[];
  /** By `spotKey`. */
  marks: ReadonlyMap<string, Mark>;
}

/** From the roomiest way to draw a zone to the tightest, which leaves it out. */
export type Detail = "large" | "medium" | "listed" | "named" | "short" | "counted" | "bare";

export function hasPictures(detail: Detail): detail is "large" | "medium" {
  return detail === "large" || detail === "medium";
}

export function isTerse(detail: Detail): boolean {
  return detail === "short" || detail === "counted" || detail === "bare";
}

export function spotKey(place: string, index?: number): string {
  return index === undefined ? place : `${place}#${index}`;
}

/** The mark of a picture that stands for these cards. Without an index, it stands for the place itself. */
export function markOf(scene: Scene, place: string, indexes: readonly (number | undefined)[]): Mark {
  const marks = indexes.map((index) => scene.marks.get(spotKey(place, index))).filter((mark) => !!mark);
  const open = marks.find((mark) => mark.focused) ?? marks.find((mark) => mark.option !== undefined);
  return { ...open, picked: marks.some((mark) => mark.picked), preview: marks.find((mark) => mark.preview)?.preview };
}

/** A role that is named for a colour has that colour. */
export function seatColor({ game }: Pick<Scene, "game">, seat: number): string {
  return parseColor(game.seats[seat - 1]) ?? seriesColor(seat - 1);
}

export function seatStyle(scene: Pick<Scene, "game">, seat: number): Style {
  const role = scene.game.seats[seat - 1]?.toLowerCase();
  return role === "black" || role === "white" ? {} : readable(seatColor(scene, seat));
}

const TOKENS = "●○◆▲■▼◇△□▽";

/** Each seat's pieces have a shape of their own, so that colour is never the only difference. */
export function seatToken({ game }: Scene, seat: number): string {
  const role = game.seats[seat - 1] ?? "";
  return role.length === 1 ? role.toUpperCase() : TOKENS[(seat - 1) % TOKENS.length];
}
