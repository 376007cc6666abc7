import { Component, type ComponentChildren } from "preact";
import type { Observation } from "../../model/observation.ts";

interface Props {
  log: readonly Observation[];
  children: ComponentChildren;
}

interface Origin {
  box: DOMRect;
  /** Otherwise it is a whole place, whose size says nothing of the card's. */
  isPiece: boolean;
  /** A copy of the piece, for when it goes where nothing is drawn of it. */
  ghost?: HTMLElement;
}

interface Flight {
  from?: Origin;
  /** Missing for a piece that leaves the game. */
  to?: string;
  name?: string;
}

const MOST_FLIGHTS = 60;
const TIMING = { duration: 380, easing: "cubic-bezier(.2, .7, .2, 1)", fill: "backwards" } as const;

/**
 * Makes each card that moved fly from where it lay. Cards have no identity, so the log says what went where,
 * and a card is found again by its place and its name.
 */
export class Flights extends Component<Props> {
  override getSnapshotBeforeUpdate(before: Props): Flight[] {
    const taken = new Set<Element>();
    // What this player has carried there needs no flight.
    return (document.querySelector(".carried") ? [] : news(before, this.props))
      .flatMap((seen) => (seen.type === "move" ? seen.cards.map((face) => ({ ...seen, name: face?.name })) : []))
      .slice(-MOST_FLIGHTS)
      .map(({ from, to, name }) => {
        const source = from === undefined ? undefined : (findPiece(from, name, taken) ?? findPlace(from));
        return { from: source ? originOf(source) : undefined, to, name };
      });
  }

  override componentDidUpdate(before: Props, _state: unknown, flights: Flight[]): void {
    const taken = new Set<Element>();
    flights.toReversed().forEach(({ from, to, name }, index) => {
      const piece = to === undefined ? undefined : findPiece(to, name, taken);
      const delay = ((flights.length - 1 - index) * Math.min(240, flights.length * 40)) / flights.length;
      if (piece) fly(piece, from, delay);
      else if (from) vanish(from, to === undefined ? undefined : findPlace(to)?.getBoundingClientRect(), delay);
    });
    for (const seen of news(before, this.props)) {
      if (seen.type === "shuffle" && !seen.count)
        findPlace(seen.place)?.animate({ rotate: ["0deg", "-4deg", "4deg", "0deg"] }, 400);
    }
  }

  override render(): ComponentChildren {
    return this.props.children;
  }
}

const APPEAR = { scale: [1.5, 1], opacity: [0, 1] };

function news(before: Props, now: Props): readonly Observation[] {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : now.log.slice(before.log.length);
}

function originOf(source: Element): Origin {
  const [box, isPiece] = [source.getBoundingClientRect(), source.matches(".thing")];
  return { box, isPiece, ghost: isPiece ? ghostOf(source) : undefined };
}

/** A copy of what is drawn of a thing. Away from its place, it needs the sizes that it had from there. */
export function ghostOf({ firstElementChild: drawing }: Element): HTMLElement | undefined {
  if (!drawing) return undefined;
  const ghost = drawing.cloneNode(true) as HTMLElement;
  const style = getComputedStyle(drawing);
  for (const name of ["width", "height", "font-size", "--unit"])
    ghost.style.setProperty(name, style.getPropertyValue(name));
  return ghost;
}

/** A piece that is captured fades where it stood, and one that goes out of sight fades on its way there. */
function vanish({ box, ghost }: Origin, goal = box, delay = 0): void {
  if (!ghost) return;
  ghost.classList.add("ghost");
  ghost.inert = true;
  document.querySelector(".table-screen")?.append(ghost);
  const at = ghost.getBoundingClientRect();
  const frames = { translate: [offset(box, at), offset(goal, at)], scale: [1, 0.5], opacity: [1, 0.9, 0] };
  const flight = ghost.animate(frames, { ...TIMING, easing: "ease-in-out", delay });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** A heap stays where it is, and a copy of its top card flies to it. */
function fly(thing: Element, from: Origin | undefined, delay: number): void {
  const copy = thing.matches(".heap") ? (thing.firstElementChild?.cloneNode(true) as Element) : undefined;
  copy?.classList.add("flying");
  if (copy) thing.append(copy);
  const to = thing.getBoundingClientRect();
  const flight = (copy ?? thing).animate(from ? path(from, to) : APPEAR, { ...TIMING, delay });
  flight.onfinish = flight.oncancel = () => copy?.remove();
}

function path({ box, isPiece }: Origin, to: DOMRect): PropertyIndexedKeyframes {
  return { translate: [offset(box, to), "0 0"], scale: [isPiece ? box.width / to.width : 0.5, 1], zIndex: [20, 20] };
}

/** What moves the middle of `from` to the middle of `box`. */
function offset(box: DOMRect, from: DOMRect): string {
  const x = box.x + box.width / 2 - (from.x + from.width / 2);
  const y = box.y + box.height / 2 - (from.y + from.height / 2);
  return `${x}px ${y}px`;
}

/** A player's zone that is not drawn is taken to be where the player is. */
function findPlace(place: string): Element | null {
  const seat = /:(\d+)/.exec(place)?.[1];
  const drawn = document.querySelector(`.felt [data-place="${CSS.escape(place)}"]`);
  return drawn ?? document.querySelector(`.felt [data-seat="${seat}"]`);
}

/** The topmost piece there that has this name, or else that is hidden. Only a heap is found twice. */
function findPiece(place: string, name: string | undefined, taken: Set<Element>): Element | undefined {
  const all = document.querySelectorAll<HTMLElement>(`.felt [data-place="${CSS.escape(place)}"] .thing`);
  const free = [...all].filter((piece) => piece.offsetParent && !taken.has(piece));
  const piece = free.findLast(({ dataset }) => dataset.name === name) ?? free.findLast(({ dataset }) => !dataset.name);
  if (piece && !piece.matches(".heap")) taken.add(piece);
  return piece;
}
