import { placeOf } from "../../compiler/diagnostics.ts";
import { compilerFor, compileTests, type Diagnostic, type GameSource, type Settings } from "../../compiler/index.ts";
import type { Rules } from "../../rules/tables.ts";
import { type Finding, playtest } from "./playtest.ts";
import { unreached } from "./unreached.ts";
import { unshuffled } from "./unshuffled.ts";

export interface Checked {
  diagnostics: Diagnostic[];
  /** How many random games were played. */
  games: number;
  /** The numbers of players that were tried. */
  counts: number[];
  /** The rules for each of those numbers, if the file compiles. */
  versions?: Rules[];
}

/** Spells the command that plays a game again, with this bot in every seat. */
export type ReplayCommand = (players: number, seed: number, bot: string) => string;

/** Compiles a game for every number of players, unless `settings` gives one, and then plays it at random. */
export function checkGame(source: GameSource, settings: Settings, replayCommand?: ReplayCommand): Checked {
  const compile = compilerFor(source);
  const first = compile(settings);
  if (!first.rules) return { diagnostics: first.diagnostics, games: 0, counts: [] };
  const usual = first.rules.seats.length;
  const { min, max } = settings.players === undefined ? first.rules.players : { min: usual, max: usual };
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  // The search for leaks is slow, so it is made for the usual number only.
  const compiled = counts.map((players) => (players === usual ? first : compile({ ...settings, players }, [], false)));
  const diagnostics = merge(counts, compiled);
  const versions = compiled.flatMap(({ rules }) => rules ?? []);
  if (versions.length < counts.length) return { diagnostics, games: 0, counts };

  diagnostics.push(...warningsOfTests(source, settings, diagnostics));

  // The usual number of players goes first, so that a fault of all of them is told for that one.
  const isUsual = (rules: Rules): number => Number(rules.seats.length === usual);
  const { findings, reached, games } = playtest(versions.toSorted((a, b) => isUsual(b) - isUsual(a)));
  const isSound = findings.every(({ severity }) => severity === "note");
  const notes = isSound && games > 0 ? unreached(versions, reached, games) : [];
  const told = [...diagnostics, ...findings.map(({ at }) => at)];
  const isNews = ({ at }: Finding): boolean => !told.some(({ file, line }) => file === at.file && line === at.line);
  for (const { at, game, hint, ...finding } of [...findings, ...unshuffled(first.rules), ...notes.filter(isNews)]) {
    const replay = game && replayCommand && `To see it: ${replayCommand(game.players, game.seed, game.bot)}`;
    const advice = [hint, replay].filter(Boolean).join("\n");
    diagnostics.push({ ...placeOf(at), ...finding, ...(advice && { hint: advice }) });
  }
  return { diagnostics, games, counts, versions };
}

/** `tt test` reports a test's errors. But one that compares two names may mislead without any, and is worth compiling. */
function warningsOfTests(source: GameSource, settings: Settings, known: Diagnostic[]): Diagnostic[] {
  const tests = source.text.split(/^tests:/m)[1] ?? "";
  if (!/\bname *(?:[=!]=|in\b|has\b).{0,200}\bname\b/.test(tests)) return [];
  const isKnown = ({ line, column }: Diagnostic): boolean =>
    known.some((other) => other.line === line && other.column === column);
  return compileTests(source, settings).diagnostics.filter(
    (found) => found.severity === "warning" && found.code === "impossible" && !isKnown(found),
  );
}

/** Each diagnostic once. One that holds only for some numbers of players says which. */
function merge(counts: number[], compiled: { diagnostics: Diagnostic[] }[]): Diagnostic[] {
  const merged = new Map<string, { diagnostic: Diagnostic; holdsFor: number[] }>();
  for (const [index, { diagnostics }] of compiled.entries()) {
    const repeats = new Map<string, number>();
    for (const diagnostic of diagnostics) {
      // Not by message, whose figures may differ with the number of players.
      const place = [diagnostic.file, diagnostic.line, diagnostic.column, diagnostic.code].join(":");
      repeats.set(place, (repeats.get(place) ?? 0) + 1);
      const key = `${place}:${repeats.get(place)}`;
      const known = merged.get(key) ?? { diagnostic, holdsFor: [] };
      merged.set(key, { ...known, holdsFor: [...known.holdsFor, counts[index]] });
    }
  }
  return [...merged.values()].flatMap(({ diagnostic, holdsFor }) => {
    if (holdsFor.length === counts.length || diagnostic.code === "leak") return [diagnostic];
    // What is unused with some numbers of players is used with others.
    if (diagnostic.severity !== "error") return [];
    const players =
      holdsFor.join() === "1" ? "1 player" : `${holdsFor.join(", ").replace(/, (\d+)$/, " or $1")} players`;
    return [{ ...diagnostic, message: `With ${players}: ${diagnostic.message}` }];
  });
}
