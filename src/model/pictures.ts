// The compiler lists a game's pictures, and the painters ask for them. Both work out a path here, so they agree.
import type { CardBack, CardLook } from "./card-look.ts";
import type { RichText } from "./rich-text.ts";
import type { Face, Values } from "./view.ts";

/** Whether a text is a picture's path, where it might also be a word or a symbol. */
export function isPicturePath(text: string): boolean {
  return /\.(png|jpe?g|webp|svg|gif)$/i.test(text);
}

/** The look's back, or else the picture that the card's own `back` field names. */
export function backFor(look: CardLook, field: string | undefined): CardBack | undefined {
  return look.back ?? (field && isPicturePath(field) ? { picture: field } : undefined);
}

/** Fills in a path such as `art/$name.png`. It comes to nothing where a field is missing. */
export function pathFor(path: RichText, fields: Face | Values): string | undefined {
  const parts = path.map((inline) => {
    if (inline.is !== "field") return inline.is === "text" ? inline.text : inline.typed;
    const value = (fields as Values)[inline.field];
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  });
  return parts.includes("") ? undefined : parts.join("");
}
