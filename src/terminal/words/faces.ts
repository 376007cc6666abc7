import type { Datum } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";

export { capitalized } from "../../model/words.ts";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeDatum(datum: Datum): string {
  if (datum === null) return "–";
  if (typeof datum === "boolean") return datum ? "yes" : "no";
  if (!Array.isArray(datum)) return spaced(String(datum));
  if (datum.length === 0) return "–";
  const items = datum.map(describeDatum);
  return datum.every((item) => typeof item === "number") ? items.join(",") : withRepeats(items).join(", ");
}

/** Equal neighbours are told once, with their number. */
export function withRepeats(names: readonly string[]): string[] {
  let count = 0;
  return names.flatMap((name, at) => {
    count = name === names[at - 1] ? count + 1 : 1;
    return name === names[at + 1] ? [] : `${name}${count > 1 ? `×${count}` : ""}`;
  });
}
