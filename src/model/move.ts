/** A move is words: its action's name, then its picks. A word with a space or a quote in it is written in quotes. */
export function makeMove(words: readonly string[]): string {
  return words.map((word) => (/^[^\s"]+$/.test(word) ? word : `"${word.replace(/["\\]/g, "\\$&")}"`)).join(" ");
}

export function parseMove(move: string): string[] {
  return Array.from(move.matchAll(/"((?:\\.|[^"\\])*)"?|[^\s"]+/gs), ([bare, quoted]) =>
    quoted === undefined ? bare : quoted.replace(/\\(.)/gs, "$1"),
  );
}
