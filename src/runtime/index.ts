export { Fault, IllegalMove, ReplayError } from "./errors.ts";
export { countPaths } from "./explore.ts";
export { Game, type StartOptions } from "./game.ts";
export type { ChanceOutcome, FixedChance, HistoryEntry } from "./history.ts";
export type { Match } from "./match.ts";
export { Playtester } from "./playtest/playtester.ts";
export type { Position } from "./position.ts";
export { choicesOf, type Random, seededRandom } from "./random.ts";
