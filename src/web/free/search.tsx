import type { JSX } from "preact";
import { exactWord } from "../../model/handling.ts";
import { makeMove } from "../../model/move.ts";
import { say } from "../../model/wording.ts";
import { compareInHand } from "../../present/heaps.ts";
import { beginning, searched, type ThingSpot } from "../../present/picker/handling.ts";
import { describe } from "../../present/things.ts";
import { Enlargeable } from "../dock/buttons.tsx";
import { Piece } from "../pieces/piece.tsx";
import { useScene } from "../table/context.ts";
import { Dialog } from "../widgets/dialog.tsx";
import type { Hand } from "./use-hand.ts";

/** The pile that this player is looking through, sorted as a hand is. A card that is chosen goes to their own hand. */
export function Search({ hand }: { hand: Hand }): JSX.Element | null {
  const scene = useScene();
  const { game, places, areas, picking } = scene;
  const pile = searched(scene);
  const top = pile.at(-1);
  const area = areas.find(({ place }) => place === top?.place);
  if (!top || !area || picking.picker.previous || !hand.isSearching) return null;
  const own = areas.find(({ isOwn, info, layout }) => isOwn && !info.open && !info.board && layout !== "pile");
  const found = pile.flatMap((spot) => {
    const thing = places.get(spot.place)?.things[spot.index];
    return thing ? { spot, thing } : [];
  });

  function take(spot: ThingSpot): void {
    const moving = beginning(picking.opening, "put", spot);
    if (own) void hand.handle("put", [spot], [exactWord({ place: own.place })]);
    else if (moving) void picking.take(moving);
  }
  const close = (): Promise<boolean> => hand.handle("close", [top]);
  const shuffle = (): Promise<boolean> =>
    area.info.isSurface
      ? hand.handle("mix", [top])
      : hand.play(makeMove(["shuffle", exactWord({ place: area.place })]));

  return (
    <Dialog label={say(game, "page.searching", { zone: area.label })} onClose={close}>
      <div class="search-head">
        <p class="muted">{say(game, own ? "page.searchToHand" : "page.searchToMove")}</p>
        <button type="button" class="primary" onClick={shuffle}>
          {say(game, "page.shuffleAndClose")}
        </button>
      </div>
      <div class="things found">
        {found
          .sort((one, other) => compareInHand(game, one.thing, other.thing))
          .map(({ spot, thing }) => (
            <Enlargeable key={spot.index} thing={thing}>
              <button type="button" class="with-face" aria-label={describe(thing)} onClick={() => take(spot)}>
                <Piece thing={thing} />
              </button>
            </Enlargeable>
          ))}
      </div>
    </Dialog>
  );
}
