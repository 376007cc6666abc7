/** A word joiner, which takes no room. In rich text, the sign that follows it is no markup. */
export const GUARD = "\u2060";

/** A player's own words, fit to stand within a sentence: they are no markup, and cannot turn the sentence round. */
export function verbatim(typed: string): string {
  return typed.replace(/[\p{Bidi_Control}\u2060]/gu, "").replace(/[{*]/g, `${GUARD}$&`);
}

/** What a game keeps of typed text: one line, without controls, and the same however its accents were entered. */
export function asTyped(typed: string): string {
  const line = typed.replace(/[\p{Bidi_Control}\p{Cs}\u2060]/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  return /[^ \p{Default_Ignorable_Code_Point}]/u.test(line) ? line.trim().normalize() : "";
}
