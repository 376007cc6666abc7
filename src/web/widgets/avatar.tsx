import type { JSX } from "preact";
import type { GameInfo } from "../../model/game-info.ts";
import { seatOf } from "../../present/color.ts";
import { initialOf } from "../../present/scene.ts";
import { painted } from "./attributes.ts";

/** A disc in the colour of the seat's pieces, with the name's initial or the number that ends it. */
export function Avatar({ game, seat, name }: { game: GameInfo; seat: number; name: string }): JSX.Element {
  return (
    <span class="avatar" style={painted(seatOf(game, seat).color)} aria-hidden="true">
      {initialOf(name)}
    </span>
  );
}
