import type { Pointer } from "../../model/table.ts";
import { parsePlace } from "../../model/view.ts";
import type { Rules } from "../../rules/tables.ts";

/** What everyone may be told of a player's pointer. Where it is within a hand, or which card there it holds, is a secret. */
export function publicPointer({ zones }: Rules, { place, x, y, carries }: Pointer): Pointer {
  const sightOf = (id: string | undefined): "open" | "backs" | undefined => {
    const zone = zones.find(({ name }) => id !== undefined && name === parsePlace(id).zone);
    return zone?.see === "all" || zone?.see === "top" ? "open" : zone?.backs === "all" ? "backs" : undefined;
  };
  const [over, from] = [sightOf(place), sightOf(carries?.place)];
  if (!over) return {};
  return {
    place,
    ...(over === "open" && { x, y }),
    ...(carries && from && { carries: { place: carries.place, index: from === "open" ? carries.index : undefined } }),
  };
}
