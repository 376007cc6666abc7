// What a player must get to see of a stretch of play, though the match has already gone past it.
import type { Decision } from "../model/decision.ts";
import type { GameEvent } from "../model/observation.ts";
import type { SeatState } from "../model/table.ts";
import { parsePlace } from "../model/view.ts";
import { spotKey } from "./picker/spots.ts";
import { replay } from "./replay.ts";
import { type Scene, sceneOf } from "./scene.ts";

/** The table just before something that decided the play was swept away or rolled over. */
export interface Moment {
  state: SeatState;
  /** The index in the log of what is to be read. */
  topic: number;
  /** In milliseconds, how long that should be in sight. Time that it has been there already counts. */
  hold: number;
}

/** `at` is the length that the log had then. */
type Cut = Omit<Moment, "state"> & { at: number };

const HOLDS = { cards: 1400, roll: 1500, reroll: 800, pieces: 500 };
/** Of more, only the last are shown. */
const MOST_MOMENTS = 4;
/** How many events before the stretch may still be unread. */
const LOOK_BACK = 60;

/**
 * The moments between two states of one seat: a whole trick before it is gathered, and a roll before the next.
 * One has the later state's decision only if that can be answered from it, so that a quick player need not wait.
 */
export function momentsBetween(before: SeatState, after: SeatState): Moment[] {
  const { game, log } = after;
  const start = before.log.length;
  if (game.free) return [];
  const from = Math.max(0, start - LOOK_BACK);
  const cuts = [...sweeps(sceneOf(after), log, from, start), ...rolls(log, from, start)]
    .sort((one, other) => one.at - other.at)
    .slice(-MOST_MOMENTS);
  const view = cuts.length > 0 ? structuredClone(before.view) : before.view;
  return cuts.map(({ at, topic, hold }, index) => {
    for (const event of log.slice(cuts[index - 1]?.at ?? start, at)) replay(game, view, event);
    const isAnswerable = index === cuts.length - 1 && leavesAlone(log.slice(at), after.decision);
    const decision = isAnswerable ? after.decision : undefined;
    return {
      topic,
      hold,
      state: { ...after, view: structuredClone(view), log: log.slice(0, at), decision, result: undefined },
    };
  });
}

/** Where cards that were laid open, or turned up, leave again. All that leave together are still there. */
function sweeps({ places }: Scene, log: readonly GameEvent[], from: number, start: number): Cut[] {
  const isOpen = (place = ""): boolean => places.get(place)?.info.open === true;
  const cuts: Cut[] = [];
  let laid: { place: string; name?: string; at: number }[] = [];
  for (let index = from; index < log.length; index++) {
    const event = log[index];
    if (event.type !== "move" && !(event.type === "reveal" && event.turnedUp)) continue;
    const names = event.cards.flatMap((face) => face?.name ?? []);
    const left =
      event.type === "move" && laid.findLast(({ place, name = "" }) => place === event.from && names.includes(name));
    if (left) {
      let at = index;
      while (at > Math.max(start, left.at + 1) && goTogether(log[at - 1], event)) at--;
      const topic = laid.findLast((one) => one.at < at)?.at ?? left.at;
      if (index >= start) cuts.push({ at, topic, hold: left.place.includes("/") ? HOLDS.pieces : HOLDS.cards });
      laid = [];
    }
    const place = event.type === "move" ? event.to : event.place;
    const target = places.get(place ?? "");
    // A pile is where cards go once they are done with, and a piece on a board was seen where it last stood.
    const isWorthSeeing = target && ("cells" in target ? target.layout !== "pile" : index >= start);
    if (place && isWorthSeeing && (event.type === "reveal" || isOpen(place)))
      laid.push(...names.map((name) => ({ place, name, at: index })));
  }
  return cuts;
}

function goTogether(one: GameEvent, other: GameEvent): boolean {
  if (one.type !== "move" || other.type !== "move") return false;
  return one.to === other.to || parsePlace(one.from ?? "").zone === parsePlace(other.from ?? "").zone;
}

/** Where a roll takes the place of an earlier one. Dice that are rolled together are one roll. */
function rolls(log: readonly GameEvent[], from: number, start: number): Cut[] {
  const cuts: Cut[] = [];
  let last: { at: number; seat: number } | undefined;
  for (let at = from; at < log.length; at++) {
    const seat = rollerOf(log[at]);
    if (seat === undefined) continue;
    const isSameThrow = log[at].type === "value" && last?.at === at - 1 && !log[at].first;
    if (last && at >= start && !isSameThrow)
      cuts.push({ at, topic: last.at, hold: seat === last.seat ? HOLDS.reroll : HOLDS.roll });
    last = { at, seat };
  }
  return cuts;
}

/** Who rolled, if the event is a roll that the seat saw. */
function rollerOf(event: GameEvent): number | undefined {
  if (event.type === "roll") return event.dice ? event.seat : undefined;
  return event.type === "value" ? event.roller : undefined;
}

/** Whether these events show nothing new, and move nothing that the decision offers. */
function leavesAlone(events: readonly GameEvent[], decision: Decision | undefined): boolean {
  if (decision?.mode !== "one" || decision.forced !== undefined) return false;
  const spots = decision.actions.flatMap(({ choices }) => choices.flatMap(({ spots }) => spots));
  const offered = new Set(spots.map((spot) => ("place" in spot ? spot.place : undefined)));
  const touches = (place: string | undefined): boolean => place !== undefined && offered.has(place);
  return !events.some(
    (event) =>
      rollerOf(event) !== undefined ||
      event.unveiled ||
      (event.type === "move" && (touches(event.from) || touches(event.to))),
  );
}

/** The cards that came into the viewer's hand since their last move, by `spotKey`. A whole new hand has none. */
export function receivedCards({ areas, view }: Scene, log: readonly GameEvent[]): Set<string> {
  const since = log.slice(log.findLastIndex((event) => event.type === "chose" && event.seat === view.seat) + 1);
  const keys = areas.flatMap(({ place, cards, style, isOwn }) => {
    if (!isOwn || style !== "hand") return [];
    const indexes = new Set<number>();
    for (const face of since.flatMap((event) => (event.type === "move" && event.to === place ? event.cards : []))) {
      indexes.add(cards.findLastIndex((card, index) => face && card?.name === face.name && !indexes.has(index)));
    }
    indexes.delete(-1);
    return indexes.size < cards.length ? [...indexes].map((index) => spotKey({ place, index })) : [];
  });
  return new Set(keys);
}
