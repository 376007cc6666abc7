import type { GameInfo, ZoneInfo } from "../model/game-info.ts";
import type { Rules, Zone } from "../rules/tables.ts";
import { walk } from "../rules/walk.ts";

export function infoOf(rules: Rules): GameInfo {
  const { name, about, text, players, seats, hasRoles, free, options, zones, values } = rules;
  const audiences = [...zones.flatMap(({ see, backs }) => [see, backs]), ...values.map(({ see }) => see)];
  let hasSecrets =
    audiences.some((see) => typeof see !== "string") || rules.readouts.some(({ audience }) => audience !== undefined);
  let hasRaces = false;
  walk([rules.routines, rules.actions], (node) => {
    if (!("do" in node)) return;
    hasRaces ||= node.do === "race" && node.within !== undefined;
    hasSecrets ||= node.do === "together" || ((node.do === "reveal" || node.do === "say") && node.to !== undefined);
  });
  const bots = rules.bots.map((bot) => bot.name);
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
    options,
    bots,
    order: { suit: valuesOf(rules, "suit"), rank: valuesOf(rules, "rank") },
    zones: zones.map(zoneInfo),
    presentation: (rules as Rules & Pick<GameInfo, "presentation">).presentation,
  };
}

function zoneInfo({ name, per, see, layout, holds, board }: Zone): ZoneInfo {
  return {
    name,
    per,
    layout: layout ?? (see === "top" || see === "nobody" ? "pile" : "row"),
    ...((see === "all" || see === "top") && { open: true }),
    ...(holds !== undefined && { holds }),
    ...(board && { board }),
  };
}

function valuesOf({ fields, words }: Rules, name: string): string[] {
  const field = fields.find((each) => each.per === "kind" && each.name === name && each.shown);
  const ids = [...new Set(field?.constants.filter((constant) => typeof constant === "number"))];
  return field?.type.is === "word" ? ids.map((id) => words[id - 1]) : ids.toSorted((a, b) => a - b).map(String);
}
