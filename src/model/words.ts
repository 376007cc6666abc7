/** A name from a game file, as people would write it. */
export function spaced(name: string): string {
  return name.replaceAll("_", " ");
}

export function series(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** For the start of a sentence. A cell such as `e4` keeps its spelling. */
export function capitalized(text: string): string {
  return text.replace(/^\p{Ll}(?!\p{L}?\d)/u, (letter) => letter.toUpperCase());
}
