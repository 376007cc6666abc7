import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Presented } from "../../present/color.ts";
import { type Distance, drawCard } from "../../present/drawing/card.ts";
import { joined } from "../../present/drawing/content.ts";
import { cardSize, fontsIn } from "../../present/drawing/marks.ts";
import { runsIn, type TextRun } from "../../present/runs.ts";
import { captionOf, statRuns, type Thing } from "../../present/things.ts";
import { useScene } from "../table/context.ts";
import { classes, painted } from "../widgets/attributes.ts";
import { awaitFont, measure } from "./fonts.ts";
import { paintDrawing } from "./marks.tsx";
import { Runs } from "./runs.tsx";

/** The smallest letters on a card that can be read, in pixels. */
const LEGIBLE = 9.5;
/** The width of a poker card on a table with room, in pixels. */
const USUAL_WIDTH = 115;
const STATS_ON_LABEL = 4;

interface Painted {
  svg: JSX.Element;
  isWhole: boolean;
  /** A font has yet to come, and the card must then be drawn again. */
  pending?: Promise<unknown>;
}

/**
 * The style sheets give a card its room, and it draws itself to be read at that size. `whole`, it is the card as
 * printed. Where there is room only for a line, they show its label in place of the drawing.
 */
export function Card({ thing, whole }: { thing: Thing; whole?: boolean }): JSX.Element {
  const { game, imageUrl } = useScene();
  const { color, look } = thing;
  const ref = useRef<HTMLSpanElement>(null);
  const room = useRoom(ref);
  const { svg, isWhole, pending } = paintCard(game, thing, whole ? undefined : distanceAt(thing, room), imageUrl);
  const [, redraw] = useState<unknown>();
  useEffect(() => void pending?.then(redraw), [pending]);
  return (
    <span
      ref={ref}
      class={classes("card", { whole, composed: look.picture ?? look.boxes, partial: !isWhole })}
      style={{ ...painted(color), ...shaped(look.size) }}
    >
      {svg}
      {!whole && <Label thing={thing} />}
    </span>
  );
}

export function PlayingCard({ thing }: { thing: Thing }): JSX.Element {
  const { game, imageUrl } = useScene();
  return (
    <span class="playing-card" style={shaped(thing.look.size)}>
      {paintCard(game, thing, distanceAt(thing), imageUrl).svg}
    </span>
  );
}

/** Sizes differ less on a screen than on paper, so that a small card can still be read. */
export function shaped(millimetres: [number, number] | undefined): Record<string, number> {
  if (!millimetres) return {};
  const { width, height } = cardSize(millimetres);
  return { "--aspect": width / height, "--scale": Math.sqrt(width / cardSize().width) };
}

function Label({ thing }: { thing: Thing }): JSX.Element {
  const { game } = useScene();
  const { name, emblem, brief, cost } = thing;
  const short = thing.short ?? outerLines(thing);
  const stats = brief.filter((stat) => stat !== cost).slice(0, STATS_ON_LABEL);
  return (
    <span class={classes("card-label", { worded: short.length > 0 })}>
      {emblem.length > 0 && (
        <span class="card-symbol">
          <Runs runs={emblem} />
        </span>
      )}
      <span class="card-name">
        <Runs runs={short.length > 0 ? short : runsIn(game, name)} />
      </span>
      {stats.map((stat) => (
        <span key={stat.name} class="stat">
          <Runs runs={stat.text ? statRuns(game, stat) : runsIn(game, stat.label)} />
        </span>
      ))}
    </span>
  );
}

/** A top of the designer's, with the foot after it, says more than a name and numbers would. */
function outerLines({ game, look: { top, foot = [] }, face }: Thing): TextRun[] {
  const captions = top ? [...top, ...foot] : [];
  return joined(
    captions.map((caption) => captionOf(game, caption, face)),
    " ",
  );
}

/** In steps, so that a table of like cards needs few drawings. */
function distanceAt({ look }: Thing, [width, height] = [USUAL_WIDTH, Infinity]): Distance {
  const size = cardSize(look.size);
  const points = size.width / width;
  const legible = Math.round(LEGIBLE * points);
  return height * points < size.height * 0.95 ? { legible, height: Math.round(height * points) } : { legible };
}

const paintings = new WeakMap<Thing, Map<string, Painted>>();

/** Preact passes over an element that it has been given before, so a card that has not changed costs nothing. */
function paintCard(
  game: Presented,
  thing: Thing,
  distance: Distance | undefined,
  urlOf: (path: string) => string,
): Painted {
  const known = paintings.get(thing) ?? new Map<string, Painted>();
  const key = JSON.stringify([distance, urlOf("")]);
  const before = known.get(key);
  if (before) return before;
  const drawing = drawCard(game, thing, measure, distance);
  const loading = fontsIn(drawing.marks).flatMap((path) => awaitFont(path, urlOf(path)) ?? []);
  const painting = { svg: paintDrawing(drawing, urlOf), isWhole: drawing.isWhole };
  if (loading.length > 0) return { ...painting, pending: Promise.all(loading) };
  paintings.set(thing, known.set(key, painting));
  return painting;
}

type Room = [width: number, height: number];

const watchers = new WeakMap<Element, (room: Room) => void>();
let observer: ResizeObserver | undefined;

/** The element's size in pixels, once it has been laid out. Asking for it outright would lay the page out once a card. */
function useRoom(ref: RefObject<Element | null>): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    observer ??= new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries)
        if (contentRect.width > 0) watchers.get(target)?.([contentRect.width, contentRect.height]);
    });
    watchers.set(element, setRoom);
    observer.observe(element);
    return () => observer?.unobserve(element);
  }, []);
  return room;
}
