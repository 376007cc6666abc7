/**
 * The built-in names and members of format 1, which outrank a file's plain words. This list must never grow: any other
 * built-in is looked up last, so that adding one changes the meaning of no file.
 */
export const RESERVED: ReadonlySet<string> = new Set([
  ...["me", "active", "turn", "clockwise", "players", "others", "pieces", "seats", "nobody", "teams"],
  ...["directions", "sides", "none", "true", "false", "yes", "no"],
  ...["left", "right", "seat", "team", "eliminated", "name", "owner", "face_up", "zone", "cards", "row", "column"],
]);
