// A view is changed by what a seat saw happen, for tables that the match itself never showed.
import { type Amounts, added, isAmounts } from "../model/amounts.ts";
import type { GameInfo } from "../model/game-info.ts";
import type { GameEvent, HeldValue } from "../model/observation.ts";
import { type Cards, type CellView, type Face, parsePlace, type Values, type View } from "../model/view.ts";

/** The view's own list of the cards in a place, or the cell that holds it. */
function find(game: GameInfo, view: View, place: string): Partial<CellView> {
  const { zone, holder, cell } = parsePlace(place);
  const isTeams = game.zones.some(({ name, per }) => name === zone && per === "team");
  const { zones } = (isTeams ? view.teams?.find(({ team }) => team === holder) : view.players[holder - 1]) ?? view;
  if (!Object.hasOwn(zones, zone)) return {};
  if (cell === undefined) return { cards: zones[zone] as Cards };
  return (zones[zone] as CellView[]).find(({ name }) => name === cell) ?? {};
}

export function cardsAt(game: GameInfo, view: View, place: string | undefined): Cards | undefined {
  return place === undefined ? undefined : find(game, view, place).cards;
}

/** Changes `view`. What formulas work out stays as it was, since no event tells of it. */
export function replay(game: GameInfo, view: View, event: GameEvent): void {
  const add = (held: HeldValue | undefined, amount: number | Amounts, sign: number): void => {
    const values = held && holderOf(game, view, held);
    if (!held || !values) return;
    const now = values[held.name];
    if (typeof now === "number") values[held.name] = now + sign * Number(amount);
    else if (isAmounts(now) && isAmounts(amount)) Object.assign(now, added(now, amount, sign));
  };
  if (event.type === "turn") Object.assign(view, { active: event.seat, turn: event.turn });
  else if (event.type === "move") move(game, view, event);
  else if (event.type === "reveal" && event.turnedUp) {
    const cards = cardsAt(game, view, event.place) ?? [];
    for (const face of event.cards) if (cards.includes(null)) cards[cards.indexOf(null)] = face && { ...face };
  } else if (event.type === "pay") {
    const { name, from, to, payer, payee, amount } = event;
    add(from ? { name, holder: from } : payer, amount, -1);
    add(to ? { name, holder: to } : payee, amount, 1);
  } else if (event.type === "value" && !event.builtIn) {
    const values = holderOf(game, view, event);
    if (values && Object.hasOwn(values, event.name)) values[event.name] = event.to;
  }
}

function move(game: GameInfo, view: View, { from, to, cards }: GameEvent & { type: "move" }): void {
  const [source, target] = [cardsAt(game, view, from), cardsAt(game, view, to)];
  const { zone, holder } = parsePlace(to ?? "");
  const isOpen = game.zones.some(({ name, open }) => name === zone && open);
  const isShown = isOpen || target?.some(Boolean) || (target?.length === 0 && holder === view.seat && holder > 0);
  for (const face of cards) {
    const index = source?.findLastIndex((other) => other?.name === face?.name) ?? -1;
    if (source?.length) takeOut(view, from ?? "", source, index < 0 ? source.lastIndexOf(null) : index);
    target?.push(isShown && face ? { ...face } : null);
  }
}

/** What the view says of the other cards there by their indexes moves up with them. */
function takeOut({ backs, marks, hosts }: View, place: string, cards: Cards, found: number): void {
  const index = found < 0 ? cards.length - 1 : found;
  const beside = [backs, marks, hosts].flatMap((lists) => (lists && Object.hasOwn(lists, place) ? [lists[place]] : []));
  for (const list of [cards, ...beside]) list.splice(index, 1);
  if (hosts && Object.hasOwn(hosts, place))
    hosts[place] = hosts[place].map((host) => (host === null || host === index ? null : host - Number(host > index)));
}

function holderOf(game: GameInfo, view: View, { holder, ofTeam, index }: HeldValue): Values | Face | undefined {
  if (holder === undefined) return view.values;
  if (typeof holder === "number") return (ofTeam ? view.teams?.[holder - 1] : view.players[holder - 1])?.values;
  const { cards, values } = find(game, view, holder);
  return index === undefined ? values : (cards?.[index] ?? undefined);
}
