import { placeOf } from "../compiler/diagnostics.ts";
import { compileTests, GameError, type GameSource } from "../compiler/index.ts";
import type { Rules } from "../rules/tables.ts";
import { Game } from "../runtime/index.ts";
import { runScenario } from "../session/check/scenario.ts";
import { printDiagnostics } from "./shared/diagnostics.ts";
import { EXIT } from "./shared/exit.ts";
import type { GameFlags } from "./shared/flags.ts";
import { loadRules, settingsOf } from "./shared/load.ts";
import { colorsFor, counted, printable } from "./shared/output.ts";

export async function run(files: string[], flags: GameFlags): Promise<number> {
  let allPass = true;
  for (const file of files) {
    try {
      const { source } = await loadRules(file, flags);
      allPass = testGame(file, source, flags) && allPass;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      printDiagnostics(error.diagnostics, error.source, process.stdout);
      say(`${file}: its tests cannot run until it is mended.`);
      allPass = false;
    }
  }
  return allPass ? EXIT.fine : EXIT.fault;
}

function testGame(file: string, source: GameSource, flags: GameFlags): boolean {
  const { red, green } = colorsFor(process.stdout);
  const { scenarios, diagnostics } = compileTests(source, settingsOf(flags));
  const games = new Map<Rules, Game>();
  let passed = 0;
  for (const scenario of scenarios) {
    const game = games.get(scenario.rules) ?? new Game(scenario.rules);
    games.set(scenario.rules, game);
    const { failures } = runScenario(game, scenario);
    if (failures.length === 0) passed++;
    say(scenario.name, failures.length === 0 ? green("  ok      ") : red("  FAILED  "));
    const shown = failures.map(({ at, message, details }) => ({
      ...placeOf(at),
      ...{ severity: "error" as const, code: "test", message, hint: details.join("\n") },
    }));
    printDiagnostics(shown, source, process.stdout);
  }
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  printDiagnostics(errors, source, process.stdout);

  const failed = scenarios.length - passed;
  const faults = [failed > 0 && `${failed} failed`, errors.length > 0 && `${counted(errors.length, "error")} in tests`];
  if (scenarios.length + errors.length === 0) say(`${file} has no tests. Write scenarios under \`tests:\`.`);
  else say(`${file}: ${[`${counted(passed, "test")} passed`, ...faults.filter(Boolean)].join(", ")}.`);
  return failed + errors.length === 0;
}

function say(text: string, badge = ""): void {
  process.stdout.write(`${badge}${printable(text)}\n`);
}
