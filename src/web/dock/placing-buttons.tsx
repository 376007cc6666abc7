import type { JSX } from "preact";
import { say } from "../../model/wording.ts";
import { seatOf } from "../../present/color.ts";
import { ownVerbOf } from "../../present/picker/labels.ts";
import type { Placing } from "../../present/picker/placing.ts";
import { useKey } from "../picking/use-keys.ts";
import { ShapePiece } from "../pieces/shape.tsx";
import { useScene } from "../table/context.ts";
import { Words } from "../widgets/words.tsx";

const KEYS = { turn: "R", flip: "F" };

/** Turns, flips and lays the shape that the board shows. */
export function PlacingButtons({ placing }: { placing: Placing }): JSX.Element {
  const { game, view, picking } = useScene();
  const { shape, candidate } = placing.laying;
  const turn = (): void => picking.place(placing.turned());
  const flip = (): void => picking.place(placing.flipped());
  useKey(({ key }) => {
    if (key.toUpperCase() === KEYS.turn) turn();
    if (key.toUpperCase() === KEYS.flip) flip();
  });
  return (
    <div class="placing">
      <span class="in-hand" role="img" aria-live="polite" aria-label={candidate.choice.label}>
        <ShapePiece shape={shape} color={seatOf(game, view.seat).color} />
      </span>
      <button type="button" disabled={!placing.canTurn} aria-keyshortcuts={KEYS.turn} onClick={turn}>
        {say(game, "picker.turn")}
        <kbd data-key={KEYS.turn} />
      </button>
      <button type="button" disabled={!placing.canFlip} aria-keyshortcuts={KEYS.flip} onClick={flip}>
        {say(game, "picker.flip")}
        <kbd data-key={KEYS.flip} />
      </button>
      <button type="button" class="primary" onClick={() => picking.take(candidate)}>
        <Words>{ownVerbOf(picking.picker, candidate.offer) ?? say(game, "page.confirm")}</Words>
      </button>
    </div>
  );
}
