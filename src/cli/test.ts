import { GameError, type GameSource } from "../compiler/index.ts";
import { testsOf } from "../session/check/scenario.ts";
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
  const { errors, outcomes } = testsOf(source, settingsOf(flags));
  let [passed, failed] = [0, 0];
  for (const { name, failures } of outcomes) {
    if (failures.length === 0) passed++;
    else failed++;
    say(name, failures.length === 0 ? green("  ok      ") : red("  FAILED  "));
    printDiagnostics(failures, source, process.stdout);
  }
  printDiagnostics(errors, source, process.stdout);

  const faults = [failed > 0 && `${failed} failed`, errors.length > 0 && `${counted(errors.length, "error")} in tests`];
  if (passed + failed + errors.length === 0) say(`${file} has no tests. Write some under \`tests:\`.`);
  else say(`${file}: ${[`${counted(passed, "test")} passed`, ...faults.filter(Boolean)].join(", ")}.`);
  return failed + errors.length === 0;
}

function say(text: string, badge = ""): void {
  process.stdout.write(`${badge}${printable(text)}\n`);
}
