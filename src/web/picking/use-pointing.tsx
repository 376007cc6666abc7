import type { DOMAttributes, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { exactWord } from "../../model/handling.ts";
import type { Candidate } from "../../present/picker/picker.ts";
import type { Placing } from "../../present/picker/placing.ts";
import { watchForCarry } from "../free/drag.ts";
import { pileAt, pointIn, spotAt } from "../free/places.ts";
import type { Hand } from "../free/use-hand.ts";
import { useScene } from "../table/context.ts";
import { Player } from "../table/panels.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { type Subject, subjectAt } from "./close-up.tsx";
import { watchForDrag } from "./drag.ts";
import { keysAround, keysOf, noteOf, thingAt } from "./spots.ts";
import { holdingInput, painted } from "./type-ahead.ts";
import { type Readable, Reader, useReading } from "./use-reading.tsx";

interface Pointing {
  handlers: DOMAttributes<HTMLElement>;
  overlay: JSX.Element;
  /** The words on the card that is being read. */
  mentioned: ReadonlySet<unknown>;
}

/** What a click, a tap, a drag or a resting pointer does on the felt, and the menu or close-up that it opens. */
export function usePointing(): Pointing {
  const scene = useScene();
  const { players, picking, hand } = scene;
  const { picker } = picking;
  const [visited, visit] = useState(0);
  const isFinger = useRef(false);
  const reading = useReading(readableAt);

  function readableAt(target: EventTarget | null): Readable | undefined {
    const element = thingAt(target);
    const note = element?.matches(".entry") ? undefined : noteOf(picker.candidatesAt(keysOf(element)));
    return element && { element, subject: subjectAt(scene, element), note };
  }

  /** The cell under a pointer or the focus, if the shape that is being laid can cover it. */
  function aimedAt(target: EventTarget | null): string | undefined {
    const cell = target instanceof Element && picking.placing ? target.closest<HTMLElement>(".cell[data-live]") : null;
    return cell?.dataset.place;
  }

  function follow(target: EventTarget | null): void {
    const [{ placing }, cell] = [picking, aimedAt(target)];
    if (placing && cell && cell !== placing.aim) picking.place(placing.at(cell));
  }

  /** A click or Enter lays what is shown. A finger has seen nothing yet, so it only moves the shape. */
  function lay(placing: Placing, cell: string, isKey: boolean): void {
    if (isKey || (!isFinger.current && placing.laying.places.includes(cell)))
      void picking.take(placing.laying.candidate);
    else picking.place(cell === placing.aim ? placing.another() : placing.at(cell));
  }

  /** The server's answer takes a trip and redraws the table, so the tap is shown first. */
  function takeAt(thing: HTMLElement, candidate: Candidate): Promise<void> {
    const take = async (): Promise<void> => {
      thing.dataset.taken = "";
      await painted();
      await picking.take(candidate).finally(() => delete thing.dataset.taken);
    };
    // A second tap after a whole move may be a double click, and must not begin the next one.
    return endsMove(candidate) ? take() : holdingInput(take);
  }

  /** True if the click selected something, or put down what is being moved. */
  function handle(
    { target, detail, shiftKey, clientX: x, clientY: y }: MouseEvent,
    { toggle, isSelecting }: Hand,
  ): boolean {
    const spot = spotAt(target);
    if (!picker.previous) {
      if (spot && (isSelecting || shiftKey))
        toggle((target as Element).matches(".count") ? pileAt(scene, spot) : [spot]);
      return isSelecting || shiftKey;
    }
    const { handling } = picker.actionOf(picker.offers[0]) ?? {};
    const surface = (target as Element).closest<HTMLElement>(".surface[data-live]");
    if (!surface || detail === 0 || (handling !== "put" && handling !== "lay")) return false;
    const lie = spot && scene.places.get(spot.place)?.lies[spot.index];
    const point = lie ?? pointIn(surface, { x, y });
    void picking.finish([exactWord({ place: surface.dataset.place ?? "" }), `${point.x}`, `${point.y}`]);
    return true;
  }

  function onClick(event: MouseEvent): void {
    const { target, detail } = event;
    if (hand && handle(event, hand)) return;
    const cell = aimedAt(target);
    if (picking.placing && cell) return void lay(picking.placing, cell, detail === 0);
    const { element: thing, subject, note } = readableAt(target) ?? {};
    if (!thing) return;
    const own = keysOf(thing);
    const pick = picker.picks.findLast(({ key = "" }) => own.includes(key));
    const direct = picker.candidatesAt(own);
    const tile = pick && thing.matches(".cell") && picking.tileInHand;
    if (tile) return void picking.take(tile.candidate);
    if (pick && direct.length === 0) return void picking.unpick(pick);
    // A click on a card also counts for what it lies in, unless the card has its own meaning.
    const keys = direct.length === 0 || (hand && !picker.previous) ? keysAround(thing) : own;
    const candidates = picker.candidatesAt(keys, picking.opening);

    const [only, other] = candidates;
    if (!only && thing.matches(".thing, .cell, .site, .slot, .entry")) {
      picking.refuse();
      // The answer appears beside the table, which a close-up would cover.
      if (scene.designer) return void scene.designer.askOfUnlit(keysAround(thing), picker.words);
    }
    // A finger cannot hover, so it gets to read a thing before that ends a move. Free play always asks.
    const mustRead = isFinger.current && only && endsMove(only) && (note || hidesSomething(thing, subject));
    if (only && !other && !mustRead && !(hand && !only.from.previous)) void takeAt(thing, only);
    else if (only || subject) reading.open({ anchor: thing.getBoundingClientRect(), subject, candidates });
    else visit(Number(thing.closest<HTMLElement>(".others .holder:has(.thing, .cell, .site)")?.dataset.seat ?? 0));
  }

  const host = players[visited - 1];
  return {
    mentioned: new Set(Object.values(reading.subject?.thing?.face ?? {}).flat()),
    handlers: {
      ...reading.handlers,
      onClick,
      onPointerOver: (event) => {
        if (event.pointerType === "mouse") follow(event.target);
        reading.handlers.onPointerOver(event);
      },
      onFocusIn: (event) => {
        if (event.target instanceof Element && event.target.matches(":focus-visible")) follow(event.target);
        reading.handlers.onFocusIn(event);
      },
      onContextMenu: (event) => {
        if (!picking.placing || !(event.target instanceof Element && event.target.closest(".board")))
          return reading.handlers.onContextMenu(event);
        event.preventDefault();
        picking.place(picking.placing.turned());
      },
      onPointerDown: (event) => {
        isFinger.current = event.pointerType === "touch";
        reading.handlers.onPointerDown(event);
        if (hand) watchForCarry(event, hand);
        else watchForDrag(event, picking);
      },
    },
    overlay: (
      <>
        {reading.overlay}
        {host && (
          <Dialog label={host.name} onClose={() => visit(0)}>
            <Reader find={readableAt}>
              <Player player={host} areas={host.areas} />
            </Reader>
          </Dialog>
        )}
      </>
    ),
  };
}

function endsMove({ offer, choice }: Candidate): boolean {
  return choice.move !== undefined && !offer.count;
}

/** A crowded place, or a card that is not drawn whole. */
function hidesSomething(element: HTMLElement, subject: Subject | undefined): boolean {
  if (subject?.cell) return subject.heaps.length > 0 || subject.cell.stats.length > 0 || subject.cell.text !== "";
  const drawing = element.querySelector(".card:not(.partial) .drawing");
  return Boolean(subject?.thing?.text) && (!drawing || drawing.getBoundingClientRect().width === 0);
}
