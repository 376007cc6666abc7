// How things lie at a free table, as states of the cards that no file can name.
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import type { LieValues } from "../../rules/tables.ts";
import { type Constant, FLAG, NUMBER, PLACE, PLAYER, type Type } from "../../rules/types.ts";
import type { Zone } from "../../rules/zone.ts";
import type { ZoneSource } from "../declarations/zones.ts";
import { exists, not } from "../program/build.ts";
import { lieOf, setLie } from "../program/lies.ts";
import { pieces, placeOfCard } from "../program/lists.ts";
import type { Program } from "../program/program.ts";

/** Finds the zones on which things lie anywhere. Unless the file names one, it is a free table's plainest shared zone. */
export function declareSurfaces(program: Program, zones: ZoneSource[]): void {
  const { rules, report } = program;
  for (const { zone, spec } of zones) {
    if (spec.layout?.text !== "surface") continue;
    if (!mayBeSurface(rules.zones[zone])) {
      const hint = "Remove its `see`, `holds` or board, or give it another `layout`.";
      report.error(spec.layout.at, "bad-value", "A surface is open to all, and has no cells and no limit.", hint);
    } else if (rules.free) rules.zones[zone].isSurface = true;
  }
  if (!rules.free) return;
  declareLies(program);
  const open = rules.zones.filter((zone) => mayBeSurface(zone) && zone.per === "game" && !zone.layout);
  const surface = open.find(({ name }) => name === "table") ?? open[0];
  if (surface && !rules.zones.some(({ isSurface }) => isSurface)) surface.isSurface = true;
}

/** They come after the file's own states. */
function declareLies({ rules }: Program): void {
  const declare = (name: keyof LieValues, type: Type, start: Constant = null): number => {
    const starts = rules.kinds.map(() => start);
    return rules.values.push({ name: `lie ${name}`, per: "card", type, starts, see: "all", internal: true }) - 1;
  };
  rules.lie = {
    x: declare("x", NUMBER),
    y: declare("y", NUMBER),
    sideways: declare("sideways", FLAG, 0),
    counters: declare("counters", NUMBER, 0),
    privy: declare("privy", PLAYER),
    home: declare("home", PLACE),
  };
}

function mayBeSurface({ board, holds, see }: Zone): boolean {
  return !board && holds === undefined && see === "all";
}

/** A thing's home is where it is first seen: before the set-up, or else after it. */
export function noteHomes(program: Program, at: Span): Step[] {
  if (!program.rules.lie) return [];
  const homeless = program.where(pieces(), (card) => not(exists(lieOf(program, "home", card))));
  return [program.forEach("card", homeless, at, (card) => [setLie(program, "home", card, placeOfCard(card), at)])];
}
