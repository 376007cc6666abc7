import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Scene } from "../../present/scene.ts";
import type { SeatInfo } from "../../protocol/room.ts";
import type { Hand } from "../free/use-hand.ts";
import type { Picking } from "../picking/use-picking.ts";

/** What every part of the table is drawn from. */
export interface LiveScene extends Scene {
  picking: Picking;
  /** At a free table. */
  hand?: Hand;
  occupants: readonly SeatInfo[];
  /** The seats that the game is waiting for. */
  waiting: readonly number[];
  winners: readonly number[];
  /** The cells that the latest move changed. */
  touched: ReadonlySet<string>;
  /** The words on the card that is being read. The cells that it names are lit. */
  mentioned?: ReadonlySet<unknown>;
  /** Shared boards that start with this seat's pieces at the far end. */
  upsideDown: ReadonlySet<string>;
  imageUrl(path: string): string;
  designer?: Designer;
}

/** Is told what a game's designer points at, to answer why. */
export interface Designer {
  /** By its index in the log. */
  askOfLine(index: number): void;
  /** By `spotKey`, innermost first, after these words of a move. */
  askOfUnlit(keys: string[], words: readonly string[]): void;
}

export const SceneContext = createContext<LiveScene | undefined>(undefined);

export function useScene(): LiveScene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error("A part of the table was drawn outside the table.");
  return scene;
}
