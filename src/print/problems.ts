/** Something that is not on paper as it was meant. */
export interface PrintWarning {
  message: string;
  hint: string;
}

/** What was asked for cannot be printed or exported at all. With `isUsage`, the request is at fault and not the game. */
export class PrintError extends Error {
  override name = "PrintError";

  constructor(
    message: string,
    readonly hint?: string,
    readonly isUsage = false,
  ) {
    super(message);
  }
}

/** "a, b, c and 7 more". */
export function someOf(items: readonly string[], most: number): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

const OPENING = 30;

/** Enough of a text to know it by. */
export function openingOf(text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.slice(0, OPENING).join("") + (letters.length > OPENING ? "..." : "");
}
