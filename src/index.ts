export type { Diagnostic } from "./compiler/diagnostics.ts";
export { type Bot, type Game, type Knowledge, type LoadOptions, loadGame, type Match } from "./library.ts";
export type { Cards, CellView, Datum, Face, PlayerView, Result, TeamView, View } from "./model/view.ts";
