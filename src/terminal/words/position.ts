import type { Spot } from "../../model/decision.ts";
import type { GameInfo } from "../../model/game-info.ts";
import { type Cards, type Face, type PlayerView, placeId, type Values, type View } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { describeDatum, describeFace, fieldsOf, isSet } from "./faces.ts";
import { type Area, allAreas, areasOf, facesInSight, groupsOf, nameOf, orderIn, parsePlace } from "./places.ts";

/** The whole table in words alone, with nothing left out for lack of room. */
export function describePosition(game: GameInfo, view: View): string[] {
  const section = (title: string, values: Values, areas: Area[]): string[] => {
    const lines = [describeValues(values), ...areas.flatMap((area) => describeArea(game, view, area))].filter(Boolean);
    return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
  };
  return [
    ...section("Table", view.values, areasOf(game, view.zones)),
    ...(view.teams ?? []).flatMap((team) => section(team.name, team.values, areasOf(game, team.zones, team.team))),
    ...view.players.flatMap((player) =>
      section(
        titleOf(view, player),
        { team: player.team ?? null, ...player.values },
        areasOf(game, player.zones, player.seat),
      ),
    ),
  ];
}

/** Every different card in sight that has something to say for itself. */
export function describeCards(game: GameInfo, view: View): [name: string, about: string][] {
  const cards = facesInSight({ game, view }).map((face): [string, string] => [face.name, describeFace(face)]);
  return [...new Map(cards.filter(([, about]) => about).map((card) => [card.join(), card])).values()];
}

/** What a cell has on it and says of itself. Any other spot has nothing to tell. */
export function describeSpot(game: GameInfo, view: View, spot: Spot | undefined): string {
  const { zone, holder, cell: name } = parsePlace(spot && "place" in spot ? spot.place : "");
  const area =
    name === undefined ? undefined : allAreas(game, view).find(({ place }) => place === placeId(zone, holder));
  const cell = area?.cells.find((one) => one.name === name);
  if (!cell) return "";
  const { text, color, ...values } = cell.values;
  const set = Object.fromEntries(Object.entries(values).filter(([, value]) => isSet(value)));
  return [describePlace(view, cell.cards), describeValues(set), text, /^[a-z]/.test(String(color ?? "")) && color]
    .filter(Boolean)
    .join(" · ");
}

export function describeValues(values: Values): string {
  return Object.entries(values)
    .filter(([, value]) => isSet(value) || value === 0 || value === false)
    .map(([name, value]) => `${spaced(name)} ${describeDatum(value)}`)
    .join(", ");
}

function titleOf(view: View, player: PlayerView): string {
  return `${player.name}${player.seat === view.seat ? " (you)" : ""}${player.eliminated ? " (out)" : ""}`;
}

function describeArea(game: GameInfo, view: View, { info, cards, cells, holder }: Area): string[] {
  const name = spaced(info.name);
  const sorted = cards.toSorted(orderIn(game, info.name));
  if (!info.board) return [`${name}: ${describePlace(view, sorted, holder) || "empty"}`];
  const { shape, cells: plan } = info.board;
  const lines = cells.flatMap((cell, index) => {
    if (
      shape !== "map" &&
      cell.cards.length === 0 &&
      !Object.values(cell.values).some((value) => isSet(value) || (shape === "track" && value === 0))
    )
      return [];
    const links = shape === "map" ? (plan[index].links ?? []).map((link) => plan[link].name).join(", ") : "";
    const parts = [
      describePlace(view, cell.cards, holder, shape === "slots"),
      describeValues(cell.values),
      links && `links to ${links}`,
    ];
    return [`  ${cell.name}: ${parts.filter(Boolean).join("; ") || "empty"}`];
  });
  const extent = shape === "growing" || shape === "map" ? "" : ` (${plan[0]?.name} to ${plan.at(-1)?.name})`;
  return [`${name}${extent}:${lines.length > 0 ? "" : " empty"}`, ...lines];
}

/** A few cards are named one by one, since their order may matter. */
function describePlace(view: View, cards: Cards, holder = 0, inOrder = false): string {
  const oneByOne = inOrder || (cards.length <= 6 && cards.every(Boolean));
  const groups = oneByOne ? cards.map((face, index) => ({ face, indexes: [index] })) : groupsOf(cards);
  return groups
    .map(({ face, indexes: { length } }) =>
      face ? `${describeThing(view, face, holder)}${length > 1 ? ` x${length}` : ""}` : `${length} hidden`,
    )
    .join(", ");
}

function describeThing(view: View, face: Face, holder: number): string {
  const isPiece = face.owner && face.text === undefined && face.suit === undefined && face.color === undefined;
  const fields = fieldsOf(face);
  const numbers = fields.filter(({ value }) => typeof value === "number");
  // A card with a text is looked up by its name. One without has only its numbers to say for itself.
  const shown = face.text === undefined && numbers.length <= 2 ? numbers : fields.filter((field) => field.isModified);
  const about = describeFace({ ...face, text: null, color: null }, shown);
  const state = about && ` (${about})`;
  return `${isPiece && face.owner && face.owner !== holder ? `${nameOf(view, face.owner)}'s ` : ""}${face.name}${state}`;
}
