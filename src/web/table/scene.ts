import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameInfo } from "../../model/game-info.ts";
import type { Observation } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import type { Face, View } from "../../model/view.ts";
import type { SeatInfo } from "../../protocol/room.ts";
import type { Picker } from "../picking/use-picker.ts";
import { type Look, lookOf } from "../pieces/face.ts";
import { placesOf } from "./places.ts";

/** What every part of the table is drawn from. */
export interface Scene {
  game: GameInfo;
  view: View;
  picker: Picker;
  occupants: readonly SeatInfo[];
  /** The seats that the game is waiting for. */
  waiting: readonly number[];
  winners: readonly number[];
  /** The places that the latest move changed. */
  touched: ReadonlySet<string>;
  /** The words on the card that is being read. The cells that it names are lit. */
  mentioned?: ReadonlySet<unknown>;
  /** Shared boards that start with this seat's pieces at the far end. */
  upsideDown: ReadonlySet<string>;
  hasDice: boolean;
  /** What the hidden things in a zone seem to be, if not cards. */
  hiddenLook(zone: string): Look | undefined;
  imageUrl(path: string): string;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("A part of the table was drawn outside the table.");
  return scene;
}

/** Judges what is hidden by what shows: in the zones of the same name, or else anywhere, or else in the log. */
export function surveyPieces({
  game,
  view,
  log,
  decision,
}: Omit<SeatState, "moves">): Pick<Scene, "hasDice" | "hiddenLook"> {
  const places = [...placesOf(view).values()];
  const looksOf = (faces: (Face | null | undefined)[]): Set<Look> =>
    new Set(faces.flatMap((face) => (face ? lookOf(face) : [])));
  const offered = decision?.actions.flatMap(({ choices }) => choices.map(({ face }) => face)) ?? [];
  const shown = looksOf([...places.flatMap(({ cards }) => cards), ...offered]);
  const anywhere = shown.size ? shown : looksOf(log.flatMap((seen) => (seen.type === "move" ? seen.cards : [])));
  return {
    hasDice: anywhere.has("die"),
    hiddenLook(zone) {
      const alike = looksOf(places.flatMap((place) => (place.zone === zone ? place.cards : [])));
      const [look, other] = alike.size ? alike : anywhere;
      if (game.free || look === "card" || look === "playing-card") return undefined;
      return other ? (anywhere.has("tile") && !anywhere.has("card") ? "tile" : undefined) : look;
    },
  };
}

/** The places that the latest move to change any took things from, put them in, or counted on. */
export function lastTouched(log: readonly Observation[]): Set<string> {
  const placesIn = (seen: Observation): string[] => {
    const places = seen.type === "move" ? [seen.from, seen.to] : seen.type === "value" ? [seen.holder] : [];
    return places.filter((place) => typeof place === "string");
  };
  const end = log.findLastIndex((seen) => placesIn(seen).length > 0);
  const start = log.findLastIndex(({ type }, index) => index < end && (type === "chose" || type === "turn"));
  return new Set(start < 0 ? [] : log.slice(start, end + 1).flatMap(placesIn));
}
