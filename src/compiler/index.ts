import type { Rules } from "../rules/tables.ts";
import { warnOfLeaks } from "./analysis/secrets.ts";
import { findNumber, type WrittenNumber } from "./declarations/knobs.ts";
import { type Diagnostic, GameError } from "./diagnostics.ts";
import { readSpec } from "./include/spec.ts";
import { buildProgram } from "./passes.ts";
import type { Program } from "./program/program.ts";
import type { Definition, Written } from "./program/symbols.ts";
import { Report } from "./report.ts";
import { compileScenario, type Scenario, type ScenarioEntry, withSettings } from "./snippets/scenarios.ts";
import { type CompiledSnippet, compileSnippet, type Snippet } from "./snippets/snippets.ts";
import type { GameSource, Settings } from "./source.ts";

export { type Diagnostic, GameError } from "./diagnostics.ts";
export { filesNamed } from "./include/named.ts";
export { schema } from "./schema/validator.ts";
export { type GameSource, type Settings, SettingsError, type Sheet } from "./source.ts";
export type { CompiledSnippet, Definition, Scenario, ScenarioEntry, Snippet, Written, WrittenNumber };

export interface Compiled {
  /** Missing if any diagnostic is an error. */
  rules?: Rules;
  diagnostics: Diagnostic[];
  /** One for each snippet given, whenever there are `rules`. */
  snippets: CompiledSnippet[];
  /** What the file names, and where each name is used, as far as it could be compiled. */
  definitions: Definition[];
  written: Written;
}

/**
 * Throws only `SettingsError`. Snippets are added after the game's own tables, so every index of the game stays as it
 * is without them. In a snippet, seats have their names (`North.coins`), and `active`, `turn` and `eliminated` can be
 * assigned. Its diagnostics have the file name `snippet`, and count lines and columns within its text.
 */
export function compile(source: GameSource, settings?: Settings, snippets?: Snippet[]): Compiled {
  return compilerFor(source)(settings, snippets);
}

/** The same without the search for leaks, which takes a while and changes nothing in play. */
export function compileToPlay(source: GameSource, settings?: Settings, snippets?: Snippet[]): Compiled {
  return compilerFor(source)(settings, snippets, false);
}

/** For a caller that cannot go on without rules. Throws `GameError`. */
export function rulesOf({ rules, diagnostics }: Compiled, source: GameSource): Rules {
  if (!rules) throw new GameError(diagnostics, source);
  return rules;
}

/** Reads the file once, to compile it for several settings. */
export function compilerFor(
  source: GameSource,
): (settings?: Settings, snippets?: Snippet[], findsLeaks?: boolean) => Compiled {
  const report = new Report(source.file);
  const spec = readSpec(source, report);
  return (settings = {}, snippets = [], findsLeaks = true) => {
    if (!spec) return { diagnostics: report.diagnostics, snippets: [], definitions: [], written: new WeakMap() };
    const program = buildProgram(spec, source, settings, report);
    if (findsLeaks && program.report.failures === 0) warnOfLeaks(program);
    const { diagnostics } = program.report;
    const failed = { diagnostics, snippets: [], definitions: program.symbols.all, written: program.symbols.written };
    if (program.report.failures > 0) return failed;

    program.report = new Report("snippet");
    const compiled = snippets.flatMap((snippet) => compileSnippet(program, snippet) ?? []);
    diagnostics.push(...program.report.diagnostics);
    return program.report.failures > 0 ? failed : { ...failed, rules: program.rules, snippets: compiled };
  };
}

/** Where an option or a `Card.field` of a sound game is written. Throws `SettingsError` if it is no number of the game. */
export function locateNumbers(source: GameSource, settings: Settings, names: readonly string[]): WrittenNumber[] {
  const report = new Report(source.file);
  const spec = readSpec(source, report);
  const program = spec && buildProgram(spec, source, settings, report);
  return program ? names.map((name) => findNumber(program, name)) : [];
}

/** The file's `tests`, ready to run. One that is at fault is left out, and so are all if the game is. */
export function compileTests(
  source: GameSource,
  defaults: Settings = {},
): { scenarios: Scenario[]; diagnostics: Diagnostic[] } {
  const report = new Report(source.file);
  const spec = readSpec(source, report);
  if (!spec || report.failures > 0) return { scenarios: [], diagnostics: report.diagnostics };
  const programs = new Map<string, Program | undefined>();
  const programFor = ({ players = defaults.players, set }: Settings): Program | undefined => {
    const settings = { players, set: { ...defaults.set, ...set } };
    const key = JSON.stringify(settings);
    if (!programs.has(key)) {
      const program = buildProgram(spec, source, settings, new Report(source.file, report.included));
      programs.set(key, program.report.failures === 0 ? program : undefined);
      report.adopt(program.report);
      program.report = report;
    }
    return programs.get(key);
  };
  if (!spec.tests?.length) programFor({});
  const scenarios = (spec.tests ?? []).flatMap((test) => {
    const { failures } = report;
    const scenario = report.attempt(() => {
      const program = withSettings(test, programFor);
      return program && compileScenario(program, test);
    });
    return scenario && report.failures === failures ? [scenario] : [];
  });
  return { scenarios, diagnostics: report.diagnostics };
}
