/** Bounds on a game file, checked before anything is expanded. Each is far above what a real game needs. */
export const FILE_LIMITS = {
  characters: 2_000_000,
  /** Keys, values, dashes and brackets. */
  parts: 200_000,
  /** Lists and mappings inside one another. */
  nesting: 100,
  /** Characters that YAML aliases stand for, in all. */
  aliased: 200_000,
  /** Kinds of card, with `every` multiplied out. */
  kinds: 20_000,
  /** Different field names, on cards or on cells. */
  fields: 200,
  /** Cells and plain zones, counting each player's. */
  places: 20_000,
  /** Characters of one expression. */
  expressionLength: 20_000,
  /** Operators and brackets inside one another. */
  expressionDepth: 100,
  /** Items in a list that is worked out before play. */
  listItems: 10_000,
  /** Cells that one shape covers. */
  shapeCells: 100,
  /** Sides of a die. */
  sides: 1_000_000,
  /** Picks of one action or card. */
  picks: 20,
  /** Characters that a player may be asked to type. */
  typed: 200,
  /** Formulas and named steps that call one another in a row. */
  callDepth: 60,
  /** Versions of one formula or named step list, one for each mix of argument types. */
  versions: 200,
  /** The largest number; the least is its negative. */
  number: 2_000_000_000,
  /** Diagnostics in one run. */
  diagnostics: 100,
} as const;

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
