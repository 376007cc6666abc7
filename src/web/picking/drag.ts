import type { Candidate, Picker } from "../../present/picker/picker.ts";
import { placingOf } from "../../present/picker/placing.ts";
import { parseSpot } from "../../present/picker/spots.ts";
import { keysAround, keysOf, thingAt } from "./spots.ts";
import type { Picking } from "./use-picking.ts";

/** How far a pointer moves, in pixels, before a click becomes a drag. */
export const SLACK = 8;

/** Follows a press on a piece. If it turns into a drag, the piece and where it is dropped are two picks of a move. */
export function watchForDrag(press: PointerEvent, { picker, opening, show, place, take }: Picking): void {
  const thing = thingAt(press.target);
  const piece = thing?.matches(".thing") ? thing : thing?.querySelector<HTMLElement>(":scope.cell .thing");
  if (!thing || !piece || press.button !== 0) return;
  // A piece that rests on the way, as between two jumps, goes on from there.
  const isResting =
    picker.picks.length > 1 && thing.matches(".cell") && keysOf(thing).includes(picker.picks.at(-1)?.key ?? "");
  const candidates = isResting ? [] : picker.candidatesAt(keysOf(thing), opening);
  if (candidates.length === 0 && !isResting) return;

  let lifted: Promise<Picker[]> | undefined;
  const done = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), { signal: done.signal });
  const putDown = (): void => {
    done.abort();
    piece.removeAttribute("data-dragged");
    piece.style.translate = "";
  };

  listen("pointermove", ({ clientX, clientY }) => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (!lifted && Math.hypot(x, y) < SLACK) return;
    lifted ??= isResting ? Promise.resolve([picker]) : lift(candidates, show);
    piece.setAttribute("data-dragged", "");
    piece.style.translate = `${x}px ${y}px`;
  });
  listen("pointercancel", putDown);
  listen("pointerup", async ({ clientX, clientY }) => {
    const under = document.elementsFromPoint(clientX, clientY).find((element) => !piece.contains(element));
    putDown();
    if (!lifted) return;
    swallowClick();
    const keys = keysAround(thingAt(under ?? null));
    const [drop] = (await lifted).flatMap((held) => held.candidatesAt(keys));
    // A shape that is dropped may still have to be turned.
    const placing = drop && placingOf(drop.from);
    if (placing) return place(placing.at(parseSpot(drop.key ?? "")?.place ?? ""));
    if (drop) return take(drop, true);
    // A card that needs no target is played by pulling it out of its zone.
    const [only, other] = candidates;
    const hasLeft = under?.closest(".felt") && !thing.closest(".zone")?.contains(under);
    const isCard = parseSpot(only?.key ?? "")?.index !== undefined;
    if (only?.choice.move !== undefined && !other && isCard && hasLeft) take(only);
  });
}

/** The ways to go on from a piece by pointing at the table. The first is shown while the piece is in the air. */
async function lift(candidates: Candidate[], show: Picking["show"]): Promise<Picker[]> {
  const ways = await Promise.all(candidates.map((candidate) => candidate.from.peek(candidate)));
  const pointing = ways.filter((way): way is Picker => !!way?.offers[0].choices.some(({ spots }) => spots.length));
  if (pointing[0]) show(pointing[0]);
  return pointing;
}

/** The browser may follow a drag or a long press with a click, which must not count as another pick. */
export function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const swallow = (event: Event): void => {
    event.stopPropagation();
    event.preventDefault();
    done.abort();
  };
  addEventListener("click", swallow, options);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => done.abort(), options);
}
