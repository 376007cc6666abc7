// What an editor needs to know of a game, for the studio and the language server alike.
export { type CardChange, type CardGrid, cardGridsOf, withCardChange } from "./card-grids.ts";
export { complete, type Suggestion } from "./completion.ts";
export { type Draft, examine, readDraft } from "./draft.ts";
export { type Help, helpAt } from "./help.ts";
export { definitionAt, mentionsOf } from "./names.ts";
export { type Edit, Lines, type Place } from "./places.ts";
export { rename } from "./rename.ts";
export { withSheet } from "./sheets.ts";
