import type { DOMAttributes, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useScene } from "../table/context.ts";
import { Player } from "../table/panels.tsx";
import { beside, Dialog } from "../widgets/dialog.tsx";
import { CloseUp, subjectAt } from "./close-up.tsx";
import { watchForDrag } from "./drag.ts";
import { Menu, type MenuProps } from "./menu.tsx";
import { keysAround, keysOf, noteOf, thingAt } from "./spots.ts";

interface Pointing {
  handlers: DOMAttributes<HTMLElement>;
  overlay: JSX.Element;
  /** The words on the card that is being read. */
  mentioned: ReadonlySet<unknown>;
}

/** What a click, a tap, a drag or a resting pointer does on the felt, and the menu or close-up that it opens. */
export function usePointing(): Pointing {
  const scene = useScene();
  const { game, players, picking } = scene;
  const { picker } = picking;
  const [menu, setMenu] = useState<Omit<MenuProps, "onClose">>();
  const [visited, visit] = useState(0);
  const [hovered, setHovered] = useState<HTMLElement>();
  const isFinger = useRef(false);

  function onClick({ target }: MouseEvent): void {
    const thing = thingAt(target);
    if (!thing) return;
    setHovered(undefined);
    const own = keysOf(thing);
    const pick = picker.picks.findLast(({ key = "" }) => own.includes(key));
    const direct = picker.candidatesAt(own);
    const tile = pick && thing.matches(".cell") && picking.tileInHand;
    if (tile) return void picking.take(tile.candidate);
    if (pick && direct.length === 0) return void picking.unpick(pick);
    // A click on a card also counts for what it lies in, unless the card has its own meaning.
    const keys = direct.length === 0 || (game.free && !picker.previous) ? keysAround(thing) : own;
    const candidates = picker.candidatesAt(keys, picking.opening);
    const subject = subjectAt(scene, thing);

    const [only, other] = candidates;
    // A finger cannot hover, so it gets to read a card before the card is played. Free play always asks.
    const isFinal = only?.choice.move !== undefined && !only.offer.count;
    const mustRead =
      isFinger.current && isFinal && ((subject && hidesText(thing)) || (only.choice.note && !thing.matches(".entry")));
    if (only && !other && !mustRead && !(game.free && !only.from.previous)) void picking.take(only);
    else if (only || subject) setMenu({ anchor: thing.getBoundingClientRect(), subject, candidates });
    else visit(Number(thing.closest<HTMLElement>(".others .holder:has(.thing, .cell, .site)")?.dataset.seat ?? 0));
  }

  const read = !menu && hovered?.isConnected ? subjectAt(scene, hovered) : undefined;
  const noted = !menu && hovered?.isConnected && !hovered.matches(".entry") ? picker.candidatesAt(keysOf(hovered)) : [];
  const note = noteOf(noted);
  const host = players[visited - 1];
  return {
    mentioned: new Set(Object.values((menu?.subject ?? read)?.thing?.face ?? {}).flat()),
    handlers: {
      onClick,
      onPointerDown: (event) => {
        isFinger.current = event.pointerType === "touch";
        setHovered(undefined);
        watchForDrag(event, picking);
      },
      onPointerOver: (event) =>
        setHovered(event.pointerType === "mouse" && !event.buttons ? thingAt(event.target) : undefined),
      onPointerLeave: () => setHovered(undefined),
      onFocusIn: ({ target }) => thingAt(target)?.matches(":focus-visible") && setHovered(thingAt(target)),
      onFocusOut: () => setHovered(undefined),
    },
    overlay: (
      <>
        {menu && <Menu {...menu} onClose={() => setMenu(undefined)} />}
        {(read || note) && hovered && (
          <div class="close-up" key={read?.name} style={beside(hovered.getBoundingClientRect())} aria-hidden="true">
            {read && <CloseUp subject={read} />}
            {note && <p class="contents">{note}</p>}
          </div>
        )}
        {host && (
          <Dialog label={host.name} onClose={() => visit(0)}>
            <Player player={host} areas={host.areas} />
          </Dialog>
        )}
      </>
    ),
  };
}

function hidesText(thing: HTMLElement): boolean {
  const text = thing.querySelector(".card-text");
  return text !== null && (text.clientHeight === 0 || text.scrollHeight > text.clientHeight + 2);
}
