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
}

interface Flight {
  from?: Origin;
  to: string;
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
    return news(before, this.props)
      .flatMap((seen) => (seen.type === "move" ? seen.cards.map((face) => ({ ...seen, name: face?.name })) : []))
      .slice(-MOST_FLIGHTS)
      .flatMap(({ from, to, name }) => {
        const source = from === undefined ? undefined : (findPiece(from, name, taken) ?? findPlace(from));
        const origin = source ? { box: source.getBoundingClientRect(), isPiece: source.matches(".thing") } : undefined;
        return to === undefined ? [] : [{ from: origin, to, name }];
      });
  }

  override componentDidUpdate(before: Props, _state: unknown, flights: Flight[]): void {
    const taken = new Set<Element>();
    flights.toReversed().forEach(({ from, to, name }, index) => {
      const piece = findPiece(to, name, taken);
      const delay = ((flights.length - 1 - index) * Math.min(240, flights.length * 40)) / flights.length;
      if (piece) fly(piece, from, delay);
    });
    for (const seen of news(before, this.props)) {
      if (seen.type === "shuffle") findPlace(seen.place)?.animate({ rotate: ["0deg", "-4deg", "4deg", "0deg"] }, 400);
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
  const x = box.x + box.width / 2 - (to.x + to.width / 2);
  const y = box.y + box.height / 2 - (to.y + to.height / 2);
  return { translate: [`${x}px ${y}px`, "0 0"], scale: [isPiece ? box.width / to.width : 0.5, 1], zIndex: [20, 20] };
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
