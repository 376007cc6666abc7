import type { GameInfo, ZoneInfo } from "../model/game-info.ts";
import type { Presentation, ZoneLook } from "../model/presentation.ts";
import type { Rules } from "../rules/tables.ts";
import { walk } from "../rules/walk.ts";
import type { Zone } from "../rules/zone.ts";

export function infoOf(rules: Rules): GameInfo {
  const { name, about, text, players, seats, hasRoles, free, options, zones, values } = rules;
  const audiences = [...zones.flatMap(({ see, backs }) => [see, backs]), ...values.map(({ see }) => see)];
  let hasSecrets =
    audiences.some((see) => typeof see !== "string") || rules.readouts.some(({ audience }) => audience !== undefined);
  let [hasRaces, asksInTurn] = [false, false];
  walk([rules.routines, rules.actions.filter(({ handling }) => !handling)], (node) => {
    if (!("do" in node)) return;
    hasRaces ||= node.do === "race" && node.within !== undefined;
    asksInTurn ||= node.do === "act" || node.do === "choose";
    hasSecrets ||= node.do === "together" || ((node.do === "reveal" || node.do === "say") && node.to !== undefined);
  });
  const bots = rules.bots.map((bot) => bot.name);
  const presentation = rules.presentation as Presentation;
  const orderOf = (name: string): string[] => presentation.order.find(({ field }) => field === name)?.values ?? [];
  return {
    name,
    about,
    rules: text,
    players,
    seats,
    hasRoles,
    free,
    hasSecrets,
    hasRaces,
    ...(hasRaces && !asksInTurn && { hasRounds: true }),
    options,
    bots,
    order: { suit: orderOf("suit"), rank: orderOf("rank") },
    zones: zones.map((zone, index) => zoneInfo(zone, presentation.zones[index])),
    presentation,
  };
}

/** Everyone sees its cards, or at least the top one. */
export function isOpen({ see }: Zone): boolean {
  return see === "all" || see === "top";
}

function zoneInfo(zone: Zone, { layout }: ZoneLook): ZoneInfo {
  const { name, per, holds, limits, board } = zone;
  return {
    name,
    per,
    layout,
    ...(isOpen(zone) && { open: true }),
    ...(zone.isSurface && { isSurface: true }),
    ...(holds !== undefined && { holds }),
    ...(limits && { limits }),
    ...(board && { board }),
  };
}
