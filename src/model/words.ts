/** A name from a game file, as people would write it. */
export function spaced(name: string): string {
  return name.replaceAll("_", " ");
}

export function series(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}
