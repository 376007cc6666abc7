import { text } from "./parts.ts";

export const file = text("A spreadsheet (CSV, TSV or xlsx) with a row for each, in the game's folder.");
