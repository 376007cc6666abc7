import { startOf } from "../rules/span.ts";
import { checkLoops, checkModifierCircles, warnOfEliminated } from "./analysis/loops.ts";
import { markSecrets } from "./analysis/secrets.ts";
import { blameDeclarations, warnOfFirstPlayer, warnOfStrayWords, warnOfThousands } from "./analysis/slips.ts";
import { checkTrials } from "./analysis/trials.ts";
import { checkUnused } from "./analysis/unused.ts";
import { compileActions } from "./behaviour/actions.ts";
import { compileBots } from "./behaviour/bots.ts";
import { compileMain } from "./behaviour/main.ts";
import { compileModifiers } from "./behaviour/modifiers.ts";
import { applyHide, compileReadouts, compileScore } from "./behaviour/readouts.ts";
import { declareCardFields, declareKinds, placePieces } from "./declarations/cards.ts";
import { declareDefinitions } from "./declarations/definitions.ts";
import { replaceFields } from "./declarations/knobs.ts";
import { declareOptions, declareSeats, declareTeams } from "./declarations/settings.ts";
import { declareSight } from "./declarations/sight.ts";
import { declareHost, declareResets } from "./declarations/states.ts";
import { declareBuiltInValues, declareCardStates, declareValues } from "./declarations/values.ts";
import { declareCellFields, declareZones } from "./declarations/zones.ts";
import { notePositions } from "./expressions/repetition.ts";
import { declareSurfaces } from "./free/lies.ts";
import { compilePresentation } from "./presentation/index.ts";
import { Program } from "./program/program.ts";
import type { Sort } from "./program/symbols.ts";
import { Inference } from "./program/types.ts";
import { Report } from "./report.ts";
import type { GameSpec } from "./schema/game.ts";
import { compileScenario } from "./snippets/scenarios.ts";
import type { GameSource, Settings } from "./source.ts";
import { settleOutOfTurn } from "./steps/out-of-turn.ts";
import { declareTriggers } from "./steps/triggers.ts";

const MOST_PASSES = 8;

/** Lowers the file to rule tables, and checks the whole. */
export function buildProgram(spec: GameSpec, source: GameSource, settings: Settings, report: Report): Program {
  const program = lowerUntilSettled(spec, source, settings, report);
  analyse(program, usesInTests(program, settings));
  if (program.report.failures === 0) program.rules.presentation = compilePresentation(program);
  return program;
}

/** Tests add to the tables, so they are compiled into a copy, and only once a name seems to be unused. */
function usesInTests({ spec, source }: Program, settings: Settings): (is: Sort, name: string) => boolean {
  let copy: Program | undefined;
  return (is, name) => {
    if (!copy && spec.tests) {
      copy = lowerUntilSettled(spec, source, settings, new Report(source.file));
      for (const test of spec.tests) compileScenario(copy, test);
    }
    return copy?.symbols.isUsed(is, name) ?? false;
  };
}

/** Goes over the file until the types of its values and locals are settled. */
function lowerUntilSettled(spec: GameSpec, source: GameSource, settings: Settings, report: Report): Program {
  const inference = new Inference();
  for (let pass = 1; ; pass++) {
    inference.stale = false;
    const program = new Program(spec, source, new Report(source.file).adopt(report), inference);
    lowerGame(program, settings);
    if (inference.stale && pass < MOST_PASSES) continue;
    inference.closed = true;
    return program;
  }
}

function lowerGame(program: Program, settings: Settings): void {
  const { rules, spec, report, source } = program;
  rules.name = spec.name?.text.trim() ?? source.file.replace(/^.*[/\\]|\.[^.]*$/g, "");
  rules.about = spec.about?.text.trim() ?? "";
  rules.text = spec.rules?.text.trim() ?? "";
  rules.free = !spec.turn && !spec.flow;

  declareSeats(program, settings.players);
  declareBuiltInValues(program);
  declareOptions(program, settings.set ?? {});
  declareDefinitions(program);
  declareTeams(program);
  const zones = declareZones(program);
  declareKinds(program);
  replaceFields(program, settings.fields ?? []);
  for (const declare of [() => declareCellFields(program, zones), () => declareCardFields(program)]) {
    if (!report.attempt(() => declare() ?? true)) program.incomplete = true;
  }
  declareCardStates(program);
  declareHost(program);
  declareResets(program, zones);
  declareSight(program, zones, declareValues(program, zones));
  declareSurfaces(program, zones);
  report.attempt(() => placePieces(program));

  declareTriggers(program);
  compileActions(program);
  compileMain(program, zones);
  compileModifiers(program);
  compileBots(program);
  compileReadouts(program);
  compileScore(program);
  notePositions(program);
  settleOutOfTurn(program);
  applyHide(program);
}

function analyse(program: Program, isTested: (is: Sort, name: string) => boolean): void {
  const { rules, report } = program;
  if (rules.free && rules.zones.length === 0 && report.failures === 0) {
    report.error(
      startOf(report.file),
      "missing-key",
      "There is nothing to play yet.",
      "Add `cards` and `zones` for a free table, or a `turn`.",
    );
  }
  checkModifierCircles(rules, report);
  if (report.failures === 0) checkLoops(rules, report);
  checkUnused(program, isTested);
  blameDeclarations(program);
  if (report.failures > 0) return;
  warnOfStrayWords(program);
  warnOfThousands(program);
  warnOfFirstPlayer(program);
  if (program.uses.eliminate) warnOfEliminated(rules, report);
  markSecrets(rules);
  checkTrials(rules, report);
}
