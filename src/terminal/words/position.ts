// The table in words alone, with nothing left out for lack of room.

import { isAmounts } from "../../model/amounts.ts";
import type { Spot } from "../../model/decision.ts";
import { liesBeneath } from "../../model/presentation.ts";
import { nameOf, say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { describeLie, type Heap, hasClues, heapsOf, spread, stacked } from "../../present/heaps.ts";
import { spokenText } from "../../present/runs.ts";
import { type Area, type Cell, isUnused, type Panel, type Scene } from "../../present/scene.ts";
import { describeStat, detailsOf, type Stat, type Thing } from "../../present/things.ts";

/** No more cards than this are named one by one, since their order may matter. */
const FEW = 6;

export function describePosition(scene: Scene): string[] {
  const section = ({ name, stats, areas }: Panel, notes: string[] = []): string[] => {
    const lines = [describeStats(stats), ...areas.flatMap((area) => describeArea(scene, area))].filter(Boolean);
    const title = notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
    return lines.length + notes.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
  };
  return [
    ...[scene.shared, ...scene.teams].flatMap((panel) => section(panel)),
    ...scene.players.flatMap((player) =>
      section(
        player,
        [
          player.holder === scene.view.seat ? say(scene.game, "terminal.you") : [],
          player.team ?? [],
          player.tags,
        ].flat(),
      ),
    ),
  ];
}

/** Every different card in sight that has something to say for itself. */
export function describeCards({ things }: Scene): [name: string, about: string][] {
  const cards = things.map((thing): [string, string] => [
    thing.face.name,
    detailsOf({ ...thing, text: spokenText(thing.prose) }).join(" · "),
  ]);
  return [...new Map(cards.filter(([, about]) => about).map((card) => [card.join(), card])).values()];
}

/** What a cell has on it and says of itself. Any other spot has nothing to tell. */
export function describeSpot(scene: Scene, spot: Spot | undefined): string {
  const cell = spot && "place" in spot ? scene.places.get(spot.place) : undefined;
  if (!cell || "cells" in cell) return "";
  const stats = cell.stats.filter(({ value }) => value !== 0);
  return cellDetails(scene, { ...cell, stats }, 0).join(" · ");
}

export function describeStats(stats: Stat[]): string {
  return stats.map(describeStat).join(", ");
}

function describeArea(scene: Scene, area: Area): string[] {
  const { holder, cells } = area;
  // Words have no columns, so what is drawn beneath one is told by itself.
  if (area.isTucked && !liesBeneath(scene.game.presentation, area.info.name)) return [];
  const label = nameOf(area.info.name, scene.game);
  const shape = area.info.board?.shape;
  const empty = say(scene.game, "terminal.empty");
  if (!shape) {
    const heaps = heapsOf(scene.game, { ...area, layout: "row" }, { gathers: isMany(area) });
    return [`${label}: ${describeHeaps(scene, heaps, holder) || empty}`];
  }
  // On a track a zero is news, since it may be a score or an emptied pit.
  const isTold = (cell: Cell): boolean =>
    shape === "map" ||
    !isUnused(cell) ||
    Boolean(cell.symbol || cell.text || cell.color) ||
    (shape === "track" && cell.stats.length > 0);
  const lines = cells.filter(isTold).map((cell) => {
    const linked = cell.links.map((link) => cells[link].name).join(", ");
    const links = linked ? say(scene.game, "terminal.linksTo", { cells: linked }) : [];
    return `  ${cell.label === spaced(cell.name) ? cell.name : `${cell.label} (${cell.name})`}: ${cellDetails(scene, cell, holder).concat(links).join("; ") || empty}`;
  });
  const [first, last] = [cells[0]?.name, cells.findLast(({ part }) => !part)?.name ?? ""];
  const isOrdered = shape !== "growing" && shape !== "map";
  const title = isOrdered ? say(scene.game, "terminal.extent", { board: label, first, last }) : label;
  return [lines.length > 0 ? `${title}:` : `${title}: ${empty}`, ...lines];
}

function cellDetails(scene: Scene, cell: Cell, holder: number): string[] {
  const isInOrder = cell.info.board?.shape === "slots" && (cell.things.some(Boolean) || hasClues(cell));
  const heaps = isInOrder ? spread(cell) : stacked(cell);
  const { symbol, stats, text, colorName = "", marks } = cell;
  const above = marks.map(({ name }) => name);
  return [describeHeaps(scene, heaps, holder), ...above, symbol, describeStats(stats), text, colorName].filter(Boolean);
}

function isMany({ things }: Area | Cell): boolean {
  return things.length > FEW || !things.every(Boolean);
}

function describeHeaps(scene: Scene, heaps: Heap[], holder: number): string {
  const { game } = scene;
  const told = heaps.map((heap) => {
    const { thing, count, clues, host, lie } = heap;
    const what = thing
      ? `${describeThing(scene, thing, holder)}${count > 1 ? ` x${count}` : ""}`
      : say(game, "terminal.hidden", { count });
    const lies = host !== undefined && say(game, "cards.onHost", { host: host?.name ?? say(game, "cards.hidden") });
    const point = lie?.x !== undefined && say(game, "cards.atPoint", { across: lie.x, down: lie.y ?? 0 });
    return [what, clues.length > 0 && `(${describeStats(clues)})`, lies, ...describeLie(game, heap), point]
      .filter(Boolean)
      .join(" ");
  });
  return told.join(", ");
}

function describeThing({ game, players }: Scene, thing: Thing, holder: number): string {
  const { name, owner = holder } = thing.face;
  const numbers = thing.stats.filter(({ value }) => typeof value === "number" || isAmounts(value));
  // A card with a text is looked up by its name. One without has only its numbers to say for itself.
  const stats = !thing.text && numbers.length <= 2 ? numbers : numbers.filter(({ changes }) => changes.length > 0);
  const flags = thing.stats.filter(({ value }) => value === true);
  const about = detailsOf({ ...thing, text: "", colorName: undefined }, [...stats, ...flags]).join(" · ");
  const isAnothers = thing.form === "piece" && owner !== holder;
  const title = isAnothers ? say(game, "common.owned", { owner: players[owner - 1].name, thing: name }) : name;
  return about ? `${title} (${about})` : title;
}
